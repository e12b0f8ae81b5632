//! Where the stepper is, and what each key does.

use std::ops::ControlFlow;
use std::time::Duration;

use matchfall_learn::trace::{Step, Trace};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

pub const HELP: [(&str, &str); 13] = [
    ("→ l n Enter", "the next step"),
    ("← h p", "the step before"),
    ("Space", "play or pause"),
    ("+ -", "faster, slower"),
    ("o", "step over a call"),
    ("u", "step out of this call"),
    ("PgDn PgUp", "ten steps on, ten back"),
    ("Home End", "the first step, the last"),
    ("12 Enter", "go to step 12"),
    ("↑ ↓ then Enter", "pick a line of the code, and run to it"),
    ("c", "hide or show the code"),
    ("t", "the takeaways and the cost"),
    ("q", "quit"),
];

const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 32.0];
const SECONDS_A_STEP: f32 = 1.4;

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Step,
    Summary,
    Help,
}

pub struct Stepper<'a> {
    pub trace: &'a Trace,
    pub index: usize,
    pub page: Page,
    pub is_playing: bool,
    pub shows_code: bool,
    /// The line of the code that has been picked to run to.
    pub picked_line: Option<u8>,
    /// The number of a step, as it is being typed.
    pub typed: Option<usize>,
    /// Why the last key did nothing.
    pub complaint: Option<String>,
    speed: usize,
}

impl<'a> Stepper<'a> {
    pub fn new(trace: &'a Trace) -> Self {
        let (picked_line, typed, complaint) = Default::default();
        Self {
            trace,
            index: 0,
            page: Page::Step,
            is_playing: false,
            shows_code: true,
            picked_line,
            typed,
            complaint,
            speed: 2,
        }
    }

    pub fn step(&self) -> &'a Step {
        &self.trace.steps[self.index]
    }

    pub fn is_at_end(&self) -> bool {
        self.index + 1 == self.trace.steps.len()
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn pause(&self) -> Duration {
        Duration::from_secs_f32(SECONDS_A_STEP / self.speed())
    }

    pub fn tick(&mut self) {
        self.go(self.index + 1);
        self.is_playing = !self.is_at_end();
    }

    pub fn press(&mut self, key: KeyEvent) -> ControlFlow<()> {
        use KeyCode::*;
        let page = std::mem::replace(&mut self.page, Page::Step);
        let (picked_line, typed, depth) =
            (self.picked_line.take(), self.typed.take(), self.step().state.depth);
        let was_playing = std::mem::take(&mut self.is_playing);
        self.complaint = None;
        match key.code {
            Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => return ControlFlow::Break(()),
            Char('q') => return ControlFlow::Break(()),
            Esc if page == Page::Step && picked_line.is_none() && typed.is_none() => {
                return ControlFlow::Break(());
            }
            _ if page != Page::Step => {}
            Enter if typed.is_some() => self.go(typed.unwrap_or(0).saturating_sub(self.trace.first_step)),
            Enter if picked_line.is_some() => self.run_to(picked_line.unwrap_or(0)),
            Right | Enter | Char('l' | 'n') if self.is_at_end() => self.page = Page::Summary,
            Right | Enter | Char('l' | 'n') => self.go(self.index + 1),
            Backspace if typed.is_some() => {
                self.typed = typed.map(|number| number / 10).filter(|&number| number > 0)
            }
            Left | Backspace | Char('h' | 'p') => self.go(self.index.saturating_sub(1)),
            PageDown => self.go(self.index + 10),
            PageUp => self.go(self.index.saturating_sub(10)),
            Home | Char('g') => self.go(0),
            End | Char('G') => self.go(usize::MAX),
            Char('o') => self.go(self.next(|step| step.state.depth <= depth).unwrap_or(usize::MAX)),
            Char('u') => self.go(self.next(|step| step.state.depth < depth).unwrap_or(usize::MAX)),
            Char(' ') => {
                self.go(if self.is_at_end() { 0 } else { self.index });
                self.is_playing = !was_playing;
            }
            Char('+' | '=') => {
                (self.speed, self.is_playing) = ((self.speed + 1).min(SPEEDS.len() - 1), was_playing)
            }
            Char('-') => (self.speed, self.is_playing) = (self.speed.saturating_sub(1), was_playing),
            Up | Char('k') => self.pick(picked_line, -1),
            Down | Char('j') => self.pick(picked_line, 1),
            Char(digit @ '0'..='9') => {
                self.typed = Some(typed.unwrap_or(0) % 1_000_000 * 10 + (digit as usize - '0' as usize))
            }
            Char('c') => (self.shows_code, self.is_playing) = (!self.shows_code, was_playing),
            Char('t') => self.page = Page::Summary,
            Char('?') => self.page = Page::Help,
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn go(&mut self, index: usize) {
        self.index = index.min(self.trace.steps.len() - 1);
    }

    fn next(&self, is_wanted: impl Fn(&Step) -> bool) -> Option<usize> {
        (self.index + 1..self.trace.steps.len()).find(|&index| is_wanted(&self.trace.steps[index]))
    }

    fn pick(&mut self, from: Option<u8>, by: i8) {
        let line = from.unwrap_or(self.step().last_line).saturating_add_signed(by);
        self.picked_line = Some(line.clamp(1, self.trace.listing.lines().count() as u8));
        self.shows_code = true;
    }

    fn run_to(&mut self, line: u8) {
        self.picked_line = Some(line);
        match self.next(|step| step.lines.contains(&line)) {
            Some(index) => self.go(index),
            None => self.complaint = Some(format!("No later step runs line {line}")),
        }
    }
}
