//! Chooses the frames that an animation shows for each step of a trace.

use matchfall_learn::trace::{PanelContent, Role, StepKind, Trace};

/// How far a movement has progressed in each of its frames.
const MOVEMENT_PROGRESS: [f32; 4] = [0.2, 0.45, 0.7, 0.9];
const MOVEMENT_FRAME_CENTISECONDS: u16 = 6;

/// A point in the animation of one step. The number is the progress of the movement, from 0 to 1.
#[derive(Clone, Copy)]
pub enum Moment {
    /// Tiles are falling, or balls are moving apart for a new ball.
    Arriving(f32),
    /// Nothing is moving. A picture that is not animated shows this moment.
    Still,
    /// The marked tiles or balls are shrinking, because they are being removed.
    Leaving(f32),
}

/// One frame of an animation.
pub struct Keyframe {
    /// The index of the step in the trace.
    pub step: usize,
    pub moment: Moment,
    /// How long the frame is shown, in hundredths of a second.
    pub centiseconds: u16,
}

/// The frames of the step at `index`, in order.
pub fn keyframes(trace: &Trace, index: usize) -> Vec<Keyframe> {
    let step = &trace.steps[index];
    let next_kind = trace.steps.get(index + 1).map(|next| next.kind);
    let (arrives, leaves) = match step.state.panels.first().map(|panel| (&panel.content, panel.roles())) {
        // The last step of a scan is a `Compare`. The `Fill` step after it clears the marked tiles.
        Some((PanelContent::Tiles(grid), _)) => {
            (!grid.falls.is_empty(), step.kind == StepKind::Compare && next_kind == Some(StepKind::Fill))
        }
        Some((PanelContent::Balls(_), roles)) => (roles.contains(&Role::New), roles.contains(&Role::Going)),
        _ => (false, false),
    };
    let still_centiseconds = if next_kind.is_none() {
        400
    } else if step.insight.is_some() || trace.departure_at(index).is_some() {
        300
    } else {
        140
    };
    let moving = |moment| Keyframe { step: index, moment, centiseconds: MOVEMENT_FRAME_CENTISECONDS };
    let mut frames = Vec::new();
    if arrives {
        frames.extend(MOVEMENT_PROGRESS.map(Moment::Arriving).map(moving));
    }
    frames.push(Keyframe { step: index, moment: Moment::Still, centiseconds: still_centiseconds });
    if leaves {
        frames.extend(MOVEMENT_PROGRESS.map(Moment::Leaving).map(moving));
    }
    frames
}
