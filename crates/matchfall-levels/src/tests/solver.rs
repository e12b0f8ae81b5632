//! Compares the solver with a simple breadth-first search on the reference engine.

use std::collections::{BTreeMap, HashMap};

use matchfall::Budget;
use matchfall::internal::BudgetTracker;

use crate::engine::status::Status;
use crate::level::definition::Level;
use crate::rng::Stream;
use crate::solver::search::Search;
use crate::tests::random_level::{Size, random_level};
use crate::tests::random_puzzle::random_puzzle;
use crate::tests::random_rules::random_custom_level;
use crate::tests::reference::game::ReferenceGame;

/// Finds the length and the number of the shortest wins, with the reference engine and no pruning.
fn reference_search(start: ReferenceGame, max_moves: usize) -> Option<(usize, usize)> {
    let mut layer = vec![(start, 1)];
    for moves in 0..=max_moves {
        let wins: usize = layer
            .iter()
            .filter(|(game, _)| game.status == Status::Won)
            .map(|&(_, path_count)| path_count)
            .sum();
        if wins > 0 {
            return Some((moves, wins));
        }
        let mut next: HashMap<String, (ReferenceGame, usize)> = HashMap::new();
        for (game, path_count) in &layer {
            for step in game.legal() {
                let mut after = game.clone();
                after.play(step);
                next.entry(after.state_key()).or_insert((after, 0)).1 += path_count;
            }
        }
        layer = next.into_values().collect();
    }
    None
}

#[test]
fn the_solver_agrees_with_a_simple_search_in_version_1() {
    compare_searches(600, random_level);
}

#[test]
fn the_solver_agrees_with_a_simple_search_with_random_rules() {
    compare_searches(1_200, random_custom_level);
}

#[test]
fn the_solver_agrees_with_a_simple_search_in_sliding_puzzles() {
    compare_searches(3_000, |stream, _| random_puzzle(stream));
}

fn compare_searches(levels: u64, make_level: fn(&mut Stream, Size) -> Level) {
    let mut lengths = BTreeMap::new();
    for seed in 0..levels {
        let level =
            make_level(&mut Stream::new(seed), Size::Small).with_moves(Some(3 + u32::from(seed % 4 == 0)));
        let (Ok(game), Ok(reference)) = (level.start(seed), ReferenceGame::start(&level, seed)) else {
            continue;
        };
        // The simple search would take minutes where almost every move is legal.
        if level.has_own_rules() && game.legal().len() > 7 {
            continue;
        }
        let solution = game.solve();
        let expected = reference_search(reference.clone(), 4);
        assert!(solution.is_proven());
        assert_eq!(solution.min(), expected.map(|(moves, _)| moves), "seed {seed}\n{level}");
        assert_eq!(game.solve_within(Budget::default().with_threads(3)), solution);
        *lengths.entry(solution.min()).or_insert(0) += 1;

        let Some((_, wins)) = expected.filter(|&(moves, _)| moves > 0) else { continue };
        let mut replayed = reference;
        for &step in solution.moves() {
            replayed.play(step);
        }
        assert_eq!(replayed.status, Status::Won, "seed {seed}\n{level}");
        let tracker = &mut BudgetTracker::new(Budget::default());
        let mut search = Search::new(&game, tracker).counting_wins(200);
        search.run();
        assert_eq!(search.wins.min(200), wins.min(200), "seed {seed}\n{level}");
    }
    assert!(lengths.len() == 6 && lengths.values().all(|&count| count >= 3), "{lengths:?}");
}
