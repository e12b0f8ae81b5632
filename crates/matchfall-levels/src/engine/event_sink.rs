//! Where the engine sends the events of a move.

use crate::model::event::Event;

/// Receives the events of a move. The sink `()` discards them: they are never built, so they cost nothing.
pub trait EventSink {
    /// Whether the sink keeps events. If it does not, the engine can skip work that only an event needs.
    const IS_ENABLED: bool;

    fn emit(&mut self, event: impl FnOnce() -> Event);
}

impl EventSink for () {
    const IS_ENABLED: bool = false;

    #[inline(always)]
    fn emit(&mut self, _: impl FnOnce() -> Event) {}
}

impl EventSink for Vec<Event> {
    const IS_ENABLED: bool = true;

    fn emit(&mut self, event: impl FnOnce() -> Event) {
        self.push(event());
    }
}
