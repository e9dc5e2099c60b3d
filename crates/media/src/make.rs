//! Items with players' own faces. Sizes are centimetres, and an impossible one is brought in range.
//!
//! Cards or tiles of one outline and size stack together. A name becomes one short line.

use crate::{
    Art, Cutout, MediaId, Outline, key_of,
    shape::{LENGTHS, Shape},
};
use baize_chest::Die;
use baize_pieces::{Item, Key, Kind, Point, Point3, Posture, Rgb};

/// The size of a playing card.
pub const CARD: Point = [6.3, 8.8];
/// The thickness of punched cardboard.
pub const CARDBOARD: f32 = 0.2;
/// In characters.
pub(crate) const NAME_LENGTH: usize = 80;

/// To a tenth of a millimetre, so that pieces that look alike are alike.
fn measured<const N: usize>(size: [f32; N]) -> [f32; N] {
    size.map(|side| {
        let side = if side.is_nan() { 1.0 } else { side };
        (side.clamp(*LENGTHS.start(), *LENGTHS.end()) * 100.0).round() / 100.0
    })
}

/// Any text as a name that a piece may have.
pub fn name(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>();
    line.join(" ").chars().take(NAME_LENGTH).collect()
}

fn item(label: &str, family: &str, shape: &Shape) -> Item {
    Item {
        name: name(label),
        family: family.into(),
        model: key_of(shape),
        ..Item::default()
    }
}

fn printed(item: Item, size: Point, [face, back]: [Art; 2]) -> Item {
    Item {
        face: Some(face.key(Some(size))),
        back: Some(back.key(Some(size))),
        ..item
    }
}

fn flat(name: &str, family: &str, outline: Outline, size: Point3, sides: [Art; 2]) -> Item {
    let size = measured(size);
    let item = Item {
        kind: Kind::Card,
        ..item(name, family, &Shape::Flat(outline, size))
    };
    printed(item, [size[0], size[1]], sides)
}

/// `sides` are its face and its back.
pub fn card(name: &str, outline: Outline, [width, height]: Point, sides: [Art; 2]) -> Item {
    flat(name, "card", outline, [width, height, 0.03], sides)
}

/// `size` is its width, depth and thickness.
pub fn tile(name: &str, outline: Outline, size: Point3, sides: [Art; 2]) -> Item {
    flat(name, "tile", outline, size, sides)
}

/// Boards do not stack.
pub fn board(name: &str, [width, depth]: Point, sides: [Art; 2]) -> Item {
    Item {
        kind: Kind::Plain,
        ..flat(name, "board", Outline::Square, [width, depth, 0.25], sides)
    }
}

/// `size` is that of the part that is cut out. With no `back`, the picture is on both sides.
pub fn token(name: &str, cutout: &Cutout, size: Point3, back: Option<Art>) -> Item {
    let [face, mirrored] = cutout.sides();
    let sides = [face, back.unwrap_or(mirrored)];
    flat(name, "token", cutout.outline(), size, sides)
}

/// Painted wood, in its tint or its owner's colour.
pub fn block(name: &str, outline: Outline, size: Point3) -> Item {
    item(name, "block", &Shape::Block(outline, measured(size)))
}

/// An upright picture on a foot of its owner's colour. `size` is the picture's.
pub fn standee(name: &str, outline: Outline, size: Point, sides: [Art; 2]) -> Item {
    let size = measured(size);
    let item = item(name, "figure", &Shape::Standee(outline, size));
    printed(item, size, sides)
}

/// An OBJ, stretched to a width, depth and height. Without a texture it has its owner's colour.
pub fn model(name: &str, file: MediaId, size: Point3, texture: Option<MediaId>) -> Item {
    let shape = Shape::Mesh {
        file,
        size: measured(size),
        is_printed: texture.is_some(),
    };
    let skin = texture.map(|texture| Art::whole(texture).key(None));
    Item {
        face: skin.clone(),
        back: skin,
        ..item(name, "model", &shape)
    }
}

/// The picture for a panel of an item whose model was made here. `paint` is its colour.
pub fn portrait(item: &Item, paint: Rgb) -> Option<Key> {
    match Shape::of(&item.model)? {
        Shape::Mesh { .. } => {
            let texture =
                (item.face.as_ref()).and_then(|face| MediaId::named_in(face.as_str()).pop_first());
            Some(Art::Portrait(item.model.clone(), texture, paint).key(None))
        }
        _ => item.face.clone(),
    }
}

/// A die with 4, 6, 8, 10, 12 or 20 `sides`, from its lowest value up, showing the highest.
pub fn die(label: &str, sides: Vec<Art>) -> Option<Item> {
    let count = u8::try_from(sides.len()).ok()?;
    let (die, face) = (Die::with(count)?, Art::Die(sides).key(None));
    Some(Item {
        name: name(label),
        family: "die".into(),
        model: die.key(),
        face: Some(face.clone()),
        back: Some(face),
        posture: Posture::Tumbled(die.resting(count)),
        kind: Kind::Die {
            sides: count,
            shows: count,
        },
        ..Item::default()
    })
}
