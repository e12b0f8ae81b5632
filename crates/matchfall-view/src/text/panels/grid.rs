//! A grid of tiles or a table of numbers.

use std::ops::Range;

use matchfall_learn::trace::{Grid, Role, Trace, Value, visible_range};
use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::style::{FAINT, brackets, marked, piece_style};

/// Further from the focus than this, no cell is on any screen.
const NEARBY: usize = 64;

fn label(value: &Value, is_tile: bool) -> String {
    match value {
        Value::Blank => ".".to_owned(),
        Value::Number(0) if is_tile => ".".to_owned(),
        _ => value.label(if is_tile { 10 } else { 7 }),
    }
}

/// The width of the row numbers, and of a cell with its brackets.
fn widths(grid: &Grid, is_tiles: bool, rows: Range<usize>, columns: Range<usize>) -> [usize; 2] {
    let digits = |count: usize| (count - 1).checked_ilog10().unwrap_or(0) as usize + 1;
    let cells = rows.flat_map(|r| columns.clone().map(move |c| grid.cell(r, c)));
    let longest = cells.map(|value| label(value, is_tiles).width()).max().unwrap_or(1);
    [digits(grid.rows) + 1, longest.max(digits(grid.columns)) + 2]
}

pub fn wanted_width(grid: &Grid, is_tiles: bool) -> usize {
    if grid.columns > NEARBY {
        return usize::MAX;
    }
    let [ruler, cell] =
        widths(grid, is_tiles, visible_range(grid.focus[0], grid.rows, NEARBY), 0..grid.columns);
    ruler + cell * grid.columns
}

pub fn draw(grid: &Grid, is_tiles: bool, trace: &Trace, width: usize, height: usize) -> Vec<Line<'static>> {
    let rows = visible_range(grid.focus[0], grid.rows, height.saturating_sub(1));
    let [ruler, cell] =
        widths(grid, is_tiles, rows.clone(), visible_range(grid.focus[1], grid.columns, width / 3));
    let columns = visible_range(grid.focus[1], grid.columns, width.saturating_sub(ruler) / cell);
    let marks = grid.marks_in(&rows, &columns);

    let numbers: String = columns.clone().map(|c| format!("{c:>0$} ", cell - 1)).collect();
    let mut lines = vec![Line::from(Span::styled(format!("{:ruler$}{numbers}", ""), FAINT))];
    for r in rows {
        let number = if grid.rows > 1 { r.to_string() } else { String::new() };
        let marks: Vec<_> = marks.iter().filter(|mark| mark.contains(r, mark.column)).collect();
        let mut line = Line::from(Span::styled(format!("{number:>0$} ", ruler - 1), FAINT));
        for c in columns.clone() {
            let role = marks.iter().rfind(|mark| mark.contains(r, c)).map(|mark| mark.role);
            let (value, [open, close]) = (grid.cell(r, c), role.map_or([' '; 2], brackets));
            let (text, style) = match (role, label(value, is_tiles)) {
                (Some(Role::Next), _) => (" _ ".to_owned(), Style::new()),
                (Some(Role::Blocked), _) if *value == Value::Blank => ("###".to_owned(), FAINT),
                (_, label) if label == "." => (format!("{open}.{close}"), FAINT),
                (_, label) if is_tiles => {
                    (format!("{open}{label}{close}"), piece_style(trace, &value.name()))
                }
                (_, label) => (format!("{open}{label}{close}"), Style::new()),
            };
            line.push_span(" ".repeat(cell.saturating_sub(text.width())));
            line.push_span(Span::styled(text, marked(style, role)));
        }
        lines.push(line);
    }
    lines
}
