use crate::fonts;
use resvg::{tiny_skia, usvg};
use std::{
    fmt,
    ops::Range,
    sync::{Arc, LazyLock},
};

/// The longest side that [`Picture::render`] makes.
const LONGEST_SIDE: u32 = 8192;

/// Rows of sRGB pixels from the top down, with straight alpha.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

/// Why a drawing could not be turned into pixels.
#[derive(Debug)]
pub struct RenderError(String);

impl fmt::Display for RenderError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for RenderError {}

impl Picture {
    /// Rasterises a drawing in its own proportions, `longer_side` pixels wide or high.
    pub fn render(svg: &str, longer_side: u32) -> Result<Self, RenderError> {
        let bad_size = || {
            RenderError(format!(
                "a picture has 1 to {LONGEST_SIDE} pixels a side, not {longer_side}"
            ))
        };
        if !(1..=LONGEST_SIDE).contains(&longer_side) {
            return Err(bad_size());
        }
        let resolvers = usvg::Resolvers {
            font: &*FONTS,
            ..Default::default()
        };
        let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)
            .map_err(|error| RenderError(format!("the drawing cannot be read: {error}")))?;

        let size = [tree.size().width(), tree.size().height()];
        let scale = longer_side as f32 / size[0].max(size[1]);
        let [width, height] = size.map(|side| ((side * scale).round() as u32).max(1));
        let mut pixmap = tiny_skia::Pixmap::new(width, height).ok_or_else(bad_size)?;
        // Each axis has its own scale, so that rounding leaves no half-covered row at the edge.
        let fit = tiny_skia::Transform::from_scale(width as f32 / size[0], height as f32 / size[1]);
        resvg::render(&tree, fit, &mut pixmap.as_mut());
        Ok(Self {
            width,
            height,
            rgba: pixmap.take_demultiplied(),
        })
    }

    /// The number of mipmap levels, and their pixels end to end, from this picture down to one
    /// pixel. Each side of a level is `max(1, side >> level)`.
    pub fn mips(&self) -> (u32, Vec<u8>) {
        let levels = self.width.max(self.height).max(1).ilog2() + 1;
        let mut pixels = Vec::with_capacity(self.rgba.len() * 3 / 2);
        pixels.extend(&self.rgba);
        let mut last: Option<Self> = None;
        for _ in 1..levels {
            let level = last.as_ref().unwrap_or(self).halved();
            pixels.extend(&level.rgba);
            last = Some(level);
        }
        (levels, pixels)
    }

    fn halved(&self) -> Self {
        let [width, height] = [self.width, self.height].map(|side| (side / 2).max(1));
        let covered = |index: u32, small: u32, large: u32| {
            (index * large / small) as usize..((index + 1) * large / small) as usize
        };
        let gamma = &*GAMMA;
        let mut rgba = Vec::with_capacity((width * height * 4) as usize);
        for y in 0..height {
            let rows = covered(y, height, self.height);
            for x in 0..width {
                rgba.extend(self.average(covered(x, width, self.width), rows.clone(), gamma));
            }
        }
        Self {
            width,
            height,
            rgba,
        }
    }

    /// Averages in linear light, and by coverage, so that clear pixels lend no colour.
    fn average(&self, columns: Range<usize>, rows: Range<usize>, gamma: &Gamma) -> [u8; 4] {
        let count = (columns.len() * rows.len()) as f32;
        let (pixels, _) = self.rgba.as_chunks::<4>();
        let (mut light, mut coverage) = ([0.0; 3], 0.0);
        for row in rows {
            for pixel in &pixels[row * self.width as usize..][columns.clone()] {
                let alpha = f32::from(pixel[3]);
                for channel in 0..3 {
                    light[channel] += gamma.linear[usize::from(pixel[channel])] * alpha;
                }
                coverage += alpha;
            }
        }
        let [red, green, blue] = light.map(|sum| gamma.encode(sum / coverage.max(1.0)));
        [red, green, blue, (coverage / count + 0.5) as u8]
    }
}

static FONTS: LazyLock<usvg::FontdbResolver> = LazyLock::new(|| {
    usvg::FontdbResolver::new(|| {
        let mut faces = usvg::fontdb::Database::new();
        for font in [fonts::TEXT, fonts::TEXT_BOLD, fonts::TITLE] {
            faces.load_font_source(usvg::fontdb::Source::Binary(Arc::new(font)));
        }
        faces.set_sans_serif_family("Noto Sans");
        faces.set_serif_family("Libertinus Serif");
        faces
    })
});

/// The sRGB curve as a table each way.
struct Gamma {
    linear: [f32; 256],
    encoded: Vec<u8>,
}

static GAMMA: LazyLock<Gamma> = LazyLock::new(|| {
    let decode = |v: f32| {
        if v <= 0.04045 {
            v / 12.92
        } else {
            ((v + 0.055) / 1.055).powf(2.4)
        }
    };
    let encode = |v: f32| {
        if v <= 0.003_130_8 {
            v * 12.92
        } else {
            1.055 * v.powf(1.0 / 2.4) - 0.055
        }
    };
    Gamma {
        linear: std::array::from_fn(|level| decode(level as f32 / 255.0)),
        encoded: (0..=Gamma::STEPS)
            .map(|step| (encode(step as f32 / Gamma::STEPS as f32) * 255.0).round() as u8)
            .collect(),
    }
});

impl Gamma {
    /// Fine enough that every 8-bit level comes back as itself.
    const STEPS: usize = 8192;

    fn encode(&self, light: f32) -> u8 {
        self.encoded[((light * Self::STEPS as f32 + 0.5) as usize).min(Self::STEPS)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Canvas, Face, Ink, hex, path};

    fn row(pixels: &[[u8; 4]]) -> Picture {
        Picture {
            width: pixels.len() as u32,
            height: 1,
            rgba: pixels.concat(),
        }
    }

    #[test]
    fn a_picture_keeps_its_proportions_and_has_straight_alpha() {
        let mut canvas = Canvas::new([2.0, 1.0]);
        canvas.fill(
            &path::rect([0.0, 0.0], [2.0, 1.0]),
            Ink::wash(hex(0xff0000), 0.5),
        );
        let picture = Picture::render(&canvas.finish().0, 8).unwrap();
        assert_eq!((picture.width, picture.height), (8, 4));
        assert_eq!(picture.rgba[..4], [255, 0, 0, 128]);
    }

    #[test]
    fn bad_drawings_and_sizes_are_refused() {
        let blank = Canvas::new([1.0, 1.0]).finish().0;
        assert!(Picture::render("<svg", 8).is_err());
        assert!(Picture::render(&blank, 0).is_err());
        assert!(Picture::render(&blank, LONGEST_SIDE + 1).is_err());
    }

    #[test]
    fn each_face_has_its_own_letters() {
        let [text, bold, title] = [Face::Text, Face::TextBold, Face::Title].map(|face| {
            let mut canvas = Canvas::centred([40.0, 20.0]);
            canvas.text("<A&>", [0.0, 0.0], 14.0, face, hex(0));
            Picture::render(&canvas.finish().0, 40).unwrap()
        });
        assert!(title.rgba.iter().any(|&value| value > 0));
        assert!(text != bold && bold != title && title != text);
    }

    #[test]
    fn mips_halve_odd_sides_down_to_one_pixel() {
        let picture = Picture {
            width: 13,
            height: 3,
            rgba: vec![255; 13 * 3 * 4],
        };
        assert_eq!(picture.mips(), (4, vec![255; (39 + 6 + 3 + 1) * 4]));
    }

    #[test]
    fn mips_average_light_and_ignore_clear_pixels() {
        let smallest = |pixels: &[[u8; 4]]| row(pixels).mips().1.split_off(8);
        assert_eq!(smallest(&[[0, 0, 0, 255], [255; 4]]), [188, 188, 188, 255]);
        assert_eq!(smallest(&[[0; 4], [255; 4]]), [255, 255, 255, 128]);
        for level in 0..=255 {
            let grey = [level, level, level, 255];
            assert_eq!(smallest(&[grey, grey]), grey);
        }
    }

    #[test]
    fn the_table_textures_are_opaque_and_wrap_round() {
        let textures = [
            include_str!("../../../assets/textures/wood.svg"),
            include_str!("../../../assets/textures/cloth.svg"),
        ];
        for svg in textures {
            const SIDE: usize = 256;
            let picture = Picture::render(svg, SIDE as u32).unwrap();
            let (pixels, _) = picture.rgba.as_chunks::<4>();
            assert!(pixels.iter().all(|pixel| pixel[3] == 255));
            for (across, along) in [(1, SIDE), (SIDE, 1)] {
                let jump = |a: usize, b: usize| -> u32 {
                    let green = |line: usize, i: usize| pixels[line * across + i * along][1];
                    (0..SIDE)
                        .map(|i| u32::from(green(a, i).abs_diff(green(b, i))))
                        .sum()
                };
                let worst_inside = (1..SIDE).map(|line| jump(line - 1, line)).max().unwrap();
                assert!(jump(SIDE - 1, 0) <= worst_inside);
            }
        }
    }
}
