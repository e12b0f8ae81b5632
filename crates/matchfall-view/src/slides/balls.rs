//! Draws a row of Zuma balls, or a list of search positions, on a slide.

use std::ops::Range;

use matchfall_learn::Colour;
use matchfall_learn::trace::{Balls, Entry, Positions, Role, Status, Trace, visible_range};
use matchfall_learn::words::shortened;

use super::drawing::{ACCENT, DANGER, Drawing, FAINT, Font, LINE_COLOUR, PANEL_FILL, Rect, TEXT_COLOUR};
use super::timeline::Moment;
use crate::theme::{palette, tiles};

/// The preferred height of each level of nested arcs. An arc joins balls that pop together.
pub const ARC_LEVEL_HEIGHT: f32 = 24.0;
const ROW_HEIGHT: f32 = 72.0;

pub fn draw_row(drawing: &mut Drawing, area: Rect, row: &Balls, trace: &Trace, moment: Moment) {
    let balls: Vec<char> = row.balls.chars().collect();
    if balls.is_empty() {
        return drawing.text([area.x, area.y + 26.0], Font::sans(20.0, FAINT), "empty");
    }
    // A row with arcs may shrink further, because the arcs show its structure even if the letters are too small to
    // draw.
    let max_size = (area.height - 18.0).clamp(18.0, 54.0);
    let ball_size =
        (area.width / balls.len() as f32).clamp(if row.arcs.is_empty() { 18.0 } else { 4.0 }, max_size);
    let visible = visible_range(row.focus(), balls.len(), (area.width / ball_size + 0.01) as usize);
    let arcs_height = (row.height() as f32 * ARC_LEVEL_HEIGHT).min(area.height - ROW_HEIGHT).max(0.0);
    draw_arcs(drawing, Rect { height: arcs_height, ..area }, row, trace, ball_size, &visible);
    let area = Rect { y: area.y + arcs_height, ..area };
    let slot = |index: f32| Rect {
        x: area.x + (index - visible.start as f32) * ball_size,
        y: area.y,
        width: ball_size,
        height: ball_size,
    };
    // The mark whose balls are growing or shrinking, and their current scale from 0 to 1.
    let animated_mark = row.marks.iter().find_map(|mark| match (moment, mark.role) {
        (Moment::Arriving(progress), Role::New) => Some((mark, progress)),
        (Moment::Leaving(progress), Role::Going) => Some((mark, 1.0 - progress)),
        _ => None,
    });

    for mark in row
        .marks
        .iter()
        .filter(|mark| animated_mark.is_none() && (visible.start..=visible.end).contains(&mark.at))
    {
        let first = slot(mark.at as f32);
        let length = mark.length.min(visible.end - mark.at);
        if length == 0 {
            drawing.text([first.x, first.y + 2.0], Font::sans(16.0, ACCENT).centred(), "▼");
        } else {
            drawing.mark(Rect { width: ball_size * length as f32, ..first }, mark.role, ball_size / 2.0);
        }
    }
    for index in visible.clone() {
        let ball = match animated_mark {
            Some((mark, scale)) if mark.contains(index) => {
                slot(mark.at as f32 + ((index - mark.at) as f32 + 0.5) * scale - 0.5)
                    .inset(ball_size * 0.39 * (1.0 - scale))
            }
            Some((mark, scale)) if index > mark.at => slot(index as f32 - mark.length as f32 * (1.0 - scale)),
            _ => slot(index as f32),
        };
        let name = balls[index].to_string();
        let is_spent = row.marks.iter().any(|mark| mark.role == Role::Spent && mark.contains(index));
        match name.as_str() {
            "." => drawing.rect(ball.inset(ball_size * 0.44), ball_size, FAINT),
            _ => drawing.piece(
                ball.inset(ball_size * 0.1),
                ball_size,
                trace.colour(&name).filter(|_| !is_spent),
                &name,
            ),
        }
        if row.arcs.is_empty() && (ball_size > 26.0 || index % 5 == 0) {
            drawing.text(
                [slot(index as f32).centre()[0], area.y + ball_size + 11.0],
                Font::sans(12.0, FAINT).centred(),
                &index.to_string(),
            );
        }
    }
}

/// Draws the arcs above a row. An arc to a ball that is not visible ends at the edge of the area.
fn draw_arcs(
    drawing: &mut Drawing,
    area: Rect,
    row: &Balls,
    trace: &Trace,
    ball_size: f32,
    visible: &Range<usize>,
) {
    let level_height = area.height / row.height() as f32;
    let bottom = area.y + area.height + ball_size / 2.0;
    let ball_x = |ball: usize| {
        area.x + ball_size * (ball as f32 - visible.start as f32 + 0.5).clamp(0.0, visible.len() as f32)
    };
    for arc in row.arcs.iter().filter(|arc| arc.ends()[0] < visible.end && arc.ends()[1] >= visible.start) {
        let [left, right] = arc.ends().map(ball_x);
        let y = area.y + area.height - level_height * (arc.height as f32 - 0.3);
        let name = row.balls.chars().nth(arc.balls[0]).unwrap_or_default().to_string();
        let (width, [edge, fill]) = match arc.status {
            Status::Done => (2.0, [LINE_COLOUR; 2]),
            Status::Current => (6.0, [TEXT_COLOUR, tiles::of_trace_colour(trace.colour(&name)).fill]),
            _ => (3.0, [FAINT, tiles::of_trace_colour(trace.colour(&name)).fill]),
        };
        let outline = Rect { x: left, y, width: right - left, height: bottom - y };
        let legs = Vec::from_iter(arc.balls[1..arc.balls.len() - 1].iter().copied().map(ball_x));
        for (width, stroke) in [(width + 1.5, edge), (width, fill)] {
            drawing.arch(
                outline,
                &legs,
                (ball_size / 2.0).min(outline.width / 2.0),
                width * (ball_size / 40.0).min(1.0),
                stroke,
            );
        }
        if level_height >= 9.0 && ball_size >= 5.0 {
            let size = level_height.min(20.0).min(ball_size * 1.8);
            let middle = (left + right) / 2.0;
            let width = size * (0.6 + 0.4 * arc.label.len() as f32);
            drawing.piece(
                Rect { x: middle - width / 2.0, y: y - size / 2.0, width, height: size },
                size / 2.0,
                Some(Colour::White),
                &arc.label,
            );
        }
    }
}

pub fn draw_list(drawing: &mut Drawing, area: Rect, list: &Positions, trace: &Trace) {
    const LINE_HEIGHT: f32 = 27.0;
    let entries = list.entries.items();
    drawing.rect(area, 8.0, PANEL_FILL);
    for (row, index) in
        visible_range(list.focus, entries.len(), (area.height / LINE_HEIGHT) as usize).enumerate()
    {
        let line = Rect { y: area.y + row as f32 * LINE_HEIGHT, height: LINE_HEIGHT, ..area };
        if matches!(entries[index].status, Status::Current | Status::Missed) {
            drawing.rect(line, 6.0, palette::CODE_CURRENT.light);
        }
        draw_entry(drawing, line, &entries[index], trace);
    }
}

/// Draws one position on a line: its status, its label, the board, the hand and its value.
fn draw_entry(drawing: &mut Drawing, line: Rect, entry: &Entry, trace: &Trace) {
    const CHARACTER_WIDTH: f32 = 7.9;
    let middle = line.centre()[1];
    let indent = entry.depth.min(8) as f32 * 12.0;
    for level in 0..entry.depth.min(8) {
        drawing.rect(Rect { x: line.x + 11.0 + level as f32 * 12.0, width: 1.5, ..line }, 0.0, LINE_COLOUR);
    }
    let text_colour =
        if matches!(entry.status, Status::Dead | Status::Missed) { DANGER } else { TEXT_COLOUR };
    let prefix = format!("{} {}", entry.status.sign(), entry.label);
    let suffix = entry.value.as_ref().map_or_else(String::new, |value| format!("→ {value}"));
    drawing.text([line.x + 7.0 + indent, middle], Font::mono(13.0, text_colour), &prefix);
    drawing.text([line.x + line.width - 8.0, middle], Font::mono(13.0, text_colour).right_aligned(), &suffix);

    let left = line.x + 12.0 + indent + CHARACTER_WIDTH * prefix.chars().count() as f32;
    let available_width = line.x + line.width - 14.0 - CHARACTER_WIDTH * suffix.chars().count() as f32 - left;
    if !entry.text.is_empty() {
        let text = shortened(&entry.text, (available_width / CHARACTER_WIDTH) as usize);
        return drawing.text([left, middle], Font::mono(13.0, text_colour), &text);
    }
    let separator = if entry.hand.is_empty() { "" } else { "|" };
    let balls: Vec<char> = [&entry.board, separator, &entry.hand].into_iter().flat_map(str::chars).collect();
    let ball_size = (available_width / balls.len() as f32).clamp(10.0, 20.0);
    for (index, ball) in balls.iter().take((available_width / ball_size + 0.01) as usize).enumerate() {
        let name = ball.to_string();
        let x = left + index as f32 * ball_size;
        let area = Rect { x, y: middle - ball_size / 2.0, width: ball_size, height: ball_size };
        match ball {
            '|' => drawing.text(area.centre(), Font::mono(13.0, FAINT).centred(), &name),
            _ => drawing.piece(area.inset(0.5), ball_size, trace.colour(&name), &name),
        }
        if entry.inserted == Some(index) {
            drawing.outline(area.inset(-1.5), Role::Focus, ball_size);
        }
    }
}
