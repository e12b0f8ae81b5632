//! Writes shapes as SVG.

use std::fmt::{self, Write};

use super::drawing::{HEIGHT, WIDTH};
use super::shape::{Form, Paint, Shape};

const SECONDS_PER_SLIDE: usize = 2;

/// A whole SVG file with one slide.
pub fn document(title: &str, shapes: &[Shape]) -> String {
    let mut svg = start_document(title);
    write_shapes(&mut svg, shapes);
    svg + "</svg>\n"
}

/// A whole SVG file that shows each slide in turn, in an endless loop.
pub fn looping_document(title: &str, slides: impl ExactSizeIterator<Item = Vec<Shape>>) -> String {
    let mut svg = start_document(title);
    let turns = slides.len();
    let seconds = turns * SECONDS_PER_SLIDE;
    for (turn, shapes) in slides.enumerate() {
        let [from, to] = [turn, turn + 1].map(|turn| turn as f32 / turns as f32);
        let display = if turn == 0 { "inline" } else { "none" };
        _ = writeln!(
            svg,
            "<g display=\"{display}\"><animate attributeName=\"display\" values=\"none;inline;none\" \
             keyTimes=\"0;{from};{to}\" dur=\"{seconds}s\" calcMode=\"discrete\" \
             repeatCount=\"indefinite\"/>"
        );
        write_shapes(&mut svg, &shapes);
        svg += "</g>\n";
    }
    svg + "</svg>\n"
}

fn start_document(title: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{HEIGHT}\" \
         viewBox=\"0 0 {WIDTH} {HEIGHT}\" style=\"max-width:100%;height:auto\" role=\"img\">\n<title>{}</title>\n",
        escape_xml(title)
    )
}

/// Escapes a user's text for XML. U+FFFE and U+FFFF are replaced, because XML does not allow them even as escapes.
fn escape_xml(text: &str) -> String {
    maud::html! { (text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")) }.into_string()
}

fn write_shapes(svg: &mut String, shapes: &[Shape]) {
    for shape in shapes {
        write_shape(svg, shape).expect("writing to a string cannot fail");
    }
}

fn write_shape(svg: &mut String, shape: &Shape) -> fmt::Result {
    let [x, y] = shape.position;
    match shape.form {
        Form::Rect { width, height, radius, paint } => {
            write!(svg, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" "#)?;
            write_paint(svg, paint)?;
            writeln!(svg, "/>")
        }
        Form::Arrowhead { size, colour } => {
            writeln!(svg, r#"<path d="M{} {y}H{}l{size} {size}z" fill="{colour}"/>"#, x + size, x - size)
        }
        Form::Arch { width, height, radius, ref legs, line_width, colour } => {
            let bottom = y + height;
            write!(svg, r#"<path d="M{x} {bottom}V{}q0 -{radius} {radius} -{radius}"#, y + radius)?;
            write!(svg, "H{}q{radius} 0 {radius} {radius}V{bottom}", x + width - radius)?;
            for &leg in legs {
                write!(svg, "M{} {y}V{bottom}", x + leg)?;
            }
            writeln!(svg, r#"" fill="none" stroke="{colour}" stroke-width="{line_width}"/>"#)
        }
        Form::Text { family, size, colour, weight, anchor, ref spans } => {
            write!(
                svg,
                "<text x=\"{x}\" y=\"{y}\" font-family=\"{family}\" font-size=\"{size}\" \
                 font-weight=\"{weight}\" text-anchor=\"{anchor}\" fill=\"{colour}\" xml:space=\"preserve\">"
            )?;
            for (span_colour, text) in spans {
                if *span_colour == colour {
                    *svg += &escape_xml(text);
                } else {
                    write!(svg, r#"<tspan fill="{span_colour}">{}</tspan>"#, escape_xml(text))?;
                }
            }
            writeln!(svg, "</text>")
        }
    }
}

fn write_paint(svg: &mut String, paint: Paint) -> fmt::Result {
    match paint {
        Paint::Fill(colour) => write!(svg, r#"fill="{colour}""#),
        Paint::FillWithEdge(colour) => write!(svg, r##"fill="{colour}" stroke="#000" stroke-opacity=".3""##),
        Paint::Outline { colour, width, dashes } => {
            write!(svg, r#"fill="none" stroke="{colour}" stroke-width="{width}" stroke-dasharray="#)?;
            match dashes {
                [dash, gap] => write!(svg, r#""{dash} {gap}""#),
                _ => write!(svg, r#""none""#),
            }
        }
    }
}
