//! Finds earlier occurrences of a stretch of the board.
//!
//! Two equal stretches have the same plans, so they can share graph nodes. On a periodic board, where nearly all
//! choices have equal costs, sharing makes the graph smaller by a factor of the board's length.

use super::items::Items;
use super::subproblem::Subproblem;

/// A shorter stretch has too few plans to be worth sharing.
const MIN_REPEAT_LENGTH: u16 = 8;

/// An earlier place where the same sequence of items occurs.
#[derive(Clone, Copy)]
struct Occurrence {
    /// The first item of the earlier occurrence.
    start: u16,
    /// The number of items that match.
    length: u16,
}

/// For each item, earlier occurrences of the sequence that starts there. Along each list, both `start` and
/// `length` increase.
pub struct Repeats(Vec<Vec<Occurrence>>);

impl Repeats {
    pub fn new(items: &Items) -> Self {
        let list = &items.list;
        let mut earlier: Vec<Vec<Occurrence>> = vec![Vec::new(); list.len() + 1];
        // Compare the list with itself at each distance, the largest first. `length` is the number of consecutive
        // items from `item` onward that equal the items `shift` places earlier.
        for shift in (1..list.len()).rev() {
            let mut length = 0;
            for item in (shift..list.len()).rev() {
                length = if list[item] == list[item - shift] { length + 1 } else { 0 };
                if length >= MIN_REPEAT_LENGTH
                    && earlier[item].last().is_none_or(|longest| length > longest.length)
                {
                    earlier[item].push(Occurrence { start: (item - shift) as u16, length });
                }
            }
        }
        Self(earlier)
    }

    /// Moves `subproblem` to the leftmost stretch that has the same items.
    #[inline(always)]
    pub fn leftmost(&self, subproblem: Subproblem) -> Subproblem {
        let first = subproblem.first_item();
        let repeat =
            self.0[usize::from(first)].iter().find(|earlier| first + earlier.length >= subproblem.end);
        repeat.map_or(subproblem, |earlier| {
            subproblem.moved_to_end_at(subproblem.end - (first - earlier.start))
        })
    }
}
