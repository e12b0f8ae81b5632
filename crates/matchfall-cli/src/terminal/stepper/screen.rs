//! Draws the stepper.

use matchfall_learn::python::{Token, tokens};
use matchfall_learn::trace::{Replay, Trace, visible_range};
use matchfall_view::text::panels;
use matchfall_view::text::wrap::wrap;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Borders, LineGauge};

use super::keys::{HELP, Page, Stepper};

/// Room for the longest line of any listing, with its number.
const CODE_WIDTH: u16 = 79;
const LEAST_STAGE_WIDTH: u16 = 38;
const LEAST_CODE_HEIGHT: u16 = 2;

pub fn draw(frame: &mut Frame, stepper: &Stepper, replay: &mut Replay) {
    let trace = stepper.trace;
    let [header, body, footer] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(frame.area());
    let place = format!(" {} ", trace.step_label(stepper.index));
    let [title, gauge] =
        Layout::horizontal([Fill(1), Length(place.len() as u16 + header.width / 8)]).areas(header);
    frame.render_widget(format!(" {}", trace.title).bold(), title);
    let done = (trace.first_step + stepper.index) as f64 / trace.total_steps as f64;
    let bar =
        LineGauge::default().label(place).ratio(done).filled_symbol("━").unfilled_style(Style::new().dim());
    frame.render_widget(bar, gauge);
    frame.render_widget(
        Line::from(format!("{:1$}", format!(" {}", status(stepper)), footer.width.into())).reversed(),
        footer,
    );

    let body = body.inner(Margin::new(1, 0));
    match stepper.page {
        Page::Step => draw_step(frame, body, stepper, replay),
        Page::Summary => frame.render_widget(summary(trace, body.width), body),
        Page::Help => {
            let keys = HELP.map(|(keys, what)| Line::from(vec![format!("{keys:>16}  ").bold(), what.into()]));
            frame.render_widget(Text::from_iter(keys), body.inner(Margin::new(0, 1)));
        }
    }
}

fn status(stepper: &Stepper) -> String {
    match stepper {
        Stepper { complaint: Some(complaint), .. } => complaint.clone(),
        Stepper { page: Page::Summary | Page::Help, .. } => "q quit   any other key goes back".into(),
        Stepper { typed: Some(number), .. } => format!("Enter goes to step {number}"),
        Stepper { picked_line: Some(line), .. } => {
            format!("Enter runs to line {line}   ↑↓ another line   Esc cancel")
        }
        Stepper { is_playing: true, .. } => {
            format!("Playing at {}×   Space pause   +/- speed   q quit", stepper.speed())
        }
        _ if stepper.is_at_end() => "q quit   ? keys   → takeaways   ← back   Space play again".into(),
        _ => format!(
            "q quit   ? keys   ←→ step   Space play at {}×   o step over   ↑↓ pick a line",
            stepper.speed()
        ),
    }
}

fn wrapped(start: &str, text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    wrap(start, text, width.into()).into_iter().map(|line| Line::styled(line, style)).collect()
}

fn draw_step(frame: &mut Frame, area: Rect, stepper: &Stepper, replay: &mut Replay) {
    let (trace, step) = (stepper.trace, stepper.step());
    let mut narration =
        vec![Line::from(vec![step.title.clone().bold(), format!("  {}", step.kind.name()).dim()])];
    narration.extend(wrapped("", &step.explanation, area.width, Style::new()));

    let warning = if trace.is_truncated_at(stepper.index) {
        Some(trace.verdict.as_str())
    } else {
        trace.caveat.filter(|_| stepper.index == 0)
    };
    narration
        .extend(warning.into_iter().flat_map(|text| wrapped("! ", text, area.width, Style::new().yellow())));
    narration.extend(
        step.insight.into_iter().flat_map(|text| wrapped("Insight: ", text, area.width, Style::new().cyan())),
    );
    // A steady height keeps the board from jumping between steps.
    let height = narration.len().max(if area.width < 100 { 5 } else { 4 }) as u16 + 1;
    let [top, rest] = Layout::vertical([Length(height), Fill(1)]).areas(area);
    let top = ruled(frame, top, "");
    frame.render_widget(Text::from(narration), top);

    let shown: Vec<_> = replay.panels(stepper.index).iter().collect();
    // The code gives way to arcs, down to a few lines. The rule and the key take two.
    let [arcs_width, arcs_height] = panels::room_for_arcs(&shown).map(|size| size.min(1000) as u16);
    let code_height =
        (rest.height * 2 / 5).min(rest.height.saturating_sub(arcs_height + 2).max(LEAST_CODE_HEIGHT));
    let [stage, code] = match stepper.shows_code {
        false => [rest, Rect::default()],
        true if rest.width > CODE_WIDTH + arcs_width.max(LEAST_STAGE_WIDTH - 1) => {
            Layout::horizontal([Fill(1), Length(CODE_WIDTH)]).spacing(1).areas(rest)
        }
        true => Layout::vertical([Fill(1), Length(code_height)]).areas(rest),
    };
    let stage = ruled(frame, stage, "");
    let key = wrapped(
        "",
        &panels::key(&shown).iter().map(|entry| entry.replace(' ', "\u{a0}")).collect::<Vec<_>>().join("  "),
        stage.width,
        Style::new().dim(),
    );
    let [board, legend] =
        Layout::vertical([Fill(1), Length((key.len() as u16).min(stage.height / 6))]).areas(stage);
    frame.render_widget(
        Text::from(panels::draw(&shown, trace, board.width.into(), board.height.into())),
        board,
    );
    frame.render_widget(Text::from(key), legend);
    let code = ruled(frame, code, &panels::variables(step));
    frame.render_widget(listing(stepper, code.height.into()), code);
}

/// Draws a rule with a title, and returns the room under it.
fn ruled(frame: &mut Frame, area: Rect, title: &str) -> Rect {
    let title = if title.is_empty() { String::new() } else { format!("─ {title} ") };
    let block = Block::new().borders(Borders::TOP).border_style(Style::new().dim()).title(title.not_dim());
    frame.render_widget(&block, area);
    block.inner(area)
}

fn listing(stepper: &Stepper, height: usize) -> Text<'static> {
    let (lines, step): (Vec<_>, _) = (stepper.trace.listing.lines().collect(), stepper.step());
    let focus = usize::from(stepper.picked_line.unwrap_or(step.last_line)) - 1;
    let line = |index: usize| {
        let number = index as u8 + 1;
        let (sign, style) = match step.lines.contains(&number) {
            true if number == step.last_line => ('►', Style::new().bold().reversed()),
            true => ('•', Style::new().bold()),
            false => (' ', Style::new().dim()),
        };
        let mut line = Line::from(vec![Span::styled(format!("{sign}{number:>3}"), style), " ".into()]);
        line.extend(tokens(lines[index]).into_iter().map(|(token, text)| {
            let colour = match token {
                Token::Plain => Style::new(),
                Token::Keyword => Style::new().magenta(),
                Token::Literal => Style::new().green(),
                Token::Function => Style::new().cyan(),
                Token::Comment => Style::new().dim(),
            };
            Span::styled(text, if sign == ' ' { colour } else { colour.bold() })
        }));
        if stepper.picked_line == Some(number) { line.underlined() } else { line }
    };
    visible_range(focus, lines.len(), height).map(line).collect()
}

fn summary(trace: &Trace, width: u16) -> Text<'static> {
    let (plain, bold) = (Style::new(), Style::new().bold());
    let takeaways = trace.takeaways.iter().map(|&takeaway| ("- ", takeaway, plain));
    let parts = [("", "", plain), ("", &trace.verdict, bold), ("", "", plain), ("", "Key takeaways", bold)]
        .into_iter()
        .chain(takeaways)
        .chain([
            ("", "", plain),
            ("", "Cost", bold),
            ("Time:  ", trace.cost.time, plain),
            ("Space: ", trace.cost.space, plain),
        ]);
    parts.flat_map(|(start, text, style)| wrapped(start, text, width, style)).collect()
}
