//! What happens in a move, in order, for a view to animate.

use serde::Serialize;

use crate::{Board, Colour, Content, Place, Power};

/// One thing that happens in a move. With [`Board::apply`], the events turn the board before the move into
/// the board after it. In JSON, the field `event` has the variant's name in lower case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Event {
    /// Two cells exchange what they hold. One may be empty.
    #[non_exhaustive]
    Swap {
        /// The upper or left one first.
        cells: [Place; 2],
    },
    /// A round of clearing begins.
    #[non_exhaustive]
    Round {
        /// Counted from 1 in each move.
        number: u32,
    },
    /// Some tiles match. This changes nothing by itself.
    #[non_exhaustive]
    Match {
        /// Theirs.
        colour: Colour,
        /// All of its runs.
        cells: Vec<Place>,
    },
    /// A special, or a pair that was swapped, goes off. This changes nothing by itself.
    #[non_exhaustive]
    Blast {
        /// Its centre.
        at: Place,
        /// That of the special, or the stronger of the pair.
        power: Power,
        /// All that it reaches.
        cells: Vec<Place>,
    },
    /// Some tiles go. A wrapped tile goes only at its second blast.
    #[non_exhaustive]
    Clear {
        /// They are now empty.
        cells: Vec<Place>,
    },
    /// A special appears, from a match or in place of a tile that a colour bomb turns.
    #[non_exhaustive]
    Special {
        /// Its cell.
        at: Place,
        /// A tile, or a colour bomb.
        content: Content,
        /// What it does.
        power: Power,
    },
    /// Some cells lose a layer of jelly.
    #[non_exhaustive]
    Jelly {
        /// Those cells.
        cells: Vec<Place>,
    },
    /// Some frosting loses a layer, and some chocolate goes.
    #[non_exhaustive]
    Crack {
        /// Each is empty after its last layer.
        cells: Vec<Place>,
    },
    /// Some locks go.
    #[non_exhaustive]
    Unlock {
        /// Their tiles stay.
        cells: Vec<Place>,
    },
    /// Some tiles and ingredients fall at once, or one slides down to the side.
    #[non_exhaustive]
    Fall {
        /// The place that each leaves, and the one that it reaches.
        paths: Vec<[Place; 2]>,
    },
    /// New tiles and ingredients enter from above.
    #[non_exhaustive]
    Enter {
        /// Each with the place where it lands, the lowest of a column first.
        pieces: Vec<(Place, Content)>,
    },
    /// Some ingredients leave at the foot of their columns.
    #[non_exhaustive]
    Collect {
        /// They are now empty.
        cells: Vec<Place>,
    },
    /// The score rises.
    #[non_exhaustive]
    Score {
        /// By this much.
        points: u64,
    },
    /// Chocolate takes a tile.
    #[non_exhaustive]
    Spread {
        /// Its cell.
        at: Place,
    },
    /// With no legal move, the tiles change places, all at once.
    #[non_exhaustive]
    Shuffle {
        /// The place that each leaves, and the one that it reaches.
        paths: Vec<[Place; 2]>,
    },
}

impl Board {
    /// Makes the change that an event tells of, so that a view can draw the board partway through a move.
    pub fn apply(&mut self, event: &Event) {
        let before = self.clone();
        let mut put = |place: Place, content, power| {
            let cell = self.at_mut(place);
            (cell.content, cell.power) = (content, power);
        };
        let mut carry = |paths: &[[Place; 2]]| {
            paths.iter().for_each(|&[from, _]| put(from, Content::Empty, None));
            paths.iter().for_each(|&[from, to]| put(to, before.at(from).content, before.at(from).power));
        };
        match event {
            &Event::Swap { cells: [one, other] } => carry(&[[one, other], [other, one]]),
            Event::Fall { paths } | Event::Shuffle { paths } => carry(paths),
            Event::Clear { cells } | Event::Collect { cells } => {
                cells.iter().for_each(|&at| put(at, Content::Empty, None))
            }
            &Event::Special { at, content, power } => put(at, content, Some(power)),
            Event::Enter { pieces } => pieces.iter().for_each(|&(at, content)| put(at, content, None)),
            &Event::Spread { at } => put(at, Content::Chocolate, None),
            Event::Crack { cells } => cells.iter().for_each(|&at| match before.at(at).content {
                Content::Frosting(layers @ 2..) => put(at, Content::Frosting(layers - 1), None),
                _ => put(at, Content::Empty, None),
            }),
            Event::Jelly { cells } => {
                cells.iter().for_each(|&at| self.at_mut(at).jelly = before.at(at).jelly.saturating_sub(1))
            }
            Event::Unlock { cells } => cells.iter().for_each(|&at| self.at_mut(at).is_locked = false),
            Event::Round { .. } | Event::Match { .. } | Event::Blast { .. } | Event::Score { .. } => {}
        }
    }
}

/// Takes the events of a move. With `()` they are never made, and cost nothing.
pub trait Listener {
    const LISTENS: bool;

    fn tell(&mut self, event: impl FnOnce() -> Event);
}

impl Listener for () {
    const LISTENS: bool = false;

    #[inline(always)]
    fn tell(&mut self, _: impl FnOnce() -> Event) {}
}

impl Listener for Vec<Event> {
    const LISTENS: bool = true;

    fn tell(&mut self, event: impl FnOnce() -> Event) {
        self.push(event());
    }
}
