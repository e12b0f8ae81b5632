//! The shapes that a slide is made of. They can be compared exactly, so an animation can tell what has changed.

use std::fmt;
use std::ops::{Add, Sub};

/// A length or a coordinate, rounded to one decimal.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Tenths(i32);

impl Tenths {
    pub fn new(value: f32) -> Self {
        Self((f64::from(value) * 10.0).round_ties_even() as i32)
    }
}

impl From<Tenths> for f32 {
    fn from(Tenths(tenths): Tenths) -> Self {
        tenths as f32 / 10.0
    }
}

impl Add for Tenths {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Tenths {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl fmt::Display for Tenths {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let tenths = self.0.unsigned_abs();
        write!(out, "{sign}{}.{}", tenths / 10, tenths % 10)
    }
}

/// A form at a place on the slide.
#[derive(Clone)]
pub struct Shape {
    pub position: [Tenths; 2],
    pub form: Form,
}

/// What a shape looks like, wherever it is. Colours are in the form `#rrggbb`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Form {
    /// Its position is its top left corner.
    Rect { width: Tenths, height: Tenths, radius: Tenths, paint: Paint },
    /// A triangle that points down. Its position is the middle of its top side, and `size` is its height.
    Arrowhead { size: Tenths, colour: &'static str },
    /// The left, top and right sides of a rectangle, and a vertical line at each distance in `legs` from its left side.
    /// Its position is its top left corner.
    Arch {
        width: Tenths,
        height: Tenths,
        radius: Tenths,
        legs: Vec<Tenths>,
        line_width: Tenths,
        colour: &'static str,
    },
    /// A line of text, whose position is on its baseline. Each span is a colour and its text.
    Text {
        family: &'static str,
        size: Tenths,
        colour: &'static str,
        weight: &'static str,
        anchor: &'static str,
        spans: Vec<(&'static str, String)>,
    },
}

/// How a rectangle is painted.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Paint {
    Fill(&'static str),
    /// A fill with a thin, darker edge.
    FillWithEdge(&'static str),
    /// `dashes` has the lengths of a dash and of a gap. It is empty for a solid line.
    Outline {
        colour: &'static str,
        width: Tenths,
        dashes: &'static [u8],
    },
}

#[test]
fn tenths_are_written_as_a_float_with_one_decimal_is() {
    for value in [0.0, 0.25, 0.75, -0.5, -12.34, 7.96, 1600.0] {
        assert_eq!(Tenths::new(value).to_string(), format!("{value:.1}"));
    }
}
