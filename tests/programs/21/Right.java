import java.util.Scanner;

class Matches {
    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        System.out.println("Press Enter to begin.");
        keys.nextLine();
        for (int pile = 21, round = 1; pile > 1; round++) {
            System.out.printf("Round %d. Choose 1-4 of the %d matches: ", round, pile);
            String line = keys.nextLine();
            while (!line.matches("[1-4]")) {
                System.out.print("Only 1, 2, 3 or 4, please: ");
                line = keys.nextLine();
            }
            System.out.println("I choose " + (5 - Integer.parseInt(line)) + ".");
            pile -= 5;
        }
        System.out.println("You are stuck with the last match. I win!");
    }
}
