//! The tests of the exercise `any_size`.

use crate::did_win;

/// Tries boards whose marks are the bits of a number. A board is won if it has
/// all the bits of one of these lines.
fn try_boards<const N: usize>(lines: &[u32], step: usize) {
    let nearly = lines
        .iter()
        .flat_map(|line| (0..N * N).map(move |bit| line ^ (1 << bit)));
    let all = (0..1 << (N * N)).step_by(step);
    for bits in lines.iter().copied().chain(nearly).chain(all) {
        let has_line = lines.iter().any(|line| line & !bits == 0);
        for (mark, other) in [('X', ' '), ('O', 'X')] {
            let mut board = [[other; N]; N];
            for (bit, cell) in board.as_flattened_mut().iter_mut().enumerate() {
                if (bits >> bit) & 1 == 1 {
                    *cell = mark;
                }
            }
            assert_eq!(did_win(&board, mark), has_line, "{mark} on {board:?}");
        }
    }
}

#[test]
fn every_board_up_to_four_by_four() {
    try_boards::<1>(&[1], 1);
    try_boards::<2>(&[3, 12, 5, 10, 9, 6], 1);
    try_boards::<3>(&[7, 56, 448, 73, 146, 292, 273, 84], 1);
    let rows = [0xf, 0xf0, 0xf00, 0xf000];
    let columns = [0x1111, 0x2222, 0x4444, 0x8888];
    try_boards::<4>(&[&rows[..], &columns, &[0x8421, 0x1248]].concat(), 1);
}

#[test]
fn thousands_of_boards_of_five_by_five() {
    let mut lines = vec![0x1041041, 0x111110];
    lines.extend((0..5).flat_map(|i| [0x1f << (5 * i), 0x108421 << i]));
    try_boards::<5>(&lines, 4099);
}
