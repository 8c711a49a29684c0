//! Whatever is typed or piped in, there is a clear message and no game is lost.

mod support;

use support::program::End;
use support::{
    assert_has, assert_lacks, assert_refused, lines, play, printed, run,
};

const GAME: &str = "Ann\nBob\n1\n4\n2\n5\n3\nn\n";

#[test]
fn any_line_that_is_not_a_square_is_refused_with_the_range() {
    let near = ["0", "10", "-2", "261"];
    let huge = ["18446744073709551615", "99999999999999999999"];
    let other = ["abc", "é", "", "1.0", "1x", "1,", "1 2 3", "\x1b[A"];
    for line in [&near[..], &huge, &other].concat() {
        assert_refused(line, "1 to 9");
    }
}

#[test]
fn a_number_may_have_a_plus_sign_or_leading_zeros() {
    assert_eq!(play("+5/001"), play("5/1"));
}

#[test]
fn files_saved_in_other_ways_play_the_same_game() {
    for input in [
        GAME.replace('\n', "\r\n"),
        format!("\u{feff}{GAME}"),
        format!("\u{feff} {}", GAME.replace('\n', " \t\n\t ")),
        GAME.trim_end().to_string(),
    ] {
        assert_eq!(printed(&[], &input), printed(&[], GAME), "{input:?}");
    }
}

#[test]
fn a_move_that_is_not_utf8_is_refused_by_name() {
    assert_refused(b"\xc3", "UTF-8");
    assert_refused(b"1\0", "UTF-8");
}

#[test]
fn a_name_or_an_answer_that_is_not_utf8_is_asked_for_again() {
    let output = printed(&[], b"Jos\xe9\nAnn\nBob\n1\n4\n2\n5\n3\n\xc3\nn\n");
    assert_has(&output, "UTF-8.\nWho plays X? Who plays O? ");
    assert_has(&output, "UTF-8.\nPlay again? (y/n) Goodbye!");
}

#[test]
fn every_line_of_a_utf16_file_is_refused() {
    for byte_order in [u16::to_le_bytes, u16::to_be_bytes] {
        let text = format!("\u{feff}{}", GAME.trim_end());
        let bytes: Vec<u8> = text.encode_utf16().flat_map(byte_order).collect();
        let output = printed(&[], bytes);
        assert_eq!(output.matches("UTF-8.\nWho plays X? ").count(), 8);
        assert_lacks(&output, "Who plays O?");
    }
}

#[test]
fn input_may_end_at_any_prompt() {
    for count in 0..GAME.lines().count() {
        let input: String = GAME.split_inclusive('\n').take(count).collect();
        assert!(printed(&[], input).ends_with(" \nGoodbye!\n"));
    }
}

#[test]
fn a_line_may_have_4096_bytes() {
    for end in ["", "\r"] {
        assert_refused("x".repeat(4096) + end, "1 to 9");
    }
    assert_refused([0xc3; 4096], "UTF-8");
}

#[test]
fn a_longer_line_ends_the_program_with_the_limit() {
    for line in [vec![b'x'; 4097], vec![0xc3; 4097], "é".repeat(3000).into()] {
        let run = run(&[], [&line[..], b"\n"].concat());
        assert_eq!(run.end, End::Status(1));
        assert_has(&run.errors, "4,096 bytes");
    }
}

#[test]
fn a_name_is_printed_as_typed() {
    for name in ["José", "李", "{0}%s", "Mary Jane"] {
        let output = printed(&[], lines(&format!("{name}/Bob")));
        assert_has(&output, &format!("\n{name} (X), your move: "));
    }
}

#[test]
fn a_name_loses_its_control_characters() {
    let output = printed(&[], lines("\x1b[31mA\x07n\u{9b}n/\x1b \x07/5"));
    assert_has(&output, "\n[31mAnn (X) took square 5.\nPlayer 2 (O)");
}
