//! The moments within a step that an animation shows.

use matchfall_learn::trace::{PanelContent, Role, StepKind, Trace};

/// A time in a step. The number runs from 0 to 1.
#[derive(Clone, Copy)]
pub enum Moment {
    /// Tiles are falling, or balls are making room for a new one.
    Arriving(f32),
    Still,
    /// What was marked is going.
    Leaving(f32),
}

/// The moments that are worth a frame of an animation, each with its length in hundredths of a second.
pub fn moments(trace: &Trace, index: usize) -> Vec<(Moment, u16)> {
    let step = &trace.steps[index];
    let next_kind = trace.steps.get(index + 1).map(|next| next.kind);
    let (arrives, leaves) = match step.state.panels.first().map(|panel| (&panel.content, panel.roles())) {
        // A scan ends in a step that compares, and the next one clears what it marked.
        Some((PanelContent::Tiles(grid), _)) => {
            (!grid.falls.is_empty(), step.kind == StepKind::Compare && next_kind == Some(StepKind::Fill))
        }
        Some((PanelContent::Balls(_), roles)) => (roles.contains(&Role::New), roles.contains(&Role::Going)),
        _ => (false, false),
    };
    let between = |moment: fn(f32) -> Moment, wanted: bool| {
        [0.2, 0.45, 0.7, 0.9].into_iter().filter(move |_| wanted).map(move |part| (moment(part), 6))
    };
    let hold = if next_kind.is_none() {
        400
    } else if step.insight.is_some() {
        300
    } else {
        140
    };
    between(Moment::Arriving, arrives)
        .chain([(Moment::Still, hold)])
        .chain(between(Moment::Leaving, leaves))
        .collect()
}
