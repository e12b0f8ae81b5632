//! The arcs over a row of balls, in box-drawing characters.

use std::ops::Range;

use matchfall_learn::trace::{Balls, Status, Trace};
use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};

use super::style::{FAINT, piece_style};

/// Where the row's balls stand.
pub struct Layout {
    pub shown: Range<usize>,
    /// The column of the first that is shown.
    pub indent: usize,
    /// The columns from one to the next.
    pub each: usize,
}

/// At most `height` lines. An arc that is higher shows only its legs, and the margin counts the lines cut off.
pub fn draw(row: &Balls, trace: &Trace, layout: &Layout, height: usize) -> Vec<Line<'static>> {
    let (balls, height) = (Vec::from_iter(row.balls.chars()), height.min(row.height()));
    let Layout { shown, indent, each } = layout;
    let mut cells = vec![vec![(' ', Style::new()); shown.len() * each]; height];
    for arc in &row.arcs {
        let style = piece_style(trace, &balls[arc.balls[0]].to_string());
        // The weight of a line says what colour alone would not.
        let (style, [left, along, down, right, leg]) = match arc.status {
            Status::Current => (style, ['┏', '━', '┳', '┓', '┃']),
            Status::Done => (FAINT, ['╭', '╌', '┬', '╮', '╎']),
            _ => (style.not_bold(), ['╭', '─', '┬', '╮', '│']),
        };
        let mut put = |level: usize, column: usize, sign: char| {
            let cell = column.checked_sub(shown.start * each).zip(cells.get_mut(level - 1));
            if let Some(cell) = cell.and_then(|(column, line)| line.get_mut(column)) {
                *cell = (sign, style);
            }
        };
        let [first, last] = arc.ends().map(|ball| ball * each);
        (first..last).for_each(|column| put(arc.height, column, along));
        for column in arc.balls.iter().map(|ball| ball * each) {
            (1..arc.height.min(height + 1)).for_each(|level| put(level, column, leg));
            put(
                arc.height,
                column,
                if column == first {
                    left
                } else if column == last {
                    right
                } else {
                    down
                },
            );
        }
        // The label stands in the widest gap, so that it hides no leg if that can be helped.
        let gap = arc.balls.windows(2).rev().max_by_key(|pair| pair[1] - pair[0]).unwrap_or(&arc.balls);
        let start = ((gap[0] + gap[gap.len() - 1]) * each / 2)
            .saturating_sub((arc.label.len() - 1) / 2)
            .max(first + 1);
        (start..).zip(arc.label.chars()).for_each(|(column, sign)| put(arc.height, column, sign));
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
