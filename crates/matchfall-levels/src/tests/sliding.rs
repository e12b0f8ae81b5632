//! Holds the solver's bounds and its bitboards to a plain search that visits every position of a small puzzle.

use std::collections::{BTreeMap, HashMap, VecDeque};

use matchfall::Budget;
use matchfall::internal::BudgetTracker;

use crate::engine::game::Game;
use crate::engine::status::Status;
use crate::rng::Stream;
use crate::solver::bitboard;
use crate::solver::game_space::GameSpace;
use crate::solver::search::Search;
use crate::solver::space::{Children, Query};
use crate::tests::random_puzzle::random_puzzle;

const MAX_POSITIONS: usize = 1_500;

/// Every position that a game can reach, with the fewest moves that win from it. The first is the game itself.
fn all_positions(root: &Game) -> Option<Vec<(Game, Option<u32>)>> {
    let key = |game: &Game| {
        format!("{:?} {:?} {:?}", game.board(), Vec::from_iter(game.goals()), (game.rng(), game.status()))
    };
    let mut indexes = HashMap::from([(key(root), 0)]);
    let mut positions = vec![(root.clone(), None)];
    let mut parents = vec![Vec::new()];
    for index in 0.. {
        let Some((game, _)) = positions.get(index).cloned() else { break };
        for next in game.legal().iter().map(|step| game.after(step)) {
            let child = *indexes.entry(key(&next)).or_insert_with(|| {
                positions.push((next, None));
                parents.push(Vec::new());
                positions.len() - 1
            });
            parents[child].push(index);
        }
        if positions.len() > MAX_POSITIONS {
            return None;
        }
    }
    let wins = (0..positions.len()).filter(|&index| positions[index].0.status() == Status::Won);
    let mut queue = VecDeque::from_iter(wins.map(|index| (index, 0)));
    while let Some((index, moves)) = queue.pop_front() {
        if positions[index].1.is_none() {
            positions[index].1 = Some(moves);
            queue.extend(parents[index].iter().map(|&parent| (parent, moves + 1)));
        }
    }
    Some(positions)
}

/// Checks that each move on the bitboards gives the state of the engine's game after that move.
fn compare_moves(game: &Game, case: &str) {
    let Some(space) = bitboard::space(game) else { return };
    let Some((root, _)) = space.root() else { return };
    let mut children = Children::default();
    let query = Query { depth: 0, max_bound: u32::MAX, beam: None };
    space.expand(&root, query, &mut children, &mut |_| Ok(())).unwrap();
    for step in game.legal().iter() {
        let next = game.after(step);
        let is_win = children.wins.iter().any(|&(_, win)| win == step);
        assert_eq!(is_win, next.status() == Status::Won, "{step} in {case}");
        if next.status() == Status::Playing && next.board() != game.board() {
            let bound = children.list.iter().find(|child| child.step == step).map(|child| child.bound);
            let expected = bitboard::space(&next).unwrap().root().map(|(_, bound)| bound);
            // The smaller terrain of the next game may show more.
            assert!(bound.unwrap_or(u32::MAX) <= expected.unwrap_or(u32::MAX), "{step} in {case}");
        }
    }
}

#[test]
fn no_bound_is_too_high_and_both_spaces_find_the_shortest_win() {
    let mut seen = BTreeMap::<&str, usize>::new();
    for seed in 0..2_500 {
        let level = random_puzzle(&mut Stream::new(seed));
        let Some(positions) = level.start(seed).ok().as_ref().and_then(all_positions) else { continue };
        let playing = positions.iter().filter(|(game, _)| game.status() == Status::Playing);
        for (number, (game, moves)) in playing.step_by(1 + positions.len() / 30).enumerate() {
            let case = format!("seed {seed}\n{level}\n{:?}", game.board());
            let spaces = [Some(Box::new(GameSpace::new(game)) as _), bitboard::space(game)];
            for (kind, space) in ["engine", "bitboards"].into_iter().zip(spaces) {
                let Some(space) = space else { continue };
                let bound = space.root().map(|(_, bound)| bound);
                assert!(
                    bound.unwrap_or(u32::MAX) <= moves.unwrap_or(u32::MAX),
                    "{bound:?} {moves:?} in {case}"
                );
                let outcome = match bound {
                    None => "dead",
                    Some(4..) if bound == *moves => "tight",
                    _ => "other",
                };
                [kind, outcome].into_iter().for_each(|key| *seen.entry(key).or_default() += 1);
            }
            if number < 3 {
                compare_moves(game, &case);
                let tracker = &mut BudgetTracker::new(Budget::default());
                let on_engine = Search::new(game, tracker).run_in(|game| Box::new(GameSpace::new(game)));
                for solution in [game.solve(), on_engine] {
                    assert!(solution.is_proven());
                    assert_eq!(solution.min(), moves.map(|moves| moves as usize), "{case}");
                }
                *seen.entry(if moves > &Some(4) { "long" } else { "short" }).or_default() += 1;
            }
        }
    }
    assert!(seen.len() == 7 && seen.values().all(|&count| count >= 30), "{seen:?}");
}
