//! The breadth-first search.
//!
//! Each layer is gone over twice: first for a winning move, and only if there is none, to store the next layer.
//! So the last layer, which would outweigh all the others, is never stored.

use std::ops::Range;

use matchfall::Limit;
use matchfall::internal::{BudgetTracker, SearchResult};

use super::packer::Packer;
use super::states::{self, Link, States};
use super::{Solution, WORK_PER_PLAY, beam, outlook};

use crate::{Game, Move, Place, Status};

/// A job is one thread's turn. The results of a batch are taken in order, so threads change no answer.
const STATES_PER_JOB: usize = 32;
const STATES_PER_BATCH: usize = 32 * STATES_PER_JOB;

/// A search with smaller layers than this may well end before a beam would.
const LAYER_FOR_A_BEAM: usize = 50;

pub struct Search<'a, 'b> {
    root: &'a Game,
    tracker: &'a mut BudgetTracker<'b>,
    packer: Packer,
    states: States,
    best: Option<Vec<Move>>,
    /// The number of shortest wins to look for. If it is 0, any is enough, and a beam may find it.
    wins_wanted: usize,
    /// At least that many, or all that there are.
    pub wins: usize,
}

/// What one job found.
#[derive(Default)]
struct Found {
    /// Each with the hash of its words, or with 0 if it is a win.
    links: Vec<(Link, u32)>,
    words: Vec<u16>,
}

impl<'a, 'b> Search<'a, 'b> {
    pub fn new(root: &'a Game, tracker: &'a mut BudgetTracker<'b>) -> Self {
        let packer = Packer::new(root);
        tracker.progress = Default::default();
        Self { root, tracker, states: States::new(packer.width), packer, best: None, wins_wanted: 0, wins: 0 }
    }

    pub fn counting_wins(self, wins_wanted: usize) -> Self {
        Self { wins_wanted, ..self }
    }

    pub fn run(&mut self) -> Solution {
        let limit = self.search().err();
        Solution(SearchResult { best: self.best.take(), lower: self.tracker.progress.lower, limit })
    }

    /// The longest win that would be news.
    fn most_of_use(&self) -> usize {
        self.best
            .as_ref()
            .map_or(self.root.moves_left().map_or(usize::MAX, |left| left as usize), |best| best.len() - 1)
    }

    fn search(&mut self) -> Result<(), Limit> {
        if self.root.status == Status::Won {
            self.best = Some(Vec::new());
            return Ok(());
        }
        self.tracker.progress.lower = 1;
        if self.root.status == Status::Lost || outlook::is_hopeless(self.root) {
            return Ok(());
        }
        let mut words = Vec::new();
        self.packer.pack(&mut self.root.clone(), &mut words);
        let link = Link { parent: 0, step: Move { first: Place::new(0, 0), is_vertical: false }, ways: 1 };
        self.states.add(&words, states::hash(&words), link, 0);

        let (mut layer, mut beam_width) = (0..1, 0);
        for depth in 0.. {
            if self.wins_wanted == 0 && layer.len() >= LAYER_FOR_A_BEAM {
                // The beam gets about half the work of the layer, and is run only when that has grown.
                let moves = self.most_of_use().min(beam::MAX_MOVES);
                let width = (layer.len() / (2 * moves)).clamp(beam::MIN_WIDTH, beam::MAX_WIDTH);
                if width >= 2 * beam_width {
                    beam_width = width;
                    let found =
                        beam::run(self.root, &self.packer, width, moves, self.states.bytes(), self.tracker)?;
                    found.into_iter().for_each(|moves| self.accept(moves));
                }
            }
            if depth == self.most_of_use() || self.find_win(layer.clone(), depth)? {
                break;
            }
            self.tracker.progress.lower = depth + 2;
            if depth + 1 == self.most_of_use() {
                break;
            }
            layer = self.store_next(layer, depth)?;
            if layer.is_empty() {
                break;
            }
        }
        Ok(())
    }

    fn accept(&mut self, moves: Vec<Move>) {
        let mut game = self.root.clone();
        let is_legal = moves.iter().all(|&step| game.play(step).is_ok());
        assert!(is_legal && game.status == Status::Won, "the solver's moves did not replay");
        (self.tracker.progress.upper, self.best) = (Some(moves.len()), Some(moves));
    }

    fn find_win(&mut self, layer: Range<usize>, depth: usize) -> Result<bool, Limit> {
        let mut first = None;
        for start in layer.clone().step_by(STATES_PER_BATCH) {
            let jobs = self.expand(
                start..layer.end.min(start + STATES_PER_BATCH),
                depth,
                |game, link, _, found| {
                    _ = game.play(link.step);
                    if game.status == Status::Won {
                        found.links.push((link, 0));
                    }
                },
            )?;
            for (link, _) in jobs.into_iter().flat_map(|found| found.links) {
                first = first.or(Some(link));
                self.wins += usize::from(link.ways);
            }
            if first.is_some() && self.wins >= self.wins_wanted {
                break;
            }
        }
        let Some(Link { parent, step, .. }) = first else { return Ok(false) };
        self.accept([self.states.path(parent as usize), vec![step]].concat());
        Ok(true)
    }

    fn store_next(&mut self, layer: Range<usize>, depth: usize) -> Result<Range<usize>, Limit> {
        for start in layer.clone().step_by(STATES_PER_BATCH) {
            let jobs = self.expand(
                start..layer.end.min(start + STATES_PER_BATCH),
                depth,
                |game, link, packer, found| {
                    _ = game.play(link.step);
                    if game.status == Status::Playing && !outlook::is_hopeless(game) {
                        let start = found.words.len();
                        packer.pack(game, &mut found.words);
                        found.links.push((link, states::hash(&found.words[start..])));
                    }
                },
            )?;
            for found in jobs {
                self.states.reserve(found.links.len(), self.tracker)?;
                for (&(link, hash), words) in found.links.iter().zip(found.words.chunks(self.packer.width)) {
                    self.states.add(words, hash, link, layer.end);
                }
            }
        }
        Ok(layer.end..self.states.links.len())
    }

    /// Calls `visit` with a copy of each state for each of its moves.
    fn expand(
        &mut self,
        batch: Range<usize>,
        depth: usize,
        visit: impl Fn(&mut Game, Link, &Packer, &mut Found) + Sync,
    ) -> Result<Vec<Found>, Limit> {
        let (root, packer, states) = (self.root, &self.packer, &self.states);
        let mut found: Vec<Found> = batch.clone().step_by(STATES_PER_JOB).map(|_| Found::default()).collect();
        let (jobs, work) = (
            batch.clone().step_by(STATES_PER_JOB).zip(&mut found),
            batch.len() * root.legal.len() * WORK_PER_PLAY,
        );
        self.tracker.share(jobs, work, |(start, found), tick| {
            let mut game = Game { moves_made: root.moves_made.saturating_add(depth as u32), ..root.clone() };
            for index in start..batch.end.min(start + STATES_PER_JOB) {
                packer.unpack(states.words(index), &mut game);

                for step in game.legal.iter() {
                    let mut next = game.clone();
                    visit(
                        &mut next,
                        Link { parent: index as u32, step, ways: states.links[index].ways },
                        packer,
                        found,
                    );
                    tick(next.work_since(&game))?;
                }
            }
            Ok(())
        })?;
        Ok(found)
    }
}
