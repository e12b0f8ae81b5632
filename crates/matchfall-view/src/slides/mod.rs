//! A step as an SVG picture, in the shape of a slide.

mod balls;
mod grid;
mod svg;
mod timeline;

use matchfall_learn::python::{Token, tokens};
use matchfall_learn::trace::{Panel, PanelContent, Replay, Step, Trace, visible_range};

use crate::theme::palette;
use svg::{ACCENT, FAINT, Font, INK, PAPER, Rect, Svg, WASH};
pub use svg::{HEIGHT, WIDTH};
pub use timeline::{Moment, moments};

const MARGIN: f32 = 48.0;
const STAGE: Rect = Rect { x: MARGIN, y: 250.0, width: 740.0, height: 580.0 };
const CODE: Rect = Rect { x: 820.0, y: 250.0, width: 732.0, height: 580.0 };
const TITLE_HEIGHT: f32 = 30.0;
const GAP: f32 = 16.0;

/// One step.
pub fn slide(replay: &mut Replay, index: usize, moment: Moment) -> String {
    let mut svg = Svg::new(&replay.trace.steps[index].title);
    draw(&mut svg, replay, index, moment);
    svg.finish()
}

/// Every step in turn, for ever. A viewer that does not animate shows the first.
pub fn slideshow(trace: &Trace) -> String {
    let (mut svg, mut replay, steps) = (Svg::new(&trace.title), Replay::new(trace), trace.steps.len());
    for index in 0..steps {
        svg.in_turn(index, steps, |svg| draw(svg, &mut replay, index, Moment::Still));
    }
    svg.finish()
}

fn draw(svg: &mut Svg, replay: &mut Replay, index: usize, moment: Moment) {
    let (trace, step) = (replay.trace, &replay.trace.steps[index]);
    svg.rect(Rect { x: 0.0, y: 0.0, width: WIDTH, height: HEIGHT }, 0.0, PAPER);
    let done = (trace.first_step + index) as f32 / trace.total_steps as f32;
    svg.rect(Rect { x: 0.0, y: 0.0, width: WIDTH * done, height: 8.0 }, 0.0, ACCENT);
    svg.text([MARGIN, 42.0], Font::sans(20.0, FAINT), &trace.title);
    svg.text([WIDTH - MARGIN, 42.0], Font::sans(20.0, FAINT).ending(), &trace.step_label(index));
    svg.text([MARGIN, 90.0], Font::sans(36.0, INK).bold(), &step.title);

    let aside = if trace.is_truncated_at(index) { Some(trace.verdict.as_str()) } else { step.insight };
    let explanation =
        textwrap::wrap(&step.explanation, 118).into_iter().map(|line| (line, Font::sans(23.0, INK)));
    let aside = aside
        .into_iter()
        .flat_map(|text| textwrap::wrap(text, 135))
        .map(|line| (line, Font::sans(20.0, ACCENT)));
    for (row, (line, font)) in (0u8..4).zip(explanation.chain(aside)) {
        svg.text([MARGIN, 136.0 + 31.0 * f32::from(row)], font, &line);
    }

    let panels = replay.panels(index);
    for (panel, place) in arrange(panels) {
        svg.text([place.x, place.y + 10.0], Font::sans(17.0, FAINT).bold(), &panel.title);
        let inside = Rect { y: place.y + TITLE_HEIGHT, height: place.height - TITLE_HEIGHT, ..place };
        match &panel.content {
            PanelContent::Tiles(tiles) => grid::draw(svg, inside, tiles, Some(trace), moment),
            PanelContent::Table(table) => grid::draw(svg, inside, table, None, moment),
            PanelContent::Balls(row) => balls::draw_row(svg, inside, row, trace, moment),
            PanelContent::Positions(list) => balls::draw_list(svg, inside, list, trace),
        }
    }
    draw_legend(svg, panels);
    draw_code(svg, trace, step);
}

/// A row of balls or of cells takes a strip. Two grids stand side by side, and lists share two columns.
fn arrange(panels: &[Panel]) -> Vec<(&Panel, Rect)> {
    const STRIP: f32 = 110.0;
    let is_strip = |panel: &&Panel| matches!(panel.content, PanelContent::Balls(_)) || panel.id == "row";
    let large: Vec<_> = panels.iter().filter(|panel| !is_strip(panel)).collect();
    let strip = |panel: &Panel| match &panel.content {
        PanelContent::Balls(row) => STRIP + (row.height() as f32 * balls::ARC_STEP).min(STRIP * 1.5),
        _ => STRIP,
    };
    let height = STAGE.height - panels.iter().filter(is_strip).map(strip).sum::<f32>();
    let (mut y, mut places) = (STAGE.y, Vec::new());
    for panel in panels {
        if is_strip(&panel) {
            let above = places.last().map_or(STAGE, |&(_, place)| place);
            places.push((panel, Rect { y, height: strip(panel) - GAP / 2.0, ..above }));
            y += strip(panel);
        } else if panel.id == large[0].id {
            let (columns, stacked) = (large.len().min(2) as f32, (large.len() - 1).max(1) as f32);
            let width = (STAGE.width + GAP) / columns - GAP;
            places.push((panel, Rect { y, width, height: height - GAP, ..STAGE }));
            for (index, &other) in large[1..].iter().enumerate() {
                let (x, y) = (STAGE.x + width + GAP, y + index as f32 * height / stacked);
                places.push((other, Rect { x, y, width, height: height / stacked - GAP }));
            }
            y += height;
        }
    }
    places
}

fn draw_legend(svg: &mut Svg, panels: &[Panel]) {
    let mut x = MARGIN;
    for role in panels.iter().flat_map(Panel::roles).collect::<std::collections::BTreeSet<_>>() {
        svg.mark(Rect { x, y: 846.0, width: 24.0, height: 24.0 }, role, 5.0);
        svg.text([x + 32.0, 858.0], Font::sans(16.0, FAINT), role.description());
        x += 52.0 + 8.6 * role.description().len() as f32;
    }
}

fn draw_code(svg: &mut Svg, trace: &Trace, step: &Step) {
    let lines: Vec<&str> = trace.listing.lines().collect();
    let height = (CODE.height / (lines.len() + 1) as f32).clamp(21.0, 32.0);
    let shown =
        visible_range(usize::from(step.last_line) - 1, lines.len(), (CODE.height / height) as usize - 1);
    svg.rect(Rect { height: height * (shown.len() + 1) as f32, ..CODE }, 12.0, WASH);
    for (row, index) in shown.enumerate() {
        let (y, number) = (CODE.y + height * (row as f32 + 1.0), index as u8 + 1);
        if step.lines.contains(&number) {
            let fill = if number == step.last_line { palette::CODE_CURRENT } else { palette::CODE_RAN };
            svg.rect(Rect { y: y - height / 2.0, height, ..CODE }, 0.0, fill.light);
            svg.text(
                [CODE.x + 4.0, y],
                Font::mono(13.0, INK),
                if number == step.last_line { "►" } else { "·" },
            );
        }
        svg.text([CODE.x + 36.0, y], Font::mono(14.0, FAINT).ending(), &number.to_string());
        let colour = |token| match token {
            Token::Plain => INK,
            Token::Keyword => palette::KEYWORD.light,
            Token::Literal => palette::LITERAL.light,
            Token::Function => palette::FUNCTION.light,
            Token::Comment => FAINT,
        };
        let spans = tokens(lines[index]).into_iter().map(|(token, text)| (colour(token), text));
        svg.spans([CODE.x + 48.0, y], Font::mono(15.0, INK), spans);
    }
    let values: Vec<_> =
        step.state.variables.iter().map(|(name, value)| format!("{name} = {}", value.label(8))).collect();
    svg.text([WIDTH - MARGIN, 858.0], Font::mono(16.0, INK).ending(), &values.join("   "));
}
