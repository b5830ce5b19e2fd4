#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int turns = 0, counts[26] = {0};
    srand(1000);
    while (turns < 1) {
        printf("Turns to play: ");
        if (scanf("%d", &turns) != 1) scanf("%*s");
    }
    for (int turn = 0; turn < turns; turn++) {
        int total = 0, die = 0;
        while (total < 20 && (die = rand() % 6 + 1) != 1) total += die;
        counts[die == 1 ? 0 : total]++;
    }
    for (int score = 0; score < 26; score++)
        if (counts[score]) printf("%2d  %.6f\n", score, (float)counts[score] / turns);
    return 0;
}
