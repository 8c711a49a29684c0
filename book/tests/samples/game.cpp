// A correct answer to handout 1.
#include <iostream>
#include <string>
using namespace std;

string play(const string names[2]) {
    string board = "-123456789";
    for (int moves = 0; moves < 9;) {
        int square = 0;
        cout << board << "\n" << names[moves % 2] << ", where? ";
        cin >> square;
        if (square < 1 || square > 9 || board[square] > '9') continue;
        board[square] = "XO"[moves % 2];
        for (int l : {123, 456, 789, 147, 258, 369, 159, 357}) {
            char middle = board[l / 10 % 10];
            if (board[l / 100] == middle && board[l % 10] == middle) {
                return names[moves % 2] + " wins";
            }
        }
        moves++;
    }
    return "It is a draw";
}

int main() {
    string names[2], again = "y";
    cout << "Two names? ";
    cin >> names[0] >> names[1];
    while (again == "y") {
        cout << play(names) << ".\nMore? ";
        cin >> again;
    }
    return 0;
}
