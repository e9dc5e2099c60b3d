//! What is printed on a piece.

use crate::{MediaId, Picture, described, key_of};
use baize_pieces::{Key, Point, Rgb};
use serde::{Deserialize, Serialize};

/// What a face key describes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Face {
    pub art: Art,
    /// The piece's width and height in centimetres. Without it, a picture keeps its proportions.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub size: Option<Point>,
    /// The spreadsheet that it came from, and that may change it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Source>,
}

/// A row of a spreadsheet, as it was when it was last read. A back names only the sheet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Source {
    pub sheet: String,
    /// From 0, among the rows that are cards.
    pub row: usize,
    pub count: usize,
    /// What its picture is called.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub picture: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Art {
    /// Stretched over the piece. Its clear parts show paper.
    Picture(MediaId, Window),
    /// As in a mirror, for the underside of a piece that is cut to an outline.
    Mirrored(MediaId, Window),
    /// A whole picture, with its clear parts left clear.
    Clear(MediaId),
    Typed(Typed),
    /// A label in place of a picture that could not be had.
    StandIn(String),
    /// The sides of a die, from its lowest value up.
    Die(Vec<Art>),
    /// A view of an OBJ for a panel: its model's key, its texture, and its paint if it has none.
    Portrait(Key, Option<MediaId>, Rgb),
}

/// Words set to fit, under a picture if there is one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Typed {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<MediaId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<Rgb>,
    /// Keeps the words inside a circle or a hexagon.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_round: bool,
}

/// Part of a picture that is thought of as a grid: the left, top, width and height of the part,
/// then the width and height of the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Window(pub(crate) [u16; 6]);

impl Window {
    pub const WHOLE: Self = Self([0, 0, 1, 1, 1, 1]);

    /// Counted from 0 at the top left, row by row. One past the end is the last.
    pub fn cell([across, down]: [u16; 2], index: u32) -> Self {
        let [across, down] = [across.max(1), down.max(1)];
        let (wide, index) = (u32::from(across), index);
        let index = index.min(wide * u32::from(down) - 1);
        Self([
            (index % wide) as u16,
            (index / wide) as u16,
            1,
            1,
            across,
            down,
        ])
    }

    /// The middle of a picture, in the proportions of a `size`.
    pub(crate) fn filling(proportion: f32, size: Point) -> Self {
        const STEPS: u16 = 1_000;
        let wider = proportion * size[1] / size[0];
        let [width, height] = [1.0 / wider, wider]
            .map(|share| ((share.min(1.0) * f32::from(STEPS)).round() as u16).max(1));
        let [left, top] = [width, height].map(|side| (STEPS - side) / 2);
        Self([left, top, width, height, STEPS, STEPS])
    }

    /// Its corner and size in a picture of so many pixels. It has at least one of them.
    #[cfg(feature = "raster")]
    pub(crate) fn pixels(self, whole: [u32; 2]) -> [[u32; 2]; 2] {
        let [across, down] = [0, 1].map(|axis| {
            let [from, length, of] = [0, 2, 4].map(|first| u64::from(self.0[first + axis]));
            let pixel = |step: u64| (step * u64::from(whole[axis]) + of / 2) / of.max(1);
            let start = pixel(from).min(u64::from(whole[axis]) - 1);
            let end = pixel(from + length).clamp(start + 1, whole[axis].into());
            [start as u32, (end - start) as u32]
        });
        [0, 1].map(|which| [across[which], down[which]])
    }

    /// Whether it is a small part of its picture, as a card is of a sheet.
    #[cfg(feature = "raster")]
    pub(crate) fn is_cell(self) -> bool {
        self.0[2..4] == [1, 1] && self != Self::WHOLE
    }
}

impl Art {
    pub fn whole(picture: MediaId) -> Self {
        Self::Picture(picture, Window::WHOLE)
    }

    /// One cell of a sheet that is so many `across` and `down`, counted from 0 row by row.
    pub fn cell(sheet: MediaId, grid: [u16; 2], index: u32) -> Self {
        Self::Picture(sheet, Window::cell(grid, index))
    }

    /// As much of a picture as fills a piece of that `size` without being stretched.
    pub fn cropped(picture: Picture, size: Point) -> Self {
        Self::Picture(picture.id, Window::filling(picture.proportion(), size))
    }

    pub fn stand_in(label: &str) -> Self {
        Self::StandIn(label.chars().take(crate::make::NAME_LENGTH).collect())
    }

    /// A few words, as large as they fit.
    pub fn words(title: &str) -> Self {
        Self::Typed(Typed {
            title: title.into(),
            ..Typed::default()
        })
    }

    /// A plain back.
    pub fn plain(colour: Rgb) -> Self {
        Self::Typed(Typed {
            colour: Some(colour),
            ..Typed::default()
        })
    }

    /// The key of this on a piece of a size, or with `None` in its own proportions.
    pub fn key(self, size: Option<Point>) -> Key {
        let face = Face {
            art: self,
            size,
            source: None,
        };
        face.key()
    }
}

impl Face {
    pub fn of(key: &Key) -> Option<Self> {
        let is_sound = |size: Point| size.iter().all(|side| (0.01..=1e4).contains(side));
        described(key).filter(|face: &Self| face.size.is_none_or(is_sound))
    }

    pub fn key(&self) -> Key {
        key_of(self)
    }

    /// What is typed on the side of a die that has a value.
    pub fn words_for(&self, value: u8) -> Option<&str> {
        let Art::Die(sides) = &self.art else {
            return None;
        };
        match sides.get(usize::from(value).checked_sub(1)?)? {
            Art::Typed(typed) => Some(&typed.title),
            _ => None,
        }
    }
}
