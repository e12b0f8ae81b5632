//! Fuzzes the import of CSV files and workbooks. Its messages must be safe to print, and its levels must be valid.
#![no_main]

#[path = "../../crates/matchfall-import/tests/robustness/check.rs"]
mod check;

libfuzzer_sys::fuzz_target!(|text: &str| {
    check::check_import(text, tempfile::tempdir().unwrap().path());
});
