// Lets you lose by taking more than the last toothpick.
#include <iostream>
using namespace std;

int main() {
    int pile = 23, pick;
    while (true) {
        cout << pile << " toothpicks left. Take 1, 2 or 3: ";
        if (!(cin >> pick)) return 0;
        if (pick < 1 || pick > 3) continue;
        pile -= pick;
        if (pile <= 0) break;
        int take = pile > 4 ? 4 - pick : pile > 1 ? pile - 1 : 1;
        cout << "The computer takes " << take << ".\n";
        pile -= take;
        if (pile == 0) {
            cout << "You win!\n";
            return 0;
        }
    }
    cout << "You lose!\n";
}
