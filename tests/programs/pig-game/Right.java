import java.util.Random;
import java.util.Scanner;

public class Right {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        String[] names = {"You", "The computer"};
        int[] scores = {0, 0};
        int player = 1;
        while (scores[player] < 100) {
            player = 1 - player;
            int total = 0;
            for (boolean rolls = true; rolls; ) {
                int die = random.nextInt(6) + 1;
                System.out.println(names[player] + " rolled a " + die + ".");
                total = die == 1 ? 0 : total + die;
                if (die == 1 || player == 1) {
                    rolls = die > 1 && total < 20 && scores[1] + total < 100;
                } else {
                    System.out.print("Turn total: " + total + ". Roll or hold (r/h)? ");
                    rolls = !in.next().equals("h");
                }
            }
            scores[player] += total;
            System.out.println("Scores: you " + scores[0] + ", computer " + scores[1]);
        }
        System.out.println(names[player] + " won!");
    }
}
