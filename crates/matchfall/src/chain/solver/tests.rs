//! The solver and its parts, against the plain search.

use std::ops::ControlFlow;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::goal::Plans;
use super::graph::Graph;
use super::items::Items;
use super::planner::Request;
use super::prices::Prices;
use super::table::Table;
use super::*;
use crate::chain::position::UNLIMITED;
use crate::chain::{Puzzle, reference};

/// What plans alone give: the lower bound, and the length of the moves.
fn survey(puzzle: &Puzzle) -> (usize, Option<usize>) {
    let mut survey = Survey::new(&puzzle.position, puzzle.position.hand_size());
    survey.run(&mut BudgetTracker::new(Budget::default())).unwrap();
    (survey.lower, survey.moves.map(|moves| moves.len()))
}

/// A group of `colour` that closes by a cascade around `inside`.
fn around(random: &mut Xoshiro256PlusPlus, colour: &str, inside: &str) -> String {
    let [left, right] = [[1, 2], [2, 1], [2, 2]][random.next_u32() as usize % 3];
    [&colour.repeat(left), inside, &colour.repeat(right)].concat()
}

/// Random boards almost never have a cheapest plan that cannot be played, so these are built to.
#[test]
fn the_search_settles_boards_with_an_alternating_gap() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut searched = 0;
    for _ in 0..40 {
        // The hand's balls can only start cascades, so deep inside that they can split no pair of A or B.
        let gap = [("B", "CXXCC"), ("A", "DYYDD"), ("B", "EZZEE")]
            .map(|(colour, inside)| around(&mut random, colour, inside));
        let (board, hand) = (around(&mut random, "A", &gap.concat()), "XYZ");
        let puzzle = Puzzle::new(&board, hand).unwrap();
        let (expected, (lower, upper)) = (reference::min_moves(&puzzle), survey(&puzzle));
        assert_eq!(puzzle.solve().min(), expected, "{puzzle}");
        searched += usize::from(lower <= hand.len() && upper.is_none());
    }
    assert!(searched > 0, "no board needed the search");
}

#[test]
fn the_search_proves_that_a_cheaper_plan_cannot_be_played() {
    let puzzle = Puzzle::new("AABBCNNCCBAADOODDABEPPEEBBA", "ANOP").unwrap();
    assert_eq!(survey(&puzzle), (3, Some(4)));
    assert_eq!((puzzle.solve().min(), reference::min_moves(&puzzle)), (Some(4), Some(4)));
}

/// The second move splits a pair at the very place where a group of its own colour has gone.
#[test]
fn a_ball_inserted_late_beats_every_playable_plan() {
    let puzzle = Puzzle::new("DEDDFIIFFDEEDGHHGGDDEEDD", "EHI").unwrap();
    assert_eq!(survey(&puzzle), (3, None));
    assert_eq!((puzzle.solve().min(), reference::min_moves(&puzzle)), (Some(3), Some(3)));
}

/// A board with no run, on which about half the runs are pairs, and a hand of any colours.
pub fn random_position(
    random: &mut Xoshiro256PlusPlus,
    balls: usize,
    colours: usize,
    held: usize,
) -> Position {
    let (mut board, mut hand, mut colour) = (Vec::new(), vec![0; colours], 0);
    while board.len() < balls {
        colour = (colour + 1 + random.next_u32() as usize % (colours - 1)) % colours;
        board.extend(std::iter::repeat_n(colour as u8, 1 + random.next_u32() as usize % 2));
    }
    board.truncate(balls);
    (0..held).for_each(|_| hand[random.next_u32() as usize % colours] += 1);
    Position { board, hand }
}

/// A board with the hand that its best solution spends, but for some balls taken out and others put in.
fn tight_position(random: &mut Xoshiro256PlusPlus, balls: usize, colours: usize) -> Position {
    let free = Position { hand: vec![UNLIMITED; colours], ..random_position(random, balls, colours, 0) };
    let mut held = solve(&free, Budget::default()).best.unwrap();
    for _ in 0..1 + held.len() / 6 {
        held.swap_remove(random.next_u32() as usize % held.len());
    }
    let short = usize::from(held.pop().map_or(0, |step| step.colour));
    let mut hand = vec![0; colours];
    held.iter().for_each(|step| hand[usize::from(step.colour)] += 1);
    for _ in 0..2 + held.len() / 4 + random.next_u32() as usize % 6 {
        hand[(short + 1 + random.next_u32() as usize % (colours - 1)) % colours] += 1;
    }
    Position { hand, ..free }
}

#[test]
fn hands_that_only_just_suffice_equal_plain_plans() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let (mut dearer, mut impossible) = (0, 0);
    for round in 0..400 {
        let position = tight_position(&mut random, 16 + round % 9, 3 + round % 2);
        let min = solve(&position, Budget::default()).best.map(|moves| moves.len());
        assert_eq!(min, plain_plans::cheapest(&position), "{position:?}");
        let free = Position { hand: vec![UNLIMITED; position.hand.len()], ..position };
        dearer += usize::from(min > Some(solve(&free, Budget::default()).lower));
        impossible += usize::from(min.is_none());
    }
    assert!(
        dearer > 20 && impossible > 20,
        "the hands were not tight: {dearer} dearer, {impossible} impossible"
    );
}

/// The graph shares their equal stretches.
#[test]
fn periodic_boards_equal_plain_plans() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
    let mut solvable = 0;
    for period in ["AB", "ABC", "AAB", "AABBCC", "AABC", "ABAC"] {
        for length in 17..25 {
            let board = &period.repeat(12)[..length];
            let least = Puzzle::unlimited(board).unwrap().solve().lower();
            let hand: String =
                (0..least + 2).map(|_| ["A", "B", "C"][random.next_u32() as usize % 3]).collect();
            let position = Puzzle::new(board, &hand).unwrap().position;
            let expected = plain_plans::cheapest(&position);
            assert_eq!(plan(&position, hand.len(), 1000, 1), (expected, true), "{board} {hand}");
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

/// Asks the planner alone, at flat prices and with every colour tracked.
fn plan(position: &Position, target: usize, width: usize, threads: usize) -> (Option<usize>, bool) {
    let (items, tracker) =
        (Items::new(position).unwrap(), &mut BudgetTracker::new(Budget::default().with_threads(threads)));
    let table = &Table::new(&items, Prices::flat(position), tracker).unwrap();
    let graph = &Graph::new(table, Plans::All, table.prices.allowance(target), tracker).unwrap();
    let tracked: Vec<_> = position.colours_in_hand().collect();
    let request = Request { position, table, graph, tracked: &tracked, max_moves: target, width, guide: &[] };
    let found = request.run(tracker).unwrap();
    assert!(found.plans.iter().all(|plan| plan.overdrawn(position).is_empty()));
    (found.plans.first().map(|plan| plan.total()), found.is_complete)
}

#[test]
fn a_planner_that_is_too_narrow_says_so() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut missed = 0;
    for _ in 0..100 {
        let position = tight_position(&mut random, 24, 3);
        let (expected, most) = (plain_plans::cheapest(&position), position.hand_size());
        assert_eq!(plan(&position, most, 1000, 2), (expected, true), "{position:?}");
        let (found, is_complete) = plan(&position, most, 1, 1);
        assert!(found == expected || !is_complete, "{position:?}");
        missed += usize::from(found != expected);
    }
    assert!(missed > 0, "a width of one lost nothing");
}

/// Joined boards of separate colours give an answer that the plain search can find piece by piece.
#[test]
fn every_width_of_lane() {
    let piece = reference::min_moves(&Puzzle::new("AABBAACCAA", "BC").unwrap()).unwrap();
    for pieces in [3, 7, 15, 20] {
        let letter = |piece: u32, index: u32| char::from_u32(u32::from('一') + 3 * piece + index).unwrap();
        let spell = |text: &str| -> String {
            (0..pieces)
                .flat_map(|piece| text.bytes().map(move |byte| letter(piece, u32::from(byte - b'A'))))
                .collect()
        };
        let (puzzle, min) =
            (Puzzle::new(&spell("AABBAACCAA"), &spell("BC")).unwrap(), piece * pieces as usize);
        assert_eq!(
            (plan(&puzzle.position, min, 1000, 1), puzzle.solve().min()),
            ((Some(min), true), Some(min))
        );
    }
}

#[test]
fn threads_change_no_move() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(4);
    for (balls, colours) in [(400, 3), (300, 5), (150, 8), (150, 8), (100, 12)] {
        let position = tight_position(&mut random, balls, colours);
        let [alone, shared] = [1, 3].map(|threads| solve(&position, Budget::default().with_threads(threads)));
        assert_eq!((alone.best, alone.lower, alone.limit), (shared.best, shared.lower, None), "{position:?}");
    }
}

/// Stops the solver at each call of its watcher in turn, and at each power of two of memory.
#[test]
fn every_stop_leaves_true_bounds() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(5);
    let mut stops = 0;
    for round in 0..12 {
        let position = tight_position(&mut random, 200, 3 + round % 3);
        let min = solve(&position, Budget::default()).best.map(|moves| moves.len());
        let watched = (0..8).map(|mut calls| {
            Budget::default().with_watcher(move |progress| {
                assert!(
                    min.is_none_or(|min| progress.lower <= min)
                        && progress.upper.is_none_or(|upper| min <= Some(upper))
                );
                calls -= 1;
                if calls < 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })
        });
        for budget in watched.chain((19..23).map(|power| Budget::default().with_memory(1 << power))) {
            let answer = solve(&position, budget.with_threads(1 + round % 2));
            assert!(min.is_none_or(|min| answer.lower <= min), "{position:?}");
            assert!(answer.best.as_ref().is_none_or(|moves| position.is_cleared_by(moves)), "{position:?}");
            assert!(answer.limit.is_some() || answer.best.map(|moves| moves.len()) == min, "{position:?}");
            stops += usize::from(answer.limit.is_some());
        }
    }
    assert!(stops > 20, "only {stops} runs were stopped");
}

#[test]
fn pieces_clear_the_board_in_not_many_more_moves() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(6);
    for balls in [0, 1, 127, 128, 129, 130, 257, 300, 400, 500] {
        for colours in [2, 4, 9] {
            let position =
                Position { hand: vec![300; colours], ..random_position(&mut random, balls, colours, 0) };
            let (moves, min) =
                (piecewise::moves(&position).unwrap(), solve(&position, Budget::default()).lower);
            assert!(position.is_cleared_by(&moves) && moves.len() <= min + balls / 10, "{position:?}");
        }
    }
    assert_eq!(piecewise::moves(&Puzzle::new("AAB", "AB").unwrap().position), None);
}
