//! The end of the listing, in which the best way's groups give the moves.

use super::LISTING;
use super::nest::{Group, Nest, Now};
use super::ways::Way;
use crate::listing::ran;
use crate::problems::zuma::chain::{Chain, board_panel, inserted, named};
use crate::problems::zuma::ending::{in_words, moves_panel};
use crate::trace::{Cut, Draft, Kind, Panel, Recorder, Role, Span};
use crate::words::count;

const ORDER: &str =
    "Groups go from the inside out, and never so that two balls of one colour meet before their time.";

pub fn play(
    chain: &Chain,
    board: &[char],
    row: &[char],
    best: Option<Way>,
    recorder: &mut Recorder,
) -> Result<i64, Cut> {
    ran!(recorder, "if not whole");
    let Some(best) = best else {
        ran!(recorder, "return -1");
        let reason = chain.puzzle.shortage().map_or_else(String::new, |shortage| format!(" {shortage}."));
        let explanation = format!(
            "No way to sort the whole row into groups fits the hand, and the judge wants -1 for that.{reason}"
        );
        let draft = Draft::new(Kind::Result, "Return -1", explanation).panels([board_panel(board, [])]);
        return finish(chain, board, -1, draft, recorder);
    };

    ran!(recorder, "best = min(whole", "moves = sorted", "places: list");
    let nest = Nest::of_way(row, 0..row.len(), &best.moves());
    let (groups, moves) = (count(nest.groups.len(), "group"), count(nest.moves.len(), "ball"));
    if !board.is_empty() {
        let explanation = format!(
            "The cheapest way has {groups}, with {moves} from the hand. The arcs are numbered in the order in which they go."
        );
        let draft = Draft::new(Kind::Expand, "Read the moves from the groups", explanation).insight(ORDER);
        recorder.step(draft.panels([board_panel(board, []), nest.panel(None)]))?;
    }
    let mut gone = 0;
    for index in 0..nest.moves.len() {
        ran!(recorder, "for place, ball in", "at = bisect", "places.insert", "board = f\"");
        recorder.step(insertion(&nest, index, gone))?;
        ran!(recorder, "while group :=");
        while nest.groups.get(gone).is_some_and(|group| group.after_move == index) {
            recorder.step(going(&nest, gone))?;
            ran!(recorder, "del places", "board.replace", "while group :=");
            gone += 1;
        }
    }

    ran!(recorder, "for place, ball in", "return len(moves)");
    let answer = nest.moves.len() as i64;
    let draft = match answer {
        0 => Draft::new(Kind::Result, "Return 0", "The board is already empty, so it takes no move.")
            .panels([board_panel(&[], [])]),
        _ => {
            let explanation =
                format!("The {groups} took {}: {}.", count(nest.moves.len(), "move"), in_words(&nest.moves));
            Draft::new(Kind::Result, format!("Return {answer}"), explanation)
                .insight("Each hand ball in the groups is one move. A group with none goes for free, in a cascade.")
                .panels(summary(&nest, "Winning moves"))
        }
    };
    finish(chain, board, answer, draft, recorder)
}

fn insertion(nest: &Nest, index: usize, gone: usize) -> Draft {
    let (played, current) = (&nest.moves[index], nest.group_of_move(index));
    let (number, completes) = (current + 1, nest.groups[current].after_move == index);
    let explanation = match (completes, played.splits()) {
        (true, _) => format!(
            "Nothing is left inside group {number}, so this ball completes it.{}",
            why_now(nest, current)
        ),
        (_, true) => format!(
            "This ball belongs to group {number}. It splits a pair whose balls must not go together yet."
        ),
        _ => format!("This ball belongs to group {number}, which does not go yet."),
    };
    let board = inserted(&played.board, played.at, played.ball, 1);
    let mark = Span::over(Role::New, played.at..played.at + 1);
    Draft::new(
        Kind::Fill,
        format!("Move {}: insert {} at index {}", index + 1, played.ball, played.at),
        explanation,
    )
    .insight_if(played.splits(), "Splits come first, before any cascade can reach their pairs.")
    .variable("ball", played.ball)
    .variable("at", played.at)
    .panels([board_panel(&board, [mark]), nest.panel(Some(Now { gone, current }))])
}

/// Says what becomes of the balls on either side of a group, which is why it may go when it does.
fn why_now(nest: &Nest, index: usize) -> String {
    let Group { board, run, after_move } = &nest.groups[index];
    let (left, right) = (run.start.checked_sub(1).map(|left| board[left]), board.get(run.end).copied());
    let cascades = nest.groups.get(index + 1).is_some_and(|next| next.after_move == *after_move);
    match left.zip(right) {
        Some((left, right)) if left != right => {
            format!(" It lies between {left} and {right}, so nothing meets when it goes.")
        }
        Some((wall, _)) if cascades => {
            format!(" It is the last inside a group of {wall}, which is ready to go too.")
        }
        Some((wall, _)) => format!(
            " Only two {wall} meet when it goes. A gap that brings three together must wait until last."
        ),
        None => " It lies at the edge, so nothing meets when it goes.".to_owned(),
    }
}

fn going(nest: &Nest, index: usize) -> Draft {
    let group = &nest.groups[index];
    let (balls, number) = (named(&group.board[group.run.clone()]), index + 1);
    let is_cascade = index > 0 && nest.groups[index - 1].after_move == group.after_move;
    let explanation = match is_cascade {
        true => format!(
            "Group {index} was the last inside group {number}, which now closes up and goes with no move."
        ),
        false => format!("Its {} balls lie together at index {}.", group.run.len(), group.run.start),
    };
    Draft::new(Kind::Compare, format!("Group {number} goes: {balls}"), explanation)
        .insight_if(is_cascade, "A cascade climbs the nest, from an arc to the one above it.")
        .insight_if(
            group.run.len() == 4,
            "A group of four closes as two and two, or three of it would go too soon.",
        )
        .panels([
            board_panel(&group.board, [Span::over(Role::Going, group.run.clone())]),
            nest.panel(Some(Now { gone: index, current: index })),
        ])
}

/// Records the last step, or in its place the exact solver's groups, if those give another answer.
fn finish(
    chain: &Chain,
    board: &[char],
    answer: i64,
    mut draft: Draft,
    recorder: &mut Recorder,
) -> Result<i64, Cut> {
    if let Some(nest) = solved(chain, board).filter(|nest| nest.moves.len() as i64 != answer) {
        let explanation = format!(
            "The board can be cleared in {}: {}. This table cannot find those groups.",
            count(nest.moves.len(), "move"),
            in_words(&nest.moves)
        );
        draft = Draft::new(Kind::Result, format!("Return {answer}, but the true answer is {}", nest.moves.len()), explanation)
            .insight("The table sets every split in place at the start, and lets no group go beside its own colour. A ball inserted late can get round both.")
            .panels(summary(&nest, "The true winning moves"));
    }
    recorder.step(draft).map(|()| answer)
}

/// Shows what the table would have come to, had there been time.
pub fn cut_short(chain: &Chain, board: &[char], recorder: &mut Recorder) -> Result<(), Cut> {
    let Some(nest) = solved(chain, board) else { return Ok(()) };
    let explanation = format!(
        "This plain table would take too long. The exact solver prunes one like it, and finds {} with {} from the hand. The arcs are numbered in the order in which they go.",
        count(nest.groups.len(), "group"),
        count(nest.moves.len(), "ball")
    );
    recorder.step(
        Draft::new(Kind::Expand, "The exact solver's groups", explanation)
            .insight(ORDER)
            .panels(summary(&nest, "Winning moves")),
    )
}

fn solved(chain: &Chain, board: &[char]) -> Option<Nest> {
    let (solution, mut nest) = (chain.solution(), Nest::new(board.iter().copied()));
    solution.min()?;
    solution.moves().iter().for_each(|step| _ = nest.play(chain.letter(&step.ball), step.at));
    Some(nest)
}

fn summary(nest: &Nest, title: &str) -> [Panel; 2] {
    [nest.panel(None), moves_panel(title, &nest.moves, None)]
}
