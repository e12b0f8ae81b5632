//! Writes a level's board, the state of a game, lint findings and solutions as text.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use matchfall::internal::terminal_safe;
use matchfall_learn::words::count;
use matchfall_levels::{
    Board, Cell, Content, Finding, Game, Level, Move, Name, Place, RuleSet, Severity, Solution, Status,
};

use super::style::{self, FAINT, STRONG, labelled};
use super::wrap::write_paragraph;
use crate::theme::signs::{self, Sign, layer_name};
use crate::theme::tiles;
use crate::words::{describe_bounds, describe_stop};

/// A longer solution is listed without a board for each move.
const MAX_DRAWN_MOVES: usize = 10;

/// The width of the row numbers at the left of a board.
pub const ROW_NUMBER_WIDTH: usize = 3;
/// A cell has four characters: its cover, its content, its power and its floor.
pub const CELL_WIDTH: usize = 4;

/// A line of text in parts, each with its own style.
pub type StyledLine = Vec<(String, Style)>;

/// The signs of a rule set, for looking up the cells of a board.
struct Key {
    signs: Vec<Sign>,
    board: Name,
    power: Name,
}

impl Key {
    fn new(rules: &RuleSet) -> Self {
        Self { signs: signs::of_rules(rules), board: layer_name("board"), power: layer_name("power") }
    }

    /// The characters that show a cell: its cover, its content, and then its power, floors and marks while there is
    /// room. `sign_in` gives the cell's sign in a layer.
    fn symbols(&self, sign_in: impl Fn(Name) -> char) -> [char; CELL_WIDTH] {
        let present = || self.signs.iter().filter(|sign| sign_in(sign.layer) == sign.sign);
        let first = |test: &dyn Fn(&Sign) -> bool| present().find(|sign| test(sign)).map(|sign| sign.symbol);
        let others =
            present().filter(|sign| !sign.is_cover && ![self.board, self.power].contains(&sign.layer));
        let mut rest =
            first(&|sign| sign.layer == self.power).into_iter().chain(others.map(|sign| sign.symbol));
        let cover = first(&|sign| sign.is_cover);
        [cover, first(&|sign| sign.layer == self.board), rest.next(), rest.next()]
            .map(|symbol| symbol.unwrap_or(' '))
    }
}

fn content_style(cell: Cell) -> Style {
    match cell.content {
        Content::Tile(colour) => style::for_tile(tiles::of_level_colour(colour)),
        Content::Ingredient => STRONG,
        Content::Empty => FAINT,
        _ if cell.power.is_some() && cell.content != Content::Undealt => STRONG,
        _ => Style::new(),
    }
}

/// Formats a cell as it appears on a board, from its signs. A hole has no symbol, so its sign is used.
pub fn format_cell(signs: &BTreeMap<Name, char>, rules: &RuleSet) -> String {
    let key = Key::new(rules);
    let sign_in = |layer| signs.get(&layer).copied().unwrap_or('.');
    let text = String::from_iter(key.symbols(sign_in));
    if text.trim().is_empty() { sign_in(key.board).into() } else { text.trim().to_owned() }
}

/// Draws a board with row and column numbers. `restyle` can change the style of a cell, to highlight it.
pub fn draw_board(
    board: &Board,
    rules: &RuleSet,
    restyle: impl Fn(Place, Style) -> Style,
) -> Vec<StyledLine> {
    let key = Key::new(rules);
    let numbers: String = (0..board.columns()).map(|column| format!("{column:>2}  ")).collect();
    let mut lines = vec![vec![(" ".repeat(ROW_NUMBER_WIDTH) + &numbers, FAINT)]];
    for (place, cell) in board.cells() {
        if place.column == 0 {
            lines.push(vec![(format!("{:>2} ", place.row), FAINT)]);
        }
        let symbols = key.symbols(|layer| board.sign(layer, place));
        lines[usize::from(place.row) + 1]
            .push((String::from_iter(symbols), restyle(place, content_style(cell))));
    }
    lines
}

/// Explains each symbol on the board, except for the letters of tiles, and lists the portals.
pub fn legend(board: &Board, rules: &RuleSet, portals: &[[Place; 2]]) -> Vec<String> {
    let is_on_board =
        |sign: &Sign| board.cells().any(|(place, _)| board.sign(sign.layer, place) == sign.sign);
    let mut legend =
        Vec::from_iter(signs::of_rules(rules).into_iter().filter(is_on_board).filter_map(|sign| sign.legend));
    legend.dedup();
    legend.extend(portals.iter().map(|[from, to]| format!("portal {from} to {to}")));
    legend
}

/// Lists the things of a rule set, each with its layer and its signs.
pub fn write_things(out: &mut dyn Write, rules: &RuleSet) -> io::Result<()> {
    writeln!(
        out,
        "The rules are valid. They extend `{}`, and have {}.",
        rules.base(),
        count(rules.things().len(), "thing")
    )?;
    if !rules.things().is_empty() {
        writeln!(out, "\n{STRONG}{:25}{:25}Signs{STRONG:#}", "Thing", "Layer")?;
    }
    for thing in rules.things() {
        writeln!(out, "{:25}{:25}{}", thing.name(), thing.layer(), thing.signs())?;
    }
    Ok(())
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
pub fn describe_ending(level: &Level, game: &Game) -> Option<String> {
    describe_result(game, level.stars_of(game))
}

fn describe_result(game: &Game, stars: Option<usize>) -> Option<String> {
    let stars = stars.map_or(String::new(), |stars| format!(", with {}", count(stars, "star")));
    match game.loss() {
        Some(loss) => Some(format!("Lost: {loss}.")),
        None => (game.status() == Status::Won)
            .then(|| format!("Won in {}{stars}.", count(game.moves_made() as usize, "move"))),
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

/// Writes a level's board and its legend.
pub fn write_board(out: &mut dyn Write, level: &Level) -> io::Result<()> {
    write_lines(out, draw_board(level.board(), &level.rules(), |_, style| style))?;
    let legend = legend(level.board(), &level.rules(), level.portals()).join(", ");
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
    write_cells_and_status(out, game, describe_ending(level, game))
}

/// Writes the board, its legend, the goals, and either the legal moves or how the game ended.
pub fn write_position(out: &mut dyn Write, game: &Game) -> io::Result<()> {
    write_cells_and_status(out, game, describe_result(game, None))
}

fn write_cells_and_status(out: &mut dyn Write, game: &Game, ending: Option<String>) -> io::Result<()> {
    write_lines(out, draw_board(&game.board(), &game.rules(), |_, style| style))?;
    writeln!(out)?;
    let ending = ending.unwrap_or_else(|| format!("Legal: {}", format_moves(game.legal().sorted())));
    let lines = [
        legend(&game.board(), &game.rules(), game.portals()).join(", "),
        status_items(game).join(", "),
        ending,
    ];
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
            write_lines(out, draw_board(&game.board(), &game.rules(), highlight))?;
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
