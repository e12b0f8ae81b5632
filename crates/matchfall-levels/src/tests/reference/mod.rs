//! The rules on a plain array, one cell at a time. It shares only the dice and the shuffle with the engine.

mod clearing;
mod dealing;
mod falling;

use std::collections::{BTreeMap, BTreeSet};

use crate::dice::Dice;
use crate::engine::{MAX_ROUNDS, MAX_TRIES, shuffle};
use crate::rules::Rules;
use crate::{Board, Cell, Colour, Content, Goal, Level, Loss, Move, Place, StartError, Status, Swaps};

type Places = BTreeSet<Place>;

#[derive(Clone)]
pub struct Plain {
    cells: Board,
    /// The wrapped tiles that have gone off once, each with the reach of its blast.
    primed: BTreeMap<Place, u8>,
    rules: Rules,
    pub dice: Dice,
    pub score: u64,
    collected: [u32; Colour::COUNT],
    ingredients: u32,
    moves_made: u32,
    pub status: Status,
    pub loss: Option<Loss>,
    phase: Phase,
    took_chocolate: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Dealing,
    Opening,
    Playing,
}

fn is_piece(cell: Cell) -> bool {
    cell.is_tile() || cell.content == Content::Ingredient
}

fn is_fixed(cell: Cell) -> bool {
    cell.is_locked || matches!(cell.content, Content::Frosting(_) | Content::Chocolate)
}

fn distance(one: Place, other: Place) -> [u8; 2] {
    [one.row.abs_diff(other.row), one.column.abs_diff(other.column)]
}

fn touch(one: Place, other: Place) -> bool {
    Move::new(one, other).is_some()
}

impl Plain {
    pub fn start(level: &Level, seed: u64) -> Result<Self, StartError> {
        let (primed, score, collected, ingredients, moves_made, loss, took_chocolate) = Default::default();
        let (cells, rules, dice, status, phase) =
            (level.board.clone(), level.rules, Dice::new(seed), Status::Playing, Phase::Dealing);
        let mut game = Self {
            cells,
            primed,
            rules,
            dice,
            score,
            collected,
            ingredients,
            moves_made,
            status,
            loss,
            phase,
            took_chocolate,
        };
        game.fall();
        let entries = game.find(|place, cell| {
            let column = game.column(place.column);
            cell == Cell { content: Content::Undealt, jelly: cell.jelly, ..Cell::default() }
                && column.len() > 1
                && column.last() == Some(&place)
        });
        if rules.refills() && game.wants_ingredient() && !entries.is_empty() {
            let entry = game.pick(&entries);
            game.cells.at_mut(entry).content = Content::Ingredient;
        }
        game.phase = Phase::Opening;
        let mut game = if game.find(|_, cell| cell.content == Content::Undealt).is_empty() {
            game.opened()?
        } else {
            game.dealt()?
        };
        game.phase = Phase::Playing;
        game.conclude();
        Ok(game)
    }

    fn dealt(mut self) -> Result<Self, StartError> {
        let (mut roll, mut error) = (self.dice.roll(), StartError::AlwaysRuns);
        for cells in (0..MAX_TRIES).filter_map(|_| dealing::deal(&self.cells, self.rules.weights, &mut roll))
        {
            let game = Self { cells, ..self.clone() }.opened()?;
            if game.is_won() || !game.legal().is_empty() {
                return Ok(game);
            }
            error = StartError::NoMove;
        }
        Err(error)
    }

    fn opened(mut self) -> Result<Self, StartError> {
        if self.rounds(None) { Ok(self) } else { Err(StartError::Endless) }
    }

    pub fn play(&mut self, step: Move) {
        assert!(self.legal().contains(&step));
        let places = step.places();
        self.exchange(places);
        (self.moves_made, self.took_chocolate) = (self.moves_made + 1, false);
        let pair = self.is_combination(places).then_some(places);
        if places.iter().any(|&place| self.cells.at(place).content == Content::Empty)
            || pair.is_none() && self.runs().is_empty()
        {
            self.fall();
        }
        if !self.rounds(Some((places, pair.is_some()))) {
            (self.status, self.loss) =
                if self.is_won() { (Status::Won, None) } else { (Status::Lost, Some(Loss::Endless)) };
            return;
        }
        let chocolate = self.find(|_, cell| cell.content == Content::Chocolate);
        let near = self.find(|place, cell| {
            cell.is_tile() && !cell.is_locked && chocolate.iter().any(|&other| touch(place, other))
        });
        if !self.took_chocolate && !self.is_won() && !near.is_empty() {
            let taken = self.pick(&near);
            self.empty(taken);
            self.cells.at_mut(taken).content = Content::Chocolate;
        }
        self.conclude();
    }

    /// Takes the swapped cells, and whether they go off together. Returns whether the rounds ended.
    fn rounds(&mut self, mut swap: Option<([Place; 2], bool)>) -> bool {
        for round in 1.. {
            if self.runs().is_empty() && self.primed.is_empty() && swap.is_none_or(|(_, is_pair)| !is_pair) {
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

    fn conclude(&mut self) {
        (self.status, self.loss) = match () {
            () if self.is_won() => (Status::Won, None),
            () if self.rules.moves == Some(self.moves_made) => (Status::Lost, Some(Loss::OutOfMoves)),
            () if !self.legal().is_empty() || self.rules.refills() && self.shuffle() => {
                (Status::Playing, None)
            }
            () => (Status::Lost, Some(Loss::Stuck)),
        };
    }

    fn shuffle(&mut self) -> bool {
        let mut roll = self.dice.roll();
        let orders = (0..MAX_TRIES).filter_map(|_| shuffle::shuffle(&self.cells, &mut roll));
        let found = orders
            .map(|order| Self { cells: order.board, ..self.clone() })
            .find(|game| !game.legal().is_empty());
        found.map(|game| *self = game).is_some()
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
                    trial.colour(place).is_some_and(|colour| trial.cells.would_run(place, colour))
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

    pub fn goals(&self) -> Vec<(Goal, u64)> {
        let (goals, cells) = (self.rules.goals, || self.cells.cells().map(|(_, cell)| cell));
        let left = |goal| match goal {
            Goal::Jelly => cells().map(|cell| u64::from(cell.jelly)).sum(),
            Goal::Collect(colour) => {
                goals.collect[colour.index()].saturating_sub(self.collected[colour.index()]).into()
            }
            Goal::Score => goals.score.saturating_sub(self.score),
            Goal::Ingredients => goals.ingredients.saturating_sub(self.ingredients).into(),
            Goal::Clear => cells().filter(|cell| cell.is_tile()).count() as u64,
        };
        goals.list().map(|goal| (goal, left(goal))).collect()
    }

    pub fn board(&self) -> Board {
        self.cells.clone()
    }

    /// All of its state.
    pub fn key(&self) -> String {
        format!("{:?}", (&self.cells, self.dice, self.score, self.collected, self.ingredients, self.status))
    }

    fn is_won(&self) -> bool {
        self.goals().iter().all(|&(_, left)| left == 0)
    }

    fn wants_ingredient(&self) -> bool {
        self.ingredients < self.rules.goals.ingredients
            && self.find(|_, cell| cell.content == Content::Ingredient).is_empty()
    }

    /// In the order of the rules, without holes.
    fn find(&self, is_wanted: impl Fn(Place, Cell) -> bool) -> Vec<Place> {
        self.cells
            .places()
            .filter(|&place| {
                self.cells.at(place).content != Content::Hole && is_wanted(place, self.cells.at(place))
            })
            .collect()
    }

    /// From the foot up.
    fn column(&self, column: u8) -> Vec<Place> {
        let places = (0..self.cells.size()[0]).rev().map(|row| Place::new(row, column));
        places.filter(|&place| self.cells.at(place).content != Content::Hole).collect()
    }

    fn pick(&mut self, places: &[Place]) -> Place {
        places[self.dice.roll().below(places.len())]
    }

    /// That of a tile that can be in a run.
    fn colour(&self, place: Place) -> Option<Colour> {
        self.cells.get(place)?.colour().filter(|_| !self.primed.contains_key(&place))
    }

    fn exchange(&mut self, [one, other]: [Place; 2]) {
        let pieces = [
            (other, self.cells.at(one), self.primed.remove(&one)),
            (one, self.cells.at(other), self.primed.remove(&other)),
        ];
        for (place, piece, primed) in pieces {
            (self.cells.at_mut(place).content, self.cells.at_mut(place).power) = (piece.content, piece.power);
            self.primed.extend(primed.map(|reach| (place, reach)));
        }
    }

    fn empty(&mut self, place: Place) {
        (self.cells.at_mut(place).content, self.cells.at_mut(place).power) = (Content::Empty, None);
        self.primed.remove(&place);
    }
}
