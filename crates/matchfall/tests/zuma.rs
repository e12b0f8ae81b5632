//! Tests the Zuma rules and solver through the public API.

mod cases;

use std::collections::HashMap;
use std::ops::ControlFlow;

use matchfall::chain::{Ball, IllegalMove, MAX_BALLS, Move, Puzzle, reference};
use matchfall::{Budget, Limit};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Checks the solver's answer and moves. `min` is `None` for an impossible board.
fn assert_min_moves(board: &str, hand: &str, min: Option<usize>) {
    let case = cases::ZumaCase {
        board: board.into(),
        hand: hand.into(),
        min: Some(min.map_or(-1, |min| min as i64)),
    };
    case.check(&case.puzzle().solve());
    assert!(
        min.is_none() || case.puzzle().shortage().is_none(),
        "{board} {hand} is solvable, yet has a shortage"
    );
}

#[test]
fn tricky_boards_and_judge_size_boards_have_the_stored_answers() {
    for file in [include_str!("cases/zuma-traps.jsonl"), include_str!("cases/zuma-judge-size.jsonl")] {
        for case in cases::parse_zuma_cases(file) {
            case.check(&case.puzzle().solve());
        }
    }
}

#[test]
fn long_boards_are_solved() {
    for case in cases::parse_zuma_cases(include_str!("cases/zuma-ladder.jsonl")) {
        case.check(&case.puzzle().solve());
    }
}

/// Every board of up to `length` balls that has no run of three. Boards that differ only in the names of their
/// colours are listed once.
fn all_boards(length: usize, colours: u8) -> Vec<String> {
    let mut boards = vec![String::new()];
    let mut next = 0;
    while let Some(board) = boards.get(next).filter(|board| board.len() < length).cloned() {
        let highest_colour = board.bytes().max().map_or(b'A', |colour| colour + 1).min(b'A' + colours - 1);
        let longer = (b'A'..=highest_colour)
            .map(char::from)
            .filter(|&colour| !board.ends_with(&String::from_iter([colour; 2])));
        boards.extend(longer.map(|colour| format!("{board}{colour}")));
        next += 1;
    }
    boards
}

/// Every hand of up to `size` balls.
fn all_hands(size: usize, colours: &str) -> Vec<String> {
    let Some(colour) = colours.get(..1) else { return vec![String::new()] };
    let hands_with_count = |count| {
        all_hands(size - count, &colours[1..]).into_iter().map(move |rest| colour.repeat(count) + &rest)
    };
    (0..=size).flat_map(hands_with_count).collect()
}

/// Finds the fewest moves by trying every move. Many boards can share one `memo`.
fn brute_force_min_moves(puzzle: &Puzzle, memo: &mut HashMap<String, Option<usize>>) -> Option<usize> {
    if puzzle.is_cleared() {
        return Some(0);
    }
    let name = puzzle.to_string();
    if let Some(&known) = memo.get(&name) {
        return known;
    }
    let mut balls = puzzle.hand().unwrap();
    balls.dedup();
    let places = puzzle.board().len();
    let moves = balls.iter().flat_map(|ball| (0..=places).map(|at| Move { ball: ball.clone(), at }));
    let best = moves.filter_map(|step| {
        let mut next = puzzle.clone();
        next.play(&step).unwrap();
        Some(brute_force_min_moves(&next, memo)? + 1)
    });
    let best = best.min();
    *memo.entry(name).or_insert(best)
}

#[test]
fn every_small_board_and_hand_matches_brute_force() {
    for (length, colours, hand_size, hand_colours) in
        [(11, 2, 5, "AB"), (8, 2, 4, "ABC"), (7, 3, 4, "ABC"), (6, 4, 3, "ABCD")]
    {
        let mut memo = HashMap::new();
        for board in all_boards(length, colours) {
            for hand in all_hands(hand_size, hand_colours) {
                assert_min_moves(
                    &board,
                    &hand,
                    brute_force_min_moves(&Puzzle::new(&board, &hand).unwrap(), &mut memo),
                );
            }
        }
    }
}

/// A board and a hand that are built by undoing moves, so that the puzzle is solvable or nearly solvable.
fn nearly_solvable_puzzle() -> impl Strategy<Value = (String, String)> {
    let step = (any::<prop::sample::Index>(), "[ABC]", 2..5usize);
    (prop::collection::vec(step, 1..7), "[ABCD]{0,2}").prop_map(|(steps, mut hand)| {
        let mut board = String::new();
        for (place, colour, length) in steps {
            board.insert_str(place.index(board.len() + 1), &colour.repeat(length));
            if length == 2 && hand.len() < 4 {
                hand += &colour;
            }
        }
        (board, hand)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn longer_boards_match_the_reference_search((board, hand) in nearly_solvable_puzzle()) {

        assert_min_moves(&board, &hand, reference::min_moves(&Puzzle::new(&board, &hand).unwrap()));
    }

    #[test]
    fn an_unlimited_hand_matches_the_reference_search(board in "(AA?BB?){0,3}A{0,3}") {
        let puzzle = Puzzle::unlimited(&board).unwrap();
        prop_assert_eq!(puzzle.solve().min(), reference::min_moves(&puzzle));
    }

    /// Two balls of a colour that is not on the board can never pop, so they cannot be part of a solution.
    #[test]
    fn useless_balls_change_nothing(board in "(AA?(BB?|CC?|BB?CC?)){1,9}", hand in "[ABC]{0,7}") {

        let min = Puzzle::new(&board, &hand).unwrap().solve().min();
        assert_min_moves(&board, &(hand + "UUVVWWXX"), min);
    }
}

#[test]
fn runs_on_the_starting_board_pop_leftmost_first() {
    let puzzle = Puzzle::new("YYGGGYRBBBBR", "").unwrap();
    let pops: Vec<_> = puzzle.opening().iter().map(|pop| (pop.ball.as_str(), pop.at, pop.length)).collect();
    assert_eq!(pops, [("G", 2, 3), ("Y", 0, 3), ("B", 1, 4)]);
    assert_eq!(puzzle.to_string(), r#"board = "RR", hand = """#);
    // The first two Y balls pop with the later run of Y only because the run of G has popped before it.
    assert!(Puzzle::new("YYGGGYYY", "").unwrap().is_cleared());
    assert_eq!(Puzzle::new("YYYGGGYY", "").unwrap().board().len(), 2);
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut puzzle = Puzzle::new("RR", "B").unwrap();
    let step = |ball, at| Move { ball: Ball::new(ball).unwrap(), at };
    assert_eq!(puzzle.play(&step("R", 0)), Err(IllegalMove::NotInHand(Ball::new("R").unwrap())));
    assert_eq!(puzzle.play(&step("B", 3)), Err(IllegalMove::PastTheEnd { at: 3, length: 2 }));
    assert_eq!(puzzle.to_string(), r#"board = "RR", hand = "B""#);
}

#[test]
fn a_shortage_is_explained_in_a_sentence() {
    let reason =
        |board, hand| Puzzle::new(board, hand).unwrap().shortage().map(|shortage| shortage.to_string());
    assert_eq!(reason("G", "G").unwrap(), "G needs 2 more balls, and the hand has 1");
    assert_eq!(reason("WWBBWBBWW", "BB").unwrap(), "W needs 1 more ball, and the hand has none");
    assert_eq!(reason("ABABAB", "").unwrap(), "The board needs at least 6 more balls, and the hand has none");
}

#[test]
fn reaching_a_limit_gives_valid_bounds_and_moves() {
    let long_cases = cases::parse_zuma_cases(include_str!("cases/zuma-ladder.jsonl"));
    let puzzle =
        Puzzle::unlimited(&long_cases[80..84].iter().map(|case| case.board.as_str()).collect::<String>())
            .unwrap();
    let min = puzzle.solve().min().unwrap();
    let budgets = [
        (Limit::Memory, Budget::default().with_memory(100_000)),
        (Limit::Watcher, Budget::default().with_watcher(|_| ControlFlow::Break(()))),
    ];
    for (limit, budget) in budgets {
        let solution = puzzle.solve_within(budget);
        assert_eq!((solution.limit(), solution.min(), solution.is_impossible()), (Some(limit), None, false));
        assert!(solution.lower() <= min && Some(min) <= solution.upper());
        let mut replayed = puzzle.clone();
        for step in solution.moves() {
            replayed.play(step).unwrap();
        }
        assert!(replayed.is_cleared());
    }
}

#[test]
fn the_most_deeply_nested_board_is_solved_on_a_small_stack() {
    let colour = |depth: usize| ["A", "B"][depth % 2];
    let depth = MAX_BALLS / 3;
    let left: String = (1..depth).rev().map(colour).collect();
    let right: String = (0..depth).map(|depth| colour(depth).repeat(2)).collect();
    let solve = move || Puzzle::new(&(left + &right), "A").unwrap().solve().min();
    assert_eq!(
        std::thread::Builder::new().stack_size(512 << 10).spawn(solve).unwrap().join().unwrap(),
        Some(1)
    );
}
