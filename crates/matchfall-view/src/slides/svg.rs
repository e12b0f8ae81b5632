//! Writes shapes and text as SVG, in the colours of the page's light theme.

use std::fmt::Write;

use matchfall_learn::Colour;
use matchfall_learn::trace::Role;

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

const SECONDS_PER_STEP: usize = 2;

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

/// Escapes a user's text for XML. U+FFFE and U+FFFF are replaced, because XML does not allow them even as escapes.
fn escape_xml(text: &str) -> String {
    maud::html! { (text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")) }.into_string()
}

/// An SVG document that is being written.
pub struct Svg(String);

impl Svg {
    pub fn new(title: &str) -> Self {
        let size = format!(
            "width=\"{WIDTH}\" height=\"{HEIGHT}\" viewBox=\"0 0 {WIDTH} {HEIGHT}\" \
             style=\"max-width:100%;height:auto\""
        );
        let title = escape_xml(title);
        Self(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} role=\"img\">\n<title>{title}</title>\n"
        ))
    }

    pub fn finish(self) -> String {
        self.0 + "</svg>\n"
    }

    /// Adds a group that is visible for one part of an endless loop. The loop has `turns` equal parts, and `draw`
    /// fills the group for the part with the index `turn`.
    pub fn show_in_turn(&mut self, turn: usize, turns: usize, draw: impl FnOnce(&mut Self)) {
        let [from, to] = [turn, turn + 1].map(|turn| turn as f32 / turns as f32);
        let display = if turn == 0 { "inline" } else { "none" };
        let seconds = turns * SECONDS_PER_STEP;
        let _ = writeln!(
            self.0,
            "<g display=\"{display}\"><animate attributeName=\"display\" values=\"none;inline;none\" \
             keyTimes=\"0;{from};{to}\" dur=\"{seconds}s\" calcMode=\"discrete\" \
             repeatCount=\"indefinite\"/>"
        );
        draw(self);
        self.0 += "</g>\n";
    }

    pub fn rect(&mut self, area: Rect, radius: f32, fill: &str) {
        self.rect_with(area, radius, &format!(r#"fill="{fill}""#));
    }

    fn rect_with(&mut self, Rect { x, y, width, height }: Rect, radius: f32, style: &str) {
        let _ = writeln!(
            self.0,
            "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" rx=\"{radius:.1}\" \
             {style}/>"
        );
    }

    /// Draws a tile or a ball, with its name if the name fits.
    pub fn piece(&mut self, area: Rect, radius: f32, colour: Option<Colour>, name: &str) {
        let tiles::TileStyle { fill, text: text_colour, .. } = tiles::of_trace_colour(colour);
        self.rect_with(area, radius, &format!(r##"fill="{fill}" stroke="#000" stroke-opacity=".3""##));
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
        let width = (area.width.min(area.height) / 8.0).min(3.5);
        if role == Role::Falling {
            let [x, _] = area.centre();
            let size = (area.height / 7.0).max(3.0);
            let y = area.y + area.height - size * 0.6;
            let base_dx = -2.0 * size;
            let _ = writeln!(
                self.0,
                "<path d=\"M{x:.1} {y:.1}m{size:.1} 0h{base_dx:.1}l{size:.1} {size:.1}z\" \
                 fill=\"{TEXT_COLOUR}\"/>"
            );
        } else if let Some(outline) = style.outline {
            let stroke = outline.light;
            let dashes = match style.stroke.dashes() {
                [dash, gap] => format!("{dash} {gap}"),
                _ => "none".to_owned(),
            };
            let style = format!(
                r#"fill="none" stroke="{stroke}" stroke-width="{width:.1}" stroke-dasharray="{dashes}""#
            );
            self.rect_with(area, radius, &style);
        }
    }

    /// Draws the left, top and right sides of `area`, with rounded corners. `legs` has the x coordinates of more
    /// vertical lines between the two sides.
    pub fn arch(&mut self, area: Rect, legs: &[f32], radius: f32, width: f32, stroke: &str) {
        let Rect { x, y, .. } = area;
        let right = x + area.width;
        let bottom = y + area.height;
        let corner_bottom = y + radius;
        let legs: String = legs.iter().map(|x| format!("M{x:.1} {y:.1}V{bottom:.1}")).collect();
        let _ = writeln!(
            self.0,
            "<path d=\"M{x:.1} {bottom:.1}V{corner_bottom:.1}q0 -{radius:.1} {radius:.1} \
             -{radius:.1}H{:.1}q{radius:.1} 0 {radius:.1} {radius:.1}V{bottom:.1}{legs}\" fill=\"none\" \
             stroke=\"{stroke}\" stroke-width=\"{width:.1}\"/>",
            right - radius
        );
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
        spans: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) {
        let Font { family, size, colour, weight, anchor } = font;
        let y = y + size * 0.36;
        let _ = write!(
            self.0,
            "<text x=\"{x:.1}\" y=\"{y:.1}\" font-family=\"{family}\" font-size=\"{size:.1}\" \
             font-weight=\"{weight}\" text-anchor=\"{anchor}\" fill=\"{colour}\" xml:space=\"preserve\">"
        );
        for (span_colour, text) in spans {
            if span_colour == colour {
                self.0 += &escape_xml(text);
            } else {
                let _ = write!(self.0, r#"<tspan fill="{span_colour}">{}</tspan>"#, escape_xml(text));
            }
        }
        self.0 += "</text>\n";
    }
}
