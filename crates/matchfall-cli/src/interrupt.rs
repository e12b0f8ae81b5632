//! Lets Ctrl-C stop a search without ending the program, so that the best result so far can still be printed.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::SIGINT;
use signal_hook::{flag, low_level};

static WAS_PRESSED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Runs `work`, during which Ctrl-C only makes [`was_pressed`] return true. Call this at most once.
pub fn catch<T>(work: impl FnOnce() -> T) -> T {
    // A handler cannot be removed, so this flag makes it act as the default handler afterwards. If the handlers cannot
    // be set, Ctrl-C ends the program as usual.
    let ends_program = Arc::new(AtomicBool::new(false));
    let _ = flag::register_conditional_default(SIGINT, ends_program.clone())
        .and_then(|_| flag::register(SIGINT, WAS_PRESSED.clone()));
    let result = work();
    // A second signal must not cut the result short. `timeout` sends two at once.
    ends_program.store(!was_pressed(), Ordering::SeqCst);
    result
}

pub fn was_pressed() -> bool {
    WAS_PRESSED.load(Ordering::SeqCst)
}

/// If Ctrl-C was caught, ends the program as that key normally does. An exit code of 130 would not be enough, because
/// a shell stops a loop or a script only if the signal ended the program.
pub fn end_program_if_pressed() {
    if was_pressed() {
        let _ = std::io::stdout().flush();
        let _ = low_level::emulate_default_handler(SIGINT);
    }
}
