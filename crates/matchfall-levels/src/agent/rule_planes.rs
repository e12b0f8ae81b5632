//! The observation of a level with rules of its own. Its planes depend only on the rules, so all the levels of one
//! game have the same planes.

use crate::agent::observation::write_rows;
use crate::agent::task::GoalProgress;
use crate::engine::cell_set::CellSet;
use crate::engine::custom::game::CustomGame;
use crate::model::colour::Colour;
use crate::model::goal::Goal;
use crate::model::name::Name;
use crate::model::place::{Direction, Place};
use crate::rules::rule_set::RuleSet;

/// The planes that describe the cells themselves, with their highest values.
const CELL_PLANES: [(&str, u8); 6] =
    [("hole", 1), ("spawner", 1), ("exit", 1), ("flow", 4), ("portal_in", 1), ("portal_out", 1)];

pub struct RulePlanes {
    /// The name and the highest value of each plane.
    pub list: Vec<(String, u8)>,
    /// The names and families that a goal can count, sorted.
    names: Vec<Name>,
    moves_left: usize,
}

impl RulePlanes {
    pub fn new(rules: &RuleSet) -> Self {
        let things = rules.things();
        let mut names =
            Vec::from_iter(things.iter().flat_map(|thing| [Some(thing.name), thing.family]).flatten());
        names.sort_unstable();
        names.dedup();
        let colours = || Colour::extended().map(|colour| colour.to_string());
        let mut list = Vec::from_iter(colours().map(|name| (name, 1)));
        list.extend(things.iter().map(|thing| (thing.name.to_string(), thing.max_hits())));
        list.extend(CELL_PLANES.map(|(name, highest)| (name.to_owned(), highest)));
        let moves_left = list.len();
        list.push(("moves_left".into(), u8::MAX));
        let goals = colours().chain(["score", "clear"].map(Into::into));
        let goals = goals.chain(names.iter().flat_map(|name| [name.to_string(), format!("make_{name}")]));
        list.extend(goals.map(|goal| (format!("goal_{goal}"), u8::MAX)));
        Self { list, names, moves_left }
    }

    fn plane_of(&self, goal: Goal) -> usize {
        let of_name = |name| Colour::MAX_COUNT + 2 + 2 * self.names.partition_point(|&other| other < name);
        let index = match (goal, goal.counted_name()) {
            (Goal::Collect(colour), _) => colour.index(),
            (Goal::Make(name), _) => of_name(name) + 1,
            (_, Some(name)) => of_name(name),
            (Goal::Score, _) => Colour::MAX_COUNT,
            _ => Colour::MAX_COUNT + 1,
        };
        self.moves_left + 1 + index
    }

    /// Writes an observation into `output`, which must be filled with zeros.
    pub fn write(&self, game: &CustomGame, goals: impl Iterator<Item = GoalProgress>, output: &mut [u8]) {
        let (program, state) = (&*game.program, &game.state);
        let board = &program.level.board;
        let (rows, columns) = (board.rows(), board.columns());
        let area = rows * columns;
        let index = |plane: usize, place: Place| {
            plane * area + usize::from(place.row) * columns + usize::from(place.column)
        };
        for colour in (0..program.colours).map(Colour) {
            write_rows([state.tiles.of_colour(colour)], rows, columns, &mut output[colour.index() * area..]);
        }
        for id in program.usage.all().iter() {
            for place in state.planes_of(program, id).iter().flat_map(|plane| plane.places()) {
                output[index(Colour::MAX_COUNT + id, place)] += 1;
            }
        }
        let first = self.moves_left - CELL_PLANES.len();
        let holes = CellSet::around(Place::new(0, 0), rows as u8 - 1, columns as u8 - 1) - program.playable;
        for (plane, cells) in (first..).zip([holes, program.spawner_cells, program.exits]) {
            write_rows([cells], rows, columns, &mut output[plane * area..]);
        }
        for place in program.playable.places() {
            output[index(first + 3, place)] =
                program.flow.direction[place].map_or(0, |direction| match direction {
                    Direction::Down => 1,
                    Direction::Up => 2,
                    Direction::Left => 3,
                    Direction::Right => 4,
                });
        }
        for &[from, to] in program.level.portals() {
            output[index(first + 4, from)] = 1;
            output[index(first + 5, to)] = 1;
        }
        let mut fill = |plane: usize, value: u128| output[plane * area..][..area].fill(value.min(255) as u8);
        fill(self.moves_left, state.moves_left().unwrap_or(u32::MAX).into());
        for GoalProgress { goal, remaining, initial } in goals {
            fill(self.plane_of(goal), (255 * u128::from(remaining)).div_ceil(initial.into()));
        }
    }
}
