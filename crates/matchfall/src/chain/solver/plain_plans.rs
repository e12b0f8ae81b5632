//! The cheapest plan that a hand can pay for, with no table, prices or pruning: what the planner is tested
//! against where the plain search cannot go.

use std::collections::{BTreeSet, HashMap};

use super::items::{Item, Items};
use crate::chain::position::{Colour, Position, RUN};

/// Ways to spend, each as the balls of every colour.
type Ways = BTreeSet<Vec<u16>>;

/// The items from a start up to an end, and the colour and size of the group that is open before them.
type Stretch = (usize, usize, Option<(Colour, usize)>);

pub fn cheapest(position: &Position) -> Option<usize> {
    let items = Items::new(position).unwrap().list;
    let ways =
        Plain { hand: &position.hand, items: &items, known: HashMap::new() }.ways((0, items.len(), None));
    ways.iter().map(|way| way.iter().sum::<u16>().into()).min()
}

struct Plain<'a> {
    hand: &'a [u16],
    items: &'a [Item],
    known: HashMap<Stretch, Ways>,
}

impl Plain<'_> {
    fn ways(&mut self, stretch @ (start, end, open): Stretch) -> Ways {
        if let Some(ways) = self.known.get(&stretch) {
            return ways.clone();
        }
        let mut ways = Ways::new();
        match open {
            None if start == end => ways = self.balls(0, 0),
            None => {
                (0..self.hand.len() as u8).for_each(|colour| ways.extend(self.join(start, end, colour, 1)))
            }
            Some((colour, size)) => {
                let rest = self.ways((start, end, None));
                ways = self.sums(&self.balls(colour, RUN.saturating_sub(size)), &rest);
                for next in (start..end).filter(|_| size <= RUN) {
                    if next == start + 1 && self.items[start] == Item::Slot(colour) {
                        // A whole pair may not be the middle of four, so as a third member it ends the group.
                        ways.extend(self.join(next, end, colour, if size == 1 { 2 } else { 4 }));
                    }
                    let (gap, rest) =
                        (self.ways((start, next, None)), self.join(next, end, colour, size + 1));
                    ways.extend(self.sums(&gap, &rest));
                }
            }
        }
        let beats = |a: &Vec<u16>, b: &Vec<u16>| a != b && a.iter().zip(b).all(|(a, b)| a <= b);
        let best: Ways =
            ways.iter().filter(|way| !ways.iter().any(|other| beats(other, way))).cloned().collect();
        self.known.entry(stretch).or_insert(best).clone()
    }

    /// Makes an item a member of the open group, and goes on.
    fn join(&mut self, item: usize, end: usize, colour: Colour, size: usize) -> Ways {
        let own = match self.items[item] {
            Item::Ball(ball) if ball == colour => 0,
            Item::Slot(pair) if pair != colour => 1,
            _ => return Ways::new(),
        };
        let rest = self.ways((item + 1, end, Some((colour, size))));
        self.sums(&self.balls(colour, own), &rest)
    }

    fn balls(&self, colour: Colour, count: usize) -> Ways {
        [(0..self.hand.len() as u8).map(|each| if each == colour { count as u16 } else { 0 }).collect()]
            .into()
    }

    fn sums(&self, left: &Ways, right: &Ways) -> Ways {
        let sum = |a: &Vec<u16>, b: &Vec<u16>| a.iter().zip(b).map(|(a, b)| a + b).collect::<Vec<_>>();
        let sums = left.iter().flat_map(|a| right.iter().map(move |b| sum(a, b)));
        sums.filter(|way| way.iter().zip(self.hand).all(|(spent, held)| spent <= held)).collect()
    }
}
