//! A plan, and the moves that carry it out.

use super::items::{Item, Items};
use crate::chain::position::{Colour, Insertion, RUN};

/// One item's part in a plan.
#[derive(Clone, Copy, Default)]
pub struct Part {
    /// The colour of its group, or `None` for a slot that stays unused.
    pub colour: Option<Colour>,
    /// The next item of its group.
    pub next: Option<u32>,
    /// The hand balls that it stands for, with its group's padding if it is the last member.
    pub spent: u8,
}

/// Which group each item belongs to.
pub struct Plan {
    pub parts: Vec<Part>,
}

impl Plan {
    pub fn total(&self) -> usize {
        self.parts.iter().map(|part| usize::from(part.spent)).sum()
    }

    /// The colour of each hand ball that the plan spends.
    pub fn balls(&self) -> impl Iterator<Item = Colour> {
        self.parts.iter().flat_map(|part| std::iter::repeat_n(part.colour, part.spent.into())).flatten()
    }

    /// The moves for a plan in which no gap alternates: first the balls that split pairs, and then the groups
    /// from the inside out.
    pub fn moves(&self, items: &Items) -> Vec<Insertion> {
        let on_board = items.list.iter().map(|item| matches!(item, Item::Ball(_))).collect();
        let mut player = Player { parts: &self.parts, on_board, moves: Vec::with_capacity(self.total()) };
        for (item, part) in self.parts.iter().enumerate() {
            if let (Item::Slot(_), Some(colour)) = (items.list[item], part.colour) {
                player.insert(colour, item);
                player.on_board[item] = true;
            }
        }
        // At the board's edge the leftmost group can always go, since nothing lies beyond it.
        let mut item = 0;
        while item < self.parts.len() {
            item = player.clear_group(item) + 1;
        }
        player.moves
    }
}

struct Player<'a> {
    parts: &'a [Part],
    on_board: Vec<bool>,
    moves: Vec<Insertion>,
}

impl Player<'_> {
    fn insert(&mut self, colour: Colour, before_item: usize) {
        let at = self.on_board[..before_item].iter().filter(|&&present| present).count();
        self.moves.push(Insertion { colour, at });
    }

    fn members(&self, first: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(first), |&item| self.parts[item].next.map(|next| next as usize))
    }

    /// Clears the group that starts at an item, with all inside it, and returns its last item.
    fn clear_group(&mut self, first: usize) -> usize {
        let (mut members, mut size) = ([first; RUN + 1], 0);
        for item in self.members(first) {
            members[size] = item;
            size += 1;
        }
        let colour = self.parts[first].colour.unwrap_or_default();
        // The middle gap goes last, so that a group of four closes as two and two.
        for gap in [0, 2, 1].into_iter().filter(|gap| gap + 1 < size) {
            self.clear_gap(members[gap] + 1..members[gap + 1], colour);
        }
        for _ in size..RUN {
            self.insert(colour, first);
        }
        members.iter().for_each(|&item| self.on_board[item] = false);
        members[size - 1]
    }

    /// Clears the groups between two balls of the colour `wall`, in an order in which no two of them touch
    /// while they are of one colour.
    fn clear_gap(&mut self, gap: std::ops::Range<usize>, wall: Colour) {
        let mut groups = Vec::new();
        let mut item = gap.start;
        while let Some(colour) = self.parts[item].colour.filter(|_| item < gap.end) {
            groups.push((item, colour));
            item = self.members(item).last().unwrap_or(item) + 1;
        }
        while !groups.is_empty() {
            let colour = |index: usize| groups.get(index).map_or(wall, |&(_, colour)| colour);
            let leaves_two_colours = |gone: usize| {
                let mut others = (0..groups.len())
                    .filter(|&index| index != gone)
                    .map(colour)
                    .filter(|&colour| colour != wall);
                others.next().is_some_and(|first| others.any(|other| other != first))
            };
            let can_go = |&index: &usize| {
                colour(index.wrapping_sub(1)) != colour(index + 1)
                    && (groups.len() == 2 || leaves_two_colours(index))
            };
            let next = (0..groups.len()).find(can_go).unwrap_or(0);
            self.clear_group(groups.remove(next).0);
        }
    }
}
