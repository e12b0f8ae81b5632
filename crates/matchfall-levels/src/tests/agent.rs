//! Compares observations, action masks and rewards with values that are computed one cell at a time.

use matchfall::Budget;

use crate::agent::{AgentGame, Encoding, GoalScale, Rollouts, play_with_agent, standard_planes};
use crate::bot::choose::Bot;
use crate::engine::game::Game;
use crate::engine::status::Status;
use crate::level::definition::Level;
use crate::model::cell::{Cell, Content, Power};
use crate::model::goal::Goal;
use crate::model::layer::BOARD;
use crate::model::place::Move;
use crate::playtest::report::Report;
use crate::playtest::settings::Playtest;
use crate::rng::Stream;
use crate::rules::rule_set::RuleSet;
use crate::tests::random_level::{Size, random_level};
use crate::tests::random_rules::random_custom_level;

fn observation_of(game: &AgentGame) -> Vec<u8> {
    let mut observation = vec![7; game.encoding().shape().iter().product()];
    game.observe(&mut observation);
    observation
}

fn check_mask(game: &AgentGame) {
    let (encoding, legal) = (game.encoding(), game.game.legal());
    let mut mask = vec![7; encoding.action_count()];
    game.mask(&mut mask);
    let moves = (0..).map_while(|action| encoding.move_of(action));
    assert!(moves.map(|step| u8::from(legal.contains(step))).eq(mask.clone()));
    assert_eq!(mask.iter().filter(|&&byte| byte == 1).count(), legal.len());
}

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
    let planes = standard_planes();
    let mut wins = 0;
    let mut highest = vec![0; planes.len()];
    for seed in 0..300 {
        let stream = &mut Stream::new(seed);
        let level = random_level(stream, if seed % 10 == 0 { Size::Large } else { Size::Usual });
        let Ok(initial) = level.start(seed) else { continue };
        let mut agent = AgentGame::new(initial.clone());
        let mut earned = 0.0;
        for _ in 0..12 {
            let game = agent.game.clone();
            let board = game.board();
            let observation = observation_of(&agent);
            for (index, plane) in observation.chunks(board.rows() * board.columns()).enumerate() {
                let name = &planes[index].0;
                let expected = Vec::from_iter(
                    board.cells().map(|(_, cell)| expected_value(name, cell, &game, &initial)),
                );
                assert_eq!(plane, expected, "{name} of {game:?}");
                highest[index] = plane.iter().copied().fold(highest[index], u8::max);
            }
            check_mask(&agent);
            let Some(step) = game.legal().get(stream.below(game.legal().len())) else { break };
            earned += agent.step(step).unwrap();
        }
        if agent.game.status() == Status::Won && initial.goals().all(|(_, amount)| amount > 0) {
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
        let Ok(initial) = level.start(seed) else { continue };
        let (mut agent, rules) = (AgentGame::new(initial.clone()), level.rules());
        for _ in 0..6 {
            let game = agent.game.clone();
            let board = game.board();
            let observation = observation_of(&agent);
            for ((name, highest), plane) in
                agent.encoding().planes().into_iter().zip(observation.chunks(board.cells().count()))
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
            check_mask(&agent);
            let Some(step) = game.legal().get(stream.below(game.legal().len())) else { break };
            agent.step(step);
        }
    }
    assert!(seen.len() > 70, "{seen:?}");
}

/// Each plane must be the level's own plane of that name, with holes around it.
#[test]
fn a_shared_encoding_pads_each_level_and_keeps_its_planes() {
    let classic: RuleSet = RuleSet::text_of("classic").unwrap().parse().unwrap();
    for seed in 0..200 {
        let stream = &mut Stream::new(seed);
        let mut levels = vec![random_level(stream, Size::Usual), random_level(stream, Size::Large)];
        let has_rules = seed % 3 > 0;
        if has_rules {
            levels.extend([(); 2].map(|()| random_custom_level(stream, Size::Usual)));
        }
        let encoding = std::sync::Arc::new(Encoding::of_levels(&levels));
        let [_, rows, columns] = encoding.shape();
        for level in &levels {
            let Ok(game) = level.start(seed) else { continue };
            let mut shared = AgentGame::with_encoding(game, encoding.clone()).unwrap();
            let mut level = level.clone();
            if has_rules && !level.has_own_rules() {
                level = level.to_builder().with_rules(classic.clone()).build().unwrap();
            }
            let mut own = AgentGame::new(level.start(seed).unwrap());
            let (own_planes, [_, own_rows, own_columns]) = (own.encoding().planes(), own.encoding().shape());
            for _ in 0..4 {
                let own_bytes = observation_of(&own);
                for ((name, _), plane) in
                    encoding.planes().iter().zip(observation_of(&shared).chunks(rows * columns))
                {
                    let index = own_planes.iter().position(|(own_name, _)| own_name == name);
                    let own_value = |row, column| {
                        index.map_or(0, |index| own_bytes[(index * own_rows + row) * own_columns + column])
                    };
                    let expected = (0..plane.len()).map(|cell| match (cell / columns, cell % columns) {
                        (row, column) if row < own_rows && column < own_columns => own_value(row, column),
                        _ if name == "moves_left" || name.starts_with("goal_") => own_value(0, 0),
                        _ => (name == "hole").into(),
                    });
                    assert_eq!(plane, Vec::from_iter(expected), "{name} of {level}");
                }
                check_mask(&shared);
                let Some(step) = own.game.legal().get(stream.below(own.game.legal().len())) else { break };
                assert_eq!(shared.step(step), own.step(step));
            }
        }
    }
}

#[test]
fn an_absolute_goal_is_exact_up_to_100_and_then_logarithmic() {
    for (amount, value) in
        [(5, 5), (100, 100), (101, 101), (200, 110), (500, 124), (25_000, 180), (1 << 30, 255)]
    {
        let level: Level = format!("board = '????/????/????'\ngoals.score = {amount}").parse().unwrap();
        let mut encoding = Encoding::of_levels(std::slice::from_ref(&level));
        encoding.goals = GoalScale::Absolute;
        let plane = encoding.planes().iter().position(|(name, _)| name == "goal_score").unwrap();
        let game = AgentGame::with_encoding(level.start(0).unwrap(), encoding.into()).unwrap();
        assert_eq!(observation_of(&game)[12 * plane..][..12], [value; 12], "{amount}");
    }
}

#[test]
fn a_rollout_is_the_sum_of_its_steps_and_ignores_the_games_seed_and_the_threads() {
    let level: Level = crate::examples()[1].text.parse().unwrap();
    let games = [0, 1].map(|seed| AgentGame::new(level.start(3).unwrap().with_seed(seed)));
    let rollouts = Rollouts { player: Bot::Random.into(), seed: 9, count: 300, max_moves: None };
    let results = rollouts.run(&games, Budget::default()).unwrap();
    assert_eq!(results[..300], results[300..]);
    assert_eq!(results, rollouts.run(&games, Budget::default().with_threads(2)).unwrap());
    for (number, result) in (0..300).zip(&results) {
        let mut game = games[0].clone();
        game.game = game
            .game
            .with_seed(Stream::for_purpose(9, crate::rng::StreamPurpose::Rollouts, number).next_seed());
        let reward: f64 = Bot::Random.moves(game.game.clone()).map(|step| game.step(step).unwrap()).sum();
        assert!((result.reward - reward).abs() < 1e-9);
        assert_eq!(
            (result.is_won, result.moves),
            (game.game.status() == Status::Won, game.game.moves_made())
        );
    }
    assert!(results.iter().any(|result| result.is_won) && results.iter().any(|result| !result.is_won));
}

#[test]
fn a_function_that_plays_as_a_bot_gets_that_bots_report() {
    for seed in 0..60 {
        let stream = &mut Stream::new(seed);
        let level = [random_level, random_custom_level][seed as usize % 2](stream, Size::Usual);
        let limit = level.moves().unwrap_or(u32::MAX).min(if seed == 0 { 3 } else { 12 });
        // Other rules may give points for the moves that are left, so the bot and the function need the same limit.
        let level = if level.has_own_rules() { level.with_moves(Some(limit)) } else { level };
        let games = if seed == 0 { 2_100 } else { 20 };
        let playtest = Playtest::new(Bot::Random).with_seed(seed).with_max_moves(Some(limit));
        let Ok(expected) = playtest.run(&level, 0..games, Budget::default()) else { continue };
        let choose = |games: &[AgentGame], _| -> Result<Vec<Move>, ()> {
            games.iter().map(|agent| Bot::Random.choose(&agent.game, agent.game.seed()).ok_or(())).collect()
        };
        let encoding = Encoding::of_levels(std::slice::from_ref(&level)).into();
        let (report, wins) = play_with_agent(playtest, &level, encoding, games, choose).unwrap();
        assert_eq!((&report.counts, report.lost_game()), (&expected.counts, expected.lost_game()), "{level}");
        assert_eq!(wins.iter().filter(|&&is_won| is_won).count() as u64, expected.wins());
        assert_eq!(Report::restore(&report.save()).unwrap(), report);
    }
}
