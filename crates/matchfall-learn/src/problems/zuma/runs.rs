//! `runs.py`, told step by step.

use std::collections::HashMap;
use std::ops::Range;

use super::cascade::{Narrator, SORTING, collapse, collapsed, opening};
use super::chain::{Chain, board_panel, hand_panel, held, inserted, named, position, runs, text, without};
use super::ending::{Played, correction, in_words, moves_panel};
use crate::listing::ran;
use crate::trace::{
    Cut, Draft, Entry, Kind, Panel, Picture, Positions, Recorder, Role, Span, Status, Tracked, Value,
};
use crate::words::count;
use crate::{Algorithm, Cost, Listing};

const LISTING: Listing = Listing(include_str!("runs.py"));

pub const ALGORITHM: Algorithm = Algorithm {
    name: "runs",
    summary: "the tutorials' recursion",
    caveat: Some(
        "This algorithm is incomplete: it only completes runs and never splits a pair, so it can miss the best moves.",
    ),
    listing: LISTING,
    takeaways: &[
        "The recursion picks a run, spends the balls that complete it, and solves what is left.",
        "A position is a board and a sorted hand, and the memo solves each position once.",
        "It is incomplete. Some boards need a ball inside a pair of another colour, and it never tries that.",
        "On RRWWRRBBRR with the hand WB it returns -1, and the answer is 2. The algorithm search finds it.",
    ],
    cost: Cost {
        time: "O(n^h) positions for n balls and a hand of h, each O(n²) or more to expand",
        space: "O(n) a position for the memo, and at most h + 1 open calls",
    },
};

/// A number of moves, or `None` for Python's `inf`.
type Moves = Option<usize>;

fn shown(moves: Moves) -> Value {
    moves.map_or("inf".into(), Value::from)
}

pub fn run(chain: &Chain, recorder: &mut Recorder) -> Result<i64, Cut> {
    let mut run = Recursion {
        recorder,
        hand: chain.hand.clone(),
        spent: 0..0,
        calls: Vec::new(),
        stack: Tracked::list(),
        tree: Tracked::list(),
        memo: Tracked::list(),
        known: HashMap::new(),
        memo_hit: None,
        choices: HashMap::new(),
    };
    ran!(run.recorder, "board, hand = collapse");
    run.show(opening(chain).insight(SORTING), board_panel(&chain.board, []))?;
    let board = collapse(&mut run, chain.board.clone())?;
    ran!(run.recorder, "answer = fewest");
    run.hand.sort_unstable();
    let moves = run.fewest(&board, &run.hand.clone(), String::new())?;

    ran!(run.recorder, "return -1 if");
    let answer = moves.map_or(-1, |moves| moves as i64);
    let (draft, list) = match correction(chain, answer, false) {
        Some((draft, true_moves)) => (draft, Some(true_moves)),
        None => run.ending(&board, answer),
    };
    let mut panels = run.panels(board_panel(&board, []), Role::Spent);
    // The stack is empty by now, so the moves take its place.
    panels.splice(3..4, list);
    run.recorder.step(draft.variable("answer", shown(moves)).panels(panels))?;
    Ok(answer)
}

struct Recursion<'a> {
    recorder: &'a mut Recorder,
    hand: Vec<char>,
    /// The places in the hand of the balls that the current run takes.
    spent: Range<usize>,
    /// The open calls, as indexes of `tree`.
    calls: Vec<usize>,
    stack: Tracked<Entry>,
    tree: Tracked<Entry>,
    memo: Tracked<Entry>,
    /// Each position in the memo, with its index there.
    known: HashMap<(Vec<char>, Vec<char>), (usize, Moves)>,
    memo_hit: Option<usize>,
    /// The best run of each position that can be cleared.
    choices: HashMap<(Vec<char>, Vec<char>), Range<usize>>,
}

impl Narrator for Recursion<'_> {
    const LISTING: Listing = LISTING;

    fn recorder(&mut self) -> &mut Recorder {
        self.recorder
    }

    fn show_collapse(&mut self, draft: Draft, board: Panel) -> Result<(), Cut> {
        let panels = self.panels(board, Role::Spent);
        self.recorder.step(draft.depth(self.calls.len() + 1).panels(panels))
    }
}

impl Recursion<'_> {
    /// `label` says how the caller reached this position.
    fn fewest(&mut self, board: &[char], hand: &[char], label: String) -> Result<Moves, Cut> {
        let caller_hand = std::mem::replace(&mut self.hand, hand.to_vec());
        self.spent = 0..0;
        self.set_status(Status::Waiting);
        let entry = Entry::new(text(board), text(hand), Status::Current);
        self.calls.push(self.tree.push(Entry { depth: self.calls.len(), label, ..entry.clone() }));
        self.stack.push(entry);

        let moves = self.answer(board, hand)?;

        self.calls.pop();
        self.stack.truncate(self.calls.len());
        self.set_status(Status::Current);
        self.hand = caller_hand;
        Ok(moves)
    }

    fn answer(&mut self, board: &[char], hand: &[char]) -> Result<Moves, Cut> {
        let (position, plain) = (position(board, hand), || board_panel(board, []));
        ran!(self.recorder, "if not board");
        if board.is_empty() {
            ran!(self.recorder, "return 0");
            self.settle(Status::Done, Some(0));
            let draft = Draft::new(
                Kind::Compare,
                "The board is empty",
                "This call has nothing to clear, so it returns 0.",
            );
            return self.show(draft, plain()).map(|()| Some(0));
        }
        ran!(self.recorder, "in memo:");
        let key = (board.to_vec(), hand.to_vec());
        if let Some(&(index, moves)) = self.known.get(&key) {
            ran!(self.recorder, "return memo[");
            self.settle(Status::Hit, moves);
            self.memo_hit = Some(index);
            let explanation =
                format!("{position} has been solved before, so return {} from the memo.", shown(moves));
            let draft = Draft::new(Kind::Prune, "Memo hit", explanation).insight(
                "Two orders of moves led to one position. The memo saves its whole subtree of calls.",
            );
            return self.show(draft, plain()).map(|()| moves);
        }

        ran!(self.recorder, "best = inf");
        let mut best = None;
        self.note_best(best);
        let explanation =
            format!("{position} is not in the memo. It has {} to try.", count(runs(board).count(), "run"));
        let draft = Draft::new(Kind::Expand, format!("Solve {}", named(board)), explanation)
            .insight("best starts at inf, which stands for no way to clear the board.");
        self.show(draft.variable("best", shown(best)), plain())?;
        for run in runs(board) {
            best = self.try_run(board, hand, run, best)?;
        }

        ran!(self.recorder, "for run in", "memo[board, hand] = best", "return best");
        let status = if best.is_some() { Status::Done } else { Status::Dead };
        self.settle(status, best);
        let index =
            self.memo.push(Entry { value: Some(shown(best)), ..Entry::new(text(board), text(hand), status) });
        self.known.insert(key, (index, best));
        let draft = match best {
            Some(best) => {
                let explanation =
                    format!("Every run has been tried. {position} takes {}.", count(best, "move"));
                Draft::new(Kind::Fill, format!("Write {best} in the memo"), explanation)
            }
            None => Draft::new(
                Kind::Prune,
                "Dead end: write inf in the memo",
                format!("No run of {position} leads to an empty board."),
            )
            .insight("Failures are worth remembering too: most positions are dead ends."),
        };
        self.show(draft.variable("best", shown(best)), plain())?;
        Ok(best)
    }

    /// Returns the new `best`.
    fn try_run(
        &mut self,
        board: &[char],
        hand: &[char],
        run: Range<usize>,
        best: Moves,
    ) -> Result<Moves, Cut> {
        ran!(self.recorder, "for run in", "ball, at, need =", "if hand.count");
        let (ball, at, need) = (board[run.start], run.start, 3 - run.len());
        let (name, taken) = (named(&board[run.clone()]), held(hand, ball, need));
        let locals = |draft: Draft| draft.variable("ball", ball).variable("at", at).variable("need", need);
        let focused = || board_panel(board, [Span::over(Role::Focus, run.clone())]);

        let holds = hand.iter().filter(|&&other| other == ball).count();
        let needs =
            format!("The run {name} at index {at} needs {need} more {ball}, and the hand has {holds}.");
        let draft = if holds < need {
            ran!(self.recorder, "continue");
            Draft::new(Kind::Prune, format!("Skip {name}"), needs)
        } else {
            Draft::new(Kind::Compare, format!("Try {name}"), needs)
        };
        self.spent = taken.clone();
        let panels = self.panels(focused(), Role::Focus);
        self.recorder
            .step(locals(draft).variable("best", shown(best)).depth(self.calls.len()).panels(panels))?;
        if holds < need {
            self.spent = 0..0;
            return Ok(best);
        }

        ran!(self.recorder, "rest = collapse");
        let (grown, spent) = (inserted(board, at, ball, need), ball.to_string().repeat(need));
        let draft = Draft::new(
            Kind::Fill,
            format!("Insert {spent}"),
            format!("That spends {} and makes {}.", count(need, "ball"), named(&grown)),
        );
        self.show(
            locals(draft).variable("best", shown(best)),
            board_panel(&grown, [Span::over(Role::New, at..at + need)]),
        )?;
        let rest = collapse(self, grown)?;

        ran!(self.recorder, "moves = need +");
        let onward = self.fewest(&rest, &without(hand, taken), format!("+{spent}"))?;
        ran!(self.recorder, "best = min(");
        let moves = onward.map(|onward| need + onward);
        let better = best.into_iter().chain(moves).min();
        self.note_best(better);
        if better != best {
            self.choices.insert((board.to_vec(), hand.to_vec()), run.clone());
        }
        let outcome = if better == best { "stays" } else { "becomes" };
        let explanation = format!(
            "The call returned {}, so completing {name} costs {need} + {0} = {}, and best {outcome} {}.",
            shown(onward),
            shown(moves),
            shown(better)
        );
        let draft = locals(Draft::new(Kind::Compare, format!("Back in {}", named(board)), explanation));
        self.show(draft.variable("moves", shown(moves)).variable("best", shown(better)), focused())?;
        Ok(better)
    }

    /// The last step of a run whose answer is not known to be wrong, and its moves if it has any.
    fn ending(&self, board: &[char], answer: i64) -> (Draft, Option<Panel>) {
        let (mut position, mut moves) = ((board.to_vec(), self.hand.clone()), Vec::new());
        while let Some(run) = self.choices.get(&position) {
            let (board, hand) = position;
            let (ball, at, need) = (board[run.start], run.start, 3 - run.len());
            moves.extend((0..need).map(|before| Played {
                board: inserted(&board, at, ball, before),
                ball,
                at,
            }));
            position = (collapsed(inserted(&board, at, ball, need)), without(&hand, held(&hand, ball, need)));
        }
        let outcome = match answer {
            ..0 => "Every branch of the tree is a dead end, and the judge wants -1 for that.".to_owned(),
            0 => "The board is already empty.".to_owned(),
            _ => format!(
                "The cheapest branch of the tree spends {}: {}.",
                count(moves.len(), "ball"),
                in_words(&moves)
            ),
        };
        let explanation = format!("{outcome} The recursion made {}.", count(self.tree.len(), "call"));
        let draft = Draft::new(Kind::Result, format!("Return {answer}"), explanation).insight(
            "Do not trust it on every board: it never splits a pair, so on RRWWRRBBRR with WB it is wrong.",
        );
        (draft, (!moves.is_empty()).then(|| moves_panel("Winning moves", &moves, None)))
    }

    fn set_status(&mut self, status: Status) {
        if let Some(&call) = self.calls.last() {
            self.tree.update(call, |entry| entry.status = status);
            self.stack.update(self.calls.len() - 1, |entry| entry.status = status);
        }
    }

    fn note_best(&mut self, best: Moves) {
        self.stack.update(self.calls.len() - 1, |entry| entry.value = Some(shown(best)));
    }

    /// Gives the current call its place in the tree for good.
    fn settle(&mut self, status: Status, moves: Moves) {
        let call = self.calls[self.calls.len() - 1];
        self.tree.update(call, |entry| (entry.status, entry.value) = (status, Some(shown(moves))));
    }

    fn show(&mut self, draft: Draft, board: Panel) -> Result<(), Cut> {
        let panels = self.panels(board, Role::Spent);
        self.recorder.step(draft.depth(self.calls.len()).panels(panels))
    }

    fn panels(&mut self, board: Panel, hand_role: Role) -> Vec<Panel> {
        let list = |id, title: &str, entries: &mut Tracked<Entry>, focus: Option<usize>| {
            let focus = focus.unwrap_or(entries.len().saturating_sub(1));
            Panel::new(id, title, Picture::Positions(Positions { entries: entries.snapshot(), focus }))
        };
        let hit = self.memo_hit.take().map(|index| (index, self.memo[index].clone()));
        if let Some((index, entry)) = &hit {
            self.memo.set(*index, Entry { status: Status::Hit, ..entry.clone() });
        }
        let panels = vec![
            board,
            hand_panel(&self.hand, hand_role, self.spent.clone()),
            list("tree", "Call tree", &mut self.tree, Some(self.calls.last().copied().unwrap_or(0)))
                .drawing(None),
            list("stack", "Call stack, with best so far", &mut self.stack, None).drawing(None),
            list("memo", "Memo", &mut self.memo, hit.as_ref().map(|&(index, _)| index))
                .drawing((!self.calls.is_empty()).then_some("memo")),
        ];
        if let Some((index, entry)) = hit {
            self.memo.set(index, entry);
        }
        panels
    }
}
