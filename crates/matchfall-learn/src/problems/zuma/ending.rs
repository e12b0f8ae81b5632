//! The last step of a trace: the answer, the winning moves, and the move that an algorithm missed.

use super::chain::{Chain, inserted, named, text};
use crate::trace::{Draft, Entry, Kind, Panel, Picture, Positions, Status};
use crate::words::{count, series, shortened};

/// A move, with the position that it is made in.
pub struct Played {
    pub board: Vec<char>,
    pub ball: char,
    pub at: usize,
}

impl Played {
    pub fn name(&self) -> String {
        format!("{} at {}", self.ball, self.at)
    }

    fn neighbours(&self) -> [Option<char>; 2] {
        [self.at.checked_sub(1), Some(self.at)].map(|index| self.board.get(index?).copied())
    }

    fn joins(&self) -> bool {
        self.neighbours().contains(&Some(self.ball))
    }

    pub fn splits(&self) -> bool {
        matches!(self.neighbours(), [Some(left), Some(right)] if left == right && left != self.ball)
    }

    fn completes(&self) -> bool {
        let after = inserted(&self.board, self.at, self.ball, 1);
        after.windows(3).any(|three| three == [self.ball; 3])
    }
}

/// The moves as a list, each on the board that it makes.
pub fn moves_panel(title: &str, moves: &[Played], missed: Option<usize>) -> Panel {
    let entry = |(index, played): (usize, &Played)| Entry {
        label: format!("{}. {}", index + 1, played.name()),
        inserted: Some(played.at),
        ..Entry::new(
            text(&inserted(&played.board, played.at, played.ball, 1)),
            "",
            if missed == Some(index) { Status::Missed } else { Status::Done },
        )
    };
    let entries = moves.iter().enumerate().map(entry).collect::<Vec<_>>().into();
    let list = Positions { entries, focus: missed.unwrap_or(moves.len().saturating_sub(1)) };
    Panel::new("moves", title, Picture::Positions(list)).drawing(None)
}

pub fn in_words(moves: &[Played]) -> String {
    shortened(&series(moves.iter().map(Played::name), "and then"), 120).into_owned()
}

/// The last step of an algorithm whose answer is not the true one. It has no panels but the true moves.
pub fn correction(chain: &Chain, answer: i64, splits_pairs: bool) -> Option<(Draft, Panel)> {
    let truth = chain.solution().min().filter(|&truth| truth as i64 != answer)?;
    let mut puzzle = chain.puzzle.clone();
    let mut moves = Vec::new();
    for step in chain.solution().moves() {
        moves.push(Played {
            board: chain.spell(&puzzle.board()),
            ball: chain.letter(&step.ball),
            at: step.at,
        });
        puzzle.play(step).ok()?;
    }
    let find = |is_untried: fn(&Played) -> bool, why| Some((moves.iter().position(is_untried)?, why));
    let (missed, why) = find(Played::splits, "splits a pair")
        .filter(|_| !splits_pairs)
        .or_else(|| find(|played| !played.joins() && !played.splits(), "touches no ball of its colour"))
        .or_else(|| find(|played| !played.completes(), "makes a pair and leaves it for later"))?;
    let Played { board, ball, at } = &moves[missed];
    let explanation = format!(
        "The board can be cleared in {}: {}. This algorithm cannot find move {}, which inserts {ball} at index {at} \
         of {} and {why}.",
        count(truth, "move"),
        in_words(&moves),
        missed + 1,
        named(board),
    );
    let draft =
        Draft::new(Kind::Result, format!("Return {answer}, but the true answer is {truth}"), explanation)
            .insight(
                "A ball that clears nothing can still win: it keeps a run from going before it is needed.",
            );
    Some((draft, moves_panel("The true winning moves", &moves, Some(missed))))
}
