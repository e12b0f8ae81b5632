//! The state of a game in the reference engine, and simple queries on it.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::status::{Loss, Status};
use crate::model::board::Board;
use crate::model::cell::{Cell, Content};
use crate::model::colour::Colour;
use crate::model::place::{Move, Place};
use crate::model::rules::{Goal, Rules};
use crate::rng::GameRng;

pub type PlaceSet = BTreeSet<Place>;

/// A game in the reference engine.
#[derive(Clone)]
pub struct ReferenceGame {
    pub cells: Board,
    /// The wrapped tiles that have gone off once, each with the radius of its blast.
    pub primed: BTreeMap<Place, u8>,
    pub rules: Rules,
    pub rng: GameRng,
    pub score: u64,
    pub collected: [u32; Colour::COUNT],
    pub ingredients: u32,
    pub moves_made: u32,
    pub status: Status,
    pub loss: Option<Loss>,
    pub phase: Phase,
    pub removed_chocolate: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// The drawn pieces are falling, and new tiles enter without a colour.
    Dealing,
    /// The dealt board is settling, and nothing scores.
    Opening,
    Playing,
}

pub fn is_piece(cell: Cell) -> bool {
    cell.is_tile() || cell.content == Content::Ingredient
}

pub fn is_fixed(cell: Cell) -> bool {
    cell.is_locked || matches!(cell.content, Content::Frosting(_) | Content::Chocolate)
}

/// The distance in rows and the distance in columns.
pub fn distance(one: Place, other: Place) -> [u8; 2] {
    [one.row.abs_diff(other.row), one.column.abs_diff(other.column)]
}

pub fn are_neighbours(one: Place, other: Place) -> bool {
    Move::new(one, other).is_some()
}

impl ReferenceGame {
    pub fn goals(&self) -> Vec<(Goal, u64)> {
        let goals = self.rules.goals;
        let cells = || self.cells.cells().map(|(_, cell)| cell);
        let remaining = |goal| match goal {
            Goal::Jelly => cells().map(|cell| u64::from(cell.jelly)).sum(),
            Goal::Collect(colour) => {
                goals.collect[colour.index()].saturating_sub(self.collected[colour.index()]).into()
            }
            Goal::Score => goals.score.saturating_sub(self.score),
            Goal::Ingredients => goals.ingredients.saturating_sub(self.ingredients).into(),
            Goal::Clear => cells().filter(|cell| cell.is_tile()).count() as u64,
        };
        goals.list().map(|goal| (goal, remaining(goal))).collect()
    }

    pub fn board(&self) -> Board {
        self.cells.clone()
    }

    /// A string that is equal for two games only if they have the same state.
    pub fn state_key(&self) -> String {
        format!("{:?}", (&self.cells, self.rng, self.score, self.collected, self.ingredients, self.status))
    }

    pub fn is_won(&self) -> bool {
        self.goals().iter().all(|&(_, remaining)| remaining == 0)
    }

    pub fn needs_ingredient(&self) -> bool {
        self.ingredients < self.rules.goals.ingredients
            && self.find(|_, cell| cell.content == Content::Ingredient).is_empty()
    }

    /// The places that satisfy a predicate, in rule order. Holes are left out.
    pub fn find(&self, predicate: impl Fn(Place, Cell) -> bool) -> Vec<Place> {
        self.cells
            .places()
            .filter(|&place| {
                self.cells.at(place).content != Content::Hole && predicate(place, self.cells.at(place))
            })
            .collect()
    }

    /// The places of a column from the bottom up. Holes are left out.
    pub fn column(&self, column: u8) -> Vec<Place> {
        let places = (0..self.cells.size()[0]).rev().map(|row| Place::new(row, column));
        places.filter(|&place| self.cells.at(place).content != Content::Hole).collect()
    }

    pub fn pick_cell(&mut self, places: &[Place]) -> Place {
        places[self.rng.next_stream().below(places.len())]
    }

    /// The colour of the tile at a place, if that tile can be part of a run.
    pub fn colour(&self, place: Place) -> Option<Colour> {
        self.cells.get(place)?.colour().filter(|_| !self.primed.contains_key(&place))
    }

    /// Whether the pieces at two places go off together when they are swapped.
    pub fn is_combination(&self, places: [Place; 2]) -> bool {
        let cells = places.map(|place| self.cells.at(place));
        cells.iter().all(|cell| cell.power.is_some())
            || cells.iter().all(|cell| cell.is_tile())
                && cells.iter().any(|cell| cell.content == Content::Bomb)
    }

    pub fn exchange(&mut self, [one, other]: [Place; 2]) {
        let pieces = [
            (other, self.cells.at(one), self.primed.remove(&one)),
            (one, self.cells.at(other), self.primed.remove(&other)),
        ];
        for (place, piece, primed) in pieces {
            self.cells.at_mut(place).content = piece.content;
            self.cells.at_mut(place).power = piece.power;
            if let Some(radius) = primed {
                self.primed.insert(place, radius);
            }
        }
    }

    pub fn make_empty(&mut self, place: Place) {
        self.cells.at_mut(place).content = Content::Empty;
        self.cells.at_mut(place).power = None;
        self.primed.remove(&place);
    }
}
