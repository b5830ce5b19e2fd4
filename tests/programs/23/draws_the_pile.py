"""Correct, in French, with no number for the pile or for the computer's move."""
import time

pile = 23
while pile > 1:
    print("| " * pile)
    answer = input("Combien en prenez-vous ? ")
    if answer not in ["1", "2", "3"][:pile]:
        print("Impossible.")
        continue
    pile -= int(answer)
    time.sleep(1)
    if pile == 1:
        print("Vous avez gagné.")
        break
    pile -= 4 - int(answer) if pile > 4 else max(pile - 1, 0)
else:
    print("Vous avez perdu.")
