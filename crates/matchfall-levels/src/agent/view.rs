//! Where the things and the goals of one level are in an encoding. All the games of that level share it.

use std::sync::Arc;

use crate::agent::encoding::{CELL_PLANES, Encoding, EncodingError, RulePlanes};
use crate::engine::custom::program::Program;
use crate::engine::game::{Engine, Game};
use crate::level::definition::Level;
use crate::model::colour::Colour;
use crate::model::goal::Goal;
use crate::model::place::{Direction, Place};
use crate::rules::thing::Thing;

pub struct View {
    pub encoding: Arc<Encoding>,
    /// Each goal with its plane.
    pub goals: Vec<(Goal, usize)>,
    /// The plane of each thing of the level's rules. It is empty if the planes are those of version 1.
    pub thing_planes: Vec<usize>,
    /// The bytes of the planes that never change, or none if the planes are those of version 1.
    pub cell_planes: Vec<u8>,
}

impl View {
    pub fn new(encoding: Arc<Encoding>, game: &Game) -> Result<Self, EncodingError> {
        let size = match &game.0 {
            Engine::Classic(game) => game.size,
            Engine::Custom(game) => game.program.level.board.size(),
        };
        if size[0] > encoding.size[0] || size[1] > encoding.size[1] {
            return Err(EncodingError::TooLarge(size, encoding.size));
        }
        let (thing_planes, cell_planes) = match (&encoding.rules, &game.0) {
            (None, Engine::Classic(_)) => Default::default(),
            (None, Engine::Custom(_)) => return Err(EncodingError::OwnRules),
            (Some(planes), Engine::Custom(custom)) => {
                (thing_planes(planes, game)?, cell_planes(&custom.program, encoding.size))
            }
            (Some(planes), Engine::Classic(classic)) => {
                let level = Level::unchecked(classic.board(), classic.rules.settings(), None);
                (
                    thing_planes(planes, game)?,
                    cell_planes(&Program::new(&level, &game.rules()), encoding.size),
                )
            }
        };
        let goals = game.goals().map(|(goal, _)| Ok((goal, encoding.goal_plane(goal)?)));
        Ok(Self { goals: goals.collect::<Result<_, _>>()?, encoding, thing_planes, cell_planes })
    }
}

fn thing_planes(planes: &RulePlanes, game: &Game) -> Result<Vec<usize>, EncodingError> {
    let plane_of = |thing: &Thing| {
        let holds =
            |(name, &highest): (&String, &u8)| name == thing.name.as_str() && highest >= thing.max_hits();
        Ok(Colour::MAX_COUNT
            + planes.things.iter().position(holds).ok_or(EncodingError::Thing(thing.name))?)
    };
    game.rules().things().iter().map(plane_of).collect()
}

fn cell_planes(program: &Program, [rows, columns]: [u8; 2]) -> Vec<u8> {
    let area = usize::from(rows) * usize::from(columns);
    let mut bytes = vec![0; CELL_PLANES.len() * area];
    let places = (0..rows).flat_map(|row| (0..columns).map(move |column| Place::new(row, column)));
    for (index, place) in places.enumerate() {
        let is_playable = program.playable.contains(place);
        let flow = match program.flow.direction[place].filter(|_| is_playable) {
            None => 0,
            Some(Direction::Down) => 1,
            Some(Direction::Up) => 2,
            Some(Direction::Left) => 3,
            Some(Direction::Right) => 4,
        };
        let is_portal = |end: usize| program.level.portals().iter().any(|portal| portal[end] == place);
        let [hole, spawner, exit, portal_in, portal_out] = [
            !is_playable,
            program.spawner_cells.contains(place),
            program.exits.contains(place),
            is_portal(0),
            is_portal(1),
        ]
        .map(u8::from);
        for (plane, value) in [hole, spawner, exit, flow, portal_in, portal_out].into_iter().enumerate() {
            bytes[plane * area + index] = value;
        }
    }
    bytes
}
