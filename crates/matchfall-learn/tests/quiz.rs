//! Questions, mistakes and rivals, held to real Python by `verify_answers.py`.

mod support;

use std::collections::HashSet;

use matchfall_learn::PROBLEMS;
use matchfall_learn::exercise::{Arguments, Flaw};
use matchfall_learn::quiz::{Choice, Difficulty, Kind, quiz};
use serde_json::{Value, json};

#[track_caller]
fn confirm(items: &[Value]) {
    let lines: String = items.iter().map(|item| format!("{item}\n")).collect();
    let confirmed = support::python(&["tests/verify_answers.py"], &lines).unwrap_or_else(|fault| panic!("{fault}"));
    assert_eq!(confirmed.trim(), items.len().to_string());
}

#[test]
fn a_long_quiz_is_varied_and_its_keys_are_right() {
    let questions = quiz(Choice::default(), 1, 300);
    let pairs: HashSet<_> =
        questions.iter().map(|question| (question.problem, question.kind_title)).collect();
    let prompts: HashSet<_> = questions.iter().map(|question| &question.prompt).collect();
    assert!(pairs.len() == 20 && prompts.len() > 280, "{} prompts differ", prompts.len());
    for place in 0..4 {
        assert_eq!(questions.iter().filter(|question| question.answer == place).count(), 75);
    }
    for question in &questions {
        assert_eq!(question.options.iter().collect::<HashSet<_>>().len(), 4, "{}", question.prompt);
        assert!(question.solution.len() > 1 && question.mistakes.len() == 3);
    }
    confirm(&questions.iter().map(|question| json!(question)).collect::<Vec<_>>());
}

#[test]
fn a_wrong_key_is_caught() {
    for mut question in quiz(Choice { problem: Some(PROBLEMS[2]), ..Choice::default() }, 2, 4) {
        question.answer = (question.answer + 1) % 4;
        assert!(support::python(&["tests/verify_answers.py"], &json!(question).to_string()).is_err());
    }
}

#[test]
fn every_choice_has_questions_and_one_seed_gives_one_quiz() {
    for problem in PROBLEMS {
        for (kind, difficulty) in
            Kind::ALL.into_iter().flat_map(|kind| Difficulty::ALL.map(|difficulty| (kind, difficulty)))
        {
            let choice = Choice { problem: Some(problem), kind: Some(kind), difficulty: Some(difficulty) };
            let questions = quiz(choice, 5, 3);
            assert!(questions.iter().all(|question| (question.problem, question.kind, question.difficulty)
                == (problem.name, kind, difficulty)));
            assert_eq!(json!(questions[..2]), json!(quiz(choice, 5, 2)));
        }
    }
}

#[test]
fn each_mistake_and_rival_does_what_its_python_does() {
    let mut claims = Vec::new();
    for problem in PROBLEMS {
        let (exercise, mut cases) = (&problem.exercise, problem.cases(1));
        assert!(
            problem.traps().iter().all(|trap| cases.contains(trap)),
            "a trap of {} is outside the limits",
            problem.name
        );
        cases.retain(|case| case.size() <= if problem.name == "zuma" { 20 } else { 36 });
        let rivals =
            [exercise.listing.0, exercise.rivals_listing.0.split_once("\n\n\n").unwrap().1].join("\n");
        for case in cases.iter().rev().step_by(cases.len().div_ceil(60)) {
            assert_eq!(problem.expected(case), Some((exercise.run)(case, 0)));
            let mut claim = |code: &str, entry, gives| {
                claims.push(json!({"code": code, "entry": entry, "arguments": case, "gives": gives}))
            };
            for mistake in exercise.mistakes {
                claim(&exercise.planted(mistake), problem.entry, (exercise.run)(case, mistake.bug));
            }
            for rival in exercise.rivals {
                if let Flaw::Wrong(run) = rival.flaw {
                    claim(&rivals, rival.function, run(case));
                }
            }
        }
    }
    confirm(&claims);
}

#[test]
fn shrinking_keeps_to_the_limits_and_finds_the_cause() {
    let [crush, _, falling_path, unique_paths, _] = PROBLEMS;
    let grid = |side: i64| {
        Arguments::from(
            (0..side).map(|r| (1..=side).map(|c| (r * 7 + c) % 90 + 1).collect()).collect::<Vec<Vec<i64>>>(),
        )
    };
    let holds_77 = |case: &Arguments| Some(json!(case).to_string().contains("77"));
    assert_eq!(json!(falling_path.shrink(grid(30), holds_77)), json!([[[77]]]));
    let tiles = json!(crush.shrink(grid(30), holds_77)).to_string();
    assert_eq!(tiles.replace("77", "1"), "[[[1,1,1],[1,1,1],[1,1,1]]]");
    assert_eq!(unique_paths.shrink(Arguments::Size([7, 90]), |case| Some(case.size() >= 13)).size(), 13);
}

#[test]
fn some_case_has_a_long_cascade() {
    let rounds = |case: &Arguments| {
        case.words().collect::<String>().parse::<matchfall::grid::Grid>().unwrap().settle().rounds
    };
    assert!(PROBLEMS[0].cases(1).iter().any(|case| rounds(case) > 50));
}
