//! Fuzzes the server's requests. Each must get a reply in JSON, or an error with a message.
#![no_main]

#[path = "../../crates/matchfall-api/tests/mutations/check.rs"]
mod check;

libfuzzer_sys::fuzz_target!(|text: &str| {
    check::check_request(text);
});
