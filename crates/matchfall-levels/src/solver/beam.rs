//! A beam search, which keeps only the most promising games after each move. It finds long wins, but proves nothing.

use matchfall::Limit;
use matchfall::internal::BudgetTracker;

use crate::engine::game::Game;
use crate::engine::status::Status;
use crate::model::place::Move;
use crate::solver::heuristic;
use crate::solver::packer::Packer;
use crate::solver::states;
use crate::solver::work::WORK_PER_PLAY;

/// The *width* of a beam is the number of games that it keeps after each move.
pub const MIN_WIDTH: usize = 16;
pub const MAX_WIDTH: usize = 1 << 14;

/// The maximum number of moves that the solver's beam looks ahead. It matters in a level with no move limit.
pub const MAX_MOVES: usize = 200;

const GAMES_PER_JOB: usize = 16;

/// A game that is one move after a game in the beam. Children are ordered by cost, so the best comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Child {
    cost: i64,
    hash: u32,
    /// The index of the parent among the games that were kept after the previous move.
    parent: u32,
    step: Move,
}

/// Returns a win of at most `max_moves`, if the search finds one. `bytes_in_use` is the memory that the caller
/// already uses.
pub fn run(
    root: &Game,
    packer: &Packer,
    width: usize,
    max_moves: usize,
    bytes_in_use: usize,
    tracker: &mut BudgetTracker,
) -> Result<Option<Vec<Move>>, Limit> {
    let mut games = vec![root.clone()];
    // The children that were kept after each move.
    let mut layers = Vec::<Vec<Child>>::new();
    while layers.len() < max_moves && !games.is_empty() {
        let move_count: usize = games.iter().map(|game| game.legal().len()).sum();
        // The old and the new games exist together. The new children are stored twice, in lists with spare capacity.
        let bytes = 2 * width.min(move_count) * size_of::<Game>()
            + (3 * move_count + layers.len() * width) * size_of::<Child>();
        if tracker.check_memory(bytes_in_use + bytes).is_err() {
            break;
        }
        let mut found = vec![Vec::new(); games.len().div_ceil(GAMES_PER_JOB)];
        let jobs = games.chunks(GAMES_PER_JOB).zip((0..).step_by(GAMES_PER_JOB)).zip(&mut found);
        tracker.run_jobs(jobs, move_count * WORK_PER_PLAY, |((games, first), found), charge| {
            let mut words = Vec::new();
            for (parent, game) in (first..).zip(games) {
                for step in game.legal().iter() {
                    let mut next = game.after(step);
                    // The work is doubled to allow for rating and packing the game.
                    charge(2 * next.work_since(game))?;
                    let cost = match next.status() {
                        Status::Won => i64::MIN,
                        Status::Playing if !heuristic::is_hopeless(&next) => heuristic::cost(&next),
                        _ => continue,
                    };
                    words.clear();
                    packer.pack(&mut next, &mut words);
                    found.push(Child { cost, hash: states::hash(&words), parent, step });
                }
            }
            Ok(())
        })?;
        let mut children = found.concat();
        children.sort_unstable();
        children.dedup_by_key(|child| child.hash);
        children.truncate(width);
        children.shrink_to_fit();
        games = children.iter().map(|child| games[child.parent as usize].after(child.step)).collect();
        layers.push(children);
        if games.first().is_some_and(|game| game.status() == Status::Won) {
            return Ok(Some(path_to_best(&layers)));
        }
    }
    Ok(None)
}

/// The moves that lead to the best child of the last layer.
fn path_to_best(layers: &[Vec<Child>]) -> Vec<Move> {
    let mut moves = Vec::new();
    let mut index = 0;
    for children in layers.iter().rev() {
        moves.push(children[index].step);
        index = children[index].parent as usize;
    }
    moves.reverse();
    moves
}
