//! The estimates for a game with rules of its own. They come from the properties of its things, and never from their
//! names.

use crate::engine::cell_set::CellSet;
use crate::engine::custom::program::{GoalPlan, Program};
use crate::engine::custom::state::State;
use crate::model::colour::Colour;
use crate::model::goal::Goal;
use crate::model::settings::Swaps;
use crate::rules::thing::{Slot, ThingId};
use crate::rules::trigger::Action;

const TILE_COST: i64 = 40;
const HIT_POINT_COST: i64 = 150;
const BLOCKER_COST: i64 = 50;
const SPECIAL_VALUE: i64 = 70;
/// The cost of each cell between a piece and its exit.
const STEP_COST: i64 = 120;
/// The cost of each thing that must still grow before a goal can remove it. Growing one takes a whole move.
pub const SHORTAGE_COST: i64 = 1500;
/// The further cost if none is left to grow from.
const EXTINCTION_COST: i64 = 50_000;

#[inline(always)]
pub fn cost(program: &Program, state: &State) -> i64 {
    let mut cost = 0;
    for (index, plan) in program.goals.iter().enumerate() {
        let remaining = state.remaining(program, index) as i64;
        cost += match plan.goal {
            _ if remaining == 0 => 0,
            Goal::Collect(_) => TILE_COST * remaining,
            // The estimate is in tiles, whatever a tile scores.
            Goal::Score => remaining * 10 / (program.rules().scoring.tile as i64).max(1),
            Goal::Clear => TILE_COST * remaining + 200 * unmatchable_colours(program, state) as i64,
            Goal::Jelly => HIT_POINT_COST * remaining,
            Goal::Make(_) => HIT_POINT_COST * remaining * if makes_floors(program, plan) { 1 } else { 4 },
            _ => removal_cost(program, state, plan, remaining) + shortage_cost(program, state, index),
        };
    }
    for id in program.usage.all().iter() {
        let (thing, cells) = (program.thing(id), state.cells(program, id));
        if !cells.any() {
            continue;
        }
        if let Some(blast) = &thing.blast {
            cost -= SPECIAL_VALUE * cells.count() as i64 * if blast.colour.is_some() { 3 } else { 1 };
        } else if thing.slot != Slot::Floor && !thing.exits && thing.is_removable() {
            cost += BLOCKER_COST
                * if thing.is_countdown {
                    cells.count() as i64
                } else {
                    hit_points(program, state, id, cells)
                };
        }
        if thing.triggers.iter().any(|trigger| trigger.action == Action::Lose) && thing.is_countdown {
            // A countdown costs more as it runs out.
            let left = hit_points(program, state, id, cells);
            cost += HIT_POINT_COST * ((i64::from(thing.max_hits()) + 2) * cells.count() as i64 - left);
        }
    }
    cost
}

/// Whether a goal needs more of a spreading thing than the board has. A player must then let it spread.
pub fn needs_growth(program: &Program, state: &State) -> bool {
    (0..program.goals.len()).any(|index| shortage_cost(program, state, index) > 0)
}

#[inline(always)]
fn shortage_cost(program: &Program, state: &State, goal_index: usize) -> i64 {
    let plan = &program.goals[goal_index];
    let only_grows = |id: ThingId| {
        let thing = program.thing(id);
        !thing.falls && thing.triggers.iter().any(|trigger| matches!(trigger.action, Action::Spread(_)))
    };
    if !matches!(plan.goal, Goal::Remove(_)) || !plan.things.iter().all(only_grows) {
        return 0;
    }
    let count = plan.things.iter().map(|id| state.count(program, id) as i64).sum::<i64>();
    let shortage = (state.remaining(program, goal_index) as i64 - count).clamp(0, 100);
    SHORTAGE_COST * shortage + EXTINCTION_COST * i64::from(shortage > 0 && count == 0)
}

fn makes_floors(program: &Program, plan: &GoalPlan) -> bool {
    plan.things.iter().all(|id| program.thing(id).slot == Slot::Floor)
}

/// The hit points that a thing has in some cells. A thing of several cells has them in each.
#[inline(always)]
fn hit_points(program: &Program, state: &State, id: ThingId, cells: CellSet) -> i64 {
    let mut total = 0;
    for &plane in state.planes_of(program, id) {
        total += (plane & cells).count() as i64;
    }
    total
}

/// The cost of removing some more things: their hit points, what protects them, and their way to an exit.
#[inline(always)]
fn removal_cost(program: &Program, state: &State, plan: &GoalPlan, remaining: i64) -> i64 {
    let mut cost = 0;
    let mut missing = remaining;
    let mut needs_exit = false;
    for id in plan.things.iter() {
        let (thing, cells) = (program.thing(id), state.cells(program, id));
        let count = state.count(program, id) as i64;
        let mut protected = cells;
        if thing.exits {
            needs_exit = true;
            let mut distances = [0; 16];
            let mut found = 0;
            for (slot, place) in distances.iter_mut().zip(cells.places()) {
                *slot = program.exit_distance[place];
                found += 1;
            }
            distances[..found].sort_unstable();
            let nearest = &distances[..found.min(missing.max(0) as usize)];
            cost += nearest.iter().map(|&distance| STEP_COST * (i64::from(distance) + 2)).sum::<i64>();
            missing -= nearest.len() as i64;
            if program.flow.is_downward {
                protected = cells.and_below();
            }
        } else if count > 0 && !thing.is_countdown {
            // Each thing's last hit point is counted with the goal's amount. If the board has more things than the goal
            // needs, a hit on any of them is worth less.
            let extra = hit_points(program, state, id, cells) * count / cells.count() as i64 - count;
            cost += HIT_POINT_COST * extra * remaining.min(count) / count;
        }
        for other in program.usage.all().iter().filter(|&other| other != id) {
            let blocker = program.thing(other);
            let is_in_the_way = blocker.slot != Slot::Floor && !blocker.falls && blocker.is_removable();
            if thing.under.contains(other) {
                cost += HIT_POINT_COST * hit_points(program, state, other, cells);
            } else if is_in_the_way {
                cost += BLOCKER_COST * hit_points(program, state, other, protected);
            }
        }
    }
    // A piece that has yet to enter is further from its exit than any on the board.
    let far = STEP_COST * (program.level.board.rows().max(program.level.board.columns()) as i64 + 6);
    cost + missing.max(0) * if needs_exit { far } else { HIT_POINT_COST }
}

/// The number of colours that are on the board but have too few tiles for a match.
#[inline(always)]
fn unmatchable_colours(program: &Program, state: &State) -> usize {
    let fewest = program.rules().matching.fewest_tiles(program.swaps);
    let mut colours = 0;
    for colour in (0..program.colours).map(Colour) {
        colours += usize::from((1..fewest).contains(&state.tiles.of_colour(colour).count()));
    }
    colours
}

/// Whether only matches remove tiles, and no tile or piece is ever added. Tiles can then be counted.
pub fn is_closed(program: &Program) -> bool {
    !program.refills
        && program.usage.made.is_empty()
        && program.reactive.is_empty()
        && program.timed.is_empty()
}

/// Where the rules can add or change pieces, this claims nothing.
#[inline(always)]
pub fn is_hopeless(program: &Program, state: &State) -> bool {
    if !is_closed(program) {
        return false;
    }
    let is_out_of_reach = |(index, plan): (usize, &GoalPlan)| match plan.goal {
        Goal::Collect(colour) => {
            (state.tiles.of_colour(colour).count() as u64) < state.remaining(program, index)
        }
        Goal::Remove(_) | Goal::Ingredients => {
            // A colour blast can turn tiles into specials, which are then removed too.
            let count = plan.things.iter().map(|id| state.count(program, id) as u64).sum::<u64>();
            program.combinations.is_empty() && count < state.remaining(program, index)
        }
        Goal::Clear => {
            let can_vanish = state.union(&program.lists.specials)
                | state.union(&program.lists.exiting) & state.tiles.cells;
            !can_vanish.any() && unmatchable_colours(program, state) > 0
        }
        _ => false,
    };
    program.goals.iter().enumerate().any(is_out_of_reach)
}

/// The number of colours that a goal still needs, in a level where each move clears tiles of only one colour.
#[inline(always)]
pub fn taps_needed(program: &Program, state: &State) -> u32 {
    if program.swaps != Swaps::Tap
        || !is_closed(program)
        || !(program.specials.is_empty() && program.exiting.is_empty())
    {
        return 0;
    }
    if program.goals.iter().any(|plan| plan.goal == Goal::Clear) {
        (0..program.colours).filter(|&colour| state.tiles.of_colour(Colour(colour)).any()).count() as u32
    } else {
        program.colour_goals.iter().filter(|&&(index, _)| state.remaining(program, index) > 0).count() as u32
    }
}
