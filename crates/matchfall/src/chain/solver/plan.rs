//! A plan, and the moves that carry it out.

use std::ops::ControlFlow;

use super::goal::{Goal, Plans};
use super::items::{Item, Items};
use super::table::Table;
use crate::chain::MAX_COLOURS;
use crate::chain::position::{Colour, Insertion, Position, RUN};

/// One item's part in a plan.
#[derive(Clone, Copy, Default)]
pub struct Part {
    /// The colour of its group, or `None` for a slot that stays unused.
    pub colour: Option<Colour>,
    /// The next item of its group.
    pub next: Option<u16>,
    /// The hand balls that it stands for, with its group's padding if it is the last member.
    pub spent: u8,
}

/// Which group each item belongs to.
pub struct Plan {
    pub parts: Vec<Part>,
}

impl Plan {
    /// The first of a table's cheapest plans. Its bound must not be endless.
    pub fn cheapest(table: &Table) -> Self {
        let parts = |goal: Goal| {
            let choice = goal.choices(table, Plans::All, goal.bound(table), ControlFlow::Break).break_value();
            choice.map_or([None; 2], |choice| [choice.gap, choice.rest])
        };
        Self::read(table.items, Goal::root(table.items), |goal| goal, parts)
    }

    /// Reads a plan from a tree in which each node has a goal, and the parts of its choice: a gap and a rest.
    pub fn read<Node: Copy>(
        items: &Items,
        root: Node,
        goal: impl Fn(Node) -> Goal,
        parts: impl Fn(Node) -> [Option<Node>; 2],
    ) -> Self {
        let mut plan = Self { parts: vec![Part::default(); items.list.len()] };
        // A node's own goal may lie on an equal stretch elsewhere, so each is moved to where it is used.
        let mut pending = vec![(root, goal(root))];
        while let Some((node, here)) = pending.pop() {
            let [gap, rest] = parts(node);
            let gap = gap.map(|gap| (gap, goal(gap).ending_at(here.start + goal(gap).end - goal(gap).start)));
            let rest = rest.map(|rest| (rest, goal(rest).ending_at(here.end)));
            pending.extend(gap.into_iter().chain(rest));
            let (Some((member, rank)), Some((_, rest))) = (here.member(items), rest) else { continue };
            let next = rest.member(items).map(|(next, _)| next.item);
            let padding = if next.is_some() { 0 } else { rank.padding() };
            plan.parts[usize::from(member.item)] =
                Part { colour: Some(member.colour), next, spent: u8::from(member.from_hand) + padding };
        }
        plan
    }

    pub fn total(&self) -> usize {
        self.parts.iter().map(|part| usize::from(part.spent)).sum()
    }

    /// The hand balls that the plan spends of each colour.
    pub fn spent(&self) -> [u16; MAX_COLOURS] {
        let mut spent = [0; MAX_COLOURS];
        for part in &self.parts {
            spent[usize::from(part.colour.unwrap_or_default())] += u16::from(part.spent);
        }
        spent
    }

    /// The colours of which it spends more than the hand has.
    pub fn overdrawn(&self, position: &Position) -> Vec<Colour> {
        let is_overdrawn = self.spent().into_iter().zip(&position.hand).map(|(spent, &held)| spent > held);
        (0..).zip(is_overdrawn).filter_map(|(colour, is_overdrawn)| is_overdrawn.then_some(colour)).collect()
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
        std::iter::successors(Some(first), |&item| self.parts[item].next.map(usize::from))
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
