//! A script of games for the C and the C# program to replay, with the lines that they must print.
//!
//! A game is a line with its seed and its level in JSON, and then one command per line, up to `end`. A game that cannot
//! start has no commands.
//!
//! | Command | Meaning |
//! |---|---|
//! | `move R C R C` | Makes a move, and hashes its events and the new state as the frozen games do |
//! | `seed N` | Changes the seed |
//! | `restore` | Saves the game and restores it |
//! | `details` | Hashes what the frozen games leave out: the things, their layers, the goals' names and the seed |
//! | `json` | Prints the game as JSON |

use std::collections::BTreeSet;
use std::fmt::Write;

use matchfall_levels::{Game, Goal, Level, Move, Place, Status, rule_examples};

use crate::hash::{Hasher, ending};
use crate::levels::{Rng, random_level};
use crate::program_output;
use crate::support::repository_path;

const MAX_MOVES: usize = 40;
const VERSION_2_LEVEL: &str = "crates/matchfall-levels/tests/samples/level-v2.toml";

#[derive(Default)]
pub struct Script {
    pub commands: String,
    lines: Vec<String>,
}

impl Script {
    pub fn new() -> Self {
        let mut script = Self::default();
        script.add_frozen_games();
        script.add_games_with_rules();
        script.add_game_of_the_program();
        script
    }

    pub fn check(&self, output: &str) {
        for (index, (line, expected)) in output.lines().zip(&self.lines).enumerate() {
            assert_eq!(line, expected, "line {index}");
        }
        assert_eq!(output.lines().count(), self.lines.len());
    }

    fn start(&mut self, level: &Level, seed: u64) -> Option<Game> {
        writeln!(self.commands, "{seed} {}", serde_json::to_string(level).unwrap()).unwrap();
        level.start(seed).ok()
    }

    fn add_move(&mut self, step: Move) {
        let [from, to] = step.places();
        writeln!(self.commands, "move {} {} {} {}", from.row, from.column, to.row, to.column).unwrap();
    }

    /// The random choices are those of the recording, so the expected lines are the recorded ones.
    fn add_frozen_games(&mut self) {
        let recorded = include_str!("../../../../crates/matchfall-levels/tests/samples/frozen-v1.txt");
        for (index, line) in (0..).zip(recorded.lines()) {
            let mut rng = Rng::new(index);
            let level = random_level(&mut rng).parse().unwrap();
            self.lines.push(if line.ends_with('-') { "CannotStart" } else { line }.into());
            let Some(mut game) = self.start(&level, rng.next_u64() >> rng.pick(&[0, 32, 60])) else {
                continue;
            };
            while game.status() == Status::Playing && (game.moves_made() as usize) < MAX_MOVES {
                if rng.below(30) == 0 {
                    game = game.with_seed(rng.next_u64());
                    writeln!(self.commands, "seed {}", game.seed()).unwrap();
                }
                let step = rng.pick(&Vec::from_iter(game.legal().sorted()));
                if rng.below(10) == 0 {
                    self.commands += "restore\n";
                }
                game.play(step).unwrap();
                self.add_move(step);
            }
            self.commands += "end\n";
        }
    }

    fn add_games_with_rules(&mut self) {
        let mut features = BTreeSet::new();
        let examples = rule_examples().iter().map(|example| example.text);
        for text in examples.chain([include_str!("triggers.toml")]) {
            let level = text.parse().unwrap();
            for seed in 0..20 {
                let line = self.add_random_game(&level, seed, &mut features).1;
                features.extend(line.split(' ').next().map(String::from));
                self.commands += "end\n";
                self.lines.push(line);
            }
        }
        for feature in ["tap", "damage", "countdown", "spread", "become", "spawn", "Lost:Trigger"] {
            assert!(features.contains(feature), "no game has {feature}");
        }
    }

    fn add_game_of_the_program(&mut self) {
        let file = repository_path(VERSION_2_LEVEL);
        let level = std::fs::read_to_string(&file).unwrap().parse().unwrap();
        let (moves, line) = self.add_random_game(&level, u64::MAX, &mut BTreeSet::new());
        let (file, seed) = (file.to_str().unwrap(), u64::MAX.to_string());
        let json = program_output(&["level", "play", file, "--seed", &seed, "--moves", &moves, "--json"]);
        self.commands += "json\nend\n";
        self.lines.extend([json.trim().into(), line]);
    }

    /// Returns the game's moves and its line.
    fn add_random_game(
        &mut self,
        level: &Level,
        seed: u64,
        features: &mut BTreeSet<String>,
    ) -> (String, String) {
        let mut game = self.start(level, seed).unwrap();
        let (mut rng, mut hasher, mut moves) = (Rng::new(seed), Hasher::new(), String::new());
        hasher.add_state(&game, game.legal().sorted());
        while game.status() == Status::Playing && (game.moves_made() as usize) < MAX_MOVES {
            let step = rng.pick(&Vec::from_iter(game.legal().sorted()));
            for event in game.play_with_events(step).unwrap() {
                hasher.add_event(&event, features);
                let json = serde_json::to_value(event).unwrap();
                if let [Some(cause), Some(thing), Some(layer), Some(signs)] =
                    ["cause", "thing", "layer", "signs"].map(|field| json[field].as_str())
                {
                    write!(hasher, "{cause} {thing} {layer} {signs}").unwrap();
                    features.insert(cause.into());
                }
            }
            hasher.add_state(&game, game.legal().sorted());
            add_details(&mut hasher, &game);
            write!(moves, "{step} ").unwrap();
            self.add_move(step);
            self.commands += "restore\ndetails\n";
        }
        (moves, ending(&game, &hasher))
    }
}

fn add_details(hasher: &mut Hasher, game: &Game) {
    let board = game.board();
    for thing in game.rules().things() {
        let family = thing.family().map(|name| name.to_string()).unwrap_or_default();
        let [rows, columns] = thing.size();
        write!(hasher, "{} {family} {} {:?} {rows}x{columns};", thing.name(), thing.signs(), thing.slot())
            .unwrap();
        let sign = |row, column| board.sign(thing.layer(), Place::new(row as u8, column as u8));
        let row = |row| String::from_iter((0..board.columns()).map(|column| sign(row, column)));
        write!(hasher, "{};", Vec::from_iter((0..board.rows()).map(row)).join("/")).unwrap();
    }
    for (goal, _) in game.goals() {
        match (goal, goal.thing()) {
            (Goal::Collect(colour), _) => write!(hasher, "{colour};"),
            (_, Some(thing)) => write!(hasher, "{thing};"),
            _ => write!(hasher, ";"),
        }
        .unwrap();
    }
    write!(hasher, "{};", game.seed()).unwrap();
}
