//! The checks of a level with rules of its own. They use only the properties of its things.

pub mod reach;

use matchfall::internal::count;

use crate::engine::cell_set::CellSet;
use crate::engine::custom::game::CustomGame;
use crate::engine::custom::program::{GoalPlan, Program};
use crate::engine::custom::state::{State, UNDEALT_COLOUR};
use crate::lint::custom::reach::{Reach, is_modelled};
use crate::lint::finding::{Findings, Severity};
use crate::model::colour::Colour;
use crate::model::goal::Goal;
use crate::rules::thing::{Damage, Item, Slot, ThingId};
use crate::rules::trigger::Action;
use crate::solver::heuristic::custom::is_closed;

struct Linter<'a> {
    program: &'a Program,
    state: &'a State,
    reach: Reach,
    findings: &'a mut Findings,
}

/// `game` has the level's board after its pieces have fallen, and before the deal.
pub fn check(CustomGame { program, state }: &CustomGame, findings: &mut Findings) {
    let mut linter = Linter { program, state, reach: Reach::of(program, state), findings };
    for (index, plan) in program.goals.iter().enumerate() {
        let remaining = state.remaining(program, index);
        match plan.goal {
            Goal::Collect(colour) => linter.check_collect(colour, remaining),
            Goal::Score => linter.check_score(),
            Goal::Clear => linter.check_clear(),
            Goal::Make(_) => linter.check_making(plan, remaining),
            _ => linter.check_removal(plan, remaining),
        }
    }
    linter.check_filling();
}

impl Linter<'_> {
    fn actions(&self) -> impl Iterator<Item = &Action> {
        let things = self.program.usage.all().iter().map(|id| self.program.thing(id));
        things.flat_map(|thing| &thing.triggers).map(|trigger| &trigger.action)
    }

    /// Whether a piece that enters, or that a trigger makes, can have a colour.
    fn can_appear(&self, colour: Colour) -> bool {
        let (program, level) = (self.program, &self.program.level);
        let is_dealt = level.settings.weights[colour.index()] > 0;
        let may_have = |item: Item| item.colour.map_or(is_dealt, |own| own == colour);
        let mut entries =
            program.spawning.tables.iter().flat_map(|table| &table.entries).map(|entry| entry.rule.item);
        // A table with nothing available falls back on the level's own colours.
        let falls_back = is_dealt && program.spawning.tables.iter().any(|table| table.is_limited);
        program.refills && (falls_back || entries.any(may_have))
            || self.actions().any(|action| action.item().is_some_and(may_have))
            || !is_modelled(program) && is_dealt
    }

    fn check_collect(&mut self, colour: Colour, remaining: u64) {
        if self.can_appear(colour) || remaining == 0 {
            return;
        }
        let is_dealt = self.program.level.settings.weights[colour.index()] > 0;
        let undealt = if is_dealt { self.state.tiles.of_colour(UNDEALT_COLOUR) } else { CellSet::NONE };
        let tiles = (self.state.tiles.of_colour(colour) | undealt).count();
        let goal = format!(
            "the goal needs {}",
            count(remaining as usize, &format!("{} ({colour}) tile", colour.name()))
        );
        // A piece that a match makes keeps the colour of its tile, which then counts again.
        let counts_once = self.program.usage.made.is_empty() && self.actions().next().is_none();
        if tiles == 0 {
            let message =
                format!("{goal}, but {colour} never appears: none is drawn or dealt, and none enters");
            self.findings.add(Severity::Error, "colour-absent", message);
        } else if (tiles as u64) < remaining {
            let severity = if counts_once { Severity::Error } else { Severity::Warning };
            self.findings.add(
                severity,
                "too-few-tiles",
                format!("{goal}, but the board has at most {tiles} and no more enter"),
            );
        }
    }

    fn check_score(&mut self) {
        let rules = self.program.rules();
        let scoring = rules.scoring;
        let things_score =
            self.program.usage.all().iter().any(|id| rules.things[id].points != Default::default());
        if scoring.tile == 0 && scoring.empty_board == 0 && scoring.group.is_none() && !things_score {
            let message =
                "the goal needs points, but nothing in the level gives any; see `score` in the rules";
            self.findings.add(Severity::Error, "score-out-of-reach", message.into());
        }
    }

    fn check_clear(&mut self) {
        let (program, state) = (self.program, self.state);
        if self.actions().next().is_some() {
            return;
        }
        if program.refills {
            let message = "the goal is to clear the board, but refill keeps filling it";
            if self.reach.refillable.any() {
                self.findings.add(Severity::Warning, "never-empty", message.into());
            }
            return;
        }
        if program.shuffles || state.union(&program.lists.exiting).any() {
            return;
        }
        let is_stuck = |&at: &_| {
            !(self.reach.reachable_from(program, state, CellSet::of(at)) & self.reach.clearable()).any()
        };
        let stuck: CellSet = state.tile_like(program).places().filter(is_stuck).collect();
        self.findings.add_at(Severity::Error, "tile-out-of-reach", stuck, |cells| {
            format!("tiles cannot be cleared where no match or blast reaches: {cells}")
        });
        let is_countable = is_closed(program)
            && !(state.union(&program.lists.specials) | state.tiles.of_colour(UNDEALT_COLOUR)).any();
        let fewest = program.rules().matching.fewest_tiles(program.swaps);
        for colour in Colour::extended().filter(|_| is_countable && !stuck.any()) {
            let tiles = Some(state.tiles.of_colour(colour))
                .filter(|tiles| tiles.count() < fewest)
                .unwrap_or_default();
            self.findings.add_at(Severity::Error, "too-few-tiles", tiles, |cells| {
                format!("the board cannot be cleared, since {colour} has too few tiles for a match: {cells}")
            });
        }
    }

    fn check_making(&mut self, plan: &GoalPlan, remaining: u64) {
        let (program, name) =
            (self.program, plan.goal.thing().map(|name| name.to_string()).unwrap_or_default());
        let goal = format!("the goal is to make {remaining} of `{name}`");
        let made = Vec::from_iter(plan.things.iter().filter(|&id| program.usage.made.contains(id)));
        if remaining > 0 && made.is_empty() {
            return self.findings.add(
                Severity::Error,
                "never-made",
                format!("{goal}, but no match or trigger makes one"),
            );
        }
        // A floor that is never removed can be made only once on each cell.
        if let [id] = made[..]
            && program.thing(id).slot == Slot::Floor
            && !program.thing(id).is_removable()
            && is_modelled(program)
        {
            let only_floods =
                program.thing(id).triggers.iter().all(|trigger| !matches!(trigger.action, Action::Spread(_)));
            let room = if only_floods { self.reach.clearable() } else { program.playable };
            let room = (room - self.state.cells(program, id)).count();
            if (room as u64) < remaining {
                let message = format!("{goal}, but it can spread to at most {}", count(room, "cell"));
                self.findings.add(Severity::Error, "too-few-cells", message);
            }
        }
    }

    /// The most of a thing that can be added to the board, or `None` if that is not known.
    fn most_added(&self, id: ThingId) -> Option<u64> {
        let program = self.program;
        let is_converted =
            program.combinations.iter().any(|(rule, _)| rule.converts && rule.second.contains(id));
        if program.usage.made.contains(id) || is_converted {
            return None;
        }
        let entries = program.spawning.tables.iter().flat_map(|table| &table.entries).map(|entry| entry.rule);
        entries
            .filter(|rule| rule.item.thing == Some(id) && program.refills)
            .map(|rule| rule.total.map(u64::from))
            .sum()
    }

    /// The cells of a thing from which it can never be removed.
    fn stuck_cells(&self, id: ThingId) -> CellSet {
        let (program, state) = (self.program, self.state);
        let (thing, cells) = (program.thing(id), state.cells(program, id));
        // A trigger may replace a tile or special, and a shuffle may move one.
        if !is_modelled(program) || thing.is_tile_like() {
            return CellSet::NONE;
        }
        if thing.exits && thing.damage == Default::default() {
            let is_stuck =
                |&at: &_| !(self.reach.reachable_from(program, state, CellSet::of(at)) & program.exits).any();
            return cells.places().filter(is_stuck).collect();
        }
        if thing.damage.reveal && thing.damage == (Damage { reveal: true, ..Default::default() }) {
            let stays = |&other: &ThingId| program.thing(other).slot != Slot::Piece;
            let hidden = thing
                .under
                .iter()
                .filter(stays)
                .map(|other| state.cells(program, other) - self.reach.removable(program, state, other));
            let is_fixed = !thing.falls && !thing.swaps;
            return hidden
                .filter(|_| is_fixed)
                .fold(CellSet::NONE, |all, hidden| all | program.whole_things(id, hidden & cells));
        }
        match thing.is_removable() {
            false => cells,
            true if thing.falls || thing.swaps => CellSet::NONE,
            true => cells - self.reach.removable(program, state, id),
        }
    }

    fn check_removal(&mut self, plan: &GoalPlan, remaining: u64) {
        let (program, state) = (self.program, self.state);
        let name = plan.goal.counted_name().map(|name| name.to_string()).unwrap_or_default();
        let on_board: usize = plan.things.iter().map(|id| state.count(program, id)).sum();
        let stuck = Vec::from_iter(plan.things.iter().map(|id| (id, self.stuck_cells(id))));
        let stuck_count: usize = stuck.iter().map(|&(id, cells)| program.count_things(id, cells)).sum();
        let added: Option<u64> = plan.things.iter().map(|id| self.most_added(id)).sum();
        let is_short = |count: usize| added.is_some_and(|added| count as u64 + added < remaining);

        let is_unbreakable = !plan.things.iter().any(|id| program.thing(id).is_removable());
        if plan.goal.asks_for_all() && remaining == 0 {
            let message = format!("the goal is to remove every `{name}`, but none is drawn");
            return self.findings.add(Severity::Warning, "nothing-to-remove", message);
        }
        if is_unbreakable && remaining > 0 && (is_modelled(program) || !plan.goal.asks_for_all()) {
            let message =
                format!("the goal is to remove `{name}`, but nothing damages it; see its `damaged_by`");
            return self.findings.add(Severity::Error, "unbreakable", message);
        }
        if !plan.goal.asks_for_all() && is_short(on_board) {
            let more = added
                .filter(|&added| added > 0)
                .map_or("no more enter".into(), |added| format!("at most {added} more enter"));
            let message =
                format!("the goal needs {remaining} of `{name}`, but the board has {on_board} and {more}");
            return self.findings.add(Severity::Error, "too-few-things", message);
        }
        let is_needed = plan.goal.asks_for_all() || is_short(on_board - stuck_count);
        let severity = if is_needed { Severity::Error } else { Severity::Warning };
        let cells = stuck.iter().fold(CellSet::NONE, |all, &(_, cells)| all | cells);
        if plan.things.iter().all(|id| program.thing(id).exits) {
            self.findings.add_at(severity, "no-way-out", cells, |cells| {
                format!("`{name}` cannot get to an exit from {cells}")
            });
        } else {
            self.findings.add_at(severity, "out-of-reach", cells, |cells| {
                format!("`{name}` cannot be removed where nothing that damages it reaches: {cells}")
            });
        }
    }

    fn check_filling(&mut self) {
        let program = self.program;
        if program.refills {
            self.findings.add_at(
                Severity::Warning,
                "never-fills",
                self.reach.open - self.reach.refillable,
                |cells| {
                    format!(
                        "cells never fill once they are empty, since new tiles cannot get to them: {cells}"
                    )
                },
            );
        }
    }
}
