//! The checks for goals that cannot be met.

use matchfall::internal::count;

use crate::engine::cell_set::CellSet;
use crate::engine::classic::game::ClassicGame;
use crate::engine::classic::planes::Planes;
use crate::engine::classic::points;
use crate::lint::classic::ClassicLinter;
use crate::lint::classic::reach::Reach;
use crate::lint::finding::Severity;
use crate::model::colour::Colour;
use crate::model::goal::Goal;
use crate::solver::heuristic::classic::max_collectable;

impl ClassicLinter<'_> {
    pub fn check_goals(&mut self) {
        let game = self.game;
        for (goal, amount) in game.goals() {
            match goal {
                Goal::Jelly => self.check_jelly(),
                Goal::Collect(colour) => self.check_collect(colour, amount as usize),
                Goal::Score => self.check_score(amount),
                Goal::Ingredients => self.check_ingredients(amount as usize),
                _ => self.check_clear(),
            }
        }
        // Jelly and ingredients give points, so they are useful in any level with a score goal.
        if game.rules.goals.score == 0 {
            if game.planes.jelly[0].any() && !game.rules.goals.jelly {
                self.findings.add(
                    Severity::Note,
                    "no-goal",
                    "jelly is drawn, but no goal asks for it".into(),
                );
            }
            if game.planes.ingredients().any() && game.rules.goals.ingredients == 0 {
                self.findings.add(
                    Severity::Note,
                    "no-goal",
                    "ingredients are drawn, but no goal asks for them".into(),
                );
            }
        }
    }

    fn check_jelly(&mut self) {
        let jelly = self.game.planes.jelly[0];
        if !jelly.any() {
            self.findings.add(
                Severity::Warning,
                "no-jelly",
                "the goal is jelly, but there is no jelly to clear".into(),
            );
        }
        let unreachable = jelly - self.with_blasts.jelly_clearable();
        self.findings.add_at(Severity::Error, "jelly-out-of-reach", unreachable, |cells| {
            format!("jelly cannot be cleared where no match or blast reaches: {cells}")
        });
        self.findings.add_at(
            Severity::Note,
            "needs-blast",
            jelly - unreachable - self.without_blasts.jelly_clearable(),
            |cells| format!("only a blast can clear the jelly at {cells}"),
        );
    }

    fn check_collect(&mut self, colour: Colour, amount: usize) {
        let ClassicGame { planes, rules, .. } = self.game;
        let is_dealt = rules.weights[colour.index()] > 0;
        if is_dealt && self.with_blasts.refillable.any() {
            return;
        }
        let drawn = (planes.of_colour(colour) - planes.flagged()).count();
        let tiles = drawn + if is_dealt { planes.flagged().count() } else { 0 };
        let upper_bound = max_collectable(self.game, tiles);
        let goal = format!("the goal needs {}", count(amount, &format!("{} ({colour}) tile", colour.name())));
        if tiles == 0 {
            let mut dealt = Vec::from_iter(
                self.level.weights().filter(|&(_, weight)| weight > 0).map(|(colour, _)| colour.to_string()),
            );
            let last = dealt.pop().unwrap_or_default();
            let reason = if !rules.refills() && !planes.flagged().any() || is_dealt {
                "none is drawn or dealt".into()
            } else if dealt.is_empty() {
                format!("only {last} is dealt")
            } else {
                format!("only {} and {last} are dealt", dealt.join(", "))
            };
            self.findings.add(
                Severity::Error,
                "colour-absent",
                format!("{goal}, but {colour} never appears: {reason}"),
            );
        } else if tiles < amount {
            let (severity, condition) = if upper_bound < amount {
                (Severity::Error, "")
            } else {
                (Severity::Warning, ", so it depends on specials counting twice")
            };
            self.findings.add(
                severity,
                "too-few-tiles",
                format!("{goal}, but the board has at most {tiles} and no more enter{condition}"),
            );
        }
    }

    fn check_score(&mut self, amount: u64) {
        let ClassicGame { planes, rules, .. } = self.game;
        if self.with_blasts.refillable.any() {
            return;
        }
        let tiles = planes.clearable().count() as u64;
        let locks = planes.locks.count() as u64;
        // Without specials, each round removes at least three tiles or locks. With specials, a round may remove
        // fewer, and each tile counts at most twice.
        let has_specials = rules.specials || planes.specials().any();
        let cleared = if has_specials { 2 * tiles } else { tiles };
        let rounds = if has_specials { 3 * tiles + locks } else { (tiles + locks) / 3 };
        let ingredients =
            planes.ingredients().count() as u64 + u64::from(self.game.ingredient_entries().any());
        let upper_bound = points::TILE * cleared * rounds
            + points::OTHER_SPECIAL * (cleared - tiles)
            + points::JELLY * self.game.remaining(Goal::Jelly)
            + points::INGREDIENT * ingredients;
        if upper_bound < amount {
            let message = format!(
                "the goal needs {amount} points, but no new tiles can enter, and the board cannot give more than {upper_bound}"
            );
            self.findings.add(Severity::Error, "score-out-of-reach", message);
        }
    }

    fn check_ingredients(&mut self, amount: usize) {
        let game = self.game;
        let drawn = game.planes.ingredients();
        let lost = Planes::new(&self.level.board).ingredients().count() - drawn.count();
        if lost > 0 {
            let lost = count(lost, "ingredient");
            let message =
                format!("the board loses {lost} at the bottom before the first move, when nothing counts");
            self.findings.add(Severity::Warning, "ingredient-lost", message);
        }
        let stuck_cells = |reach: &Reach, cells: CellSet| -> CellSet {
            cells
                .places()
                .filter(|&at| !(reach.reachable_from(game, CellSet::of(at)) & game.playable.lowest()).any())
                .collect()
        };
        let unreachable = stuck_cells(&self.with_blasts, drawn);
        let entries = self.with_blasts.refill_entries(game) | self.game.ingredient_entries();
        let dead_ends = stuck_cells(&self.with_blasts, entries);
        // A new ingredient enters only when none is on the board.
        let can_enter = !unreachable.any() && (entries - dead_ends).any();
        let has_too_few = !can_enter && (drawn - unreachable).count() < amount;
        let severity = if has_too_few { Severity::Error } else { Severity::Warning };

        self.findings.add_at(severity, "ingredient-stuck", unreachable, |cells| {
            format!("an ingredient cannot get down from {cells}")
        });
        if !unreachable.any() && drawn.count() < amount {
            self.findings.add_at(severity, "ingredient-stuck", dead_ends, |cells| {
                format!("an ingredient cannot get down if it enters at {cells}")
            });
            if !entries.any() {
                let goal = count(amount, "ingredient");
                let on_board = drawn.count();
                let message =
                    format!("the goal needs {goal}, but the board has {on_board} and no more enter");
                self.findings.add(Severity::Error, "too-few-ingredients", message);
            }
        }
        self.findings.add_at(
            Severity::Warning,
            "ingredient-needs-blast",
            stuck_cells(&self.without_blasts, drawn - unreachable),
            |cells| format!("an ingredient cannot get down from {cells} unless a blast opens the way"),
        );
    }

    fn check_clear(&mut self) {
        let game = self.game;
        let planes = &game.planes;
        if self.with_blasts.has_chocolate() {
            return;
        }
        // Refill never stops, unless frosting or ingredients can block the top of every column.
        let open_columns = (game.playable.highest() - planes.frosted()).count();
        if game.rules.refills() && open_columns > planes.ingredients().count() + 1 {
            return self.findings.add(
                Severity::Error,
                "never-empty",
                "the goal is to clear the board, but refill keeps filling it".into(),
            );
        }
        let reach = self.with_blasts;
        let is_unclearable =
            |&at: &_| !(reach.reachable_from(game, CellSet::of(at)) & reach.tile_clearable()).any();
        let unclearable =
            planes.clearable().places().filter(|_| !game.rules.refills()).filter(is_unclearable).collect();
        self.findings.add_at(Severity::Error, "tile-out-of-reach", unclearable, |cells| {
            format!("tiles cannot be cleared where no match or blast reaches: {cells}")
        });
        if !(self.level.is_random() || game.rules.specials || planes.specials().any() || unclearable.any()) {
            for colour in Colour::all() {
                let tiles =
                    Some(planes.of_colour(colour)).filter(|tiles| tiles.count() < 3).unwrap_or_default();
                self.findings.add_at(Severity::Error, "too-few-tiles", tiles, |cells| {
                    format!(
                        "the board cannot be cleared, since {colour} has too few tiles for a run: {cells}"
                    )
                });
            }
        }
    }
}
