//! Wrong approaches to Candy Crush. Each function computes the result of its Python version in `wrong_approaches.py`.

use super::simulation::{Cells, board_history, clear_and_fall, find_runs, settle};
use crate::exercise::{Arguments, Failure, NO_BUGS, Rows, WrongApproach};
use crate::json::to_json;

/// An approach and a known mistake give the same answers. They share this effect, so that `check` counts them as one.
pub(super) const MISSES_CASCADE: &str = "stops after one round, and misses the cascade";

pub const WRONG_APPROACHES: &[WrongApproach] = &[
    WrongApproach {
        function: "greedy",
        approach: "Greedy: clear the first run that you find, let the tiles fall, and look again",
        effect: "clears one run at a time, which breaks up others that should have been cleared with it",
        failure: Failure::Wrong(|arguments| settle_with(arguments, first_run)),
    },
    WrongApproach {
        function: "halves",
        approach: "Divide and conquer: settle the left and right halves separately, and join them",
        effect: "misses the runs that cross the middle",
        failure: Failure::Wrong(halves),
    },
    WrongApproach {
        function: "flood",
        approach: "Flood fill: in each round, clear every connected group of three or more equal tiles",
        effect: "also clears tiles that only touch around a corner",
        failure: Failure::Wrong(|arguments| settle_with(arguments, connected_groups)),
    },
    WrongApproach {
        function: "once",
        approach: "A table: note in one pass which cells lie in a run, clear those, and let the rest fall",
        effect: MISSES_CASCADE,
        failure: Failure::Wrong(once),
    },
];

/// Plays rounds until `find_cells` finds nothing more to clear.
fn settle_with(arguments: &Arguments, find_cells: fn(&Rows) -> Cells) -> String {
    let mut board = arguments.rows();
    loop {
        let marked = find_cells(&board);
        if marked.is_empty() {
            return to_json(&board);
        }
        clear_and_fall(&mut board, &marked, NO_BUGS);
    }
}

/// The board after only the first round.
fn once(arguments: &Arguments) -> String {
    let boards = board_history(arguments.rows(), NO_BUGS);
    to_json(boards.get(1).unwrap_or(&boards[0]))
}

/// The run that starts at the first marked cell in reading order. A horizontal run is preferred to a vertical run.
fn first_run(board: &Rows) -> Cells {
    let Some(&(r, c)) = find_runs(board, NO_BUGS).first() else { return Cells::new() };
    let has_same_tile = |&(row, column): &(usize, usize)| board[row][column] == board[r][c];
    let horizontal: Cells = (c..board[0].len()).map(|column| (r, column)).take_while(has_same_tile).collect();
    if horizontal.len() >= 3 {
        return horizontal;
    }
    (r..board.len()).map(|row| (row, c)).take_while(has_same_tile).collect()
}

/// The cells of all connected groups of three or more equal tiles. No flood fill is needed: every tile of such a
/// group either has two equal neighbours, or is next to a tile that has two.
fn connected_groups(board: &Rows) -> Cells {
    let mut marked = Cells::new();
    for (r, row) in board.iter().enumerate() {
        for (c, tile) in row.iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            let neighbours = [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)];
            let equal_neighbours: Vec<_> = neighbours
                .into_iter()
                .filter(|&(r, c)| board.get(r).and_then(|row| row.get(c)) == Some(tile))
                .collect();
            if equal_neighbours.len() >= 2 {
                marked.extend(equal_neighbours.into_iter().chain([(r, c)]));
            }
        }
    }
    marked
}

fn halves(arguments: &Arguments) -> String {
    let board = arguments.rows();
    let [_, columns] = arguments.dimensions();
    let [left, right] = [0..columns / 2, columns / 2..columns]
        .map(|half| settle(board.iter().map(|row| row[half.clone()].to_vec()).collect(), NO_BUGS));
    to_json(&left.into_iter().zip(right).map(|(left, right)| [left, right].concat()).collect::<Rows>())
}
