//! Falling, sliding, exits and columns that close.

use crate::engine::limits::MAX_FALL_STEPS;
use crate::level::flow::Flow;
use crate::model::place::{Direction, Place};
use crate::rules::tables::Diagonal;
use crate::tests::reference::game::{Piece, Places, ReferenceGame};

impl ReferenceGame {
    pub fn flow(&self) -> Flow {
        Flow::new(&self.level.board, self.rules.tables().gravity, self.level.portals())
    }

    fn is_loose(&self, place: Place) -> bool {
        !self.is_empty(place)
            && !self.is_covered(place)
            && self.piece_thing(place).is_none_or(|piece| piece.falls)
    }

    pub fn is_passable(&self, place: Place) -> bool {
        self.piece_thing(place).is_some_and(|piece| !piece.blocks) && !self.is_covered(place)
    }

    pub fn move_pieces(&mut self, paths: &[[Place; 2]]) {
        let pieces = Vec::from_iter(paths.iter().map(|&[from, _]| std::mem::take(self.piece_mut(from))));
        for (piece, &[_, to]) in pieces.into_iter().zip(paths) {
            *self.piece_mut(to) = piece;
        }
    }

    /// Returns false if the pieces never come to rest.
    pub fn fall(&mut self) -> bool {
        let flow = self.flow();
        for _ in 0..MAX_FALL_STEPS {
            while self.drop_pieces(&flow) {}
            let has_changed = self.use_exits(&flow)
                || self.level.settings.refills() && self.refill(&flow)
                || self.slide(&flow)
                || self.close_columns();
            if !has_changed {
                return true;
            }
        }
        false
    }

    fn drop_pieces(&mut self, flow: &Flow) -> bool {
        let mut has_moved = false;
        for from in self.select(|place| self.is_loose(place)) {
            let ahead = flow.path_from(from).skip(1).filter(|&place| !self.is_passable(place));
            if let Some(to) = ahead.take_while(|&place| self.is_empty(place)).last() {
                self.move_pieces(&[[from, to]]);
                has_moved = true;
            }
        }
        has_moved
    }

    pub fn is_leaving(&self, flow: &Flow, place: Place) -> bool {
        self.piece_thing(place).is_some_and(|piece| piece.exits)
            && flow.exits.contains(&place)
            && !self.is_covered(place)
    }

    fn use_exits(&mut self, flow: &Flow) -> bool {
        let leaving = self.select(|place| self.is_leaving(flow, place));
        for &place in &leaving {
            let Piece { thing, .. } = std::mem::take(self.piece_mut(place));
            self.record(thing.unwrap().0, &Places::new(), &[place].into());
        }
        !leaving.is_empty()
    }

    fn slide(&mut self, flow: &Flow) -> bool {
        let gravity = self.rules.tables().gravity;
        let lets_through =
            |&place: &Place| self.is_empty(place) || self.is_loose(place) || self.is_passable(place);
        let supplied = Places::from_iter(
            flow.spawners.iter().flat_map(|&(start, _)| flow.path_from(start).take_while(lets_through)),
        );
        let targets = self.select(|place| self.is_empty(place) && !supplied.contains(&place));
        for is_right in [gravity.prefers_right, !gravity.prefers_right] {
            let side = if is_right { 1 } else { -1 };
            let path = |&to: &Place| {
                let offset = match flow.direction[to]? {
                    Direction::Down => [-1, side],
                    Direction::Up => [1, side],
                    Direction::Left => [side, 1],
                    Direction::Right => [side, -1],
                };
                let from = self
                    .step(to, offset)
                    .filter(|&from| self.is_loose(from) && flow.direction[from] == flow.direction[to]);
                Some([from?, to])
            };
            let mut paths = Vec::from_iter(targets.iter().filter_map(path));
            match gravity.diagonal {
                Diagonal::Never => paths.clear(),
                Diagonal::Single => paths.truncate(1),
                Diagonal::Together => {}
            }
            if !paths.is_empty() {
                self.move_pieces(&paths);
                return true;
            }
        }
        false
    }

    fn close_columns(&mut self) -> bool {
        let Some(side) = self.rules.tables().gravity.closes else { return false };
        let mut columns = Vec::from_iter(0..self.level.board.columns() as u8);
        if side == Direction::Right {
            columns.reverse();
        }
        let mut has_moved = false;
        for pair in columns.windows(2) {
            let pieces = |column| {
                self.select(|place| place.column == column && *self.piece(place) != Piece::default())
            };
            let path = |&from: &Place| {
                Some([
                    from,
                    self.step(from, side.offset()).filter(|&to| self.is_loose(from) && self.is_empty(to))?,
                ])
            };
            let paths: Option<Vec<_>> = pieces(pair[1]).iter().map(path).collect();
            if let Some(paths) = paths.filter(|paths| !paths.is_empty() && pieces(pair[0]).is_empty()) {
                self.move_pieces(&paths);
                has_moved = true;
            }
        }
        has_moved
    }
}
