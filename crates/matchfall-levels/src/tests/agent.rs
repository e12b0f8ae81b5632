//! Compares observations, action masks and rewards with values that are computed one cell at a time.

use crate::agent::{Reward, Task, planes};
use crate::engine::game::Game;
use crate::engine::status::Status;
use crate::model::cell::{Cell, Content, Power};
use crate::model::goal::Goal;
use crate::model::layer::BOARD;
use crate::rng::Stream;
use crate::tests::random_level::{Size, random_level};
use crate::tests::random_rules::random_custom_level;

/// The value that the plane with this name should have for a cell. `initial` is the game before its first move.
fn expected_value(plane: &str, cell: Cell, game: &Game, initial: &Game) -> u8 {
    let is_named = |goal: Goal| match goal {
        Goal::Collect(colour) => plane == format!("goal_{colour}"),
        _ => plane == format!("goal_{}", goal.key()),
    };
    if let Some(((_, left), (_, amount))) =
        game.goals().zip(initial.goals()).find(|((goal, _), _)| is_named(*goal))
    {
        return (255 * left).div_ceil(amount.max(1)).min(255) as u8;
    }
    match (plane, cell.content) {
        ("row", _) => (cell.power == Some(Power::Row)).into(),
        ("column", _) => (cell.power == Some(Power::Column)).into(),
        ("wrapped", _) => (cell.power == Some(Power::Wrapped)).into(),
        ("bomb", Content::Bomb)
        | ("ingredient", Content::Ingredient)
        | ("chocolate", Content::Chocolate)
        | ("hole", Content::Hole) => 1,
        ("frosting", Content::Frosting(layers)) => layers,
        ("lock", _) => cell.is_locked.into(),
        ("jelly", _) => cell.jelly,
        ("moves_left", _) => game.moves_left().map_or(255, |left| left.min(255) as u8),
        (_, Content::Tile(colour)) => (plane == colour.to_string()).into(),
        _ => 0,
    }
}

#[test]
fn observations_masks_and_rewards_match_the_game() {
    let planes = planes();
    let mut wins = 0;
    let mut highest = vec![0; planes.len()];
    for seed in 0..300 {
        let stream = &mut Stream::new(seed);
        let level = random_level(stream, if seed % 10 == 0 { Size::Large } else { Size::Usual });
        let task = Task::new(&level, Reward::Goals, 1_000);
        let Ok(mut episode) = task.start(seed, 0) else { continue };
        let initial = level.start(seed).unwrap();
        let mut earned = 0.0;
        for _ in 0..12 {
            let game = episode.game().clone();
            let board = game.board();
            let mut observation = vec![0; task.shape().iter().product()];
            task.observe(&episode, &mut observation);
            for (index, plane) in observation.chunks(board.rows() * board.columns()).enumerate() {
                let name = &planes[index].0;
                let expected = Vec::from_iter(
                    board.cells().map(|(_, cell)| expected_value(name, cell, &game, &initial)),
                );
                assert_eq!(plane, expected, "{name} of {game:?}");
                highest[index] = plane.iter().copied().fold(highest[index], u8::max);
            }
            let mut mask = vec![0; task.actions().len()];
            task.mask(&episode, &mut mask);
            assert!(
                task.actions().iter().map(|&step| u8::from(game.legal().contains(step))).eq(mask.clone())
            );
            assert_eq!(mask.iter().filter(|&&byte| byte == 1).count(), game.legal().len());

            let Some(step) = game.legal().get(stream.below(game.legal().len())) else { break };
            earned += task.step(&mut episode, step).reward;
        }
        if episode.game().status() == Status::Won && initial.goals().all(|(_, amount)| amount > 0) {
            assert!((earned - 2.0).abs() < 1e-9, "{earned} for {level}");
            wins += 1;
        }
    }
    assert!(wins >= 5, "{wins}");
    // Every plane must have reached its highest value in some game.
    let below_max =
        planes.iter().zip(highest).filter(|((_, max), reached)| reached != max).map(|((name, _), _)| name);
    assert_eq!(Vec::from_iter(below_max), Vec::<&String>::new());
}

#[test]
fn the_planes_and_masks_of_random_rules_match_the_game() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..300 {
        let stream = &mut Stream::new(seed);
        let level = random_custom_level(stream, Size::Usual);
        let (task, rules) = (Task::new(&level, Reward::Goals, 1_000), level.rules());
        let Ok(mut episode) = task.start(seed, 0) else { continue };
        let initial = episode.game().clone();
        for _ in 0..6 {
            let game = episode.game().clone();
            let board = game.board();
            let mut observation = vec![0; task.shape().iter().product()];
            task.observe(&episode, &mut observation);
            for ((name, highest), plane) in
                task.planes().into_iter().zip(observation.chunks(board.cells().count()))
            {
                let goal_name = |goal: Goal| match (goal, goal.counted_name()) {
                    (Goal::Make(thing), _) => format!("goal_make_{thing}"),
                    (Goal::Collect(colour), _) => format!("goal_{colour}"),
                    (_, Some(thing)) => format!("goal_{thing}"),
                    _ => format!("goal_{}", goal.key()),
                };
                let goal = game.goals().zip(initial.goals()).find(|((goal, _), _)| goal_name(*goal) == name);
                let thing = rules.things().iter().find(|thing| thing.name.as_str() == name);
                for ((place, cell), &value) in board.cells().zip(plane) {
                    let is_portal = |end: usize| level.portals().iter().any(|portal| portal[end] == place);
                    let expected = match (&name[..], goal, thing) {
                        (_, Some(((_, left), (_, amount))), _) => {
                            (255 * left).div_ceil(amount.max(1)).min(255) as u8
                        }
                        (_, _, Some(thing)) => thing.hits_of(board.byte(thing.layer, place)).unwrap_or(0),
                        ("hole", ..) => (cell.content == Content::Hole).into(),
                        ("portal_in", ..) => is_portal(0).into(),
                        ("portal_out", ..) => is_portal(1).into(),
                        ("moves_left", ..) => game.moves_left().map_or(255, |left| left as u8),
                        // These also have values where nothing is drawn, which the tests of the Python package check.
                        ("spawner" | "exit" | "flow", ..) => value.min(highest),
                        _ => (name == board.sign(BOARD, place).to_string()).into(),
                    };
                    assert_eq!(value, expected, "{name} at {place} of {game:?}");
                    seen.extend((value > 0).then(|| name.clone()));
                }
            }
            let mut mask = vec![0; task.actions().len()];
            task.mask(&episode, &mut mask);
            assert!(
                task.actions().iter().map(|&step| u8::from(game.legal().contains(step))).eq(mask.clone())
            );
            assert_eq!(mask.iter().filter(|&&byte| byte == 1).count(), game.legal().len());
            let Some(step) = game.legal().get(stream.below(game.legal().len())) else { break };
            task.step(&mut episode, step);
        }
    }
    assert!(seen.len() > 70, "{seen:?}");
}
