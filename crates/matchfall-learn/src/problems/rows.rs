//! What the drills of the three path problems share: they follow the one-row form from row to row.

use crate::exercise::{Arguments, Bugs, json};
use crate::quiz::{Snapshot, Watch};
use crate::random::Random;

/// The one-row form before its loop, and after each pass of it.
pub type Passes = fn(&Arguments, Bugs) -> Vec<Vec<i64>>;

/// `first` is the row of the grid that the first pass is for.
pub fn working(passes: &[Vec<i64>], first: usize) -> Vec<String> {
    let after =
        passes[1..].iter().zip(first..).map(|(row, r)| format!("After row {r}, `row` is `{}`.", json(row)));
    [format!("Before the loop, `row` is `{}`.", json(&passes[0]))].into_iter().chain(after).collect()
}

/// Asks for the row after one of the passes of the loop that starts on `line`.
pub fn snapshot(
    passes: Passes,
    arguments: &Arguments,
    [line, first]: [u8; 2],
    hint: &'static str,
    rule: &str,
    random: &mut Random,
) -> Snapshot {
    let (right, arguments, first) = (passes(arguments, 0), arguments.clone(), usize::from(first));
    let pass = random.within(2.min(right.len() - 1)..=right.len() - 1);
    let mut working = working(&right[..=pass], first);
    working.insert(1, rule.to_owned());
    Snapshot {
        question: format!(
            "What does `row` hold after row {} of the grid? The top row is row 0.",
            first + pass - 1
        ),
        code: None,
        call: None,
        watch: Some(Watch { variable: "row", line, visit: pass + 1 }),
        quick_check: format!(
            "Work out the last entry alone. It must be {}.",
            right[pass].last().unwrap_or(&0)
        ),
        value: Box::new(move |bugs| passes(&arguments, bugs).get(pass).map(json)),
        hint,
        working,
    }
}
