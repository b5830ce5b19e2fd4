pile = 21
while pile > 0:
    pick = int(input(f"{pile} left, your pick: "))
    if not 1 <= pick <= min(4, pile):
        continue
    pile -= pick
    if pile == 0:
        print("You lost.")
        break
    take = min(2, pile)
    print("Computer picks", take)
    pile -= take
else:
    print("You won.")
