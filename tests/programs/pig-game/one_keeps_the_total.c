#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int scores[2] = {0, 0}, player = 1;
    srand(time(NULL));
    while (scores[player] < 100) {
        int total = 0, die;
        char answer = 'y';
        player = 1 - player;
        printf("Player %d's turn.\n", player + 1);
        do {
            die = rand() % 6 + 1;
            printf("Roll: %d\n", die);
            if (die > 1) {
                total += die;
                printf("Turn total: %d. Roll again (y/n)? ", total);
                scanf(" %c", &answer);
            }
        } while (die > 1 && answer == 'y');
        scores[player] += total;
        printf("New score: %d\n", scores[player]);
    }
    printf("Player %d wins!\n", player + 1);
}
