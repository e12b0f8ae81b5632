//! Measures tuning and fitting on real levels.
//!
//! The environment variable `PACKS` must list folders of levels, separated as in `PATH`. Add `-- tune` or `-- fit` to
//! run one part.

#[path = "../tests/balance/simulated.rs"]
mod simulated;

use std::time::Instant;

use matchfall_balance::{Audience, Fit, Observation, Profile, Tuned, Tuner};
use matchfall_levels::{Budget, Level, Playtest, PlaytestError, Report};

const ATTEMPTS: u64 = 300;

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let mut levels = Vec::<Level>::new();
    for folder in std::env::var_os("PACKS").iter().flat_map(std::env::split_paths) {
        let mut files = Vec::from_iter(folder.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        files.sort();
        levels.extend(files.iter().map(|file| std::fs::read_to_string(file).unwrap().parse().unwrap()));
    }
    if levels.is_empty() {
        return println!("PACKS lists no levels");
    }
    for (name, section) in [("tune", bench_tuning as fn(&[Level])), ("fit", bench_fit)] {
        if name.contains(&filter) {
            section(&levels);
        }
    }
}

fn play(playtest: Playtest, level: &Level, games: std::ops::Range<u64>) -> Result<Report, PlaytestError> {
    playtest.run(level, games, Budget::default().with_threads(2))
}

/// The targets fall from 80% to 26% over ten levels, and then start again.
fn bench_tuning(levels: &[Level]) {
    let tuner = Tuner::new(Audience::Bot { player: Default::default(), games: Tuner::DEFAULT_GAMES });
    let start = Instant::now();
    let tune = |(index, level)| {
        tuner.tune(String::new(), level, 0.8 - 0.06 * (index % 10) as f64, &mut play).unwrap().1
    };
    let tuned = Vec::from_iter(levels.iter().enumerate().map(tune));
    let [before, after] = Tuned::mean_errors(&tuned).unwrap().map(|error| 100.0 * error);
    let reached = tuned.iter().filter(|level| level.reached).count();
    let is_other = |key: &str| !["moves", "stars"].contains(&key);
    let others =
        tuned.iter().filter(|level| level.changes.iter().any(|change| is_other(&change.key))).count();
    println!(
        "tuned {} levels in {:.1?}: {reached} reached, {others} with other goals or colours, error {before:.1} to {after:.1} points",
        levels.len(),
        start.elapsed()
    );
}

/// Fits on every other level, and predicts the rest.
fn bench_fit(levels: &[Level]) {
    let start = Instant::now();
    let measure = |level| Profile::measure(level, Profile::DEFAULT_GAMES, 0, &mut play).unwrap();
    let profiles = Vec::from_iter(levels.iter().step_by(2).map(measure));
    println!("played the bots on {} levels in {:.1?}", profiles.len(), start.elapsed());
    for crowd in simulated::CROWDS {
        let rate = |(seed, level): (u64, &Level)| crowd.wins(level, ATTEMPTS, seed) as f64 / ATTEMPTS as f64;
        let rates = Vec::from_iter((0..).zip(levels).map(rate));
        let observe = |(profile, &win_rate): (&Profile, &f64)| Observation {
            file: String::new(),
            win_rate,
            attempts: Some(ATTEMPTS),
            profile: profile.clone(),
        };
        let observations = Vec::from_iter(profiles.iter().zip(rates.iter().step_by(2)).map(observe));
        let players = Fit::new(&observations, Profile::DEFAULT_GAMES).unwrap().players;
        let (mut errors, mut covered) = ([0.0; 2], 0);
        for (level, &rate) in levels.iter().zip(&rates).skip(1).step_by(2) {
            let predicted =
                players.predict(level, level.moves().unwrap_or(50), 0, &mut play).unwrap().at_limit;
            let greedy = play(Playtest::default(), level, 0..1_000).unwrap().win_rate().value;
            errors = [errors[0] + (predicted.win_rate - rate).abs(), errors[1] + (greedy - rate).abs()];
            covered += usize::from((predicted.interval[0]..=predicted.interval[1]).contains(&rate));
        }
        let held_out = levels.len() / 2;
        let [model, greedy] = errors.map(|sum| 100.0 * sum / held_out as f64);
        println!(
            "{crowd:?}: model {model:.1} points (cross-validated {:.1}), raw greedy {greedy:.1}, ratio {:.2}; {covered} of {held_out} in their intervals\n  {:?}",
            100.0 * players.error.model,
            model / greedy,
            players.model
        );
    }
}
