//! Benchmarks of random play, playtests, the solver on generated puzzles, and the bots.
//!
//! `cargo bench -p matchfall-levels` runs all of them. Add `-- play`, `-- rules`, `-- solve`, `-- puzzles`, `-- test` or
//! `-- bots` to run one. The environment variable `PACKS` may list folders of levels for `rules` and `puzzles`, separated
//! as in `PATH`.
//!
//! The environment variable `YARDSTICK` may name a baseline program to compare with. That program must play the number
//! of random moves that its only argument gives. Its runs alternate with the runs of this engine.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::process::Command;
use std::time::{Duration, Instant};

use matchfall_levels::{
    Bot, Budget, Game, Generator, Layer, Level, Playtest, Status, Swaps, examples, rule_examples,
};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

const MOVES: u32 = 1_000_000;
const REPEATS: usize = 9;

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    for (name, section) in [
        ("play", bench_play as fn()),
        ("rules", bench_rules),
        ("solve", bench_solver),
        ("puzzles", bench_puzzles),
        ("test", bench_playtests),
        ("bots", bench_bots),
    ] {
        if name.contains(&filter) {
            println!("\n{name}");
            section();
        }
    }
}

fn time<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = black_box(work());
    (start.elapsed(), result)
}

/// Plays random legal moves, and starts again when a game ends. Returns the sum of the scores.
fn random_play(level: &Level, moves: u32) -> u64 {
    let mut random = SplitMix64::seed_from_u64(1);
    let mut scores = 0;
    let mut game = level.start(0).unwrap();
    for seed in 0..moves {
        let legal = game.legal();
        match legal.get((((random.next_u64() >> 32) * legal.len() as u64) >> 32) as usize) {
            Some(step) => game.play(step).unwrap(),
            None => {
                scores += game.score();
                game = level.start(seed.into()).unwrap();
            }
        }
    }
    scores + game.score()
}

/// Times one run of the baseline program, if there is one.
fn time_baseline() -> Option<Duration> {
    let program = std::env::var_os("YARDSTICK")?;
    let (time, output) = time(|| Command::new(program).arg(MOVES.to_string()).output());
    assert!(output.is_ok_and(|output| output.status.success()), "the yardstick did not run");
    Some(time)
}

/// The file of a square level with six colours, no blockers, and a goal that is too high to reach.
fn open_level(side: usize, specials: bool) -> String {
    let board = vec!["?".repeat(side); side].join("/");
    format!("colours = 6\nspecials = {specials}\nboard = '{board}'\ngoals = {{ score = 1_000_000_000_000 }}")
}

/// Random legal moves on several boards. A target is the lowest acceptable speed, as a fraction of the baseline's.
fn bench_play() {
    let rows = [
        ("9x9, six colours, specials off", open_level(9, false), Some(0.5)),
        ("9x9, six colours, specials on", open_level(9, true), Some(0.25)),
        ("16x16, six colours, specials on", open_level(16, true), None),
        ("the-works, dealt again as it ends", examples()[11].text.to_owned(), None),
    ];
    for (name, text, target) in rows {
        let level: Level = text.parse().unwrap();
        let mut times = Vec::new();
        let mut baseline_times = Vec::new();
        // The engine and the baseline alternate, so that a busy machine slows both. The fastest run of each counts.
        for _ in 0..REPEATS {
            times.push(time(|| random_play(&level, MOVES)).0);
            baseline_times.extend(time_baseline());
        }
        print_rate(name, &times, &baseline_times, target);
        println!();
    }
}

/// Random legal moves on levels with rules of their own, in turn with `the-works`. The levels of a pack share the moves
/// equally.
fn bench_rules() {
    let the_works: Level = examples()[11].text.parse().unwrap();
    let mut packs = Vec::from_iter(
        rule_examples().iter().map(|example| (example.id.to_owned(), vec![example.text.parse().unwrap()])),
    );
    packs.extend(read_packs());
    for (name, levels) in packs {
        let mut times = Vec::new();
        let mut baseline_times = Vec::new();
        for _ in 0..3 {
            let share = MOVES.div_ceil(levels.len() as u32);
            times.push(time(|| levels.iter().map(|level| random_play(level, share)).sum::<u64>()).0);
            baseline_times.push(time(|| random_play(&the_works, MOVES)).0);
        }
        print_rate(&name, &times, &baseline_times, None);
        println!();
    }
}

/// The name and the levels of each folder in `PACKS`.
fn read_packs() -> Vec<(String, Vec<Level>)> {
    let read = |folder: std::path::PathBuf| {
        let mut files = Vec::from_iter(folder.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        files.sort();
        let levels =
            files.iter().map(|file| std::fs::read_to_string(file).unwrap().parse().unwrap()).collect();
        (folder.file_name().unwrap().to_string_lossy().into(), levels)
    };
    std::env::var_os("PACKS").iter().flat_map(std::env::split_paths).map(read).collect()
}

/// The fewest moves that win a puzzle whose board is its whole state, by a plain breadth-first search. The outer `None`
/// means that the time ran out.
fn plain_search(root: Game, deadline: Instant) -> Option<Option<usize>> {
    let mut seen = std::collections::HashSet::new();
    let mut layer = vec![root];
    for moves in 1.. {
        let mut next = Vec::new();
        for (game, step) in layer.iter().flat_map(|game| game.legal().iter().map(move |step| (game, step))) {
            let mut after = game.clone();
            after.play(step).unwrap();
            if after.status() == Status::Won {
                return Some(Some(moves));
            }
            if seen.insert(after.board().layer(Layer::Board).concat()) {
                next.push(after);
            }
            if next.len() % 256 == 0 && Instant::now() > deadline {
                return None;
            }
        }
        layer = next;
        if layer.is_empty() {
            break;
        }
    }
    Some(None)
}

/// The solver and a plain search take turns on every fourth puzzle of each pack, with one second for each.
fn bench_puzzles() {
    for (name, levels) in read_packs() {
        let (mut proofs, mut times) = ([0; 2], [Duration::ZERO; 2]);
        for game in levels.iter().step_by(4).map(|level| level.start(0).unwrap()) {
            let deadline = Instant::now() + Duration::from_secs(1);
            let watcher = |_: &_| {
                if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            let (solver_time, solution) = time(|| game.solve_within(Budget::default().with_watcher(watcher)));
            let (plain_time, plain) =
                time(|| plain_search(game.clone(), Instant::now() + Duration::from_secs(1)));
            proofs =
                [proofs[0] + usize::from(solution.is_proven()), proofs[1] + usize::from(plain.is_some())];
            if let Some(min) = plain.filter(|_| solution.is_proven()) {
                assert_eq!(solution.min(), min, "{game:?}");
                times = [times[0] + solver_time, times[1] + plain_time];
            }
        }
        let ratio = times[1].div_duration_f64(times[0]);
        println!(
            "  {name}: of {}, the solver proves {} and the plain search {}; on those, the solver is {ratio:.0} times as fast",
            levels.len().div_ceil(4),
            proofs[0],
            proofs[1]
        );
    }
}

/// Prints the speed of the fastest run, and compares it with the fastest run of the baseline.
fn print_rate(name: &str, times: &[Duration], baseline_times: &[Duration], target: Option<f64>) {
    let rate = |time: &Duration| f64::from(MOVES) / time.as_secs_f64() / 1e6;
    let speed = times.iter().map(rate).fold(0.0, f64::max);
    print!("  {name:<40} {speed:.2} million moves per second");
    if let Some(baseline) = baseline_times.iter().min().map(rate) {
        print!(", yardstick {baseline:.2}, ratio {:.2}", speed / baseline);
        if let Some(target) = target {
            print!(", target {target}{}", if speed < target * baseline { ", MISSED" } else { "" });
        }
    }
}

/// Complete playtests by the random bot, including every deal and all the statistics.
fn bench_playtests() {
    for (specials, target) in [(false, 0.5), (true, 0.25)] {
        for limit in [10, 25] {
            let level = open_level(9, specials).parse::<Level>().unwrap().with_moves(Some(limit));
            let run = |threads| {
                let games = 0..(MOVES / (2 * limit)).into();
                let budget = Budget::default().with_threads(threads);
                let (time, report) = time(|| Playtest::new(Bot::Random).run(&level, games, budget).unwrap());
                assert_eq!(report.moves_played(), u64::from(MOVES));
                time
            };
            let mut one_thread = Vec::new();
            let mut two_threads = Vec::new();
            let mut baseline_times = Vec::new();
            for _ in 0..REPEATS {
                one_thread.push(run(1));
                two_threads.push(run(2));
                baseline_times.extend(time_baseline());
            }
            let name = format!("9x9, specials {}, limit {limit}", if specials { "on" } else { "off" });
            print_rate(&name, &one_thread, &baseline_times, Some(target));
            let [one, two] = [one_thread, two_threads].map(|times| times.into_iter().min().unwrap());
            println!("; two threads are {:.2} times as fast as one", one.div_duration_f64(two));
        }
    }
}

/// A thousand games of each example by each bot, and a hundred by the expert, on one thread.
fn bench_bots() {
    for example in examples() {
        print!("  {:<15}", example.id);
        for (bot, games) in
            [(Bot::Random, 1_000), (Bot::Greedy, 1_000), (Bot::Search, 1_000), (Bot::Expert, 100)]
        {
            let level = example.text.parse().unwrap();
            let (time, report) =
                time(|| Playtest::new(bot).run(&level, 0..games, Budget::default()).unwrap());
            print!(" {bot} {:>22} {:>5} ms ", report.win_rate().to_string(), time.as_millis());
        }
        println!();
    }
}

/// A 7 by 5 puzzle for sideways swaps. It has 21 to 30 tiles, a multiple of three of each colour, and no run.
fn crowded_puzzle(random: &mut SplitMix64) -> Level {
    let mut below = |end: usize| random.next_u32() as usize % end;
    loop {
        let mut rows = [[b'.'; 5]; 7];
        let colours = 3 + below(4);
        let mut tiles =
            Vec::from_iter((0..7 + below(4)).flat_map(|triple| [b'A' + (triple % colours) as u8; 3]));
        while !tiles.is_empty() {
            let column = below(5);
            if let Some(row) = rows.iter_mut().rfind(|row| row[column] == b'.') {
                row[column] = tiles.swap_remove(below(tiles.len()));
            }
        }
        let board = String::from_utf8(rows.map(Vec::from).join(&b'/')).unwrap();
        let level: Level =
            format!("refill = 'none'\nspecials = false\nswaps = 'sideways'\nmoves = 5\nboard = '{board}'")
                .parse()
                .unwrap();
        if level.start(0).unwrap().board() == *level.board() {
            return level;
        }
    }
}

fn bench_solver() {
    let print_times = |name: &str, levels: &[Level]| {
        let solve = |level: &Level| {
            let (time, solution) = time(|| level.start(0).unwrap().solve());
            assert!(solution.is_proven());
            (time, solution.min())
        };
        let mut times: Vec<_> = levels.iter().map(solve).collect();
        times.sort_unstable();
        let won = times.iter().filter(|(_, min)| min.is_some()).count();
        let median = times[times.len() / 2].0;
        let slowest = times[times.len() - 1].0;
        println!(
            "  {name:<40} {won} of {} can be won, median {median:.2?}, slowest {slowest:.2?}",
            levels.len()
        );
    };
    let random = &mut SplitMix64::seed_from_u64(1);
    print_times(
        "7x5 sideways, crowded, 5 moves allowed",
        &Vec::from_iter((0..40).map(|_| crowded_puzzle(random))),
    );
    for (swaps, moves) in [(Swaps::Sideways, 5), (Swaps::Sideways, 7), (Swaps::Matching, 6)] {
        let generate =
            |seed| Generator::new(moves).with_swaps(swaps).generate(seed, Budget::default()).unwrap().level;
        let (generation_time, levels) = time(|| Vec::from_iter((0..20).map(generate)));
        print_times(&format!("7x5 {swaps:?}, generated for {moves} moves"), &levels);
        println!("    each took {:.2?} to generate", generation_time / 20);
    }
}
