//! Random lines to type into a game.

#[path = "../../../stage4_enums/src/upgrades/random.rs"]
mod random;

use random::Random;

/// Lines that mean the same in every stage, with `/` between them.
pub const PLAIN: &[u8] = b"1/2/3/4/5/6/7/8/9/ 5 /+7/08/y/YES/0/10/-2/abc//\
    \t/\xc3/\xc3\xa9/1\0/3\r/\x1b[A/{0}%s/99999999999999999999";
pub const PAIRS: &[u8] =
    b"1 1/1,2/(1, 3)/2 1/2\t2/3 2/3,3/0 1/4 1/1 2 3/(,)/2,/1 x";
pub const COMMANDS: &[u8] = b"undo/undo/UNDO/hint";
const ENDINGS: &[u8] = b"q/-1/n/no/quit/";

/// Two hundred random lines from these lists, and then a way of ending.
pub fn typing(seed: u64, lists: &[&[u8]]) -> Vec<u8> {
    let mut random = Random::new(Some(seed));
    let mut pick = |list: &[u8]| {
        let mut lines: Vec<_> = list.split(|&byte| byte == b'/').collect();
        random.shuffle(&mut lines);
        lines[0].to_vec()
    };
    let all = lists.join(&b'/');
    let mut lines: Vec<_> = (0..200).map(|_| pick(&all)).collect();
    lines.push(pick(ENDINGS));
    lines.join(&b'\n')
}
