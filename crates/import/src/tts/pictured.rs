//! Tiles, tokens, boards, figurines and models. Sizes at scale 1 are in the file's units.

use super::{
    object::Object,
    pieces::{Lie, Made, Maker},
    place::{self, Place},
};
use baize_media::{Art, Outline, Picture, Typed, make};
use baize_pieces::{Item, Kind, Point, Point3, Rgb};

const TILE_DEPTH: f32 = 2.0;
/// Of a square token. Others have the same area.
const TOKEN_SIDE: f32 = 3.6;
const BOARD_DEPTH: f32 = 16.0;
const FIGURINE_HEIGHT: f32 = 2.6;
/// In centimetres. A larger tile is a board, and joins no stack.
const LARGEST_TILE: f32 = 20.0;

fn footprint([width, depth, _]: Point3) -> Point {
    [width, depth]
}

fn proportion(picture: Picture) -> f32 {
    picture.proportion().clamp(0.05, 20.0)
}

impl Maker<'_> {
    pub fn pictured(&mut self, object: Object, place: Place) -> Option<Made> {
        Some(match object.kind().trim_end_matches("_Stack") {
            "Custom_Tile" => self.tile(object, place),
            "Custom_Token" => self.token(object, place),
            "Custom_Board" => self.board(object, place),
            "Figurine_Custom" => self.figurine(object, place),
            kind if kind.starts_with("Custom_Model") => self.model(object, place),
            _ => return None,
        })
    }

    pub fn measured(&self, size: Point3, place: Place) -> Point3 {
        [0, 1, 2].map(|axis| (size[axis] * place.scale[axis] * self.unit).clamp(0.02, 300.0))
    }

    /// The top and the underside, and whether either is missing.
    fn pictures(&mut self, object: Object) -> ([Option<Picture>; 2], bool) {
        let [top, under] =
            ["ImageURL", "ImageSecondaryURL"].map(|name| object.link("CustomImage", name));
        let pictures = [top.clone(), under.or(top)].map(|link| self.picture(link));
        (pictures, pictures.contains(&None))
    }

    fn tile(&mut self, object: Object, place: Place) -> Made {
        let (about, name) = (
            object.get("CustomImage").get("CustomTile"),
            object.label_or("Tile"),
        );
        let (pictures, is_stand_in) = self.pictures(object);
        let outline = match about.get("Type").whole() {
            Some(1) => Outline::Hex,
            Some(2) => Outline::Round,
            Some(3) => Outline::Rounded,
            _ => Outline::Square,
        };
        let is_stretched = about.get("Stretch").is_true() || !about.has("Stretch");
        let [width, depth] = match outline {
            Outline::Hex => [1.0, 0.866],
            Outline::Round => [1.0; 2],
            _ if is_stretched => [
                pictures[0].map_or_else(|| snap_reach(object), proportion),
                1.0,
            ],
            _ => [1.0; 2],
        }
        .map(|side| side * TILE_DEPTH);
        let thickness = about.get("Thickness").number().unwrap_or(0.2);
        let size = self.measured([width, depth, thickness], place);
        let side = |picture: Option<Picture>, label: &str| match picture {
            Some(own) if outline == Outline::Hex => Art::cropped(own, [width, depth]),
            Some(own) => Art::whole(own.id),
            None => Art::stand_in(label),
        };
        let sides = [side(pictures[0], &name), side(pictures[1], "Underside")];
        let mut item = make::tile(&name, outline, size, sides);
        if size[0].max(size[1]) > LARGEST_TILE {
            (item.kind, item.family) = (Kind::Plain, "board".into());
        }
        Made::new(item, footprint(size), Lie::Flat).standing_in(is_stand_in)
    }

    fn token(&mut self, object: Object, place: Place) -> Made {
        let (about, name) = (
            object.get("CustomImage").get("CustomToken"),
            object.label_or("Token"),
        );
        let thickness = about.get("Thickness").number().unwrap_or(0.2);
        // Asked for first, so that one search finds both sides.
        let underside = self.picture(object.link("CustomImage", "ImageSecondaryURL"));
        let Some((picture, cutout)) = self.cutout(object.link("CustomImage", "ImageURL")) else {
            let size = self.measured([TOKEN_SIDE, TOKEN_SIDE, thickness], place);
            let sides = [Art::stand_in(&name), Art::stand_in(&name)];
            let item = Item {
                family: "token".into(),
                ..make::tile(&name, Outline::Rounded, size, sides)
            };
            return Made::new(item, footprint(size), Lie::Flat).standing_in(true);
        };
        let longer = TOKEN_SIDE * proportion(picture).max(1.0 / proportion(picture)).sqrt();
        let [width, depth] = cutout.size().map(|side| side * longer);
        let size = self.measured([width, depth, thickness], place);
        let back = underside.filter(|own| own.id != picture.id);
        let mut made = if about.get("StandUp").is_true() && place.posture().is_none() {
            let item = make::standee(&name, cutout.outline(), footprint(size), cutout.sides());
            Made::new(item, [size[0]; 2], Lie::Fixed)
        } else {
            let item = make::token(&name, &cutout, size, back.map(|own| Art::whole(own.id)));
            Made::new(item, footprint(size), Lie::Flat)
        };
        made.items[0].tint = object.tint();
        let middle = cutout.middle().map(|own| own * longer * self.unit);
        made.middle = [middle[0] * place.scale[0], middle[1] * place.scale[1], 0.0];
        made
    }

    fn board(&mut self, object: Object, place: Place) -> Made {
        let (name, picture) = (
            object.label_or("Board"),
            self.picture(object.link("CustomImage", "ImageURL")),
        );
        let noted = object.get("CustomImage").get("WidthScale").number();
        let width = picture.map(proportion).or(noted.filter(|&own| own > 0.0));
        let size = [BOARD_DEPTH * width.unwrap_or(1.0), BOARD_DEPTH, 1.0];
        let size = footprint(self.measured(size, place));
        let face = picture.map_or_else(|| Art::stand_in(&name), |own| Art::whole(own.id));
        let item = make::board(&name, size, [face, Art::plain(Rgb(74, 52, 38))]);
        Made::new(item, size, Lie::Flat).standing_in(picture.is_none())
    }

    fn figurine(&mut self, object: Object, place: Place) -> Made {
        let (name, (pictures, is_stand_in)) = (object.label_or("Figurine"), self.pictures(object));
        let scalar = object.get("CustomImage").get("ImageScalar").number();
        let height = FIGURINE_HEIGHT * scalar.filter(|&own| own > 0.0).unwrap_or(1.0);
        let width = height * pictures[0].map_or(0.6, proportion);
        let [width, _, height] = self.measured([width, 1.0, height], place);
        let sides =
            pictures.map(|own| own.map_or_else(|| Art::stand_in(&name), |own| Art::whole(own.id)));
        let item = make::standee(&name, Outline::Rounded, [width, height], sides);
        Made::new(item, [width; 2], Lie::Fixed).standing_in(is_stand_in)
    }

    fn model(&mut self, object: Object, place: Place) -> Made {
        let name = object.label_or(if object.kind().ends_with("Bag") {
            "Bag"
        } else {
            "Model"
        });
        let has_values = object.get("RotationValues").values().next().is_some();
        let why = "A model arrives as a plain piece, which is not rolled.";
        self.report.skip("die's values", has_values.into(), why);
        let skin = object.link("CustomMesh", "DiffuseURL");
        let (has_skin, texture) = (skin.is_some(), self.picture(skin));
        let Some(mesh) = self.mesh(object.link("CustomMesh", "MeshURL")) else {
            return self.labelled_block(&name, object, place);
        };
        let size = self.measured(mesh.size(), place);
        let item = Item {
            tint: if texture.is_some() {
                object.tint()
            } else {
                object.colour()
            },
            ..make::model(&name, mesh.id, size, texture.map(|own| own.id))
        };
        let middle = |axis: usize| mesh.least[axis].midpoint(mesh.most[axis]) * place.scale[axis];
        Made {
            middle: [0, 1, 2].map(|axis| (middle(axis) * self.unit).clamp(-300.0, 300.0)),
            ..Made::new(item, footprint(size), Lie::Solid)
                .standing_in(has_skin && texture.is_none())
        }
    }

    /// For a thing of unknown shape. It keeps its colour, which often tells whose it is.
    pub fn labelled_block(&self, name: &str, object: Object, place: Place) -> Made {
        let side = (1.6 * place.scale[0]).clamp(0.8, 4.0) * self.unit;
        let label = Art::Typed(Typed {
            title: name.into(),
            colour: object.tint(),
            ..Typed::default()
        });
        let item = Item {
            kind: Kind::Plain,
            family: "stand-in".into(),
            ..make::tile(
                name,
                Outline::Rounded,
                [side, side, side / 6.0],
                [label.clone(), label],
            )
        };
        Made::new(item, [side; 2], Lie::Fixed).standing_in(true)
    }
}

/// Without its picture, only its snap points tell how wide a tile is for its depth.
fn snap_reach(tile: Object) -> f32 {
    let points = tile.get("AttachedSnapPoints").values();
    let reaches = points.map(|point| place::vector(point.get("Position"))[0].abs() * 1.1);
    reaches.fold(1.0, f32::max).min(4.0)
}
