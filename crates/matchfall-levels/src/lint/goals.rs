//! Goals that cannot be met.

use matchfall::internal::count;

use super::Severity::{Error, Note, Warning};
use super::Survey;
use super::reach::Reach;
use crate::engine::cells::Cells;
use crate::engine::planes::Planes;
use crate::engine::points;
use crate::solver::outlook;
use crate::{Colour, Goal};

impl Survey<'_> {
    pub(super) fn goals(&mut self) {
        let game = self.game();
        for (goal, wanted) in game.goals() {
            match goal {
                Goal::Jelly => self.jelly(),
                Goal::Collect(colour) => self.collect(colour, wanted as usize),
                Goal::Score => self.score(wanted),
                Goal::Ingredients => self.ingredients(wanted as usize),
                Goal::Clear => self.clear(),
            }
        }
        // Either still scores.
        if game.rules.goals.score == 0 {
            if game.planes.jelly[0].any() && !game.rules.goals.jelly {
                self.add(Note, "no-goal", "jelly is drawn, but no goal asks for it".into());
            }
            if game.planes.ingredients().any() && game.rules.goals.ingredients == 0 {
                self.add(Note, "no-goal", "ingredients are drawn, but no goal asks for them".into());
            }
        }
    }

    fn jelly(&mut self) {
        let jelly = self.game().planes.jelly[0];
        if !jelly.any() {
            self.add(Warning, "no-jelly", "the goal is jelly, but there is no jelly to clear".into());
        }
        let never = jelly - self.with_blasts.wipes();
        self.add_at(Error, "jelly-out-of-reach", never, |cells| {
            format!("jelly cannot be cleared where no match or blast reaches: {cells}")
        });
        self.add_at(Note, "needs-blast", jelly - never - self.by_matches.wipes(), |cells| {
            format!("only with a blast can jelly be cleared at {cells}")
        });
    }

    fn collect(&mut self, colour: Colour, wanted: usize) {
        let (planes, rules) = (&self.game().planes, &self.game().rules);
        let is_dealt = rules.weights[colour.index()] > 0;
        if is_dealt && self.with_blasts.fed.any() {
            return;
        }
        let drawn = (planes.of_colour(colour) - planes.flagged()).count();
        let tiles = drawn + if is_dealt { planes.flagged().count() } else { 0 };
        let most = outlook::most_collected(self.game(), tiles);
        let goal = format!("the goal needs {}", count(wanted, &format!("{} ({colour}) tile", colour.name())));
        if tiles == 0 {
            let mut dealt =
                Vec::from_iter(self.level.weights().filter(|at| at.1 > 0).map(|at| at.0.to_string()));
            let last = dealt.pop().unwrap_or_default();
            let why = match () {
                () if !rules.refills() && !planes.flagged().any() || is_dealt => {
                    "none is drawn or dealt".into()
                }
                () if dealt.is_empty() => format!("only {last} is dealt"),
                () => format!("only {} and {last} are dealt", dealt.join(", ")),
            };
            self.add(Error, "colour-absent", format!("{goal}, but {colour} never appears: {why}"));
        } else if tiles < wanted {
            let (severity, hope) = if most < wanted {
                (Error, "")
            } else {
                (Warning, ", so it rests on specials counting twice")
            };
            self.add(
                severity,
                "too-few-tiles",
                format!("{goal}, but the board has at most {tiles} and no more enter{hope}"),
            );
        }
    }

    fn score(&mut self, wanted: u64) {
        let (planes, rules) = (&self.game().planes, &self.game().rules);
        if self.with_blasts.fed.any() {
            return;
        }
        // Each round takes three tiles or locks, unless there are specials. With them, each tile counts at most twice.
        let (tiles, locks) = (planes.clearable().count() as u64, planes.locks.count() as u64);
        let (cleared, rounds) = match rules.specials || planes.specials().any() {
            true => (2 * tiles, 3 * tiles + locks),
            false => (tiles, (tiles + locks) / 3),
        };
        let ingredients = planes.ingredients().count() as u64 + u64::from(self.opening.entries().any());
        let most = points::TILE * cleared * rounds
            + points::OTHER_SPECIAL * (cleared - tiles)
            + points::JELLY * self.game().left(Goal::Jelly)
            + points::INGREDIENT * ingredients;
        if most < wanted {
            let message = format!(
                "the goal needs {wanted} points, but no new tiles can enter, and the board cannot give more than {most}"
            );
            self.add(Error, "score-out-of-reach", message);
        }
    }

    fn ingredients(&mut self, wanted: usize) {
        let game = self.game();
        let drawn = game.planes.ingredients();
        let gone = Planes::new(&self.level.board).ingredients().count() - drawn.count();
        if gone > 0 {
            let gone = count(gone, "ingredient");
            let message =
                format!("the board loses {gone} at the foot before the first move, when nothing counts");
            self.add(Warning, "ingredient-lost", message);
        }
        let stuck = |reach: &Reach, cells: Cells| -> Cells {
            cells
                .places()
                .filter(|&at| !(reach.travels(game, Cells::of(at)) & game.floor.lowest()).any())
                .collect()
        };
        let never = stuck(&self.with_blasts, drawn);
        let entries = self.with_blasts.entries(game) | self.opening.entries();
        let dead_ends = stuck(&self.with_blasts, entries);
        // A new one enters only when none is on the board.
        let can_enter = !never.any() && (entries - dead_ends).any();
        let is_short = !can_enter && (drawn - never).count() < wanted;
        let severity = if is_short { Error } else { Warning };

        self.add_at(severity, "ingredient-stuck", never, |cells| {
            format!("an ingredient cannot get down from {cells}")
        });
        if !never.any() && drawn.count() < wanted {
            self.add_at(severity, "ingredient-stuck", dead_ends, |cells| {
                format!("an ingredient cannot get down if it enters at {cells}")
            });
            if !entries.any() {
                let (goal, has) = (count(wanted, "ingredient"), drawn.count());
                let message = format!("the goal needs {goal}, but the board has {has} and no more enter");
                self.add(Error, "too-few-ingredients", message);
            }
        }
        self.add_at(Warning, "ingredient-needs-blast", stuck(&self.by_matches, drawn - never), |cells| {
            format!("an ingredient cannot get down from {cells} unless a blast opens the way")
        });
    }

    fn clear(&mut self) {
        let game = self.game();
        let planes = &game.planes;
        if self.with_blasts.has_chocolate() {
            return;
        }
        let inlets = (game.floor.highest() - planes.frosted()).count();
        if game.rules.refills() && inlets > planes.ingredients().count() + 1 {
            return self.add(
                Error,
                "never-empty",
                "the goal is to clear the board, but refill keeps filling it".into(),
            );
        }
        let reach = self.with_blasts;
        let is_safe = |&at: &_| !(reach.travels(game, Cells::of(at)) & reach.clears()).any();
        let safe = planes.clearable().places().filter(|_| !game.rules.refills()).filter(is_safe).collect();
        self.add_at(Error, "tile-out-of-reach", safe, |cells| {
            format!("tiles cannot be cleared where no match or blast reaches: {cells}")
        });
        if !(self.level.is_random() || game.rules.specials || planes.specials().any() || safe.any()) {
            for colour in Colour::all() {
                let tiles =
                    Some(planes.of_colour(colour)).filter(|tiles| tiles.count() < 3).unwrap_or_default();
                self.add_at(Error, "too-few-tiles", tiles, |cells| {
                    format!(
                        "the board cannot be cleared, since {colour} has too few tiles for a run: {cells}"
                    )
                });
            }
        }
    }
}
