//! Rebuilds the whole panels of any step.

use super::{Panel, Trace};

/// A place in a trace. Going forward costs what changed, and going back starts again.
pub struct Replay<'a> {
    pub trace: &'a Trace,
    applied: usize,
    panels: Vec<Panel>,
}

impl<'a> Replay<'a> {
    pub fn new(trace: &'a Trace) -> Self {
        Self { trace, applied: 0, panels: Vec::new() }
    }

    /// The panels of the step at `index`, with every list whole.
    pub fn panels(&mut self, index: usize) -> &[Panel] {
        if index + 1 < self.applied {
            self.applied = 0;
        }
        for step in &self.trace.steps[self.applied..=index] {
            let mut before = std::mem::replace(&mut self.panels, step.state.panels.clone());
            for panel in &mut self.panels {
                if let Some(place) = before.iter().position(|old| old.id == panel.id) {
                    panel.build_on(before.swap_remove(place));
                }
            }
        }
        self.applied = index + 1;
        &self.panels
    }
}
