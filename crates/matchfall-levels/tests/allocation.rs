//! It has a program of its own, since counting replaces the allocator.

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
