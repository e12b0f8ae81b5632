//! Boards that tell solutions apart. Nearly every random board is impossible, and all solutions agree on those.

use matchfall::chain::Puzzle;

use super::chain::{judged, runs, text};
use super::rivals::{completing, declining};
use crate::exercise::Arguments;
use crate::quiz::Difficulty;
use crate::random::Random;

const COLOURS: [char; 5] = ['R', 'W', 'B', 'G', 'Y'];

pub const TRAPS: &[&str] = &[
    r#"["G","GGGGG"]"#,
    r#"["WRRBBW","RB"]"#,
    r#"["WWRRBBWW","WRBRW"]"#,
    r#"["RBYYBBRRB","YRBGB"]"#,
    r#"["RRWWRRBBRR","WB"]"#,
    r#"["RRGGRRGGRR","GG"]"#,
    r#"["WWBBWBBWW","BB"]"#,
    r#"["RYYRRYYR","YYYYY"]"#,
    r#"["RRYYRRBRR","YRBB"]"#,
    r#"["RRYGGYYRRYYGGYRR","GGBBB"]"#,
];

pub fn is_within_limits(arguments: &Arguments) -> bool {
    let [board, hand] = arguments.chain();
    (1..=16).contains(&board.len())
        && (1..=5).contains(&hand.len())
        && board.iter().chain(&hand).all(|ball| COLOURS.contains(ball))
        && runs(&board).all(|run| run.len() < 3)
}

fn chain(board: &[char], hand: &[char]) -> Arguments {
    Arguments::Chain([text(board), text(hand)])
}

fn truth(arguments: &Arguments) -> i64 {
    let [board, hand] = arguments.chain().map(|part| text(&part));
    Puzzle::new(&board, &hand).ok().and_then(|puzzle| judged(&puzzle.solve())).unwrap_or(-1)
}

/// Nests groups of three or four in each other, and takes a hand out. Most such boards can be won, and only just.
fn nest(random: &mut Random, balls: usize, hand_size: usize) -> Arguments {
    loop {
        let (colours, mut board, mut hand) = (&COLOURS[..random.within(2..=5)], Vec::new(), Vec::new());
        while board.len() + 3 <= balls + hand_size {
            let at = random.within(0..=board.len());
            board.splice(at..at, vec![random.pick(colours); random.pick(&[3, 3, 4])]);
        }
        while hand.len() < hand_size && !board.is_empty() {
            let at = runs(&board).find(|run| run.len() >= 3).map(|run| run.start);
            hand.push(board.remove(at.unwrap_or_else(|| random.within(0..=board.len() - 1))));
        }
        match random.within(0..=5) {
            0 => hand[0] = random.pick(&COLOURS),
            1 | 2 if hand.len() < 5 => hand.push(random.pick(colours)),
            _ => {}
        }
        random.shuffle(&mut hand);
        if board.len() <= balls && is_within_limits(&chain(&board, &hand)) {
            return chain(&board, &hand);
        }
    }
}

fn is_tricky(arguments: &Arguments) -> bool {
    [completing(arguments), declining(arguments)] != [truth(arguments); 2]
}

/// A hard board defeats a recursion over runs.
pub fn sample(random: &mut Random, difficulty: Difficulty) -> Arguments {
    loop {
        let hand_size = random.within(2..=difficulty.pick([3, 4, 4]));
        let arguments = nest(random, difficulty.pick([7, 9, 12]), hand_size);
        // Most such boards take two moves, which would make 2 a safe guess.
        let is_wanted = arguments.sides()[1] <= 4 && (truth(&arguments) != 2 || random.within(0..=3) == 0);
        if is_wanted && (difficulty != Difficulty::Hard || is_tricky(&arguments)) {
            return arguments;
        }
    }
}

pub fn cases(random: &mut Random) -> Vec<Arguments> {
    let rows = |longest| {
        let longer = |rows: &Vec<Vec<char>>| {
            Some(
                rows.iter()
                    .flat_map(|row| COLOURS[..3].iter().map(|ball| [&row[..], &[*ball]].concat()))
                    .collect(),
            )
        };
        std::iter::successors(Some(vec![Vec::new()]), longer).skip(1).take(longest).flatten()
    };
    // Renaming colours changes nothing, so a board brings them in one order only.
    let is_first_naming = |board: &Vec<char>| {
        board[0] == 'R' && board.iter().find(|&&ball| ball != 'R').is_none_or(|&ball| ball == 'W')
    };
    let hands: Vec<_> = rows(3).filter(|hand| hand.is_sorted()).collect();
    let mut cases: Vec<_> = rows(5)
        .filter(is_first_naming)
        .flat_map(|board| hands.iter().map(move |hand| chain(&board, hand)))
        .collect();

    let draw = |random: &mut Random| {
        let (balls, hand_size) = (random.within(6..=16), random.within(2..=5));
        nest(random, balls, hand_size)
    };
    cases.extend((0..200).map(|_| draw(random)));
    cases.extend(std::iter::repeat_with(|| draw(random)).filter(is_tricky).take(80));
    cases.extend(
        [["RRGGBBYYWWRRGGBB", "RGBYW"], ["YYRGWRBYGGBGBGWY", "BWGRY"]]
            .map(|parts| Arguments::Chain(parts.map(String::from))),
    );
    cases
}
