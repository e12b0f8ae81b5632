//! A row of balls, and a list of positions.

use matchfall_learn::trace::{Balls, Entry, Positions, Role, Status, Trace, around};

use super::Moment;
use super::svg::{ACCENT, DANGER, FAINT, Font, INK, RULE, Rect, Svg, WASH};

pub fn draw_row(svg: &mut Svg, place: Rect, row: &Balls, trace: &Trace, moment: Moment) {
    let balls: Vec<char> = row.balls.chars().collect();
    if balls.is_empty() {
        return svg.text([place.x, place.y + 26.0], Font::sans(20.0, FAINT), "empty");
    }
    let side = (place.width / balls.len() as f32).clamp(18.0, 54.0);
    let shown = around(row.focus(), balls.len(), (place.width / side + 0.01) as usize);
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
            Some((mark, size)) if mark.holds(index) => {
                slot(mark.at as f32 + ((index - mark.at) as f32 + 0.5) * size - 0.5)
                    .inset(side * 0.39 * (1.0 - size))
            }
            Some((mark, size)) if index > mark.at => slot(index as f32 - mark.length as f32 * (1.0 - size)),
            _ => slot(index as f32),
        };
        let name = balls[index].to_string();
        let is_spent = row.marks.iter().any(|mark| mark.role == Role::Spent && mark.holds(index));
        svg.piece(ball.inset(side * 0.1), side, trace.colour(&name).filter(|_| !is_spent), &name);
        if side > 26.0 || index % 5 == 0 {
            svg.text(
                [slot(index as f32).centre()[0], place.y + side + 11.0],
                Font::sans(12.0, FAINT).centred(),
                &index.to_string(),
            );
        }
    }
}

pub fn draw_list(svg: &mut Svg, place: Rect, list: &Positions, trace: &Trace) {
    const LINE: f32 = 27.0;
    let entries = list.entries.items();
    svg.rect(place, 8.0, WASH);
    for (row, index) in around(list.focus, entries.len(), (place.height / LINE) as usize).enumerate() {
        let line = Rect { y: place.y + row as f32 * LINE, height: LINE, ..place };
        if matches!(entries[index].status, Status::Current | Status::Missed) {
            svg.rect(line, 6.0, "#ffe9a8");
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
