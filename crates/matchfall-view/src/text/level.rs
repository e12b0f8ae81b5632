//! Writes a level's board, the state of a game, lint findings and solutions as text.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use matchfall::internal::terminal_safe;
use matchfall_learn::words::count;
use matchfall_levels::{
    Board, Cell, Content, Finding, Game, Layer, Level, Move, Place, Severity, Solution, Status,
};

use super::style::{self, FAINT, STRONG, labelled};
use super::wrap::write_paragraph;
use crate::theme::{signs, tiles};
use crate::words::{describe_bounds, describe_stop};

/// A longer solution is listed without a board for each move.
const MAX_DRAWN_MOVES: usize = 10;

/// The width of the row numbers at the left of a board.
pub const ROW_NUMBER_WIDTH: usize = 3;
/// A cell has four characters: its lock, its content, its power and its jelly.
pub const CELL_WIDTH: usize = 4;

/// A line of text in parts, each with its own style.
pub type StyledLine = Vec<(String, Style)>;

fn content_style(content: Content) -> Style {
    match content {
        Content::Tile(colour) => style::for_tile(tiles::of_level_colour(colour)),
        Content::Bomb | Content::Ingredient => STRONG,
        Content::Empty => FAINT,
        _ => Style::new(),
    }
}

fn signs_of(cell: Cell) -> [char; 4] {
    [Layer::Board, Layer::Power, Layer::Jelly, Layer::Locks].map(|layer| cell.sign(layer))
}

/// Converts a cell's sign in each layer to the four characters that show the cell. If the cell has no power, its
/// jelly is shown directly after its content.
fn symbols([content, power, jelly, lock]: [char; 4]) -> [char; CELL_WIDTH] {
    let symbol = |layer, sign| signs::symbol(layer, sign).unwrap_or(' ');
    let jelly = symbol(Layer::Jelly, jelly);
    let [third, fourth] = signs::symbol(Layer::Power, power).map_or([jelly, ' '], |power| [power, jelly]);
    [symbol(Layer::Locks, lock), symbol(Layer::Board, content), third, fourth]
}

/// Formats a cell as it appears on a board, from its sign in each layer. A hole has no symbol, so its sign is used.
pub fn format_cell(signs: [char; 4]) -> String {
    let text = String::from_iter(symbols(signs));
    if text.trim().is_empty() { signs[0].into() } else { text.trim().to_owned() }
}

/// Draws a board with row and column numbers. `restyle` can change the style of a cell, to highlight it.
pub fn draw_board(board: &Board, restyle: impl Fn(Place, Style) -> Style) -> Vec<StyledLine> {
    let numbers: String = (0..board.columns()).map(|column| format!("{column:>2}  ")).collect();
    let mut lines = vec![vec![(" ".repeat(ROW_NUMBER_WIDTH) + &numbers, FAINT)]];
    for (place, cell) in board.cells() {
        if place.column == 0 {
            lines.push(vec![(format!("{:>2} ", place.row), FAINT)]);
        }
        lines[usize::from(place.row) + 1]
            .push((String::from_iter(symbols(signs_of(cell))), restyle(place, content_style(cell.content))));
    }
    lines
}

/// Explains each symbol on the board, except for the letters of tiles.
pub fn legend(board: &Board) -> Vec<String> {
    let is_on_board = |sign: &signs::Sign| board.cells().any(|(_, cell)| cell.sign(sign.layer) == sign.sign);
    let mut legend =
        Vec::from_iter(signs::all().into_iter().filter(is_on_board).filter_map(|sign| sign.legend));
    legend.dedup();
    legend
}

pub fn title(level: &Level, game: &Game) -> String {
    let name = if level.name().is_empty() { "Level".to_owned() } else { terminal_safe(level.name()) };
    if level.is_random() { format!("{name}, seed {}", game.seed()) } else { name }
}

/// Describes the number of moves, the score, and what remains of each goal.
pub fn status_items(game: &Game) -> Vec<String> {
    let moves = match game.moves_left() {
        Some(left) => format!("{} left", count(left as usize, "move")),
        None => format!("{} made", count(game.moves_made() as usize, "move")),
    };
    let goals = game
        .goals()
        .map(|(goal, left)| if left == 0 { format!("{goal}: done") } else { format!("{goal}: {left} left") });
    [moves, format!("score {}", game.score())].into_iter().chain(goals).collect()
}

/// Says how the game ended. Returns `None` if it has not ended.
pub fn describe_ending(game: &Game) -> Option<String> {
    match game.loss() {
        Some(loss) => Some(format!("Lost: {loss}.")),
        None => (game.status() == Status::Won)
            .then(|| format!("Won in {}.", count(game.moves_made() as usize, "move"))),
    }
}

pub fn format_moves(moves: impl IntoIterator<Item = Move>) -> String {
    moves.into_iter().map(|swap| swap.to_string()).collect::<Vec<_>>().join(" ")
}

/// Writes lines without their trailing spaces.
fn write_lines(out: &mut dyn Write, lines: Vec<StyledLine>) -> io::Result<()> {
    for mut line in lines {
        while line.pop_if(|(text, _)| text.trim().is_empty()).is_some() {}
        if let Some((text, _)) = line.last_mut() {
            text.truncate(text.trim_end().len());
        }
        for (text, style) in &line {
            write!(out, "{style}{text}{style:#}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// Writes a board and its legend.
pub fn write_board(out: &mut dyn Write, board: &Board) -> io::Result<()> {
    write_lines(out, draw_board(board, |_, style| style))?;
    let legend = legend(board).join(", ");
    if legend.is_empty() { Ok(()) } else { write_paragraph(out, "", &legend) }
}

pub fn format_finding(finding: &Finding) -> String {
    let colour = match finding.severity {
        Severity::Error => AnsiColor::Red,
        Severity::Warning => AnsiColor::Yellow,
        _ => AnsiColor::Cyan,
    };
    labelled(colour, &finding.severity.to_string(), &finding.message)
}

pub fn write_findings(out: &mut dyn Write, indent: &str, findings: &[Finding]) -> io::Result<()> {
    for finding in findings {
        writeln!(out, "{indent}{}", format_finding(finding))?;
    }
    Ok(())
}

pub fn write_game(out: &mut dyn Write, level: &Level, game: &Game) -> io::Result<()> {
    writeln!(out, "{STRONG}{}{STRONG:#}\n", title(level, game))?;
    write_position(out, game)
}

/// Writes the board, its legend, the goals, and either the legal moves or how the game ended.
pub fn write_position(out: &mut dyn Write, game: &Game) -> io::Result<()> {
    write_lines(out, draw_board(&game.board(), |_, style| style))?;
    writeln!(out)?;
    let mut legal: Vec<_> = game.legal().iter().collect();
    legal.sort_unstable();
    let ending = describe_ending(game).unwrap_or_else(|| format!("Legal: {}", format_moves(legal)));
    let lines = [legend(&game.board()).join(", "), status_items(game).join(", "), ending];
    for line in lines.iter().filter(|line| !line.is_empty()) {
        write_paragraph(out, "", line)?;
    }
    Ok(())
}

pub fn write_solution(
    out: &mut dyn Write,
    level: &Level,
    mut game: Game,
    solution: &Solution,
    was_interrupted: bool,
) -> io::Result<()> {
    let moves = solution.moves();
    let answer = describe_answer(level, game.seed(), solution);
    if moves.len() <= MAX_DRAWN_MOVES {
        for (number, &swap) in (1..).zip(moves) {
            writeln!(out, "Move {number}: {swap}")?;
            let highlight =
                |place, style: Style| if swap.places().contains(&place) { style.invert() } else { style };
            write_lines(out, draw_board(&game.board(), highlight))?;
            writeln!(out)?;
            game.play(swap).map_err(io::Error::other)?;
        }
    }
    writeln!(out, "{STRONG}{answer}{STRONG:#}")?;
    if let Some(limit) = solution.limit() {
        writeln!(out, "{}", describe_stop(limit, was_interrupted, !moves.is_empty()))?;
    }
    if moves.is_empty() { Ok(()) } else { writeln!(out, "{}", format_moves(moves.iter().copied())) }
}

fn describe_answer(level: &Level, seed: u64, solution: &Solution) -> String {
    let with_seed = if level.is_random() { format!(" with seed {seed}") } else { String::new() };
    if !solution.is_proven() {
        return format!("Not proven{with_seed}: {}.", describe_bounds(solution.lower(), solution.upper()));
    }
    let within = level.moves().map_or(String::new(), |limit| format!(" within its limit of {limit}"));
    match solution.min() {
        None => format!("-1: the level cannot be won{within}{with_seed}."),
        Some(0) => format!("0 moves: the level is won before the first move{with_seed}."),
        Some(1) => format!("1 move wins{with_seed}."),
        Some(min) => format!("{min} moves win{with_seed}, and this is the minimum."),
    }
}
