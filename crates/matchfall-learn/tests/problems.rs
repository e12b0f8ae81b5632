//! Tests of the problems' names and of their lessons' examples.

use matchfall_learn::{PROBLEMS, Problem};

#[test]
fn a_problem_is_found_by_its_leetcode_title() {
    for (title, name) in [
        ("candy-crush", "crush"),
        ("zuma-game", "zuma"),
        ("minimum-falling-path-sum", "falling-path"),
        ("Unique Paths", "unique-paths"),
        ("unique-paths-ii", "obstacle-paths"),
        ("Unique_Paths_II", "obstacle-paths"),
    ] {
        assert_eq!(Problem::named(title).unwrap().name, name);
    }
    assert!(Problem::named("unique-paths-iii").is_err());
}

#[test]
fn every_example_and_random_input_is_within_the_limits_of_its_problem() {
    for problem in PROBLEMS {
        let examples = problem.lesson.examples.iter().map(|example| example.input.to_owned());
        for text in examples.chain((0..20).map(|seed| problem.random(seed))) {
            let arguments = problem.read(&text, Default::default()).unwrap().arguments();
            let case = serde_json::from_str(&serde_json::to_string(&arguments).unwrap()).unwrap();
            assert!(problem.is_within_limits(&case), "{}: {text}", problem.name);
        }
    }
}
