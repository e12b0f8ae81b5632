//! A reference search that is slow but clearly correct. The solver is tested against it.

use std::collections::HashSet;

use super::position::Insertion;
use super::puzzle::Puzzle;

/// The fewest moves that clear the board, by breadth-first search over every ball at every place. Its time
/// and memory grow exponentially with the answer, so use it only for hands of up to about five balls.
///
/// ```
/// use matchfall::chain::{Puzzle, reference};
///
/// assert_eq!(reference::min_moves(&Puzzle::new("RRWWRRBBRR", "WB")?), Some(2));
/// assert_eq!(reference::min_moves(&Puzzle::new("WRRBBW", "RB")?), None);
/// # Ok::<(), matchfall::text::ReadError>(())
/// ```
pub fn min_moves(puzzle: &Puzzle) -> Option<usize> {
    let mut positions = HashSet::from([puzzle.position.clone()]);
    let mut moves = 0;
    while !positions.iter().any(|position| position.board.is_empty()) {
        let mut next = HashSet::new();
        for position in &positions {
            for colour in position.colours_in_hand() {
                next.extend((0..=position.board.len()).map(|at| position.after(Insertion { colour, at })));
            }
        }
        if next.is_empty() {
            return None;
        }
        positions = next;
        moves += 1;
    }
    Some(moves)
}
