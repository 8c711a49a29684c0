// An answer to handout 1, with its nine globals and no array.
#include <iostream>
#include <string>
using namespace std;

constexpr int X = 1, O = 10;
int s1, s2, s3, s4, s5, s6, s7, s8, s9;

int whats_on_square(int square) {
    switch (square) {
        case 1: return s1;
        case 2: return s2;
        case 3: return s3;
        case 4: return s4;
        case 5: return s5;
        case 6: return s6;
        case 7: return s7;
        case 8: return s8;
        case 9: return s9;
        default: return -1;
    }
}

void move_to_square(int square, int mark) {
    if (square == 1) s1 = mark;
    if (square == 2) s2 = mark;
    if (square == 3) s3 = mark;
    if (square == 4) s4 = mark;
    if (square == 5) s5 = mark;
    if (square == 6) s6 = mark;
    if (square == 7) s7 = mark;
    if (square == 8) s8 = mark;
    if (square == 9) s9 = mark;
}

bool has_sum(int sum) {
    if (s1 + s2 + s3 == sum) return true;
    if (s4 + s5 + s6 == sum) return true;
    if (s7 + s8 + s9 == sum) return true;
    if (s1 + s4 + s7 == sum) return true;
    if (s2 + s5 + s8 == sum) return true;
    if (s3 + s6 + s9 == sum) return true;
    if (s1 + s5 + s9 == sum) return true;
    if (s3 + s5 + s7 == sum) return true;
    return false;
}

bool did_x_win() { return has_sum(3 * X); }
bool did_o_win() { return has_sum(3 * O); }

void draw_board() {
    for (int square = 1; square <= 9; square++) {
        int mark = whats_on_square(square);
        cout << (mark == X ? "X" : mark == O ? "O" : to_string(square));
        cout << (square % 3 == 0 ? "\n" : " | ");
    }
}

string play_game(string x_name, string o_name) {
    for (int square = 1; square <= 9; square++) move_to_square(square, 0);
    draw_board();
    for (int moves = 0; moves < 9;) {
        int square = 0;
        cout << (moves % 2 == 0 ? x_name : o_name) << ", where? ";
        cin >> square;
        if (whats_on_square(square) != 0) continue;
        move_to_square(square, moves++ % 2 == 0 ? X : O);
        draw_board();
        if (did_x_win()) return x_name + " wins";
        if (did_o_win()) return o_name + " wins";
    }
    return "It is a draw";
}

int main() {
    string x_name, o_name, again = "y";
    cout << "Two names? ";
    cin >> x_name >> o_name;
    while (again == "y") {
        cout << play_game(x_name, o_name) << ".\nMore? ";
        cin >> again;
    }
    return 0;
}
