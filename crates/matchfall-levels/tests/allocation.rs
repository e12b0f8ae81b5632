//! Checks how much the engine allocates. These tests are a separate program, because counting allocations replaces
//! the global allocator.

use matchfall_levels::{Level, examples};

#[test]
fn a_move_allocates_nothing() {
    let mut shuffles = 0;
    for (example, seed) in examples().iter().flat_map(|example| (0..20).map(move |seed| (example, seed))) {
        let mut game = example.text.parse::<Level>().unwrap().start(seed).unwrap();
        let counts = allocation_counter::measure(|| {
            while let Some(step) = game.legal().get(seed as usize % game.legal().len().max(1)) {
                game = game.clone();
                game.play(step).unwrap();
            }
        });
        assert_eq!(counts.count_total, 0, "{}", example.id);
        shuffles += game.shuffles();
    }
    assert!(shuffles > 0, "no game shuffled");
}

#[test]
fn a_playtest_needs_no_more_memory_for_more_games() {
    use matchfall_levels::{Bot, Budget, Playtest};

    let level: Level = examples()[2].text.parse().unwrap();
    let [few, many] = [4_000, 40_000].map(|games| {
        let run = || _ = Playtest::new(Bot::Random).run(&level, 0..games, Budget::default()).unwrap();
        allocation_counter::measure(run).bytes_max
    });
    assert!(many < 2 * few && many < 100_000, "{few} and {many} bytes");
}
