/* Keeps handout 1's rules, with a design of its own. It never flushes. */
#include <stdio.h>

/* Each line as bits, where square 1 is the lowest. */
const int LINES[8] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
char names[2][40];

void show(const int held[2]) {
    for (int i = 0; i < 9; i++) {
        char mark = held[0] >> i & 1 ? 'X' : held[1] >> i & 1 ? 'O' : '1' + i;
        printf(i % 3 == 2 ? "[%c]\n" : "[%c]", mark);
    }
}

void play(void) {
    int held[2] = {0, 0};
    show(held);
    for (int turn = 0; (held[0] | held[1]) != 0777;) {
        int square = 0;
        printf("%s, where? ", names[turn]);
        scanf("%d", &square);
        if (square < 1 || square > 9) continue;
        if ((held[0] | held[1]) & 1 << (square - 1)) continue;
        held[turn] |= 1 << (square - 1);
        show(held);
        for (int i = 0; i < 8; i++) {
            if ((held[turn] & LINES[i]) == LINES[i]) {
                printf("%s has a line, and wins now\n", names[turn]);
                return;
            }
        }
        turn = !turn;
    }
    puts("It is a draw.");
}

int main(void) {
    char again = 'y';
    printf("Two names? ");
    scanf("%39s %39s", names[0], names[1]);
    while (again == 'y') {
        play();
        printf("More? ");
        scanf(" %c", &again);
    }
    return 0;
}
