//! The panels of a step as lines of text, for the stepper and the transcript.

mod arcs;
mod balls;
mod grid;
mod style;

use std::collections::BTreeSet;

use matchfall_learn::trace::{Panel, PanelContent, Role, Status, Step, Trace};
use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};

use style::{FAINT, brackets};

const GAP: usize = 3;

/// Lays panels out in rows, side by side where they fit, and cuts long ones down to their focus.
pub fn draw(panels: &[&Panel], trace: &Trace, width: usize, height: usize) -> Vec<Line<'static>> {
    let mut rows: Vec<Vec<(&Panel, usize)>> = Vec::new();
    for &panel in panels {
        let wanted = wanted_width(panel, width);
        match rows.last_mut() {
            Some(row) if row.iter().map(|(_, width)| width + GAP).sum::<usize>() + wanted <= width => {
                row.push((panel, wanted))
            }
            _ => rows.push(vec![(panel, wanted)]),
        }
    }
    for row in &mut rows {
        if let [(_, only)] = &mut row[..] {
            *only = width;
        }
    }
    // Arcs make no sense in part, so they are served first. Then the short rows get all that they want, and the
    // tall ones share the rest.
    let spare = height.saturating_sub(2 * rows.len().saturating_sub(1)).max(2);
    let claim = |row: &Vec<(&Panel, usize)>| match &row[0].0.content {
        PanelContent::Balls(balls) if !balls.arcs.is_empty() => Some(balls::height(balls, width, spare)),
        _ => None,
    };
    let wanted =
        |row: &Vec<(&Panel, usize)>| row.iter().map(|(panel, _)| wanted_height(panel)).max().unwrap_or(0);
    let total =
        |most: usize| rows.iter().map(|row| claim(row).unwrap_or(wanted(row).min(most))).sum::<usize>();
    let most = (2..=height).rev().find(|&most| total(most) <= height).unwrap_or(2);

    let mut lines = Vec::new();
    for row in &rows {
        let most = claim(row).unwrap_or(most);
        let blocks: Vec<_> = row.iter().map(|&(panel, width)| block(panel, trace, width, most)).collect();
        for index in 0..blocks.iter().map(Vec::len).max().unwrap_or(0) {
            let (mut line, mut start) = (Line::default(), 0);
            for (block, (_, width)) in blocks.iter().zip(row) {
                line.push_span(" ".repeat(start - line.width().min(start)));
                line.extend(block.get(index).into_iter().flat_map(|part| part.spans.clone()));
                start += width + GAP;
            }
            lines.push(line);
        }
    }
    lines
}

/// The width and height in which some panels would show their arcs whole, or zeros if they have none.
pub fn room_for_arcs(panels: &[&Panel]) -> [usize; 2] {
    let room = |panel: &&Panel| match &panel.content {
        PanelContent::Balls(row) if !row.arcs.is_empty() => {
            Some([balls::width(row), row.height() + 2 * panels.len() - 1])
        }
        _ => None,
    };
    panels.iter().find_map(room).unwrap_or_default()
}

fn wanted_width(panel: &Panel, width: usize) -> usize {
    let of_grid = |grid, is_tiles| grid::wanted_width(grid, is_tiles).max(panel.title.len()).min(width);
    match &panel.content {
        PanelContent::Tiles(tiles) => of_grid(tiles, true),
        PanelContent::Table(table) => of_grid(table, false),
        PanelContent::Positions(_) if width >= 72 => (width - GAP) / 2,
        _ => width,
    }
}

fn wanted_height(panel: &Panel) -> usize {
    match &panel.content {
        PanelContent::Tiles(grid) | PanelContent::Table(grid) => grid.rows + 2,
        PanelContent::Balls(_) => 1,
        PanelContent::Positions(list) => list.entries.items().len() + 1,
    }
}

fn block(panel: &Panel, trace: &Trace, width: usize, height: usize) -> Vec<Line<'static>> {
    let mut title = Line::from(Span::styled(panel.title.clone(), Style::new().bold()));
    let body = match &panel.content {
        PanelContent::Balls(row) => return balls::row(&panel.title, row, trace, width, height),
        PanelContent::Tiles(tiles) => grid::draw(tiles, true, trace, width, height - 1),
        PanelContent::Table(table) => grid::draw(table, false, trace, width, height - 1),
        PanelContent::Positions(list) => balls::list(list, trace, width, height - 1),
    };
    let hidden = wanted_height(panel).saturating_sub(body.len() + 1);
    if hidden > 0 {
        title.push_span(Span::styled(format!(" ({hidden} more)"), FAINT));
    }
    [title].into_iter().chain(body).collect()
}

/// What the signs in some panels mean.
pub fn key(panels: &[&Panel]) -> Vec<String> {
    let roles: BTreeSet<Role> = panels.iter().flat_map(|panel| panel.roles()).collect();
    let sample = |role| match (role, brackets(role)) {
        (Role::Next, _) => "_".to_owned(),
        (_, [open, close]) => format!("{open}x{close}").trim().to_owned(),
    };
    let is_shown = |status: &Status| {
        panels.iter().any(|panel| matches!(&panel.content, PanelContent::Positions(list) if list.entries.items().iter().any(|entry| entry.status == *status)))
    };
    let statuses = Status::ALL
        .into_iter()
        .filter(is_shown)
        .map(|status| format!("{} {}", status.sign(), status.description()));
    roles.into_iter().map(|role| format!("{} {}", sample(role), role.description())).chain(statuses).collect()
}

pub fn variables(step: &Step) -> String {
    let values = step.state.variables.iter().map(|(name, value)| format!("{name} = {}", value.label(12)));
    values.collect::<Vec<_>>().join(", ")
}
