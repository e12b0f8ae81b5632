//! Decides from the rules whether a game is a sliding puzzle, and finds the cells that its pieces can ever reach.

use crate::engine::cell_set::CellSet;
use crate::engine::game::{Engine, Game};
use crate::level::flow::{Flow, PlaceMap};
use crate::model::colour::Colour;
use crate::model::goal::Goal;
use crate::model::layer::{BOARD, FLOW, HOLE, SPAWNERS};
use crate::model::place::{Direction, Place};
use crate::model::settings::Swaps;
use crate::rules::tables::{Diagonal, MatchRule};
use crate::rules::thing::{Slot, Thing};

pub struct Terrain {
    /// The cells that a tile or a blank piece may ever be in.
    pub cells: CellSet,
    /// For each of those cells, the one that a piece falls to next.
    pub below: PlaceMap<Option<Place>>,
    /// Up, down, or `None` if nothing falls.
    pub gravity: Option<Direction>,
    pub matching: MatchRule,
    /// Whether a move can exchange two pieces. Otherwise a piece only moves into an empty cell.
    pub has_swaps: bool,
    /// The pieces that move as tiles do, but are never removed.
    pub blanks: CellSet,
    /// The number of tiles of the most common colour.
    pub most_tiles: usize,
    /// Whether clearing the tiles is the only goal, every other piece is a wall or a blank, and no piece jumps over a
    /// cell as it falls.
    pub is_simple: bool,
}

impl Terrain {
    /// Returns `None` unless the game is a sliding puzzle. The solver's proofs depend on each of these checks.
    pub fn new(game: &Game) -> Option<Self> {
        let (makes_specials, shuffles) = match &game.0 {
            Engine::Classic(game) => (game.rules.specials, false),
            Engine::Custom(game) => (!game.program.usage.made.is_empty(), game.program.shuffles),
        };
        let slides = matches!(game.swaps(), Swaps::Slide | Swaps::Sideways);
        let must_clear = game.goals().any(|(goal, _)| goal == Goal::Clear);
        if !(slides && must_clear) || game.refills() || makes_specials || shuffles {
            return None;
        }

        let (board, rule_set) = (game.board(), game.rules());
        let rules = rule_set.tables();
        let drawn =
            |thing: &Thing| CellSet::where_sign(&board, thing.layer, |sign| thing.hits_of(sign).is_some());
        let things = Vec::from_iter(
            rules.things.iter().map(|thing| (thing, drawn(thing))).filter(|(_, cells)| cells.any()),
        );
        let cells_with = |test: fn(&Thing) -> bool| {
            things.iter().filter(|(thing, _)| test(thing)).fold(CellSet::NONE, |all, &(_, cells)| all | cells)
        };
        // Under a cover or in armour, a tile can stay after its match.
        let changes_tiles =
            |thing: &Thing| thing.slot == Slot::Cover || thing.is_tile_like() || !thing.triggers.is_empty();
        let gravity = rules.gravity;
        let holes = CellSet::where_sign(&board, BOARD, |sign| sign == HOLE);
        // A piece slides diagonally only into a cell that something hides from the top of the board.
        let is_open_from_above = gravity.direction == Some(Direction::Down)
            && !(holes | cells_with(|thing| thing.slot == Slot::Piece && !thing.falls)).any()
            && board.is_blank(SPAWNERS);
        let falls_straight = matches!(gravity.direction, None | Some(Direction::Down | Direction::Up))
            && (gravity.diagonal == Diagonal::Never || is_open_from_above)
            && gravity.closes.is_none()
            && board.is_blank(FLOW)
            && game.portals().is_empty();
        if cells_with(changes_tiles).any() || !falls_straight {
            return None;
        }

        let [walls, blanks] = [is_wall, is_blank].map(cells_with);
        let solid = cells_with(|thing| is_wall(thing) && thing.blocks);
        let flow = Flow::new(&board, gravity, &[]);
        let colours = Colour::extended().map(|colour| game.tiles_of(colour));
        let (mut cells, most_tiles) =
            colours.fold((blanks, 0), |(all, most), tiles| (all | tiles, tiles.count().max(most)));
        let mut below = PlaceMap::new(None);
        let mut has_jumps = false;
        let mut unvisited = cells.to_vec();
        while let Some(place) = unvisited.pop() {
            let path = flow.path_from(place).skip(1).take_while(|&to| !solid.contains(to));
            below[place] = path.into_iter().find(|&to| !walls.contains(to));
            has_jumps |= below[place].is_some_and(|to| to.row.abs_diff(place.row) > 1);
            let beside = [[0, -1], [0, 1]].into_iter().filter_map(|offset| place.offset(offset));
            for to in
                beside.chain(below[place]).filter(|&to| board.contains(to) && !(holes | walls).contains(to))
            {
                if !cells.contains(to) {
                    cells |= CellSet::of(to);
                    unvisited.push(to);
                }
            }
        }
        let others = cells_with(|thing| thing.slot == Slot::Piece) - walls - blanks;
        Some(Self {
            cells,
            below,
            gravity: gravity.direction,
            matching: rules.matching,
            has_swaps: game.swaps() == Swaps::Sideways,
            blanks,
            most_tiles,
            is_simple: game.goals().count() == 1 && !others.any() && !has_jumps,
        })
    }
}

fn is_wall(thing: &Thing) -> bool {
    thing.slot == Slot::Piece && !(thing.is_removable() || thing.falls || thing.swaps)
}

fn is_blank(thing: &Thing) -> bool {
    thing.slot == Slot::Piece && !thing.is_removable() && thing.falls && thing.swaps
}
