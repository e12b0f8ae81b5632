//! Draws a grid of tiles, or a table of numbers, as text.

use std::ops::Range;

use matchfall_learn::trace::{Grid, Role, Trace, Value, visible_range};
use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::style::{FAINT, brackets, piece_style, style_for_role};

/// No screen shows more rows or columns than this, so cells that are further from the focus are not measured.
const MAX_VISIBLE_CELLS: usize = 64;

struct Widths {
    /// The width of the row numbers.
    ruler_width: usize,
    /// The width of a cell, including its brackets.
    cell_width: usize,
}

fn label(value: &Value, is_tile: bool) -> String {
    match value {
        Value::Blank => ".".to_owned(),
        Value::Number(0) if is_tile => ".".to_owned(),
        _ => value.label(if is_tile { 10 } else { 7 }),
    }
}

/// Measures the widths that the given rows and columns need.
fn widths(grid: &Grid, is_tiles: bool, rows: Range<usize>, columns: Range<usize>) -> Widths {
    let digits = |count: usize| (count - 1).checked_ilog10().unwrap_or(0) as usize + 1;
    let cells = rows.flat_map(|row| columns.clone().map(move |column| grid.cell(row, column)));
    let longest = cells.map(|value| label(value, is_tiles).width()).max().unwrap_or(1);
    Widths { ruler_width: digits(grid.rows) + 1, cell_width: longest.max(digits(grid.columns)) + 2 }
}

pub fn preferred_width(grid: &Grid, is_tiles: bool) -> usize {
    if grid.columns > MAX_VISIBLE_CELLS {
        return usize::MAX;
    }
    let Widths { ruler_width, cell_width } =
        widths(grid, is_tiles, visible_range(grid.focus[0], grid.rows, MAX_VISIBLE_CELLS), 0..grid.columns);
    ruler_width + cell_width * grid.columns
}

/// Draws as much of the grid as fits, around its focus. `is_tiles` says that the cells are tiles and not numbers.
pub fn draw(grid: &Grid, is_tiles: bool, trace: &Trace, width: usize, height: usize) -> Vec<Line<'static>> {
    let rows = visible_range(grid.focus[0], grid.rows, height.saturating_sub(1));
    let Widths { ruler_width, cell_width } =
        widths(grid, is_tiles, rows.clone(), visible_range(grid.focus[1], grid.columns, width / 3));
    let columns = visible_range(grid.focus[1], grid.columns, width.saturating_sub(ruler_width) / cell_width);
    let marks = grid.marks_in(&rows, &columns);

    let numbers: String = columns.clone().map(|column| format!("{column:>0$} ", cell_width - 1)).collect();
    let mut lines = vec![Line::from(Span::styled(format!("{:ruler_width$}{numbers}", ""), FAINT))];
    for row in rows {
        let number = if grid.rows > 1 { row.to_string() } else { String::new() };
        let marks: Vec<_> = marks.iter().filter(|mark| mark.contains(row, mark.column)).collect();
        let mut line = Line::from(Span::styled(format!("{number:>0$} ", ruler_width - 1), FAINT));
        for column in columns.clone() {
            let role = marks.iter().rfind(|mark| mark.contains(row, column)).map(|mark| mark.role);
            let value = grid.cell(row, column);
            let [open, close] = role.map_or([' '; 2], brackets);
            let (text, style) = match (role, label(value, is_tiles)) {
                (Some(Role::Next), _) => (" _ ".to_owned(), Style::new()),
                (Some(Role::Blocked), _) if *value == Value::Blank => ("###".to_owned(), FAINT),
                (_, label) if label == "." => (format!("{open}.{close}"), FAINT),
                (_, label) if is_tiles => {
                    (format!("{open}{label}{close}"), piece_style(trace, &value.name()))
                }
                (_, label) => (format!("{open}{label}{close}"), Style::new()),
            };
            line.push_span(" ".repeat(cell_width.saturating_sub(text.width())));
            line.push_span(Span::styled(text, style_for_role(style, role)));
        }
        lines.push(line);
    }
    lines
}
