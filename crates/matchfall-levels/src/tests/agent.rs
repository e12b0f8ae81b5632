//! Observations, masks and rewards against the board read a cell at a time.

use super::random_level::{Size, random_level};
use crate::agent::{Reward, Task, planes};
use crate::dice::Roll;
use crate::{Cell, Content, Game, Goal, Power, Status};

fn plain_value(plane: &str, cell: Cell, game: &Game, dealt: &Game) -> u8 {
    let is_named = |goal: Goal| match goal {
        Goal::Collect(colour) => plane == format!("goal_{colour}"),
        _ => plane == format!("goal_{}", goal.key()),
    };
    if let Some(((_, left), (_, asked))) =
        game.goals().zip(dealt.goals()).find(|((goal, _), _)| is_named(*goal))
    {
        return (255 * left).div_ceil(asked.max(1)).min(255) as u8;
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
fn an_agent_is_shown_the_board_and_its_moves_and_is_paid_for_the_goals() {
    let (planes, mut wins) = (planes(), 0);
    let mut highest = vec![0; planes.len()];
    for seed in 0..300 {
        let roll = &mut Roll::new(seed);
        let level = random_level(roll, if seed % 10 == 0 { Size::Large } else { Size::Usual });
        let task = Task::new(&level, Reward::Goals, 1_000);
        let Ok(mut episode) = task.start(seed, 0) else { continue };
        let (dealt, mut earned) = (level.start(seed).unwrap(), 0.0);
        for _ in 0..12 {
            let (game, board) = (episode.game().clone(), episode.game().board());
            let mut seen = vec![0; task.shape().iter().product()];
            task.observe(&episode, &mut seen);
            for (index, plane) in seen.chunks(board.rows() * board.columns()).enumerate() {
                let name = &planes[index].0;
                let plain =
                    Vec::from_iter(board.cells().map(|(_, cell)| plain_value(name, cell, &game, &dealt)));
                assert_eq!(plane, plain, "{name} of {game:?}");
                highest[index] = plane.iter().copied().fold(highest[index], u8::max);
            }
            let mut mask = vec![0; task.actions().len()];
            task.mask(&episode, &mut mask);
            assert!(
                task.actions().iter().map(|&step| u8::from(game.legal().contains(step))).eq(mask.clone())
            );
            assert_eq!(mask.iter().filter(|&&byte| byte == 1).count(), game.legal().len());

            let Some(step) = game.legal().get(roll.below(game.legal().len())) else { break };
            earned += task.step(&mut episode, step).reward;
        }
        if episode.game().status() == Status::Won && dealt.goals().all(|(_, asked)| asked > 0) {
            assert!((earned - 2.0).abs() < 1e-9, "{earned} for {level}");
            wins += 1;
        }
    }
    assert!(wins >= 5, "{wins}");
    let unseen =
        planes.iter().zip(highest).filter(|((_, most), seen)| seen != most).map(|((name, _), _)| name);
    assert_eq!(Vec::from_iter(unseen), Vec::<&String>::new());
}
