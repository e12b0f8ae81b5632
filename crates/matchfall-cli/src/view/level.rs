//! A level's board, its goals and its solution.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use matchfall_levels::{
    Board, Cell, Content, Finding, Game, Layer, Level, Move, Place, Severity, Solution, Status,
};

use super::chain::{bounds, limit_name};
use super::colour::{FAINT, STRONG};
use super::paragraph;
use crate::report::{count, harmless, labelled};

/// A longer solution is only listed.
const MAX_DRAWN_MOVES: usize = 10;

/// The width of the row numbers, and of a cell: its lock, its content, its power and its jelly.
pub const MARGIN: usize = 3;
pub const CELL_WIDTH: usize = 4;

/// A line in parts, each with a style.
pub type Line = Vec<(String, Style)>;

fn style(content: Content) -> Style {
    use AnsiColor::*;
    match content {
        Content::Tile(colour) => STRONG.fg_color(
            [
                Some(Red),
                Some(Blue),
                Some(Green),
                Some(Yellow),
                Some(Magenta),
                Some(Cyan),
                Some(BrightRed),
                None,
            ][colour.index()]
            .map(Into::into),
        ),
        Content::Bomb | Content::Ingredient => STRONG,
        Content::Empty => FAINT,
        _ => Style::new(),
    }
}

fn signs(cell: Cell) -> String {
    let signs = [Layer::Board, Layer::Power, Layer::Jelly, Layer::Locks].map(|layer| cell.sign(layer));
    drawn(signs).iter().map(|&sign| if sign == '_' { ' ' } else { sign }).collect()
}

fn drawn([content, power, jelly, lock]: [char; 4]) -> [char; 4] {
    let jelly = [' ', '~', '≈'][jelly.to_digit(3).unwrap_or(0) as usize];
    let marks = if matches!(power, '.' | '@') { [jelly, ' '] } else { [power, jelly] };
    [if lock == 'x' { '#' } else { ' ' }, content, marks[0], marks[1]]
}

/// A cell as a board shows it, from its sign in each layer.
pub fn cell_of_signs(signs: [char; 4]) -> String {
    String::from_iter(drawn(signs)).trim().to_owned()
}

/// The board under its column numbers. `mark` may change a cell's style.
pub fn board(board: &Board, mark: impl Fn(Place, Style) -> Style) -> Vec<Line> {
    let numbers: String = (0..board.columns()).map(|column| format!("{column:>2}  ")).collect();
    let mut lines = vec![vec![(" ".repeat(MARGIN) + &numbers, FAINT)]];
    for (place, cell) in board.cells() {
        if place.column == 0 {
            lines.push(vec![(format!("{:>2} ", place.row), FAINT)]);
        }
        lines[usize::from(place.row) + 1].push((signs(cell), mark(place, style(cell.content))));
    }
    lines
}

/// What the signs on a board mean, other than its letters.
pub fn key(board: &Board) -> Vec<&'static str> {
    let all: String = board.cells().map(|(_, cell)| signs(cell)).collect();
    let meanings = [
        ("?", "? dealt at random"),
        ("-", "- clears its row"),
        ("|", "| clears its column"),
        ("+", "+ wrapped"),
        ("@", "@ colour bomb"),
        ("*", "* ingredient"),
        ("~", "~ jelly"),
        ("≈", "≈ two layers of jelly"),
        ("#", "# locked"),
        ("12345", "1-5 frosting"),
        ("%", "% chocolate"),
    ];
    meanings
        .into_iter()
        .filter(|(signs, _)| all.contains(|sign| signs.contains(sign)))
        .map(|(_, meaning)| meaning)
        .collect()
}

pub fn title(level: &Level, game: &Game) -> String {
    let name = if level.name().is_empty() { "Level".to_owned() } else { harmless(level.name()) };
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
