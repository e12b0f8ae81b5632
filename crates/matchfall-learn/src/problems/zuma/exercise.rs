//! Mistakes in `search.py`.

use std::collections::{BTreeSet, HashSet, VecDeque};

use matchfall::chain::Puzzle;

use super::chain::{held, inserted, named, runs, text, without};
use super::inputs;
use crate::Listing;
use crate::exercise::{Arguments, Bugs, Exercise, Mistake, json};
use crate::quiz::Snapshot;
use crate::random::Random;
use crate::words::{count, series};

const LISTING: Listing = super::search::ALGORITHM.listing;

const NO_SPLIT: Bugs = 1;
const BOARD_COLOURS: Bugs = 2;
const NO_CASCADE: Bugs = 4;
const ONE_SHORT: Bugs = 8;
const SPENDS_ALL: Bugs = 16;
const ONLY_THREE: Bugs = 32;
const DEPTH_FIRST: Bugs = 64;
const PAIRS_GO: Bugs = 128;
const WHOLE_COLOUR: Bugs = 256;

pub const EXERCISE: Exercise = Exercise {
    listing: LISTING,
    mistakes: &[
        Mistake {
            bug: NO_SPLIT,
            edit: ["len(run[0]) == 2", "len(run[0]) == 3"],
            effect: "never splits a pair with a ball of another colour",
        },
        Mistake {
            bug: BOARD_COLOURS,
            edit: ["sorted(set(hand))", "sorted(set(hand) & set(board))"],
            effect: "drops the colours in the hand that are not on the board, though they can split a pair",
        },
        Mistake {
            bug: NO_CASCADE,
            edit: ["while run :=", "if run :="],
            effect: "removes one run and misses the cascade",
        },
        Mistake {
            bug: ONE_SHORT,
            edit: ["return made + 1", "return made"],
            effect: "does not count the last move",
        },
        Mistake {
            bug: SPENDS_ALL,
            edit: [r#"replace(ball, "", 1)"#, r#"replace(ball, "")"#],
            effect: "spends every ball of a colour on one move",
        },
        Mistake {
            bug: ONLY_THREE,
            edit: [r"\1\1+", r"\1\1"],
            effect: "removes only three balls of a longer run",
        },
        Mistake {
            bug: DEPTH_FIRST,
            edit: ["popleft()", "pop()"],
            effect: "searches depth first, and returns the first win and not the shortest",
        },
        Mistake { bug: PAIRS_GO, edit: [r"\1\1+", r"\1+"], effect: "removes pairs too" },
        Mistake {
            bug: WHOLE_COLOUR,
            edit: ["board[: run.start()] + board[run.end() :]", r#"board.replace(run[1], "")"#],
            effect: "removes every ball of a run's colour, wherever it is",
        },
    ],
    run: |arguments, bugs| search(sorted(arguments), bugs).to_string(),
    approach: "Shortest path: search the positions breadth first, with moves that join a run or split a pair",
    rivals: super::rivals::RIVALS,
    rivals_listing: Listing(include_str!("rivals.py")),
    sample: inputs::sample,
    snapshot,
    hint: "Look for a run whose going would bring two others of one colour together. A ball may also go inside a pair.",
    working,
    quick_check: |arguments| {
        let [board, hand] = sorted(arguments);
        let tally = |&colour: &char| {
            let [placed, held] =
                [&board, &hand].map(|balls| balls.iter().filter(|&&ball| ball == colour).count());
            format!("{colour} {placed} + {held}")
        };
        let tallies = series(BTreeSet::from_iter(&board).into_iter().map(tally), "and");
        format!(
            "A colour goes only in threes or more, so count each on the board and in the hand: {tallies}."
        )
    },
    is_within_limits: inputs::is_within_limits,
    traps: inputs::TRAPS,
    cases: inputs::cases,
};

/// The board, and the hand in order.
pub fn sorted(arguments: &Arguments) -> [Vec<char>; 2] {
    let [board, mut hand] = arguments.chain();
    hand.sort_unstable();
    [board, hand]
}

/// The board after each run that goes.
fn cascade(board: Vec<char>, bugs: Bugs) -> impl Iterator<Item = Vec<char>> {
    let has = move |bug| bugs & bug != 0;
    let next = move |board: &Vec<char>| {
        let run = runs(board).find(|run| run.len() >= if has(PAIRS_GO) { 2 } else { 3 })?;
        Some(match has(WHOLE_COLOUR) {
            true => board.iter().copied().filter(|&ball| ball != board[run.start]).collect(),
            false => without(board, if has(ONLY_THREE) { run.start..run.start + 3 } else { run }),
        })
    };
    std::iter::successors(Some(board), next).take(if has(NO_CASCADE) { 2 } else { usize::MAX })
}

fn collapse(board: Vec<char>, bugs: Bugs) -> Vec<char> {
    cascade(board, bugs).last().unwrap_or_default()
}

fn insertions(board: &[char], hand: &[char], bugs: Bugs) -> Vec<(char, usize)> {
    let colours = || {
        runs(hand).map(|run| hand[run.start]).filter(|ball| bugs & BOARD_COLOURS == 0 || board.contains(ball))
    };
    // With no cascade, a longer run can be left, and the listing takes it two balls at a time.
    let pieces = runs(board).flat_map(|run| run.clone().step_by(2).map(move |at| (at, run.end - at >= 2)));
    let moves = |(at, is_pair): (usize, bool)| {
        colours().filter_map(move |ball| match ball == board[at] {
            true => Some((ball, at)),
            false => (is_pair && bugs & NO_SPLIT == 0).then_some((ball, at + 1)),
        })
    };
    pieces.flat_map(moves).collect()
}

pub fn search([board, hand]: [Vec<char>; 2], bugs: Bugs) -> i64 {
    let (has, board) = (|bug| bugs & bug != 0, collapse(board, bugs));
    if board.is_empty() {
        return 0;
    }
    let (mut seen, mut queue) =
        (HashSet::from([[board.clone(), hand.clone()]]), VecDeque::from([(board, hand, 0)]));
    while let Some((board, hand, made)) = if has(DEPTH_FIRST) { queue.pop_back() } else { queue.pop_front() }
    {
        if board.iter().any(|ball| board.iter().chain(&hand).filter(|&other| other == ball).count() < 3) {
            continue;
        }
        for (ball, at) in insertions(&board, &hand, bugs) {
            let rest = collapse(inserted(&board, at, ball, 1), bugs);
            if rest.is_empty() {
                return made + i64::from(!has(ONE_SHORT));
            }
            let left = without(&hand, held(&hand, ball, if has(SPENDS_ALL) { hand.len() } else { 1 }));
            if !left.is_empty() && seen.insert([rest.clone(), left.clone()]) {
                queue.push_back((rest, left, made + 1));
            }
        }
    }
    -1
}

fn working(arguments: &Arguments) -> Vec<String> {
    let [mut board, hand] = arguments.chain();
    let Ok(puzzle) = Puzzle::new(&text(&board), &text(&hand)) else { return Vec::new() };
    let solution = puzzle.solve();
    let Some(min) = solution.min() else {
        let reason = puzzle
            .shortage()
            .map_or("However it is played, the hand runs out first".into(), |shortage| shortage.to_string());
        return vec![format!("{reason}."), "No moves empty the board, so the answer is -1.".to_owned()];
    };
    let mut steps = Vec::new();
    for step in solution.moves() {
        let grown = inserted(&board, step.at, step.ball.as_str().chars().next().unwrap_or_default(), 1);
        let boards: Vec<_> = cascade(grown, 0).collect();
        let shown: Vec<_> = boards.iter().map(|board| named(board)).collect();
        steps.push(format!("Insert {} at index {}: {}.", step.ball, step.at, shown.join(" → ")));
        board = boards.into_iter().next_back().unwrap_or_default();
    }
    steps.push(format!("That is {}, and no fewer clear the board.", count(min, "move")));
    steps
}

fn snapshot(arguments: &Arguments, random: &mut Random) -> Snapshot {
    let [board, hand] = sorted(arguments);
    let moves = insertions(&board, &hand, 0);
    let (ball, at) = if moves.is_empty() { (hand[0], 0) } else { random.pick(&moves) };
    let grown = inserted(&board, at, ball, 1);
    let boards: Vec<_> = cascade(grown.clone(), 0).collect();
    let gone = |before: &[char]| {
        runs(before).find(|run| run.len() >= 3).map(|run| text(&before[run])).unwrap_or_default()
    };
    let mut working = vec![format!("With the new ball, the board is {}.", named(&grown))];
    working.extend(
        boards.windows(2).map(|pair| format!("{} goes, which leaves {}.", gone(&pair[0]), named(&pair[1]))),
    );
    working.push("No run of three is left, so the cascade ends.".to_owned());
    let lengths = boards.windows(2).map(|pair| pair[0].len() - pair[1].len());
    Snapshot {
        question: format!(
            "The move inserts {ball} so that it takes index {at} of the board. What is the board after `collapse`?"
        ),
        code: LISTING.0.find("def collapse").map(|start| format!("import re\n\n\n{}", &LISTING.0[start..])),
        call: Some(("collapse", serde_json::json!([text(&grown)]))),
        watch: None,
        hint: "After each run goes, look at the two balls that have just met, and at their neighbours.",
        working,
        quick_check: format!(
            "Of {} balls, {} go, which leaves {}.",
            grown.len(),
            series(lengths, "and then"),
            collapse(grown.clone(), 0).len()
        ),
        // A move that clears nothing makes no question.
        value: Box::new(move |bugs| (boards.len() > 1).then(|| json(&text(&collapse(grown.clone(), bugs))))),
    }
}
