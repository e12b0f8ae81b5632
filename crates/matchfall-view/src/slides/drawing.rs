//! Collects the shapes of a slide, in the colours of the page's light theme.

use matchfall_learn::Colour;
use matchfall_learn::trace::Role;

use super::shape::{Form, Paint, Shape, Tenths};
use crate::theme::{marks, palette, tiles};

/// The size of a slide.
pub const WIDTH: f32 = 1600.0;
pub const HEIGHT: f32 = 900.0;

pub const BACKGROUND: &str = palette::CARD.light;
pub const PANEL_FILL: &str = palette::WASH.light;
pub const LINE_COLOUR: &str = palette::RULE.light;
pub const TEXT_COLOUR: &str = palette::INK.light;
pub const FAINT: &str = palette::FAINT.light;
pub const ACCENT: &str = palette::ACCENT.light;
pub const DANGER: &str = palette::DANGER.light;

#[derive(Clone, Copy)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub fn centre(self) -> [f32; 2] {
        [self.x + self.width / 2.0, self.y + self.height / 2.0]
    }

    /// Moves each edge inwards by `margin`.
    pub fn inset(self, margin: f32) -> Self {
        Self {
            x: self.x + margin,
            y: self.y + margin,
            width: self.width - 2.0 * margin,
            height: self.height - 2.0 * margin,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Font {
    family: &'static str,
    size: f32,
    colour: &'static str,
    weight: &'static str,
    anchor: &'static str,
}

impl Font {
    /// The layout is designed for DejaVu. The fallback fonts, Verdana and Menlo, have nearly the same widths.
    pub fn sans(size: f32, colour: &'static str) -> Self {
        Self { family: "DejaVu Sans,Verdana,sans-serif", size, colour, weight: "normal", anchor: "start" }
    }

    pub fn mono(size: f32, colour: &'static str) -> Self {
        Self { family: "DejaVu Sans Mono,Menlo,Consolas,monospace", ..Self::sans(size, colour) }
    }

    pub fn bold(self) -> Self {
        Self { weight: "bold", ..self }
    }

    pub fn centred(self) -> Self {
        Self { anchor: "middle", ..self }
    }

    pub fn right_aligned(self) -> Self {
        Self { anchor: "end", ..self }
    }
}

/// The shapes of a slide. A later shape covers an earlier one.
#[derive(Default)]
pub struct Drawing {
    pub shapes: Vec<Shape>,
}

impl Drawing {
    fn add(&mut self, position: [f32; 2], form: Form) {
        self.shapes.push(Shape { position: position.map(Tenths::new), form });
    }

    pub fn rect(&mut self, area: Rect, radius: f32, fill: &'static str) {
        self.rect_with(area, radius, Paint::Fill(fill));
    }

    fn rect_with(&mut self, area: Rect, radius: f32, paint: Paint) {
        let [width, height, radius] = [area.width, area.height, radius].map(Tenths::new);
        self.add([area.x, area.y], Form::Rect { width, height, radius, paint });
    }

    /// Draws a tile or a ball, with its name if the name fits.
    pub fn piece(&mut self, area: Rect, radius: f32, colour: Option<Colour>, name: &str) {
        let tiles::TileStyle { fill, text: text_colour, .. } = tiles::of_trace_colour(colour);
        self.rect_with(area, radius, Paint::FillWithEdge(fill));
        let size = (area.height * 0.56).min(area.width * 1.2 / name.chars().count() as f32);
        if size >= 5.0 {
            self.text(area.centre(), Font::sans(size, text_colour).bold().centred(), name);
        }
    }

    /// Draws both the fill and the outline of a mark, which highlights the role of a cell or a ball.
    pub fn mark(&mut self, area: Rect, role: Role, radius: f32) {
        self.fill_mark(area, role, radius);
        self.outline(area, role, radius);
    }

    pub fn fill_mark(&mut self, area: Rect, role: Role, radius: f32) {
        if let Some(fill) = marks::style(role).fill {
            self.rect(area, radius, fill.light);
        }
    }

    /// Draws the outline of a mark. A falling tile gets a small arrowhead instead.
    pub fn outline(&mut self, area: Rect, role: Role, radius: f32) {
        let style = marks::style(role);
        if role == Role::Falling {
            let [x, _] = area.centre();
            let size = (area.height / 7.0).max(3.0);
            let y = area.y + area.height - size * 0.6;
            self.add([x, y], Form::Arrowhead { size: Tenths::new(size), colour: TEXT_COLOUR });
        } else if let Some(outline) = style.outline {
            let width = Tenths::new((area.width.min(area.height) / 8.0).min(3.5));
            let dashes = style.stroke.dashes();
            self.rect_with(area, radius, Paint::Outline { colour: outline.light, width, dashes });
        }
    }

    /// Draws the left, top and right sides of `area`, with rounded corners. `legs` has the x coordinates of more
    /// vertical lines between the two sides.
    pub fn arch(&mut self, area: Rect, legs: &[f32], radius: f32, line_width: f32, colour: &'static str) {
        let [width, height, radius, line_width] =
            [area.width, area.height, radius, line_width].map(Tenths::new);
        let legs = legs.iter().map(|x| Tenths::new(x - area.x)).collect();
        self.add([area.x, area.y], Form::Arch { width, height, radius, legs, line_width, colour });
    }

    /// Draws a line of text. The y coordinate of `position` is the vertical middle of the line.
    pub fn text(&mut self, position: [f32; 2], font: Font, text: &str) {
        self.spans(position, font, [(font.colour, text)]);
    }

    /// Draws a line of text in several colours. Each span is a colour and its text.
    pub fn spans<'a>(
        &mut self,
        [x, y]: [f32; 2],
        font: Font,
        spans: impl IntoIterator<Item = (&'static str, &'a str)>,
    ) {
        let Font { family, size, colour, weight, anchor } = font;
        let spans = spans.into_iter().map(|(colour, text)| (colour, text.to_owned())).collect();
        let form = Form::Text { family, size: Tenths::new(size), colour, weight, anchor, spans };
        self.add([x, y + size * 0.36], form);
    }
}
