package toothpick;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;

/**
 * Starts a student's main. Java takes far longer to start than to play a game, so it starts once, and
 * loads the student's classes anew for each run. It speaks to the checker on standard error, as
 * src/check/sandbox/serve.rs describes. Their calls for the time, for chance and to exit are sent here.
 */
public class Runner extends URLClassLoader implements Runnable {
    /** The checker types this to end a run that is waiting. */
    static final int CANCEL = 0x18;
    static final Error OVER = new Error("the run is over");

    static volatile Runner current;

    final String main;
    final Random seeds;
    long nanoseconds;
    volatile boolean isOver;
    volatile int status;

    Runner(URL[] path, String main, long clock) {
        super(path, getSystemClassLoader().getParent());
        this.main = main;
        seeds = new Random(clock * 0x9e3779b97f4a7c15L);
        nanoseconds = clock * 1000000000L;
    }

    /** The arguments are the main class, and then the class path. */
    public static void main(String[] words) throws Exception {
        URL[] path = new URL[words.length - 1];
        for (int at = 1; at < words.length; at++) path[at - 1] = new File(words[at]).toURI().toURL();
        if (System.getenv("TOOTHPICK_SERVER") == null) {
            System.exit(new Runner(path, words[0], Long.parseLong(System.getenv("TOOTHPICK_CLOCK"))).play());
        }
        OutputStream checker = new FileOutputStream(FileDescriptor.err);
        BufferedReader clocks = new BufferedReader(new FileReader(FileDescriptor.err));
        String id = new File("/proc/self").getCanonicalFile().getName();
        for (String clock; (clock = clocks.readLine()) != null; ) {
            checker.write((id + "\n").getBytes());
            int status = new Runner(path, words[0], Long.parseLong(clock)).play();
            checker.write((((status & 255) << 8) + "\n").getBytes());
        }
    }

    int play() throws Exception {
        current = this;
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
            public int read(byte[] bytes, int from, int most) throws IOException {
                int length = isOver ? 0 : super.read(bytes, from, most);
                if (isOver || length > 0 && bytes[from] == CANCEL) exit(0);
                nanoseconds += 1000000000L;
                return length;
            }

            public void close() {}
        }));
        OutputStream screen = new FileOutputStream(FileDescriptor.out) {
            public void write(byte[] bytes, int from, int length) throws IOException {
                if (!isOver && current == Runner.this) super.write(bytes, from, length);
            }

            public void close() {}
        };
        System.setOut(new PrintStream(new BufferedOutputStream(screen), true, "UTF-8"));
        System.setErr(new PrintStream(new BufferedOutputStream(screen), true, "UTF-8"));
        ThreadGroup threads = new ThreadGroup("main");
        Thread[] next = {new Thread(threads, this, "main")};
        next[0].setContextClassLoader(this);
        next[0].start();
        do next[0].join(isOver ? 1 : 10);
        while (threads.enumerate(next) > 0 && (next[0].getName().equals("main") || !isOver && !next[0].isDaemon()));
        close();
        return status;
    }

    public void run() {
        try {
            seedThisThread();
            start(loadClass(main));
        } catch (Throwable thrown) {
            Throwable cause = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
            if (isOver) return;
            List<StackTraceElement> frames = new ArrayList<>(Arrays.asList(cause.getStackTrace()));
            while (!frames.isEmpty() && frames.get(frames.size() - 1).getClassName().matches("(toothpick|java|jdk|sun)\\..*")) {
                frames.remove(frames.size() - 1);
            }
            cause.setStackTrace(frames.toArray(new StackTraceElement[0]));
            System.err.print("Exception in thread \"main\" ");
            cause.printStackTrace();
            status = 1;
        }
    }

    /** Since Java 25, a main needs neither its arguments nor to be static. */
    static void start(Class<?> program) throws Exception {
        Method main = null;
        for (Method method : program.getDeclaredMethods()) {
            if (method.getName().equals("main") && (main == null || method.getParameterCount() == 1)) main = method;
        }
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = program.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    void seedThisThread() throws Exception {
        java.util.concurrent.ThreadLocalRandom.current();
        Field seed = Thread.class.getDeclaredField("threadLocalRandomSeed");
        seed.setAccessible(true);
        seed.setLong(Thread.currentThread(), seeds.nextLong());
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return name.startsWith("toothpick.") ? Class.forName(name) : super.findClass(name);
    }

    public static void exit(int status) {
        if (!current.isOver) current.status = status;
        System.out.flush();
        current.isOver = true;
        throw OVER;
    }

    /** A pause for effect is skipped, and one of over a minute is kept. */
    public static void sleep(long milliseconds) throws InterruptedException {
        current.nanoseconds += milliseconds * 1000000;
        if (milliseconds > 60000) Thread.sleep(milliseconds);
    }

    public static void sleep(java.util.concurrent.TimeUnit unit, long time) throws InterruptedException {
        sleep(unit.toMillis(time));
    }

    /** Each look at the clock takes a varying time, as it really does, and each answer a second. */
    public static long nanoTime() {
        return current.nanoseconds += 1 + (current.nanoseconds * 0x9e3779b97f4a7c15L >>> 47);
    }

    public static long currentTimeMillis() {
        return nanoTime() / 1000000;
    }

    public static double random() {
        return current.seeds.nextDouble();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, current.seeds);
    }

    public static class Dice extends Random {
        public Dice() {
            super(current.seeds.nextLong());
        }
    }

    public static class SecureDice extends java.security.SecureRandom {
        public void nextBytes(byte[] bytes) {
            current.seeds.nextBytes(bytes);
        }
    }
}
