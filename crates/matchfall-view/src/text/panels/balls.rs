//! Draws a row of Zuma balls, or a list of search positions, as text.

use std::ops::Range;

use matchfall_learn::trace::{Balls, Entry, Positions, Role, Status, Trace, visible_range};
use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::arcs::{self, RowLayout};
use super::style::{FAINT, brackets, piece_style, style_for_role};

const TITLE_WIDTH: usize = 6;

/// The number of columns that each ball takes, including the space after it.
fn ball_width(row: &Balls) -> usize {
    1 + row.balls.chars().filter_map(|ball| ball.width()).max().unwrap_or(1)
}

fn balls_per_line(row: &Balls, width: usize) -> usize {
    (width.saturating_sub(TITLE_WIDTH + 3) / ball_width(row)).max(1)
}

/// The width that is needed to show the whole row on one line.
pub fn full_width(row: &Balls) -> usize {
    TITLE_WIDTH + 3 + ball_width(row) * row.balls.chars().count()
}

/// The number of lines that a row with arcs takes, up to `max_height`. A row that is too wide is wrapped into
/// segments, if they all fit.
pub fn height(row: &Balls, width: usize, max_height: usize) -> usize {
    let segment_height = 1 + row.height();
    let wrapped_height = segment_height * row.balls.chars().count().div_ceil(balls_per_line(row, width));
    if wrapped_height <= max_height { wrapped_height } else { segment_height.min(max_height) }
}

/// Draws a row with its arcs. A row that is too wide is wrapped, or else only the part around its focus is drawn.
pub fn draw_row(title: &str, row: &Balls, trace: &Trace, width: usize, height: usize) -> Vec<Line<'static>> {
    let length = row.balls.chars().count();
    let per_line = balls_per_line(row, width);
    let segment_height = 1 + row.height();
    if row.arcs.is_empty() || height <= segment_height {
        return draw_segment(title, row, trace, visible_range(row.focus(), length, per_line), height);
    }
    let segments = (0..length).step_by(per_line).map(|start| start..length.min(start + per_line));
    segments.flat_map(|visible| draw_segment(title, row, trace, visible, segment_height)).collect()
}

/// Draws the `visible` balls and their arcs. The brackets of a mark replace the spaces between balls, so that the
/// balls stay in the same columns.
fn draw_segment(
    title: &str,
    row: &Balls,
    trace: &Trace,
    visible: Range<usize>,
    height: usize,
) -> Vec<Line<'static>> {
    let mut line = Line::from(Span::styled(format!("{title:TITLE_WIDTH$}"), Style::new().bold()));
    let ball_width = ball_width(row);
    let balls: Vec<char> = row.balls.chars().collect();
    if balls.is_empty() {
        line.push_span(Span::styled(" (empty)", FAINT));
        return vec![line];
    }
    line.push_span(if visible.start > 0 { "…" } else { "" });
    let mut lines = arcs::draw(
        row,
        trace,
        &RowLayout { visible: visible.clone(), indent: line.width() + 1, ball_width },
        height - 1,
    );
    for index in visible.start..=visible.end {
        let opening = row.marks.iter().find(|mark| mark.at == index).map(|mark| brackets(mark.role)[0]);
        let closing =
            row.marks.iter().find(|mark| mark.at + mark.length == index).map(|mark| brackets(mark.role)[1]);
        line.push_span(opening.or(closing).unwrap_or(' ').to_string());
        if let Some(ball) = balls[..visible.end].get(index) {
            let name = ball.to_string();
            let role = row.marks.iter().find(|mark| mark.contains(index)).map(|mark| mark.role);
            line.push_span(Span::styled(name.clone(), style_for_role(piece_style(trace, &name), role)));
            if !row.arcs.is_empty() {
                line.push_span(" ".repeat((ball_width - 1).saturating_sub(name.width())));
            }
        }
    }
    line.push_span(if visible.end < balls.len() { "…" } else { "" });
    lines.push(line);
    lines
}

pub fn draw_list(list: &Positions, trace: &Trace, width: usize, height: usize) -> Vec<Line<'static>> {
    let entries = list.entries.items();
    entries[visible_range(list.focus, entries.len(), height)]
        .iter()
        .map(|entry| draw_entry(entry, trace, width))
        .collect()
}

/// Draws one position on a line: its status, its label, the board, the hand and its value.
fn draw_entry(entry: &Entry, trace: &Trace, width: usize) -> Line<'static> {
    let emphasis =
        if matches!(entry.status, Status::Current | Status::Missed) { Style::new().bold() } else { FAINT };
    let start = format!("{} {}", entry.status.sign(), entry.label);
    let end = entry.value.as_ref().map_or_else(String::new, |value| format!(" → {value}"));
    let mut line = Line::from(vec![
        Span::styled("│".repeat(entry.depth.min(width / 4)), FAINT),
        Span::styled(start.trim_end().to_owned() + " ", emphasis),
    ]);

    let ball = |ball: char, role| {
        Span::styled(ball.to_string(), style_for_role(piece_style(trace, &ball.to_string()), role))
    };
    let board = entry.board.chars().enumerate().flat_map(|(index, name)| {
        if entry.inserted == Some(index) {
            vec!["[".into(), ball(name, Some(Role::New)), "]".into()]
        } else {
            vec![ball(name, None)]
        }
    });
    let empty = (entry.board.is_empty() && entry.text.is_empty()).then_some(Span::styled("(empty)", FAINT));
    let text = entry.text.chars().map(|character| Span::raw(character.to_string()));
    let separator = (!entry.hand.is_empty()).then_some(Span::styled(" | ", FAINT));
    let mut available_width = width.saturating_sub(line.width() + end.width() + 1);
    for span in
        text.chain(board).chain(empty).chain(separator).chain(entry.hand.chars().map(|name| ball(name, None)))
    {
        let Some(remaining) = available_width.checked_sub(span.width()) else {
            line.push_span("…");
            break;
        };
        available_width = remaining;
        line.push_span(span);
    }
    line.push_span(end);
    line
}
