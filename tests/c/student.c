/* The hold-at-20 loop as a student writes it. Usage: student TURNS SEED. Prints "score,count". */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    long long counts[26] = {0};
    srand((unsigned)strtoul(argv[2], NULL, 10));
    for (long long left = atoll(argv[1]); left > 0; left--) {
        int total = 0;
        while (total < 20) {
            int die = rand() % 6 + 1;
            if (die == 1) {
                total = 0;
                break;
            }
            total += die;
        }
        counts[total]++;
    }
    for (int score = 0; score < 26; score++)
        if (score == 0 || score >= 20) printf("%d,%lld\n", score, counts[score]);
    return 0;
}
