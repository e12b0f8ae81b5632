//! `rivals.py`: the wrong ways to settle a grid.

use super::exercise::{Cells, clear, find_runs, rounds};
use crate::exercise::{Arguments, Flaw, Rival, Rows, json};

pub const RIVALS: &[Rival] = &[
    Rival {
        function: "greedy",
        approach: "Greedy: clear the first run that you find, let the tiles fall, and look again",
        effect: "clears one run at a time, which breaks up others that should have gone with it",
        flaw: Flaw::Wrong(|arguments| settled_by(arguments, first_run)),
    },
    Rival {
        function: "halves",
        approach: "Divide and conquer: settle the left and right halves apart, and join them",
        effect: "misses the runs that cross the middle",
        flaw: Flaw::Wrong(halves),
    },
    Rival {
        function: "flood",
        approach: "Flood fill: in each round, clear every connected group of three or more equal tiles",
        effect: "also clears tiles that only touch around a corner",
        flaw: Flaw::Wrong(|arguments| settled_by(arguments, groups)),
    },
    Rival {
        function: "once",
        approach: "A table: note in one pass which cells lie in a run, clear those, and let the rest fall",
        effect: "never sees the runs that a fall lines up",
        flaw: Flaw::Wrong(|arguments| json(&rounds(arguments.rows(), 0).into_iter().take(2).next_back())),
    },
];

fn settled_by(arguments: &Arguments, mark: fn(&Rows) -> Cells) -> String {
    let mut board = arguments.rows();
    while let Some(marked) = Some(mark(&board)).filter(|marked| !marked.is_empty()) {
        clear(&mut board, &marked, 0);
    }
    json(&board)
}

fn first_run(board: &Rows) -> Cells {
    let Some(&(r, c)) = find_runs(board, 0).first() else { return Cells::new() };
    let across = (c..board[0].len()).take_while(|&after| board[r][after] == board[r][c]);
    match across.map(|after| (r, after)).collect::<Cells>() {
        run if run.len() >= 3 => run,
        _ => (r..board.len())
            .take_while(|&below| board[below][c] == board[r][c])
            .map(|below| (below, c))
            .collect(),
    }
}

/// Every tile of a group of three or more has two equal neighbours, or is beside a tile that has.
fn groups(board: &Rows) -> Cells {
    let mut marked = Cells::new();
    for (r, row) in board.iter().enumerate() {
        for (c, tile) in row.iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            let around = [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)];
            let same: Vec<_> = around
                .into_iter()
                .filter(|&(r, c)| board.get(r).and_then(|row| row.get(c)) == Some(tile))
                .collect();
            if same.len() >= 2 {
                marked.extend(same.into_iter().chain([(r, c)]));
            }
        }
    }
    marked
}

fn halves(arguments: &Arguments) -> String {
    let (board, [_, columns]) = (arguments.rows(), arguments.sides());
    let [left, right] = [0..columns / 2, columns / 2..columns].map(|half| {
        rounds(board.iter().map(|row| row[half.clone()].to_vec()).collect(), 0).pop().unwrap_or_default()
    });
    json(&left.into_iter().zip(right).map(|(left, right)| [left, right].concat()).collect::<Rows>())
}
