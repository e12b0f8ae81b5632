//! Collects the steps of a run, and cuts one that grows too long.

use super::{Draft, Panel, Step};
use crate::listing::Line;

/// About as much as a browser reads in a second.
const MAX_BYTES: usize = 48 << 20;

/// The bytes that a run may go through without recording them: about a second's worth.
const MAX_WORK: usize = 1 << 27;

/// The run was stopped. The steps so far stand.
pub struct Cut;

pub struct Recorder {
    steps: Vec<Step>,
    lines: Vec<Line>,
    last_line: Line,
    shown_insights: Vec<&'static str>,
    max_steps: usize,
    bytes: usize,
    work: usize,
}

impl Recorder {
    pub fn new(max_steps: usize) -> Self {
        let (steps, lines, shown_insights) = Default::default();
        Self { steps, lines, last_line: 0, shown_insights, max_steps, bytes: 0, work: 0 }
    }

    /// Notes lines that run now. They belong to the next step.
    pub fn ran(&mut self, lines: &[Line]) {
        for &line in lines {
            if !self.lines.contains(&line) {
                self.lines.push(line);
            }
            self.last_line = line;
        }
    }

    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// Accounts for work between steps, so that a run with few steps still ends.
    pub fn work(&mut self, bytes: usize) -> Result<(), Cut> {
        self.work += bytes;
        if self.work > MAX_WORK { Err(Cut) } else { Ok(()) }
    }

    pub fn step(&mut self, draft: Draft) -> Result<(), Cut> {
        let Draft { kind, title, explanation, insights, state } = draft;
        let variables: usize = state.variables.iter().map(|(_, value)| value.bytes()).sum();
        let panels: usize = state.panels.iter().map(Panel::bytes).sum();
        self.bytes += size_of::<Step>() + title.len() + explanation.len() + variables + panels;
        if !self.steps.is_empty() && (self.steps.len() >= self.max_steps || self.bytes > MAX_BYTES) {
            return Err(Cut);
        }
        let insight = insights.into_iter().find(|insight| !self.shown_insights.contains(insight));
        self.shown_insights.extend(insight);
        let (lines, last_line) = (std::mem::take(&mut self.lines), self.last_line);
        self.steps.push(Step { kind, title, explanation, insight, lines, last_line, state });
        Ok(())
    }

    pub fn into_steps(self) -> Vec<Step> {
        self.steps
    }
}
