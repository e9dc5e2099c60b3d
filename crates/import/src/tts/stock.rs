//! Tabletop Simulator's built-in objects, as the nearest thing in the chest.

use super::{
    object::{Object, prose},
    pieces::{INCH, Lie, Made, Maker},
    place::Place,
};
use baize_chest::note_face;
use baize_media::{Art, Outline, make};
use baize_pieces::{Item, Kind, Pile, Posture};
use baize_sandbox::SCALES;
use std::sync::LazyLock;

static CHEST: LazyLock<Vec<Pile>> = LazyLock::new(|| {
    let entries = baize_chest::entries().into_iter();
    entries.flat_map(|entry| entry.piles).collect()
});

pub(super) fn named(name: &str) -> Option<Item> {
    let mut items = CHEST.iter().flat_map(|pile| pile.items.first());
    items.find(|item| item.name == name).cloned()
}

/// Spades, hearts, clubs and diamonds from the ace up, and two jokers.
pub(super) fn playing_cards() -> &'static [Item] {
    let pack = CHEST.iter().find(|pile| pile.items[0].family == "card");
    pack.map_or(&[], |pile| &pile.items)
}

/// The name of its like in the chest, and the scale at which that is the same size.
fn likeness(kind: &str) -> Option<(String, f32)> {
    let (name, scale) = match kind {
        "Bag" | "Infinite_Bag" => ("Bag", 0.9),
        "PlayerPawn" => ("Pawn", 1.3),
        "Quarter" => ("Coin", 1.0),
        "Counter" => ("Counter", 1.0),
        "Digital_Clock" => ("Timer", 1.0),
        "Notecard" => ("Note", 1.2),
        "Chess_Board" | "Checker_Board" => ("Chessboard", 1.05),
        "CheckerStack" | "reversi_chip" => ("Disc", 1.3),
        _ if kind.starts_with("Checker_") || kind.starts_with("backgammon_piece") => ("Disc", 1.3),
        _ if kind.starts_with("go_game_piece") || kind.ends_with("Checkers_Piece") => ("Disc", 0.8),
        _ => {
            return Some((
                format!("White {}", kind.strip_prefix("Chess_")?.to_lowercase()),
                1.0,
            ));
        }
    };
    Some((name.into(), scale))
}

impl Maker<'_> {
    pub fn chest_scale(&self, scale: f32) -> f32 {
        let scale = (scale * self.unit / INCH * 100.0).round() / 100.0;
        scale.clamp(*SCALES.start(), *SCALES.end())
    }

    /// What the chest has no like of is a labelled stand-in.
    pub fn stock(&mut self, object: Object, place: Place) -> Made {
        (self.numbered_die(object, place))
            .or_else(|| self.block(object, place))
            .or_else(|| self.lettering(object, place))
            .or_else(|| self.chest_piece(object, place))
            .unwrap_or_else(|| {
                let name = object.label_or(&object.kind().replace('_', " "));
                self.labelled_block(&name, object, place)
            })
    }

    fn chest_piece(&self, object: Object, place: Place) -> Option<Made> {
        let (name, scale) = likeness(object.kind())?;
        let (mut item, scale) = (named(&name)?, self.chest_scale(scale * place.scale[0]));
        (item.name, item.scale) = (object.label_or(name.trim_start_matches("White ")), scale);
        if item.face.is_none() {
            item.tint = object.colour().or(item.tint);
        }
        let (mut facing, mut lie) = (180.0, Lie::Fixed);
        match &mut item.kind {
            Kind::Coin => lie = Lie::Flat,
            Kind::Counter(number) => {
                let value = object.get("Counter").get("Value").number().unwrap_or(0.0);
                (*number, facing) = ((value as i32).clamp(-99_999, 99_999), 0.0);
            }
            Kind::Note(text) => {
                *text = prose(&format!("{}\n{}", object.label(), object.description()));
                (item.face, facing, lie) = (Some(note_face(text)), 0.0, Lie::Flat);
            }
            Kind::Plain if item.face.is_none() && place.posture().is_none() => {
                item.posture = Posture::Lying;
            }
            _ => {}
        }
        let side = if name == "Chessboard" { 40.0 } else { 8.0 };
        Some(Made {
            facing,
            ..Made::new(item, [side * scale; 2], lie)
        })
    }

    fn block(&self, object: Object, place: Place) -> Option<Made> {
        let (outline, size) = match object.kind() {
            "BlockSquare" => (Outline::Square, [1.0; 3]),
            "BlockRectangle" => (Outline::Square, [1.0, 2.0, 1.0]),
            "BlockTriangle" => (Outline::Cut(vec![[1, 0], [2, 2], [0, 2]]), [1.0; 3]),
            _ => return None,
        };
        let size = self.measured(size, place);
        let item = Item {
            tint: object.colour(),
            ..make::block(&object.label_or("Block"), outline, size)
        };
        Some(Made::new(item, [size[0], size[1]], Lie::Solid))
    }

    /// Words that stood on the table by themselves lie on a slip of paper.
    fn lettering(&self, object: Object, place: Place) -> Option<Made> {
        let about = Some(object.get("Text")).filter(|_| object.kind() == "3DText")?;
        let text = prose(about.get("Text").text());
        let longest = text.lines().map(|line| line.chars().count()).max();
        let letters = [
            0.5 * longest.unwrap_or(0) as f32,
            text.lines().count() as f32,
        ];
        let font = about
            .get("fontSize")
            .number()
            .unwrap_or(64.0)
            .clamp(16.0, 256.0);
        let [width, depth] = letters.map(|own| (own + 0.6) * font / 64.0);
        let size = [width, depth].map(|side| (side * place.scale[0] * self.unit).clamp(1.0, 60.0));
        let sides = [Art::words(&text), Art::words("")];
        let item = Item {
            kind: Kind::Plain,
            family: "label".into(),
            ..make::card(&object.label_or(&text), Outline::Square, size, sides)
        };
        Some(Made {
            facing: 0.0,
            ..Made::new(item, size, Lie::Fixed)
        })
    }
}
