//! A row of balls, and a list of positions.

use std::ops::Range;

use matchfall_learn::Colour;
use matchfall_learn::trace::{Balls, Entry, Positions, Role, Status, Trace, visible_range};

use super::svg::{ACCENT, DANGER, FAINT, Font, INK, RULE, Rect, Svg, WASH};
use super::timeline::Moment;
use crate::theme::{palette, tiles};

/// The height that each level of arcs would like.
pub const ARC_STEP: f32 = 24.0;
const ROW_HEIGHT: f32 = 72.0;

pub fn draw_row(svg: &mut Svg, place: Rect, row: &Balls, trace: &Trace, moment: Moment) {
    let balls: Vec<char> = row.balls.chars().collect();
    if balls.is_empty() {
        return svg.text([place.x, place.y + 26.0], Font::sans(20.0, FAINT), "empty");
    }
    // Arcs show the shape of a row even where its names are too small to draw.
    let side = (place.width / balls.len() as f32).clamp(if row.arcs.is_empty() { 18.0 } else { 4.0 }, 54.0);
    let shown = visible_range(row.focus(), balls.len(), (place.width / side + 0.01) as usize);
    let arcs_height = (row.height() as f32 * ARC_STEP).min(place.height - ROW_HEIGHT).max(0.0);
    draw_arcs(svg, Rect { height: arcs_height, ..place }, row, trace, side, &shown);
    let place = Rect { y: place.y + arcs_height, ..place };
    let slot = |index: f32| Rect {
        x: place.x + (index - shown.start as f32) * side,
        y: place.y,
        width: side,
        height: side,
    };
    // The mark that is growing or shrinking, and how much of it there is.
    let changing = row.marks.iter().find_map(|mark| match (moment, mark.role) {
        (Moment::Arriving(part), Role::New) => Some((mark, part)),
        (Moment::Leaving(part), Role::Going) => Some((mark, 1.0 - part)),
        _ => None,
    });

    for mark in
        row.marks.iter().filter(|mark| changing.is_none() && (shown.start..=shown.end).contains(&mark.at))
    {
        let (first, length) = (slot(mark.at as f32), mark.length.min(shown.end - mark.at));
        match length {
            0 => svg.text([first.x, first.y + 2.0], Font::sans(16.0, ACCENT).centred(), "▼"),
            _ => svg.mark(Rect { width: side * length as f32, ..first }, mark.role, side / 2.0),
        }
    }
    for index in shown.clone() {
        let ball = match changing {
            Some((mark, size)) if mark.contains(index) => {
                slot(mark.at as f32 + ((index - mark.at) as f32 + 0.5) * size - 0.5)
                    .inset(side * 0.39 * (1.0 - size))
            }
            Some((mark, size)) if index > mark.at => slot(index as f32 - mark.length as f32 * (1.0 - size)),
            _ => slot(index as f32),
        };
        let name = balls[index].to_string();
        let is_spent = row.marks.iter().any(|mark| mark.role == Role::Spent && mark.contains(index));
        match name.as_str() {
            "." => svg.rect(ball.inset(side * 0.44), side, FAINT),
            _ => svg.piece(ball.inset(side * 0.1), side, trace.colour(&name).filter(|_| !is_spent), &name),
        }
        if row.arcs.is_empty() && (side > 26.0 || index % 5 == 0) {
            svg.text(
                [slot(index as f32).centre()[0], place.y + side + 11.0],
                Font::sans(12.0, FAINT).centred(),
                &index.to_string(),
            );
        }
    }
}

/// An arc to a ball that is not shown ends at the edge.
fn draw_arcs(svg: &mut Svg, place: Rect, row: &Balls, trace: &Trace, side: f32, shown: &Range<usize>) {
    let (step, bottom) = (place.height / row.height() as f32, place.y + place.height + side / 2.0);
    let x = |ball: usize| {
        place.x + side * (ball as f32 - shown.start as f32 + 0.5).clamp(0.0, shown.len() as f32)
    };
    for arc in row.arcs.iter().filter(|arc| arc.ends()[0] < shown.end && arc.ends()[1] >= shown.start) {
        let ([left, right], y) =
            (arc.ends().map(x), place.y + place.height - step * (arc.height as f32 - 0.3));
        let name = row.balls.chars().nth(arc.balls[0]).unwrap_or_default().to_string();
        let (width, [edge, fill]) = match arc.status {
            Status::Done => (2.0, [RULE; 2]),
            Status::Current => (6.0, [INK, tiles::of_trace_colour(trace.colour(&name)).fill]),
            _ => (3.0, [FAINT, tiles::of_trace_colour(trace.colour(&name)).fill]),
        };
        let (outline, legs) = (
            Rect { x: left, y, width: right - left, height: bottom - y },
            Vec::from_iter(arc.balls[1..arc.balls.len() - 1].iter().copied().map(x)),
        );
        for (width, stroke) in [(width + 1.5, edge), (width, fill)] {
            svg.arch(
                outline,
                &legs,
                (side / 2.0).min(outline.width / 2.0),
                width * (side / 40.0).min(1.0),
                stroke,
            );
        }
        if step >= 9.0 && side >= 5.0 {
            let (size, middle) = (step.min(20.0).min(side * 1.8), (left + right) / 2.0);
            let width = size * (0.6 + 0.4 * arc.label.len() as f32);
            svg.piece(
                Rect { x: middle - width / 2.0, y: y - size / 2.0, width, height: size },
                size / 2.0,
                Some(Colour::White),
                &arc.label,
            );
        }
    }
}

pub fn draw_list(svg: &mut Svg, place: Rect, list: &Positions, trace: &Trace) {
    const LINE: f32 = 27.0;
    let entries = list.entries.items();
    svg.rect(place, 8.0, WASH);
    for (row, index) in visible_range(list.focus, entries.len(), (place.height / LINE) as usize).enumerate() {
        let line = Rect { y: place.y + row as f32 * LINE, height: LINE, ..place };
        if matches!(entries[index].status, Status::Current | Status::Missed) {
            svg.rect(line, 6.0, palette::CODE_CURRENT.light);
        }
        draw_entry(svg, line, &entries[index], trace);
    }
}

fn draw_entry(svg: &mut Svg, line: Rect, entry: &Entry, trace: &Trace) {
    const CHARACTER: f32 = 7.9;
    let middle = line.centre()[1];
    let indent = entry.depth.min(8) as f32 * 12.0;
    for level in 0..entry.depth.min(8) {
        svg.rect(Rect { x: line.x + 11.0 + level as f32 * 12.0, width: 1.5, ..line }, 0.0, RULE);
    }
    let ink = if matches!(entry.status, Status::Dead | Status::Missed) { DANGER } else { INK };
    let start = format!("{} {}", entry.status.sign(), entry.label);
    let end = entry.value.as_ref().map_or_else(String::new, |value| format!("→ {value}"));
    svg.text([line.x + 7.0 + indent, middle], Font::mono(13.0, ink), &start);
    svg.text([line.x + line.width - 8.0, middle], Font::mono(13.0, ink).ending(), &end);

    let left = line.x + 12.0 + indent + CHARACTER * start.chars().count() as f32;
    let room = line.x + line.width - 14.0 - CHARACTER * end.chars().count() as f32 - left;
    let between = if entry.hand.is_empty() { "" } else { "|" };
    let balls: Vec<char> = [&entry.board, between, &entry.hand].into_iter().flat_map(str::chars).collect();
    let side = (room / balls.len() as f32).clamp(10.0, 20.0);
    for (index, ball) in balls.iter().take((room / side + 0.01) as usize).enumerate() {
        let (name, place) = (
            ball.to_string(),
            Rect { x: left + index as f32 * side, y: middle - side / 2.0, width: side, height: side },
        );
        match ball {
            '|' => svg.text(place.centre(), Font::mono(13.0, FAINT).centred(), &name),
            _ => svg.piece(place.inset(0.5), side, trace.colour(&name), &name),
        }
        if entry.inserted == Some(index) {
            svg.outline(place.inset(-1.5), Role::Focus, side);
        }
    }
}
