//! The solver and its parts, against the plain search.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::*;
use crate::chain::{Puzzle, reference};

/// What plans alone give: the lower bound, and the length of the moves.
fn survey(puzzle: &Puzzle) -> (usize, Option<usize>) {
    let mut survey = Survey::default();
    survey.run(&puzzle.position, puzzle.position.hand_size(), &mut Meter::new(Budget::default())).unwrap();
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

/// With many colours the planner uses its widest lanes. Joined boards of separate colours, with a hand that
/// only just suffices, give an answer that the plain search can find piece by piece.
#[test]
fn every_width_of_lane() {
    for pieces in [1, 3, 6, 12] {
        let letter = |piece: u32, index: u32| char::from_u32(u32::from('一') + 3 * piece + index).unwrap();
        let spell = |text: &str| -> String {
            (0..pieces)
                .flat_map(|piece| text.bytes().map(move |byte| letter(piece, u32::from(byte - b'A'))))
                .collect()
        };
        let piece = reference::min_moves(&Puzzle::new("AABBAACCAA", "BC").unwrap()).unwrap();
        let puzzle = Puzzle::new(&spell("AABBAACCAA"), &spell("BC")).unwrap();
        let items = items::Items::new(&puzzle.position);
        fn cheapest<const LANES: usize>(puzzle: &Puzzle, items: &items::Items) -> Option<usize> {
            let (meter, most) = (&mut Meter::new(Budget::default()), puzzle.position.hand_size());
            let table =
                table::Table::new(items, cost::Prices::<LANES>::new(&puzzle.position, u64::MAX, most), meter)
                    .unwrap();
            planner::cheapest(&table, planner::Plans::Playable, most, meter).unwrap().map(|plan| plan.total())
        }
        let widths = [
            cheapest::<1>(&puzzle, &items),
            cheapest::<8>(&puzzle, &items),
            cheapest::<16>(&puzzle, &items),
            cheapest::<64>(&puzzle, &items),
        ];
        assert_eq!(widths, [Some(piece * pieces as usize); 4]);
        assert_eq!(puzzle.solve().min(), widths[0]);
    }
}

#[test]
fn greedy_moves_clear_the_board() {
    for board in ["", "A", "AABBAACCAA", "ABCABCAABBCCBBA"] {
        let position = Puzzle::unlimited(board).unwrap().position;
        assert!(position.is_cleared_by(&greedy::moves(&position).unwrap()), "{board}");
    }
    assert_eq!(greedy::moves(&Puzzle::new("AAB", "AB").unwrap().position), None);
}
