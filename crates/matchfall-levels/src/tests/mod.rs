//! The engine and the solver against plain versions of each, on random levels with every feature.

mod agent;
mod lint;
mod random_level;
mod reference;

use std::collections::{BTreeMap, HashMap};

use random_level::{Size, random_level};
use reference::Plain;

use crate::dice::Roll;
use crate::solver::Search;
use crate::{Budget, Event, Game, Move, Status};

fn assert_same(game: &Game, plain: &Plain, story: &str) {
    let mut legal: Vec<_> = game.legal().iter().collect();
    assert_eq!((0..=legal.len()).filter_map(|index| game.legal().get(index)).collect::<Vec<_>>(), legal);
    assert_eq!(game.legal().len(), legal.len());
    legal.sort_unstable();
    assert_eq!(game.board(), plain.board(), "{story}");
    assert_eq!(
        (game.status(), game.loss(), game.score()),
        (plain.status, plain.loss, plain.score),
        "{story}"
    );
    assert_eq!(
        (legal, game.goals().collect(), game.dice),
        (plain.legal(), plain.goals(), plain.dice),
        "{story}"
    );
}

#[test]
fn random_games_equal_the_plain_engine_and_their_events() {
    let mut seen: BTreeMap<String, usize> = BTreeMap::new();
    for seed in 0..1_500 {
        let roll = &mut Roll::new(seed);
        let level = random_level(roll, if seed % 10 == 0 { Size::Large } else { Size::Usual });
        let mut story = format!("seed {seed}\n{level}moves:");
        let (mut game, mut plain) = match (level.start(seed), Plain::start(&level, seed)) {
            (Ok(game), Ok(plain)) => (game, plain),
            (game, plain) => {
                assert_eq!(game.err(), plain.err(), "{story}");
                continue;
            }
        };
        assert_same(&game, &plain, &story);
        for _ in 0..30 {
            let Some(step) = game.legal().get(roll.below(game.legal().len())) else { break };
            story += &format!(" {step}");
            let mut told = game.clone();
            let (events, before) = (told.play_with_events(step).unwrap(), game.clone());
            game.play(step).unwrap();
            plain.play(step);
            assert_same(&game, &plain, &story);
            assert_eq!(told, game, "{story}");
            let (mut board, mut score) = (before.board(), before.score());
            for event in &events {
                board.apply(event);
                score += if let Event::Score { points } = event { *points } else { 0 };
                let name = match event {
                    Event::Blast { power, .. } | Event::Special { power, .. } => format!("{power:?}"),
                    _ => String::new(),
                };
                *seen
                    .entry(name + serde_json::to_value(event).unwrap()["event"].as_str().unwrap())
                    .or_default() += 1;
            }
            assert_eq!((board, score), (game.board(), game.score()), "{story}\n{events:?}");
        }
        *seen.entry(format!("{:?}", (game.status(), game.loss()))).or_default() += 1;
        assert_eq!(Game::restore(&game.save()), Ok(game), "{story}");
    }
    // 13 plain kinds of event, two more with each of four powers, and four ways to stand.
    assert!(seen.values().filter(|&&count| count >= 100).count() == 25, "{seen:?}");
}

/// The length and the number of the shortest wins, with the plain engine and no pruning.
fn plain_search(start: Plain, max_moves: usize) -> Option<(usize, usize)> {
    let mut layer = vec![(start, 1)];
    for moves in 0..=max_moves {
        let wins: usize =
            layer.iter().filter(|(game, _)| game.status == Status::Won).map(|&(_, ways)| ways).sum();
        if wins > 0 {
            return Some((moves, wins));
        }
        let mut next: HashMap<String, (Plain, usize)> = HashMap::new();
        for (game, ways) in &layer {
            for step in game.legal() {
                let mut after = game.clone();
                after.play(step);
                next.entry(after.key()).or_insert((after, 0)).1 += ways;
            }
        }
        layer = next.into_values().collect();
    }
    None
}

#[test]
fn the_solver_equals_a_plain_search() {
    let mut lengths = BTreeMap::new();
    for seed in 0..1_200 {
        let level =
            random_level(&mut Roll::new(seed), Size::Small).with_moves(Some(3 + u32::from(seed % 4 == 0)));
        let (Ok(game), Ok(plain)) = (level.start(seed), Plain::start(&level, seed)) else { continue };
        let (solution, expected) = (game.solve(), plain_search(plain.clone(), 4));
        assert!(solution.is_proven());
        assert_eq!(solution.min(), expected.map(|(moves, _)| moves), "seed {seed}\n{level}");
        assert_eq!(game.solve_within(Budget::default().with_threads(3)), solution);
        *lengths.entry(solution.min()).or_insert(0) += 1;

        let Some((_, wins)) = expected.filter(|&(moves, _)| moves > 0) else { continue };
        let won = solution.moves().iter().fold(plain, |mut plain, &step: &Move| {
            plain.play(step);
            plain
        });
        assert_eq!(won.status, Status::Won, "seed {seed}\n{level}");
        let tracker = &mut matchfall::internal::BudgetTracker::new(Budget::default());
        let mut search = Search::new(&game, tracker).counting_wins(200);
        search.run();
        assert_eq!(search.wins.min(200), wins.min(200), "seed {seed}\n{level}");
    }
    assert!(lengths.len() == 6 && lengths.values().all(|&count| count >= 5), "{lengths:?}");
}

#[test]
fn a_level_is_written_as_it_is_read() {
    for seed in 0..300 {
        let level = random_level(&mut Roll::new(seed), Size::Usual).with_name("\"\"\" \\ \n\u{7f} é <b>");
        assert_eq!(level.to_string().parse(), Ok(level.clone()), "{level}");
        assert_eq!(serde_json::to_string_pretty(&level).unwrap().parse(), Ok(level));
    }
}

#[test]
fn a_game_is_under_a_kilobyte() {
    assert!(size_of::<Game>() < 1024);
}
