// Keeps handout 1's rules, with a design of its own.
import java.util.Scanner;

public class Game {
    static final int[] LINES = {123, 456, 789, 147, 258, 369, 159, 357};
    static Scanner in = new Scanner(System.in);

    static String ask(String question) {
        System.out.print(question);
        return in.nextLine();
    }

    static void show(char[] board) {
        for (int row = 0; row < 3; row++) {
            System.out.println(new String(board, 1 + row * 3, 3));
        }
    }

    static String play(String[] names) {
        char[] board = "-123456789".toCharArray();
        show(board);
        for (int moves = 0; moves < 9;) {
            int square = Integer.parseInt(ask(names[moves % 2] + ", where? "));
            if (square < 1 || square > 9 || board[square] > '9') continue;
            board[square] = "XO".charAt(moves % 2);
            show(board);
            for (int l : LINES) {
                char middle = board[l / 10 % 10];
                if (board[l / 100] == middle && board[l % 10] == middle) {
                    return names[moves % 2] + " wins.";
                }
            }
            moves++;
        }
        return "It is a draw.";
    }

    public static void main(String[] arguments) {
        String[] names = {ask("Who is X? "), ask("Who is O? ")};
        do {
            System.out.println(play(names));
        } while (ask("More? ").equals("y"));
    }
}
