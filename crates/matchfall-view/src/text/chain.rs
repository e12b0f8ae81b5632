//! A Zuma answer, move by move.

use std::io::{self, Write};
use std::ops::Range;

use crate::words::{bounds, limit_name};
use anstyle::Style;
use matchfall::chain::{Ball, Pop, Puzzle, Solution};

use super::style::{self, FAINT, STRONG};

/// After more moves than this the answer has scrolled away, so it is said again.
const MOVES_PER_SCREEN: usize = 3;

pub fn write(out: &mut dyn Write, puzzle: &Puzzle, solution: &Solution) -> io::Result<()> {
    write_answer(out, puzzle, solution)?;
    let names: Vec<&str> = puzzle.colours().iter().map(Ball::as_str).collect();
    let mut view =
        View { out, colours: puzzle.colours(), styles: style::of_names(&names), board: puzzle.given_board() };
    if !puzzle.opening().is_empty() {
        writeln!(view.out, "\nBefore the first move, runs of three or more go, the leftmost first")?;
        view.pops(puzzle.opening(), "goes")?;
    }
    let mut playing = puzzle.clone();
    for (number, step) in (1..).zip(solution.moves()) {
        let style = view.style(&step.ball);
        writeln!(view.out, "\nMove {number}: insert {style}{}{style:#} at index {}", step.ball, step.at)?;
        view.line("before", 0..0, ["", ""])?;
        view.board.insert(step.at, step.ball.clone());
        view.line("insert", step.at..step.at + 1, ["(", ")"])?;
        view.pops(&playing.play(step).map_err(io::Error::other)?, "cascade")?;
    }
    if solution.moves().len() > MOVES_PER_SCREEN {
        writeln!(out)?;
        write_answer(out, puzzle, solution)?;
    }
    Ok(())
}

fn write_answer(out: &mut dyn Write, puzzle: &Puzzle, solution: &Solution) -> io::Result<()> {
    if let Some(limit) = solution.limit().map(limit_name) {
        writeln!(out, "{STRONG}Not proven: {}.{STRONG:#}", bounds(solution.lower(), solution.upper()))?;
        let best = if solution.moves().is_empty() { "" } else { " The moves are the best it found." };
        return writeln!(out, "The search stopped at its --{limit}-limit.{best}");
    }
    match solution.min() {
        Some(0) => writeln!(out, "{STRONG}0 moves{STRONG:#}: the board is already clear."),
        Some(1) => writeln!(out, "{STRONG}1 move{STRONG:#} clears the board."),
        Some(min) => writeln!(out, "{STRONG}{min} moves{STRONG:#} clear the board, and no fewer do."),
        None => {
            writeln!(out, "{STRONG}-1{STRONG:#}: no moves clear the board.")?;
            match puzzle.shortage() {
                Some(shortage) => writeln!(out, "{shortage}."),
                None => writeln!(out, "However it is played, the hand runs out first."),
            }
        }
    }
}

struct View<'a> {
    out: &'a mut dyn Write,
    colours: &'a [Ball],
    styles: Vec<Style>,
    board: Vec<Ball>,
}

impl View<'_> {
    fn style(&self, ball: &Ball) -> Style {
        self.colours
            .iter()
            .position(|colour| colour == ball)
            .map_or_else(Style::new, |index| self.styles[index])
    }

    /// Shows each run as it goes, those after the first under the label `later`, and then what is left.
    fn pops(&mut self, pops: &[Pop], later: &str) -> io::Result<()> {
        for (index, pop) in pops.iter().enumerate() {
            self.line(if index == 0 { "goes" } else { later }, pop.at..pop.at + pop.length, ["[", "]"])?;
            self.board.drain(pop.at..pop.at + pop.length);
        }
        self.line("after", 0..0, ["", ""])
    }

    /// Shows the board with some balls in brackets.
    fn line(&mut self, label: &str, marked: Range<usize>, [open, close]: [&str; 2]) -> io::Result<()> {
        write!(
            self.out,
            "  {FAINT}{label:<8}{}{FAINT:#}",
            if self.board.is_empty() { "(empty)" } else { "" }
        )?;
        for (balls, mark) in
            [(0..marked.start, open), (marked.clone(), close), (marked.end..self.board.len(), "\n")]
        {
            for run in self.board[balls].chunk_by(PartialEq::eq) {
                let style = self.style(&run[0]);
                write!(self.out, "{style}{}{style:#}", run[0].as_str().repeat(run.len()))?;
            }
            self.out.write_all(mark.as_bytes())?;
        }
        Ok(())
    }
}
