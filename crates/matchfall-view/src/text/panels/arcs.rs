//! Draws the arcs above a row of balls, in box-drawing characters. An arc joins balls that pop together, and its legs
//! are the vertical lines down to those balls.

use std::ops::Range;

use matchfall_learn::trace::{Balls, Status, Trace};
use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};

use super::style::{FAINT, piece_style};

/// Where the balls of a row are on the screen.
pub struct RowLayout {
    /// The indexes of the balls that are drawn.
    pub visible: Range<usize>,
    /// The column of the first visible ball.
    pub indent: usize,
    /// The number of columns from one ball to the next.
    pub ball_width: usize,
}

/// Draws the arcs in at most `height` lines. An arc that is higher shows only its legs, and the margin shows the
/// number of hidden lines.
pub fn draw(row: &Balls, trace: &Trace, layout: &RowLayout, height: usize) -> Vec<Line<'static>> {
    let balls = Vec::from_iter(row.balls.chars());
    let height = height.min(row.height());
    let RowLayout { visible, indent, ball_width } = layout;
    let mut cells = vec![vec![(' ', Style::new()); visible.len() * ball_width]; height];
    for arc in &row.arcs {
        let style = piece_style(trace, &balls[arc.balls[0]].to_string());
        // The kind of line shows the status, so that the status is visible without colour.
        let (style, [left, horizontal, junction, right, leg]) = match arc.status {
            Status::Current => (style, ['┏', '━', '┳', '┓', '┃']),
            Status::Done => (FAINT, ['╭', '╌', '┬', '╮', '╎']),
            _ => (style.not_bold(), ['╭', '─', '┬', '╮', '│']),
        };
        let mut put = |level: usize, column: usize, character: char| {
            let cell = column.checked_sub(visible.start * ball_width).zip(cells.get_mut(level - 1));
            if let Some(cell) = cell.and_then(|(column, line)| line.get_mut(column)) {
                *cell = (character, style);
            }
        };
        let [first, last] = arc.ends().map(|ball| ball * ball_width);
        for column in first..last {
            put(arc.height, column, horizontal);
        }
        for column in arc.balls.iter().map(|ball| ball * ball_width) {
            for level in 1..arc.height.min(height + 1) {
                put(level, column, leg);
            }
            let top_of_leg = if column == first {
                left
            } else if column == last {
                right
            } else {
                junction
            };
            put(arc.height, column, top_of_leg);
        }
        // The label is put in the widest gap between legs, so that it covers no leg if possible.
        let gap = arc.balls.windows(2).rev().max_by_key(|pair| pair[1] - pair[0]).unwrap_or(&arc.balls);
        let start = ((gap[0] + gap[gap.len() - 1]) * ball_width / 2)
            .saturating_sub((arc.label.len() - 1) / 2)
            .max(first + 1);
        for (column, character) in (start..).zip(arc.label.chars()) {
            put(arc.height, column, character);
        }
    }
    let line = |(level, cells): (usize, &Vec<(char, Style)>)| {
        let hidden = if level + 1 == height { row.height() - height } else { 0 };
        let margin = if hidden > 0 { format!("↑ {hidden}") } else { String::new() };
        let parts = cells.chunk_by(|a, b| a.1 == b.1);
        let parts =
            parts.map(|part| Span::styled(String::from_iter(part.iter().map(|cell| cell.0)), part[0].1));
        Line::from_iter([Span::styled(format!("{margin:indent$}"), FAINT)].into_iter().chain(parts))
    };
    cells.iter().enumerate().rev().map(line).collect()
}
