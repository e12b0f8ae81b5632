//! The events of a move: what happens, in order, so that a view can animate it.

use serde::Serialize;

use crate::model::board::Board;
use crate::model::cell::{Content, Power};
use crate::model::colour::Colour;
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
        power: Power,
        /// Every cell that the blast reaches.
        cells: Vec<Place>,
    },
    /// Some tiles are removed. A wrapped tile is removed only at its second blast.
    #[non_exhaustive]
    Clear {
        /// The cells that become empty.
        cells: Vec<Place>,
    },
    /// A special appears. Either a match made it, or a colour bomb converted a tile into it.
    #[non_exhaustive]
    Special {
        /// The cell of the special.
        at: Place,
        /// The new content of the cell: a tile or a colour bomb.
        content: Content,
        /// What the special does.
        power: Power,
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
}

impl Board {
    /// Makes the change that an event describes, so that a view can draw the board partway through a move.
    pub fn apply(&mut self, event: &Event) {
        match event {
            &Event::Swap { cells: [one, other] } => self.move_pieces(&[[one, other], [other, one]]),
            Event::Fall { paths } | Event::Shuffle { paths } => self.move_pieces(paths),
            Event::Clear { cells } | Event::Collect { cells } => {
                for &place in cells {
                    self.put(place, Content::Empty, None);
                }
            }
            &Event::Special { at, content, power } => self.put(at, content, Some(power)),
            Event::Enter { pieces } => {
                for &(place, content) in pieces {
                    self.put(place, content, None);
                }
            }
            &Event::Spread { at } => self.put(at, Content::Chocolate, None),
            Event::Crack { cells } => {
                for &place in cells {
                    let content = match self.at(place).content {
                        Content::Frosting(layers @ 2..) => Content::Frosting(layers - 1),
                        _ => Content::Empty,
                    };
                    self.put(place, content, None);
                }
            }
            Event::Jelly { cells } => {
                for &place in cells {
                    self.at_mut(place).jelly = self.at(place).jelly.saturating_sub(1);
                }
            }
            Event::Unlock { cells } => {
                for &place in cells {
                    self.at_mut(place).is_locked = false;
                }
            }
            Event::Round { .. } | Event::Match { .. } | Event::Blast { .. } | Event::Score { .. } => {}
        }
    }

    /// Replaces the content and the power of a cell. Its jelly and its lock stay.
    fn put(&mut self, place: Place, content: Content, power: Option<Power>) {
        let cell = self.at_mut(place);
        cell.content = content;
        cell.power = power;
    }

    /// Moves all the pieces at the same time, so one piece may land where another piece started.
    fn move_pieces(&mut self, paths: &[[Place; 2]]) {
        let before = self.clone();
        for &[from, _] in paths {
            self.put(from, Content::Empty, None);
        }
        for &[from, to] in paths {
            self.put(to, before.at(from).content, before.at(from).power);
        }
    }
}
