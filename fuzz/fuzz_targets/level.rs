//! Fuzzes the level reader. An error must have a line within the text. A level must be the same after it is written
//! and read again, and a game of it must be the same after it is saved and restored.
#![no_main]

use matchfall_levels::{Game, LevelText, Report};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut game = Game::restore(text).ok();
    if let Ok(report) = Report::restore(text) {
        assert_eq!(Report::restore(&report.save()), Ok(report));
    }
    match LevelText::read(text) {
        Ok(LevelText { level, .. }) => {
            assert_eq!(level.to_string().parse().as_ref(), Ok(&level));
            assert!(level.lint().iter().all(|finding| !finding.message.is_empty()));
            game = level.start(1).ok();
        }
        Err(error) => {
            assert!(!error.message().contains(char::is_control));
            assert!(error.line() <= 1 + text.matches(['\n', '\r']).count());
        }
    }
    let Some(mut game) = game else { return };
    for turn in 0..3 {
        let Some(step) = game.legal().get(turn % game.legal().len().max(1)) else { break };
        game.play(step).unwrap();
    }
    assert_eq!(Game::restore(&game.save()), Ok(game));
});
