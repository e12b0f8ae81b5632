//! Runs the A* search and the beam searches in turn, until a win is proven to be the shortest or a limit is reached.

use matchfall::Limit;
use matchfall::internal::{BudgetTracker, SearchResult};

use crate::engine::game::Game;
use crate::engine::status::Status;
use crate::model::place::Move;
use crate::solver::astar::AStar;
use crate::solver::beam::Beam;
use crate::solver::solution::Solution;
use crate::solver::space::{self, Expander, Space};

/// A small search finishes within this much work, before a beam search would.
const WORK_BEFORE_BEAM: usize = 100_000;
const FIRST_BEAM_WIDTH: usize = 16;

/// In a level with no move limit, a beam looks this many moves ahead for each state of its width, up to a maximum.
const MOVES_PER_WIDTH: usize = 12;
const MAX_BEAM_LENGTH: usize = 2_000;

/// One search for the shortest win from a root game.
pub struct Search<'a, 'b> {
    root: &'a Game,
    tracker: &'a mut BudgetTracker<'b>,
    /// The shortest win that has been found so far.
    best: Option<Vec<Move>>,
    /// The number of shortest wins to look for. If it is 0, any shortest win is enough, and a beam search may
    /// supply it.
    wins_to_count: usize,
    /// The number of shortest wins that were found: at least `wins_to_count`, or all of them if there are fewer.
    pub wins: usize,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(root: &'a Game, tracker: &'a mut BudgetTracker<'b>) -> Self {
        tracker.progress = Default::default();
        Self { root, tracker, best: None, wins_to_count: 0, wins: 0 }
    }

    /// Makes the search count the shortest wins, until it has found this many.
    pub fn counting_wins(self, wins_to_count: usize) -> Self {
        Self { wins_to_count, ..self }
    }

    pub fn run(&mut self) -> Solution {
        self.run_in(space::for_game)
    }

    /// Like [`Search::run`], in the space that a function makes for the root.
    pub fn run_in(&mut self, make_space: fn(&Game) -> Box<dyn Space + '_>) -> Solution {
        let mut limit = None;
        if self.root.status() == Status::Won {
            self.best = Some(Vec::new());
        } else {
            self.tracker.progress.lower = 1;
            if self.root.status() == Status::Playing {
                limit = self.search(&*make_space(self.root)).err();
            }
        }
        Solution(SearchResult { best: self.best.take(), lower: self.tracker.progress.lower, limit })
    }

    /// The length of the longest win that is still worth finding: it must be within the move limit, and shorter than
    /// the best known win.
    fn max_useful_length(&self) -> u32 {
        self.best.as_ref().map_or(self.root.moves_left().unwrap_or(u32::MAX), |best| best.len() as u32 - 1)
    }

    fn is_finished(&self) -> bool {
        self.tracker.progress.lower > self.max_useful_length() as usize
    }

    fn search(&mut self, space: &dyn Space) -> Result<(), Limit> {
        let Some((root, bound)) = space.root() else { return Ok(()) };
        self.raise_lower_bound(bound);
        let mut astar =
            AStar::new(space, &root, if self.wins_to_count > 1 { 1 } else { bound }, self.wins_to_count)?;
        let mut width = (self.wins_to_count == 0).then_some(FIRST_BEAM_WIDTH);
        // The work of the last beam, and the work that A* had done by then.
        let (mut beam_work, mut beam_end) = (0, WORK_BEFORE_BEAM);
        while !self.is_finished() {
            let next_beam_at = beam_end.saturating_add(self.astar_turn(beam_work));
            if let Some(now) = width.filter(|_| astar.work() >= next_beam_at) {
                match self.run_beam(space, &root, now, astar.bytes()) {
                    Ok(work) => {
                        (beam_work, beam_end) = (work, astar.work());
                        width = Some(2 * now);
                    }
                    // The beam must wait until A* has given up its memory.
                    Err(Limit::Memory) => beam_end = usize::MAX,
                    Err(limit) => return Err(limit),
                }
                continue;
            }
            match astar.advance(self.max_useful_length(), self.tracker) {
                Ok(Some(moves)) => {
                    self.wins = astar.wins;
                    self.record_win(moves);
                    break;
                }
                Ok(None) => match astar.lower_bound() {
                    Some(lower) => self.raise_lower_bound(lower),
                    None => break,
                },
                Err(Limit::Memory) => {
                    drop(astar);
                    return self.improve(space, &root, width.ok_or(Limit::Memory)?);
                }
                Err(limit) => return Err(limit),
            }
        }
        if let Some(best) = &self.best {
            self.tracker.progress.lower = best.len();
        }
        Ok(())
    }

    /// The work that A* gets after a beam that took `beam_work`. The next beam takes twice that. So the beams get most
    /// of the time while the proof is far off, and little when it is nearly done.
    fn astar_turn(&self, beam_work: usize) -> usize {
        let halves = match self.max_useful_length() as usize - self.tracker.progress.lower {
            0..=2 => 16,
            _ if self.best.is_none() => 2,
            3..=6 => 6,
            _ => 1,
        };
        (beam_work / 2).saturating_mul(halves)
    }

    /// Runs ever wider beams, until a win meets the lower bound or a limit is reached.
    fn improve(&mut self, space: &dyn Space, root: &[u64], mut width: usize) -> Result<(), Limit> {
        while !self.is_finished() {
            self.run_beam(space, root, width, 0)?;
            width = width.checked_mul(2).ok_or(Limit::Memory)?;
        }
        Ok(())
    }

    /// Returns the work that the beam took.
    fn run_beam(
        &mut self,
        space: &dyn Space,
        root: &[u64],
        width: usize,
        bytes_in_use: usize,
    ) -> Result<usize, Limit> {
        let reach = width.saturating_mul(MOVES_PER_WIDTH).min(MAX_BEAM_LENGTH) as u32;
        let beam = Beam { width, max_length: self.max_useful_length().min(reach), bytes_in_use };
        let mut expander = Expander::new(space);
        if let Some(moves) = beam.run(&mut expander, root, self.tracker)? {
            self.record_win(moves);
        }
        Ok(expander.work)
    }

    /// A* has left out the states that cannot beat the best win or the move limit, so it knows nothing past them.
    fn raise_lower_bound(&mut self, lower: u32) {
        let lower = lower.min(self.max_useful_length().saturating_add(1)) as usize;
        self.tracker.progress.lower = self.tracker.progress.lower.max(lower);
    }

    /// Records a win as the best so far, after replaying it on the engine as a check.
    fn record_win(&mut self, moves: Vec<Move>) {
        let mut game = self.root.clone();
        let is_legal = moves.iter().all(|&step| game.play(step).is_ok());
        assert!(is_legal && game.status() == Status::Won, "the solver's moves did not replay");
        self.tracker.progress.upper = Some(moves.len());
        self.best = Some(moves);
    }
}
