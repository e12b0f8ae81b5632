//! Draws a game in the terminal.

use matchfall_view::text::level::{self, CELL_WIDTH, MARGIN};
use matchfall_view::text::wrap::wrap;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin};
use ratatui::style::{Color, Modifier, Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Paragraph;

use super::session::Session;

const SIDE_WIDTH: u16 = 24;

pub fn draw(frame: &mut Frame, session: &Session) {
    let (game, area) = (&session.game, frame.area());
    let (board, going) = session.frames.front().cloned().unwrap_or_else(|| (game.board(), Vec::new()));
    let mark = |place, style: anstyle::Style| match session
        .hint
        .is_some_and(|hint| hint.places().contains(&place))
    {
        _ if !session.frames.is_empty() => {
            if going.contains(&place) {
                style.invert()
            } else {
                style
            }
        }
        _ if place == session.cursor && session.is_holding => style.invert().underline(),
        is_hinted if is_hinted || place == session.cursor => style.invert(),
        _ => style,
    };
    let rows = level::board(&board, mark).into_iter().map(|line| Line::from_iter(line.into_iter().map(span)));

    let board_width = (MARGIN + CELL_WIDTH * board.columns()) as u16;
    let has_side = area.width >= board_width + SIDE_WIDTH + 4;
    let ending = level::ending(game).filter(|_| session.frames.is_empty());
    let standing = (!has_side).then(|| level::standing(game).join(", "));
    let is_tall = usize::from(area.height) >= board.rows() + 9;
    let key = (!has_side && is_tall).then(|| level::key(&board).join(", "));
    let notes = [standing, Some(session.message.clone()), ending, key].into_iter().flatten();
    let notes = Text::from_iter(notes.flat_map(|note| wrap("", &note, area.width.saturating_sub(2).into())));

    let [header, body, footer] = Layout::vertical([Length(2), Fill(1), Length(1)]).areas(area);
    let body = body.inner(Margin::new(1, 0));
    let board_height = (board.rows() as u16 + 2).min(body.height.saturating_sub(notes.height() as u16));
    let [left, side] = Layout::horizontal([Length(board_width + 2), Fill(1)]).areas(body);
    let [stage, _] = Layout::vertical([Length(board_height), Fill(1)]).areas(left);
    let side_lines = level::standing(game).into_iter().map(Line::from).chain([Line::default()]);
    let side_lines =
        Text::from_iter(side_lines.chain(level::key(&board).into_iter().map(|meaning| meaning.dim().into())));
    let above = if has_side {
        board_height
            .max((side_lines.height() as u16 + 1).min(body.height.saturating_sub(notes.height() as u16)))
    } else {
        board_height
    };
    let [top, bottom] = Layout::vertical([Length(above), Fill(1)]).areas(body);

    // In a small window, the board scrolls to keep the cursor in sight.
    let down = (u16::from(session.cursor.row) + 2).saturating_sub(stage.height);
    let right =
        ((MARGIN + CELL_WIDTH * (usize::from(session.cursor.column) + 1)) as u16).saturating_sub(stage.width);
    let is_cut = usize::from(stage.height) <= board.rows() || stage.width < board_width - 1;
    let size =
        if is_cut { format!(" part of {} by {}", board.rows(), board.columns()) } else { String::new() };
    frame.render_widget(
        Text::from_iter([format!(" {}", level::title(session.level, game)).bold(), size.dim()]),
        header,
    );
    frame.render_widget(Paragraph::new(Text::from_iter(rows)).scroll((down, right)), stage);
    if has_side {
        frame.render_widget(side_lines, side.intersection(top));
    }
    frame.render_widget(notes, bottom);
    let keys = match session.is_holding {
        true => format!(" Holding {}: an arrow swaps, Space lets go", session.cursor),
        false if footer.width < 74 => " q quit  Space swap  h hint  u undo  r  n".to_owned(),
        false => " q quit  ←↑↓→ move  Space pick up  h hint  u undo  r restart  n next seed".to_owned(),
    };
    frame.render_widget(Line::from(format!("{keys:0$}", usize::from(footer.width))).reversed(), footer);
}

fn span((text, style): (String, anstyle::Style)) -> Span<'static> {
    use anstyle::Effects;
    let effects = [
        (Effects::BOLD, Modifier::BOLD),
        (Effects::DIMMED, Modifier::DIM),
        (Effects::INVERT, Modifier::REVERSED),
        (Effects::UNDERLINE, Modifier::UNDERLINED),
    ];
    let modifiers = effects
        .into_iter()
        .filter(|&(effect, _)| style.get_effects().contains(effect))
        .map(|(_, modifier)| modifier);
    let colour = match style.get_fg_color() {
        Some(anstyle::Color::Ansi(colour)) => Color::Indexed(colour as u8),
        _ => Color::Reset,
    };
    Span::styled(text, Style::new().fg(colour).add_modifier(modifiers.collect()))
}
