package lab.three;

import java.util.Scanner;

public class WrongWinner {
    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        int pile = 23;
        while (pile > 1) {
            System.out.print("Toothpicks: " + pile + "\nYour pick: ");
            int pick = keys.nextInt();
            if (pick < 1 || pick > Math.min(3, pile)) {
                System.out.println("Not allowed.");
                continue;
            }
            pile -= pick;
            if (pile > 1) {
                int take = pile > 4 ? 4 - pick : pile - 1;
                System.out.println("Computer's pick: " + take);
                pile -= take;
            }
        }
        System.out.println("The computer wins.");
    }
}
