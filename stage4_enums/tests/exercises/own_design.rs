//! The tests of the exercise `own_design`. Their model keeps the game in one
//! string, which is short to write, and no design to copy.

const DRAW: &str = "267437545456351513454716647322312262376117";

/// Fails unless `play` agrees with the model, and shows where they first part.
fn assert_plays<'a>(lines: impl Iterator<Item = &'a str>) {
    let lines: Vec<_> = lines.collect();
    let fault = |count: usize| {
        let typed: String =
            lines[..count].iter().flat_map(|line| [line, "\n"]).collect();
        let yours = std::panic::catch_unwind(|| crate::play(&typed));
        let (yours, right) =
            (yours.unwrap_or("(a panic)".into()), model(&typed));
        (yours.trim_end() != right).then(|| {
            format!("The last line is the first to go wrong in play({typed:?})\n\nYours:\n{yours}\n\nRight:\n{right}")
        })
    };
    if fault(lines.len()).is_some() {
        panic!("{}", (0..=lines.len()).find_map(fault).unwrap_or_default());
    }
}

fn model(typed: &str) -> String {
    let (mut boards, mut text) = (vec![".......\n".repeat(6)], String::new());
    for line in typed.lines() {
        let (board, disc) =
            (boards.last().unwrap(), ["Y", "R"][boards.len() % 2]);
        let column = "1234567".find(line).filter(|_| line.len() == 1);
        let places = column.iter().flat_map(|&x| (x..48).step_by(8));
        match places.filter(|&i| &board[i..=i] == ".").max() {
            _ if line == "undo" && boards.len() > 1 => _ = boards.pop(),
            _ if line == "undo" => text += "Nothing to undo\n",
            _ if column.is_none() => text += "No such column\n",
            _ if result(board).is_some() => text += "The game is over\n",
            None => text += "That column is full\n",
            Some(i) => {
                boards.push([&board[..i], disc, &board[i + 1..]].concat())
            }
        }
    }
    let board = boards.last().unwrap();
    let turn = ["Yellow to move", "Red to move"][boards.len() % 2];
    text + board + result(board).unwrap_or(turn)
}

fn result(board: &str) -> Option<&'static str> {
    let has_four = |disc| {
        let is_disc = |index| board.as_bytes().get(index) == Some(&disc);
        let starts_a_line =
            |i: usize, step: usize| (0..4).all(|n| is_disc(i + n * step));
        (0..48).any(|i| [1, 7, 8, 9].iter().any(|&step| starts_a_line(i, step)))
    };
    let wins = [(b'R', "Red wins"), (b'Y', "Yellow wins")];
    let win = wins.into_iter().find(|win| has_four(win.0)).map(|win| win.1);
    win.or((!board.contains('.')).then_some("Draw"))
}

#[test]
fn a_game_starts_empty_and_discs_fall() {
    assert_plays([].into_iter());
    assert_plays("4 4 1 7".split(' '));
}

#[test]
fn each_refusal_says_why_and_changes_nothing() {
    assert_plays("undo 0 8 -1 four  1 1 1 1 1 1 1 2".split(' '));
    assert_plays("2 2 2 2 2 2 1 3 1 3 1 3 1 4 2 8 undo 4".split(' '));
}

#[test]
fn a_full_board_is_a_draw_unless_its_last_disc_wins() {
    for game in [DRAW, "677325543133721135451626344561276476724251"] {
        assert_plays(game.matches(char::is_numeric).chain(["1"]));
        assert_plays(game.matches(char::is_numeric).chain(["undo"]));
    }
}

/// Each starts as the draw does, so that wins come high up too. Each of the 69
/// ways to win is the only one in some game.
#[test]
fn many_games_at_random_keep_every_rule() {
    let mut seed: u64 = 1;
    let mut pick = || {
        seed = seed * 48_271 % 2_147_483_647;
        ["1", "2", "3", "4", "5", "6", "7", "undo"][seed as usize % 8]
    };
    for game in 0..500 {
        let start = DRAW[..game % 28].matches(char::is_numeric);
        assert_plays(start.chain((0..80).map(|_| pick())));
    }
}
