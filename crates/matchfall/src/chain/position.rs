//! The rules of Zuma, with colours stored as small indexes.

/// An index into a puzzle's list of colours.
pub type ColourIndex = u8;

/// The length of the shortest run that pops.
pub const MIN_RUN: usize = 3;

/// The count in the hand for a colour that never runs out.
pub const UNLIMITED: u16 = u16::MAX;

/// A move with a colour index in place of a ball. The public `Move` holds a reference-counted string, which the
/// solver would have to clone and compare for every move that it tries. A `Position` also does not know the names
/// of its colours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Insertion {
    pub colour: ColourIndex,
    pub at: usize,
}

/// A run that was removed. `at` is the index of its first ball.
#[derive(Clone, Copy)]
pub struct PoppedRun {
    pub colour: ColourIndex,
    pub at: usize,
    pub length: usize,
}

/// The state of a game: the board and the hand.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The balls from left to right. The board never holds a run of three.
    pub board: Vec<ColourIndex>,
    /// The number of balls in the hand, indexed by colour.
    pub hand: Vec<u16>,
}

impl Position {
    /// Makes a position from `balls`, which may contain runs. The leftmost run pops repeatedly until no run is
    /// left.
    pub fn new(balls: &[ColourIndex], hand: Vec<u16>, mut on_pop: impl FnMut(PoppedRun)) -> Self {
        let mut board = Vec::with_capacity(balls.len());
        for run in balls.chunk_by(PartialEq::eq) {
            board.extend_from_slice(run);
            let length = board.iter().rev().take_while(|&&ball| ball == run[0]).count();
            if length >= MIN_RUN {
                board.truncate(board.len() - length);
                on_pop(PoppedRun { colour: run[0], at: board.len(), length });
            }
        }
        Self { board, hand }
    }

    /// The colours that the hand still holds.
    pub fn colours_in_hand(&self) -> impl Iterator<Item = ColourIndex> {
        (0..).zip(&self.hand).filter(|&(_, &count)| count > 0).map(|(colour, _)| colour)
    }

    pub fn hand_size(&self) -> usize {
        self.hand.iter().map(|&count| usize::from(count)).sum()
    }

    /// Whether the hand has the ball and the board has the place.
    pub fn allows(&self, insertion: Insertion) -> bool {
        insertion.at <= self.board.len() && self.hand[usize::from(insertion.colour)] > 0
    }

    /// Makes a move, which must be allowed, and calls `on_pop` for each run of its cascade.
    pub fn play(&mut self, Insertion { colour, at }: Insertion, mut on_pop: impl FnMut(PoppedRun)) {
        let count = &mut self.hand[usize::from(colour)];
        *count -= u16::from(*count != UNLIMITED);
        self.board.insert(at, colour);
        let mut join_index = at;
        while let Some(&colour) = self.board.get(join_index) {
            let has_same_colour = |ball: &&ColourIndex| **ball == colour;
            let at = join_index - self.board[..join_index].iter().rev().take_while(has_same_colour).count();
            let length = self.board[at..].iter().take_while(has_same_colour).count();
            if length < MIN_RUN {
                break;
            }
            self.board.drain(at..at + length);
            on_pop(PoppedRun { colour, at, length });
            join_index = at;
        }
    }

    /// The position after a move, which must be allowed.
    pub fn after(&self, insertion: Insertion) -> Self {
        let mut next = self.clone();
        next.play(insertion, |_| ());
        next
    }

    /// Whether `moves` are all allowed, and leave the board empty.
    pub fn is_cleared_by(&self, moves: &[Insertion]) -> bool {
        let mut position = self.clone();
        for &insertion in moves {
            if !position.allows(insertion) {
                return false;
            }
            position.play(insertion, |_| ());
        }
        position.board.is_empty()
    }
}
