//! The table's recurrence from the top down: the goals that make up a plan, and the choices toward each.

use std::ops::ControlFlow;

use super::items::{Items, Member};
use super::prices::Cost;
use super::table::{Rank, Table};
use crate::chain::position::Colour;

/// Which plans count.
#[derive(Clone, Copy, PartialEq)]
pub enum Plans {
    /// All of them. Every solution has one, so the cheapest is a lower bound.
    All,
    /// Those in which no gap alternates. Each can be played, so the cheapest is an upper bound.
    Playable,
}

/// The colours of the groups so far in a gap. A gap that ends while `Alternating`, as `G C G` does between
/// walls of C, cannot be cleared: whichever group goes first, its neighbours meet.
#[derive(Clone, Copy, PartialEq)]
enum Mix {
    Empty { wall: Colour },
    One { wall: Colour, other: Colour },
    Alternating { wall: Colour, other: Colour },
    Free,
}

impl Mix {
    fn then(self, colour: Colour) -> Self {
        match self {
            Self::Empty { wall } => Self::One { wall, other: colour },
            Self::One { wall, other } | Self::Alternating { wall, other }
                if colour == wall || colour == other =>
            {
                Self::Alternating { wall, other }
            }
            _ => Self::Free,
        }
    }
}

/// To clear the items from `start` up to `end`, and to finish the group that is open before them, if one is.
#[derive(Clone, Copy, PartialEq)]
pub struct Goal {
    pub end: u16,
    pub start: u16,
    /// The colour of the item before `start`, and its rank in its group.
    open: Option<(Colour, Rank)>,
    mix: Mix,
}

/// One choice toward a goal: some hand balls, perhaps a gap to clear, and what is left, if anything.
#[derive(Clone, Copy)]
pub struct Choice {
    pub colour: Colour,
    pub balls: u8,
    pub gap: Option<Goal>,
    pub rest: Option<Goal>,
    /// The least cost of all three.
    pub least: Cost,
}

impl Goal {
    pub fn root(items: &Items) -> Self {
        Self { start: 0, end: items.list.len() as u16, open: None, mix: Mix::Free }
    }

    /// The first item that it depends on, which is that of its open member if it has one.
    pub fn first_item(self) -> u16 {
        self.start - u16::from(self.open.is_some())
    }

    /// The same goal on another stretch of the same length.
    pub fn ending_at(self, end: u16) -> Self {
        Self { start: end - (self.end - self.start), end, ..self }
    }

    /// The member that its open group has reached, with its rank.
    #[inline(always)]
    pub fn member(self, items: &Items) -> Option<(Member, Rank)> {
        let (colour, rank) = self.open?;
        let members = items.members_at(usize::from(self.start) - 1);
        Some((members[members.partition_point(|member| member.colour < colour)], rank))
    }

    #[inline(always)]
    pub fn bound(self, table: &Table) -> Cost {
        match self.member(table.items) {
            Some((member, rank)) => table.from(member, rank, self.end.into()) - table.prices.own(member),
            None => table.between(self.start.into(), self.end.into()),
        }
    }

    /// A number that no other goal of its level has. Goals sort much faster by it than field by field.
    #[inline(always)]
    pub fn key(self) -> u64 {
        let (colour, rank) = self.open.unwrap_or((0, Rank::First));
        let mix = match self.mix {
            Mix::Free => [0; 3],
            Mix::Empty { wall } => [1, wall, 0],
            Mix::One { wall, other } => [2, wall, other],
            Mix::Alternating { wall, other } => [3, wall, other],
        };
        u64::from(self.end) << 40 | u64::from_le_bytes([mix[0], mix[1], mix[2], rank as u8, colour, 0, 0, 0])
    }

    /// A goal's choices lead only to goals of lower levels.
    pub fn level(self) -> usize {
        2 * usize::from(self.end - self.start) + usize::from(self.open.is_some())
    }

    /// Offers the choices that can cost at most `allowance`, the nearest follower first.
    #[inline(always)]
    pub fn choices<T>(
        self,
        table: &Table,
        plans: Plans,
        allowance: Cost,
        mut offer: impl FnMut(Choice) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        let (items, start, end) = (table.items, usize::from(self.start), usize::from(self.end));
        // Takes a member next, past a gap with this least cost.
        let mut join = |member: Member, rank, gap: Option<Self>, gap_cost: Cost, mix| {
            let least = gap_cost.saturating_add(table.from(member, rank, end));
            if least > allowance {
                return ControlFlow::Continue(());
            }
            let rest =
                Some(Self { start: member.item + 1, end: self.end, open: Some((member.colour, rank)), mix });
            offer(Choice { colour: member.colour, balls: member.from_hand.into(), gap, rest, least })
        };
        let Some((member, rank)) = self.member(items) else {
            if start < end {
                let mut members = items.members_at(start).iter();
                return members
                    .try_for_each(|&first| join(first, Rank::First, None, 0, self.mix.then(first.colour)));
            }
            if matches!(self.mix, Mix::Alternating { .. }) {
                return ControlFlow::Continue(());
            }
            return offer(Choice { colour: 0, balls: 0, gap: None, rest: None, least: 0 });
        };

        let ranks = match rank {
            Rank::First => Some((Rank::Second, Rank::Second)),
            Rank::Second => Some((Rank::Third, Rank::Last)),
            Rank::Third => Some((Rank::Last, Rank::Last)),
            Rank::Last => None,
        };
        if let Some((rank, rank_as_twin)) = ranks {
            if let Some(twin) = items.twin(member, end) {
                join(twin, rank_as_twin, None, 0, self.mix)?;
            }
            let mix = if plans == Plans::Playable { Mix::Empty { wall: member.colour } } else { Mix::Free };
            for follower in items.followers(member, end) {
                let gap = Self { start: self.start, end: follower.item, open: None, mix };
                join(follower, rank, Some(gap), table.between(start, follower.item.into()), self.mix)?;
            }
        }
        let balls = rank.padding();
        let least = table.prices.padding(member, balls).saturating_add(table.between(start, end));
        if least > allowance {
            return ControlFlow::Continue(());
        }
        offer(Choice {
            colour: member.colour,
            balls,
            gap: None,
            rest: Some(Self { open: None, ..self }),
            least,
        })
    }
}
