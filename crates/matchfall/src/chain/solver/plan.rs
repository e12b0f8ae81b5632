//! A plan: which items of the board pop together, and which hand balls that takes.

use std::ops::ControlFlow;

use super::items::Items;
use super::subproblem::{PlanFilter, Subproblem};
use super::table::CostTable;
use crate::chain::limits::MAX_COLOURS;
use crate::chain::position::{ColourIndex, Position};

/// What a plan does with one item.
#[derive(Clone, Copy, Default)]
pub struct ItemRole {
    /// The colour of the item's group, or `None` for an unused slot.
    pub colour: Option<ColourIndex>,
    /// The next item in the same group.
    pub next: Option<u16>,
    /// The hand balls spent at this item: one for a used slot, plus the padding if this is its group's final
    /// member.
    pub spent: u8,
}

/// A division of the items into groups.
pub struct Plan {
    /// One entry per item.
    pub roles: Vec<ItemRole>,
}

impl Plan {
    /// The first of the cheapest plans in the table. The table's `board_cost` must be finite.
    pub fn cheapest(table: &CostTable) -> Self {
        let children = |subproblem: Subproblem| {
            let choice = subproblem
                .visit_choices(table, PlanFilter::All, subproblem.min_cost(table), ControlFlow::Break)
                .break_value();
            choice.map_or([None; 2], |choice| [choice.gap, choice.remainder])
        };
        Self::from_tree(table.items, Subproblem::root(table.items), |subproblem| subproblem, children)
    }

    /// Builds a plan from a tree of choices. `children` gives the gap and the remainder for the choice at a node.
    pub fn from_tree<Node: Copy>(
        items: &Items,
        root: Node,
        subproblem_of: impl Fn(Node) -> Subproblem,
        children: impl Fn(Node) -> [Option<Node>; 2],
    ) -> Self {
        let mut plan = Self { roles: vec![ItemRole::default(); items.list.len()] };
        // Equal stretches share nodes, so each node's subproblem is moved to the stretch where the plan uses it.
        let mut pending = vec![(root, subproblem_of(root))];
        while let Some((node, current)) = pending.pop() {
            let [gap, remainder] = children(node);
            let gap = gap.map(|gap| {
                let shared = subproblem_of(gap);
                (gap, shared.moved_to_end_at(current.start + shared.end - shared.start))
            });
            let remainder =
                remainder.map(|remainder| (remainder, subproblem_of(remainder).moved_to_end_at(current.end)));
            pending.extend(gap.into_iter().chain(remainder));
            let (Some((member, rank)), Some((_, remainder))) = (current.open_member(items), remainder) else {
                continue;
            };
            let next = remainder.open_member(items).map(|(next, _)| next.item);
            let padding = if next.is_some() { 0 } else { rank.padding_balls() };
            plan.roles[usize::from(member.item)] =
                ItemRole { colour: Some(member.colour), next, spent: u8::from(member.from_hand) + padding };
        }
        plan
    }

    /// The total number of hand balls that the plan spends.
    pub fn move_count(&self) -> usize {
        self.roles.iter().map(|role| usize::from(role.spent)).sum()
    }

    /// The hand balls that the plan spends of each colour.
    pub fn spent_by_colour(&self) -> [u16; MAX_COLOURS] {
        let mut spent = [0; MAX_COLOURS];
        for role in &self.roles {
            spent[usize::from(role.colour.unwrap_or_default())] += u16::from(role.spent);
        }
        spent
    }

    /// The colours of which the plan spends more balls than the hand holds.
    pub fn overspent_colours(&self, position: &Position) -> Vec<ColourIndex> {
        let spent = self.spent_by_colour();
        (0..position.hand.len())
            .filter(|&colour| spent[colour] > position.hand[colour])
            .map(|colour| colour as ColourIndex)
            .collect()
    }
}

/// A plan and its weight in the optimum of the linear program.
pub struct WeightedPlan {
    pub weight: f64,
    pub plan: Plan,
}
