//! Every rule, drawn as a board. Thick frosting stands around many, since it shows a blast and never moves.

mod blockers;
mod falling;
mod matching;
mod specials;
mod starting;

use matchfall_levels::{Game, Layer, Level};

const LAYERS: [Layer; 4] = [Layer::Board, Layer::Power, Layer::Jelly, Layer::Locks];

/// The drawing's first line names its layers, with `>` between those before and those after. There is no refill
/// unless the `settings` say otherwise.
fn read(settings: &str, drawing: &str) -> (Level, Vec<(Layer, Vec<String>)>) {
    let mut lines = drawing.trim().lines();
    let heading = lines.next().unwrap();
    let (before, after) = heading.split_once('>').unwrap_or((heading, ""));
    let rows: Vec<Vec<&str>> = lines.map(|line| line.split_whitespace().collect()).collect();
    let mut columns = (0..).map(|column| rows.iter().map(|row| row[column].to_owned()).collect::<Vec<_>>());
    let layers: String = before
        .split_whitespace()
        .zip(&mut columns)
        .map(|(key, rows)| format!("{key} = {rows:?}\n"))
        .collect();
    let refill = if settings.contains("refill") { "" } else { "refill = 'none'\n" };
    let layer = |key| LAYERS.into_iter().find(|layer| layer.key() == key).unwrap();
    (
        format!("{refill}{layers}{}", settings.replace(';', "\n")).parse().unwrap(),
        after.split_whitespace().map(layer).zip(columns).collect(),
    )
}

/// Makes some moves, and compares the layers that are drawn after `>`.
#[track_caller]
fn play(settings: &str, moves: &str, drawing: &str) -> Game {
    let (level, expected) = read(settings, drawing);
    let mut game = level.start(0).unwrap();
    moves.split_whitespace().for_each(|step| game.play(step.parse().unwrap()).unwrap());
    for (layer, rows) in expected {
        assert_eq!(game.board().layer(layer), rows, "{layer:?}");
    }
    game
}

fn legal(game: &Game) -> String {
    let mut moves: Vec<_> = game.legal().iter().collect();
    moves.sort_unstable();
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn refusal(game: &Game, step: &str) -> String {
    let mut tried = game.clone();
    let error = tried.play(step.parse().unwrap()).unwrap_err();
    assert_eq!(&tried, game);
    error.reason.to_string()
}

fn left(game: &Game) -> Vec<u64> {
    game.goals().map(|(_, left)| left).collect()
}
