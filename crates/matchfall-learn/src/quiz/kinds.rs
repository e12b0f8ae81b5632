//! The four kinds of question. Each declines an input on which its wrong options would not all be wrong.

use super::{Call, Difficulty, Kind, Question};
use crate::Problem;
use crate::exercise::{Arguments, Flaw, Mistake};
use crate::random::Random;

const WRONG_OPTIONS: usize = 3;

/// A recursion with fewer calls than this does not look slow.
const MANY_CALLS: usize = 60;

struct Draft {
    question: String,
    code: String,
    right: Offer,
    wrong: Vec<Offer>,
    hint: String,
    solution: Vec<String>,
    quick_check: String,
}

struct Offer {
    text: String,
    feedback: String,
    run: Option<Call>,
}

pub fn ask(
    problem: &Problem,
    kind: Kind,
    difficulty: Difficulty,
    arguments: &Arguments,
    place: usize,
    random: &mut Random,
) -> Option<Question> {
    let make = [predict_output, predict_state, find_bug, choose_approach][kind as usize];
    let Draft { question, code, right, mut wrong, hint, solution, quick_check } =
        make(problem, arguments, random)?;
    wrong.truncate(WRONG_OPTIONS);
    if wrong.len() < WRONG_OPTIONS {
        return None;
    }
    let mistakes = wrong.iter().map(|offer| offer.feedback.clone()).collect();
    let mut offers = wrong;
    offers.insert(place, right);
    Some(Question {
        problem: problem.name,
        kind,
        difficulty,
        prompt: format!("{question}\n\n{}", arguments.assignments(problem.parameters)),
        code,
        options: offers.iter().map(|offer| offer.text.clone()).collect(),
        answer: place,
        hint,
        solution,
        mistakes,
        quick_check,
        feedback: offers.iter().map(|offer| offer.feedback.clone()).collect(),
        hides_code: kind == Kind::ChooseApproach,
        problem_title: problem.lesson.title,
        kind_title: kind.title(),
        input: arguments.words().collect::<Vec<_>>().join(" "),
        command: problem.explain_command(arguments),
        runs: offers.into_iter().map(|offer| offer.run).collect(),
    })
}

fn call(entry: &'static str, arguments: &Arguments, gives: &str) -> Call {
    Call {
        entry,
        arguments: serde_json::json!(arguments),
        watch: None,
        gives: Some(gives.to_owned()),
        calls: None,
    }
}

/// The right value, and each different value that a mistake leads to, in a random order.
fn values(right: Call, mut wrong: Vec<(String, &str)>, random: &mut Random) -> (Offer, Vec<Offer>) {
    let truth = right.gives.clone().unwrap_or_default();
    let mut seen = std::collections::HashSet::from([truth.clone()]);
    random.shuffle(&mut wrong);
    wrong.retain(|(value, _)| seen.insert(value.clone()));
    let offer = |(text, effect)| Offer {
        feedback: format!("`{text}` comes from a solution that {effect}."),
        text,
        run: None,
    };
    (
        Offer { feedback: format!("It is `{truth}`."), text: truth, run: Some(right) },
        wrong.into_iter().map(offer).collect(),
    )
}

fn predict_output(problem: &Problem, arguments: &Arguments, random: &mut Random) -> Option<Draft> {
    let exercise = &problem.exercise;
    let outputs = exercise.wrong_ways().map(|(effect, run)| (run(arguments), effect)).collect();
    let (right, wrong) =
        values(call(problem.entry, arguments, &problem.expected(arguments)?), outputs, random);
    Some(Draft {
        question: format!("What does `{}` return on this input?", problem.entry),
        code: exercise.listing.0.to_owned(),
        right,
        wrong,
        hint: exercise.hint.to_owned(),
        solution: (exercise.working)(arguments),
        quick_check: (exercise.quick_check)(arguments),
    })
}

fn predict_state(problem: &Problem, arguments: &Arguments, random: &mut Random) -> Option<Draft> {
    let exercise = &problem.exercise;
    let snapshot = (exercise.snapshot)(arguments, random);
    let mut right = Call { watch: snapshot.watch, ..call(problem.entry, arguments, &(snapshot.value)(0)?) };
    if let Some(own) = snapshot.call {
        (right.entry, right.arguments) = own;
    }
    let states =
        exercise.mistakes.iter().filter_map(|mistake| Some(((snapshot.value)(mistake.bug)?, mistake.effect)));
    let (right, wrong) = values(right, states.collect(), random);
    Some(Draft {
        question: snapshot.question,
        code: snapshot.code.unwrap_or_else(|| exercise.listing.0.to_owned()),
        right,
        wrong,
        hint: snapshot.hint.to_owned(),
        solution: snapshot.working,
        quick_check: snapshot.quick_check,
    })
}

/// The wrong repairs are other mistakes, each tried on top of the planted one.
fn find_bug(problem: &Problem, arguments: &Arguments, random: &mut Random) -> Option<Draft> {
    let exercise = &problem.exercise;
    let mut mistakes: Vec<&Mistake> = exercise.mistakes.iter().collect();
    random.shuffle(&mut mistakes);
    let (planted, truth) = (mistakes.pop()?, problem.expected(arguments)?);
    let got = Some((exercise.run)(arguments, planted.bug)).filter(|got| *got != truth)?;
    let listing = exercise.bare_listing();
    // The number of the line that a mistake changes, with the line before and after.
    let change = |mistake: &Mistake| {
        let (index, line) =
            listing.lines().map(str::trim).enumerate().find(|(_, line)| line.contains(mistake.edit[0]))?;
        Some((index + 1, line, line.replacen(mistake.edit[0], mistake.edit[1], 1)))
    };
    let (number, right_line, wrong_line) = change(planted)?;
    let repair = |mistake: &&Mistake| {
        let (its_number, _, line) = change(mistake)?;
        let bugs = mistake.bug | if its_number == number { 0 } else { planted.bug };
        let then = Some((exercise.run)(arguments, bugs)).filter(|then| *then != truth)?;
        let feedback = format!(
            "With `{line}`, the listing {} returns `{then}`. That line is a mistake of its own: it {}.",
            if then == got { "still" } else { "now" },
            mistake.effect
        );
        Some(Offer { text: format!("Line {its_number}: {line}"), feedback, run: None })
    };
    let wrong: Vec<Offer> = mistakes.iter().filter_map(repair).take(WRONG_OPTIONS).collect();
    let mut offered = wrong.iter().filter_map(|offer| offer.text.split(':').next());
    let sound_line = offered.find(|&name| name != format!("Line {number}"))?;
    let hint = format!(
        "{sound_line} is right as it stands. Solve the input by hand, then follow the listing until the two part."
    );

    let mut solution = (exercise.working)(arguments);
    solution.push(format!(
        "The listing gets `{got}` because line {number} reads `{wrong_line}`, so it {}.",
        planted.effect
    ));
    solution.push(format!("Make line {number} `{right_line}`."));
    Some(Draft {
        question: format!(
            "One line of this listing is wrong. On this input it returns `{got}`, and the answer is `{truth}`. Which new line repairs it?"
        ),
        code: exercise.planted(planted),
        right: Offer {
            text: format!("Line {number}: {right_line}"),
            feedback: format!("As it stood, the listing {}.", planted.effect),
            run: None,
        },
        wrong,
        hint,
        solution,
        quick_check: (exercise.quick_check)(arguments),
    })
}

fn choose_approach(problem: &Problem, arguments: &Arguments, random: &mut Random) -> Option<Draft> {
    let (exercise, truth) = (&problem.exercise, problem.expected(arguments)?);
    let mut rivals: Vec<_> = exercise.rivals.iter().collect();
    random.shuffle(&mut rivals);
    let mut wrong = Vec::new();
    for rival in rivals {
        let shown = match rival.flaw {
            Flaw::Wrong(run) => Some(run(arguments))
                .filter(|got| *got != truth)
                .map(|got| (format!("returns `{got}`"), call(rival.function, arguments, &got))),
            Flaw::Slow(count) => count(arguments).filter(|&calls| calls >= MANY_CALLS).map(|calls| {
                (
                    format!("is right, but already makes {calls} calls"),
                    Call { calls: Some(calls), ..call(rival.function, arguments, &truth) },
                )
            }),
        };
        wrong.extend(shown.map(|(outcome, run)| Offer {
            text: rival.approach.to_owned(),
            feedback: format!("On this input, that approach {outcome}: it {}.", rival.effect),
            run: Some(run),
        }));
    }
    wrong.truncate(WRONG_OPTIONS);

    let cost = format!("Its time is {}.", problem.algorithms[0].cost.time);
    let mut solution = (exercise.working)(arguments);
    solution.push(format!(
        "The right approach gets this answer, and each other one fails this input or is too slow. {cost}"
    ));
    let limits = problem.lesson.limits.join(". ");
    Some(Draft {
        question: format!("{} Which approach is right on every input, this one included, and fast enough at the judge's limits? ({limits}.)", problem.lesson.summary),
        code: with_rivals(problem, &wrong),
        right: Offer { text: exercise.approach.to_owned(), feedback: format!("It returns `{truth}` here. {cost}"), run: Some(call(problem.entry, arguments, &truth)) },
        wrong,
        hint: "Try each approach on this input by hand. If one gets it right, ask how its work grows with the input.".to_owned(),
        solution,
        quick_check: (exercise.quick_check)(arguments),
    })
}

/// The listing, and after it the rivals that are offered with what they share.
fn with_rivals(problem: &Problem, offers: &[Offer]) -> String {
    let exercise = &problem.exercise;
    let is_offered = |function| offers.iter().flat_map(|offer| &offer.run).any(|run| run.entry == function);
    let is_left_out = |part: &str| {
        exercise
            .rivals
            .iter()
            .any(|rival| part.starts_with(&format!("def {}(", rival.function)) && !is_offered(rival.function))
    };
    // The first part only imports the listing, for the type checker.
    let parts =
        exercise.rivals_listing.0.trim_end().split("\n\n\n").skip(1).filter(|part| !is_left_out(part));
    [exercise.listing.0.trim_end()].into_iter().chain(parts).collect::<Vec<_>>().join("\n\n\n") + "\n"
}
