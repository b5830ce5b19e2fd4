import collections
import random


def turn(hold):
    total = 0
    while total <= hold:
        die = random.randint(1, 6)
        if die == 1:
            return 0
        total += die
    return total


hold = int(input("Hold at: "))
turns = 0
while turns < 1:
    turns = int(input("How many turns? "))
counts = collections.Counter(turn(hold) for _ in range(turns))
print({score: counts[score] / turns for score in sorted(counts)})
