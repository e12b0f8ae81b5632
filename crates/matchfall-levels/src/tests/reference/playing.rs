//! How the reference engine starts a game and makes a move.

use crate::engine::cascade::{MAX_ROUNDS, MAX_TRIES};
use crate::engine::opening::StartError;
use crate::engine::shuffle;
use crate::engine::status::{Loss, Status};
use crate::model::cell::{Cell, Content};
use crate::model::colour::Colour;
use crate::model::level::Level;
use crate::model::place::Move;
use crate::model::rules::Swaps;
use crate::rng::GameRng;
use crate::tests::reference::clearing::ReferenceSwap;
use crate::tests::reference::dealing;
use crate::tests::reference::game::{Phase, ReferenceGame, are_neighbours, is_piece};

impl ReferenceGame {
    pub fn start(level: &Level, seed: u64) -> Result<Self, StartError> {
        let rules = level.rules;
        let mut game = Self {
            cells: level.board.clone(),
            primed: Default::default(),
            rules,
            rng: GameRng::new(seed),
            score: 0,
            collected: [0; Colour::COUNT],
            ingredients: 0,
            moves_made: 0,
            status: Status::Playing,
            loss: None,
            phase: Phase::Dealing,
            removed_chocolate: false,
        };
        game.fall();
        let entries = game.find(|place, cell| {
            let column = game.column(place.column);
            cell == Cell { content: Content::Undealt, jelly: cell.jelly, ..Cell::default() }
                && column.len() > 1
                && column.last() == Some(&place)
        });
        if rules.refills() && game.needs_ingredient() && !entries.is_empty() {
            let entry = game.pick_cell(&entries);
            game.cells.at_mut(entry).content = Content::Ingredient;
        }
        game.phase = Phase::Opening;
        let mut game = if game.find(|_, cell| cell.content == Content::Undealt).is_empty() {
            game.settle_opening()?
        } else {
            game.deal_and_settle()?
        };
        game.phase = Phase::Playing;
        game.prepare_next_move();
        Ok(game)
    }

    fn deal_and_settle(mut self) -> Result<Self, StartError> {
        let mut stream = self.rng.next_stream();
        let mut error = StartError::AlwaysRuns;
        for cells in
            (0..MAX_TRIES).filter_map(|_| dealing::deal(&self.cells, self.rules.weights, &mut stream))
        {
            let game = Self { cells, ..self.clone() }.settle_opening()?;
            if game.is_won() || !game.legal().is_empty() {
                return Ok(game);
            }
            error = StartError::NoMove;
        }
        Err(error)
    }

    fn settle_opening(mut self) -> Result<Self, StartError> {
        if self.play_rounds(None) { Ok(self) } else { Err(StartError::Endless) }
    }

    pub fn play(&mut self, step: Move) {
        assert!(self.legal().contains(&step));
        let places = step.places();
        self.exchange(places);
        self.moves_made += 1;
        self.removed_chocolate = false;
        let is_combination = self.is_combination(places);
        if places.iter().any(|&place| self.cells.at(place).content == Content::Empty)
            || !is_combination && self.runs().is_empty()
        {
            self.fall();
        }
        if !self.play_rounds(Some(ReferenceSwap { places, is_combination })) {
            (self.status, self.loss) =
                if self.is_won() { (Status::Won, None) } else { (Status::Lost, Some(Loss::Endless)) };
            return;
        }
        let chocolate = self.find(|_, cell| cell.content == Content::Chocolate);
        let candidates = self.find(|place, cell| {
            cell.is_tile() && !cell.is_locked && chocolate.iter().any(|&other| are_neighbours(place, other))
        });
        if !self.removed_chocolate && !self.is_won() && !candidates.is_empty() {
            let chosen = self.pick_cell(&candidates);
            self.make_empty(chosen);
            self.cells.at_mut(chosen).content = Content::Chocolate;
        }
        self.prepare_next_move();
    }

    /// Plays rounds until nothing is left to clear. Returns false if that takes more than `MAX_ROUNDS`.
    fn play_rounds(&mut self, mut swap: Option<ReferenceSwap>) -> bool {
        for round in 1.. {
            if self.runs().is_empty()
                && self.primed.is_empty()
                && swap.is_none_or(|swap| !swap.is_combination)
            {
                break;
            }
            if round > MAX_ROUNDS {
                return false;
            }
            self.clear(round.into(), swap.take());
            self.fall();
        }
        true
    }

    fn prepare_next_move(&mut self) {
        (self.status, self.loss) = if self.is_won() {
            (Status::Won, None)
        } else if self.rules.moves == Some(self.moves_made) {
            (Status::Lost, Some(Loss::OutOfMoves))
        } else if !self.legal().is_empty() || self.rules.refills() && self.shuffle() {
            (Status::Playing, None)
        } else {
            (Status::Lost, Some(Loss::Stuck))
        };
    }

    fn shuffle(&mut self) -> bool {
        let mut stream = self.rng.next_stream();
        let orders = (0..MAX_TRIES).filter_map(|_| shuffle::shuffle(&self.cells, &mut stream));
        let found = orders
            .map(|order| Self { cells: order.board, ..self.clone() })
            .find(|game| !game.legal().is_empty());
        let Some(game) = found else { return false };
        *self = game;
        true
    }

    pub fn legal(&self) -> Vec<Move> {
        let mut trial = self.clone();
        let mut is_legal = |step: &Move| {
            let places = step.places();
            let [Some(one), Some(other)] = places.map(|place| self.cells.get(place)) else { return false };
            let is_free = |cell: Cell| is_piece(cell) && !cell.is_locked;
            if self.rules.swaps == Swaps::Sideways {
                let is_open = |cell: Cell| is_free(cell) || cell.content == Content::Empty;
                return !step.is_vertical
                    && is_open(one)
                    && is_open(other)
                    && (is_free(one) || is_free(other));
            }
            is_free(one) && is_free(other) && {
                trial.exchange(places);
                let runs = places.iter().any(|&place| {
                    trial.colour(place).is_some_and(|colour| trial.cells.would_make_run(place, colour))
                });
                trial.exchange(places);
                runs || self.is_combination(places)
            }
        };
        let all = self
            .cells
            .cells()
            .flat_map(|(first, _)| [false, true].map(|is_vertical| Move { first, is_vertical }));
        all.filter(|step| self.status == Status::Playing && is_legal(step)).collect()
    }
}
