//! Where a stretch of the board has occurred before. Two equal stretches have the same plans, and on a periodic
//! board, where nearly every choice ties, sharing them makes a graph smaller by a factor of the board's length.

use super::goal::Goal;
use super::items::Items;

/// Shorter stretches have too few plans to be worth finding.
const MIN_LENGTH: u16 = 8;

/// For each item, the earlier ones from which the board goes on alike, and for how long. Both rise.
pub struct Repeats(Vec<Vec<(u16, u16)>>);

impl Repeats {
    pub fn new(items: &Items) -> Self {
        let list = &items.list;
        let mut earlier: Vec<Vec<(u16, u16)>> = vec![Vec::new(); list.len() + 1];
        for shift in (1..list.len()).rev() {
            let mut length = 0;
            for item in (shift..list.len()).rev() {
                length = if list[item] == list[item - shift] { length + 1 } else { 0 };
                if length >= MIN_LENGTH && earlier[item].last().is_none_or(|&(_, longest)| length > longest) {
                    earlier[item].push(((item - shift) as u16, length));
                }
            }
        }
        Self(earlier)
    }

    /// The same goal on the leftmost stretch that equals its own.
    #[inline(always)]
    pub fn leftmost(&self, goal: Goal) -> Goal {
        let first = goal.first_item();
        let repeat = self.0[usize::from(first)].iter().find(|&&(_, length)| first + length >= goal.end);
        repeat.map_or(goal, |&(item, _)| goal.ending_at(goal.end - (first - item)))
    }
}
