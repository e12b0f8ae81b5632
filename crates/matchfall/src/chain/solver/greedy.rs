//! A quick solution with no claim to be short, to offer when a limit stops the solver before it has one.

use crate::chain::position::{Insertion, Position, RUN};

/// Completes, again and again, the run that removes the most balls for each one spent.
pub fn moves(position: &Position) -> Option<Vec<Insertion>> {
    let mut position = position.clone();
    let mut moves = Vec::new();
    while !position.board.is_empty() {
        let mut at = 0;
        let completions = position.board.chunk_by(PartialEq::eq).filter_map(|run| {
            let (insertion, cost) = (Insertion { colour: run[0], at }, RUN - run.len());
            at += run.len();
            (usize::from(position.hand[usize::from(run[0])]) >= cost).then_some((insertion, cost))
        });
        let mut trial = position.clone();
        let (insertion, cost) = completions.max_by_key(|&(insertion, cost)| {
            trial.board.clone_from(&position.board);
            trial.hand.clone_from(&position.hand);
            (0..cost).for_each(|_| trial.play(insertion, |_| ()));
            (position.board.len() - trial.board.len()) * 2 / cost
        })?;
        for _ in 0..cost {
            position.play(insertion, |_| ());
            moves.push(insertion);
        }
    }
    Some(moves)
}
