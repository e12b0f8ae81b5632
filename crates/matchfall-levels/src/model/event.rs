//! The events of a move: what happens, in order, so that a view can animate it.

use serde::Serialize;

use crate::model::board::Board;
use crate::model::cell::{Content, Power};
use crate::model::colour::Colour;
use crate::model::layer::{BLANK, BOARD, JELLY, LOCKS, POWER};
use crate::model::name::Name;
use crate::model::place::Place;

/// One thing that happens in a move. With [`Board::apply`], the events turn the board before the move into
/// the board after it. In JSON, the field `event` has the variant's name in lower case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(rename = "GameEvent"))]
pub enum Event {
    /// Two cells exchange their contents. One of the cells may be empty.
    #[non_exhaustive]
    Swap {
        /// The two cells, with the upper or left cell first.
        cells: [Place; 2],
    },
    /// A round of clearing begins.
    #[non_exhaustive]
    Round {
        /// The number of the round, counted from 1 in each move.
        number: u32,
    },
    /// Some tiles match. This event does not change the board.
    #[non_exhaustive]
    Match {
        /// The colour of the matched tiles.
        colour: Colour,
        /// The cells of all the runs in the match.
        cells: Vec<Place>,
    },
    /// A special, or a swapped pair of specials, goes off. This event does not change the board.
    #[non_exhaustive]
    Blast {
        /// The centre of the blast.
        at: Place,
        /// The power of the special, or the stronger power of the pair.
        #[serde(skip)]
        power: Power,
        /// The sign of the piece that goes off. In JSON it is `power`.
        #[serde(rename = "power")]
        sign: char,
        /// Every cell that the blast reaches.
        cells: Vec<Place>,
    },
    /// Some tiles are removed. A wrapped tile is removed only at its second blast.
    #[non_exhaustive]
    Clear {
        /// The cells that become empty.
        cells: Vec<Place>,
    },
    /// A special appears. A match made it, a colour bomb converted a tile into it, or it has just entered.
    #[non_exhaustive]
    Special {
        /// The cell of the special.
        at: Place,
        /// The new content of the cell: a tile or a colour bomb.
        content: Content,
        /// What the special does.
        #[serde(skip)]
        power: Power,
        /// The sign of the special in the `power` layer. In JSON it is `power`.
        #[serde(rename = "power")]
        sign: char,
    },
    /// Some cells lose a layer of jelly.
    #[non_exhaustive]
    Jelly {
        /// The cells that lose a layer.
        cells: Vec<Place>,
    },
    /// Frosting loses a layer, or chocolate is removed.
    #[non_exhaustive]
    Crack {
        /// The cells of the frosting and the chocolate. A cell becomes empty when it loses its last layer.
        cells: Vec<Place>,
    },
    /// Some locks are removed.
    #[non_exhaustive]
    Unlock {
        /// The unlocked cells. Their tiles stay on the board.
        cells: Vec<Place>,
    },
    /// Some tiles and ingredients fall at the same time, or one of them slides down diagonally.
    #[non_exhaustive]
    Fall {
        /// For each piece that moves, its old place and its new place.
        paths: Vec<[Place; 2]>,
    },
    /// New tiles and ingredients enter from above.
    #[non_exhaustive]
    Enter {
        /// Each new piece with the place where it lands. Within a column, the lowest piece comes first.
        pieces: Vec<(Place, Content)>,
    },
    /// Some ingredients leave the board at the bottom of their columns.
    #[non_exhaustive]
    Collect {
        /// The cells that become empty.
        cells: Vec<Place>,
    },
    /// The score rises.
    #[non_exhaustive]
    Score {
        /// The points that are added.
        points: u64,
    },
    /// Chocolate spreads to a cell and replaces the tile there.
    #[non_exhaustive]
    Spread {
        /// The cell that becomes chocolate.
        at: Place,
    },
    /// No move was legal, so the tiles are shuffled. They all move at the same time.
    #[non_exhaustive]
    Shuffle {
        /// For each tile that moves, its old place and its new place.
        paths: Vec<[Place; 2]>,
    },
    /// The player taps a cell. This event does not change the board.
    #[non_exhaustive]
    Tap {
        /// The tapped cell.
        at: Place,
    },
    /// Some signs of one layer change, in a way that no other event describes. Only a level with rules of its own has
    /// this event.
    #[non_exhaustive]
    Change {
        /// Why the signs change.
        cause: Cause,
        /// The thing that is damaged, or whose trigger fires.
        thing: Name,
        /// The layer.
        layer: Name,
        /// The cells whose signs change.
        cells: Vec<Place>,
        /// The new signs, one for each of the cells.
        signs: String,
    },
}

/// Why an [`Event::Change`] happens. In JSON it is the variant's name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(rename = "ChangeCause"))]
pub enum Cause {
    /// The thing loses a hit point, or is removed.
    Damage,
    /// The thing's countdown falls by one.
    Countdown,
    /// The thing spreads to other cells.
    Spread,
    /// The thing turns into another.
    Become,
    /// The thing puts other things on the board.
    Spawn,
}

impl Event {
    /// The blast of the piece with this sign.
    pub(crate) fn blast(at: Place, sign: char, cells: Vec<Place>) -> Self {
        Self::Blast { at, power: Power::from_sign(sign as u8), sign, cells }
    }

    /// The appearance of the special with this sign.
    pub(crate) fn special(at: Place, content: Content, sign: char) -> Self {
        Self::Special { at, content, power: Power::from_sign(sign as u8), sign }
    }
}

impl Board {
    /// Makes the change that an event describes, so that a view can draw the board partway through a move.
    pub fn apply(&mut self, event: &Event) {
        match event {
            &Event::Swap { cells: [one, other] } => self.move_pieces(&[[one, other], [other, one]]),
            Event::Fall { paths } | Event::Shuffle { paths } => self.move_pieces(paths),
            Event::Clear { cells } | Event::Collect { cells } => {
                for &place in cells {
                    self.put(place, [BLANK; 2]);
                }
            }
            &Event::Special { at, content, sign, .. } => self.put(at, [content.sign() as u8, sign as u8]),
            Event::Enter { pieces } => {
                for &(place, content) in pieces {
                    self.put(place, [content.sign() as u8, BLANK]);
                }
            }
            &Event::Spread { at } => self.put(at, [Content::Chocolate.sign() as u8, BLANK]),
            Event::Crack { cells } => self.remove_a_layer(BOARD, cells),
            Event::Jelly { cells } => self.remove_a_layer(JELLY, cells),
            Event::Unlock { cells } => self.remove_a_layer(LOCKS, cells),
            Event::Change { layer, cells, signs, .. } => {
                for (&place, sign) in cells.iter().zip(signs.bytes()) {
                    self.set_byte(*layer, place, sign);
                }
            }
            Event::Round { .. }
            | Event::Match { .. }
            | Event::Blast { .. }
            | Event::Score { .. }
            | Event::Tap { .. } => {}
        }
    }

    /// In version 1, a digit counts the layers of frosting or jelly, and any other blocker has only one.
    fn remove_a_layer(&mut self, layer: Name, cells: &[Place]) {
        for &place in cells {
            let sign = self.byte(layer, place);
            self.set_byte(layer, place, if matches!(sign, b'2'..=b'9') { sign - 1 } else { BLANK });
        }
    }

    /// Replaces the signs of a cell in the layers `board` and `power`. Its floors and covers stay.
    fn put(&mut self, place: Place, [content, power]: [u8; 2]) {
        self.set_byte(BOARD, place, content);
        self.set_byte(POWER, place, power);
    }

    /// Moves all the pieces at the same time, so one piece may land where another piece started.
    fn move_pieces(&mut self, paths: &[[Place; 2]]) {
        let before = [BOARD, POWER].map(|layer| *self.signs(layer));
        for &[from, _] in paths {
            self.put(from, [BLANK; 2]);
        }
        for &[from, to] in paths {
            self.put(
                to,
                before.each_ref().map(|signs| signs[usize::from(from.row)][usize::from(from.column)]),
            );
        }
    }
}
