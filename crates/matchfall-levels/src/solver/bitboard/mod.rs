//! Sliding puzzles on bitboards, which are machine words with one bit for each cell.
//!
//! In a *sliding puzzle* the goal is to clear every tile, nothing enters, only a match removes a tile, and only a move
//! takes a tile to another column. Vexed, the Mayan Puzzle and Panel Attack's puzzles are examples. `terrain` decides
//! from the rules whether a game is one, and `layout` puts its cells in a word. `distance` has the lower bound, and
//! `board_space` plays the moves of a puzzle that has only tiles, walls and blank pieces.

mod board_space;
mod compress;
mod distance;
mod layout;
mod pieces;
mod shapes;
mod terrain;
mod word;

use crate::engine::game::Game;
use crate::model::colour::Colour;
use crate::solver::bitboard::board_space::BoardSpace;
use crate::solver::bitboard::distance::Distances;
use crate::solver::bitboard::layout::Layout;
use crate::solver::bitboard::terrain::Terrain;
use crate::solver::space::Space;

/// The space on bitboards, if the game is a sliding puzzle that is simple, and fits in 64 bits. With wider words, it
/// would be no faster than the engine.
pub fn space(root: &Game) -> Option<Box<dyn Space>> {
    let terrain = Terrain::new(root).filter(|terrain| terrain.is_simple)?;
    Some(Box::new(BoardSpace::new(root, &terrain, Layout::new(&terrain)?)?))
}

/// The lower bound of a sliding puzzle, for games that the engine plays.
pub struct GameBounds {
    layout: Layout<u128>,
    colours: Vec<Colour>,
    distances: Distances<u128>,
}

impl GameBounds {
    pub fn new(root: &Game) -> Option<Self> {
        let terrain = Terrain::new(root)?;
        let layout = Layout::new(&terrain)?;
        let colours = Vec::from_iter(Colour::extended().filter(|&colour| root.tiles_of(colour).any()));
        Some(Self { distances: Distances::new(&layout, &terrain), layout, colours })
    }

    /// A function that gives the bound of a game in progress, or `None` if the game can never be won.
    pub fn bounder(&self) -> impl FnMut(&Game) -> Option<u32> {
        let mut memo = self.distances.memo();
        move |game| {
            let costs =
                self.colours.iter().map(|&colour| memo.cost(self.layout.word_of(game.tiles_of(colour))));
            self.distances.bound(costs.collect())
        }
    }
}
