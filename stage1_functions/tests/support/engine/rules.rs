//! The rules of the handouts, and the games that show each.

use super::announcement::Announcement::{self, Draw, OWins, XWins};
use Topic::*;

/// A part of a program. A mistake in one can break any rule that uses it.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Basics,
    Wins,
    Draws,
    Refusals,
    Ending,
    Again,
    Pairs,
    Quitting,
    Undo,
}

pub struct Rule {
    /// The name of its test in an `assignment.rs`.
    pub name: &'static str,
    pub text: &'static str,
    /// What it is about, and then what else its games use, besides wins.
    pub topics: &'static [Topic],
    pub games: fn() -> Vec<Game>,
}

/// What is typed between the two names and a last `n`, and what comes of it.
#[derive(Clone)]
pub struct Game {
    pub moves: String,
    pub expected: Vec<Announcement>,
    /// The part of the rule that this game is about, if it is only a part.
    pub detail: Option<String>,
    /// It has to be the first game of a run, or it may end the run.
    pub runs_alone: bool,
    pub may_quit: bool,
}

impl Game {
    fn about(self, detail: String) -> Game {
        Game { detail: Some(detail), ..self }
    }

    fn alone(self) -> Game {
        Game { runs_alone: true, ..self }
    }
}

pub fn game(moves: &str, expected: &[Announcement]) -> Game {
    let (moves, expected) = (moves.to_string(), expected.to_vec());
    Game { moves, expected, detail: None, runs_alone: false, may_quit: false }
}

fn each(list: &[&str], result: Announcement) -> Vec<Game> {
    list.iter().map(|moves| game(moves, &[result])).collect()
}

pub const X_GAME: &str = "1/4/2/5/3";
pub const O_GAME: &str = "4/1/5/2/7/3";

/// Each line, and three other squares that are not a line.
const LINES: [(&str, [u8; 3], [u8; 3]); 8] = [
    ("the top row", [1, 2, 3], [4, 5, 7]),
    ("the middle row", [4, 5, 6], [1, 2, 7]),
    ("the bottom row", [7, 8, 9], [1, 2, 4]),
    ("the left column", [1, 4, 7], [2, 3, 5]),
    ("the middle column", [2, 5, 8], [1, 3, 4]),
    ("the right column", [3, 6, 9], [1, 2, 4]),
    ("the diagonal 1, 5, 9", [1, 5, 9], [2, 3, 4]),
    ("the diagonal 3, 5, 7", [3, 5, 7], [1, 2, 4]),
];

/// A win on the ninth move, with each square as the last.
#[rustfmt::skip]
pub const NINTH_MOVE_WINS: [&str; 9] = [
    "1/3/2/6/4/7/5/8/9", "1/3/2/4/5/7/6/9/8", "1/3/2/5/4/8/6/9/7",
    "1/2/3/4/8/5/9/7/6", "1/3/2/6/4/7/9/8/5", "1/3/2/5/6/8/7/9/4",
    "1/5/2/6/4/7/8/9/3", "1/5/3/6/4/7/8/9/2", "2/5/3/6/4/8/7/9/1",
];

/// A game for each board that is a draw. A line that is not one shows here.
#[rustfmt::skip]
pub const DRAWS: [&str; 16] = [
    "1/3/2/4/5/8/6/9/7", "1/3/2/4/6/5/7/9/8", "1/3/2/4/6/5/7/8/9",
    "1/2/3/6/4/7/5/9/8", "1/2/3/5/4/7/6/9/8", "1/2/3/5/4/6/8/7/9",
    "1/2/3/4/5/7/6/9/8", "1/2/3/4/6/5/7/9/8", "1/2/5/3/6/4/7/9/8",
    "2/1/3/6/4/7/5/8/9", "2/1/3/5/4/6/7/8/9", "2/1/3/5/4/6/8/7/9",
    "2/1/4/3/5/6/7/8/9", "2/1/4/3/6/5/7/8/9", "2/1/5/3/6/4/7/8/9",
    "3/1/4/2/5/6/8/7/9",
];

/// The six moves in which O takes a line.
fn o_takes((_, [a, b, c], [p, q, r]): (&str, [u8; 3], [u8; 3])) -> String {
    format!("{p}/{a}/{q}/{b}/{r}/{c}")
}

/// The rules that each handout adds. The fourth only refactors.
pub const HANDOUTS: [&[Rule]; 4] = [FIRST, SECOND, THIRD, &[]];

/// Every rule of a handout, with those of the handouts before it.
pub fn up_to(handout: usize) -> impl Iterator<Item = &'static Rule> {
    HANDOUTS[..handout].iter().copied().flatten()
}

const FIRST: &[Rule] = &[
    Rule {
        name: "a_plain_game_names_its_winner",
        text: "A plain game runs to its end, and names its winner.",
        topics: &[Basics],
        games: || {
            let o_wins = each(&[O_GAME, "1/2/3/5/4/8"], OWins);
            [each(&[X_GAME, "1/2/4/3/7"], XWins), o_wins].concat()
        },
    },
    Rule {
        name: "x_wins_with_any_of_the_eight_lines",
        text: "X wins with any of the eight lines.",
        topics: &[Wins],
        games: || {
            Vec::from(LINES.map(|(name, [a, b, c], [p, q, _])| {
                game(&format!("{a}/{p}/{b}/{q}/{c}"), &[XWins])
                    .about(format!("X wins with {name}."))
            }))
        },
    },
    Rule {
        name: "o_wins_with_any_of_the_eight_lines",
        text: "O wins with any of the eight lines.",
        topics: &[Wins],
        games: || {
            Vec::from(LINES.map(|line| {
                game(&o_takes(line), &[OWins])
                    .about(format!("O wins with {}.", line.0))
            }))
        },
    },
    Rule {
        name: "a_full_board_with_no_line_is_a_draw",
        text: "A full board with no line is a draw.",
        topics: &[Draws],
        games: || {
            [each(&DRAWS, Draw), vec![game(DRAWS[0], &[Draw]).alone()]].concat()
        },
    },
    Rule {
        name: "a_win_on_the_ninth_move_is_not_a_draw",
        text: "A win on the ninth move is a win, and not a draw.",
        topics: &[Draws],
        games: || each(&NINTH_MOVE_WINS, XWins),
    },
    Rule {
        name: "a_taken_square_keeps_its_mark",
        text: "A taken square is never overwritten.",
        topics: &[Refusals],
        // With two refusals, a program that only loses turns still passes.
        games: || each(&["1/4/4/1/2/5/3", "1/1/1/4/2/5/3"], XWins),
    },
    Rule {
        name: "a_player_who_picks_a_taken_square_tries_again",
        text: "A taken square is refused, and the same player tries again.",
        topics: &[Refusals],
        games: || {
            let games =
                ["1/1/4/2/5/3", "1/4/4/2/5/3", "1/4/1/2/5/3", "1/4/2/4/5/3"];
            each(&games, XWins)
        },
    },
    Rule {
        name: "a_player_who_types_a_bad_number_tries_again",
        text: "A bad number is refused, and the same player tries again.",
        topics: &[Refusals],
        games: || {
            let games = [
                "4/1/10/5/2/6",
                "1/0/4/2/5/3",
                "1/-2/4/2/5/3",
                "4/300/1/5/2/6",
            ];
            let minus_one: Game = game("1/-1/4/2/5/3", &[XWins]).about(
                "-1 is refused like any bad number, or it quits.".into(),
            );
            let minus_one = Game { may_quit: true, ..minus_one.alone() };
            [each(&games, XWins), vec![minus_one]].concat()
        },
    },
    Rule {
        name: "a_refused_move_does_not_count_towards_a_draw",
        text: "A refused move does not count towards a draw.",
        topics: &[Refusals, Draws],
        games: || each(&["4/4/4/4/4/1/5/2/7/3"], OWins),
    },
    Rule {
        name: "n_ends_the_program",
        text: "After n, the program ends, with no crash and no other game.",
        topics: &[Ending],
        games: || each(&[X_GAME, &format!("{X_GAME}/n/{}", DRAWS[0])], XWins),
    },
    Rule {
        name: "every_game_starts_afresh",
        text: "After y, the board is empty again and X moves first.",
        topics: &[Again, Draws, Ending],
        games: || {
            let (x, o, draw) = (X_GAME, O_GAME, DRAWS[0]);
            let mut games = vec![
                game(&format!("{x}/y/{o}"), &[XWins, OWins]),
                game(&format!("{o}/y/{x}"), &[OWins, XWins]),
                game(&format!("{draw}/y/{x}/y/{o}"), &[Draw, XWins, OWins]),
            ];
            // A full board, then each row: one forgotten square will show.
            for &row in &LINES[..3] {
                let moves = format!("1/3/2/4/5/7/6/8/9/y/{}", o_takes(row));
                games.push(game(&moves, &[XWins, OWins]));
            }
            games
        },
    },
];

const SECOND: &[Rule] = &[
    Rule {
        name: "a_move_can_be_a_row_and_then_a_column",
        text: "A move can be a row and then a column.",
        topics: &[Pairs],
        games: || {
            // Games of pairs alone would not show rows and columns swapped.
            #[rustfmt::skip]
            let games = [
                "2/4/3/5/1 1", "1/4/3/5/1 2", "1/4/2/5/1 3",
                "5/1/6/2/2 1", "4/1/6/2/2 2", "4/1/5/2/2 3",
                "8/1/9/2/3 1", "7/1/9/2/3 2", "7/1/8/2/3 3",
            ];
            Vec::from(games.map(|moves| {
                game(moves, &[XWins]).about(format!(
                    "{} is a row and then a column, counted from 1.",
                    &moves[8..]
                ))
            }))
        },
    },
    Rule {
        name: "a_row_or_a_column_out_of_bounds_is_refused",
        text: "A row or a column outside 1 to 3 is refused, and costs no turn.",
        topics: &[Pairs, Refusals],
        games: || {
            let pairs = ["0 1", "4 1", "3 0", "1 4", "-2 1", "1 300"];
            Vec::from(pairs.map(|p| game(&format!("1/7/{p}/2/8/3"), &[XWins])))
        },
    },
    Rule {
        name: "a_taken_row_and_column_is_refused",
        text: "A taken row and column is refused, and costs no turn.",
        topics: &[Pairs, Refusals],
        games: || each(&["1/1 1/4/2/5/3"], XWins),
    },
    Rule {
        name: "minus_one_for_the_row_or_the_column_ends_the_game",
        text: "-1 for the row or the column ends the game, with no result.",
        topics: &[Quitting, Pairs, Refusals, Ending],
        games: || {
            // If the game goes on, somebody wins, whoever is to move.
            Vec::from(["-1 2", "2 -1"].map(|pair| {
                game(&format!("1/4/2/5/{pair}/n/3/7/6"), &[]).alone()
            }))
        },
    },
];

const THIRD: &[Rule] = &[
    Rule {
        name: "undo_gives_the_turn_back",
        text: "After undo, the player whose move was taken back moves again.",
        topics: &[Undo],
        games: || each(&["1/4/9/undo/2/5/3", "1/9/undo/4/2/5/3"], XWins),
    },
    Rule {
        name: "undo_frees_the_square",
        text: "After undo, the square that was taken back is free.",
        topics: &[Undo],
        games: || {
            let o_wins = game("4/undo/1/4/2/5/9/6", &[OWins]);
            vec![game("1/3/undo/4/2/5/3", &[XWins]), o_wins]
        },
    },
    Rule {
        name: "undo_can_be_repeated",
        text: "Each undo takes back one more move.",
        topics: &[Undo],
        games: || {
            let o_wins = game("4/1/undo/undo/1/4/2/5/9/6", &[OWins]);
            vec![game("4/1/undo/undo/1/4/2/5/3", &[XWins]).alone(), o_wins]
        },
    },
    Rule {
        name: "undo_on_an_empty_board_changes_nothing",
        text: "On an empty board, undo changes nothing.",
        topics: &[Undo, Again],
        games: || {
            let later = format!("{X_GAME}/y/undo/{O_GAME}");
            let first = game("undo/1/4/2/5/3", &[XWins]).alone();
            vec![first, game(&later, &[XWins, OWins])]
        },
    },
    Rule {
        name: "a_refused_move_is_not_there_to_be_undone",
        text: "Undo takes back the last move that was made, not a refused one.",
        topics: &[Undo, Refusals],
        games: || each(&["1/3/1/undo/4/2/5/3"], XWins),
    },
    Rule {
        name: "a_move_that_was_undone_does_not_count_towards_a_draw",
        text: "A move that was taken back does not count towards a draw.",
        topics: &[Undo, Draws],
        games: || each(&["9/undo/1/3/2/4/5/7/6/8/9"], XWins),
    },
];
