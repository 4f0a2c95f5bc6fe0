//! Pages as one SVG image, each below the last.

use std::fmt::{self, Write};

use snlgen::internal::text::printable;

use super::geometry::Point;
use super::ink::Colour;
use super::scene::{Anchor, Element, Label, Page, Segment, Shape, rounded};

/// Lines are broken for Helvetica, so the other fonts must be about as narrow. The usual `sans-serif` of
/// Linux is not.
const STYLE: &str = r#"font-family="Helvetica, Arial, 'DejaVu Sans Condensed', sans-serif" stroke-linecap="round" stroke-linejoin="round""#;

pub(crate) fn paint(title: &str, pages: impl Iterator<Item = Page>) -> Vec<u8> {
    let mut svg = String::new();
    write_svg(&mut svg, title, &pages.collect::<Vec<_>>())
        .expect("writing to a String cannot fail");
    svg.into_bytes()
}

fn write_svg(svg: &mut String, title: &str, pages: &[Page]) -> fmt::Result {
    let width = rounded(pages.iter().map(|page| page.width).fold(0.0, f64::max));
    let height = rounded(pages.iter().map(|page| page.height).sum());
    let scale = pages.first().map_or(1.0, |page| page.scale);
    let [on_paper_x, on_paper_y] = [width, height].map(|length| rounded(f64::from(length) * scale));
    writeln!(svg, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    write!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{on_paper_x}pt" height="{on_paper_y}pt""#
    )?;
    writeln!(svg, r#" viewBox="0 0 {width} {height}" {STYLE} xml:space="preserve">"#)?;
    writeln!(svg, "<title>{}</title>", escaped(&printable(title)))?;
    writeln!(svg, r##"<rect width="{width}" height="{height}" fill="#fff"/>"##)?;
    let mut top = 0.0;
    for page in pages {
        writeln!(svg, r#"<g transform="translate(0 {})">"#, rounded(top))?;
        page.elements.iter().try_for_each(|element| write_element(svg, element))?;
        writeln!(svg, "</g>")?;
        top += page.height;
    }
    writeln!(svg, "</svg>")
}

/// One page, to put in a web page. It is hidden from screen readers, since the web page
/// describes the board in words.
pub(super) fn write_inline(svg: &mut String, page: &Page) -> fmt::Result {
    let (width, height) = (rounded(page.width), rounded(page.height));
    writeln!(svg, r#"<svg viewBox="0 0 {width} {height}" {STYLE} aria-hidden="true">"#)?;
    page.elements.iter().try_for_each(|element| write_element(svg, element))?;
    writeln!(svg, "</svg>")
}

fn write_element(svg: &mut String, element: &Element) -> fmt::Result {
    match element {
        Element::Shape(shape) => write_shape(svg, shape),
        Element::Label(label) => write_label(svg, label),
    }
}

fn write_shape(svg: &mut String, shape: &Shape) -> fmt::Result {
    let pair = |at: &Point| format!("{} {}", rounded(at.x), rounded(at.y));
    svg.push_str(r#"<path d=""#);
    for segment in &shape.path {
        match segment {
            Segment::Move(to) => write!(svg, "M{}", pair(to))?,
            Segment::Line(to) => write!(svg, "L{}", pair(to))?,
            Segment::Curve(points) => write!(svg, "C{}", points.each_ref().map(pair).join(" "))?,
            Segment::Close => svg.push('Z'),
        }
    }
    let fill = shape.fill.map_or_else(|| "none".to_owned(), hex);
    writeln!(svg, r#"" fill="{fill}"{}/>"#, shape.stroke.map(stroke).unwrap_or_default())
}

fn write_label(svg: &mut String, label: &Label) -> fmt::Result {
    let (x, y, size) = (rounded(label.at.x), rounded(label.at.y), rounded(label.size));
    write!(svg, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{}""#, hex(label.colour))?;
    svg.push_str(if label.is_bold { r#" font-weight="bold""# } else { "" });
    svg.push_str(if label.is_right_to_left { r#" direction="rtl""# } else { "" });
    svg.push_str(match (label.anchor, label.is_right_to_left) {
        (Anchor::Centre, _) => r#" text-anchor="middle""#,
        (Anchor::Right, false) | (Anchor::Left, true) => r#" text-anchor="end""#,
        (Anchor::Left, false) | (Anchor::Right, true) => "",
    });
    writeln!(svg, ">{}</text>", escaped(&label.text))
}

fn stroke((colour, width): (Colour, f64)) -> String {
    format!(r#" stroke="{}" stroke-width="{}""#, hex(colour), rounded(width))
}

fn hex(Colour([red, green, blue]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub(super) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
