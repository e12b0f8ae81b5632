//! Specials that go off, alone or in pairs.

use crate::model::colour::Colour;
use crate::model::goal::Goal;
use crate::model::place::Place;
use crate::rules::blast::{Blast, ColourChoice, Combination};
use crate::tests::reference::game::{Piece, Places, ReferenceGame};

#[derive(Clone, Default)]
pub struct Blasts {
    pub area: Places,
    pub spent: Places,
    pub primed: Places,
    pub bare: Places,
    pub splash: Places,
}

/// A combination, its first and second cells, and its centre.
pub type Pair = (Combination, [Place; 3]);

impl ReferenceGame {
    pub fn find_pair(&self, centre: Place, partners: &[Place]) -> Option<Pair> {
        for rule in &self.rules.tables().combinations {
            for [first, second] in partners.iter().flat_map(|&other| [[centre, other], [other, centre]]) {
                let is_first = self.special(first).is_some_and(|id| rule.first.contains(id));
                if is_first && self.is_tile_like(second) && rule.takes(self.special(second)) {
                    return Some((rule.clone(), [first, second, centre]));
                }
            }
        }
        None
    }

    pub fn combine(&mut self, (rule, [first, second, centre]): Pair, blasts: &mut Blasts) {
        let partner = self.special(second);
        let tiles = self.tiles_for(&rule.blast, &[first, second], &Places::new());
        for &place in tiles.iter().filter(|place| ![first, second].contains(place)) {
            let is_other_piece = self.piece_thing(place).is_some_and(|thing| !thing.is_special());
            if let Some(id) = partner.filter(|_| rule.converts && !self.is_covered(place) && !is_other_piece)
            {
                let colour = self.piece(place).colour.filter(|_| self.thing(id).matches);
                *self.piece_mut(place) = Piece { colour, thing: Some((id, 1)), primed: None };
            }
        }
        let is_one_sided = rule.blast.colour.is_some() || partner.is_none();
        let at = if is_one_sided { first } else { centre };
        blasts.spent.extend(if is_one_sided { [first, first] } else { [first, second] });
        if rule.blast.is_repeated {
            self.piece_mut(at).primed = Some(rule.blast.clone());
            blasts.primed.insert(at);
        }
        let also = if partner.is_some() { vec![first, second] } else { Vec::new() };
        self.add_blast(blasts, &rule.blast, at, &tiles, &also);
    }

    pub fn set_off(&mut self, blasts: &mut Blasts, hit: &Places, primed: &Places) {
        loop {
            let is_hit =
                |place| hit.contains(&place) || primed.contains(&place) || blasts.area.contains(&place);
            let is_ready = |place| {
                self.special(place).is_some() && !self.is_covered(place) && !blasts.spent.contains(&place)
            };
            let Some(&at) = self.places.iter().find(|&&place| is_ready(place) && is_hit(place)) else {
                return;
            };
            blasts.spent.insert(at);
            let second = self.piece(at).primed.clone();
            let blast = second.clone().or(self.piece_thing(at).unwrap().blast.clone()).unwrap();
            if second.is_none() && blast.is_repeated {
                self.piece_mut(at).primed = Some(blast.clone());
                blasts.primed.insert(at);
            }
            let tiles = self.tiles_for(&blast, &[at], primed);
            self.add_blast(blasts, &blast, at, &tiles, &[]);
        }
    }

    /// The tiles that a blast clears by their colour.
    pub fn tiles_for(&mut self, blast: &Blast, sources: &[Place], primed: &Places) -> Vec<Place> {
        let Some(choice) = blast.colour else { return Vec::new() };
        let tiles = |colour| {
            self.select(|place| self.piece(place).colour == Some(colour) && !primed.contains(&place))
        };
        if let Some(own) = sources.iter().find_map(|&place| self.piece(place).colour) {
            return tiles(own);
        }
        let present = Vec::from_iter(Colour::extended().map(tiles).filter(|tiles| !tiles.is_empty()));
        match choice {
            ColourChoice::Common => present.into_iter().rev().max_by_key(Vec::len),
            ColourChoice::Random => present.get(self.rng.next_stream().below(present.len())).cloned(),
        }
        .unwrap_or_default()
    }

    pub fn add_blast(
        &mut self,
        blasts: &mut Blasts,
        blast: &Blast,
        at: Place,
        tiles: &[Place],
        also: &[Place],
    ) {
        let mut area = Places::from_iter(self.select(|place| {
            let offset = [place.row as i8 - at.row as i8, place.column as i8 - at.column as i8];
            let [down, across] = offset.map(|distance| 2 * distance.unsigned_abs());
            down < blast.rows
                || across < blast.columns
                || down.max(across) < blast.square.max(1)
                || blast.is_whole_board
                || blast.offsets.contains(&offset)
        }));
        area.extend(tiles.iter().chain(also));
        for _ in 0..blast.seeks {
            let goals = self.goals();
            let is_needed = |place, &(goal, left): &(Goal, u64)| match goal {
                _ if left == 0 => false,
                Goal::Collect(colour) => self.piece(place).colour == Some(colour),
                Goal::Make(_) => false,
                _ => {
                    self.has_any(self.counted_by(goal), place)
                        && !self.piece_thing(place).is_some_and(|piece| piece.exits)
                }
            };
            let is_new = |place| !area.contains(&place) && !blasts.area.contains(&place);
            let mut cells =
                self.select(|place| is_new(place) && goals.iter().any(|goal| is_needed(place, goal)));
            if cells.is_empty() {
                cells = self.select(|place| is_new(place) && self.piece(place).colour.is_some());
            }
            area.extend(self.pick(&cells));
        }
        blasts.bare.extend(area.iter().filter(|_| blast.hits_bare_floors));
        blasts.splash.extend(tiles.iter().filter(|_| blast.damages_beside));
        blasts.area.extend(area);
    }
}
