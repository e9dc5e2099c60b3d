//! Dice, showing what they showed.

use super::{
    node::Node,
    object::Object,
    pieces::{Lie, Made, Maker},
    place::{self, Place},
    stock,
};
use baize_chest::Die;
use baize_media::{Art, make};
use baize_pieces::{Item, Kind, Point3, Posture};

const SIDES: [u8; 6] = [4, 6, 8, 10, 12, 20];
/// The rotations about x, z and y that show 1 to 6, for a die that does not list its own.
const D6_ROTATIONS: [Point3; 6] = [
    [-90.0, 0.0, 0.0],
    [0.0, 0.0, 0.0],
    [0.0, -90.0, 0.0],
    [0.0, 90.0, 0.0],
    [0.0, 180.0, 0.0],
    [90.0, 0.0, 0.0],
];
/// Where 1 to 6 are in a picture of three cells by three.
const D6_CELLS: [u32; 6] = [6, 3, 7, 4, 5, 8];

/// Its values in the order of the file, each with the rotation that shows it.
fn listed(die: Object<'_>, sides: u8) -> Vec<(&Node, Point3)> {
    let values = die.get("RotationValues").values().take(sides.into());
    values
        .map(|own| (own.get("Value"), place::vector(own.get("Rotation"))))
        .collect()
}

/// The place in the list of the side that is uppermost.
fn uppermost(die: Object, sides: u8, place: Place) -> Option<usize> {
    let mut rotations: Vec<Point3> = listed(die, sides).iter().map(|own| own.1).collect();
    if rotations.is_empty() && sides == 6 {
        rotations = D6_ROTATIONS.into();
    }
    let up = Place::up_of(place.spin);
    let likeness = |&index: &usize| {
        let own = Place::up_of(place::rotation(rotations[index]));
        (0..3).map(|axis| own[axis] * up[axis]).sum::<f32>()
    };
    (0..rotations.len()).max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

fn written(value: &Node) -> String {
    match value {
        Node::Number(number) => number.to_string(),
        _ => value.text().chars().take(24).collect(),
    }
}

impl Maker<'_> {
    fn rested(&self, item: Item, sides: u8, shows: u8, object: Object, place: Place) -> Made {
        let scale = self.chest_scale(place.scale[0]);
        let item = Item {
            name: object.label_or(&format!("d{sides}")),
            kind: Kind::Die { sides, shows },
            posture: Die::with(sides)
                .map_or(item.posture, |die| Posture::Tumbled(die.resting(shows))),
            tint: object.tint(),
            scale,
            ..item
        };
        Made::new(item, [2.0 * scale; 2], Lie::Fixed)
    }

    /// `Die_6`, `Die_6_Rounded` and the like.
    pub fn numbered_die(&self, object: Object, place: Place) -> Option<Made> {
        let sides: u8 = object
            .kind()
            .strip_prefix("Die_")?
            .split('_')
            .next()?
            .parse()
            .ok()?;
        let item = stock::named(&format!("d{sides}"))?;
        let shows = uppermost(object, sides, place).map_or(sides, |index| {
            let value = listed(object, sides)
                .get(index)
                .and_then(|own| own.0.whole());
            let value = value.filter(|value| (1..=sides.into()).contains(value));
            value.map_or(index as u8 + 1, |value| value as u8)
        });
        Some(self.rested(item, sides, shows, object, place))
    }

    /// Only a d6 has its picture. The others bear the values that the file lists.
    pub fn custom_die(&mut self, object: Object, place: Place) -> Made {
        let shape = object
            .get("CustomImage")
            .get("CustomDice")
            .get("Type")
            .whole();
        let sides = shape
            .and_then(|own| SIDES.get(own as usize))
            .map_or(6, |&own| own);
        let link = object.link("CustomImage", "ImageURL");
        if sides != 6 {
            let why = "Only a six-sided die takes its picture; the others show their values.";
            self.report.skip("die's picture", link.iter().count(), why);
        }
        let (picture, values) = (
            self.picture(link.filter(|_| sides == 6)),
            listed(object, sides),
        );
        let side = |index: usize| match picture {
            Some(picture) => Art::cell(picture.id, [3, 3], D6_CELLS[index]),
            None => {
                let value = values.get(index).map(|own| written(own.0));
                let value = value.filter(|value| !value.is_empty());
                Art::words(&value.unwrap_or_else(|| (index + 1).to_string()))
            }
        };
        let item = make::die("", (0..sides.into()).map(side).collect()).unwrap_or_default();
        let shows = uppermost(object, sides, place).map_or(sides, |index| index as u8 + 1);
        (self.rested(item, sides, shows, object, place)).standing_in(picture.is_none())
    }
}
