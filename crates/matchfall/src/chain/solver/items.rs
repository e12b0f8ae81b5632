//! Turns a board into *items*: its balls, plus a slot inside each pair where a hand ball may split the pair.

use super::cost::MAX_ALLOWANCE;
use crate::budget::Limit;
use crate::chain::position::{ColourIndex, Position};

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Ball(ColourIndex),
    /// The place between two neighbouring balls of this colour.
    Slot(ColourIndex),
}

/// An item in the role of a group member of one colour. A ball can be a member only in its own colour. A slot can
/// be a member in any colour of the hand except the colour of its pair.
#[derive(Clone, Copy, Default)]
pub struct Member {
    /// The index of the item.
    pub item: u16,
    /// The number of possible members of this colour at earlier items.
    pub index_in_colour: u16,
    pub colour: ColourIndex,
    /// Whether the item is a slot, which takes a ball from the hand.
    pub from_hand: bool,
}

/// The items of a board and every possible group member, indexed by item and by colour.
pub struct Items {
    /// The items, from left to right.
    pub list: Vec<Item>,
    /// Every possible member, sorted by item and then by colour.
    pub members: Vec<Member>,
    /// The index in `members` where each item's members start, plus a final entry for the end.
    item_starts: Vec<u32>,
    /// The same members, sorted by colour and then by item.
    by_colour: Vec<Member>,
    /// The index in `by_colour` where each colour's members start, plus a final entry for the end.
    colour_starts: Vec<u32>,
}

impl Items {
    pub fn new(position: &Position) -> Result<Self, Limit> {
        // Costs and item indexes have 16 bits. A board is too long for them only if moves have made it much longer
        // than `MAX_BALLS`.
        if 2 * position.board.len() > MAX_ALLOWANCE {
            return Err(Limit::Memory);
        }
        // At most every second ball is followed by a slot.
        let max_items = position.board.len() * 3 / 2 + 1;
        let mut list = Vec::with_capacity(max_items);
        let mut item_starts = Vec::with_capacity(max_items);
        let mut members = Vec::with_capacity(max_items * 2);
        let mut counts = vec![0; position.hand.len() + 1];
        let mut add_item = |item: Item| {
            item_starts.push(members.len() as u32);
            let mut add_member = |colour: ColourIndex, from_hand| {
                let count = &mut counts[usize::from(colour)];
                members.push(Member {
                    item: list.len() as u16,
                    index_in_colour: *count as u16,
                    colour,
                    from_hand,
                });
                *count += 1;
            };
            match item {
                Item::Ball(colour) => add_member(colour, false),
                Item::Slot(pair_colour) => {
                    for colour in position.colours_in_hand().filter(|&colour| colour != pair_colour) {
                        add_member(colour, true);
                    }
                }
            }
            list.push(item);
        };
        for (index, &colour) in position.board.iter().enumerate() {
            add_item(Item::Ball(colour));
            if position.board.get(index + 1) == Some(&colour) {
                add_item(Item::Slot(colour));
            }
        }
        item_starts.push(members.len() as u32);

        // Turn the counts into prefix sums.
        let mut colour_starts = counts;
        let mut total = 0;
        for entry in &mut colour_starts {
            let count = *entry;
            *entry = total;
            total += count;
        }
        let mut by_colour = vec![Member::default(); members.len()];
        for &member in &members {
            by_colour
                [colour_starts[usize::from(member.colour)] as usize + usize::from(member.index_in_colour)] =
                member;
        }
        Ok(Self { list, members, item_starts, by_colour, colour_starts })
    }

    pub fn colour_count(&self) -> usize {
        self.colour_starts.len() - 1
    }

    /// The possible members at an item, sorted by colour.
    #[inline(always)]
    pub fn members_at(&self, item: usize) -> &[Member] {
        &self.members[self.item_starts[item] as usize..self.item_starts[item + 1] as usize]
    }

    /// The possible members of a colour, from left to right.
    #[inline(always)]
    pub fn members_of(&self, colour: usize) -> &[Member] {
        &self.by_colour[self.colour_starts[colour] as usize..self.colour_starts[colour + 1] as usize]
    }

    /// The number of a colour's members that come before an item.
    #[inline(always)]
    pub fn count_before(&self, colour: usize, item: usize) -> usize {
        self.members_of(colour).partition_point(|member| usize::from(member.item) < item)
    }

    /// The possible members of the same colour that lie after `member` and before the item `end`.
    #[inline(always)]
    pub fn later_members(&self, member: Member, end: usize) -> impl Iterator<Item = Member> {
        let later =
            self.members_of(member.colour.into())[usize::from(member.index_in_colour) + 1..].iter().copied();
        later.take_while(move |later_member| usize::from(later_member.item) < end)
    }

    /// If `member` is the first ball of a pair, returns the second ball, provided that it lies before the item
    /// `end`.
    #[inline(always)]
    pub fn pair_partner(&self, member: Member, end: usize) -> Option<Member> {
        let item = usize::from(member.item);
        (item + 2 < end && self.list[item + 1] == Item::Slot(member.colour))
            .then(|| self.members_at(item + 2)[0])
    }
}
