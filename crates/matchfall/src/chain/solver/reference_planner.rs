//! A simple planner for tests, with no table, prices or beam width. The real planner is tested against it on boards
//! that are too long for the reference search.

use std::collections::{BTreeSet, HashMap};

use super::items::{Item, Items};
use crate::chain::position::{ColourIndex, MIN_RUN, Position};

/// A set of alternatives, each of which gives the number of balls spent per colour.
type Spendings = BTreeSet<Vec<u16>>;

/// The start and end of a stretch, and the colour and size of the group that is open before it.
type MemoKey = (usize, usize, Option<(ColourIndex, usize)>);

/// The number of balls in the cheapest plan that the hand can pay for.
pub fn cheapest_plan_moves(position: &Position) -> Option<usize> {
    let items = Items::new(position).unwrap().list;
    let mut planner = ReferencePlanner { hand: &position.hand, items: &items, memo: HashMap::new() };
    let spendings = planner.solve((0, items.len(), None));
    spendings.iter().map(|spending| spending.iter().sum::<u16>().into()).min()
}

struct ReferencePlanner<'a> {
    hand: &'a [u16],
    items: &'a [Item],
    memo: HashMap<MemoKey, Spendings>,
}

impl ReferencePlanner<'_> {
    /// The spendings that clear a stretch and finish its open group, without the dominated ones.
    fn solve(&mut self, key @ (start, end, open): MemoKey) -> Spendings {
        if let Some(spendings) = self.memo.get(&key) {
            return spendings.clone();
        }
        let mut spendings = Spendings::new();
        match open {
            None if start == end => spendings = self.spend_balls(0, 0),
            None => {
                for colour in 0..self.hand.len() as u8 {
                    spendings.extend(self.add_member(start, end, colour, 1));
                }
            }
            Some((colour, size)) => {
                let remainder = self.solve((start, end, None));
                spendings =
                    self.affordable_sums(&self.spend_balls(colour, MIN_RUN.saturating_sub(size)), &remainder);
                for next in (start..end).filter(|_| size <= MIN_RUN) {
                    if next == start + 1 && self.items[start] == Item::Slot(colour) {
                        // An unsplit pair cannot be the middle of four members. If it is the second and third, the
                        // group ends.
                        spendings.extend(self.add_member(next, end, colour, if size == 1 { 2 } else { 4 }));
                    }
                    let gap = self.solve((start, next, None));
                    let remainder = self.add_member(next, end, colour, size + 1);
                    spendings.extend(self.affordable_sums(&gap, &remainder));
                }
            }
        }
        let dominates = |a: &Vec<u16>, b: &Vec<u16>| a != b && a.iter().zip(b).all(|(a, b)| a <= b);
        let best: Spendings = spendings
            .iter()
            .filter(|spending| !spendings.iter().any(|other| dominates(other, spending)))
            .cloned()
            .collect();
        self.memo.entry(key).or_insert(best).clone()
    }

    /// Makes `item` member number `size` of a group of `colour`, and solves the rest of the stretch.
    fn add_member(&mut self, item: usize, end: usize, colour: ColourIndex, size: usize) -> Spendings {
        let hand_balls = match self.items[item] {
            Item::Ball(ball) if ball == colour => 0,
            Item::Slot(pair) if pair != colour => 1,
            _ => return Spendings::new(),
        };
        let remainder = self.solve((item + 1, end, Some((colour, size))));
        self.affordable_sums(&self.spend_balls(colour, hand_balls), &remainder)
    }

    /// The single spending of `count` balls of `colour`.
    fn spend_balls(&self, colour: ColourIndex, count: usize) -> Spendings {
        [(0..self.hand.len() as u8).map(|other| if other == colour { count as u16 } else { 0 }).collect()]
            .into()
    }

    /// Every sum of one spending from each set that the hand can pay for.
    fn affordable_sums(&self, left: &Spendings, right: &Spendings) -> Spendings {
        let sum = |a: &Vec<u16>, b: &Vec<u16>| a.iter().zip(b).map(|(a, b)| a + b).collect::<Vec<_>>();
        let sums = left.iter().flat_map(|a| right.iter().map(move |b| sum(a, b)));
        sums.filter(|spending| spending.iter().zip(self.hand).all(|(spent, held)| spent <= held)).collect()
    }
}
