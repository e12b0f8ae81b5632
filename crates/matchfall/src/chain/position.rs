//! The rules of Zuma, on numbered colours.

/// An index into a puzzle's list of colours.
pub type Colour = u8;

/// The shortest run that goes.
pub const RUN: usize = 3;

/// A count in the hand that is never used up.
pub const UNLIMITED: u16 = u16::MAX;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Insertion {
    pub colour: Colour,
    pub at: usize,
}

#[derive(Clone, Copy)]
pub struct Run {
    pub colour: Colour,
    pub at: usize,
    pub length: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Never holds a run of three.
    pub board: Vec<Colour>,
    /// The number of balls of each colour.
    pub hand: Vec<u16>,
}

impl Position {
    /// Takes a board that may hold runs, of which the leftmost goes until none is left.
    pub fn new(balls: &[Colour], hand: Vec<u16>, mut on_pop: impl FnMut(Run)) -> Self {
        let mut board = Vec::with_capacity(balls.len());
        for run in balls.chunk_by(PartialEq::eq) {
            board.extend_from_slice(run);
            let length = board.iter().rev().take_while(|&&ball| ball == run[0]).count();
            if length >= RUN {
                board.truncate(board.len() - length);
                on_pop(Run { colour: run[0], at: board.len(), length });
            }
        }
        Self { board, hand }
    }

    /// The colours that the hand still holds.
    pub fn colours_in_hand(&self) -> impl Iterator<Item = Colour> {
        (0..).zip(&self.hand).filter(|&(_, &count)| count > 0).map(|(colour, _)| colour)
    }

    pub fn hand_size(&self) -> usize {
        self.hand.iter().map(|&count| usize::from(count)).sum()
    }

    pub fn allows(&self, insertion: Insertion) -> bool {
        insertion.at <= self.board.len() && self.hand[usize::from(insertion.colour)] > 0
    }

    /// Makes a move that the position allows, with its cascade.
    pub fn play(&mut self, Insertion { colour, at }: Insertion, mut on_pop: impl FnMut(Run)) {
        let count = &mut self.hand[usize::from(colour)];
        *count -= u16::from(*count != UNLIMITED);
        self.board.insert(at, colour);
        let mut seam = at;
        while let Some(&colour) = self.board.get(seam) {
            let same = |ball: &&Colour| **ball == colour;
            let at = seam - self.board[..seam].iter().rev().take_while(same).count();
            let length = self.board[at..].iter().take_while(same).count();
            if length < RUN {
                break;
            }
            self.board.drain(at..at + length);
            on_pop(Run { colour, at, length });
            seam = at;
        }
    }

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
