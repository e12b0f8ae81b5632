//! Writes the solution of a Zuma board, move by move.

use std::io::{self, Write};
use std::ops::Range;

use anstyle::Style;
use matchfall::chain::{Ball, Pop, Puzzle, Solution};
use matchfall::internal::ball_separator;

use super::style::{self, FAINT, STRONG};
use crate::words::{describe_bounds, describe_stop};

/// After more moves than this, the answer has scrolled off the screen, so it is repeated at the end.
const MOVES_PER_SCREEN: usize = 3;

/// `was_interrupted` is whether the user pressed Ctrl-C during the search.
pub fn write(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    solution: &Solution,
    was_interrupted: bool,
) -> io::Result<()> {
    write_answer(out, puzzle, solution, was_interrupted)?;
    let names: Vec<&str> = puzzle.colours().iter().map(Ball::as_str).collect();
    let mut writer = BoardWriter {
        out,
        colours: puzzle.colours(),
        styles: style::for_names(&names),
        board: puzzle.given_board(),
    };
    if !puzzle.opening().is_empty() {
        writeln!(writer.out, "\nBefore the first move, runs of three or more pop, the leftmost first")?;
        writer.write_pops(puzzle.opening(), "pop")?;
    }
    let mut position = puzzle.clone();
    for (number, ball_move) in (1..).zip(solution.moves()) {
        let style = writer.style(&ball_move.ball);
        writeln!(
            writer.out,
            "\nMove {number}: insert {style}{}{style:#} at index {}",
            ball_move.ball, ball_move.at
        )?;
        writer.write_line("before", 0..0, ["", ""])?;
        writer.board.insert(ball_move.at, ball_move.ball.clone());
        writer.write_line("insert", ball_move.at..ball_move.at + 1, ["(", ")"])?;
        writer.write_pops(&position.play(ball_move).map_err(io::Error::other)?, "cascade")?;
    }
    if solution.moves().len() > MOVES_PER_SCREEN {
        writeln!(out)?;
        write_answer(out, puzzle, solution, was_interrupted)?;
    }
    Ok(())
}

fn write_answer(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    solution: &Solution,
    was_interrupted: bool,
) -> io::Result<()> {
    if let Some(limit) = solution.limit() {
        writeln!(
            out,
            "{STRONG}Not proven: {}.{STRONG:#}",
            describe_bounds(solution.lower(), solution.upper())
        )?;
        return writeln!(out, "{}", describe_stop(limit, was_interrupted, !solution.moves().is_empty()));
    }
    match solution.min() {
        Some(0) => writeln!(out, "{STRONG}0 moves{STRONG:#}: the board is already clear."),
        Some(1) => writeln!(out, "{STRONG}1 move{STRONG:#} clears the board."),
        Some(min) => writeln!(out, "{STRONG}{min} moves{STRONG:#} clear the board, and this is the minimum."),
        None => {
            writeln!(out, "{STRONG}-1{STRONG:#}: the board cannot be cleared.")?;
            match puzzle.shortage() {
                Some(shortage) => writeln!(out, "{shortage}."),
                None => writeln!(out, "With any moves, the hand is empty before the board is."),
            }
        }
    }
}

/// Writes the board in colour, and keeps it up to date as the moves are replayed.
struct BoardWriter<'a> {
    out: &'a mut dyn Write,
    colours: &'a [Ball],
    /// The style of each entry of `colours`.
    styles: Vec<Style>,
    board: Vec<Ball>,
}

impl BoardWriter<'_> {
    fn style(&self, ball: &Ball) -> Style {
        self.colours
            .iter()
            .position(|colour| colour == ball)
            .map_or_else(Style::new, |index| self.styles[index])
    }

    /// Writes a line for each run that pops, and then the remaining board. Every run after the first is labelled with
    /// `cascade_label`.
    fn write_pops(&mut self, pops: &[Pop], cascade_label: &str) -> io::Result<()> {
        for (index, pop) in pops.iter().enumerate() {
            self.write_line(
                if index == 0 { "pop" } else { cascade_label },
                pop.at..pop.at + pop.length,
                ["[", "]"],
            )?;
            self.board.drain(pop.at..pop.at + pop.length);
        }
        self.write_line("after", 0..0, ["", ""])
    }

    /// Writes the board on one line, with brackets around the `marked` balls.
    fn write_line(&mut self, label: &str, marked: Range<usize>, [open, close]: [&str; 2]) -> io::Result<()> {
        write!(
            self.out,
            "  {FAINT}{label:<8}{}{FAINT:#}",
            if self.board.is_empty() { "(empty)" } else { "" }
        )?;
        let separator = ball_separator(self.colours);
        for (balls, before, after) in
            [(0..marked.start, "", ""), (marked.clone(), open, close), (marked.end..self.board.len(), "", "")]
        {
            let mut start = balls.start;
            for run in self.board[balls.clone()].chunk_by(PartialEq::eq) {
                let style = self.style(&run[0]);
                let gap = if start == 0 { "" } else { separator };
                let mark = if start == balls.start { before } else { "" };
                let names = vec![run[0].as_str(); run.len()].join(separator);
                write!(self.out, "{gap}{mark}{style}{names}{style:#}")?;
                start += run.len();
            }
            self.out.write_all(after.as_bytes())?;
        }
        writeln!(self.out)
    }
}
