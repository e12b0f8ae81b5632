//! Converts random levels to text and to builders, and back again.

use crate::rng::Stream;
use crate::tests::random_level::{Size, random_level};
use crate::tests::random_rules::random_custom_level;

#[test]
fn a_level_round_trips_through_toml_and_json() {
    for seed in 0..300 {
        let level = random_level(&mut Stream::new(seed), Size::Usual).with_name("\"\"\" \\ \n\u{7f} é <b>");
        assert_eq!(level.to_string().parse(), Ok(level.clone()), "{level}");
        assert_eq!(serde_json::to_string_pretty(&level).unwrap().parse(), Ok(level));
    }
}

#[test]
fn a_level_round_trips_through_its_builder() {
    for seed in 0..900 {
        let size = [Size::Small, Size::Usual, Size::Large][seed as usize % 3];
        let level = random_level(&mut Stream::new(seed), size).with_name(format!("level {seed}"));
        assert_eq!(level.to_builder().build(), Ok(level));
    }
}

#[test]
fn a_level_with_random_rules_round_trips_through_toml_json_and_its_builder() {
    for seed in 0..300 {
        let level = random_custom_level(&mut Stream::new(seed), Size::Usual);
        assert_eq!(level.to_string().parse(), Ok(level.clone()), "{level}");
        assert_eq!(serde_json::to_string(&level).unwrap().parse(), Ok(level.clone()), "{level}");
        assert_eq!(level.to_builder().build(), Ok(level));
    }
}
