//! The table's recurrence, written from the top down: the subproblems that make up a plan, and the choices that
//! solve each subproblem.

use std::ops::ControlFlow;

use super::cost::Cost;
use super::items::{Items, Member};
use super::rank::Rank;
use super::table::CostTable;
use crate::chain::position::ColourIndex;

/// Which plans a search considers.
#[derive(Clone, Copy, PartialEq)]
pub enum PlanFilter {
    /// Every plan. Every solution has a plan, so the cheapest gives a lower bound.
    All,
    /// Only plans with no alternating gap. Each can be played, so the cheapest gives an upper bound.
    Playable,
}

/// A state machine over the colours of the groups in a gap, which detects an *alternating* gap.
///
/// `outer` is the colour of the group around the gap, and `other` is the colour of the first group inside. If the
/// groups are `G C G` and the outer colour is C, the gap cannot be cleared: whichever group pops first, its two
/// neighbours have the same colour and join too early.
#[derive(Clone, Copy, PartialEq)]
enum GapPattern {
    /// The gap has no group yet.
    Empty { outer: ColourIndex },
    /// The gap has one group so far.
    OneGroup { outer: ColourIndex, other: ColourIndex },
    /// The gap has several groups, all of these two colours. It must not end in this state.
    Alternating { outer: ColourIndex, other: ColourIndex },
    /// Any groups may follow: a third colour has appeared, or the pattern is not being checked.
    Unrestricted,
}

impl GapPattern {
    /// The state after one more group of this colour.
    fn after_group(self, colour: ColourIndex) -> Self {
        match self {
            Self::Empty { outer } => Self::OneGroup { outer, other: colour },
            Self::OneGroup { outer, other } | Self::Alternating { outer, other }
                if colour == outer || colour == other =>
            {
                Self::Alternating { outer, other }
            }
            _ => Self::Unrestricted,
        }
    }
}

/// The task of clearing the items `start..end` and finishing the *open group*, if there is one. The open group is a
/// group that began before `start` and may take more members.
#[derive(Clone, Copy, PartialEq)]
pub struct Subproblem {
    pub end: u16,
    pub start: u16,
    /// The colour and rank of the open group's latest member, which is the item just before `start`.
    open_group: Option<(ColourIndex, Rank)>,
    /// The groups so far in the gap that contains this subproblem.
    pattern: GapPattern,
}

/// One way to reduce a subproblem: spend some hand balls, and then solve up to two smaller subproblems.
#[derive(Clone, Copy)]
pub struct Choice {
    /// The colour of the hand balls.
    pub colour: ColourIndex,
    /// The number of hand balls.
    pub balls: u8,
    /// The gap before the next member of the open group.
    pub gap: Option<Subproblem>,
    /// The items after the gap, or `None` if the subproblem is finished.
    pub remainder: Option<Subproblem>,
    /// The lowest total cost of the balls, the gap and the remainder.
    pub min_cost: Cost,
}

impl Subproblem {
    /// The subproblem of clearing the whole board.
    pub fn root(items: &Items) -> Self {
        Self { start: 0, end: items.list.len() as u16, open_group: None, pattern: GapPattern::Unrestricted }
    }

    /// The first item that the subproblem depends on. This is the open group's latest member, if there is one.
    pub fn first_item(self) -> u16 {
        self.start - u16::from(self.open_group.is_some())
    }

    /// The same subproblem on the stretch of equal length that ends at `end`.
    pub fn moved_to_end_at(self, end: u16) -> Self {
        Self { start: end - (self.end - self.start), end, ..self }
    }

    /// The open group's latest member, and its rank.
    #[inline(always)]
    pub fn open_member(self, items: &Items) -> Option<(Member, Rank)> {
        let (colour, rank) = self.open_group?;
        let members = items.members_at(usize::from(self.start) - 1);
        Some((members[members.partition_point(|member| member.colour < colour)], rank))
    }

    /// The lowest cost of solving this subproblem, according to the table.
    #[inline(always)]
    pub fn min_cost(self, table: &CostTable) -> Cost {
        match self.open_member(table.items) {
            Some((member, rank)) => {
                table.cost_from_member(member, rank, self.end.into()) - table.prices.member_cost(member)
            }
            None => table.stretch_cost(self.start.into(), self.end.into()),
        }
    }

    /// A number that is unique among the subproblems of one layer. Sorting by it is much faster than by the fields.
    #[inline(always)]
    pub fn sort_key(self) -> u64 {
        let (colour, rank) = self.open_group.unwrap_or((0, Rank::First));
        let [state, outer, other] = match self.pattern {
            GapPattern::Unrestricted => [0; 3],
            GapPattern::Empty { outer } => [1, outer, 0],
            GapPattern::OneGroup { outer, other } => [2, outer, other],
            GapPattern::Alternating { outer, other } => [3, outer, other],
        };
        u64::from(self.end) << 40 | u64::from_le_bytes([state, outer, other, rank as u8, colour, 0, 0, 0])
    }

    /// A measure of size: twice the length, plus one if a group is open. The choices of a subproblem lead only to
    /// subproblems of lower layers.
    pub fn layer(self) -> usize {
        2 * usize::from(self.end - self.start) + usize::from(self.open_group.is_some())
    }

    /// Calls `visit` for each choice whose lowest cost is within `allowance`, with the nearest next member first.
    #[inline(always)]
    pub fn visit_choices<T>(
        self,
        table: &CostTable,
        filter: PlanFilter,
        allowance: Cost,
        mut visit: impl FnMut(Choice) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        let items = table.items;
        let start = usize::from(self.start);
        let end = usize::from(self.end);
        // Visits the choice that takes `member` next, after a gap whose lowest cost is `gap_cost`.
        let mut visit_next_member = |member: Member, rank, gap: Option<Self>, gap_cost: Cost, pattern| {
            let min_cost = gap_cost.saturating_add(table.cost_from_member(member, rank, end));
            if min_cost > allowance {
                return ControlFlow::Continue(());
            }
            let remainder = Some(Self {
                start: member.item + 1,
                end: self.end,
                open_group: Some((member.colour, rank)),
                pattern,
            });
            visit(Choice { colour: member.colour, balls: member.from_hand.into(), gap, remainder, min_cost })
        };
        let Some((member, rank)) = self.open_member(items) else {
            // No group is open, so the first item must start a group.
            if start < end {
                for &first in items.members_at(start) {
                    visit_next_member(first, Rank::First, None, 0, self.pattern.after_group(first.colour))?;
                }
                return ControlFlow::Continue(());
            }
            if matches!(self.pattern, GapPattern::Alternating { .. }) {
                return ControlFlow::Continue(());
            }
            return visit(Choice { colour: 0, balls: 0, gap: None, remainder: None, min_cost: 0 });
        };

        // The rank of the next member if it comes after a gap, and if it is the other ball of an unsplit pair.
        let next_ranks = match rank {
            Rank::First => Some((Rank::Second, Rank::Second)),
            Rank::Second => Some((Rank::Third, Rank::Last)),
            Rank::Third => Some((Rank::Last, Rank::Last)),
            Rank::Last => None,
        };
        if let Some((rank, partner_rank)) = next_ranks {
            if let Some(partner) = items.pair_partner(member, end) {
                visit_next_member(partner, partner_rank, None, 0, self.pattern)?;
            }
            let pattern = if filter == PlanFilter::Playable {
                GapPattern::Empty { outer: member.colour }
            } else {
                GapPattern::Unrestricted
            };
            for later_member in items.later_members(member, end) {
                let gap = Self { start: self.start, end: later_member.item, open_group: None, pattern };
                let gap_cost = table.stretch_cost(start, later_member.item.into());
                visit_next_member(later_member, rank, Some(gap), gap_cost, self.pattern)?;
            }
        }
        // The last choice ends the open group here, and completes it with padding.
        let balls = rank.padding_balls();
        let min_cost =
            table.prices.padding_cost(member, balls).saturating_add(table.stretch_cost(start, end));
        if min_cost > allowance {
            return ControlFlow::Continue(());
        }
        visit(Choice {
            colour: member.colour,
            balls,
            gap: None,
            remainder: Some(Self { open_group: None, ..self }),
            min_cost,
        })
    }
}
