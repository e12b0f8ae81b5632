//! Tests of the solver's limits, hints and the generator, through the public interface.

use std::ops::ControlFlow;

use matchfall_levels::{Budget, Game, GenerateError, Generator, Level, Limit, Move, Status, Swaps, examples};

fn example(id: &str) -> Level {
    examples().iter().find(|example| example.id == id).unwrap().text.parse().unwrap()
}

/// A budget that stops the search after its watcher has been called this many times.
fn stop_after_calls(calls: usize) -> Budget<'static> {
    let mut calls = 0..calls;
    Budget::default()
        .with_watcher(move |_| calls.next().map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(())))
}

fn wins(game: &Game, moves: &[Move]) -> bool {
    let mut game = game.clone();
    moves.iter().all(|&step| game.play(step).is_ok()) && game.status() == Status::Won
}

/// Counts the lists of exactly this many moves that win, by trying them all.
fn count_wins(game: &Game, moves: usize) -> usize {
    let after = |step| {
        let mut next = game.clone();
        next.play(step).unwrap();
        count_wins(&next, moves - 1)
    };
    if moves == 0 { usize::from(game.status() == Status::Won) } else { game.legal().iter().map(after).sum() }
}

#[test]
fn every_example_can_be_won() {
    for example in examples() {
        let game = example.text.parse::<Level>().unwrap().start(0).unwrap();
        assert!(wins(&game, game.solve_within(stop_after_calls(100)).moves()), "{}", example.id);
    }
}

#[test]
fn an_unwinnable_puzzle_without_a_move_limit_is_proven_impossible() {
    // Tiles can be swapped for ever, but the third of each colour is out of reach.
    let level: Level =
        "refill = 'none'\nswaps = 'sideways'\nboard = 'AB._./BA._A/11111/B____'".parse().unwrap();
    assert!(level.start(0).unwrap().solve().is_impossible());
}

#[test]
fn a_goal_for_a_colour_that_never_enters_is_impossible_without_a_search() {
    let level: Level = "board = '????/????/???H'\ngoals = { collect = { H = 2 } }".parse().unwrap();
    assert!(level.start(0).unwrap().solve_within(stop_after_calls(0)).is_impossible());
}

#[test]
fn a_stopped_search_gives_valid_bounds_and_moves_that_win() {
    let game = example("cold-snap").start(1).unwrap();
    for (limit, budget) in [
        (Limit::Watcher, stop_after_calls(60).with_threads(2)),
        (Limit::Memory, Budget::default().with_memory(1 << 20)),
    ] {
        let solution = game.solve_within(budget);
        assert_eq!((solution.limit(), solution.min(), solution.is_impossible()), (Some(limit), None, false));
        assert!(
            solution.lower() > 2
                && solution.upper() > Some(solution.lower())
                && wins(&game, solution.moves())
        );
    }
}

#[test]
fn threads_do_not_change_the_solution() {
    let game = example("mayan-steps").start(0).unwrap();
    assert_eq!(game.solve_within(Budget::default().with_threads(3)), game.solve());
}

#[test]
fn a_long_puzzle_is_proven_in_any_mirror_colours_and_number_of_threads() {
    let rows = ["A..B...C", "#..#.D.#", ".C...#..", ".##....B", "D...A.##"];
    let solve = |rows: [String; 5], threads| {
        let level: Level = format!("rules = 'vexed'\nboard = '{}'", rows.join("/")).parse().unwrap();
        level.start(0).unwrap().solve_within(Budget::default().with_threads(threads))
    };
    let solution = solve(rows.map(String::from), 1);
    assert!(solution.min() > Some(12), "{solution:?}");
    assert_eq!(solve(rows.map(String::from), 3), solution);
    assert_eq!(
        solve(rows.map(|row| String::from_iter(row.chars().rev()).replace('A', "K")), 1).min(),
        solution.min()
    );
}

#[test]
fn hints_win_a_puzzle_and_work_with_any_budget() {
    let mut game = example("clean-sweep").start(0).unwrap();
    assert!(
        game.hint(Budget::default()).unwrap().to_string().ends_with("starts the shortest win, in 5 moves.")
    );
    while let Some(hint) = game.hint(Budget::default()) {
        game.play(hint.step).unwrap();
    }
    assert_eq!((game.status(), game.moves_made()), (Status::Won, 5));

    let game = example("the-works").start(0).unwrap();
    for budget in [stop_after_calls(0), Budget::default().with_memory(0)] {
        assert!(game.legal().contains(game.hint(budget).unwrap().step));
    }
}

#[test]
fn a_generated_puzzle_takes_exactly_its_moves() {
    let mut ambiguous = 0;
    for seed in 0..48 {
        let moves = 1 + seed as usize % 4;
        let is_unique = seed / 4 % 2 == 0;
        let swaps = [Swaps::Matching, Swaps::Sideways][seed as usize / 8 % 2];
        let generator =
            Generator::new(moves as u32).with_swaps(swaps).with_unique(is_unique).with_specials(seed >= 32);
        let puzzle = generator.generate(seed, Budget::default()).unwrap();
        let game = puzzle.level.start(0).unwrap();
        assert!(game.board() == *puzzle.level.board() && wins(&game, &puzzle.solution), "{}", puzzle.level);
        let counts = Vec::from_iter((0..=moves).map(|length| count_wins(&game, length)));
        assert!(
            counts[..moves].iter().all(|&count| count == 0) && (counts[moves] == 1 || !is_unique),
            "{}",
            puzzle.level
        );
        ambiguous += usize::from(counts[moves] > 1);
    }
    assert!(ambiguous > 0, "every puzzle had a unique solution, even without `with_unique`");
}

#[test]
fn the_generator_gives_up() {
    let generate = |generator: Generator, budget| generator.generate(0, budget).unwrap_err();
    assert!(matches!(
        generate(Generator::new(2).with_size(1, 3), Budget::default()),
        GenerateError::NotFound { .. }
    ));
    assert_eq!(generate(Generator::new(2).with_size(17, 3), Budget::default()), GenerateError::Settings);
    assert_eq!(generate(Generator::new(30), stop_after_calls(1)), GenerateError::Stopped(Limit::Watcher));
}

#[test]
fn a_special_counts_again_toward_its_colour() {
    let level: Level =
        "refill = 'none' \n board = '..A../AABAB/CBCAA' \n goals.collect.A = 7".parse().unwrap();
    assert_eq!(level.start(0).unwrap().solve().min(), Some(2));
}
