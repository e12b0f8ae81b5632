//! Writes shapes and text as SVG, in the colours of the page's light theme.

use std::fmt::Write;

use matchfall_learn::Colour;
use matchfall_learn::trace::Role;

use crate::theme::{marks, palette, tiles};

/// The size of a slide.
pub const WIDTH: f32 = 1600.0;
pub const HEIGHT: f32 = 900.0;

pub const PAPER: &str = palette::CARD.light;
pub const WASH: &str = palette::WASH.light;
pub const RULE: &str = palette::RULE.light;
pub const INK: &str = palette::INK.light;
pub const FAINT: &str = palette::FAINT.light;
pub const ACCENT: &str = palette::ACCENT.light;
pub const DANGER: &str = palette::DANGER.light;

const SECONDS_A_STEP: usize = 2;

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

    pub fn inset(self, by: f32) -> Self {
        Self { x: self.x + by, y: self.y + by, width: self.width - 2.0 * by, height: self.height - 2.0 * by }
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
    /// Verdana and Menlo have nearly the widths of DejaVu, which the layout is made for.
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

    pub fn ending(self) -> Self {
        Self { anchor: "end", ..self }
    }
}

/// A user's text as XML text. XML does not allow U+FFFE and U+FFFF, even as escapes.
fn escaped(text: &str) -> String {
    maud::html! { (text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")) }.into_string()
}

pub struct Svg(String);

impl Svg {
    pub fn new(title: &str) -> Self {
        let size = format!(
            r#"width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}" style="max-width:100%;height:auto""#
        );
        let title = escaped(title);
        Self(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} role=\"img\">\n<title>{title}</title>\n"
        ))
    }

    pub fn finish(self) -> String {
        self.0 + "</svg>\n"
    }

    /// Shows what `draw` draws during one of `turns` equal parts of a loop.
    pub fn in_turn(&mut self, turn: usize, turns: usize, draw: impl FnOnce(&mut Self)) {
        let [from, to] = [turn, turn + 1].map(|turn| turn as f32 / turns as f32);
        let (display, seconds) = (if turn == 0 { "inline" } else { "none" }, turns * SECONDS_A_STEP);
        let _ = writeln!(
            self.0,
            r#"<g display="{display}"><animate attributeName="display" values="none;inline;none" keyTimes="0;{from};{to}" dur="{seconds}s" calcMode="discrete" repeatCount="indefinite"/>"#
        );
        draw(self);
        self.0 += "</g>\n";
    }

    pub fn rect(&mut self, place: Rect, radius: f32, fill: &str) {
        self.rect_with(place, radius, &format!(r#"fill="{fill}""#));
    }

    fn rect_with(&mut self, Rect { x, y, width, height }: Rect, radius: f32, style: &str) {
        let _ = writeln!(
            self.0,
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{radius:.1}" {style}/>"#
        );
    }

    /// A tile or a ball, with its name if there is room.
    pub fn piece(&mut self, place: Rect, radius: f32, colour: Option<Colour>, name: &str) {
        let tiles::TileStyle { fill, text: ink, .. } = tiles::of_trace_colour(colour);
        self.rect_with(place, radius, &format!(r##"fill="{fill}" stroke="#000" stroke-opacity=".3""##));
        let size = (place.height * 0.56).min(place.width * 1.2 / name.chars().count() as f32);
        if size >= 5.0 {
            self.text(place.centre(), Font::sans(size, ink).bold().centred(), name);
        }
    }

    pub fn mark(&mut self, place: Rect, role: Role, radius: f32) {
        self.fill_mark(place, role, radius);
        self.outline(place, role, radius);
    }

    pub fn fill_mark(&mut self, place: Rect, role: Role, radius: f32) {
        if let Some(fill) = marks::style(role).fill {
            self.rect(place, radius, fill.light);
        }
    }

    pub fn outline(&mut self, place: Rect, role: Role, radius: f32) {
        let style = marks::style(role);
        let width = (place.width.min(place.height) / 8.0).min(3.5);
        if role == Role::Falling {
            let ([x, _], size) = (place.centre(), (place.height / 7.0).max(3.0));
            let (y, back) = (place.y + place.height - size * 0.6, -2.0 * size);
            let _ = writeln!(
                self.0,
                r#"<path d="M{x:.1} {y:.1}m{size:.1} 0h{back:.1}l{size:.1} {size:.1}z" fill="{INK}"/>"#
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
            self.rect_with(place, radius, &style);
        }
    }

    /// An arch over `place`, with a leg at each of some points between its own.
    pub fn arch(&mut self, place: Rect, legs: &[f32], radius: f32, width: f32, stroke: &str) {
        let Rect { x, y, .. } = place;
        let (right, bottom, knee) = (x + place.width, y + place.height, y + radius);
        let legs: String = legs.iter().map(|x| format!("M{x:.1} {y:.1}V{bottom:.1}")).collect();
        let _ = writeln!(
            self.0,
            r#"<path d="M{x:.1} {bottom:.1}V{knee:.1}q0 -{radius:.1} {radius:.1} -{radius:.1}H{:.1}q{radius:.1} 0 {radius:.1} {radius:.1}V{bottom:.1}{legs}" fill="none" stroke="{stroke}" stroke-width="{width:.1}"/>"#,
            right - radius
        );
    }

    /// `y` is the middle of the line.
    pub fn text(&mut self, place: [f32; 2], font: Font, text: &str) {
        self.spans(place, font, [(font.colour, text)]);
    }

    pub fn spans<'a>(
        &mut self,
        [x, y]: [f32; 2],
        font: Font,
        spans: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) {
        let (Font { family, size, colour, weight, anchor }, y) = (font, y + font.size * 0.36);
        let _ = write!(
            self.0,
            r#"<text x="{x:.1}" y="{y:.1}" font-family="{family}" font-size="{size:.1}" font-weight="{weight}" text-anchor="{anchor}" fill="{colour}" xml:space="preserve">"#
        );
        for (own_colour, text) in spans {
            match own_colour == colour {
                true => self.0 += &escaped(text),
                false => _ = write!(self.0, r#"<tspan fill="{own_colour}">{}</tspan>"#, escaped(text)),
            }
        }
        self.0 += "</text>\n";
    }
}
