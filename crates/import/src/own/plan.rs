//! What a player has chosen to make of some files.

use super::{Haul, Named, PLAIN, check_length, set_out, sized, stacked, tile_size};
use baize_media::{
    Art, MediaId, Outline, Picture,
    make::{self, CARD, CARDBOARD},
};
use baize_pieces::{Item, Pile, Point, Posture};
use baize_rules::Problem;
use baize_sandbox::PIECE_LIMIT;

/// The most cells across or down a sheet.
const GRID_LIMIT: u16 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Becomes {
    Card,
    Tile,
    Board,
    Figure,
    Token,
    /// Each picture is a grid of cards.
    CardSheet,
    Model,
    /// The cards of the spreadsheet.
    Deck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Back {
    Plain,
    LikeFace,
    /// For a model, this is its texture.
    Picture(MediaId),
    LastCell,
    /// A second sheet, with each card's own back in the same cell as its face.
    Sheet(MediaId),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub becomes: Becomes,
    pub name: String,
    /// The longer side, in centimetres.
    pub length: f32,
    /// Of a tile.
    pub outline: Outline,
    /// The cells across and down a card sheet, and how many are cards on the last one.
    pub grid: [u16; 2],
    pub cards: u16,
    pub back: Back,
}

impl Becomes {
    /// The first is the likeliest.
    pub fn choices(haul: &Haul) -> &'static [Self] {
        use Becomes::*;
        match haul {
            Haul {
                spreadsheet: Some(_),
                ..
            } => &[Deck],
            _ if !haul.models.is_empty() => &[Model],
            _ => &[Card, Tile, Board, Figure, Token, CardSheet],
        }
    }

    /// Whether it follows the outline of each picture.
    pub fn is_cut(self) -> bool {
        matches!(self, Self::Figure | Self::Token)
    }
}

impl Plan {
    pub fn new(haul: &Haul, becomes: Becomes) -> Self {
        let mut plan = Self {
            becomes,
            name: String::new(),
            length: match becomes {
                Becomes::Card | Becomes::CardSheet | Becomes::Deck => CARD[1],
                Becomes::Board => 42.0,
                Becomes::Token => 3.0,
                Becomes::Tile | Becomes::Figure | Becomes::Model => 5.0,
            },
            outline: Outline::Square,
            grid: [10, 7],
            cards: 70,
            back: likely_back(haul, becomes),
        };
        let faces = plan.faces(haul);
        plan.name = make::name(match (&haul.spreadsheet, &haul.models[..], &faces[..]) {
            (Some(sheet), ..) => &sheet.name,
            (_, [only], _) => only.stem(),
            (_, [], [only]) => only.stem(),
            (_, [], [first, ..]) => first.file.split_once('/').unwrap_or_default().0,
            _ => "",
        });
        plan
    }

    /// The pictures but for the back, unless that is the only one.
    pub fn faces<'a>(&self, haul: &'a Haul) -> Vec<&'a Named<Picture>> {
        let is_back = |id| matches!(self.back, Back::Picture(own) | Back::Sheet(own) if own == id);
        let faces = Vec::from_iter(haul.pictures.iter().filter(|own| !is_back(own.content.id)));
        if faces.is_empty() {
            haul.pictures.iter().take(1).collect()
        } else {
            faces
        }
    }

    /// The size of each card, tile or board. The first picture gives its proportions.
    pub fn size(&self, haul: &Haul) -> Point {
        let usual = CARD[0] / CARD[1];
        let own = self
            .faces(haul)
            .first()
            .map_or(usual, |first| first.content.proportion());
        let proportion = match self.becomes {
            Becomes::Tile => return tile_size(&self.outline, own, self.length),
            Becomes::Deck => usual,
            Becomes::CardSheet => own * f32::from(self.grid[1]) / f32::from(self.grid[0]),
            _ => own,
        };
        // Scans of the same cards differ by a few pixels, and should still stack.
        let is_usual = self.becomes != Becomes::Board && (proportion / usual - 1.0).abs() < 0.03;
        sized(if is_usual { usual } else { proportion }, self.length)
    }

    fn back(&self, haul: &Haul, size: Point) -> Option<Art> {
        match self.back {
            Back::LikeFace => None,
            Back::Picture(id) => Some(
                (haul.picture(id)).map_or(Art::plain(PLAIN), |own| Art::cropped(own.content, size)),
            ),
            _ => Some(Art::plain(PLAIN)),
        }
    }

    /// About their own origin, for `Op::Add`. Figures and tokens need the haul's cutouts.
    pub fn piles(&self, haul: &Haul) -> Result<Vec<Pile>, Problem> {
        check_length(self.length)?;
        let size = self.size(haul);
        let mut items = match (self.becomes, &haul.spreadsheet) {
            (Becomes::Model, _) => self.models(haul),
            (Becomes::CardSheet, _) => self.cells(haul, size)?,
            (Becomes::Deck, Some(sheet)) => sheet.cards(
                haul,
                size,
                self.back(haul, size).unwrap_or(Art::plain(PLAIN)),
            ),
            _ => (self.faces(haul).into_iter())
                .map(|picture| self.piece(haul, picture, size))
                .collect::<Result<_, _>>()?,
        };
        let name = make::name(&self.name);
        match &mut items[..] {
            [] => return Err(Problem::new("There is nothing to make; bring a picture.")),
            [only] if self.becomes != Becomes::Deck => only.name.clone_from(&name),
            _ => {}
        }
        Ok(match self.becomes {
            Becomes::Board => (set_out(items, [self.length; 2]).into_iter())
                .map(|pile| Pile {
                    locked: true,
                    ..pile
                })
                .collect(),
            Becomes::Figure | Becomes::Token | Becomes::Model => set_out(items, [self.length; 2]),
            _ if items.len() == 1 => vec![stacked(items)],
            _ => {
                items
                    .iter_mut()
                    .for_each(|item| item.posture = Posture::FaceDown);
                vec![Pile {
                    label: name,
                    ..stacked(items)
                }]
            }
        })
    }

    fn piece(&self, haul: &Haul, picture: &Named<Picture>, size: Point) -> Result<Item, Problem> {
        let (name, own) = (picture.stem(), picture.content);
        let sides = |size: Point| {
            let face = Art::cropped(own, size);
            [face.clone(), self.back(haul, size).unwrap_or(face)]
        };
        if !self.becomes.is_cut() {
            let whole = sized(own.proportion(), self.length);
            return Ok(match self.becomes {
                Becomes::Tile => make::tile(
                    name,
                    self.outline.clone(),
                    [size[0], size[1], CARDBOARD],
                    sides(size),
                ),
                Becomes::Board => make::board(name, whole, sides(whole)),
                _ => make::card(name, Outline::Rounded, size, sides(size)),
            });
        }
        let cutout = (haul.cutouts.get(&own.id))
            .ok_or_else(|| Problem::new("The outlines are still being traced."))?;
        let size = sized(cutout.size()[0] / cutout.size()[1], self.length);
        let ([face, mirrored], back) = (cutout.sides(), self.back(haul, size));
        Ok(match self.becomes {
            Becomes::Token => make::token(name, cutout, [size[0], size[1], CARDBOARD], back),
            _ => make::standee(
                name,
                cutout.outline(),
                size,
                [face, back.unwrap_or(mirrored)],
            ),
        })
    }

    fn cells(&self, haul: &Haul, size: Point) -> Result<Vec<Item>, Problem> {
        if !self
            .grid
            .iter()
            .all(|cells| (1..=GRID_LIMIT).contains(cells))
        {
            return Err(Problem::new(format!(
                "A sheet has 1 to {GRID_LIMIT} cards across and down."
            )));
        }
        let (sheets, cells) = (self.faces(haul), self.grid[0] * self.grid[1]);
        let room = (cells - u16::from(self.back == Back::LastCell)).max(1);
        if !(1..=cells).contains(&self.cards) {
            return Err(Problem::new(format!(
                "That sheet has room for 1 to {cells} cards."
            )));
        }
        if sheets.len() * usize::from(room) > PIECE_LIMIT {
            return Err(Problem::new(
                "That makes over 20,000 cards, which is more than a table holds.",
            ));
        }
        let (mut cards, shared_back) = (Vec::new(), self.back(haul, size));
        for (index, sheet) in sheets.iter().enumerate() {
            let filled = if index + 1 == sheets.len() {
                self.cards.min(room)
            } else {
                room
            };
            for cell in 0..u32::from(filled) {
                let face = Art::cell(sheet.content.id, self.grid, cell);
                let back = match self.back {
                    Back::LastCell => Art::cell(sheet.content.id, self.grid, u32::MAX),
                    Back::Sheet(backs) => Art::cell(backs, self.grid, cell),
                    _ => shared_back.clone().unwrap_or(face.clone()),
                };
                let name = format!("Card {}", cards.len() + 1);
                cards.push(make::card(&name, Outline::Rounded, size, [face, back]));
            }
        }
        Ok(cards)
    }

    fn models(&self, haul: &Haul) -> Vec<Item> {
        let chosen = match self.back {
            Back::Picture(id) => Some(id),
            _ => None,
        };
        let models = haul.models.iter().map(|model| {
            let own = model.content.size();
            let longest = own.into_iter().fold(f32::MIN_POSITIVE, f32::max);
            let size = own.map(|side| side / longest * self.length);
            // Among several models, each has the picture that shares its name.
            let namesake = haul
                .pictures
                .iter()
                .find(|own| own.stem().eq_ignore_ascii_case(model.stem()));
            let namesake = namesake
                .filter(|_| haul.models.len() > 1)
                .map(|own| own.content.id);
            make::model(
                model.stem(),
                model.content.id,
                size,
                chosen.and(namesake).or(chosen),
            )
        });
        models.collect()
    }
}

fn likely_back(haul: &Haul, becomes: Becomes) -> Back {
    let has_word = |picture: &&Named<Picture>, wanted: &[&str]| {
        let name = picture.stem().to_lowercase();
        name.split(|letter: char| !letter.is_alphabetic())
            .any(|word| wanted.contains(&word))
    };
    let named = |words| haul.pictures.iter().find(|own| has_word(own, words));
    let back = named(&["back", "backs", "cardback"]);
    let found = match (becomes, &haul.pictures[..]) {
        (Becomes::Model, pictures) => {
            named(&["diffuse", "albedo", "color", "colour"]).or(pictures.first())
        }
        (Becomes::Deck, _) => back,
        (_, [_]) => None,
        // Of a sheet and one card, the card is the back.
        (Becomes::CardSheet, [one, other]) if one.content.size != other.content.size => {
            back.or([one, other].into_iter().min_by_key(|own| own.content.size))
        }
        _ => back,
    };
    match found.map(|own| own.content) {
        Some(own)
            if becomes == Becomes::CardSheet
                && haul
                    .pictures
                    .iter()
                    .all(|other| other.content.size == own.size) =>
        {
            Back::Sheet(own.id)
        }
        Some(own) => Back::Picture(own.id),
        None if becomes.is_cut() => Back::LikeFace,
        None => Back::Plain,
    }
}
