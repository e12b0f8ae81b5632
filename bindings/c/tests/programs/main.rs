//! C and C# programs that use the built libraries, in folders outside the repository.
//!
//! They need `cargo xtask dotnet`, which also builds the C library, and the program's path in `MATCHFALL`. So they run
//! only with `--ignored`.

#![cfg(target_os = "linux")]

#[path = "../../../../crates/matchfall-levels/tests/frozen/hash.rs"]
mod hash;
#[path = "../../../../crates/matchfall-levels/tests/frozen/levels.rs"]
mod levels;
mod script;
mod support;

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use matchfall_levels::{Bot, Level, Player, rule_examples};
use script::Script;
use support::{build_csharp, dotnet, output, repository_path};
use tempfile::tempdir;

const SANITIZERS: [&str; 3] = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-g"];

static SCRIPT: LazyLock<Script> = LazyLock::new(Script::new);

fn program_output(arguments: &[&str]) -> String {
    let program = std::env::var("MATCHFALL").unwrap_or("target/debug/matchfall".into());
    output(Command::new(repository_path(&program)).args(arguments))
}

fn check_replay(folder: &Path, command: &mut Command) {
    fs::write(folder.join("script"), &SCRIPT.commands).unwrap();
    SCRIPT.check(&output(command.stdin(File::open(folder.join("script")).unwrap())));
}

/// Compiles a file against copies of the header and one library, and returns the command that runs it.
fn build_c(folder: &Path, compiler: &[&str], source: &str, library: &str) -> Command {
    fs::copy(repository_path(source), folder.join("main.c")).unwrap();
    fs::copy(repository_path("target/dist/c/include/matchfall.h"), folder.join("matchfall.h")).unwrap();
    fs::copy(repository_path("target/dist/c/lib").join(library), folder.join(library)).unwrap();
    let flags =
        "-O1 -Wall -Wextra -Wpedantic -Werror -I. main.c -L. -lmatchfall -lm -Wl,-rpath,$ORIGIN -o main";
    output(
        Command::new(compiler[0])
            .args(&compiler[1..])
            .args(SANITIZERS)
            .args(flags.split(' '))
            .current_dir(folder),
    );
    Command::new(folder.join("main"))
}

/// The release, and each bot's first move in a game of `warehouse`.
fn expected_bot_moves() -> String {
    let example = rule_examples().iter().find(|example| example.id == "warehouse").unwrap();
    let game = example.text.parse::<Level>().unwrap().start(7).unwrap();
    let players = [Bot::Random, Bot::Greedy, Bot::Search, Bot::Expert].map(Player::from);
    let players = players.into_iter().chain(Player::with_skill(0.3));
    let moves = players.map(|player| format!("{}\n", player.choose(&game, 7).unwrap()));
    format!("{}\n{}", env!("CARGO_PKG_VERSION"), String::from_iter(moves))
}

/// The code of the first example in a language on a page of the manual.
fn manual_code(page: &str, language: &str) -> String {
    let text = fs::read_to_string(repository_path(page)).unwrap();
    text.split(&format!("```{language}\n")).nth(1).unwrap().split("```").next().unwrap().into()
}

#[test]
#[ignore = "it needs `cargo xtask c`"]
fn c_replays_the_games_under_the_sanitizers() {
    let folder = tempdir().unwrap();
    let source = "bindings/c/tests/programs/replay.c";
    check_replay(folder.path(), &mut build_c(folder.path(), &["cc", "-std=c99"], source, "libmatchfall.a"));
}

#[test]
#[ignore = "it needs `cargo xtask c`"]
fn misuse_from_c_and_cpp_gives_errors() {
    for (compiler, library) in
        [(["cc", "-std=c11"], "libmatchfall.so"), (["c++", "-std=c++11"], "libmatchfall.a")]
    {
        let folder = tempdir().unwrap();
        let mut program = build_c(folder.path(), &compiler, "bindings/c/tests/programs/misuse.c", library);
        assert_eq!(output(&mut program), expected_bot_moves());
    }
}

#[test]
#[ignore = "it needs `cargo xtask c`"]
fn the_c_examples_play_a_game() {
    let folder = tempdir().unwrap();
    let manual = folder.path().join("manual.c");
    fs::write(&manual, manual_code("docs/reference/c.md", "c")).unwrap();
    for (source, words) in [("examples/game.c", "\nwon with "), (manual.to_str().unwrap(), "points")] {
        let printed = output(&mut build_c(folder.path(), &["cc", "-std=c99"], source, "libmatchfall.so"));
        assert!(printed.contains(words), "{printed}");
    }
}

#[test]
#[ignore = "it needs `cargo xtask dotnet`"]
fn csharp_replays_the_games_and_passes_its_checks() {
    let folder = tempdir().unwrap();
    let sample = "target/dist/dotnet/org.matchfall.engine/Samples~/AnimatedBoard/BoardAnimation.cs";
    let files = ["bindings/dotnet/tests/Replay.cs", "bindings/dotnet/tests/Checks.cs", sample];
    build_csharp(folder.path(), &files);
    assert_eq!(output(dotnet(folder.path()).args(["out/Program.dll", "checks"])), expected_bot_moves());
    check_replay(folder.path(), dotnet(folder.path()).arg("out/Program.dll"));
}

#[test]
#[ignore = "it needs `cargo xtask dotnet`"]
fn the_manuals_csharp_plays_a_game() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("Manual.cs"), manual_code("docs/reference/dotnet.md", "csharp")).unwrap();
    build_csharp(folder.path(), &[]);
    let printed = output(dotnet(folder.path()).arg("out/Program.dll"));
    assert!(printed.contains("Won with "), "{printed}");
}

/// Unity ignores a file of a package that has no `.meta` file.
#[test]
#[ignore = "it needs `cargo xtask dotnet`"]
fn each_asset_of_the_unity_package_has_a_meta_file_with_its_own_id() {
    let mut folders = vec![repository_path("target/dist/dotnet/org.matchfall.engine")];
    let (mut ids, mut plugins) = (std::collections::BTreeSet::new(), 0);
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.to_str().unwrap();
            if !name.ends_with('~') && !name.ends_with(".meta") {
                let meta = fs::read_to_string(format!("{name}.meta")).unwrap();
                let id = meta.lines().find_map(|line| line.strip_prefix("guid: ")).unwrap();
                assert!(id.len() == 32 && ids.insert(id.to_owned()), "{name}");
                plugins += usize::from(meta.contains("PluginImporter") && meta.contains("OS: Linux"));
                folders.extend(path.is_dir().then_some(path));
            }
        }
    }
    assert!(plugins == 1 && ids.len() > 15, "{plugins} {ids:?}");
}
