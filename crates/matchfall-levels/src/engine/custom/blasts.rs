//! Blasts: the cells that specials hit when they go off, alone or as a pair.
//!
//! A special whose blast is repeated is *primed* between its two blasts.

use crate::engine::cell_set::{CellSet, WHOLE_BOARD};
use crate::engine::custom::turn::Turn;
use crate::engine::event_sink::EventSink;
use crate::model::cell::Content;
use crate::model::colour::Colour;
use crate::model::event::Event;
use crate::model::goal::Goal;
use crate::model::place::Place;
use crate::rules::blast::{Blast, ColourChoice};
use crate::rules::thing::ThingId;

/// The combined effect of the blasts in one round.
#[derive(Clone, Copy, Default)]
pub struct Blasts {
    /// Every cell that a blast reaches.
    pub area: CellSet,
    /// The specials that have gone off, or were used up by their combination.
    pub spent: CellSet,
    /// The spent specials that will go off a second time.
    pub primed: CellSet,
    /// The cells whose floors are hit even if they hold no tile.
    pub bare: CellSet,
    /// The tiles that damage their neighbours, as the tiles of a match do.
    pub splash: CellSet,
}

/// Two pieces that go off together.
#[derive(Clone, Copy)]
pub struct Pair {
    /// The index of the combination in the program.
    combination: usize,
    first: (Place, ThingId),
    /// The second piece is `None` if it is a tile and not a special.
    second: (Place, Option<ThingId>),
    /// The tapped cell, or the lower or right cell of the swap.
    centre: Place,
}

impl<Sink: EventSink> Turn<'_, Sink> {
    #[inline(always)]
    pub(super) fn special_at(&self, place: Place) -> Option<ThingId> {
        let here = CellSet::of(place);
        self.program.specials.iter().copied().find(|&id| (self.state.cells(self.program, id) & here).any())
    }

    /// The first combination of the piece at `centre` with the piece on one of the `partners`. A tap combines only
    /// specials.
    #[inline(never)]
    pub(super) fn find_pair(&self, centre: Place, partners: CellSet) -> Option<Pair> {
        let piece = |place| (place, self.special_at(place));
        let tile_like = self.state.tile_like(self.program);
        for (combination, (rule, _)) in self.program.combinations.iter().enumerate() {
            for other in (partners & tile_like).places().filter(|_| tile_like.contains(centre)) {
                for [first, second] in [[centre, other], [other, centre]].map(|places| places.map(piece)) {
                    if let Some(id) = first.1.filter(|&id| rule.first.contains(id) && rule.takes(second.1)) {
                        return Some(Pair { combination, first: (first.0, id), second, centre });
                    }
                }
            }
        }
        None
    }

    /// Sets off a pair.
    #[cold]
    pub(super) fn combine(&mut self, pair: Pair, blasts: &mut Blasts) {
        let program = self.program;
        let (rule, primed_plane) = &program.combinations[pair.combination];
        let ((first, id), (second, partner)) = (pair.first, pair.second);
        let both = CellSet::of(first) | CellSet::of(second);
        // With a colour blast or a tile, the first piece does the work, and a second special goes off by itself.
        let is_one_sided = rule.blast.colour.is_some() || partner.is_none();
        let at = if is_one_sided { first } else { pair.centre };
        let colour = self.blast_colour(&rule.blast, [first, second], CellSet::NONE);
        let tiles = colour.map_or(CellSet::NONE, |colour| self.state.tiles.of_colour(colour));
        if let Some(partner) = partner.filter(|_| rule.converts) {
            let is_plain_piece =
                |&id: &ThingId| program.thing(id).has_colour() && !program.thing(id).is_special();
            let others =
                self.state.cells_of_any(program, program.usage.all().iter().filter(is_plain_piece).collect());
            let converted = tiles - self.state.covered(program) - others - both;
            self.state.turn_into(program, partner, converted);
            let thing = program.thing(partner);
            let sign = char::from(thing.sign(1));
            let content = colour.filter(|_| thing.matches).map_or(Content::Piece(sign), Content::Tile);
            for at in converted.places().filter(|_| Sink::IS_ENABLED) {
                self.events.emit(|| Event::special(at, content, sign));
            }
        }
        blasts.spent |= if is_one_sided { CellSet::of(first) } else { both };
        if let &Some(plane) = primed_plane {
            self.state.planes[plane] |= CellSet::of(at);
            blasts.primed |= CellSet::of(at);
        }
        let also = if partner.is_some() { both } else { CellSet::NONE };
        self.add_blast(blasts, &rule.blast, at, id, [tiles, also]);
    }

    /// Sets off the specials that are `hit` or `primed`, and then the specials that those blasts hit.
    #[inline(always)]
    pub(super) fn set_off(&mut self, blasts: &mut Blasts, hit: CellSet, primed: CellSet, covered: CellSet) {
        let program = self.program;
        let ready = self.state.union(&program.lists.specials) - covered;
        while let Some(at) = (((hit | primed | blasts.area) & ready) - blasts.spent).first() {
            let here = CellSet::of(at);
            let Some(id) = self.special_at(at) else { return };
            let Some(mut blast) = program.thing(id).blast.as_ref() else { return };
            blasts.spent |= here;
            if (primed & here).any() {
                let second =
                    program.primed.iter().find(|&&(plane, _)| (self.state.planes[plane] & here).any());
                blast = second.map_or(blast, |(_, blast)| blast);
            } else if let Some(plane) = program.plans[id].primed {
                self.state.planes[plane] |= here;
                blasts.primed |= here;
            }
            let mut tiles = CellSet::NONE;
            if blast.colour.is_some() {
                let colour = self.blast_colour(blast, [at; 2], primed);
                tiles = colour.map_or(tiles, |colour| self.state.tiles.of_colour(colour) - primed);
            }
            self.add_blast(blasts, blast, at, id, [tiles, CellSet::NONE]);
        }
    }

    /// The colour that a blast clears: that of the first of the `places` that has a tile, or else the blast's choice.
    #[cold]
    pub(super) fn blast_colour(
        &mut self,
        blast: &Blast,
        places: [Place; 2],
        primed: CellSet,
    ) -> Option<Colour> {
        let (choice, tiles) = (blast.colour?, self.state.tiles);
        if let Some(&place) = places.iter().find(|&&place| tiles.cells.contains(place)) {
            return Some(tiles.colour(place));
        }
        let count = |colour: &Colour| (tiles.of_colour(*colour) - primed).count();
        let mut present = (0..self.program.colours).map(Colour).filter(|colour| count(colour) > 0);
        match choice {
            ColourChoice::Common => present.min_by_key(|colour| std::cmp::Reverse(count(colour))),
            ColourChoice::Random => {
                let index = self.state.rng.next_stream().below(present.clone().count());
                present.nth(index)
            }
        }
    }

    /// Adds a blast of the thing `id`. It also reaches the `tiles` of its colour, and `also` some other cells.
    #[inline(always)]
    pub(super) fn add_blast(
        &mut self,
        blasts: &mut Blasts,
        blast: &Blast,
        at: Place,
        id: ThingId,
        [tiles, also]: [CellSet; 2],
    ) {
        let mut area = tiles | also | CellSet::around(at, blast.square / 2, blast.square / 2);
        if blast.rows > 0 {
            area |= CellSet::around(at, blast.rows / 2, WHOLE_BOARD);
        }
        if blast.columns > 0 {
            area |= CellSet::around(at, WHOLE_BOARD, blast.columns / 2);
        }
        if blast.is_whole_board {
            area = CellSet::ALL;
        }
        for place in blast.offsets.iter().filter_map(|&offset| at.offset(offset)) {
            area |= CellSet::of(place);
        }
        area &= self.program.playable;
        for _ in 0..blast.seeks {
            area |= self.seek(blasts.area | area);
        }
        blasts.area |= area;
        if blast.hits_bare_floors {
            blasts.bare |= area;
        }
        if blast.damages_beside {
            blasts.splash |= tiles;
        }
        self.events.emit(|| Event::blast(at, self.program.thing(id).sign(1).into(), area.to_vec()));
    }

    /// A random cell outside `taken` with something that a goal needs. If there is none, a cell with any tile.
    #[cold]
    fn seek(&mut self, taken: CellSet) -> CellSet {
        let (program, state) = (self.program, &mut *self.state);
        let mut wanted = CellSet::NONE;
        for (_, plan) in
            program.goals.iter().enumerate().filter(|&(index, _)| state.remaining(program, index) > 0)
        {
            wanted |= match plan.goal {
                Goal::Collect(colour) => state.tiles.of_colour(colour),
                Goal::Make(_) => CellSet::NONE,
                _ => state.cells_of_any(program, plan.things) - state.union(&program.lists.exiting),
            };
        }
        let cells = if (wanted - taken).any() { wanted } else { state.tiles.cells };
        state.pick_cell(cells - taken)
    }
}
