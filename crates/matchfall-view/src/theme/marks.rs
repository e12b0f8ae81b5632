//! The marks on a trace's panels. A mark shows the role of a cell or a ball in the current step.

use matchfall_learn::trace::Role;

use super::palette::{self, Shade};

/// How a mark is drawn.
#[derive(Clone, Copy)]
pub struct MarkStyle {
    pub outline: Option<Shade>,
    pub fill: Option<Shade>,
    pub stroke: Stroke,
    /// In a terminal, the characters before and after the marked text.
    pub brackets: [char; 2],
}

/// The kind of line in an outline, so that marks differ in more than their colour.
#[derive(Clone, Copy)]
pub enum Stroke {
    Solid,
    Dashed,
    Dotted,
}

impl Stroke {
    /// The value for `border-style` in CSS.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solid => "solid",
            Self::Dashed => "dashed",
            Self::Dotted => "dotted",
        }
    }

    /// The lengths of a dash and of a gap, in pixels. A solid line has none.
    pub fn dashes(self) -> &'static [u8] {
        match self {
            Self::Solid => &[],
            Self::Dashed => &[7, 4],
            Self::Dotted => &[2, 4],
        }
    }
}

pub fn style(role: Role) -> MarkStyle {
    use Stroke::{Dashed, Dotted, Solid};
    use palette::*;

    let (outline, fill, stroke, brackets) = match role {
        Role::Old => (Some(OLD_LINE), Some(OLD_FILL), Solid, [' ', '\'']),
        Role::Blocked => (None, Some(BLOCKED_FILL), Solid, ['#', '#']),
        Role::Spent => (Some(SPENT_LINE), None, Dotted, ['-', '-']),
        Role::Hand => (Some(FOCUS_LINE), None, Dashed, ['+', ' ']),
        Role::Next => (Some(NEXT_LINE), None, Dotted, ['_', ' ']),
        // Each view draws an arrow for a falling tile.
        Role::Falling => (None, None, Solid, [' ', '↓']),
        Role::Going => (Some(GOING_LINE), Some(GOING_FILL), Dashed, ['*', '*']),
        Role::Path => (Some(PATH_LINE), Some(PATH_FILL), Solid, ['{', '}']),
        Role::Read => (Some(READ_LINE), Some(READ_FILL), Dashed, ['(', ')']),
        Role::Focus => (Some(FOCUS_LINE), None, Solid, ['<', '>']),
        Role::New => (Some(NEW_LINE), Some(NEW_FILL), Solid, ['[', ']']),
        Role::Answer => (Some(ANSWER_LINE), Some(ANSWER_FILL), Solid, ['»', '«']),
        Role::Wrong => (Some(GOING_LINE), Some(GOING_FILL), Solid, ['!', '!']),
    };
    MarkStyle { outline, fill, stroke, brackets }
}
