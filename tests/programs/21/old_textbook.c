/* Correct, in the C of MS-DOS. */
#include <conio.h>
#include <stdio.h>

void main() {
    int sticks = 21, pick;
    clrscr();
    while (sticks > 1) {
        printf("\nMatches on hand = %d\nPick 1 to 4 : ", sticks);
        scanf("%d", &pick);
        if (pick >= 1 && pick <= 4) {
            printf("Computer lifts %d", 5 - pick);
            sticks -= 5;
        }
    }
    printf("\nThe last one is yours, so you lose");
    getch();
}
