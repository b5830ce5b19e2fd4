import random

scores = {"You": 0, "The computer": 0}


def wants_to_roll(player, total):
    if player == "You":
        return input(f"Turn total: {total}. Roll or hold (r/h)? ") != "h"
    return total < 20 and scores[player] + total < 100


def turn(player):
    total = 0
    while total == 0 or wants_to_roll(player, total):
        die = random.randint(1, 6)
        print(f"{player} rolled a {die}.")
        if die == 1:
            return 0
        total += die
    return total


while max(scores.values()) < 100:
    for player in scores:
        scores[player] += turn(player)
        print(f"Scores: you {scores['You']}, computer {scores['The computer']}")
        if scores[player] >= 100:
            print(f"{player} won!")
            break
