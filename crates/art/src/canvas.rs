use crate::Ink;
use baize_pieces::{Point, Rgb, Svg};
use std::fmt::{self, Write};

/// The typefaces that the rasteriser holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Text,
    TextBold,
    Title,
}

impl Face {
    /// Family, weight, and the height of a capital as a share of the size.
    fn metrics(self) -> (&'static str, u16, f32) {
        match self {
            Self::Text => ("Noto Sans", 400, 0.714),
            Self::TextBold => ("Noto Sans", 700, 0.714),
            Self::Title => ("Libertinus Serif", 700, 0.63),
        }
    }
}

/// An SVG document being drawn, back to front. Shapes are SVG path data: see [`crate::path`].
///
/// ```
/// use baize_art::{Canvas, hex, path};
///
/// let mut canvas = Canvas::centred([10.0, 10.0]);
/// canvas.fill(&path::circle([0.0, 0.0], 4.0), hex(0xe0b040));
/// assert!(canvas.finish().0.contains("#e0b040"));
/// ```
#[derive(Clone, Debug)]
pub struct Canvas {
    text: String,
    definitions: u32,
}

impl Canvas {
    /// A canvas whose origin is its top left corner.
    pub fn new(size: Point) -> Self {
        Self::viewing([0.0, 0.0], size)
    }

    /// A canvas whose origin is its middle.
    pub fn centred(size: Point) -> Self {
        Self::viewing(size.map(|side| -side / 2.0), size)
    }

    fn viewing([left, top]: Point, [width, height]: Point) -> Self {
        let text = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}" stroke-linejoin="round" stroke-linecap="round">"#
        );
        Self {
            text,
            definitions: 0,
        }
    }

    pub fn finish(self) -> Svg {
        Svg(self.text + "</svg>")
    }

    pub fn fill(&mut self, shape: &str, ink: impl Into<Ink>) {
        let fill = painted("fill", ink.into());
        self.put(format_args!(r#"<path d="{shape}"{fill}/>"#));
    }

    pub fn stroke(&mut self, shape: &str, ink: impl Into<Ink>, width: f32) {
        let stroke = painted("stroke", ink.into());
        self.put(format_args!(
            r#"<path d="{shape}" fill="none"{stroke} stroke-width="{width}"/>"#
        ));
    }

    /// A stroke broken into square-ended dashes and gaps of the given lengths.
    pub fn dashes(&mut self, shape: &str, ink: impl Into<Ink>, width: f32, [dash, gap]: [f32; 2]) {
        let stroke = painted("stroke", ink.into());
        self.put(format_args!(
            r#"<path d="{shape}" fill="none"{stroke} stroke-width="{width}" stroke-linecap="butt" stroke-dasharray="{dash} {gap}"/>"#
        ));
    }

    /// A filled shape with a line around its outside, so that overlapping parts share one contour.
    pub fn outlined(&mut self, shape: &str, ink: impl Into<Ink>, line: impl Into<Ink>, width: f32) {
        self.stroke(shape, line, 2.0 * width);
        self.fill(shape, ink);
    }

    /// One line of words, with the middle of its capitals at a point.
    pub fn text(&mut self, words: &str, at: Point, size: f32, face: Face, ink: impl Into<Ink>) {
        self.write(words, (at, "middle"), size, face, ink.into());
    }

    /// As [`Canvas::text`], but starting at the point.
    pub fn text_from(
        &mut self,
        words: &str,
        at: Point,
        size: f32,
        face: Face,
        ink: impl Into<Ink>,
    ) {
        self.write(words, (at, "start"), size, face, ink.into());
    }

    fn write(
        &mut self,
        words: &str,
        ([x, y], anchor): (Point, &str),
        size: f32,
        face: Face,
        ink: Ink,
    ) {
        let (family, weight, capitals) = face.metrics();
        let baseline = y + size * capitals / 2.0;
        let fill = painted("fill", ink);
        let words = words
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;");
        self.put(format_args!(
            r#"<text x="{x}" y="{baseline}" font-family="{family}" font-weight="{weight}" font-size="{size}" text-anchor="{anchor}"{fill}>{words}</text>"#
        ));
    }

    /// Draws something designed about its own origin at a place and a scale.
    pub fn placed(&mut self, at: Point, scale: f32, draw: impl FnOnce(&mut Self)) {
        self.posed(at, [scale, scale], 0.0, draw);
    }

    /// As [`Canvas::placed`], with a turn and a scale for each axis. A negative scale mirrors.
    pub fn posed(
        &mut self,
        [x, y]: Point,
        [across, down]: Point,
        turn: f32,
        draw: impl FnOnce(&mut Self),
    ) {
        self.put(format_args!(
            r#"<g transform="translate({x:.2} {y:.2})rotate({turn:.1})scale({across:.3} {down:.3})">"#
        ));
        draw(self);
        self.text.push_str("</g>");
    }

    /// Draws only inside a shape. Each use costs the rasteriser a layer.
    pub fn clipped(&mut self, shape: &str, draw: impl FnOnce(&mut Self)) {
        let id = self.define();
        self.put(format_args!(
            r#"<clipPath id="d{id}"><path d="{shape}"/></clipPath><g clip-path="url(#d{id})">"#
        ));
        draw(self);
        self.text.push_str("</g>");
    }

    /// Colours spread evenly from the top to the bottom of whatever is filled.
    pub fn downward(&mut self, colours: &[Rgb]) -> Ink {
        let id = self.define();
        self.put(format_args!(r#"<linearGradient id="d{id}" x2="0" y2="1">"#));
        for (index, &colour) in colours.iter().enumerate() {
            self.stop(
                index as f32 / (colours.len() - 1).max(1) as f32,
                colour,
                1.0,
            );
        }
        self.text.push_str("</linearGradient>");
        Ink::gradient(id)
    }

    /// A colour that fades to nothing from the middle to the rim of whatever is filled.
    pub fn glow(&mut self, colour: Rgb, opacity: f32) -> Ink {
        let id = self.define();
        self.put(format_args!(r#"<radialGradient id="d{id}">"#));
        for (offset, share) in [(0.0, 1.0), (0.35, 0.75), (0.75, 0.18), (1.0, 0.0)] {
            self.stop(offset, colour, opacity * share);
        }
        self.text.push_str("</radialGradient>");
        Ink::gradient(id)
    }

    fn stop(&mut self, offset: f32, colour: Rgb, opacity: f32) {
        let colour = Ink::from(colour).paint();
        self.put(format_args!(
            r#"<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>"#
        ));
    }

    fn define(&mut self) -> u32 {
        self.definitions += 1;
        self.definitions
    }

    fn put(&mut self, markup: fmt::Arguments) {
        self.text
            .write_fmt(markup)
            .expect("a string takes any text");
    }
}

fn painted(attribute: &'static str, ink: Ink) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        write!(f, r#" {attribute}="{}""#, ink.paint())?;
        if ink.opacity < 1.0 {
            write!(f, r#" {attribute}-opacity="{}""#, ink.opacity)?;
        }
        Ok(())
    })
}
