/* Perfect Pig by value iteration on each pair of scores, in falling order of their sum.
   Prints the first player's chance of winning. */
#include <stdio.h>

enum { GOAL = 100 };

/* By my score, their score and the turn total. */
static double win[GOAL][GOAL][GOAL + 6];

/* One backward pass over a turn. Returns the largest change. */
static double improve(int i, int j) {
    double *turn = win[i][j], pig = 1 - win[j][i][0], largest = 0;
    for (int k = GOAL - i; k < GOAL - i + 6; k++) turn[k] = 1;
    for (int k = GOAL - i - 1; k >= 0; k--) {
        double roll = (pig + turn[k + 2] + turn[k + 3] + turn[k + 4] + turn[k + 5] + turn[k + 6]) / 6;
        double hold = k > 0 ? 1 - win[j][i + k][0] : 0;
        double best = roll > hold ? roll : hold;
        double change = best > turn[k] ? best - turn[k] : turn[k] - best;
        if (change > largest) largest = change;
        turn[k] = best;
    }
    return largest;
}

int main(void) {
    for (int sum = 2 * (GOAL - 1); sum >= 0; sum--)
        for (int i = sum < GOAL ? 0 : sum - GOAL + 1; 2 * i <= sum; i++)
            while (improve(i, sum - i) + improve(sum - i, i) > 1e-9) {}
    printf("%.7f\n", win[0][0][0]);
    return 0;
}
