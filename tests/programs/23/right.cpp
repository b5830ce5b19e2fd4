// Asks a name first, moves at random, and offers another game.
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
using namespace std;

int ask(int pile) {
    int pick = 0;
    cout << "Your move (1-3): ";
    while (!(cin >> pick) || pick < 1 || pick > 3 || pick > pile) {
        cin.clear();
        cin.ignore(1000, '\n');
        cout << "That won't do. Have another try: ";
    }
    return pick;
}

int main() {
    srand(time(0));
    string name, again = "y";
    cout << "What is your name? ";
    cin >> name;
    while (again == "y") {
        int pile = 23;
        bool yours = true;
        for (; pile > 0; yours = !yours) {
            cout << pile << (pile == 1 ? " toothpick is" : " toothpicks are") << " on the table.\n";
            if (yours) {
                pile -= ask(pile);
            } else {
                int take = pile > 4 ? rand() % 3 + 1 : pile > 1 ? pile - 1 : 1;
                cout << "I pull out " << take << ".\n";
                pile -= take;
            }
        }
        cout << (yours ? name + " wins!" : "I win!") << "\nOnce more? (y/n) ";
        cin >> again;
    }
}
