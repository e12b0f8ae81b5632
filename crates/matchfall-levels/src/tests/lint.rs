//! Plays random levels to check that nothing happens that lint calls impossible.

use std::collections::BTreeMap;

use crate::bot::choose::Bot;
use crate::engine::cell_set::CellSet;
use crate::engine::game::Engine;
use crate::engine::status::Status;
use crate::lint::classic::reach::Reach;
use crate::lint::custom;
use crate::lint::finding::Severity;
use crate::model::event::Event;
use crate::model::layer::BOARD;
use crate::rng::Stream;
use crate::tests::random_level::{Size, random_level};
use crate::tests::random_rules::random_custom_level;

#[test]
fn no_game_does_what_lint_rules_out() {
    let mut codes: BTreeMap<&str, usize> = BTreeMap::new();
    for seed in 0..6_000 {
        let level =
            random_level(&mut Stream::new(seed), if seed % 2 == 0 { Size::Small } else { Size::Usual });
        let context = format!("seed {seed}\n{level}");
        let level = level.with_moves(Some(25));
        let findings = level.lint();
        let Engine::Classic(opening) = level.opening().game.0 else { panic!("{context}") };
        for finding in &findings {
            *codes.entry(finding.code).or_default() += 1;
        }
        let is_impossible =
            findings.iter().any(|finding| finding.severity == Severity::Error && finding.code != "no-start");
        let reach = Reach::of(&opening, true);
        let sources =
            opening.planes.ingredients() | opening.ingredient_entries() | reach.refill_entries(&opening);
        let ingredient_cells = reach.reachable_from(&opening, sources);

        for (bot, mut game) in
            [Bot::Random, Bot::Greedy].into_iter().zip((0..2).filter_map(|seed| level.start(seed).ok()))
        {
            while let Some(step) = bot.choose(&game, seed) {
                for event in game.play_with_events(step).unwrap() {
                    let (cells, allowed): (CellSet, _) = match &event {
                        Event::Clear { cells } => (cells.iter().copied().collect(), reach.tile_clearable()),
                        Event::Jelly { cells } => (cells.iter().copied().collect(), reach.jelly_clearable()),
                        Event::Collect { cells } => (cells.iter().copied().collect(), ingredient_cells),
                        Event::Enter { pieces } => {
                            (pieces.iter().map(|piece| piece.0).collect(), reach.refillable)
                        }
                        _ => continue,
                    };
                    assert!(!(cells - allowed).any(), "{event:?} {context}");
                }
                assert!(
                    !(CellSet::where_sign(&game.board(), BOARD, |sign| sign == b'*') - ingredient_cells)
                        .any(),
                    "{context}"
                );
            }

            assert!(!is_impossible || game.status() != Status::Won, "{findings:?} {context}");
        }
    }
    assert!(codes.values().filter(|&&count| count >= 10).count() >= 16, "{codes:?}");
}

#[test]
fn no_game_with_random_rules_does_what_lint_rules_out() {
    let mut codes: BTreeMap<&str, usize> = BTreeMap::new();
    for seed in 0..4_000 {
        let size = if seed % 2 == 0 { Size::Small } else { Size::Usual };
        let level = random_custom_level(&mut Stream::new(seed), size).with_moves(Some(25));
        let findings = level.lint();
        for finding in &findings {
            *codes.entry(finding.code).or_default() += 1;
        }
        let is_impossible =
            findings.iter().any(|finding| finding.severity == Severity::Error && finding.code != "no-start");
        let Engine::Custom(opening) = level.opening().game.0 else { panic!("{level}") };
        let reach = custom::reach::Reach::of(&opening.program, &opening.state);
        for (bot, mut game) in
            [Bot::Random, Bot::Greedy].into_iter().zip((0..2).filter_map(|seed| level.start(seed).ok()))
        {
            while let Some(step) = bot.choose(&game, seed) {
                for event in game.play_with_events(step).unwrap() {
                    let (cells, allowed): (CellSet, _) = match &event {
                        Event::Clear { cells } => (cells.iter().copied().collect(), reach.clearable()),
                        Event::Enter { pieces } => {
                            (pieces.iter().map(|piece| piece.0).collect(), reach.refillable)
                        }
                        Event::Fall { paths } => (paths.iter().flatten().copied().collect(), reach.open),
                        _ => continue,
                    };
                    assert!(!(cells - allowed).any(), "{event:?} seed {seed}\n{level}");
                }
            }
            assert!(!is_impossible || game.status() != Status::Won, "{findings:?} seed {seed}\n{level}");
        }
    }
    assert!(codes.values().filter(|&&count| count >= 2).count() >= 14, "{codes:?}");
}
