//! Cards and decks.

use super::{
    links::Link,
    node::Node,
    object::Object,
    pieces::{Lie, Made, Maker},
    place::Place,
    stock,
};
use baize_media::{Art, Outline, make};
use baize_pieces::{Item, Point, Posture};

/// At scale 1, in the file's units. The width follows the picture.
const HEIGHT: f32 = 3.06;
const USUAL_PROPORTION: f32 = 5.0 / 7.0;

/// The built-in sheet has five cards to a row.
const BUILT_IN: &str = "Kc Qc Jc Ac Tc  Kd Qd Jd Ad Td  9c 8c 7c 6c 5c  9d 8d 7d 6d 5d  \
    4c 3c 2c 4h 3h  4d 3d 2d 2h 4s  Kh Qh Jh Ah Th  Ks Qs Js As Ts  9h 8h 7h 6h 5h  \
    9s 8s 7s 6s 5s  3s 2s";

fn built_in(id: u32) -> Option<Item> {
    let code = BUILT_IN.split_whitespace().nth(id as usize);
    let index = match code.map(|code| code.split_at(1)) {
        Some((rank, suit)) => 13 * "shcd".find(suit)? + "A23456789TJQK".find(rank)?,
        None => id as usize,
    };
    let card = stock::playing_cards().get(index)?.clone();
    Some(Item {
        posture: Posture::Upright,
        ..card
    })
}

fn only(sheets: &Node) -> Option<&Node> {
    let mut all = sheets.values().filter(|sheet| sheet.is_fields());
    all.next().filter(|_| all.next().is_none())
}

/// The deck's keys are the ones to trust. Failing a key, a lone sheet can only be the right one.
fn sheet_of<'a>(id: u32, deck: &'a Node, card: Object<'a>) -> Option<&'a Node> {
    let (own, own_id) = (card.get("CustomDeck"), card.get("CardID").whole());
    (deck.numbered(id / 100))
        .or_else(|| own.numbered(id / 100))
        .or_else(|| only(own))
        .or_else(|| own.numbered(own_id? / 100))
        .or_else(|| deck.numbered(own_id? / 100))
        .or_else(|| only(deck).filter(|_| id >= 100))
}

impl Maker<'_> {
    pub fn card(&mut self, card: Object, place: Place) -> Made {
        self.card_from(&Node::Nothing, card.get("CardID").whole(), card, place)
    }

    pub fn deck(&mut self, deck: Object, place: Place) -> Option<Made> {
        let ids: Vec<&Node> = deck.get("DeckIDs").values().collect();
        let cards: Vec<&Node> = deck.get("ContainedObjects").values().collect();
        let mut stack: Option<Made> = None;
        for index in 0..ids.len().max(cards.len()) {
            let card = Object(cards.get(index).copied().unwrap_or(&Node::Nothing));
            let id = ids.get(index).and_then(|id| id.whole());
            let id = id.or(card.get("CardID").whole());
            if id.is_none() && !card.0.is_fields() {
                continue;
            }
            let mut made = self.card_from(deck.get("CustomDeck"), id, card, place);
            self.notice(card.0);
            let lost = card.contents().chain(card.children()).count();
            (self.report).skip("part of a card", lost, "A card in a deck holds nothing.");
            self.report.pieces += 1;
            self.report.stand_ins += usize::from(made.is_stand_in);
            let mut item = made.items.swap_remove(0);
            item.description = card.description();
            item.guides = self.snap_points_on(card, place, &made, item.scale);
            self.add_states(card, &mut item);
            if place.is_face_down() {
                item.posture = Posture::FaceDown;
            }
            let items = &mut stack.get_or_insert(made).items;
            // Cards from sheets of other proportions must still stack.
            if let Some(first) = items.first() {
                (item.model, item.scale) = (first.model.clone(), first.scale);
            }
            items.push(item);
            if self.is_measuring {
                break;
            }
        }
        let Some(mut stack) = stack else {
            self.report.pieces -= 1;
            self.report.skip(deck.kind(), 1, "It has no cards.");
            return None;
        };
        // The list runs from the back of the deck to its face.
        if place.is_face_down() {
            stack.items.reverse();
        }
        Some(stack)
    }

    fn card_from(&mut self, sheets: &Node, id: Option<u32>, card: Object, place: Place) -> Made {
        self.report.cards += 1;
        // Cards that were resized by hand differ a little, and must still stack.
        let scale = place
            .scale
            .map(|own| ((own * 20.0).round() / 20.0).max(0.05));
        let sheet = sheet_of(id.unwrap_or(100), sheets, card);
        if let Some(item) = id.filter(|_| sheet.is_none()).and_then(built_in) {
            let scale = self.chest_scale(scale[1]);
            let item = Item {
                name: card.label_or(&item.name),
                scale,
                ..item
            };
            return Made::new(item, make::CARD.map(|side| side * scale), Lie::Flat);
        }
        let (sheet, id) = (sheet.unwrap_or(&Node::Nothing), id.unwrap_or(0));
        let name = card.label_or(&format!("Card {id}"));
        let grid = [("NumWidth", 10), ("NumHeight", 7)].map(|(name, usual)| {
            let usual = if card.kind() == "CardCustom" {
                1
            } else {
                usual
            };
            let count = sheet.get(name).whole().filter(|&count| count > 0);
            count.unwrap_or(usual).min(100) as u16
        });
        let [face, back] =
            ["FaceURL", "BackURL"].map(|name| self.picture(Link::of(sheet.get(name).text())));
        let proportion = face.map_or(USUAL_PROPORTION, |face| {
            face.proportion() * f32::from(grid[1]) / f32::from(grid[0])
        });
        let proportion = match proportion / USUAL_PROPORTION {
            0.97..1.03 => USUAL_PROPORTION,
            _ => proportion.clamp(0.2, 5.0),
        };
        let size: Point = [proportion * scale[0], scale[1]].map(|side| side * HEIGHT * self.unit);
        let outline = match sheet.get("Type").whole() {
            Some(1) => Outline::Square,
            Some(2) => Outline::RoundedHex,
            Some(3) => Outline::Hex,
            Some(4) => Outline::Round,
            _ => Outline::Rounded,
        };
        let sides = [
            face.map_or_else(
                || Art::stand_in(&name),
                |face| Art::cell(face.id, grid, id % 100),
            ),
            match back {
                Some(back) if sheet.get("UniqueBack").is_true() => {
                    Art::cell(back.id, grid, id % 100)
                }
                Some(back) => Art::whole(back.id),
                None => Art::stand_in("Card back"),
            },
        ];
        Made::new(make::card(&name, outline, size, sides), size, Lie::Flat)
            .standing_in(face.is_none() || back.is_none())
    }
}
