//! Times the same games in Rust and in C#, in turns. Run `cargo xtask dotnet` first, and use the profile `dist`.

#[path = "../tests/programs/support.rs"]
mod support;

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::Instant;

use matchfall_levels::{Event, Game, Level, Move, Status};

const GAMES: u64 = 3_000;
const REPEATS: usize = 15;
const TASKS: [(&str, &str); 3] =
    [("play", "A move"), ("events", "A move with its events"), ("choose", "The legal moves, and a move")];

fn next_move(game: &Game) -> Option<Move> {
    game.legal().sorted().nth((game.moves_made() as usize).checked_rem(game.legal().len())?)
}

/// Returns a checksum.
fn play(mut game: Game, moves: &[Move], task: &str) -> u64 {
    let mut checksum = 0;
    match task {
        "play" => moves.iter().for_each(|&step| game.play(step).unwrap()),
        "events" => {
            for event in moves.iter().flat_map(|&step| game.play_with_events(step).unwrap()) {
                if let Event::Clear { cells, .. } = event {
                    checksum += cells.len() as u64;
                }
            }
        }
        _ => {
            while game.status() == Status::Playing {
                game.play(next_move(&game).unwrap()).unwrap();
            }
        }
    }
    checksum + game.score()
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    support::build_csharp(folder.path(), &["bindings/dotnet/benches/Moves.cs"]);
    let mut command = support::dotnet(folder.path());
    let mut child =
        command.arg("out/Program.dll").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();

    let board = ["?????????"; 9].join("/");
    let text =
        format!(r#"{{"board": "{board}", "colours": 6, "moves": 30, "goals": {{"score": 999999999}}}}"#);
    let level: Level = text.parse().unwrap();
    let record = |seed| {
        let mut game = level.start(seed).unwrap();
        Vec::from_iter(std::iter::from_fn(|| next_move(&game).inspect(|&step| game.play(step).unwrap())))
    };
    let lists = Vec::from_iter((0..GAMES).map(record));
    writeln!(input, "{text}\n{GAMES}").unwrap();
    for moves in &lists {
        writeln!(input, "{}", Vec::from_iter(moves.iter().map(Move::to_string)).join(" ")).unwrap();
    }

    println!("| Work | Rust | C# | Ratio |\n|---|---:|---:|---:|");
    for (task, title) in TASKS {
        let mut best = [f64::INFINITY; 2];
        for _ in 0..REPEATS {
            let start = Instant::now();
            let games = (0..).zip(&lists).map(|(seed, moves)| play(level.start(seed).unwrap(), moves, task));
            let checksum: u64 = games.sum();
            best[0] = best[0].min(start.elapsed().as_secs_f64());

            writeln!(input, "{task}").unwrap();
            let reply = replies.next().unwrap().unwrap();
            let (seconds, other_checksum) = reply.split_once(' ').unwrap();
            assert_eq!(other_checksum, checksum.to_string());
            best[1] = best[1].min(seconds.parse().unwrap());
        }
        let [rust, csharp] = best.map(|seconds| 1e9 * seconds / lists.concat().len() as f64);
        println!("| {title} | {rust:.0} ns | {csharp:.0} ns | {:.2} |", csharp / rust);
    }
    drop(input);
    child.wait().unwrap();
}
