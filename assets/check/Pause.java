package toothpick;

/** Stands in for Thread.sleep. A pause for effect is skipped, and one of over a minute is kept. */
public class Pause {
    public static void sleep(long milliseconds) throws InterruptedException {
        if (milliseconds > 60000) Thread.sleep(milliseconds);
    }
}
