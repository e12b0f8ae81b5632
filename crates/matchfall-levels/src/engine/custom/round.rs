//! One round of a cascade: what the matches and blasts remove, and the pieces that the matches make.

use crate::engine::cell_set::CellSet;
use crate::engine::custom::blasts::Pair;
use crate::engine::custom::damage::Hits;
use crate::engine::custom::matches::Matches;
use crate::engine::custom::program::Scratch;
use crate::engine::custom::state::COLOUR_BITS;
use crate::engine::custom::turn::Turn;
use crate::engine::event_sink::EventSink;
use crate::engine::tiles::Tiles;
use crate::model::event::{Cause, Event};
use crate::model::layer::POWER;
use crate::model::place::Place;

/// What the player's move adds to the first round.
#[derive(Clone, Copy, Default)]
pub struct Opener {
    /// The group that was tapped.
    pub group: Option<Matches>,
    /// The special that was tapped.
    pub tapped: CellSet,
    pub pair: Option<Pair>,
}

impl<Sink: EventSink> Turn<'_, Sink> {
    /// Clears the matches and everything that a blast reaches. `primed` has the specials that go off a second time.
    #[inline(always)]
    pub(super) fn clear_round(&mut self, matches: Matches, primed: CellSet, opener: &Opener) {
        let program = self.program;
        let (lists, scoring) = (&program.lists, &program.rules().scoring);
        let tiles = self.state.tiles;
        let touched = std::mem::take(&mut self.touched);
        let matched = matches.cells();
        let covered = self.state.covered(program);
        let mut blasts = std::mem::take(&mut self.pending);
        if let Some(pair) = opener.pair {
            self.combine(pair, &mut blasts);
        }
        let mut points = 0;
        if Sink::IS_ENABLED || scoring.group.is_some() {
            for cells in matches.each(matched) {
                points += scoring.group.map_or(0, |score| score.of(cells.count()));
                self.events
                    .emit(|| Event::Match { colour: tiles.colour(cells.to_vec()[0]), cells: cells.to_vec() });
            }
        }
        self.set_off(&mut blasts, matched | opener.tapped, primed, covered);

        let struck = ((matched | blasts.area) & self.state.tile_like(program)) - covered;
        let cleared = struck - blasts.primed - self.state.union(&lists.armoured);
        let bare =
            if blasts.bare.any() { blasts.bare - self.state.union(&lists.anchored) } else { blasts.bare };
        let splashing = matched | blasts.splash;
        self.aim(&Hits { matched, splashing, blasted: blasts.area, cleared: struck | bare, covered });
        self.struck = struck;
        points += scoring.tile * if scoring.rises { self.rounds.into() } else { 1 } * cleared.count() as u64;
        self.events.emit(|| Event::Clear { cells: cleared.to_vec() });
        if self.counts {
            for &(goal, colour) in &program.colour_goals {
                self.state.advance_goal(program, goal, (tiles.of_colour(colour) & cleared).count());
            }
            for &id in &program.reactive {
                *self.state.scratch(program, id, Scratch::Matched) =
                    self.state.cells(program, id) & (matched | struck);
            }
        }
        points += self.hit_watched_pieces(struck - blasts.primed, cleared);
        self.state.remove_pieces(program, cleared);
        if self.counts {
            points += self.damage(0);
        }
        if program.level.settings.specials {
            let starts = if program.has_only_large_shapes { matches.large_match_cells() } else { matched };
            if starts.any() {
                points += self.make_pieces(matches, starts, touched, cleared, &tiles);
            }
        }
        points += self.damage(1) + self.damage(2);
        if self.counts {
            points += self.reveal();
        }
        self.add_score(points);
    }

    /// Records the hits on pieces that are cleared as tiles are, and takes a hit point from those that stay.
    #[inline(always)]
    fn hit_watched_pieces(&mut self, struck: CellSet, cleared: CellSet) -> u64 {
        let mut points = 0;
        for &id in &self.program.watched {
            let hit = self.state.cells(self.program, id) & struck;
            points += self.record(id, hit, hit & cleared);
            if (hit - cleared).any() {
                let before = self.snapshot();
                self.take_hit_point(id, hit - cleared, false);
                self.report_changes(before, Cause::Damage, id);
            }
        }
        points
    }

    /// Puts a piece on one cleared cell of each match that has a shape. `tiles` has the colours before the round.
    /// Returns the points for the pieces.
    #[inline(always)]
    fn make_pieces(
        &mut self,
        matches: Matches,
        starts: CellSet,
        touched: CellSet,
        cleared: CellSet,
        tiles: &Tiles<COLOUR_BITS>,
    ) -> u64 {
        let program = self.program;
        let mut points = 0;
        'matches: for cells in matches.each(starts) {
            let links = matches.within(cells);
            for rule in &program.rules().shapes {
                if !links.has_shape(rule) {
                    continue;
                }
                let Some(at) = place_for_piece(links, cells & cleared, touched) else { continue 'matches };
                let index = if rule.makes.len() > 1 {
                    self.state.rng.next_stream().below(rule.makes.len())
                } else {
                    0
                };
                let (id, here) = (rule.makes[index], CellSet::of(at));
                let thing = program.thing(id);
                if thing.matches {
                    self.state.tiles.cells |= here;
                    for (plane, &before) in self.state.tiles.bits.iter_mut().zip(&tiles.bits) {
                        *plane |= before & here;
                    }
                }
                let before = if thing.is_tile_like() { None } else { self.snapshot() };
                self.state.add_thing(program, id, thing.max_hits(), here);
                self.report_changes(before, Cause::Become, id);
                if Sink::IS_ENABLED && thing.is_tile_like() {
                    let board = self.state.board(program);
                    self.events.emit(|| Event::special(at, board.at(at).content, board.sign(POWER, at)));
                }
                points += self.count_made(id, 1);
                continue 'matches;
            }
        }
        points
    }
}

/// The cell on which one match puts its piece, among its `free` cells.
#[inline(always)]
fn place_for_piece(links: Matches, free: CellSet, touched: CellSet) -> Option<Place> {
    let (cells, crossings) = (links.cells(), links.crossings());
    for preferred in [touched & free, crossings & free] {
        if preferred.any() {
            return preferred.first();
        }
    }
    let middle = cells.places().nth((cells.count() - 1) / 2);
    middle.filter(|&place| !crossings.any() && free.contains(place)).or(free.first())
}
