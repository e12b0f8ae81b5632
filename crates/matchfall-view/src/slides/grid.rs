//! A grid of tiles or a table of numbers.

use std::collections::HashMap;

use matchfall_learn::trace::{Area, Grid, Role, Trace, Value, visible_range};

use super::svg::{FAINT, Font, INK, PAPER, Rect, Svg, WASH};
use super::timeline::Moment;

const RULER: f32 = 22.0;
const LARGEST_CELL: f32 = 88.0;

/// With a trace to take colours from, the cells are tiles. A grid too large to read is cut down to its focus.
pub fn draw(svg: &mut Svg, place: Rect, grid: &Grid, tiles_of: Option<&Trace>, moment: Moment) {
    let label = |value: &Value| value.label(if tiles_of.is_some() { 10 } else { 6 });
    let longest = grid.cells.items().iter().map(|value| label(value).chars().count()).max().unwrap_or(1);
    let aspect = (longest as f32 * 0.32).max(1.0);
    let (width, height) = (place.width - RULER, place.height - RULER);
    let least = if tiles_of.is_some() { 10.0 } else { 30.0 };
    let fitting = (width / aspect / grid.columns as f32).min(height / grid.rows as f32);
    let side = fitting.clamp(least, LARGEST_CELL);
    let rows = visible_range(grid.focus[0], grid.rows, (height / side + 0.01) as usize);
    let columns = visible_range(grid.focus[1], grid.columns, (width / side / aspect + 0.01) as usize);
    let at = |r: f32, c: usize| Rect {
        x: place.x + RULER + (c - columns.start) as f32 * side * aspect,
        y: place.y + RULER + (r - rows.start as f32) * side,
        width: side * aspect,
        height: side,
    };
    let over = |mark: &Area| {
        let first = at(mark.row as f32, mark.column);
        Rect { width: first.width * mark.columns as f32, height: side * mark.rows as f32, ..first }
            .inset(side * 0.04)
    };

    let (ruler, every) = (Font::sans(13.0, FAINT).centred(), if side < 24.0 { 5 } else { 1 });
    for r in rows.clone().filter(|r| r % every == 0 && grid.rows > 1) {
        svg.text([place.x + 8.0, at(r as f32, columns.start).centre()[1]], ruler, &r.to_string());
    }
    for c in columns.clone().filter(|c| c % every == 0) {
        svg.text([at(rows.start as f32, c).centre()[0], place.y + 10.0], ruler, &c.to_string());
    }
    let places = || rows.clone().flat_map(|r| columns.clone().map(move |c| (r, c)));
    places().for_each(|(r, c)| svg.rect(at(r as f32, c).inset(side * 0.04), side * 0.14, WASH));
    let marks = grid.marks_in(&rows, &columns);
    marks.iter().for_each(|mark| svg.fill_mark(over(mark), mark.role, side * 0.14));

    let fell_from: HashMap<_, _> = grid.falls.iter().map(|&[from, to, c]| ((to, c), from)).collect();
    for (r, c) in places() {
        let name = label(grid.cell(r, c));
        let has = |role| marks.iter().any(|mark| mark.role == role && mark.contains(r, c));
        let Some(trace) = tiles_of else {
            let font = Font::sans(
                (side * 0.42).min(30.0),
                if has(Role::Blocked) && !has(Role::Read) && !has(Role::New) { PAPER } else { INK },
            );
            svg.text(
                at(r as f32, c).centre(),
                font.centred(),
                if name.is_empty() && has(Role::Blocked) { "#" } else { &name },
            );
            continue;
        };
        let tile = match (moment, fell_from.get(&(r, c))) {
            _ if name == "0" => continue,
            (Moment::Arriving(part), Some(&from)) => {
                at((from as f32 + (r - from) as f32 * part * part).max(rows.start as f32), c)
            }
            (Moment::Leaving(part), _) if has(Role::Going) => at(r as f32, c).inset(side * 0.37 * part),
            _ => at(r as f32, c),
        };
        svg.piece(tile.inset(side * 0.12), side * 0.2, trace.colour(&grid.cell(r, c).name()), &name);
    }
    marks.iter().for_each(|mark| svg.outline(over(mark), mark.role, side * 0.14));
}
