//! Imports the samples with random changes. This is a short run of what the fuzzer `import` does.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::check::check_import;

/// Each sample, with the number of its levels.
const SAMPLES: [(&str, usize); 3] = [
    (include_str!("samples/table.txt"), 2),
    (include_str!("samples/settings.txt"), 1),
    (include_str!("samples/workbook.txt"), 2),
];

const CHANGED_COPIES: usize = 150;

const ODD_TOKENS: [&str; 12] =
    ["", "0", "17", "99999999999999999999", "-1", "1e+30", "XFD1048576", "#REF!", "\"", "\u{1b}", "İ", "\n"];

#[test]
fn a_changed_sample_gives_valid_levels_or_errors() {
    let folder = tempfile::tempdir().unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut below = |limit: usize| rng.next_u32() as usize % limit;
    for (sample, levels) in SAMPLES {
        assert_eq!(check_import(sample, folder.path()), levels, "{sample}");
        let characters = Vec::from_iter(sample.chars());
        let tokens = characters.chunk_by(|one, next| one.is_alphanumeric() && next.is_alphanumeric());
        let tokens = Vec::from_iter(tokens.map(String::from_iter));
        let mut complete_imports = 0;
        for _ in 0..CHANGED_COPIES {
            let mut copy = tokens.clone();
            for _ in 0..=below(3) {
                copy[below(tokens.len())] = match below(2) {
                    0 => ODD_TOKENS[below(ODD_TOKENS.len())].to_owned(),
                    _ => tokens[below(tokens.len())].clone(),
                };
            }
            let text = copy.concat();
            // The test runner shows this only if the test fails.
            println!("{text:?}");
            complete_imports += usize::from(check_import(&text, folder.path()) == levels);
        }
        assert!((5..CHANGED_COPIES - 5).contains(&complete_imports), "{complete_imports} imports: {sample}");
    }
}
