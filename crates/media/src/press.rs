//! Faces as pixels. It is slow work, for off the frame.

use crate::{
    Art, Face, Library, MediaId, Window, picture,
    typed::{PAPER, Paste},
};
use baize_art::{Picture as Pixels, Print};
use baize_pieces::{Bounds, Key, Point, Rgb, contains};
use baize_rules::Problem;
use image::{DynamicImage, imageops::FilterType};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// The longest side at which a sheet of cards is kept decoded, and any other picture.
const SHEET_SIDE: u32 = 4096;
const SINGLE_SIDE: u32 = 1536;
/// Four full sheets, and some backs.
const DECODED_BYTES: usize = 216 << 20;

type Decoding = Arc<OnceLock<Result<Arc<DynamicImage>, Problem>>>;

/// Pictures that were decoded lately, the latest last.
#[derive(Default)]
pub(crate) struct Decoded(Mutex<Vec<((MediaId, u32), Decoding)>>);

impl Decoded {
    /// Whoever asks first decodes it, and the others wait for that.
    fn entry(&self, name: (MediaId, u32)) -> Decoding {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = all.iter().position(|(own, _)| *own == name);
        let entry = known.map_or_else(|| (name, Decoding::default()), |index| all.remove(index));
        let mut bytes = 0;
        let too_old = all.iter().rposition(|(_, decoding)| {
            let image = decoding.get().and_then(|done| done.as_ref().ok());
            bytes += image.map_or(0, |image| image.as_bytes().len());
            bytes + 3 * (name.1 * name.1) as usize > DECODED_BYTES
        });
        all.drain(..too_old.map_or(0, |index| index + 1));
        all.push(entry.clone());
        entry.1
    }
}

impl Library {
    /// A face with its longer side so many pixels. It is refused if its picture is damaged, and
    /// drawn as a stand-in if that is missing.
    pub fn print(&self, key: &Key, side: u32) -> Result<Print, Problem> {
        let face = Face::of(key).ok_or_else(|| Problem::new(format!("{key} is not a face.")))?;
        let pixels = self.pixels(&face, side.clamp(1, SHEET_SIDE))?;
        let (levels, rgba) = pixels.mips();
        Ok(Print {
            width: pixels.width,
            height: pixels.height,
            levels,
            rgba,
        })
    }

    fn pixels(&self, face: &Face, side: u32) -> Result<Pixels, Problem> {
        let (id, window) = match face.art {
            Art::Picture(id, window) | Art::Mirrored(id, window) if self.has(id) => (id, window),
            Art::Clear(id) if self.has(id) => (id, Window::WHOLE),
            Art::Portrait(ref model, texture, paint) => {
                let model = (self.model(model)).ok_or_else(|| Problem::new("No such model."))?;
                let texture = texture.filter(|&id| self.has(id));
                let skin = texture
                    .map(|id| self.decoded(id, SINGLE_SIDE))
                    .transpose()?;
                return match crate::portrait::of_mesh(&model, skin.as_deref(), paint, side) {
                    Some(pixels) => Ok(pixels),
                    None => self.drawn(face, side),
                };
            }
            _ => return self.drawn(face, side),
        };
        let part = self.part(id, window)?;
        let size = (face.size).unwrap_or([part.width() as f32, part.height() as f32]);
        let scale = side as f32 / size[0].max(size[1]);
        let mut pixels = scaled(&part, size.map(|own| (own * scale).round() as u32));
        if matches!(face.art, Art::Mirrored(..)) {
            let rows = pixels.rgba.as_chunks_mut::<4>().0;
            rows.chunks_mut(pixels.width as usize)
                .for_each(<[_]>::reverse);
        }
        if part.has_alpha() && !matches!(face.art, Art::Clear(_)) {
            let Rgb(red, green, blue) = PAPER;
            for pixel in pixels.rgba.as_chunks_mut::<4>().0 {
                *pixel = over(*pixel, [red, green, blue, 255]);
            }
        }
        Ok(pixels)
    }

    fn decoded(&self, id: MediaId, longest: u32) -> Result<Arc<DynamicImage>, Problem> {
        let medium = (self.get(id)).ok_or_else(|| Problem::new("The picture is missing."))?;
        let decode = || picture::decode(&medium.bytes, longest).map(Arc::new);
        self.decoded
            .entry((id, longest))
            .get_or_init(decode)
            .clone()
    }

    fn part(&self, id: MediaId, window: Window) -> Result<DynamicImage, Problem> {
        let longest = if window.is_cell() {
            SHEET_SIDE
        } else {
            SINGLE_SIDE
        };
        let whole = self.decoded(id, longest)?;
        let [[left, top], [width, height]] = window.pixels([whole.width(), whole.height()]);
        Ok(whole.crop_imm(left, top, width, height))
    }

    fn drawn(&self, face: &Face, side: u32) -> Result<Pixels, Problem> {
        let (drawing, pastes) = face.drawing();
        let mut pixels = Pixels::render(&drawing.0, side)
            .map_err(|error| Problem::new(format!("A face cannot be drawn: {error}.")))?;
        for paste in pastes.iter().filter(|paste| self.has(paste.picture)) {
            self.paste(paste, &mut pixels)?;
        }
        Ok(pixels)
    }

    fn paste(&self, paste: &Paste, onto: &mut Pixels) -> Result<(), Problem> {
        let whole = [onto.width as f32, onto.height as f32];
        let outline: Vec<Point> = (paste.outline.iter())
            .map(|at| [0, 1].map(|axis| at[axis] * whole[axis]))
            .collect();
        let bounds = Bounds::around(outline.iter().copied()).unwrap_or_default();
        let window = match paste.window {
            Some(window) => window,
            None => {
                let own = self.decoded(paste.picture, SINGLE_SIDE)?;
                Window::filling(own.width() as f32 / own.height() as f32, bounds.size())
            }
        };
        let size = bounds.size().map(|side| side.ceil() as u32 + 1);
        let mut picture = scaled(&self.part(paste.picture, window)?, size);
        let (from, _) = picture.rgba.as_chunks_mut::<4>();
        if paste.is_upside_down {
            from.reverse();
        }
        let ([left, top], to) = (
            bounds.min.map(|v| v as u32),
            onto.rgba.as_chunks_mut::<4>().0,
        );
        for (index, pixel) in (0..).zip(from) {
            let [x, y] = [left + index % size[0], top + index / size[0]];
            if x < onto.width
                && contains(&outline, [x, y].map(|v| v as f32 + 0.5))
                && let Some(under) = to.get_mut((y * onto.width + x) as usize)
            {
                *under = over(*pixel, *under);
            }
        }
        Ok(())
    }
}

fn scaled(image: &DynamicImage, size: [u32; 2]) -> Pixels {
    let [width, height] = size.map(|side| side.max(1));
    let image = if image.width() >= 2 * width && image.height() >= 2 * height {
        image.thumbnail_exact(width, height)
    } else {
        image.resize_exact(width, height, FilterType::Triangle)
    };
    Pixels {
        width,
        height,
        rgba: image.into_rgba8().into_raw(),
    }
}

fn over(top: [u8; 4], under: [u8; 4]) -> [u8; 4] {
    let alpha = u32::from(top[3]);
    let mixed = |a: u8, b: u8| ((u32::from(a) * alpha + u32::from(b) * (255 - alpha)) / 255) as u8;
    [
        mixed(top[0], under[0]),
        mixed(top[1], under[1]),
        mixed(top[2], under[2]),
        255,
    ]
}
