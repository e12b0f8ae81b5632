//! `intervals.py`, told step by step.

mod ending;
mod nest;
mod table;
mod ways;

use super::cascade::{Narrator, collapse, opening};
use super::chain::{Chain, balls, board_panel, hand_panel, named};
use crate::listing::ran;
use crate::trace::{Cut, Draft, Kind, Panel, Picture, Recorder, Role, Span};
use crate::words::count;
use crate::{Algorithm, Cost, Listing};
use table::Table;

const LISTING: Listing = Listing(include_str!("../intervals.py"));

pub const ALGORITHM: Algorithm = Algorithm {
    name: "intervals",
    summary: "a table of nested groups",
    caveat: Some(
        "On a few long, deeply nested boards this table misses the best moves. The last step says so if this is one.",
    ),
    listing: LISTING,
    takeaways: &[
        "Every ball leaves in a group of three or four, and groups never cross: each lies beside another or inside it.",
        "So a stretch can be solved alone. Choose its last group to go, and what that leaves is shorter stretches.",
        "Keep every way to spend balls that no other beats in all colours, since a later stretch may need any of them.",
        "The nest gives the moves: split pairs first, then work from the inside out. In a group of four, the middle gap goes last.",
    ],
    cost: Cost {
        time: "O(n³·k³) joins of two sets of ways, for n balls of k colours, and a set has at most (h + 1)^k ways",
        space: "O(n²·k²) sets of ways",
    },
};

/// What stands in the row between the balls of a pair.
const DOT: char = '.';

pub fn run(chain: &Chain, recorder: &mut Recorder) -> Result<i64, Cut> {
    let mut start = Start { chain, recorder };
    ran!(start.recorder, "board = collapse");
    start.show_collapse(opening(chain), board_panel(&chain.board, []))?;
    let board = collapse(&mut start, chain.board.clone())?;

    ran!(recorder, "row = re.sub");
    let row: Vec<char> = board
        .chunk_by(PartialEq::eq)
        .flat_map(|run| [run[0], DOT, run[0]].into_iter().take(2 * run.len() - 1))
        .collect();
    let explanation = match row.len() - board.len() {
        0 => "There is no pair to split, so the row is the board.".to_owned(),
        pairs => format!(
            "{} has {}. A dot is a place for a ball of another colour.",
            named(&board),
            count(pairs, "pair")
        ),
    };
    let draft = Draft::new(Kind::Setup, "Put a dot inside each pair", explanation)
        .insight("Every ball leaves in a group of three or four, and groups never cross. So look for groups, not moves.");
    recorder.step(draft.panels([row_panel(&row, None), hand_panel(&chain.hand, Role::Spent, 0..0)]))?;

    ran!(recorder, "@cache  # clears", "def clear", "@cache  # also", "def grow", "whole = clear");
    match Table::new(chain, &row, recorder).whole() {
        Ok(best) => ending::play(chain, &board, &row, best, recorder),
        Err(Cut) => ending::cut_short(chain, &board, recorder).and(Err(Cut)),
    }
}

fn row_panel(row: &[char], mark: Option<Span>) -> Panel {
    Panel::new("items", "Row", Picture::Balls(balls(row, mark))).drawing(Some("row"))
}

struct Start<'a> {
    chain: &'a Chain,
    recorder: &'a mut Recorder,
}

impl Narrator for Start<'_> {
    const LISTING: Listing = LISTING;

    fn recorder(&mut self) -> &mut Recorder {
        self.recorder
    }

    fn show_collapse(&mut self, draft: Draft, board: Panel) -> Result<(), Cut> {
        self.recorder.step(draft.panels([board, hand_panel(&self.chain.hand, Role::Spent, 0..0)]))
    }
}
