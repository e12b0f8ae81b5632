//! The breadth-first search.
//!
//! A *layer* holds the games that are first reached after the same number of moves. Each layer is expanded twice: first
//! to look for a winning move, and then, only if there is none, to store the next layer. So the last layer, which
//! would be larger than all the others together, is never stored. A *state* is a game in packed form, and the
//! *depth* of a layer is its number of moves from the root.

use std::ops::Range;

use matchfall::Limit;
use matchfall::internal::{BudgetTracker, SearchResult};

use crate::engine::game::{Game, with_state};
use crate::engine::status::Status;
use crate::model::place::{Move, Place};
use crate::solver::beam;
use crate::solver::heuristic;
use crate::solver::packer::Packer;
use crate::solver::solution::Solution;
use crate::solver::states::{self, Link, States};
use crate::solver::work::WORK_PER_PLAY;

/// A job is the work that one thread takes at a time. The results of a batch of jobs are used in order, so the number
/// of threads does not change the answer.
const STATES_PER_JOB: usize = 32;
const STATES_PER_BATCH: usize = 32 * STATES_PER_JOB;

/// The beam search runs only when a layer has this many states. A smaller search may finish before a beam search
/// would.
const MIN_LAYER_FOR_BEAM: usize = 50;

/// One search for the shortest win from a root game.
pub struct Search<'a, 'b> {
    root: &'a Game,
    tracker: &'a mut BudgetTracker<'b>,
    packer: Packer,
    states: States,
    /// The shortest win that has been found so far.
    best: Option<Vec<Move>>,
    /// The number of shortest wins to look for. If it is 0, any shortest win is enough, and the beam search may
    /// supply it.
    wins_to_count: usize,
    /// The number of shortest wins that were found: at least `wins_to_count`, or all of them if there are fewer.
    pub wins: usize,
}

/// What one job found.
#[derive(Default)]
struct JobOutput {
    /// Each link with the hash of the state that it leads to. The hash is 0 for a win.
    links: Vec<(Link, u32)>,
    /// The packed states, in the same order as the links.
    words: Vec<u16>,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(root: &'a Game, tracker: &'a mut BudgetTracker<'b>) -> Self {
        let packer = Packer::new(root);
        tracker.progress = Default::default();
        Self {
            root,
            tracker,
            states: States::new(packer.words_per_game()),
            packer,
            best: None,
            wins_to_count: 0,
            wins: 0,
        }
    }

    /// Makes the search count the shortest wins, until it has found this many.
    pub fn counting_wins(self, wins_to_count: usize) -> Self {
        Self { wins_to_count, ..self }
    }

    pub fn run(&mut self) -> Solution {
        let limit = self.search().err();
        Solution(SearchResult { best: self.best.take(), lower: self.tracker.progress.lower, limit })
    }

    /// The length of the longest win that is still worth finding: it must be within the move limit, and shorter than
    /// the best known win.
    fn max_useful_length(&self) -> usize {
        self.best
            .as_ref()
            .map_or(self.root.moves_left().map_or(usize::MAX, |left| left as usize), |best| best.len() - 1)
    }

    fn search(&mut self) -> Result<(), Limit> {
        if self.root.status() == Status::Won {
            self.best = Some(Vec::new());
            return Ok(());
        }
        self.tracker.progress.lower = 1;
        if self.root.status() == Status::Lost || heuristic::is_hopeless(self.root) {
            return Ok(());
        }
        let mut words = Vec::new();
        self.packer.pack(&mut self.root.clone(), &mut words);
        // The root has no parent, so its move is only a placeholder.
        let link = Link { parent: 0, step: Move::tap(Place::new(0, 0)), path_count: 1 };
        self.states.add(&words, states::hash(&words), link, 0);

        let mut layer = 0..1;
        let mut beam_width = 0;
        for depth in 0.. {
            if self.wins_to_count == 0 && layer.len() >= MIN_LAYER_FOR_BEAM {
                // The beam gets about half as much work as the layer. It runs again only when its width has doubled.
                let moves = self.max_useful_length().min(beam::MAX_MOVES);
                let width = (layer.len() / (2 * moves)).clamp(beam::MIN_WIDTH, beam::MAX_WIDTH);
                if width >= 2 * beam_width {
                    beam_width = width;
                    let found =
                        beam::run(self.root, &self.packer, width, moves, self.states.bytes(), self.tracker)?;
                    if let Some(moves) = found {
                        self.record_win(moves);
                    }
                }
            }
            if depth == self.max_useful_length() || self.find_win(layer.clone(), depth)? {
                break;
            }
            // No move wins from this layer, so no win has `depth + 1` moves or fewer.
            self.tracker.progress.lower = depth + 2;
            if depth + 1 == self.max_useful_length() {
                break;
            }
            layer = self.store_next_layer(layer, depth)?;
            if layer.is_empty() {
                break;
            }
        }
        Ok(())
    }

    /// Records a win as the best so far, after replaying it as a check.
    fn record_win(&mut self, moves: Vec<Move>) {
        let mut game = self.root.clone();
        let is_legal = moves.iter().all(|&step| game.play(step).is_ok());
        assert!(is_legal && game.status() == Status::Won, "the solver's moves did not replay");
        self.tracker.progress.upper = Some(moves.len());
        self.best = Some(moves);
    }

    /// Looks for a move that wins from a state of the layer. Returns whether there is one.
    fn find_win(&mut self, layer: Range<usize>, depth: usize) -> Result<bool, Limit> {
        let mut first = None;
        for start in layer.clone().step_by(STATES_PER_BATCH) {
            let jobs = self.expand(
                start..layer.end.min(start + STATES_PER_BATCH),
                depth,
                |game, link, _, found| {
                    _ = game.play(link.step);
                    if game.status() == Status::Won {
                        found.links.push((link, 0));
                    }
                },
            )?;
            for (link, _) in jobs.into_iter().flat_map(|found| found.links) {
                first = first.or(Some(link));
                self.wins += usize::from(link.path_count);
            }
            if first.is_some() && self.wins >= self.wins_to_count {
                break;
            }
        }
        let Some(Link { parent, step, .. }) = first else { return Ok(false) };
        self.record_win([self.states.path(parent as usize), vec![step]].concat());
        Ok(true)
    }

    /// Stores the new states that are one move after the layer. Returns the range of their indexes.
    fn store_next_layer(&mut self, layer: Range<usize>, depth: usize) -> Result<Range<usize>, Limit> {
        for start in layer.clone().step_by(STATES_PER_BATCH) {
            let jobs = self.expand(
                start..layer.end.min(start + STATES_PER_BATCH),
                depth,
                |game, link, packer, found| {
                    _ = game.play(link.step);
                    if game.status() == Status::Playing && !heuristic::is_hopeless(game) {
                        let start = found.words.len();
                        packer.pack(game, &mut found.words);
                        found.links.push((link, states::hash(&found.words[start..])));
                    }
                },
            )?;
            for found in jobs {
                self.states.reserve(found.links.len(), self.tracker)?;
                for (&(link, hash), words) in
                    found.links.iter().zip(found.words.chunks(self.packer.words_per_game()))
                {
                    self.states.add(words, hash, link, layer.end);
                }
            }
        }
        Ok(layer.end..self.states.links.len())
    }

    /// For each legal move of each state in the batch, calls `visit` with a copy of the state. `visit` plays the
    /// move.
    fn expand(
        &mut self,
        batch: Range<usize>,
        depth: usize,
        visit: impl Fn(&mut Game, Link, &Packer, &mut JobOutput) + Sync,
    ) -> Result<Vec<JobOutput>, Limit> {
        let root = self.root;
        let packer = &self.packer;
        let states = &self.states;
        let mut found: Vec<JobOutput> =
            batch.clone().step_by(STATES_PER_JOB).map(|_| JobOutput::default()).collect();
        let jobs = batch.clone().step_by(STATES_PER_JOB).zip(&mut found);
        let work = batch.len() * root.legal().len() * WORK_PER_PLAY;
        self.tracker.run_jobs(jobs, work, |(start, found), charge| {
            let mut game = root.clone();
            let mut next = root.clone();
            with_state!(&mut game.0, state => state.moves_made = root.moves_made().saturating_add(depth as u32));
            for index in start..batch.end.min(start + STATES_PER_JOB) {
                packer.unpack(states.words(index), &mut game);

                for step in game.legal().iter() {
                    next.clone_from(&game);
                    visit(
                        &mut next,
                        Link { parent: index as u32, step, path_count: states.links[index].path_count },
                        packer,
                        found,
                    );
                    charge(next.work_since(&game))?;
                }
            }
            Ok(())
        })?;
        Ok(found)
    }
}
