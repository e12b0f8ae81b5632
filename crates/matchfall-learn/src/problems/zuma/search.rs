//! `search.py`, told step by step.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;
use std::rc::Rc;

use super::cascade::{Narrator, SORTING, collapse, collapsed, opening};
use super::chain::{self, Chain, board_panel, hand_panel, held, inserted, named, runs, text, without};
use super::ending::{Played, correction, in_words, moves_panel};
use crate::listing::ran;
use crate::trace::{
    Cut, Draft, Entry, Kind, Panel, Picture, Positions, Recorder, Role, Span, Status, Tracked,
};
use crate::words::count;
use crate::{Algorithm, Cost, Listing};

const LISTING: Listing = Listing(include_str!("search.py"));

/// After this many steps a learner has seen how a move is tried, and each position gets one step.
const DETAILED_STEPS: usize = 300;

pub const ALGORITHM: Algorithm = Algorithm {
    name: "search",
    summary: "a search that splits pairs",
    caveat: None,
    listing: LISTING,
    takeaways: &[
        "Breadth-first search takes positions in order of moves made, so the first empty board is the nearest.",
        "Insert beside a ball's own colour, and also inside a pair of another: a split can hold back a cascade.",
        "A position is a board and a sorted hand. A set of those seen keeps each from being queued twice.",
        "Give up on a position if some colour on its board has fewer than three balls in all.",
    ],
    cost: Cost {
        time: "O((n·h)^h) in positions visited, for n balls and a hand of h, so it suits only a small hand",
        space: "O(n) for each position that has been seen",
    },
};

pub fn run(chain: &Chain, recorder: &mut Recorder) -> Result<i64, Cut> {
    let mut search = Search {
        chain,
        recorder,
        hand: chain.hand.clone(),
        spent: 0..0,
        found: Tracked::list(),
        origins: Vec::new(),
        seen: HashSet::new(),
        taken: 0,
        is_brief: false,
    };
    ran!(search.recorder, "board, hand = collapse");
    search.show(opening(chain).insight(SORTING), board_panel(&chain.board, []))?;
    let board = collapse(&mut search, chain.board.clone())?;
    search.hand.sort_unstable();
    ran!(search.recorder, "if not board");
    if board.is_empty() {
        ran!(search.recorder, "return 0");
        let draft = Draft::new(Kind::Result, "Return 0", "The board is already empty, so it takes no move.");
        return search.show(draft, board_panel(&board, [])).map(|()| 0);
    }

    ran!(search.recorder, "queue, seen =");
    search.enqueue(&board, &search.hand.clone(), None);
    let explanation = format!("{} goes in the queue, with no move made.", named(&board));
    let draft = Draft::new(Kind::Setup, "Queue the first position", explanation).insight(
        "A queue hands positions back in order of moves made, so the first win will be the shortest.",
    );
    search.show(draft, board_panel(&board, []))?;
    while search.taken < search.found.len() {
        if let Some(last) = search.expand()? {
            return search.win(last);
        }
    }
    ran!(search.recorder, "while queue", "return -1");
    let explanation = format!(
        "The queue is empty after {}, and no move emptied the board.",
        count(search.taken, "position")
    );
    let last_board = board_panel(&board, []).drawing(None);
    search.hand = chain.hand_of(&chain.puzzle);
    search.end(-1, Draft::new(Kind::Result, "Return -1", explanation), last_board, None)
}

struct Search<'a> {
    chain: &'a Chain,
    recorder: &'a mut Recorder,
    hand: Vec<char>,
    /// The place in the hand of the ball that is being tried.
    spent: Range<usize>,
    /// Every position that has been queued. Those from `taken` on are Python's queue.
    found: Tracked<Entry>,
    origins: Vec<Option<Origin>>,
    seen: HashSet<(Rc<str>, Rc<str>)>,
    taken: usize,
    /// Whether the moves that are being tried get no steps of their own.
    is_brief: bool,
}

/// The move that first reached a position.
#[derive(Clone, Copy)]
struct Origin {
    position: usize,
    ball: char,
    at: usize,
    made: usize,
}

impl Narrator for Search<'_> {
    const LISTING: Listing = LISTING;

    fn recorder(&mut self) -> &mut Recorder {
        self.recorder
    }

    fn show_collapse(&mut self, draft: Draft, board: Panel) -> Result<(), Cut> {
        self.show(draft.depth(2), board)
    }
}

impl Search<'_> {
    /// Takes the next position and tries its moves. Returns the one that empties the board, if one does.
    fn expand(&mut self) -> Result<Option<Origin>, Cut> {
        ran!(self.recorder, "while queue", "queue.popleft()", "if any(");
        let position = self.taken;
        self.taken += 1;
        let board: Vec<char> = self.found[position].board.chars().collect();
        self.hand = self.found[position].hand.chars().collect();
        let made = self.origins[position].map_or(0, |origin| origin.made);
        let taking = format!("Take {}, after {}.", chain::position(&board, &self.hand), count(made, "move"));

        let total = |ball: char| board.iter().chain(&self.hand).filter(|&&other| other == ball).count();
        if let Some(&ball) = BTreeSet::from_iter(&board).into_iter().find(|&&ball| total(ball) < 3) {
            ran!(self.recorder, "continue");
            let explanation = format!(
                "{taking} Board and hand have only {} {ball} between them, so {ball} can never go.",
                total(ball)
            );
            self.found.update(position, |entry| entry.status = Status::Dead);
            let stuck =
                runs(&board).filter(|run| board[run.start] == ball).map(|run| Span::over(Role::Focus, run));
            let draft = Draft::new(Kind::Prune, format!("Dead end: too few {ball}"), explanation)
                .insight("One count rules out every line of play from here.");
            return self.show(draft.variable("made", made), board_panel(&board, stuck)).map(|()| None);
        }

        let moves = self.insertions(&board);
        self.found.update(position, |entry| entry.status = Status::Current);
        let gaps = BTreeSet::from_iter(moves.iter().map(|&(_, at)| at));
        let with_gaps = board_panel(&board, gaps.into_iter().map(|at| Span::over(Role::Next, at..at)));
        let title = format!("Expand {}", named(&board));
        let is_brief = self.recorder.steps() >= DETAILED_STEPS
            && !moves.iter().any(|&(ball, at)| collapsed(inserted(&board, at, ball, 1)).is_empty());
        if !is_brief {
            let draft = Draft::new(
                Kind::Expand,
                &title,
                format!("{taking} It has {} to try.", count(moves.len(), "insertion")),
            )
            .insight("A ball either joins a run of its own colour or splits a pair of another.");
            self.show(draft.variable("made", made), with_gaps.clone())?;
        }

        let before = self.found.len();
        self.is_brief = is_brief;
        for &(ball, at) in &moves {
            let origin = Origin { position, ball, at, made: made + 1 };
            if self.try_move(&board, origin)? {
                return Ok(Some(origin));
            }
            ran!(self.recorder, "for ball, at in");
        }
        (self.is_brief, self.spent) = (false, 0..0);
        if is_brief {
            let (tried, new) =
                (count(moves.len(), "insertion"), count(self.found.len() - before, "new position"));
            let draft = Draft::new(Kind::Expand, title, format!("{taking} Trying its {tried} queues {new}."))
                .insight("The search goes on in the same way, so from here on one step covers all the moves of a position.");
            self.show(draft.variable("made", made), with_gaps)?;
        }
        self.found.update(position, |entry| entry.status = Status::Done);
        Ok(None)
    }

    fn insertions(&mut self, board: &[char]) -> Vec<(char, usize)> {
        ran!(self.recorder, "for ball, at in", "found = []");
        let (mut found, mut colours) = (Vec::new(), self.hand.clone());
        colours.dedup();
        for run in runs(board) {
            ran!(self.recorder, "for run in", "for ball in sorted");
            for &ball in &colours {
                ran!(self.recorder, "if ball == run[1]");
                if ball == board[run.start] {
                    ran!(self.recorder, "# join the run");
                    found.push((ball, run.start));
                    continue;
                }
                ran!(self.recorder, "elif len(");
                if run.len() == 2 {
                    ran!(self.recorder, "# split the pair");
                    found.push((ball, run.start + 1));
                }
            }
        }
        ran!(self.recorder, "return found");
        found
    }

    /// Returns whether the move empties the board.
    fn try_move(&mut self, board: &[char], origin: Origin) -> Result<bool, Cut> {
        let Origin { ball, at, made, .. } = origin;
        ran!(self.recorder, "rest = collapse");
        self.spent = held(&self.hand, ball, 1);
        let locals = |draft: Draft| {
            draft.depth(1).variable("made", made - 1).variable("ball", ball).variable("at", at)
        };
        let (grown, new) = (inserted(board, at, ball, 1), Span::over(Role::New, at..at + 1));
        let splits = board[at] != ball;
        let how = match splits {
            true => format!("{ball} splits the pair {0}{0}", board[at]),
            false => format!("{ball} joins its own colour"),
        };
        let pops = !splits && board.get(at + 1) == Some(&ball);
        if pops {
            let draft = Draft::new(
                Kind::Compare,
                format!("Try {ball} at {at}"),
                format!("{how}, which makes {}.", named(&grown)),
            );
            self.show(locals(draft), board_panel(&grown, [new]))?;
        }
        let rest = collapse(self, grown)?;
        ran!(self.recorder, "if not rest");
        if rest.is_empty() {
            return Ok(true);
        }

        ran!(self.recorder, "left = hand", "not in seen");
        let left = without(&self.hand, self.spent.clone());
        let is_new = !left.is_empty() && self.enqueue(&rest, &left, Some(origin));
        if is_new {
            ran!(self.recorder, "seen.add(", "queue.append(");
        }
        if self.is_brief {
            return Ok(false);
        }
        let start = if pops { "Nothing more goes.".to_owned() } else { format!("{how}, and nothing goes.") };
        let position = chain::position(&rest, &left);
        let subject = if pops { named(&rest) } else { format!("{ball} at {at}") };
        let draft = if is_new {
            Draft::new(
                Kind::Fill,
                format!("Queue {subject}"),
                format!("{start} {position} is new, so it joins the queue."),
            )
        } else if left.is_empty() {
            let explanation =
                format!("{start} That was the last ball, and {} is still on the board.", named(&rest));
            Draft::new(Kind::Prune, format!("Dead end: {subject}"), explanation)
        } else {
            Draft::new(
                Kind::Prune,
                format!("Skip {subject}"),
                format!("{start} {position} has been seen before."),
            )
            .insight("Another order of moves got here first, in no more moves, so this one adds nothing.")
        };
        let draft = draft.insight_if(
            splits,
            "A split looks wasteful, but it can stop a cascade from taking a pair too early.",
        );
        self.show(locals(draft), board_panel(&rest, (!pops).then_some(new)).drawing(Some("rest")))?;
        Ok(false)
    }

    /// Returns whether the position is new.
    fn enqueue(&mut self, board: &[char], hand: &[char], origin: Option<Origin>) -> bool {
        let entry = Entry::new(text(board), text(hand), Status::Waiting);
        let is_new = self.seen.insert((entry.board.clone(), entry.hand.clone()));
        if is_new {
            self.found.push(Entry { label: count(origin.map_or(0, |origin| origin.made), "move"), ..entry });
            self.origins.push(origin);
        }
        is_new
    }

    fn moves_to(&self, last: Option<Origin>) -> Vec<Played> {
        let origins = std::iter::successors(last, |origin| self.origins[origin.position]);
        let played = |Origin { position, ball, at, .. }| Played {
            board: self.found[position].board.chars().collect(),
            ball,
            at,
        };
        let mut moves: Vec<_> = origins.map(played).collect();
        moves.reverse();
        moves
    }

    fn win(&mut self, last: Origin) -> Result<i64, Cut> {
        ran!(self.recorder, "return made + 1");
        let moves = self.moves_to(Some(last));
        let explanation =
            format!("The board is empty after {}: {}.", count(last.made, "move"), in_words(&moves));
        let draft = Draft::new(Kind::Result, format!("Return {}", last.made), explanation)
            .insight_if(
                moves.iter().any(Played::splits),
                "One of these moves splits a pair. The tutorials' recursion never tries that.",
            )
            .insight(
                "Positions are taken in order of moves made, so no shorter list of moves empties the board.",
            );
        let board = board_panel(&[], []).drawing(Some("rest"));
        self.end(
            last.made as i64,
            draft.variable("made", last.made - 1),
            board,
            Some(moves_panel("Winning moves", &moves, None)),
        )
    }

    fn end(&mut self, answer: i64, draft: Draft, board: Panel, moves: Option<Panel>) -> Result<i64, Cut> {
        let (draft, moves) = correction(self.chain, answer, true)
            .map_or((draft, moves), |(draft, moves)| (draft, Some(moves)));
        let hand =
            hand_panel(&self.hand, Role::Spent, self.spent.clone()).drawing(board.variable.and(Some("hand")));
        let queue = self.queue_panel();
        self.recorder.step(draft.panels([board, hand, queue]).panels(moves))?;
        Ok(answer)
    }

    fn queue_panel(&mut self) -> Panel {
        let title = format!("Queue: {} waiting, {} seen", self.found.len() - self.taken, self.found.len());
        let variable = (!self.found.is_empty()).then_some("queue");
        let list = Positions { entries: self.found.snapshot(), focus: self.taken.saturating_sub(1) };
        Panel::new("queue", title, Picture::Positions(list)).drawing(variable)
    }

    fn show(&mut self, draft: Draft, board: Panel) -> Result<(), Cut> {
        if self.is_brief {
            return Ok(());
        }
        let moves = self.moves_to(self.taken.checked_sub(1).and_then(|position| self.origins[position]));
        let panels = [
            board,
            hand_panel(&self.hand, Role::Spent, self.spent.clone()),
            self.queue_panel(),
            moves_panel("Moves to this position", &moves, None),
        ];
        self.recorder.step(draft.panels(panels))
    }
}
