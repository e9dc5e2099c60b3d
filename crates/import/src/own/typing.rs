//! A card, tile or die that is made by typing its faces.

use super::{PLAIN, check_length, set_out, sized, spreadsheet, stacked, tile_size};
use baize_media::{
    Art, Outline, Typed,
    make::{self, CARD, CARDBOARD},
};
use baize_pieces::{Item, Pile, Rgb};
use baize_rules::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypingKind {
    Card,
    Tile,
    Die,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Typing {
    pub kind: TypingKind,
    /// A die's name.
    pub title: String,
    /// A die's faces, with commas between them.
    pub text: String,
    pub back: String,
    pub colour: Option<Rgb>,
    /// Of a tile.
    pub outline: Outline,
    /// The longer side of a card or tile, in centimetres.
    pub length: f32,
    pub sides: u8,
    pub copies: u16,
}

impl Typing {
    /// In characters.
    pub const TITLE_LIMIT: usize = spreadsheet::TITLE_LIMIT;
    pub const TEXT_LIMIT: usize = spreadsheet::TEXT_LIMIT;
    const MOST_COPIES: u16 = 200;

    pub fn new(kind: TypingKind) -> Self {
        Self {
            kind,
            title: String::new(),
            text: String::new(),
            back: String::new(),
            colour: None,
            outline: Outline::Square,
            length: if kind == TypingKind::Card {
                CARD[1]
            } else {
                5.0
            },
            sides: 6,
            copies: 1,
        }
    }

    /// About their own origin, for `Op::Add`.
    pub fn piles(&self) -> Result<Vec<Pile>, Problem> {
        if !(1..=Self::MOST_COPIES).contains(&self.copies) {
            return Err(Problem::new(format!(
                "Make 1 to {} at a time.",
                Self::MOST_COPIES
            )));
        }
        let copies = |item: Item| vec![item; self.copies.into()];
        if self.kind == TypingKind::Die {
            return Ok(set_out(copies(self.die()?), [2.0; 2]));
        }
        check_length(self.length)?;
        let is_tile = self.kind == TypingKind::Tile;
        let side = |title: &str, text: &str, colour| {
            Art::Typed(Typed {
                title: title.trim().into(),
                text: text.trim().into(),
                picture: None,
                colour,
                is_round: is_tile && !matches!(self.outline, Outline::Square | Outline::Rounded),
            })
        };
        // Every back is the same colour, so that none gives its face away.
        let sides = [
            side(&self.title, &self.text, self.colour),
            side(&self.back, "", Some(PLAIN)),
        ];
        let [width, depth] = tile_size(&self.outline, 1.0, self.length);
        let item = match is_tile {
            true => make::tile(
                &self.title,
                self.outline.clone(),
                [width, depth, CARDBOARD],
                sides,
            ),
            false => make::card(
                &self.title,
                Outline::Rounded,
                sized(CARD[0] / CARD[1], self.length),
                sides,
            ),
        };
        Ok(vec![stacked(copies(item))])
    }

    fn die(&self) -> Result<Item, Problem> {
        let (sides, typed) = (
            usize::from(self.sides),
            self.text.trim_end_matches([',', ' ']),
        );
        let mut words = Vec::from_iter(typed.split(',').map(make::name));
        if words.len() > sides {
            return Err(Problem::new(format!(
                "That is {} faces for {sides} sides; choose a larger die.",
                words.len()
            )));
        }
        words.resize(sides, String::new());
        let die = make::die(
            &self.title,
            words.iter().map(|own| Art::words(own)).collect(),
        );
        let die = die.ok_or_else(|| Problem::new("A die has 4, 6, 8, 10, 12 or 20 sides."))?;
        Ok(Item {
            tint: self.colour,
            ..die
        })
    }
}
