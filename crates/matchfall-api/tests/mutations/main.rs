//! Sends the sample requests with random changes. This is a short run of what the fuzzer `request` does.

mod check;

use std::fs;

use check::check_request;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use serde_json::{Value, json};

const CHANGED_COPIES: usize = 100;

const ODD_TEXTS: [&str; 10] = ["", "0", "9", "-1", "99999999999999999999", "\n", "\"", "é", "\u{0}", "#"];

struct Mutator(Xoshiro256PlusPlus);

impl Mutator {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    /// Changes one value within `value`, or a few characters of one string.
    fn mutate(&mut self, value: &mut Value) {
        let goes_deeper = self.below(8) > 0;
        match value {
            Value::Object(fields) if goes_deeper && !fields.is_empty() => {
                let index = self.below(fields.len());
                self.mutate(fields.values_mut().nth(index).unwrap());
            }
            Value::Array(items) if goes_deeper && !items.is_empty() => {
                let index = self.below(items.len());
                self.mutate(&mut items[index]);
            }
            Value::String(text) if goes_deeper && !text.is_empty() => {
                let mut parts = Vec::from_iter(text.chars().map(String::from));
                let [to, from] = [self.below(parts.len()), self.below(parts.len())];
                parts[to] = match self.below(2) {
                    0 => ODD_TEXTS[self.below(ODD_TEXTS.len())].to_owned(),
                    _ => parts[from].clone(),
                };
                *text = parts.concat();
            }
            _ => {
                let odd_values = json!([null, true, 0, 1, -1, 0.5, 1e300, u32::MAX, u64::MAX, "", [], {}]);
                *value = odd_values[self.below(odd_values.as_array().unwrap().len())].clone();
            }
        }
    }
}

#[test]
fn a_changed_request_gets_a_reply_or_an_error() {
    let mut successes = 0;
    for entry in fs::read_dir("tests/mutations/samples").unwrap() {
        let sample = fs::read_to_string(entry.unwrap().path()).unwrap();
        assert!(check_request(&sample), "{sample}");
        let mut mutator = Mutator(Xoshiro256PlusPlus::seed_from_u64(sample.len() as u64));
        for _ in 0..CHANGED_COPIES {
            let mut request = serde_json::from_str(&sample).unwrap();
            mutator.mutate(&mut request);
            // The test runner shows this only if the test fails.
            println!("{request}");
            successes += usize::from(check_request(&request.to_string()));
        }
    }
    assert!(successes > CHANGED_COPIES, "only {successes} changed requests were valid");
}
