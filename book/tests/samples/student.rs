//! A program such as a student might hand in, for testing the assignment
//! checks. It has its own wording, and is correct unless `MISTAKE` is set.

use std::io::{self, Write};
use std::{env, process, thread};

#[rustfmt::skip]
const LINES: [[usize; 3]; 8] = [
    [1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7],
    [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7],
];

/// Who has each square: player 0 or player 1. Index 0 is not used.
type Board = [Option<usize>; 10];

fn makes(mistake: &str) -> bool {
    env::var("MISTAKE").is_ok_and(|name| name == mistake)
}

fn main() {
    if makes("hangs") {
        thread::park();
    }
    let names = [ask("First name:"), ask("Second name:")];
    let mut board = [None; 10];
    loop {
        match play(&mut board, &names) {
            Some(player) if makes("wrong-name") => {
                println!("{} (player X) wins", names[1 - player])
            }
            Some(player) => println!(
                "\x1b[1m{} beats {} and WINS\x1b[0m",
                names[player],
                names[1 - player]
            ),
            None => println!("Draw!\nYes, a DRAW."),
        }
        if ask("Another?") != "y" && !makes("ignores-n") {
            return;
        }
        for (number, square) in board.iter_mut().enumerate() {
            if !makes("no-reset") && !makes(&format!("keeps-{number}")) {
                *square = None;
            }
        }
    }
}

/// Plays a game, and returns its winner.
fn play(board: &mut Board, names: &[String; 2]) -> Option<usize> {
    let (mut player, mut moves) = (0, Vec::new());
    loop {
        println!("Drawing the board, withdrawn or not: {:?}", &board[1..]);
        let answer = ask(&format!("Over to {}", names[player]));
        if answer == "undo" {
            undo(board, &mut moves, &mut player);
            continue;
        }
        let Some(square) = parse(&answer) else {
            player ^= usize::from(makes("bad-number-loses-turn"));
            continue;
        };
        if board[square].is_some() && !makes("overwrites") {
            player ^= usize::from(makes("taken-loses-turn"));
            continue;
        }
        board[square] = Some(player);
        moves.push(square);
        let is_full = (1..=9).all(|square| {
            board[square].is_some() || makes(&format!("overlooks-{square}"))
        });
        if has_line(board, player) && !(is_full && makes("draw-first")) {
            return Some(player);
        }
        if is_full {
            return None;
        }
        player = 1 - player;
    }
}

fn has_line(board: &Board, player: usize) -> bool {
    if makes("extra-line") && board[3..=5] == [Some(player); 3] {
        return true;
    }
    LINES.iter().enumerate().any(|(index, line)| {
        line.iter().all(|&square| board[square] == Some(player))
            && !makes(&format!("misses-{player}-{index}"))
    })
}

fn undo(board: &mut Board, moves: &mut Vec<usize>, player: &mut usize) {
    let Some(square) = moves.pop() else {
        assert!(!makes("empty-undo-panics"));
        return;
    };
    if !makes("undo-keeps-mark") {
        board[square] = None;
    }
    if makes("undoes-once") {
        moves.clear();
    }
    *player ^= usize::from(!makes("undo-keeps-turn"));
}

fn parse(answer: &str) -> Option<usize> {
    let numbers: Vec<i32> = answer.split(' ').flat_map(str::parse).collect();
    let square = match numbers[..] {
        [square] => square,
        [-1, _] | [_, -1] if !makes("ignores-minus-one") => process::exit(0),
        [row, column] if makes("no-bounds") => row * 3 + column - 3,
        [column @ 1..=3, row @ 1..=3] if makes("swaps") => row * 3 + column - 3,
        [row @ 1..=3, column @ 1..=3] => row * 3 + column - 3,
        _ => 0,
    };
    (1..=9).contains(&square).then_some(square as usize)
}

/// Like an ordinary C++ answer, this loops at the end of input, except where
/// the end of input has to hide a mistake.
fn ask(prompt: &str) -> String {
    print!("{prompt}");
    io::stdout().flush().unwrap();
    let mut line = String::new();
    let count = io::stdin().read_line(&mut line).unwrap();
    if count == 0 && makes("ignores-n") {
        process::exit(0);
    }
    line.trim().into()
}
