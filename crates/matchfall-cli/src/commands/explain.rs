//! `matchfall explain`.

use super::step_range::Steps;
use crate::output;
use crate::output::stderr;
use crate::progress::Spinner;
use crate::stdin;
use crate::terminal::full_screen;
use crate::terminal::stepper;
use matchfall_files::Input;
use matchfall_files::MAX_GRID_BYTES;
use matchfall_files::MAX_PAIR_BYTES;
use matchfall_files::output as files;
use matchfall_learn::words::count;
use matchfall_view::gif;
use matchfall_view::html;
use matchfall_view::slides::{Moment, slide, slideshow};
use matchfall_view::text;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::ValueHint::FilePath;
use matchfall_learn::Problem;
use matchfall_learn::trace::{DEFAULT_MAX_STEPS, Replay, Trace};

use crate::exit::{Exit, Failure};
use crate::flags::{GridFlags, ProblemName, TextFlags};

const EXAMPLES: &str = "\
Examples:
  matchfall explain crush
  matchfall explain zuma RRWWRRBBRR WB --algorithm runs
  matchfall explain unique-paths 3 7 --html paths.html
  matchfall explain falling-path \"[[2,1,3],[6,5,4],[7,8,9]]\" --json
  matchfall explain crush level.csv --gif round.gif --steps 1..8";

const VIEWS: &str = "Views";

/// An animation of more steps than this takes minutes to make, and nobody watches it.
const MAX_ANIMATED_STEPS: usize = 300;

/// Watch an algorithm run on your input, step by step
///
/// On a terminal it opens a stepper with the board, the Python code and the narration. Into a pipe it writes a
/// transcript.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Explain {
    /// The problem, by its name or its number at LeetCode
    #[arg(value_parser = ProblemName)]
    problem: &'static Problem,

    /// `BOARD HAND` for zuma, `ROWS COLUMNS` for unique-paths, and else a grid; or a file or `-` [default: an example]
    #[arg(value_name = "INPUT", value_hint = FilePath, allow_negative_numbers = true)]
    inputs: Vec<OsString>,

    /// `scan` for crush, `search`, `runs` or `intervals` for zuma, and `table` for the others [default: the first]
    #[arg(long, short, value_name = "NAME")]
    algorithm: Option<String>,

    /// Cut the run after this many steps
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_STEPS as u32, value_parser = clap::value_parser!(u32).range(1..))]
    max_steps: u32,

    /// Print the trace as JSON
    #[arg(long, help_heading = VIEWS)]
    json: bool,

    /// Print a transcript, even on a terminal
    #[arg(long, help_heading = VIEWS, conflicts_with = "json")]
    text: bool,

    /// Save a page that plays with no network, and prints as a handout
    #[arg(long, value_name = "FILE", value_hint = FilePath, help_heading = VIEWS)]
    html: Option<PathBuf>,

    /// Save an animation
    #[arg(long, value_name = "FILE", value_hint = FilePath, help_heading = VIEWS)]
    gif: Option<PathBuf>,

    /// Save a picture of the last step, or of the steps that --steps picks
    #[arg(long, value_name = "FILE", value_hint = FilePath, help_heading = VIEWS)]
    svg: Option<PathBuf>,

    /// Show only steps A to B, counted from 1. `5`, `5..` and `..5` work too
    #[arg(long, value_name = "A..B", help_heading = VIEWS)]
    steps: Option<Steps>,

    #[command(flatten)]
    reading: TextFlags,

    #[command(flatten)]
    grid: GridFlags,
}

impl Explain {
    pub fn run(self) -> Result<Exit, Failure> {
        let algorithm = self.problem.algorithm(self.algorithm.as_deref()).map_err(Failure::new)?;
        let files: Vec<&PathBuf> = [&self.html, &self.gif, &self.svg].into_iter().flatten().collect();
        files::check(&files, &self.inputs, self.json || self.text)?;
        let mut trace = Trace::record(self.problem, algorithm, &self.read()?, self.max_steps as usize);
        if let Some(steps) = self.steps {
            trace.keep_steps(steps.within(trace.steps.len(), |note| self.reading.note(note))?);
        }
        let is_known = trace.answer.is_some() || trace.true_answer.is_some();

        if self.json {
            output::print_json(&trace)?;
        } else if self.text || (files.is_empty() && !full_screen::is_possible()) {
            output::print(|out| text::transcript::write(out, &trace))?;
        } else if files.is_empty() {
            stepper::run(&trace)?;
        }
        if trace.truncated && !files.is_empty() {
            stderr::note(&trace.verdict);
        }
        self.save(trace)?;
        Ok(if is_known { Exit::Answer } else { Exit::Limit })
    }

    fn read(&self) -> Result<matchfall_learn::Input, Failure> {
        let is_pair = self.problem.parameters.len() == 2;
        let max_bytes = if is_pair { MAX_PAIR_BYTES } else { MAX_GRID_BYTES };
        stdin::prompt_if_named(&self.inputs);
        let input = match &self.inputs[..] {
            [] if stdin::has_input() => Input::Stdin,
            [] => self.example(),
            parts => Input::from_parts(parts, is_pair)?,
        };
        if !is_pair
            && self.inputs.len() > 1
            && matches!(&input, Input::Argument(text) if !text.contains(['/', '[', '{', '=']))
        {
            self.reading.note(&format!(
                "the {} arguments were read as one row (`/` parts the rows)",
                self.inputs.len()
            ));
        }
        self.reading.doubt(&input);
        let options = self.reading.read_options(self.grid.readings());
        let read = input.read(max_bytes, |text| self.problem.read(text, options))?;
        self.reading.show_notes(&read.notes);
        Ok(read)
    }

    fn example(&self) -> Input {
        let example = &self.problem.lesson.examples[0];
        if !io::stdout().is_terminal() || self.text {
            self.reading.note(&format!("no input was given, so this is the example `{}`", example.input));
        }
        Input::Argument(example.input.to_owned())
    }

    fn save(&self, mut trace: Trace) -> Result<(), Failure> {
        if let Some(path) = &self.html {
            self.write(path, html::player::page(&trace).as_bytes(), &count(trace.steps.len(), "step"))?;
        }
        let last = trace.steps.len() - 1;
        let is_one_slide = self.steps.is_none() || last == 0;
        if let Some(path) = self.svg.as_ref().filter(|_| is_one_slide) {
            let picture = slide(&mut Replay::new(&trace), last, Moment::Still);
            self.write(path, picture.as_bytes(), &trace.step_label(last).to_lowercase())?;
        }
        let slideshow_path = self.svg.as_ref().filter(|_| !is_one_slide);
        if last >= MAX_ANIMATED_STEPS && (self.gif.is_some() || slideshow_path.is_some()) {
            stderr::note(&format!(
                "an animation holds at most {MAX_ANIMATED_STEPS} steps (--steps picks others)"
            ));
            trace.keep_steps(0..=MAX_ANIMATED_STEPS - 1);
        }
        let steps = count(trace.steps.len(), "step");
        if let Some(path) = slideshow_path {
            self.write(path, slideshow(&trace).as_bytes(), &steps)?;
        }
        match &self.gif {
            Some(path) => {
                let spinner = Spinner::new();
                let show_progress =
                    |step| spinner.show(|| format!("drawing {}", trace.step_label(step).to_lowercase()));
                let bytes = gif::encode(&trace, show_progress).map_err(Failure::new)?;
                drop(spinner);
                self.write(path, &bytes, &steps)
            }
            None => Ok(()),
        }
    }

    fn write(&self, path: &std::path::Path, bytes: &[u8], what: &str) -> Result<(), Failure> {
        files::write(path, bytes)?;
        self.reading.note(&stderr::saved_message(what, path));
        Ok(())
    }
}
