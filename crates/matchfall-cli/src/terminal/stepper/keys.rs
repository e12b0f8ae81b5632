//! The state of the stepper, and what each key does to it.

use std::ops::ControlFlow;
use std::time::Duration;

use matchfall_learn::trace::{Step, Trace};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// The rows of the help page: some keys, and what they do.
pub const HELP: [(&str, &str); 14] = [
    ("→ l n Enter", "the next step"),
    ("← h p", "the previous step"),
    ("Space", "play or pause"),
    ("+ -", "play faster or slower"),
    ("o", "step over a call"),
    ("u", "step out of this call"),
    ("PgDn PgUp", "ten steps forward or back"),
    ("Home End", "the first or the last step"),
    ("12 Enter", "go to step 12"),
    ("w", "go to the first wrong step of your code"),
    ("↑ ↓ then Enter", "select a line of the code, and run to it"),
    ("c", "hide or show the code"),
    ("t", "show the takeaways and the cost"),
    ("q", "quit"),
];

const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 32.0];
const SECONDS_PER_STEP: f32 = 1.4;

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Step,
    Summary,
    Help,
}

pub struct Stepper<'a> {
    pub trace: &'a Trace,
    /// The index of the current step.
    pub index: usize,
    pub page: Page,
    pub is_playing: bool,
    pub shows_code: bool,
    /// The line of code that the user has selected. Enter runs to it.
    pub selected_line: Option<u32>,
    /// The step number that the user has typed so far.
    pub typed_step: Option<usize>,
    /// Why the last key did nothing.
    pub error_message: Option<String>,
    /// An index into `SPEEDS`.
    speed_index: usize,
}

impl<'a> Stepper<'a> {
    pub fn new(trace: &'a Trace) -> Self {
        Self {
            trace,
            index: trace.departure_index().unwrap_or(0),
            page: Page::Step,
            is_playing: false,
            shows_code: true,
            selected_line: None,
            typed_step: None,
            error_message: None,
            speed_index: 2,
        }
    }

    pub fn step(&self) -> &'a Step {
        &self.trace.steps[self.index]
    }

    pub fn is_at_end(&self) -> bool {
        self.index + 1 == self.trace.steps.len()
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed_index]
    }

    /// How long each step is shown during playback.
    pub fn step_duration(&self) -> Duration {
        Duration::from_secs_f32(SECONDS_PER_STEP / self.speed())
    }

    pub fn advance_playback(&mut self) {
        self.go_to(self.index + 1);
        self.is_playing = !self.is_at_end();
    }

    /// Handles a key. Returns `Break` if the user quits.
    pub fn press(&mut self, key: KeyEvent) -> ControlFlow<()> {
        use KeyCode::*;
        let page = std::mem::replace(&mut self.page, Page::Step);
        let selected_line = self.selected_line.take();
        let typed_step = self.typed_step.take();
        let depth = self.step().state.depth;
        let was_playing = std::mem::take(&mut self.is_playing);
        self.error_message = None;
        match key.code {
            Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => return ControlFlow::Break(()),
            Char('q') => return ControlFlow::Break(()),
            Esc if page == Page::Step && selected_line.is_none() && typed_step.is_none() => {
                return ControlFlow::Break(());
            }
            _ if page != Page::Step => {}
            Enter if typed_step.is_some() => {
                self.go_to(typed_step.unwrap_or(0).saturating_sub(self.trace.first_step))
            }
            Enter if selected_line.is_some() => self.run_to_line(selected_line.unwrap_or(0)),
            Right | Enter | Char('l' | 'n') if self.is_at_end() => self.page = Page::Summary,
            Right | Enter | Char('l' | 'n') => self.go_to(self.index + 1),
            Backspace if typed_step.is_some() => {
                self.typed_step = typed_step.map(|number| number / 10).filter(|&number| number > 0)
            }
            Left | Backspace | Char('h' | 'p') => self.go_to(self.index.saturating_sub(1)),
            PageDown => self.go_to(self.index + 10),
            PageUp => self.go_to(self.index.saturating_sub(10)),
            Home | Char('g') => self.go_to(0),
            End | Char('G') => self.go_to(usize::MAX),
            Char('o') => self.go_to(self.find_next(|step| step.state.depth <= depth).unwrap_or(usize::MAX)),
            Char('u') => self.go_to(self.find_next(|step| step.state.depth < depth).unwrap_or(usize::MAX)),
            Char(' ') => {
                self.go_to(if self.is_at_end() { 0 } else { self.index });
                self.is_playing = !was_playing;
            }
            Char('+' | '=') => {
                self.speed_index = (self.speed_index + 1).min(SPEEDS.len() - 1);
                self.is_playing = was_playing;
            }
            Char('-') => {
                self.speed_index = self.speed_index.saturating_sub(1);
                self.is_playing = was_playing;
            }
            Up | Char('k') => self.move_selection(selected_line, -1),
            Down | Char('j') => self.move_selection(selected_line, 1),
            Char(digit @ '0'..='9') => {
                self.typed_step =
                    Some(typed_step.unwrap_or(0) % 1_000_000 * 10 + (digit as usize - '0' as usize))
            }
            Char('c') => {
                self.shows_code = !self.shows_code;
                self.is_playing = was_playing;
            }
            Char('w') => match self.trace.departure_index() {
                Some(index) => self.go_to(index),
                None => self.error_message = Some("None of these steps is known to be wrong".into()),
            },
            Char('t') => self.page = Page::Summary,
            Char('?') => self.page = Page::Help,
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn go_to(&mut self, index: usize) {
        self.index = index.min(self.trace.steps.len() - 1);
    }

    /// The index of the first later step that satisfies `predicate`.
    fn find_next(&self, predicate: impl Fn(&Step) -> bool) -> Option<usize> {
        (self.index + 1..self.trace.steps.len()).find(|&index| predicate(&self.trace.steps[index]))
    }

    fn move_selection(&mut self, selected_line: Option<u32>, offset: i32) {
        let line = selected_line.unwrap_or(self.step().last_line).saturating_add_signed(offset);
        self.selected_line = Some(line.clamp(1, self.trace.listing.lines().count() as u32));
        self.shows_code = true;
    }

    fn run_to_line(&mut self, line: u32) {
        self.selected_line = Some(line);
        match self.find_next(|step| step.lines.contains(&line)) {
            Some(index) => self.go_to(index),
            None => self.error_message = Some(format!("No later step runs line {line}")),
        }
    }
}
