//! The space of any level, whose moves the engine plays.

use matchfall::Limit;
use matchfall::internal::ChargeWork;

use crate::engine::game::{Game, with_state};
use crate::engine::status::Status;
use crate::solver::bitboard::GameBounds;
use crate::solver::heuristic;
use crate::solver::packer::Packer;
use crate::solver::space::{Children, Query, Rating, Space};
use crate::solver::work::WORK_PER_PLAY;

pub struct GameSpace<'a> {
    root: &'a Game,
    packer: Packer,
    bounds: Option<GameBounds>,
}

impl<'a> GameSpace<'a> {
    pub fn new(root: &'a Game) -> Self {
        Self { root, packer: Packer::new(root), bounds: GameBounds::new(root) }
    }

    /// A function that gives the bound of a game in progress, or `None` if the game can never be won.
    fn bounder(&self) -> impl FnMut(&Game) -> Option<u32> {
        let mut distance = self.bounds.as_ref().map(GameBounds::bounder);
        move |game| {
            let counted = heuristic::lower_bound(game)?;
            distance.as_mut().map_or(Some(counted), |distance| distance(game))
        }
    }
}

impl Space for GameSpace<'_> {
    fn words_per_state(&self) -> usize {
        self.packer.words_per_state
    }

    fn root(&self) -> Option<(Vec<u64>, u32)> {
        let mut words = Vec::new();
        self.packer.pack(&mut self.root.clone(), &mut words);
        Some((words, self.bounder()(self.root)?))
    }

    fn moves_per_state(&self) -> usize {
        self.root.legal().len()
    }

    fn work_per_move(&self) -> usize {
        WORK_PER_PLAY
    }

    fn expand(
        &self,
        parents: &[u64],
        query: Query,
        children: &mut Children,
        charge: ChargeWork,
    ) -> Result<(), Limit> {
        let mut game = self.root.clone();
        with_state!(&mut game.0, state => state.moves_made = state.moves_made.saturating_add(query.depth));
        let mut next = game.clone();
        let mut bound_of = self.bounder();
        for (parent, words) in (0..).zip(parents.chunks(self.words_per_state())) {
            self.packer.unpack(words, &mut game);
            for step in game.legal().iter() {
                next.clone_from(&game);
                _ = next.play(step);
                // Rating a game takes about as long as playing a move.
                let work = next.work_since(&game) + if query.beam.is_some() { WORK_PER_PLAY } else { 0 };
                children.work += work;
                charge(work)?;
                if next.status() == Status::Won {
                    children.wins.push((parent, step));
                } else if next.status() == Status::Playing
                    && query.max_bound > 0
                    && let Some(bound) = bound_of(&next).filter(|&bound| bound <= query.max_bound)
                {
                    let rating = if query.beam.is_some() { rate(&next, bound) } else { Rating::default() };
                    children.push(parent, step, bound, rating, |words| self.packer.pack(&mut next, words));
                }
            }
        }
        Ok(())
    }
}

fn rate(game: &Game, bound: u32) -> Rating {
    Rating { cost: heuristic::cost(game) + Rating::MOVE * i64::from(bound), class: 0 }
}
