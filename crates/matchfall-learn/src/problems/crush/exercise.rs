//! Mistakes in `scan.py`, and inputs that show them.

use std::collections::BTreeSet;

use crate::Listing;
use crate::exercise::{Arguments, Bugs, Exercise, Mistake, Rows, every_grid, json};
use crate::quiz::{Snapshot, Watch};
use crate::random::Random;
use crate::words::series;

const LISTING: Listing = super::scan::ALGORITHM.listing;

const SHORT_ROW: Bugs = 1;
const SHORT_COLUMN: Bugs = 2;
const ONE_ROUND: Bugs = 4;
const RISES: Bugs = 8;
const FORGETS: Bugs = 16;
const TWO_OF_THREE: Bugs = 32;
const UPSIDE_DOWN: Bugs = 64;

const HINT: &str =
    "Mark every run across and down before you clear any. Then drop each column, keeping its order.";

pub type Cells = BTreeSet<(usize, usize)>;

pub const EXERCISE: Exercise = Exercise {
    listing: LISTING,
    mistakes: &[
        Mistake {
            bug: SHORT_ROW,
            edit: ["range(columns - 2)", "range(columns - 3)"],
            effect: "never looks at the last three cells of a row",
        },
        Mistake {
            bug: SHORT_COLUMN,
            edit: ["range(rows - 2)", "range(rows - 3)"],
            effect: "never looks at the last three cells of a column",
        },
        Mistake {
            bug: ONE_ROUND,
            edit: ["while marked", "if marked"],
            effect: "stops after one round, and misses the cascade",
        },
        Mistake {
            bug: RISES,
            edit: ["gaps + tiles", "tiles + gaps"],
            effect: "moves the tiles to the top, and not to the bottom",
        },
        Mistake {
            bug: FORGETS,
            edit: ["|= {(r, c), (r + 1", "= {(r, c), (r + 1"],
            effect: "forgets what it had marked whenever it finds three down",
        },
        Mistake {
            bug: TWO_OF_THREE,
            edit: ["(r, c + 1), (r, c + 2)}", "(r, c + 1)}"],
            effect: "leaves the last tile of a run across behind",
        },
        Mistake {
            bug: UPSIDE_DOWN,
            edit: ["for row in board if", "for row in board[::-1] if"],
            effect: "turns the tiles of each column upside down as they fall",
        },
    ],
    run: |arguments, bugs| json(&rounds(arguments.rows(), bugs).pop()),
    approach: "Simulation: mark every run, clear them together, let the tiles fall, and repeat",
    rivals: super::rivals::RIVALS,
    rivals_listing: Listing(include_str!("rivals.py")),
    sample: |random, difficulty| {
        let ([rows, columns], wanted) = (
            difficulty.pick([[3, 4], [4, 4], [5, 5]]),
            difficulty.pick([1, 2, 3])..=difficulty.pick([2, 2, 3]),
        );
        let mut grids = std::iter::repeat_with(|| tiles(random, [rows, columns], 3));
        grids.find(|grid| wanted.contains(&(rounds(grid.clone(), 0).len() - 1))).unwrap_or_default().into()
    },
    snapshot,
    hint: HINT,
    working: |arguments| {
        let boards = rounds(arguments.rows(), 0);
        let end = format!("Round {} marks nothing, so the grid is returned as it stands.", boards.len());
        working(&boards).chain([end]).collect()
    },
    quick_check: |arguments| {
        let gaps = rounds(arguments.rows(), 0)
            .pop()
            .unwrap_or_default()
            .concat()
            .iter()
            .filter(|&&cell| cell == 0)
            .count();
        format!("The answer has {gaps} empty cells, none of them under a tile, and no run.")
    },
    is_within_limits: |arguments| {
        arguments.sides().iter().all(|side| (3..=50).contains(side))
            && arguments.rows().concat().iter().all(|tile| (1..=2000).contains(tile))
    },
    traps: &[
        "[[[2,1,3],[1,1,1],[4,1,5]]]",
        "[[[2,3,4],[3,4,2],[1,1,1]]]",
        "[[[2,3,1],[3,4,1],[4,2,1]]]",
        "[[[3,1,1],[1,4,5],[6,7,8]]]",
        "[[[1,257,513],[1025,1,1537],[2000,1999,1998]]]",
        "[[[1,3,4],[2,5,6],[2,7,8],[2,1,1]]]",
        "[[[5,6,7,8,9],[6,7,8,9,5],[1,1,1,1,1]]]",
    ],
    cases: |random| {
        let mut cases: Vec<_> = every_grid(3, 3, &[1, 2]).collect();
        cases.extend(
            [[3, 50], [50, 3], [50, 50]].map(|[rows, columns]| vec![vec![2000; columns]; rows].into()),
        );
        // A random grid settles in a few rounds. This one was bred to take as many as it could.
        let digits = |line: &str| line.bytes().map(|digit| i64::from(digit - b'0')).collect();
        cases.push(include_str!("long_cascade.txt").lines().map(digits).collect::<Rows>().into());
        for side in (3..=7).cycle().take(900).chain(8..=50) {
            let (sides, kinds) = ([side, random.within(3..=side)], random.within(2..=5));
            let (mut grid, scale) = (
                tiles(random, if side % 2 == 0 { sides } else { [sides[1], side] }, kinds),
                random.pick(&[1, 1, 256, 400]),
            );
            grid.iter_mut().flatten().for_each(|tile| *tile *= scale);
            cases.push(grid.into());
        }
        cases.extend([3, 5, 2000].map(|kinds| tiles(random, [50, 50], kinds).into()));
        cases
    },
};

fn tiles(random: &mut Random, [rows, columns]: [usize; 2], kinds: usize) -> Rows {
    random.grid(rows, columns, |random| random.within(1..=kinds) as i64)
}

/// The board as it is given, and after each round.
pub fn rounds(mut board: Rows, bugs: Bugs) -> Vec<Rows> {
    let mut boards = vec![board.clone()];
    loop {
        let marked = find_runs(&board, bugs);
        if marked.is_empty() || (bugs & ONE_ROUND != 0 && boards.len() > 1) {
            return boards;
        }
        clear(&mut board, &marked, bugs);
        boards.push(board.clone());
    }
}

pub fn find_runs(board: &Rows, bugs: Bugs) -> Cells {
    let (rows, columns, lost) = (board.len(), board[0].len(), |bug| usize::from(bugs & bug != 0));
    let is_run = |three: &[(usize, usize); 3]| {
        three.iter().all(|&(r, c)| board[r][c] != 0 && board[r][c] == board[three[0].0][three[0].1])
    };
    let across = (0..rows).flat_map(|r| {
        (0..columns.saturating_sub(2 + lost(SHORT_ROW))).map(move |c| [(r, c), (r, c + 1), (r, c + 2)])
    });
    let down = (0..columns).flat_map(|c| {
        (0..rows.saturating_sub(2 + lost(SHORT_COLUMN))).map(move |r| [(r, c), (r + 1, c), (r + 2, c)])
    });
    let mut marked: Cells =
        across.filter(is_run).flat_map(|three| three.into_iter().take(3 - lost(TWO_OF_THREE))).collect();
    for three in down.filter(is_run) {
        marked.retain(|_| bugs & FORGETS == 0);
        marked.extend(three);
    }
    marked
}

pub fn clear(board: &mut Rows, marked: &Cells, bugs: Bugs) {
    for c in 0..board[0].len() {
        let kept = board.iter().enumerate().filter(|&(r, row)| row[c] != 0 && !marked.contains(&(r, c)));
        let mut tiles: Vec<i64> = kept.map(|(_, row)| row[c]).collect();
        if bugs & UPSIDE_DOWN != 0 {
            tiles.reverse();
        }
        let gaps = vec![0; board.len() - tiles.len()];
        let column = if bugs & RISES != 0 { [tiles, gaps] } else { [gaps, tiles] };
        board.iter_mut().zip(column.concat()).for_each(|(row, tile)| row[c] = tile);
    }
}

fn working(boards: &[Rows]) -> impl Iterator<Item = String> {
    boards.windows(2).zip(1..).flat_map(|(pair, round)| {
        let cells = find_runs(&pair[0], 0).into_iter().map(|(r, c)| format!("({r}, {c})"));
        [
            format!("Round {round} marks the cells {}.", series(cells, "and")),
            format!("They go and the rest fall, which leaves `{}`.", json(&pair[1])),
        ]
    })
}

fn snapshot(arguments: &Arguments, _: &mut Random) -> Snapshot {
    let board = arguments.rows();
    let boards = rounds(board.clone(), 0);
    Snapshot {
        question: "What is `board` after the first round, once its tiles have fallen?".to_owned(),
        code: None,
        call: None,
        watch: Some(Watch { variable: "board", line: const { LISTING.line("while marked") }, visit: 2 }),
        hint: HINT,
        working: working(&boards[..2]).collect(),
        quick_check: format!(
            "{} tiles were marked, so as many cells are empty, all at the top of their columns.",
            find_runs(&board, 0).len()
        ),
        value: Box::new(move |bugs| rounds(board.clone(), bugs).get(1).map(json)),
    }
}
