//! A row of balls, and a list of positions.

use matchfall_learn::trace::{Balls, Entry, Positions, Role, Status, Trace, around};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::arcs::{self, Layout};
use super::{FAINT, brackets, marked, piece_style};

const TITLE_WIDTH: usize = 6;

/// The brackets of a mark stand in the spaces between balls, so that nothing shifts.
pub fn row(title: &str, row: &Balls, trace: &Trace, width: usize, height: usize) -> Vec<Line<'static>> {
    let mut line = Line::from(Span::styled(format!("{title:TITLE_WIDTH$}"), Style::new().bold()));
    let balls: Vec<char> = row.balls.chars().collect();
    if balls.is_empty() {
        line.push_span(Span::styled(" (empty)", FAINT));
        return vec![line];
    }
    let each = 1 + balls.iter().filter_map(|ball| ball.width()).max().unwrap_or(1);
    let shown = around(row.focus(), balls.len(), width.saturating_sub(TITLE_WIDTH + 3) / each);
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
                (ball.to_string(), row.marks.iter().find(|mark| mark.holds(index)).map(|mark| mark.role));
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
    entries[around(list.focus, entries.len(), height)]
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
