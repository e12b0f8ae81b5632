//! Rebuilds the complete panels of any step. A step stores only the changes to a long list, so the earlier steps must
//! be applied first.

use std::ops::RangeInclusive;

use super::document::Trace;
use super::panel::Panel;

/// A cursor in a trace. Moving forward applies only the new steps. Moving back starts again from the first step.
pub struct Replay<'a> {
    pub trace: &'a Trace,
    /// The number of steps that have been applied to `panels`.
    applied_steps: usize,
    panels: Vec<Panel>,
}

impl<'a> Replay<'a> {
    pub fn new(trace: &'a Trace) -> Self {
        Self { trace, applied_steps: 0, panels: Vec::new() }
    }

    /// The panels of the step at `index`, with every list in full.
    pub fn panels(&mut self, index: usize) -> &[Panel] {
        if index + 1 < self.applied_steps {
            self.applied_steps = 0;
        }
        for step in &self.trace.steps[self.applied_steps..=index] {
            let mut previous_panels = std::mem::replace(&mut self.panels, step.state.panels.clone());
            for panel in &mut self.panels {
                if let Some(position) = previous_panels.iter().position(|old| old.id == panel.id) {
                    panel.resolve_changes(previous_panels.swap_remove(position));
                }
            }
        }
        self.applied_steps = index + 1;
        &self.panels
    }
}

impl Trace {
    /// Reduces the trace to an excerpt that has only the steps at `indexes`. Those steps must exist.
    pub fn keep_steps(&mut self, indexes: RangeInclusive<usize>) {
        let (first, last) = indexes.into_inner();
        // The first step of the excerpt needs full panels, because the steps before it are removed.
        self.steps[first].state.panels = Replay::new(self).panels(first).to_vec();
        self.steps.truncate(last + 1);
        self.steps.drain(..first);
        self.first_step += first;
    }
}
