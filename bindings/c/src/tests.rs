//! The tests that need no C compiler. `tests/programs` calls the library from C and C#.

use std::ffi::CStr;

use expect_test::expect_file;

use crate::status::{MatchfallStatus, guard, matchfall_error_message};

#[test]
fn the_header_is_up_to_date() {
    let folder = env!("CARGO_MANIFEST_DIR");
    let config = cbindgen::Config::from_file(format!("{folder}/cbindgen.toml")).unwrap();
    let builder = cbindgen::Builder::new().with_config(config).with_src(format!("{folder}/src/lib.rs"));
    let mut header = Vec::new();
    builder.generate().unwrap().write(&mut header);
    // The values that programs write most often have shorter names than cbindgen gives them.
    let header = String::from_utf8(header).unwrap().replace("_STATUS_", "_").replace("_KIND_", "_");
    expect_file!["../include/matchfall.h"].assert_eq(&header);
}

#[test]
fn a_panic_becomes_a_status_and_a_message_of_its_own_thread() {
    // SAFETY: the message is a C string, and it is copied before another call can fail.
    let message = || unsafe { CStr::from_ptr(matchfall_error_message()) }.to_str().unwrap().to_owned();
    assert_eq!(guard(|| panic!("a fixed text")), MatchfallStatus::InternalError);
    assert_eq!(message(), "matchfall has a bug: a fixed text");
    assert_eq!(guard(|| panic!("row {}\0", message().len())), MatchfallStatus::InternalError);
    assert_eq!(message(), "matchfall has a bug: row 33 ");
    assert_eq!(std::thread::spawn(message).join().unwrap(), "");
}
