//! A level's board, its goals and its solution.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use matchfall_levels::{
    Board, Cell, Content, Finding, Game, Layer, Level, Move, Place, Severity, Solution, Status,
};

use super::style::{self, FAINT, STRONG, labelled};
use super::wrap::paragraph;
use crate::theme::{signs, tiles};
use crate::words::{bounds, limit_name};
use matchfall::internal::terminal_safe;
use matchfall_learn::words::count;

/// A longer solution is only listed.
const MAX_DRAWN_MOVES: usize = 10;

/// The width of the row numbers, and of a cell: its lock, its content, its power and its jelly.
pub const MARGIN: usize = 3;
pub const CELL_WIDTH: usize = 4;

/// A line in parts, each with a style.
pub type Line = Vec<(String, Style)>;

fn style(content: Content) -> Style {
    match content {
        Content::Tile(colour) => style::of_tile(tiles::of_level_colour(colour)),
        Content::Bomb | Content::Ingredient => STRONG,
        Content::Empty => FAINT,
        _ => Style::new(),
    }
}

fn signs_of(cell: Cell) -> [char; 4] {
    [Layer::Board, Layer::Power, Layer::Jelly, Layer::Locks].map(|layer| cell.sign(layer))
}

/// The four characters that show a cell, from its sign in each layer.
fn symbols([content, power, jelly, lock]: [char; 4]) -> [char; CELL_WIDTH] {
    let symbol = |layer, sign| signs::symbol(layer, sign).unwrap_or(' ');
    let jelly = symbol(Layer::Jelly, jelly);
    let [after, last] = signs::symbol(Layer::Power, power).map_or([jelly, ' '], |power| [power, jelly]);
    [symbol(Layer::Locks, lock), symbol(Layer::Board, content), after, last]
}

/// A cell as a board shows it, from its sign in each layer. A hole is shown by its sign, since it has no symbol.
pub fn cell_of_signs(signs: [char; 4]) -> String {
    let text = String::from_iter(symbols(signs));
    if text.trim().is_empty() { signs[0].into() } else { text.trim().to_owned() }
}

/// The board under its column numbers. `mark` may change a cell's style.
pub fn board(board: &Board, mark: impl Fn(Place, Style) -> Style) -> Vec<Line> {
    let numbers: String = (0..board.columns()).map(|column| format!("{column:>2}  ")).collect();
    let mut lines = vec![vec![(" ".repeat(MARGIN) + &numbers, FAINT)]];
    for (place, cell) in board.cells() {
        if place.column == 0 {
            lines.push(vec![(format!("{:>2} ", place.row), FAINT)]);
        }
        lines[usize::from(place.row) + 1]
            .push((String::from_iter(symbols(signs_of(cell))), mark(place, style(cell.content))));
    }
    lines
}

/// What the signs on a board mean, other than its letters.
pub fn key(board: &Board) -> Vec<String> {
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

/// The moves, the score, and what is left of each goal.
pub fn standing(game: &Game) -> Vec<String> {
    let moves = match game.moves_left() {
        Some(left) => format!("{} left", count(left as usize, "move")),
        None => format!("{} made", count(game.moves_made() as usize, "move")),
    };
    let goals =
        game.goals().map(
            |(goal, left)| if left == 0 { format!("{goal}: done") } else { format!("{goal}: {left} to go") },
        );
    [moves, format!("score {}", game.score())].into_iter().chain(goals).collect()
}

pub fn ending(game: &Game) -> Option<String> {
    match game.loss() {
        Some(loss) => Some(format!("Lost: {loss}.")),
        None => (game.status() == Status::Won)
            .then(|| format!("Won in {}.", count(game.moves_made() as usize, "move"))),
    }
}

pub fn list(moves: impl IntoIterator<Item = Move>) -> String {
    moves.into_iter().map(|step| step.to_string()).collect::<Vec<_>>().join(" ")
}

fn write_lines(out: &mut dyn Write, lines: Vec<Line>) -> io::Result<()> {
    for mut line in lines {
        while line.pop_if(|(text, _)| text.trim().is_empty()).is_some() {}
        line.last_mut().into_iter().for_each(|(text, _)| text.truncate(text.trim_end().len()));
        line.iter().try_for_each(|(text, style)| write!(out, "{style}{text}{style:#}"))?;
        writeln!(out)?;
    }
    Ok(())
}

/// A board as it is drawn, with its key.
pub fn write_board(out: &mut dyn Write, drawn: &Board) -> io::Result<()> {
    write_lines(out, board(drawn, |_, style| style))?;
    Some(key(drawn).join(", "))
        .iter()
        .filter(|key| !key.is_empty())
        .try_for_each(|key| paragraph(out, "", key))
}

pub fn finding(finding: &Finding) -> String {
    let colour = match finding.severity {
        Severity::Error => AnsiColor::Red,
        Severity::Warning => AnsiColor::Yellow,
        _ => AnsiColor::Cyan,
    };
    labelled(colour, &finding.severity.to_string(), &finding.message)
}

pub fn write_findings(out: &mut dyn Write, indent: &str, findings: &[Finding]) -> io::Result<()> {
    findings.iter().try_for_each(|each| writeln!(out, "{indent}{}", finding(each)))
}

pub fn write_game(out: &mut dyn Write, level: &Level, game: &Game) -> io::Result<()> {
    writeln!(out, "{STRONG}{}{STRONG:#}\n", title(level, game))?;
    write_position(out, game)
}

/// The board with its key, the goals, and the legal moves or the ending.
pub fn write_position(out: &mut dyn Write, game: &Game) -> io::Result<()> {
    write_lines(out, board(&game.board(), |_, style| style))?;
    writeln!(out)?;
    let mut legal: Vec<_> = game.legal().iter().collect();
    legal.sort_unstable();
    let ending = ending(game).unwrap_or_else(|| format!("Legal: {}", list(legal)));
    let lines = [key(&game.board()).join(", "), standing(game).join(", "), ending];
    lines.iter().filter(|line| !line.is_empty()).try_for_each(|line| paragraph(out, "", line))
}

pub fn write_solution(
    out: &mut dyn Write,
    level: &Level,
    mut game: Game,
    solution: &Solution,
) -> io::Result<()> {
    let (moves, seed) = (
        solution.moves(),
        if level.is_random() { format!(" with seed {}", game.seed()) } else { String::new() },
    );
    let within = level.moves().map_or(String::new(), |limit| format!(" within its limit of {limit}"));
    let answer = match solution.min() {
        _ if !solution.is_proven() => {
            format!("Not proven{seed}: {}.", bounds(solution.lower(), solution.upper()))
        }
        None => format!("-1: no moves win the level{within}{seed}."),
        Some(0) => format!("0 moves: the level is won before the first move{seed}."),
        Some(1) => format!("1 move wins{seed}."),
        Some(min) => format!("{min} moves win{seed}, and no fewer do."),
    };
    for (number, &step) in (1..).zip(moves).filter(|_| moves.len() <= MAX_DRAWN_MOVES) {
        writeln!(out, "Move {number}: {step}")?;
        write_lines(
            out,
            board(
                &game.board(),
                |place, style| if step.places().contains(&place) { style.invert() } else { style },
            ),
        )?;
        writeln!(out)?;
        game.play(step).map_err(io::Error::other)?;
    }
    writeln!(out, "{STRONG}{answer}{STRONG:#}")?;
    if let Some(limit) = solution.limit().map(limit_name) {
        let best = if moves.is_empty() { "" } else { " The moves are the best it found." };
        writeln!(out, "The search stopped at its --{limit}-limit.{best}")?;
    }
    if moves.is_empty() { Ok(()) } else { writeln!(out, "{}", list(moves.iter().copied())) }
}
