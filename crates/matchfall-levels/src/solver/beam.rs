//! A search that keeps only the most promising games of each length. It finds long wins, and proves nothing.

use matchfall::Limit;
use matchfall::internal::BudgetTracker;

use super::packer::Packer;
use super::{outlook, states};
use crate::{Game, Move, Status};

pub const MIN_WIDTH: usize = 16;
pub const MAX_WIDTH: usize = 1 << 14;

/// How far it looks in a level with no limit on moves.
pub const MAX_MOVES: usize = 200;

const GAMES_PER_JOB: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Child {
    cost: i64,
    hash: u32,
    parent: u32,
    step: Move,
}

/// A win of at most `max_moves`, if it comes on one. `held` is the memory that the caller has taken.
pub fn run(
    root: &Game,
    packer: &Packer,
    width: usize,
    max_moves: usize,
    held: usize,
    tracker: &mut BudgetTracker,
) -> Result<Option<Vec<Move>>, Limit> {
    let (mut games, mut trail) = (vec![root.clone()], Vec::<Vec<Child>>::new());
    while trail.len() < max_moves && !games.is_empty() {
        let plays: usize = games.iter().map(|game| game.legal.len()).sum();
        let bytes =
            2 * width.min(plays) * size_of::<Game>() + (3 * plays + trail.len() * width) * size_of::<Child>();
        if tracker.fits(held + bytes).is_err() {
            break;
        }
        let mut found = vec![Vec::new(); games.len().div_ceil(GAMES_PER_JOB)];
        let jobs = games.chunks(GAMES_PER_JOB).zip((0..).step_by(GAMES_PER_JOB)).zip(&mut found);
        tracker.share(jobs, plays * super::WORK_PER_PLAY, |((games, first), found), tick| {
            let mut words = Vec::new();
            for (parent, game) in (first..).zip(games) {
                for step in game.legal.iter() {
                    let mut next = game.after(step);
                    tick(2 * next.work_since(game))?;
                    let cost = match next.status {
                        Status::Won => i64::MIN,
                        Status::Playing if !outlook::is_hopeless(&next) => outlook::cost(&next),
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
        trail.push(children);
        if games.first().is_some_and(|game| game.status == Status::Won) {
            let steps = trail.iter().rev().scan(0, |index, children| {
                let child = children[*index];
                *index = child.parent as usize;
                Some(child.step)
            });
            return Ok(Some(steps.collect::<Vec<_>>().into_iter().rev().collect()));
        }
    }
    Ok(None)
}
