//! SVG. Text is drawn from glyphs defined once, so that it looks the same without the font.

use std::fmt::{self, Display, Write};

use super::{Short, glyphs_used, pixels_tall};
use crate::export::picture::font::{Face, UNITS_PER_EM};
use crate::export::picture::{Colour, Outline, Picture, Point, Segment, Shape};

pub fn write(picture: &Picture, width: u32) -> String {
    let mut out = String::new();
    document(&mut out, picture, width).expect("writing to a string cannot fail");
    out
}

fn document(out: &mut String, picture: &Picture, width: u32) -> fmt::Result {
    let (size, height) = (Point::new(picture.width, picture.height), pixels_tall(picture, width));
    writeln!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {size}\" \
         fill-rule=\"evenodd\" stroke-linecap=\"round\" stroke-linejoin=\"round\">"
    )?;
    writeln!(out, "<title>{}</title>\n<defs>", escaped(&picture.title))?;
    for ((face, code), glyph) in glyphs_used(picture) {
        writeln!(out, r#"<path id="{}" d="{}"/>"#, glyph_id(face, code), glyph.outline)?;
    }
    writeln!(out, "</defs>\n<rect width=\"100%\" height=\"100%\" fill=\"{}\"/>", Colour::WHITE)?;
    picture.shapes.iter().try_for_each(|shape| draw(out, shape))?;
    writeln!(out, "</svg>")
}

fn draw(out: &mut String, shape: &Shape) -> fmt::Result {
    match shape {
        Shape::Area(outline, colour) => writeln!(out, r#"<path d="{outline}" fill="{colour}"/>"#),
        Shape::Line(outline, pen) => {
            write!(out, r#"<path d="{outline}" fill="none" stroke="{}""#, pen.colour)?;
            if let Some([on, off]) = pen.dashes() {
                write!(out, r#" stroke-dasharray="{}""#, Point::new(on, off))?;
            }
            writeln!(out, r#" stroke-width="{}"/>"#, Short(pen.width))
        }
        Shape::Disc { centre, radius, colour } => {
            let [x, y, radius] = [centre.x, centre.y, *radius].map(Short);
            writeln!(out, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>"#)
        }
        Shape::Text(text) => {
            let (scale, origin) = (text.size / UNITS_PER_EM, text.origin);
            write!(out, r#"<g aria-label="{}" fill="{}""#, escaped(&text.words), text.colour)?;
            write!(out, r#" transform="matrix({scale:.6} 0 0 -{scale:.6} {origin})">"#)?;
            for (glyph, offset) in text.glyphs().filter(|(glyph, _)| glyph.code != b' ') {
                let id = glyph_id(text.face, glyph.code);
                write!(out, r##"<use xlink:href="#{id}" x="{offset}"/>"##)?;
            }
            writeln!(out, "</g>")
        }
    }
}

fn glyph_id(face: Face, code: u8) -> String {
    format!("g{}-{code}", face as u8)
}

fn escaped(words: &str) -> String {
    words.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

impl Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(out, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl Display for Outline {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|segment| match segment {
            Segment::Move(to) => write!(out, "M{to}"),
            Segment::Line(to) => write!(out, "L{to}"),
            Segment::Curve([one, two, to]) => write!(out, "C{one} {two} {to}"),
            Segment::Close => write!(out, "Z"),
        })
    }
}
