//! The state of a reference game.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::status::{Loss, Status};
use crate::level::definition::Level;
use crate::model::board::Board;
use crate::model::colour::Colour;
use crate::model::goal::Goal;
use crate::model::layer::{BLANK, BOARD, FIXED, POWER, UNDEALT};
use crate::model::place::{Direction, Place};
use crate::rng::GameRng;
use crate::rules::blast::Blast;
use crate::rules::rule_set::RuleSet;
use crate::rules::thing::{Slot, Thing, ThingId, ThingSet};
use crate::tests::reference::blasts::Blasts;

pub type Places = BTreeSet<Place>;

/// The colour of a tile before the deal.
pub const NO_COLOUR: Colour = Colour(99);

/// What moves when a cell's content falls. An empty cell has the default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Piece {
    pub colour: Option<Colour>,
    pub thing: Option<(ThingId, u8)>,
    /// The second blast that it is waiting for.
    pub primed: Option<Blast>,
}

#[derive(Clone, Debug, Default)]
pub struct Square {
    pub piece: Piece,
    /// The floors and covers, with their hit points.
    pub layers: BTreeMap<ThingId, u8>,
}

/// What lasts for one move.
#[derive(Clone, Default)]
pub struct Turn {
    pub counts: bool,
    pub is_dealing: bool,
    pub rounds: u32,
    pub touched: Places,
    pub struck: Places,
    pub hit_things: BTreeSet<ThingId>,
    /// For each thing, where it was hit, removed and matched over since its triggers last fired.
    pub noted: BTreeMap<ThingId, [Places; 3]>,
    pub pending: Blasts,
    pub is_doomed: bool,
}

#[derive(Clone)]
pub struct ReferenceGame {
    pub level: std::rc::Rc<Level>,
    pub rules: RuleSet,
    /// The places that are not holes, in rule order.
    pub places: Vec<Place>,
    pub squares: BTreeMap<Place, Square>,
    /// For each cell of a thing of several cells, all the cells of that thing.
    pub footprints: BTreeMap<(ThingId, Place), Places>,
    pub progress: Vec<u64>,
    /// By the sign of a table and the index of an entry: how many have entered, and the move of the last forced one.
    pub entered: BTreeMap<(u8, usize), [u32; 2]>,
    pub drawn_at: BTreeMap<Place, u32>,
    pub rng: GameRng,
    pub score: u64,
    pub moves_made: u32,
    pub status: Status,
    pub loss: Option<Loss>,
    pub turn: Turn,
}

impl ReferenceGame {
    pub fn drawn(level: &Level, seed: u64) -> Self {
        let (rules, board) = (level.rules(), &level.board);
        let places = Vec::from_iter(board.places().filter(|&place| !board.is_hole(place)));
        let mut squares = BTreeMap::new();
        let mut footprints = BTreeMap::new();
        for place in board.places_by_row().filter(|&place| !board.is_hole(place)) {
            let mut square = Square::default();
            let sign = board.byte(BOARD, place);
            square.piece.colour = Colour::extended()
                .find(|colour| colour.letter() as u8 == sign)
                .or((sign == UNDEALT).then_some(NO_COLOUR));
            for (id, thing) in rules.things().iter().enumerate() {
                let Some(hits) = thing.hits_of(board.byte(thing.layer, place)) else { continue };
                if thing.slot == Slot::Piece {
                    square.piece.thing = Some((id, hits));
                } else {
                    square.layers.insert(id, hits);
                }
                if thing.is_large() && !footprints.contains_key(&(id, place)) {
                    let is_inside = |other: &Place| {
                        (place.row..place.row + thing.size[0]).contains(&other.row)
                            && (place.column..place.column + thing.size[1]).contains(&other.column)
                    };
                    let cells: Places = board.places().filter(is_inside).collect();
                    footprints.extend(cells.iter().map(|&cell| ((id, cell), cells.clone())));
                }
            }
            squares.insert(place, square);
        }
        Self {
            progress: vec![0; level.settings.goals.len()],
            level: level.clone().into(),
            rules,
            places,
            squares,
            footprints,
            entered: BTreeMap::new(),
            drawn_at: BTreeMap::new(),
            rng: GameRng::new(seed),
            score: 0,
            moves_made: 0,
            status: Status::Playing,
            loss: None,
            turn: Turn::default(),
        }
    }

    /// The board, with no blank layers.
    pub fn board(&self) -> Board {
        let mut board = self.level.board.clone();
        for (layer, _) in self.level.board.all_signs().filter(|(layer, _)| !FIXED.contains(layer)) {
            self.places.iter().for_each(|&place| board.set_byte(layer, place, BLANK));
        }
        for (&place, square) in &self.squares {
            if let Some(colour) = square.piece.colour {
                board.set_byte(BOARD, place, colour.letter() as u8);
            }
            for (id, hits) in square.layers.clone().into_iter().chain(square.piece.thing) {
                let thing = self.thing(id);
                board.set_byte(thing.layer, place, thing.sign(hits));
                if thing.is_special() {
                    board.set_byte(POWER, place, thing.sign(hits));
                }
            }
        }
        board.drop_blank_layers();
        board
    }

    /// Everything that can affect the rest of the game.
    pub fn state_key(&self) -> String {
        format!(
            "{:?}",
            (self.board(), self.rng, &self.progress, self.score, &self.entered, &self.drawn_at, self.status)
        )
    }

    pub fn thing(&self, id: ThingId) -> &Thing {
        &self.rules.things()[id]
    }

    pub fn piece(&self, place: Place) -> &Piece {
        &self.squares[&place].piece
    }

    pub fn piece_mut(&mut self, place: Place) -> &mut Piece {
        &mut self.squares.get_mut(&place).unwrap().piece
    }

    pub fn piece_thing(&self, place: Place) -> Option<&Thing> {
        self.piece(place).thing.map(|(id, _)| self.thing(id))
    }

    /// The places that pass a test, in rule order.
    pub fn select(&self, test: impl Fn(Place) -> bool) -> Vec<Place> {
        self.places.iter().copied().filter(|&place| test(place)).collect()
    }

    pub fn step(&self, place: Place, offset: [i8; 2]) -> Option<Place> {
        place.offset(offset).filter(|next| self.squares.contains_key(next))
    }

    pub fn neighbours(&self, place: Place) -> Vec<Place> {
        Direction::ALL.into_iter().filter_map(|direction| self.step(place, direction.offset())).collect()
    }

    pub fn hits(&self, id: ThingId, place: Place) -> u8 {
        let square = &self.squares[&place];
        square
            .piece
            .thing
            .filter(|&(own, _)| own == id)
            .map(|(_, hits)| hits)
            .or(square.layers.get(&id).copied())
            .unwrap_or(0)
    }

    pub fn set_hits(&mut self, id: ThingId, place: Place, hits: u8) {
        let is_piece = self.thing(id).slot == Slot::Piece;
        let square = self.squares.get_mut(&place).unwrap();
        match (is_piece, hits) {
            (true, _) => square.piece.thing = (hits > 0).then_some((id, hits)),
            (false, 0) => _ = square.layers.remove(&id),
            (false, _) => _ = square.layers.insert(id, hits),
        }
    }

    pub fn has_any(&self, things: ThingSet, place: Place) -> bool {
        things.iter().any(|id| self.hits(id, place) > 0)
    }

    pub fn cells_of(&self, id: ThingId) -> Vec<Place> {
        self.select(|place| self.hits(id, place) > 0)
    }

    /// All the cells of the thing that has one cell.
    pub fn footprint(&self, id: ThingId, place: Place) -> Places {
        self.footprints.get(&(id, place)).cloned().unwrap_or([place].into())
    }

    pub fn count_things(&self, id: ThingId, cells: impl IntoIterator<Item = Place>) -> u64 {
        BTreeSet::from_iter(cells.into_iter().map(|place| self.footprint(id, place))).len() as u64
    }

    pub fn is_covered(&self, place: Place) -> bool {
        self.squares[&place].layers.keys().any(|&id| self.thing(id).slot == Slot::Cover)
    }

    pub fn is_empty(&self, place: Place) -> bool {
        *self.piece(place) == Piece::default() && !self.is_covered(place)
    }

    pub fn special(&self, place: Place) -> Option<ThingId> {
        self.piece(place).thing.map(|(id, _)| id).filter(|&id| self.thing(id).is_special())
    }

    pub fn is_tile_like(&self, place: Place) -> bool {
        self.piece(place).colour.is_some() || self.special(place).is_some()
    }

    pub fn counted_by(&self, goal: Goal) -> ThingSet {
        goal.counted_name().map(|name| self.rules.tables().called(name)).unwrap_or_default()
    }

    pub fn goals(&self) -> Vec<(Goal, u64)> {
        let remaining = |(&(goal, amount), &done): (&(Goal, u64), &u64)| {
            let things = || self.counted_by(goal).iter();
            let layers = |id| {
                (0..16)
                    .map(move |hits| self.count_things(id, self.select(|place| self.hits(id, place) > hits)))
            };
            let left = match goal {
                Goal::Score => amount.saturating_sub(self.score),
                Goal::Clear => self.select(|place| self.is_tile_like(place)).len() as u64,
                Goal::Jelly => {
                    things().flat_map(|id| layers(id).take(self.thing(id).max_hits().into())).sum()
                }
                Goal::RemoveAll(_) => things().map(|id| self.count_things(id, self.cells_of(id))).sum(),
                _ => amount.saturating_sub(done),
            };
            (goal, left)
        };
        self.level.settings.goals.iter().zip(&self.progress).map(remaining).collect()
    }

    pub fn is_won(&self) -> bool {
        self.goals().iter().all(|&(_, left)| left == 0)
    }

    pub fn advance(&mut self, count: u64, counts: impl Fn(&Self, Goal) -> bool) {
        for (index, (goal, amount)) in self.level.settings.goals.clone().into_iter().enumerate() {
            if self.turn.counts && counts(self, goal) {
                self.progress[index] = amount.min(self.progress[index] + count);
            }
        }
    }

    pub fn add_score(&mut self, points: u64) {
        self.score += if self.turn.counts { points } else { 0 };
    }

    pub fn pick(&mut self, cells: &[Place]) -> Option<Place> {
        cells.get(self.rng.next_stream().below(cells.len())).copied()
    }
}
