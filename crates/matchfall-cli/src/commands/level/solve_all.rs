//! `matchfall level solve` on many levels.

use std::path::PathBuf;
use std::time::Instant;

use matchfall_api::answers::{self, Answer};
use matchfall_files::levels::{self, LevelEntry};
use matchfall_learn::words::count;
use matchfall_levels::{Game, Level, Move, RuleSet, Solution};
use matchfall_view::level_report::UntestedLevel;
use matchfall_view::text::table::{name_cell, write_table};
use matchfall_view::words::{describe_bounds, limit_name};

use super::paths::read_level;
use super::source::GameSource;
use crate::commands::limits::LimitFlags;
use crate::exit::{CommandError, Exit};
use crate::output::stderr;
use crate::progress::ProgressLine;
use crate::{interrupt, output};

/// One entry of the JSON list.
#[derive(serde::Serialize)]
struct Solved {
    file: String,
    name: String,
    #[serde(flatten)]
    answer: Answer<Move>,
    seconds: f64,
    #[serde(skip)]
    solution: Solution,
    #[serde(skip)]
    row: Vec<String>,
}

pub fn solve_all(
    paths: &[PathBuf],
    source: &GameSource,
    limits: &LimitFlags,
    threads: usize,
    is_json: bool,
) -> Result<Exit, CommandError> {
    let rules = source.rules.load()?;
    let entries = levels::find_all(paths);
    let progress = ProgressLine::with_total(entries.len() as u64)
        .with_hint("Ctrl-C shows the results so far. --time-limit sets a limit for each level.");
    let solve = |(index, entry): (u64, &LevelEntry)| {
        let file = entry.file();
        let (level, game) = progress.suspend(|| {
            start(entry, source, rules.as_ref()).inspect_err(|untested| stderr::error(&untested.error))
        })?;
        let (started, label) = (Instant::now(), name_cell(&file, level.name()));
        let budget = limits.budget(|state| {
            progress.show_at(index, || format!("{label}: {}", describe_bounds(state.lower, state.upper)));
            !interrupt::was_pressed()
        });
        let solution = game.solve_within(budget.with_threads(threads));
        let seed = level.is_random().then_some(source.seed);
        Ok(Solved {
            answer: answers::level(&solution, seed).interrupted_if(interrupt::was_pressed()),
            seconds: (started.elapsed().as_secs_f64() * 1e3).round() / 1e3,
            row: table_row(label, &solution, seed),
            name: level.name().into(),
            file,
            solution,
        })
    };
    let results: Vec<Result<Solved, UntestedLevel>> = interrupt::catch(|| {
        (0..).zip(&entries).take_while(|_| !interrupt::was_pressed()).map(solve).collect()
    });
    drop(progress);

    let solved = Vec::from_iter(results.iter().flatten());
    let unproven = solved.iter().filter(|level| !level.solution.is_proven()).count();
    if is_json {
        output::print_json_results(&results)?;
    } else if !solved.is_empty() {
        let won = solved.iter().filter(|level| level.solution.upper().is_some()).count();
        output::print(|out| {
            write_table(out, &["Level", "Moves", "Result"], solved.iter().map(|level| level.row.clone()))?;
            let proven = solved.len() - unproven;
            writeln!(
                out,
                "\nFound a win in {won} of {}, and proved the answer for {proven}.",
                count(entries.len(), "level")
            )
        })?;
    }
    Ok(if solved.len() < results.len() {
        Exit::BadInput
    } else if unproven > 0 {
        Exit::LimitReached
    } else {
        Exit::Success
    })
}

fn start(
    entry: &LevelEntry,
    source: &GameSource,
    rules: Option<&RuleSet>,
) -> Result<(Level, Game), UntestedLevel> {
    let failure = |error: String| UntestedLevel { file: entry.file(), error };
    let level =
        source.with_chosen_swaps(read_level(entry, rules).map_err(|error| failure(error.to_string()))?);
    let game = answers::start_game(&level, source.seed).map_err(|error| failure(entry.describe(error)))?;
    Ok((level, game))
}

fn table_row(label: String, solution: &Solution, seed: Option<u64>) -> Vec<String> {
    let result = match solution.limit() {
        None if solution.is_impossible() => "cannot be won".into(),
        None => "proven".into(),
        Some(_) if interrupt::was_pressed() => {
            format!("needs at least {}; stopped by Ctrl-C", solution.lower())
        }
        Some(limit) => {
            format!("needs at least {}; stopped at the --{}-limit", solution.lower(), limit_name(limit))
        }
    };
    let moves = format!("{:>5}", solution.upper().map_or("-".into(), |moves| moves.to_string()));
    vec![label, moves, result + &seed.map_or(String::new(), |seed| format!(", with seed {seed}"))]
}
