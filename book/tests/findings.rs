//! What the check sees of a drawing and of a design. These tests build and play
//! many programs, so they are slow.

use book::common::cores::on_all_cores;
use book::common::repository::{STAGES, read, stage_source};
use book::support::{assert_has, assert_lacks};
use book::workshop::{Workshop, printed, replace_once};

/// How `game.py` draws a row.
const ROW: &str =
    r#"print(*("XO"[board[s]] if s in board else s for s in row))"#;

/// What `check --strict` says of `game.py`, with some of it replaced.
fn drawing(old: &str, new: &str, status: i32) -> String {
    let workshop = Workshop::empty();
    let game = read("book/tests/samples/game.py")
        .unwrap()
        .replace("has a line, and ", "");
    let cell =
        "def c(b, s, m='XO', e=None): return m[b[s]] if s in b else e or s\n";
    workshop.write(
        "a.py",
        &(cell.to_string() + &replace_once(&game, old, new).unwrap()),
    );
    let output = printed(&mut workshop.course("check 1 a.py --strict"), status);
    assert_has(&output, "11 of 11 rules passed.");
    output
}

#[test]
#[ignore = "slow"]
fn a_right_drawing_is_read_in_any_layout() {
    let layouts = [
        (
            ROW,
            r"print('\x1b[2J\x1b[31m' * (row < '2') + '│'.join(c(board, s, e=' ') for s in row), '  ', *row, '\n─┼─┼─')",
        ),
        (
            ROW,
            "row < '2' and print([c(board, s, [1, -1], 'None') for s in '123456789'])",
        ),
        (ROW, "print(*(c(board, s, ['Ann', 'Robert'], '.') for s in row))"),
        ("in LINES[:3]", "in LINES[2::-1]"),
    ];
    on_all_cores(&layouts, |(old, new)| {
        assert_has(&drawing(old, new, 0), "kept         The board")
    });
    let hidden = drawing(ROW, "print(hash(str(board)))", 0);
    assert_has(&hidden, "The check cannot read this one");
    assert_has(&hidden, "Only source in Rust can be read.");
}

#[test]
#[ignore = "slow"]
fn a_wrong_drawing_is_shown_beside_the_right_one() {
    let moved = "board[square] = turn\n            show(board)";
    let faults = [
        (
            "\"XO\"",
            "'XX'",
            "alike on square 6.\nMoves:    9 / 6\nWanted:   Printed:\n  . . .   | 1 2 3\n  . . O   | 4 5 X\n",
        ),
        ("\"XO\"", "'OX'", "X and O are exchanged"),
        ("if s in board", "if board.get(s) == 0", "O's mark does not show"),
        ("if s in board", "if s in board and s != '2'", "Square 2 never shows"),
        ("in LINES[:3]", "in LINES[:2]", "Square 9 never shows"),
        ("in LINES[:3]", "in ['123', '465', '789']", "not drawn in a line"),
        ("else s for", "else 10 - int(s) for", "where 1 was shown"),
        (ROW, "print(row, len(board))", "does not show the moves"),
        (moved, "show(board); board[square] = turn", "one move late"),
        (
            moved,
            "board[square] = turn; len(board) < 9 and show(board)",
            "after the last move",
        ),
        ("    show(board)\n    while", "    while", "not shown at the start"),
    ];
    on_all_cores(&faults, |(old, new, words)| {
        assert_has(&drawing(old, new, 1), words)
    });
}

/// What `check --strict` says of a stage with one text replaced in each file.
fn design(
    handout: usize,
    stage: usize,
    [old, new]: [&str; 2],
    status: i32,
) -> String {
    let workshop = Workshop::empty();
    let mut source = stage_source(STAGES[stage - 1]);
    assert!(source.values().any(|text| text.contains(old)), "{old}");
    source.values_mut().for_each(|text| *text = text.replace(old, new));
    source.insert("src/left_over.rs".into(), "struct A; enum B {}".into());
    workshop.write_source(&source);
    printed(
        &mut workshop.course(&format!("check {handout} src --strict")),
        status,
    )
}

#[test]
#[ignore = "slow"]
fn our_stages_have_no_finding_whatever_their_comments_strings_and_tests_hold() {
    let noise = r##"/* enum A {} /* [1] */ static mut B */ // struct C;
        #[cfg(test)] mod more { enum D {} static mut E: [u8; 1] = [0]; }
        #[allow(unused)] fn f() -> (&'static str, char) { (r#"" enum F"#, '[') }
        fn main() {"##;
    on_all_cores(&[1, 2, 3, 4], |&stage| {
        let output = design(stage, stage, ["fn main() {", noise], 0);
        assert_eq!(output.matches("\nkept  ").count(), 4, "{output}");
        assert_eq!(output.contains("compiler named display.rs:"), stage == 4);
        let chapter =
            read(&format!("{}/README.md", STAGES[stage - 1])).unwrap();
        for ask in book::checking::design::ASKS[stage - 1] {
            assert_has(&chapter, &format!("\n## {}\n", ask.3));
        }
    });
}

#[test]
#[ignore = "slow"]
fn a_finding_names_its_place() {
    let main = "fn main() {";
    let faults = [
        (1, 2, [main, main], "It lacks 9 of the nine globals."),
        (1, 1, ["did_o_win", "o_won"], "It lacks did_o_win."),
        (1, 1, [main, "fn main() { for _ in [1] {}"], "This is an array."),
        (2, 1, [main, main], "It lacks a type such as [[char; 3]; 3]."),
        (
            2,
            2,
            ["//! The b", "static mut A: u8 = 0; //"],
            "board.rs:1: This is a global",
        ),
        (2, 3, [main, main], "It declares struct"),
        (3, 2, [main, main], "It lacks Board, Player, Game."),
        (
            3,
            3,
            ["    cells:", "    pub(crate) cells:"],
            "A field of Board is public.",
        ),
        (
            3,
            3,
            [main, "struct Player(u8); fn main() {"],
            "Player shares its module",
        ),
        (3, 4, [main, main], "It declares enum"),
        (4, 3, [main, main], "It lacks Option<Mark>, Mark, Square,"),
        (
            4,
            4,
            [
                "self.moves.push(square);",
                "self.moves.push(Some(square).unwrap());",
            ],
            "Game can panic here.",
        ),
        (
            4,
            4,
            [
                "return Err(MoveError::T",
                "print!(\"\"); return Err(MoveError::T",
            ],
            "Board prints here.",
        ),
        (4, 4, ["Outcome::Draw => c", "_ => c"], "it still compiled"),
    ];
    on_all_cores(&faults, |&(handout, stage, edit, words)| {
        assert_has(&design(handout, stage, edit, 1), words)
    });
}

#[test]
#[ignore = "slow"]
fn a_finding_reaches_each_file_and_changes_no_score() {
    let workshop = Workshop::empty();
    workshop.copy("stage2_arrays/src", "in/ann");
    printed(&mut workshop.course("check 1 in/ann --json a.json"), 0);
    printed(&mut workshop.course("mark 1 in"), 0);
    for file in ["a.json", "reports/ann.txt", "reports/gradebook.csv"] {
        assert_has(&workshop.text(file), "This is an array.");
    }
    assert_has(
        &workshop.text("reports/gradebook.csv"),
        r#""11","11","main.rs","","kept","finding: "#,
    );
    assert_lacks(&workshop.text("a.json"), "\"score\": 0");
}
