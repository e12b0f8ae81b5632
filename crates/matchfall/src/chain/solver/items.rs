//! The board as a plan sees it: its balls, and a slot inside each pair where a hand ball may split it.

use super::prices::MAX_WORTH;
use crate::Limit;
use crate::chain::position::{Colour, Position};

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Ball(Colour),
    /// The place between two balls of this colour.
    Slot(Colour),
}

/// An item as a member of a group of one colour. A ball can be one such, and a slot can be one of any colour
/// in the hand but its pair's.
#[derive(Clone, Copy, Default)]
pub struct Member {
    pub item: u16,
    /// The number of members of its colour before it.
    pub ordinal: u16,
    pub colour: Colour,
    pub from_hand: bool,
}

pub struct Items {
    pub list: Vec<Item>,
    /// In the order of their items, and then of their colours.
    pub members: Vec<Member>,
    /// Where each item's members start, and one more entry for the end.
    item_starts: Vec<u32>,
    /// The members again, by colour and then by item.
    by_colour: Vec<Member>,
    colour_starts: Vec<u32>,
}

impl Items {
    pub fn new(position: &Position) -> Result<Self, Limit> {
        // Costs and items are counted in 16 bits. Only play far past the limit on a board's length gets here.
        if 2 * position.board.len() > MAX_WORTH {
            return Err(Limit::Memory);
        }
        let most = position.board.len() * 3 / 2 + 1;
        let (mut list, mut item_starts) = (Vec::with_capacity(most), Vec::with_capacity(most));
        let (mut members, mut counts) = (Vec::with_capacity(most * 2), vec![0; position.hand.len() + 1]);
        let mut add = |item: Item| {
            item_starts.push(members.len() as u32);
            let mut join = |colour: Colour, from_hand| {
                let count = &mut counts[usize::from(colour)];
                members.push(Member { item: list.len() as u16, ordinal: *count as u16, colour, from_hand });
                *count += 1;
            };
            match item {
                Item::Ball(colour) => join(colour, false),
                Item::Slot(pair) => {
                    position
                        .colours_in_hand()
                        .filter(|&colour| colour != pair)
                        .for_each(|each| join(each, true));
                }
            }
            list.push(item);
        };
        for (index, &colour) in position.board.iter().enumerate() {
            add(Item::Ball(colour));
            if position.board.get(index + 1) == Some(&colour) {
                add(Item::Slot(colour));
            }
        }
        item_starts.push(members.len() as u32);

        let mut colour_starts = counts;
        colour_starts.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        let mut by_colour = vec![Member::default(); members.len()];
        for &member in &members {
            by_colour[colour_starts[usize::from(member.colour)] as usize + usize::from(member.ordinal)] =
                member;
        }
        Ok(Self { list, members, item_starts, by_colour, colour_starts })
    }

    pub fn colours(&self) -> usize {
        self.colour_starts.len() - 1
    }

    /// The members that an item can be.
    #[inline(always)]
    pub fn members_at(&self, item: usize) -> &[Member] {
        &self.members[self.item_starts[item] as usize..self.item_starts[item + 1] as usize]
    }

    /// The members of a colour, in order.
    #[inline(always)]
    pub fn members_of(&self, colour: usize) -> &[Member] {
        &self.by_colour[self.colour_starts[colour] as usize..self.colour_starts[colour + 1] as usize]
    }

    /// The number of a colour's members that come before an item.
    #[inline(always)]
    pub fn count_before(&self, colour: usize, item: usize) -> usize {
        self.members_of(colour).partition_point(|member| usize::from(member.item) < item)
    }

    /// The later members of the same colour as one, up to the item `end`.
    #[inline(always)]
    pub fn followers(&self, member: Member, end: usize) -> impl Iterator<Item = Member> {
        let later = self.members_of(member.colour.into())[usize::from(member.ordinal) + 1..].iter().copied();
        later.take_while(move |follower| usize::from(follower.item) < end)
    }

    /// The second ball, if a member is the first of a pair and the second comes before the item `end`.
    #[inline(always)]
    pub fn twin(&self, member: Member, end: usize) -> Option<Member> {
        let item = usize::from(member.item);
        (item + 2 < end && self.list[item + 1] == Item::Slot(member.colour))
            .then(|| self.members_at(item + 2)[0])
    }
}
