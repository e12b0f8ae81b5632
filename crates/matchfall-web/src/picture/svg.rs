//! Writes shapes and text as SVG, in the colours of the page's light theme.

use std::fmt::Write;

use matchfall_learn::Colour;
use matchfall_learn::trace::Role;

use super::{HEIGHT, WIDTH};

pub const PAPER: &str = "#ffffff";
pub const WASH: &str = "#f3f4f8";
pub const RULE: &str = "#d5d8e2";
pub const INK: &str = "#1a1d29";
pub const FAINT: &str = "#555b6e";
pub const ACCENT: &str = "#4338ca";
pub const DANGER: &str = "#c01a35";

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

/// Users' text as markup that shows it.
pub fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// The fill of a tile or a ball, and the colour of its name.
pub fn shades(colour: Option<Colour>) -> [&'static str; 2] {
    match colour {
        Some(Colour::Red) => ["#d92d3a", PAPER],
        Some(Colour::Green) => ["#15803d", PAPER],
        Some(Colour::Yellow) => ["#facc15", INK],
        Some(Colour::Blue) => ["#2563eb", PAPER],
        Some(Colour::Purple) => ["#9333ea", PAPER],
        Some(Colour::Cyan) => ["#5fd7ee", INK],
        Some(Colour::Orange) => ["#fb923c", INK],
        Some(Colour::Lime) => ["#a3e635", INK],
        Some(Colour::Brown) => ["#8a5a2b", PAPER],
        Some(Colour::Navy) => ["#34449c", PAPER],
        Some(Colour::Pink) => ["#f9a8d4", INK],
        Some(Colour::Teal) => ["#0f766e", PAPER],
        Some(Colour::White) => ["#f8fafc", INK],
        None => ["#c9cdd8", INK],
    }
}

/// The line around a mark, its dashes, and the fill under it.
pub fn look(role: Role) -> (&'static str, &'static str, &'static str) {
    match role {
        Role::Old => ("#9aa0b2", "none", "#dcdfe8"),
        Role::Blocked => ("none", "none", "#3b4052"),
        Role::Spent | Role::Next => (FAINT, "2 5", "none"),
        Role::Hand => (INK, "4 3", "none"),
        Role::Falling => ("none", "none", "none"),
        Role::Going => (DANGER, "7 4", "#fde3e6"),
        Role::Path => ("#15803d", "none", "#d3f5dd"),
        Role::Read => ("#0b6fb8", "7 4", "#dbeefe"),
        Role::Focus => (INK, "none", "none"),
        Role::Answer => (INK, "none", "#a7ecbc"),
        Role::New => ("#b45309", "none", "#ffe9a8"),
    }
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
        let [fill, ink] = shades(colour);
        self.rect_with(place, radius, &format!(r##"fill="{fill}" stroke="#000" stroke-opacity=".3""##));
        let size = (place.height * 0.56).min(place.width * 1.2 / name.chars().count() as f32);
        if size >= 5.0 {
            self.text(place.centre(), Font::sans(size, ink).bold().centred(), name);
        }
    }

    pub fn mark(&mut self, place: Rect, role: Role, radius: f32) {
        self.rect(place, radius, look(role).2);
        self.outline(place, role, radius);
    }

    pub fn outline(&mut self, place: Rect, role: Role, radius: f32) {
        let ((stroke, dashes, _), width) = (look(role), (place.width.min(place.height) / 8.0).min(3.5));
        if role == Role::Falling {
            let ([x, _], size) = (place.centre(), (place.height / 7.0).max(3.0));
            let (y, back) = (place.y + place.height - size * 0.6, -2.0 * size);
            let _ = writeln!(
                self.0,
                r#"<path d="M{x:.1} {y:.1}m{size:.1} 0h{back:.1}l{size:.1} {size:.1}z" fill="{INK}"/>"#
            );
        } else if stroke != "none" {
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
