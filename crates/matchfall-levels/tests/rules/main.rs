//! A test for each rule, with the board drawn before and after the move. Many boards are padded with thick frosting
//! (`5`), because frosting never moves and its remaining layers show where a blast hit.

mod blockers;
mod falling;
mod matching;
mod own_rules;
mod specials;
mod starting;

use matchfall_levels::{Game, Layer, Level};

const LAYERS: [Layer; 4] = [Layer::Board, Layer::Power, Layer::Jelly, Layer::Locks];

/// Reads a drawing of layers that stand side by side. Its first line names the layers: those before `>` make the
/// level, and those after `>` are returned as the expected result. `settings` holds other lines of the level file,
/// separated by `;`. There is no refill unless the settings ask for it.
fn read_drawing(settings: &str, drawing: &str) -> (Level, Vec<(Layer, Vec<String>)>) {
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

/// Makes some moves, and checks the board against the layers that are drawn after `>`.
#[track_caller]
fn play(settings: &str, moves: &str, drawing: &str) -> Game {
    let (level, expected) = read_drawing(settings, drawing);
    let mut game = level.start(0).unwrap();
    for step in moves.split_whitespace() {
        game.play(step.parse().unwrap()).unwrap();
    }
    for (layer, rows) in expected {
        assert_eq!(game.board().layer(layer), rows, "{layer:?}");
    }
    game
}

fn legal_moves(game: &Game) -> String {
    let mut moves: Vec<_> = game.legal().iter().collect();
    moves.sort_unstable();
    moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// The reason why a move is not legal. Also checks that trying the move leaves the game unchanged.
fn illegal_reason(game: &Game, step: &str) -> String {
    let mut tried = game.clone();
    let error = tried.play(step.parse().unwrap()).unwrap_err();
    assert_eq!(&tried, game);
    error.reason.to_string()
}

fn remaining_goals(game: &Game) -> Vec<u64> {
    game.goals().map(|(_, left)| left).collect()
}
