//! One round: what is hit, what is removed, and what the matches make.

use crate::model::goal::Goal;
use crate::model::place::Place;
use crate::rules::thing::{Slot, ThingId};
use crate::tests::reference::blasts::Pair;
use crate::tests::reference::game::{Piece, Places, ReferenceGame};
use crate::tests::reference::matching::{Links, cells_of, crossings, has_shape, match_at};

impl ReferenceGame {
    pub fn clear_round(&mut self, links: &Links, tapped: Option<Place>, pair: Option<Pair>) {
        let rules = self.rules.clone();
        let scoring = rules.tables().scoring;
        let before = self.squares.clone();
        let matched = cells_of(links);
        let primed = Places::from_iter(self.select(|place| self.piece(place).primed.is_some()));
        let mut blasts = std::mem::take(&mut self.turn.pending);
        if let Some(pair) = pair {
            self.combine(pair, &mut blasts);
        }
        self.set_off(&mut blasts, &matched.iter().copied().chain(tapped).collect(), &primed);

        let is_hit = |place| matched.contains(&place) || blasts.area.contains(&place);
        let struck =
            self.select(|place| is_hit(place) && self.is_tile_like(place) && !self.is_covered(place));
        let hit_now = Vec::from_iter(struck.iter().copied().filter(|place| !blasts.primed.contains(place)));
        let survives = |place| {
            self.piece(place).thing.is_some_and(|(id, hits)| hits > 1 && !self.thing(id).is_countdown)
        };
        let cleared = Places::from_iter(hit_now.iter().copied().filter(|&place| !survives(place)));

        // All the damage is worked out before any is done.
        let mut damage = Vec::new();
        for (id, thing) in rules.things().iter().enumerate().filter(|(_, thing)| !thing.is_tile_like()) {
            let has_colour = |place| thing.only.is_none_or(|colour| self.piece(place).colour == Some(colour));
            let splashes =
                |place| (matched.contains(&place) || blasts.splash.contains(&place)) && has_colour(place);
            let is_bare = |place| {
                blasts.bare.contains(&place) && self.piece_thing(place).is_none_or(|piece| piece.falls)
            };
            let is_reached = |place| {
                thing.damage.by_match && matched.contains(&place) && has_colour(place)
                    || thing.damage.beside && self.neighbours(place).into_iter().any(splashes)
                    || thing.damage.blast && blasts.area.contains(&place)
                    || thing.damage.clear && (struck.contains(&place) || is_bare(place)) && has_colour(place)
            };
            let is_protected = |place| {
                self.has_any(thing.under, place) || thing.slot != Slot::Cover && self.is_covered(place)
            };
            let cells =
                self.cells_of(id).into_iter().filter(|&place| is_reached(place) && !is_protected(place));
            if self.turn.counts || thing.slot != Slot::Floor {
                damage.push((id, Places::from_iter(cells.flat_map(|place| self.footprint(id, place)))));
            }
        }
        for (id, thing) in rules.things().iter().enumerate() {
            let cells = self.cells_of(id).into_iter();
            if self.turn.counts {
                let over = cells.clone().filter(|place| matched.contains(place) || struck.contains(place));
                self.turn.noted.entry(id).or_default()[2] = over.collect();
            }
            if thing.is_tile_like() {
                damage.push((id, cells.filter(|place| hit_now.contains(place)).collect()));
            }
        }

        self.add_score(
            scoring.tile * cleared.len() as u64 * if scoring.rises { self.turn.rounds.into() } else { 1 },
        );
        for (id, cells) in damage {
            let takes_all = self.thing(id).is_countdown;
            cells.iter().for_each(|&place| {
                self.set_hits(id, place, if takes_all { 0 } else { self.hits(id, place) - 1 })
            });
            self.record(
                id,
                &cells,
                &cells.iter().copied().filter(|&place| self.hits(id, place) == 0).collect(),
            );
        }
        for &place in &cleared {
            self.advance(1, |_, goal| Some(goal) == before[&place].piece.colour.map(Goal::Collect));
            *self.piece_mut(place) = Piece::default();
        }
        self.turn.struck = struck.into_iter().collect();

        let touched = std::mem::take(&mut self.turn.touched);
        let mut seen = Places::new();
        let mut matches = Vec::new();
        for start in self.select(|place| matched.contains(&place)) {
            if !seen.contains(&start) {
                matches.push(match_at(links, start));
                seen.extend(cells_of(&matches[matches.len() - 1]));
            }
        }
        for one in matches {
            let cells = cells_of(&one);
            self.add_score(scoring.group.map_or(0, |score| score.of(cells.len())));
            let Some(rule) = rules
                .tables()
                .shapes
                .iter()
                .find(|rule| self.level.makes_specials() && has_shape(&one, rule))
            else {
                continue;
            };
            let (ordered, crossings) = (self.select(|place| cells.contains(&place)), crossings(&one));
            let middle = crossings.is_empty().then(|| ordered[(ordered.len() - 1) / 2]);
            let preferences = [touched.clone(), crossings, middle.into_iter().collect(), cells];
            let first_free = |wanted: &Places| {
                ordered.iter().copied().find(|place| wanted.contains(place) && cleared.contains(place))
            };
            let Some(at) = preferences.iter().find_map(first_free) else { continue };
            let id = rule.makes
                [if rule.makes.len() > 1 { self.rng.next_stream().below(rule.makes.len()) } else { 0 }];
            let colour = before[&at].piece.colour.filter(|_| self.thing(id).matches);
            *self.piece_mut(at) =
                Piece { colour, thing: Some((id, self.thing(id).max_hits())), primed: None };
            self.count_made(id);
        }

        for (id, thing) in rules.things().iter().enumerate().filter(|(_, thing)| thing.damage.reveal) {
            let is_shown = |&place: &Place| {
                self.footprint(id, place).iter().all(|&cell| !self.has_any(thing.under, cell))
            };
            let cells = Places::from_iter(
                self.cells_of(id).into_iter().filter(is_shown).filter(|_| self.turn.counts),
            );
            cells.iter().for_each(|&place| self.set_hits(id, place, 0));
            self.record(id, &Places::new(), &cells);
        }
    }

    pub fn record(&mut self, id: ThingId, hit: &Places, removed: &Places) {
        if !self.turn.counts || hit.is_empty() && removed.is_empty() {
            return;
        }
        self.turn.hit_things.insert(id);
        let noted = self.turn.noted.entry(id).or_default();
        noted[0].extend(hit);
        noted[1].extend(removed);
        let [hit, removed] = [hit, removed].map(|cells| self.count_things(id, cells.iter().copied()));
        self.advance(removed, |game, goal| {
            matches!(goal, Goal::Remove(_) | Goal::Ingredients) && game.counted_by(goal).contains(id)
        });
        self.add_score(self.thing(id).points.hit * hit + self.thing(id).points.removed * removed);
    }

    pub fn count_made(&mut self, id: ThingId) {
        self.advance(1, |game, goal| matches!(goal, Goal::Make(_)) && game.counted_by(goal).contains(id));
        self.add_score(self.thing(id).points.made);
    }
}
