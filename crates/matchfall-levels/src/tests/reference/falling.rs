//! Falling, refilling, sliding and collecting ingredients in the reference engine.

use crate::model::cell::Content;
use crate::model::place::Place;
use crate::rng::ColourWeights;
use crate::tests::reference::game::{Phase, ReferenceGame, is_fixed, is_piece};

impl ReferenceGame {
    pub(super) fn fall(&mut self) {
        while self.drop_pieces() || self.collect_ingredients() || self.refill() || self.slide() {}
    }

    fn is_loose(&self, place: Place) -> bool {
        self.cells.get(place).is_some_and(|cell| is_piece(cell) && !cell.is_locked)
    }

    fn is_cut_off(&self, place: Place) -> bool {
        (0..place.row).any(|row| is_fixed(self.cells.at(Place { row, ..place })))
    }

    fn drop_pieces(&mut self) -> bool {
        let mut has_moved = false;
        for column in 0..self.cells.size()[1] {
            for pair in self.column(column).windows(2) {
                if self.cells.at(pair[0]).content == Content::Empty && self.is_loose(pair[1]) {
                    self.exchange([pair[0], pair[1]]);
                    has_moved = true;
                }
            }
        }
        has_moved
    }

    fn collect_ingredients(&mut self) -> bool {
        let at_bottom = self
            .find(|place, cell| cell.content == Content::Ingredient && self.column(place.column)[0] == place);
        for &place in &at_bottom {
            self.make_empty(place);
            if self.phase == Phase::Playing {
                self.ingredients += 1;
                self.score += 10_000;
            }
        }
        !at_bottom.is_empty()
    }

    fn refill(&mut self) -> bool {
        let open = self.find(|place, cell| {
            self.rules.refills() && cell.content == Content::Empty && !self.is_cut_off(place)
        });
        let mut entry = None;
        if self.phase == Phase::Playing && !open.is_empty() && self.needs_ingredient() {
            let tops: Vec<_> = open
                .iter()
                .copied()
                .filter(|place| self.column(place.column).last() == Some(place))
                .collect();
            entry = Some(self.pick_cell(&tops));
        }
        for &place in &open {
            self.cells.at_mut(place).content = match self.phase {
                Phase::Dealing => Content::Undealt,
                _ if entry == Some(place) => Content::Ingredient,
                _ => Content::Tile(
                    self.rng.next_tile(place.column.into(), &ColourWeights::new(self.rules.weights)),
                ),
            };
        }
        !open.is_empty()
    }

    fn slide(&mut self) -> bool {
        let gaps = self.find(|place, cell| cell.content == Content::Empty && self.is_cut_off(place));
        let paths = [-1, 1].into_iter().flat_map(|side| {
            gaps.iter().map(move |&to| [Place::new(to.row - 1, to.column.wrapping_add_signed(side)), to])
        });
        let Some(path) = paths.into_iter().find(|&[from, _]| self.is_loose(from)) else { return false };
        self.exchange(path);
        true
    }
}
