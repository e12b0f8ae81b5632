//! A row of balls, and a list of positions.

use std::ops::Range;

use matchfall_learn::trace::{Balls, Entry, Positions, Role, Status, Trace, visible_range};
use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::arcs::{self, Layout};
use super::style::{FAINT, brackets, marked, piece_style};

const TITLE_WIDTH: usize = 6;

/// The columns that each ball takes, and how many balls fit a width.
fn spacing(row: &Balls, width: usize) -> [usize; 2] {
    let each = 1 + row.balls.chars().filter_map(|ball| ball.width()).max().unwrap_or(1);
    [each, (width.saturating_sub(TITLE_WIDTH + 3) / each).max(1)]
}

/// That in which a row is whole.
pub fn width(row: &Balls) -> usize {
    TITLE_WIDTH + 3 + spacing(row, 0)[0] * row.balls.chars().count()
}

/// The lines that a row with arcs takes, of the `most` that there are. If there is room, a long one goes on below.
pub fn height(row: &Balls, width: usize, most: usize) -> usize {
    let (one, parts) = (1 + row.height(), row.balls.chars().count().div_ceil(spacing(row, width)[1]));
    if one * parts <= most { one * parts } else { one.min(most) }
}

pub fn row(title: &str, row: &Balls, trace: &Trace, width: usize, height: usize) -> Vec<Line<'static>> {
    let (length, [each, fitting], one) = (row.balls.chars().count(), spacing(row, width), 1 + row.height());
    if row.arcs.is_empty() || height <= one {
        return part(title, row, trace, visible_range(row.focus(), length, fitting), each, height);
    }
    let parts = (0..length).step_by(fitting).map(|start| start..length.min(start + fitting));
    parts.flat_map(|shown| part(title, row, trace, shown, each, one)).collect()
}

/// The brackets of a mark stand in the spaces between balls, so that nothing shifts.
fn part(
    title: &str,
    row: &Balls,
    trace: &Trace,
    shown: Range<usize>,
    each: usize,
    height: usize,
) -> Vec<Line<'static>> {
    let mut line = Line::from(Span::styled(format!("{title:TITLE_WIDTH$}"), Style::new().bold()));
    let balls: Vec<char> = row.balls.chars().collect();
    if balls.is_empty() {
        line.push_span(Span::styled(" (empty)", FAINT));
        return vec![line];
    }
    line.push_span(if shown.start > 0 { "…" } else { "" });
    let mut lines =
        arcs::draw(row, trace, &Layout { shown: shown.clone(), indent: line.width() + 1, each }, height - 1);
    for index in shown.start..=shown.end {
        let opening = row.marks.iter().find(|mark| mark.at == index).map(|mark| brackets(mark.role)[0]);
        let closing =
            row.marks.iter().find(|mark| mark.at + mark.length == index).map(|mark| brackets(mark.role)[1]);
        line.push_span(opening.or(closing).unwrap_or(' ').to_string());
        if let Some(ball) = balls[..shown.end].get(index) {
            let (name, role) =
                (ball.to_string(), row.marks.iter().find(|mark| mark.contains(index)).map(|mark| mark.role));
            line.push_span(Span::styled(name.clone(), marked(piece_style(trace, &name), role)));
            if !row.arcs.is_empty() {
                line.push_span(" ".repeat((each - 1).saturating_sub(name.width())));
            }
        }
    }
    line.push_span(if shown.end < balls.len() { "…" } else { "" });
    lines.push(line);
    lines
}

pub fn list(list: &Positions, trace: &Trace, width: usize, height: usize) -> Vec<Line<'static>> {
    let entries = list.entries.items();
    entries[visible_range(list.focus, entries.len(), height)]
        .iter()
        .map(|shown| entry(shown, trace, width))
        .collect()
}

fn entry(entry: &Entry, trace: &Trace, width: usize) -> Line<'static> {
    let emphasis =
        if matches!(entry.status, Status::Current | Status::Missed) { Style::new().bold() } else { FAINT };
    let start = format!("{} {}", entry.status.sign(), entry.label);
    let end = entry.value.as_ref().map_or_else(String::new, |value| format!(" → {value}"));
    let mut line = Line::from(vec![
        Span::styled("│".repeat(entry.depth.min(width / 4)), FAINT),
        Span::styled(start.trim_end().to_owned() + " ", emphasis),
    ]);

    let ball = |ball: char, role| {
        Span::styled(ball.to_string(), marked(piece_style(trace, &ball.to_string()), role))
    };
    let board =
        entry.board.chars().enumerate().flat_map(|(index, name)| match entry.inserted == Some(index) {
            true => vec!["[".into(), ball(name, Some(Role::New)), "]".into()],
            false => vec![ball(name, None)],
        });
    let empty = entry.board.is_empty().then_some(Span::styled("(empty)", FAINT));
    let between = (!entry.hand.is_empty()).then_some(Span::styled(" | ", FAINT));
    let mut room = width.saturating_sub(line.width() + end.width() + 1);
    for span in board.chain(empty).chain(between).chain(entry.hand.chars().map(|name| ball(name, None))) {
        let Some(left) = room.checked_sub(span.width()) else {
            line.push_span("…");
            break;
        };
        room = left;
        line.push_span(span);
    }
    line.push_span(end);
    line
}
