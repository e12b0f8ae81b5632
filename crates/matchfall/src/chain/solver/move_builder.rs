//! Turns a plan into a list of moves.

use std::ops::Range;

use super::items::{Item, Items};
use super::plan::{ItemRole, Plan};
use crate::chain::position::{ColourIndex, Insertion, MIN_RUN};

/// The moves that carry out `plan`: first the balls that split pairs, and then the groups from the inside out.
/// If the plan has an alternating gap (see `GapPattern` in `subproblem`), the moves may fail to clear the board.
pub fn moves_for_plan(plan: &Plan, items: &Items) -> Vec<Insertion> {
    let on_board = items.list.iter().map(|item| matches!(item, Item::Ball(_))).collect();
    let mut builder =
        MoveBuilder { roles: &plan.roles, on_board, moves: Vec::with_capacity(plan.move_count()) };
    for (item, role) in plan.roles.iter().enumerate() {
        if let (Item::Slot(_), Some(colour)) = (items.list[item], role.colour) {
            builder.insert(colour, item);
            builder.on_board[item] = true;
        }
    }
    // The leftmost group can always pop first, because it has no left neighbour that could join its right neighbour.
    let mut item = 0;
    while item < plan.roles.len() {
        builder.clear_group(item);
        item = builder.item_after_group(item);
    }
    builder.moves
}

struct MoveBuilder<'a> {
    roles: &'a [ItemRole],
    /// For each item, whether it is a ball on the board after the moves so far.
    on_board: Vec<bool>,
    moves: Vec<Insertion>,
}

/// A group that lies directly inside a gap.
struct InnerGroup {
    first_item: usize,
    colour: ColourIndex,
}

/// A part of the work of clearing a group.
enum Task {
    /// Clear the gaps of the group that starts at this item, and then pop the group.
    Clear(usize),
    /// Pop the group that starts at this item. Its gaps are empty.
    Pop(usize),
}

impl MoveBuilder<'_> {
    fn insert(&mut self, colour: ColourIndex, before_item: usize) {
        let at = self.on_board[..before_item].iter().filter(|&&present| present).count();
        self.moves.push(Insertion { colour, at });
    }

    /// The items of the group that starts at `first_item`.
    fn group_members(&self, first_item: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(first_item), |&item| self.roles[item].next.map(usize::from))
    }

    /// The item that follows the last member of the group that starts at `first_item`.
    fn item_after_group(&self, first_item: usize) -> usize {
        self.group_members(first_item).last().unwrap_or(first_item) + 1
    }

    /// Clears the group that starts at `first_item` and everything inside it. Groups can nest a thousand deep, so this
    /// uses no recursion.
    fn clear_group(&mut self, first_item: usize) {
        let mut tasks = vec![Task::Clear(first_item)];
        while let Some(task) = tasks.pop() {
            let (Task::Clear(first_item) | Task::Pop(first_item)) = task;
            let mut members = [first_item; MIN_RUN + 1];
            let mut size = 0;
            for item in self.group_members(first_item) {
                members[size] = item;
                size += 1;
            }
            let colour = self.roles[first_item].colour.unwrap_or_default();
            if let Task::Clear(_) = task {
                tasks.push(Task::Pop(first_item));
                let first_inner_task = tasks.len();
                // The middle gap is cleared last, so that a group of four joins as two pairs and does not pop at three.
                for gap in [0, 2, 1].into_iter().filter(|gap| gap + 1 < size) {
                    tasks.extend(self.order_gap(members[gap] + 1..members[gap + 1], colour).map(Task::Clear));
                }
                tasks[first_inner_task..].reverse();
            } else {
                for _ in size..MIN_RUN {
                    self.insert(colour, first_item);
                }
                for item in members {
                    self.on_board[item] = false;
                }
            }
        }
    }

    /// The first items of the groups between two balls of `outer_colour`. Clearing the groups in this order never
    /// lets two different groups of one colour touch.
    fn order_gap(&self, gap: Range<usize>, outer_colour: ColourIndex) -> impl Iterator<Item = usize> {
        let mut groups = Vec::new();
        let mut item = gap.start;
        while let Some(colour) = self.roles[item].colour.filter(|_| item < gap.end) {
            groups.push(InnerGroup { first_item: item, colour });
            item = self.item_after_group(item);
        }
        (0..groups.len()).map(move |_| {
            let next =
                (0..groups.len()).find(|&index| can_pop_next(&groups, index, outer_colour)).unwrap_or(0);
            groups.remove(next).first_item
        })
    }
}

/// Whether the group at `index` can pop without joining its neighbours, and without making the gap alternate.
fn can_pop_next(groups: &[InnerGroup], index: usize, outer_colour: ColourIndex) -> bool {
    // An index past either end of the list gives the outer colour. This includes 0 minus 1, which wraps around.
    let colour_at = |index: usize| groups.get(index).map_or(outer_colour, |group| group.colour);
    if colour_at(index.wrapping_sub(1)) == colour_at(index + 1) {
        return false;
    }
    // A gap does not alternate if it has one group, or two colours besides the outer colour.
    let mut remaining_colours = (0..groups.len())
        .filter(|&other| other != index)
        .map(colour_at)
        .filter(|&colour| colour != outer_colour);
    groups.len() == 2
        || remaining_colours.next().is_some_and(|first| remaining_colours.any(|other| other != first))
}
