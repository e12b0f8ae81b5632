//! Times random play and playtests beside a yardstick, the solver on generated puzzles, and the bots.
//!
//! `cargo bench -p matchfall-levels` runs all, and `-- play`, `-- solve`, `-- test` or `-- bots` one of them. If
//! `YARDSTICK` names a program that plays as many random moves as its one argument says, it takes turns with random play.

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use matchfall_levels::{Bot, Budget, Generator, Level, Playtest, Swaps, examples};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

const MOVES: u32 = 1_000_000;
const TURNS: usize = 9;

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    for (name, section) in [("play", play as fn()), ("solve", solve), ("test", test), ("bots", bots)] {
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
fn random_play(level: &Level) -> u64 {
    let (mut random, mut scores) = (SplitMix64::seed_from_u64(1), 0);
    let mut game = level.start(0).unwrap();
    for seed in 0..MOVES {
        let legal = game.legal();
        match legal.get((((random.next_u64() >> 32) * legal.len() as u64) >> 32) as usize) {
            Some(step) => game.play(step).unwrap(),
            None => (scores, game) = (scores + game.score(), level.start(seed.into()).unwrap()),
        }
    }
    scores + game.score()
}

fn yardstick() -> Option<Duration> {
    let program = std::env::var_os("YARDSTICK")?;
    let (time, output) = time(|| Command::new(program).arg(MOVES.to_string()).output());
    assert!(output.is_ok_and(|output| output.status.success()), "the yardstick did not run");
    Some(time)
}

/// A square of six colours, which is never won.
fn open(side: usize, specials: bool) -> String {
    let board = vec!["?".repeat(side); side].join("/");
    format!("colours = 6\nspecials = {specials}\nboard = '{board}'\ngoals = {{ score = 1_000_000_000_000 }}")
}

fn play() {
    let rows = [
        ("9x9, six colours, specials off", open(9, false), Some(0.5)),
        ("9x9, six colours, specials on", open(9, true), Some(0.25)),
        ("16x16, six colours, specials on", open(16, true), None),
        ("the-works, dealt again as it ends", examples()[11].text.to_owned(), None),
    ];
    for (name, text, target) in rows {
        let level: Level = text.parse().unwrap();
        // The two take turns, so that a busy machine slows both, and the fastest run of each counts.
        let turns = Vec::from_iter((0..TURNS).map(|_| (time(|| random_play(&level)).0, yardstick())));
        print_rate(name, turns.iter().map(|turn| turn.0), turns.iter().filter_map(|turn| turn.1), target);
        println!();
    }
}

fn print_rate(
    name: &str,
    ours: impl Iterator<Item = Duration>,
    bare: impl Iterator<Item = Duration>,
    target: Option<f64>,
) {
    let rate = |time: Duration| f64::from(MOVES) / time.as_secs_f64() / 1e6;
    let ours = ours.map(rate).fold(0.0, f64::max);
    print!("  {name:<40} {ours:.2} million moves a second");
    if let Some(bare) = bare.min().map(rate) {
        print!(", yardstick {bare:.2}, ratio {:.2}", ours / bare);
        target.inspect(|target| {
            print!(", target {target}{}", if ours < target * bare { ", MISSED" } else { "" })
        });
    }
}

/// Whole playtests by the random bot, with every deal and all the counting.
fn test() {
    for (specials, target) in [(false, 0.5), (true, 0.25)] {
        for limit in [10, 25] {
            let level = open(9, specials).parse::<Level>().unwrap().with_moves(Some(limit));
            let run = |threads| {
                let (games, budget) =
                    (0..(MOVES / (2 * limit)).into(), Budget::default().with_threads(threads));
                let (time, report) = time(|| Playtest::new(Bot::Random).run(&level, games, budget).unwrap());
                assert_eq!(report.moves_played(), u64::from(MOVES));
                time
            };
            let turns = Vec::from_iter((0..TURNS).map(|_| (run(1), run(2), yardstick())));
            let name = format!("9x9, specials {}, limit {limit}", if specials { "on" } else { "off" });
            print_rate(
                &name,
                turns.iter().map(|turn| turn.0),
                turns.iter().filter_map(|turn| turn.2),
                Some(target),
            );
            let (one, two) = (
                turns.iter().map(|turn| turn.0).min().unwrap(),
                turns.iter().map(|turn| turn.1).min().unwrap(),
            );
            println!("; two threads {:.2} times one", one.div_duration_f64(two));
        }
    }
}

/// A thousand games of each example by each bot, on one thread.
fn bots() {
    for example in examples() {
        print!("  {:<15}", example.id);
        for bot in [Bot::Random, Bot::Greedy, Bot::Search] {
            let level = example.text.parse().unwrap();
            let (time, report) =
                time(|| Playtest::new(bot).run(&level, 0..1_000, Budget::default()).unwrap());
            print!(" {bot} {:>22} {:>5} ms ", report.win_rate().to_string(), time.as_millis());
        }
        println!();
    }
}

/// A 7 by 5 puzzle for sideways swaps, with 21 to 30 tiles that come in threes and make no run.
fn crowded(random: &mut SplitMix64) -> Level {
    let mut below = |end: usize| random.next_u32() as usize % end;
    loop {
        let (mut rows, colours) = ([[b'.'; 5]; 7], 3 + below(4));
        let mut tiles =
            Vec::from_iter((0..7 + below(4)).flat_map(|three| [b'A' + (three % colours) as u8; 3]));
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

fn solve() {
    let row = |name: &str, levels: &[Level]| {
        let solve = |level: &Level| {
            let (time, solution) = time(|| level.start(0).unwrap().solve());
            assert!(solution.is_proven());
            (time, solution.min())
        };
        let mut times: Vec<_> = levels.iter().map(solve).collect();
        times.sort_unstable();
        let (won, median, slowest) = (
            times.iter().filter(|(_, min)| min.is_some()).count(),
            times[times.len() / 2].0,
            times[times.len() - 1].0,
        );
        println!(
            "  {name:<40} {won} of {} can be won, median {median:.2?}, slowest {slowest:.2?}",
            levels.len()
        );
    };
    let random = &mut SplitMix64::seed_from_u64(1);
    row("7x5 sideways, crowded, 5 moves allowed", &Vec::from_iter((0..40).map(|_| crowded(random))));
    for (swaps, moves) in [(Swaps::Sideways, 5), (Swaps::Sideways, 7), (Swaps::Matching, 6)] {
        let generate =
            |seed| Generator::new(moves).with_swaps(swaps).generate(seed, Budget::default()).unwrap().level;
        let (making, levels) = time(|| Vec::from_iter((0..20).map(generate)));
        row(&format!("7x5 {swaps:?}, generated for {moves} moves"), &levels);
        println!("    each took {:.2?} to generate", making / 20);
    }
}
