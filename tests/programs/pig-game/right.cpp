#include <cstdlib>
#include <ctime>
#include <iostream>

int main() {
    std::srand(std::time(nullptr));
    const char *names[] = {"You", "The computer"};
    int scores[] = {0, 0}, player = 1;
    while (scores[player] < 100) {
        player = 1 - player;
        int total = 0;
        for (char answer = 'r'; answer != 'h';) {
            int die = std::rand() % 6 + 1;
            std::cout << names[player] << " rolled a " << die << ".\n";
            total = die == 1 ? 0 : total + die;
            if (die == 1 || (player == 1 && (total >= 20 || scores[1] + total >= 100))) {
                answer = 'h';
            } else if (player == 0) {
                std::cout << "Turn total: " << total << ". Roll or hold (r/h)? ";
                std::cin >> answer;
            }
        }
        scores[player] += total;
        std::cout << "Scores: you " << scores[0] << ", computer " << scores[1] << "\n";
    }
    std::cout << names[player] << " won!\n";
}
