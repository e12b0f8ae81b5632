//! The board as a plan sees it: its balls, and a slot inside each pair where a hand ball may split it.

use crate::chain::position::{Colour, Position};

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Ball(Colour),
    /// The place between two balls of this colour.
    Slot(Colour),
}

/// An item as a member of a group of one colour. A ball can be one such, and a slot can be one of any colour
/// in the hand but its pair's.
#[derive(Clone, Copy)]
pub struct Member {
    pub item: u32,
    pub colour: Colour,
    pub from_hand: bool,
    /// The index of the next member of the same colour, or `NONE`.
    next: u32,
}

const NONE: u32 = u32::MAX;

pub struct Items {
    pub list: Vec<Item>,
    /// In the order of their items.
    pub members: Vec<Member>,
    /// Where each item's members start, and one more entry for the end.
    starts: Vec<u32>,
}

impl Items {
    pub fn new(position: &Position) -> Self {
        let most = position.board.len() * 3 / 2 + 1;
        let (mut list, mut starts) = (Vec::with_capacity(most), Vec::with_capacity(most));
        let mut members = Vec::with_capacity(most * 2);
        let mut add = |item: Item| {
            let member =
                |colour, from_hand| Member { item: list.len() as u32, colour, from_hand, next: NONE };
            starts.push(members.len() as u32);
            match item {
                Item::Ball(colour) => members.push(member(colour, false)),
                Item::Slot(pair) => members.extend(
                    position
                        .colours_in_hand()
                        .filter(|&colour| colour != pair)
                        .map(|colour| member(colour, true)),
                ),
            }
            list.push(item);
        };
        for (index, &colour) in position.board.iter().enumerate() {
            add(Item::Ball(colour));
            if position.board.get(index + 1) == Some(&colour) {
                add(Item::Slot(colour));
            }
        }
        starts.push(members.len() as u32);

        let mut next_of_colour = [NONE; crate::chain::MAX_COLOURS];
        for (index, member) in members.iter_mut().enumerate().rev() {
            member.next = std::mem::replace(&mut next_of_colour[usize::from(member.colour)], index as u32);
        }
        Self { list, members, starts }
    }

    /// The indexes of the members that an item can be.
    pub fn members_at(&self, item: usize) -> std::ops::Range<usize> {
        self.starts[item] as usize..self.starts[item + 1] as usize
    }

    /// The later members of the same colour as one, each with its index.
    pub fn followers(&self, member: usize) -> impl Iterator<Item = (usize, Member)> {
        let mut next = self.members[member].next as usize;
        std::iter::from_fn(move || {
            let follower = *self.members.get(next)?;
            Some((std::mem::replace(&mut next, follower.next as usize), follower))
        })
    }

    /// Whether two members are the two balls of a pair.
    pub fn are_pair(&self, left: Member, right: Member) -> bool {
        right.item == left.item + 2 && self.list[left.item as usize + 1] == Item::Slot(left.colour)
    }
}
