//! Tests the solver and its stages against the reference search and the reference planner.

use std::ops::ControlFlow;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::bounds::Bounds;
use super::graph::Graph;
use super::items::Items;
use super::plan_stages::tighten_bounds;
use super::planner::PlanQuery;
use super::prices::Prices;
use super::random_position::random_position;
use super::reference_planner::cheapest_plan_moves;
use super::subproblem::PlanFilter;
use super::table::CostTable;
use super::{quick_solution, solve};
use crate::budget::Budget;
use crate::budget_tracker::BudgetTracker;
use crate::chain::position::{Position, UNLIMITED};
use crate::chain::puzzle::Puzzle;
use crate::chain::reference;

/// The lower bound and the length of the best solution that plans give, without the move search.
fn bounds_from_plans(puzzle: &Puzzle) -> (usize, Option<usize>) {
    let mut bounds = Bounds::new(&puzzle.position, puzzle.position.hand_size());
    tighten_bounds(&mut bounds, &mut BudgetTracker::new(Budget::default())).unwrap();
    (bounds.lower, bounds.best_moves.map(|moves| moves.len()))
}

/// Puts three or four balls of `colour` around `inside`, so that they pop when `inside` is cleared.
fn surround(rng: &mut Xoshiro256PlusPlus, colour: &str, inside: &str) -> String {
    let [left, right] = [[1, 2], [2, 1], [2, 2]][rng.next_u32() as usize % 3];
    [&colour.repeat(left), inside, &colour.repeat(right)].concat()
}

/// On a random board the cheapest plan can almost always be played, so these boards are built to prevent that.
#[test]
fn the_move_search_solves_boards_with_an_alternating_gap() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut searched = 0;
    for _ in 0..40 {
        // The hand's balls are all needed to start cascades, deep inside the groups, so none can split a pair of A
        // or B.
        let gap = [("B", "CXXCC"), ("A", "DYYDD"), ("B", "EZZEE")]
            .map(|(colour, inside)| surround(&mut rng, colour, inside));
        let board = surround(&mut rng, "A", &gap.concat());
        let hand = "XYZ";
        let puzzle = Puzzle::new(&board, hand).unwrap();
        let expected = reference::min_moves(&puzzle);
        let (lower, upper) = bounds_from_plans(&puzzle);
        assert_eq!(puzzle.solve().min(), expected, "{puzzle}");
        searched += usize::from(lower <= hand.len() && upper.is_none());
    }
    assert!(searched > 0, "no board needed the search");
}

#[test]
fn the_search_proves_that_a_cheaper_plan_cannot_be_played() {
    let puzzle = Puzzle::new("AABBCNNCCBAADOODDABEPPEEBBA", "ANOP").unwrap();
    assert_eq!(bounds_from_plans(&puzzle), (3, Some(4)));
    assert_eq!((puzzle.solve().min(), reference::min_moves(&puzzle)), (Some(4), Some(4)));
}

/// The second move splits a pair that formed exactly where a group of the inserted colour has popped.
#[test]
fn a_ball_inserted_late_beats_every_playable_plan() {
    let puzzle = Puzzle::new("DEDDFIIFFDEEDGHHGGDDEEDD", "EHI").unwrap();
    assert_eq!(bounds_from_plans(&puzzle), (3, None));
    assert_eq!((puzzle.solve().min(), reference::min_moves(&puzzle)), (Some(3), Some(3)));
}

/// A position whose hand is barely enough, or not quite enough. The hand starts as the balls that the best solution
/// with an unlimited hand spends. Then some balls are removed and others are added.
fn tight_position(rng: &mut Xoshiro256PlusPlus, balls: usize, colours: usize) -> Position {
    let unlimited = Position { hand: vec![UNLIMITED; colours], ..random_position(rng, balls, colours, 0) };
    let mut spent = solve(&unlimited, Budget::default()).best.unwrap();
    for _ in 0..1 + spent.len() / 6 {
        spent.swap_remove(rng.next_u32() as usize % spent.len());
    }
    let scarce_colour = usize::from(spent.pop().map_or(0, |insertion| insertion.colour));
    let mut hand = vec![0; colours];
    for insertion in &spent {
        hand[usize::from(insertion.colour)] += 1;
    }
    for _ in 0..2 + spent.len() / 4 + rng.next_u32() as usize % 6 {
        hand[(scarce_colour + 1 + rng.next_u32() as usize % (colours - 1)) % colours] += 1;
    }
    Position { hand, ..unlimited }
}

#[test]
fn tight_hands_match_the_reference_planner() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut needed_extra_moves = 0;
    let mut impossible = 0;
    for case in 0..400 {
        let position = tight_position(&mut rng, 16 + case % 9, 3 + case % 2);
        let min = solve(&position, Budget::default()).best.map(|moves| moves.len());
        assert_eq!(min, cheapest_plan_moves(&position), "{position:?}");
        let unlimited = Position { hand: vec![UNLIMITED; position.hand.len()], ..position };
        needed_extra_moves += usize::from(min > Some(solve(&unlimited, Budget::default()).lower));
        impossible += usize::from(min.is_none());
    }
    assert!(
        needed_extra_moves > 20 && impossible > 20,
        "the hands were not tight: {needed_extra_moves} needed extra moves, {impossible} impossible"
    );
}

/// On these boards the graph shares nodes between equal stretches.
#[test]
fn periodic_boards_match_the_reference_planner() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    let mut solvable = 0;
    for period in ["AB", "ABC", "AAB", "AABBCC", "AABC", "ABAC"] {
        for length in 17..25 {
            let board = &period.repeat(12)[..length];
            let min_moves = Puzzle::unlimited(board).unwrap().solve().lower();
            let hand: String =
                (0..min_moves + 2).map(|_| ["A", "B", "C"][rng.next_u32() as usize % 3]).collect();
            let position = Puzzle::new(board, &hand).unwrap().position;
            let expected = cheapest_plan_moves(&position);
            assert_eq!(run_planner(&position, hand.len(), 1000, 1), (expected, true), "{board} {hand}");
            assert_eq!(
                solve(&position, Budget::default()).best.map(|moves| moves.len()),
                expected,
                "{board} {hand}"
            );
            solvable += usize::from(expected.is_some());
        }
    }
    assert!(solvable > 10, "only {solvable} were solvable");
}

/// Runs only the planner, at uniform prices and with every colour tracked. Returns the moves of the best plan, and
/// whether the search was exhaustive.
fn run_planner(
    position: &Position,
    target: usize,
    beam_width: usize,
    threads: usize,
) -> (Option<usize>, bool) {
    let items = Items::new(position).unwrap();
    let tracker = &mut BudgetTracker::new(Budget::default().with_threads(threads));
    let table = &CostTable::new(&items, Prices::uniform(position), tracker).unwrap();
    let graph = &Graph::new(table, PlanFilter::All, table.prices.allowance(target), tracker).unwrap();
    let tracked_colours: Vec<_> = position.colours_in_hand().collect();
    let query = PlanQuery {
        position,
        table,
        graph,
        tracked_colours: &tracked_colours,
        max_moves: target,
        beam_width,
        guide: &[],
    };
    let found = query.run(tracker).unwrap();
    assert!(found.plans.iter().all(|plan| plan.overspent_colours(position).is_empty()));
    (found.plans.first().map(|plan| plan.move_count()), found.is_exhaustive)
}

#[test]
fn the_planner_reports_when_its_beam_is_too_narrow() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut missed = 0;
    for _ in 0..100 {
        let position = tight_position(&mut rng, 24, 3);
        let expected = cheapest_plan_moves(&position);
        let max_moves = position.hand_size();
        assert_eq!(run_planner(&position, max_moves, 1000, 2), (expected, true), "{position:?}");
        let (found, is_exhaustive) = run_planner(&position, max_moves, 1, 1);
        assert!(found == expected || !is_exhaustive, "{position:?}");
        missed += usize::from(found != expected);
    }
    assert!(missed > 0, "a beam width of one never missed the best plan");
}

/// The board joins small boards that share no colour, so the reference search can solve each piece separately.
#[test]
fn the_planner_works_with_every_size_of_spend_vector() {
    let piece = reference::min_moves(&Puzzle::new("AABBAACCAA", "BC").unwrap()).unwrap();
    for pieces in [3, 7, 15, 20] {
        let letter = |piece: u32, index: u32| char::from_u32(u32::from('一') + 3 * piece + index).unwrap();
        let repeat_in_new_colours = |text: &str| -> String {
            (0..pieces)
                .flat_map(|piece| text.bytes().map(move |byte| letter(piece, u32::from(byte - b'A'))))
                .collect()
        };
        let puzzle = Puzzle::new(&repeat_in_new_colours("AABBAACCAA"), &repeat_in_new_colours("BC")).unwrap();
        let min = piece * pieces as usize;
        assert_eq!(
            (run_planner(&puzzle.position, min, 1000, 1), puzzle.solve().min()),
            ((Some(min), true), Some(min))
        );
    }
}

#[test]
fn the_solution_is_the_same_for_any_number_of_threads() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    for (balls, colours) in [(400, 3), (300, 5), (150, 8), (150, 8), (100, 12)] {
        let position = tight_position(&mut rng, balls, colours);
        let [one_thread, three_threads] =
            [1, 3].map(|threads| solve(&position, Budget::default().with_threads(threads)));
        assert_eq!(
            (one_thread.best, one_thread.lower, one_thread.limit),
            (three_threads.best, three_threads.lower, None),
            "{position:?}"
        );
    }
}

/// Stops the solver at each of the first calls of its watcher, and at several memory limits.
#[test]
fn bounds_are_valid_whenever_a_limit_is_reached() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    let mut stops = 0;
    for case in 0..12 {
        let position = tight_position(&mut rng, 200, 3 + case % 3);
        let min = solve(&position, Budget::default()).best.map(|moves| moves.len());
        let watcher_budgets = (0..8).map(|mut calls| {
            Budget::default().with_watcher(move |progress| {
                assert!(
                    min.is_none_or(|min| progress.lower <= min)
                        && progress.upper.is_none_or(|upper| min <= Some(upper))
                );
                calls -= 1;
                if calls < 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })
        });
        for budget in watcher_budgets.chain((19..23).map(|power| Budget::default().with_memory(1 << power))) {
            let result = solve(&position, budget.with_threads(1 + case % 2));
            assert!(min.is_none_or(|min| result.lower <= min), "{position:?}");
            assert!(result.best.as_ref().is_none_or(|moves| position.is_cleared_by(moves)), "{position:?}");
            assert!(result.limit.is_some() || result.best.map(|moves| moves.len()) == min, "{position:?}");
            stops += usize::from(result.limit.is_some());
        }
    }
    assert!(stops > 20, "only {stops} runs were stopped");
}

#[test]
fn the_quick_solution_clears_the_board_in_few_extra_moves() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(6);
    for balls in [0, 1, 127, 128, 129, 130, 257, 300, 400, 500] {
        for colours in [2, 4, 9] {
            let position =
                Position { hand: vec![300; colours], ..random_position(&mut rng, balls, colours, 0) };
            let moves = quick_solution::find(&position).unwrap();
            let min = solve(&position, Budget::default()).lower;
            assert!(position.is_cleared_by(&moves) && moves.len() <= min + balls / 10, "{position:?}");
        }
    }
    assert_eq!(quick_solution::find(&Puzzle::new("AAB", "AB").unwrap().position), None);
}
