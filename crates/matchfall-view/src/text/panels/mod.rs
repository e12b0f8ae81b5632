//! Draws the panels of a step as lines of text, for the stepper and the transcript. A panel shows one data structure
//! of the algorithm.

mod arcs;
mod balls;
mod grid;
mod style;

use std::collections::BTreeSet;

use matchfall_learn::trace::{Panel, PanelContent, Role, Status, Step, Trace};
use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};

use self::style::{FAINT, brackets};

const GAP: usize = 3;

/// A panel and the width that it has been given.
struct PlacedPanel<'a> {
    panel: &'a Panel,
    width: usize,
}

/// Draws panels in rows, side by side where they fit. A panel that is too large shows the part around its focus.
pub fn draw(panels: &[&Panel], trace: &Trace, width: usize, height: usize) -> Vec<Line<'static>> {
    let rows = arrange_in_rows(panels, width);
    // Incomplete arcs are hard to read, so a row with arcs gets its height first. Then each short row gets its
    // preferred height, and the tall rows share the remaining lines.
    let max_arcs_height = height.saturating_sub(2 * rows.len().saturating_sub(1)).max(2);
    let reserved_height = |row: &[PlacedPanel]| match &row[0].panel.content {
        PanelContent::Balls(balls) if !balls.arcs.is_empty() => {
            Some(balls::height(balls, width, max_arcs_height))
        }
        _ => None,
    };
    let row_height = |row: &[PlacedPanel], limit: usize| {
        let preferred = row.iter().map(|placed| preferred_height(placed.panel)).max().unwrap_or(0);
        reserved_height(row).unwrap_or(preferred.min(limit))
    };
    let fits = |limit: usize| rows.iter().map(|row| row_height(row, limit)).sum::<usize>() <= height;
    let max_row_height = (2..=height).rev().find(|&limit| fits(limit)).unwrap_or(2);

    rows.iter()
        .flat_map(|row| draw_side_by_side(row, trace, reserved_height(row).unwrap_or(max_row_height)))
        .collect()
}

/// Fills rows from left to right. A panel that is alone in its row gets the full width.
fn arrange_in_rows<'a>(panels: &[&'a Panel], width: usize) -> Vec<Vec<PlacedPanel<'a>>> {
    let used_width = |row: &[PlacedPanel]| row.iter().map(|placed| placed.width + GAP).sum::<usize>();
    let mut rows: Vec<Vec<PlacedPanel>> = Vec::new();
    for &panel in panels {
        let placed = PlacedPanel { panel, width: preferred_width(panel, width) };
        match rows.last_mut() {
            Some(row) if used_width(row) + placed.width <= width => row.push(placed),
            _ => rows.push(vec![placed]),
        }
    }
    for row in &mut rows {
        if let [only] = &mut row[..] {
            only.width = width;
        }
    }
    rows
}

fn draw_side_by_side(row: &[PlacedPanel], trace: &Trace, height: usize) -> Vec<Line<'static>> {
    let drawings =
        Vec::from_iter(row.iter().map(|placed| draw_panel(placed.panel, trace, placed.width, height)));
    let mut lines = Vec::new();
    for index in 0..drawings.iter().map(Vec::len).max().unwrap_or(0) {
        let mut line = Line::default();
        let mut column: usize = 0;
        for (drawing, placed) in drawings.iter().zip(row) {
            line.push_span(" ".repeat(column.saturating_sub(line.width())));
            if let Some(part) = drawing.get(index) {
                line.extend(part.spans.clone());
            }
            column += placed.width + GAP;
        }
        lines.push(line);
    }
    lines
}

/// The width and height that the panels need to show their arcs completely, or zeros if they have no arcs.
pub fn size_for_arcs(panels: &[&Panel]) -> [usize; 2] {
    let size = |panel: &&Panel| match &panel.content {
        PanelContent::Balls(row) if !row.arcs.is_empty() => {
            Some([balls::full_width(row), row.height() + 2 * panels.len() - 1])
        }
        _ => None,
    };
    panels.iter().find_map(size).unwrap_or_default()
}

fn preferred_width(panel: &Panel, width: usize) -> usize {
    let grid_width = |grid, is_tiles| grid::preferred_width(grid, is_tiles).max(panel.title.len()).min(width);
    match &panel.content {
        PanelContent::Tiles(tiles) => grid_width(tiles, true),
        PanelContent::Table(table) => grid_width(table, false),
        PanelContent::Positions(_) if width >= 72 => (width - GAP) / 2,
        _ => width,
    }
}

fn preferred_height(panel: &Panel) -> usize {
    match &panel.content {
        PanelContent::Tiles(grid) | PanelContent::Table(grid) => grid.rows + 2,
        PanelContent::Balls(_) => 1,
        PanelContent::Positions(list) => list.entries.items().len() + 1,
    }
}

fn draw_panel(panel: &Panel, trace: &Trace, width: usize, height: usize) -> Vec<Line<'static>> {
    let mut title = Line::from(Span::styled(panel.title.clone(), Style::new().bold()));
    let body = match &panel.content {
        PanelContent::Balls(row) => return balls::draw_row(&panel.title, row, trace, width, height),
        PanelContent::Tiles(tiles) => grid::draw(tiles, true, trace, width, height - 1),
        PanelContent::Table(table) => grid::draw(table, false, trace, width, height - 1),
        PanelContent::Positions(list) => balls::draw_list(list, trace, width, height - 1),
    };
    let hidden = preferred_height(panel).saturating_sub(body.len() + 1);
    if hidden > 0 {
        title.push_span(Span::styled(format!(" ({hidden} more)"), FAINT));
    }
    [title].into_iter().chain(body).collect()
}

/// Explains each symbol that the panels use.
pub fn legend(panels: &[&Panel]) -> Vec<String> {
    let roles: BTreeSet<Role> = panels.iter().flat_map(|panel| panel.roles()).collect();
    let sample = |role| match (role, brackets(role)) {
        (Role::Next, _) => "_".to_owned(),
        (_, [open, close]) => format!("{open}x{close}").trim().to_owned(),
    };
    let has_status = |panel: &Panel, status: Status| match &panel.content {
        PanelContent::Positions(list) => list.entries.items().iter().any(|entry| entry.status == status),
        _ => false,
    };
    let statuses = Status::ALL
        .into_iter()
        .filter(|&status| panels.iter().any(|panel| has_status(panel, status)))
        .map(|status| format!("{} {}", status.sign(), status.description()));
    roles.into_iter().map(|role| format!("{} {}", sample(role), role.description())).chain(statuses).collect()
}

pub fn format_variables(step: &Step) -> String {
    let values = step.state.variables.iter().map(|(name, value)| format!("{name} = {}", value.label(12)));
    values.collect::<Vec<_>>().join(", ")
}
