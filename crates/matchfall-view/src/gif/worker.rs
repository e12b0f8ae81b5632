//! A thread that turns slides into compressed frames.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::Scope;

use resvg::usvg::Options;

use super::canvas::Canvas;
use super::frame;
use crate::slides::shape::Shape;

/// Slides that follow each other in an animation.
pub struct Batch {
    /// The slide that the first frame is drawn over. It is empty at the start of the animation.
    pub previous: Vec<Shape>,
    pub slides: Vec<Vec<Shape>>,
}

/// The thread ends when this is dropped.
pub struct Worker {
    batches: Sender<Batch>,
    frames: Receiver<gif::Frame<'static>>,
}

impl Worker {
    pub fn spawn<'a>(scope: &'a Scope<'a, '_>, [width, height]: [u16; 2], options: &'a Options) -> Self {
        let (batches, batch_receiver) = mpsc::channel();
        let (frame_sender, frames) = mpsc::channel();
        scope.spawn(move || {
            let mut canvas = Canvas::new(width, height, options)?;
            for Batch { previous, slides } in batch_receiver {
                canvas.show(previous)?;
                for slide in slides {
                    let mut frame = frame::from_changes(&canvas.show(slide)?);
                    frame.make_lzw_pre_encoded();
                    frame_sender.send(frame).ok()?;
                }
            }
            Some(())
        });
        Self { batches, frames }
    }

    pub fn send(&self, batch: Batch) {
        // If the thread has failed, `next_frame` says so.
        _ = self.batches.send(batch);
    }

    /// Waits for the frame of the next slide that was sent. Returns `None` if a slide could not be drawn.
    pub fn next_frame(&self) -> Option<gif::Frame<'static>> {
        self.frames.recv().ok()
    }
}
