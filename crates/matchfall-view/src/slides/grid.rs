//! Draws a grid of tiles, or a table of numbers, on a slide.

use std::collections::HashMap;
use std::ops::Range;

use matchfall_learn::trace::{Area, Grid, Role, Trace, Value, visible_range};

use super::drawing::{BACKGROUND, Drawing, FAINT, Font, PANEL_FILL, Rect, TEXT_COLOUR};
use super::timeline::Moment;

/// The space for the row and column numbers.
const RULER_SIZE: f32 = 22.0;
const MAX_CELL_SIZE: f32 = 88.0;

/// Which rows and columns of a grid are visible, and where they are on the slide.
struct GridLayout {
    area: Rect,
    rows: Range<usize>,
    columns: Range<usize>,
    cell_height: f32,
    /// A cell's width divided by its height.
    aspect_ratio: f32,
}

impl GridLayout {
    fn new(area: Rect, grid: &Grid, is_tiles: bool) -> Self {
        let label_lengths = grid.cells.items().iter().map(|value| label(value, is_tiles).chars().count());
        let aspect_ratio = (label_lengths.max().unwrap_or(1) as f32 * 0.32).max(1.0);
        let width = area.width - RULER_SIZE;
        let height = area.height - RULER_SIZE;
        let min_height = if is_tiles { 10.0 } else { 30.0 };
        let fitting_height = (width / aspect_ratio / grid.columns as f32).min(height / grid.rows as f32);
        let cell_height = fitting_height.clamp(min_height, MAX_CELL_SIZE);
        let rows = visible_range(grid.focus[0], grid.rows, (height / cell_height + 0.01) as usize);
        let columns =
            visible_range(grid.focus[1], grid.columns, (width / cell_height / aspect_ratio + 0.01) as usize);
        Self { area, rows, columns, cell_height, aspect_ratio }
    }

    /// The row and the column of each visible cell.
    fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        self.rows.clone().flat_map(|row| self.columns.clone().map(move |column| (row, column)))
    }

    /// `row` can be a fraction, for a tile that is falling between two rows.
    fn cell_rect(&self, row: f32, column: usize) -> Rect {
        Rect {
            x: self.area.x
                + RULER_SIZE
                + (column - self.columns.start) as f32 * self.cell_height * self.aspect_ratio,
            y: self.area.y + RULER_SIZE + (row - self.rows.start as f32) * self.cell_height,
            width: self.cell_height * self.aspect_ratio,
            height: self.cell_height,
        }
    }

    fn mark_rect(&self, mark: &Area) -> Rect {
        let first = self.cell_rect(mark.row as f32, mark.column);
        Rect { width: first.width * mark.columns as f32, height: first.height * mark.rows as f32, ..first }
            .inset(self.cell_height * 0.04)
    }
}

fn label(value: &Value, is_tile: bool) -> String {
    value.label(if is_tile { 10 } else { 6 })
}

/// Draws tiles if `tile_colours` has a trace to take their colours from, and otherwise draws numbers. If the grid is
/// too large to read, only the part around its focus is drawn.
pub fn draw(drawing: &mut Drawing, area: Rect, grid: &Grid, tile_colours: Option<&Trace>, moment: Moment) {
    let layout = GridLayout::new(area, grid, tile_colours.is_some());
    let radius = layout.cell_height * 0.14;
    draw_rulers(drawing, &layout, grid);
    for (row, column) in layout.cells() {
        drawing.rect(
            layout.cell_rect(row as f32, column).inset(layout.cell_height * 0.04),
            radius,
            PANEL_FILL,
        );
    }
    let marks = grid.marks_in(&layout.rows, &layout.columns);
    for mark in &marks {
        drawing.fill_mark(layout.mark_rect(mark), mark.role, radius);
    }
    match tile_colours {
        Some(trace) => draw_tiles(drawing, &layout, grid, &marks, trace, moment),
        None => draw_numbers(drawing, &layout, grid, &marks),
    }
    for mark in &marks {
        drawing.outline(layout.mark_rect(mark), mark.role, radius);
    }
}

/// Draws the row and column numbers. If the cells are small, only every fifth number is drawn.
fn draw_rulers(drawing: &mut Drawing, layout: &GridLayout, grid: &Grid) {
    let font = Font::sans(13.0, FAINT).centred();
    let interval = if layout.cell_height < 24.0 { 5 } else { 1 };
    for row in layout.rows.clone().filter(|row| row % interval == 0 && grid.rows > 1) {
        let [_, y] = layout.cell_rect(row as f32, layout.columns.start).centre();
        drawing.text([layout.area.x + 8.0, y], font, &row.to_string());
    }
    for column in layout.columns.clone().filter(|column| column % interval == 0) {
        let [x, _] = layout.cell_rect(layout.rows.start as f32, column).centre();
        drawing.text([x, layout.area.y + 10.0], font, &column.to_string());
    }
}

fn draw_numbers(drawing: &mut Drawing, layout: &GridLayout, grid: &Grid, marks: &[Area]) {
    for (row, column) in layout.cells() {
        let number = label(grid.cell(row, column), false);
        let has_role = |role| marks.iter().any(|mark| mark.role == role && mark.contains(row, column));
        let has_dark_fill = has_role(Role::Blocked) && !has_role(Role::Read) && !has_role(Role::New);
        let colour = if has_dark_fill { BACKGROUND } else { TEXT_COLOUR };
        let font = Font::sans((layout.cell_height * 0.42).min(30.0), colour).centred();
        let text = if number.is_empty() && has_role(Role::Blocked) { "#" } else { &number };
        drawing.text(layout.cell_rect(row as f32, column).centre(), font, text);
    }
}

fn draw_tiles(
    drawing: &mut Drawing,
    layout: &GridLayout,
    grid: &Grid,
    marks: &[Area],
    trace: &Trace,
    moment: Moment,
) {
    let size = layout.cell_height;
    let fell_from: HashMap<_, _> =
        grid.falls.iter().map(|&[from, to, column]| ((to, column), from)).collect();
    for (row, column) in layout.cells() {
        let value = grid.cell(row, column);
        let name = label(value, true);
        if name == "0" {
            continue;
        }
        let is_being_removed =
            || marks.iter().any(|mark| mark.role == Role::Going && mark.contains(row, column));
        let tile = match (moment, fell_from.get(&(row, column))) {
            (Moment::Arriving(progress), Some(&from)) => {
                // Squaring the progress makes the tile accelerate.
                let current_row = from as f32 + (row - from) as f32 * progress * progress;
                layout.cell_rect(current_row.max(layout.rows.start as f32), column)
            }
            (Moment::Leaving(progress), _) if is_being_removed() => {
                layout.cell_rect(row as f32, column).inset(size * 0.37 * progress)
            }
            _ => layout.cell_rect(row as f32, column),
        };
        drawing.piece(tile.inset(size * 0.12), size * 0.2, trace.colour(&value.name()), &name);
    }
}
