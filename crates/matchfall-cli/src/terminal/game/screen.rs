//! Draws a game in the terminal: the title, the board, the goals, the messages and the list of keys.

use matchfall_levels::{Board, Game, Move, Place, Swaps};
use matchfall_view::text::level::{self, CELL_WIDTH, ROW_NUMBER_WIDTH};
use matchfall_view::text::wrap::wrap;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::{Modifier, Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Paragraph;

use super::session::{AnimationFrame, Session};

const SIDEBAR_WIDTH: u16 = 24;

pub fn draw(frame: &mut Frame, session: &Session) {
    let area = frame.area();
    let AnimationFrame { board, clearing } = match session.frames.front() {
        Some(animation_frame) => animation_frame.clone(),
        None => AnimationFrame { board: session.game.board(), clearing: Vec::new() },
    };
    let board_width = (ROW_NUMBER_WIDTH + CELL_WIDTH * board.columns()) as u16;
    let has_sidebar = area.width >= board_width + SIDEBAR_WIDTH + 4;
    let notes = notes(session, &board, area, has_sidebar);

    let [header, body, footer] = Layout::vertical([Length(2), Fill(1), Length(1)]).areas(area);
    let body = body.inner(Margin::new(1, 0));
    let available_height = body.height.saturating_sub(notes.height() as u16);
    let board_height = (board.rows() as u16 + 2).min(available_height);
    let [left, right] = Layout::horizontal([Length(board_width + 2), Fill(1)]).areas(body);
    let [board_area, _] = Layout::vertical([Length(board_height), Fill(1)]).areas(left);
    let sidebar = sidebar(&session.game, &board);
    let sidebar_height = if has_sidebar { (sidebar.height() as u16 + 1).min(available_height) } else { 0 };
    let [top, notes_area] = Layout::vertical([Length(board_height.max(sidebar_height)), Fill(1)]).areas(body);

    let is_clipped = usize::from(board_area.height) <= board.rows() || board_area.width < board_width - 1;
    frame.render_widget(title(session, &board, is_clipped), header);
    draw_board(frame, board_area, session, &board, &clearing);
    if has_sidebar {
        frame.render_widget(sidebar, right.intersection(top));
    }
    frame.render_widget(notes, notes_area);
    frame.render_widget(key_help(session, footer.width), footer);
}

/// The level's title. If the board does not fit in the window, a second line gives its full size.
fn title(session: &Session, board: &Board, is_clipped: bool) -> Text<'static> {
    let size =
        if is_clipped { format!(" part of {} by {}", board.rows(), board.columns()) } else { String::new() };
    Text::from_iter([format!(" {}", level::title(session.level, &session.game)).bold(), size.dim()])
}

fn draw_board(frame: &mut Frame, area: Rect, session: &Session, board: &Board, clearing: &[Place]) {
    let lines = level::draw_board(board, &session.game.rules(), |place, style| {
        highlight(session, clearing, place, style)
    });
    let text = Text::from_iter(lines.into_iter().map(|line| Line::from_iter(line.into_iter().map(to_span))));
    // In a small window, the board scrolls so that the cursor stays visible.
    let cursor_bottom = u16::from(session.cursor.row) + 2;
    let cursor_right = (ROW_NUMBER_WIDTH + CELL_WIDTH * (usize::from(session.cursor.column) + 1)) as u16;
    let scroll = (cursor_bottom.saturating_sub(area.height), cursor_right.saturating_sub(area.width));
    frame.render_widget(Paragraph::new(text).scroll(scroll), area);
}

/// During an animation, highlights the cells that are being cleared. Otherwise, highlights the cursor and the hint.
fn highlight(session: &Session, clearing: &[Place], place: Place, style: anstyle::Style) -> anstyle::Style {
    if !session.frames.is_empty() {
        return if clearing.contains(&place) { style.invert() } else { style };
    }
    let is_hinted = session.hint.is_some_and(|hint| hint.places().contains(&place));
    if place == session.cursor && session.is_holding {
        style.invert().underline()
    } else if place == session.cursor || is_hinted {
        style.invert()
    } else {
        style
    }
}

/// The text at the right of the board: the moves, the score, the goals and the legend.
fn sidebar(game: &Game, board: &Board) -> Text<'static> {
    let status = level::status_items(game).into_iter().map(Line::from);
    let legend =
        level::legend(board, &game.rules(), game.portals()).into_iter().map(|entry| Line::from(entry.dim()));
    Text::from_iter(status.chain([Line::default()]).chain(legend))
}

/// The text below the board. In a window that is too narrow for the sidebar, it also has the sidebar's contents.
fn notes(session: &Session, board: &Board, window: Rect, has_sidebar: bool) -> Text<'static> {
    let mut notes = Vec::new();
    if !has_sidebar {
        notes.push(level::status_items(&session.game).join(", "));
    }
    notes.push(session.message.clone());
    if session.frames.is_empty()
        && let Some(ending) = level::describe_ending(session.level, &session.game)
    {
        notes.push(ending);
    }
    if !has_sidebar && usize::from(window.height) >= board.rows() + 9 {
        notes.push(level::legend(board, &session.game.rules(), session.game.portals()).join(", "));
    }
    Text::from_iter(notes.iter().flat_map(|note| wrap("", note, window.width.saturating_sub(2).into())))
}

/// The bar at the bottom, which lists the keys.
fn key_help(session: &Session, width: u16) -> Line<'static> {
    let [short, long] = if session.game.swaps() == Swaps::Tap { ["tap"; 2] } else { ["swap", "pick up"] };
    let keys = if session.is_holding {
        let again =
            if session.game.legal().contains(Move::tap(session.cursor)) { "sets it off" } else { "cancels" };
        format!(" Holding {}: an arrow key swaps, Space {again}", session.cursor)
    } else if width < 74 {
        format!(" q quit  Space {short}  h hint  u undo  r  n")
    } else {
        format!(" q quit  ←↑↓→ move  Space {long}  h hint  u undo  r restart  n next seed")
    };
    Line::from(format!("{keys:0$}", usize::from(width))).reversed()
}

/// Converts text with an `anstyle` style to a ratatui span.
fn to_span((text, style): (String, anstyle::Style)) -> Span<'static> {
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
    let colour = matchfall_view::text::style::screen_colour(style.get_fg_color());
    Span::styled(text, Style::new().fg(colour).add_modifier(modifiers.collect()))
}
