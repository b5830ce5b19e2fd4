#include <stdio.h>

int main(void) {
    int sticks = 21, pick;
    while (sticks > 1) {
        printf("%d matchsticks left. Take 1 to 4: ", sticks);
        if (scanf("%d", &pick) != 1) {
            scanf("%*s");
        } else if (pick <= 4) {
            printf("The computer takes %d.\n", 5 - pick);
            sticks -= 5;
        }
    }
    puts("One is left, and it is yours. You lose.");
    return 0;
}
