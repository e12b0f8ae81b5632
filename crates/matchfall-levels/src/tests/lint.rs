//! What lint calls impossible must never happen.

use std::collections::BTreeMap;

use super::random_level::{Size, random_level};
use crate::dice::Roll;
use crate::engine::cells::Cells;
use crate::lint::reach::Reach;
use crate::{Bot, Event, Severity, Status};

#[test]
fn no_game_does_what_lint_rules_out() {
    let mut codes: BTreeMap<&str, usize> = BTreeMap::new();
    for seed in 0..6_000 {
        let level = random_level(&mut Roll::new(seed), if seed % 2 == 0 { Size::Small } else { Size::Usual });
        let (level, story) = (level.clone().with_moves(Some(25)), format!("seed {seed}\n{level}"));
        let (findings, opening) = (level.lint(), level.opening());
        findings.iter().for_each(|finding| *codes.entry(finding.code).or_default() += 1);
        let is_impossible =
            findings.iter().any(|each| each.severity == Severity::Error && each.code != "no-start");
        let reach = Reach::of(&opening.0, true);
        let sources = opening.0.planes.ingredients() | opening.entries() | reach.entries(&opening.0);
        let travels = reach.travels(&opening.0, sources);

        for (bot, mut game) in
            [Bot::Random, Bot::Greedy].into_iter().zip((0..2).filter_map(|seed| level.start(seed).ok()))
        {
            while let Some(step) = bot.choose(&game, seed) {
                for event in game.play_with_events(step).unwrap() {
                    let (cells, allowed): (Cells, _) = match &event {
                        Event::Clear { cells } => (cells.iter().copied().collect(), reach.clears()),
                        Event::Jelly { cells } => (cells.iter().copied().collect(), reach.wipes()),
                        Event::Collect { cells } => (cells.iter().copied().collect(), travels),
                        Event::Enter { pieces } => (pieces.iter().map(|piece| piece.0).collect(), reach.fed),
                        _ => continue,
                    };
                    assert!(!(cells - allowed).any(), "{event:?} {story}");
                }
                assert!(!(game.planes.ingredients() - travels).any(), "{story}");
            }

            assert!(!is_impossible || game.status() != Status::Won, "{findings:?} {story}");
        }
    }
    assert!(codes.values().filter(|&&count| count >= 10).count() >= 16, "{codes:?}");
}
