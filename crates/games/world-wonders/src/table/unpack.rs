//! The position as free pieces, with the supplies that the rules otherwise hand out.

use super::Scene;
use super::pieces::{AFTER_NAME, Placing, barbarian, coin, nugget};
use super::places::REACH;
use crate::art::{self, CELL, Row, Stall};
use crate::components::{MonumentId, Pack, Resource};
use crate::numbers::{INCOME, LOAN};
use crate::words::help;
use crate::{Card, Decks, Item as Goods, Phase, Player};
use baize_pieces::{
    BagOrder, Guide, GuideForm, Item, Kind, Lattice, Layout, Piece, Pile, Pose, Posture, Seat,
    Unpacked,
};

/// What snaps to a map.
const BUILT: &[&str] = &[
    "tile",
    "road",
    "tower",
    "monument",
    "wonder",
    "barbarian",
    "nugget",
];
/// What the box holds.
const LONG_ROADS: usize = 35;
const SETS: usize = 20;
const TOWERS: usize = 10;
const NUGGETS: usize = 45;
const BARBARIANS: usize = 25;

fn item(piece: &Piece) -> Item {
    let family = piece
        .model
        .as_str()
        .split(['/', '#'])
        .next()
        .unwrap_or_default();
    let help = piece.help.spell(&[""; 0]);
    let name = match family {
        "map" => "Map",
        "market" => "Market",
        "resources" => "Resource board",
        _ => help.split(AFTER_NAME).next().unwrap_or_default(),
    };
    let is_card = matches!(family, "card" | "tile" | "road" | "coin" | "loan");
    Item {
        name: name.into(),
        family: family.into(),
        kind: if is_card { Kind::Card } else { Kind::Plain },
        // Cards of every size must stack.
        scale: if family == "card" { 1.0 } else { piece.scale },
        ..Item::like(piece)
    }
}

fn face_down(piece: Piece) -> Item {
    let posture = Posture::FaceDown;
    item(&Piece { posture, ..piece })
}

fn pile(items: Vec<Item>, pose: Pose) -> Pile {
    Pile {
        items,
        pose,
        ..Pile::default()
    }
}

fn bag(piece: &Piece, count: usize, at: [f32; 2]) -> Pile {
    let sample = item(piece);
    let label = format!("{}s", sample.name);
    let bag = Item {
        name: label.clone(),
        family: "bag".into(),
        model: "bowl".into(),
        kind: Kind::Bag(BagOrder::NewestFirst),
        inside: vec![sample; count],
        ..Item::default()
    };
    Pile {
        label,
        ..Pile::of(bag, Pose::at(at))
    }
}

impl Scene<'_> {
    pub fn unpack(&self, decks: &Decks) -> Unpacked {
        let plan = self.game.market_plan();
        let layout = Layout {
            pieces: self.pieces(),
            ..Default::default()
        };
        let (mut piles, mut commons) = (Vec::new(), 0.0);
        for piece in &layout.pieces {
            let (id, mut own) = (piece.id.as_str(), item(piece));
            let mut pose = layout.pose_on_table(piece);
            if own.family == "marker" {
                own = item(&piece.clone().showing("marker/".into()));
            }
            if own.family == "card" && piece.scale < 1.0 {
                // At full size they need more room: the decks in a row, and a player's further out.
                if pose.at[0] > plan.size()[0] && pose.at[1] < REACH {
                    pose.at = [
                        plan.size()[0] + 5.0 + 8.2 * (commons / 3.0_f32).floor(),
                        15.0 - 11.0 * (commons % 3.0),
                    ];
                    commons += 1.0;
                } else {
                    pose.at[0] -= 1.3;
                }
            }
            let items = match id.split_once('/') {
                Some(("stack", _)) => continue,
                Some(("deck", deck)) => self.deck(decks, deck),
                Some((family @ ("map" | "board"), seat)) => {
                    own.guides = self.guides(family, Seat(seat.parse().unwrap_or(0)));
                    vec![own]
                }
                _ if piece.under > 0 => (self.view.automa.monuments.iter())
                    .map(|&id| item(&self.monument_card(id)))
                    .collect(),
                _ => vec![own],
            };
            let locked = matches!(
                items[0].family.as_str(),
                "map" | "resources" | "market" | "expulsion"
            );
            piles.push(Pile {
                locked,
                ..pile(items, pose)
            });
        }
        piles.extend(self.supplies(decks, &plan));
        Unpacked {
            piles,
            ..Unpacked::default()
        }
    }

    fn deck(&self, decks: &Decks, name: &str) -> Vec<Item> {
        let card = |card: &Card| match *card {
            Card::Monument(id) => self.monument_card(id),
            Card::Event(id) => self.event_card(id),
        };
        let cards: Vec<Piece> = match name {
            "monument" => decks.monuments.iter().map(card).collect(),
            "mundo" => decks
                .mundo
                .iter()
                .map(|&id| self.monument_card(id))
                .collect(),
            "location" => decks
                .locations
                .iter()
                .map(|&id| self.location_card(id))
                .collect(),
            _ => decks.solo.iter().map(|&id| self.solo_card(id)).collect(),
        };
        cards.into_iter().map(face_down).collect()
    }

    fn guides(&self, family: &str, seat: Seat) -> Vec<Guide> {
        let (map, tracks) = (self.map(seat), &self.game.components.tracks);
        if family == "map" {
            // Half cells, since the middle of a tile may be on a line.
            let cells = [map.width, map.height].map(|side| 2 * u16::from(side) - 1);
            let lattice = Lattice {
                hex: false,
                pitch: CELL / 2.0,
                cells,
                captures: false,
            };
            let middle = [
                0.0,
                art::map_origin(map)[1] + CELL * f32::from(map.height - 1) / 2.0,
            ];
            return vec![Guide::new(middle, GuideForm::Grid(lattice), BUILT)];
        }
        let rows = Resource::ALL.map(|own| (Row::Resource(own), tracks.last_resource, "marker"));
        let others = [
            (Row::Population, tracks.last_population, "marker"),
            (Row::Gold, 8, "coin"),
        ];
        let spaces = rows
            .into_iter()
            .chain(others)
            .flat_map(|(row, last, family)| {
                (0..=last).map(move |space| {
                    Guide::point(art::track_space(tracks, row, space.into()), &[family])
                })
            });
        spaces.collect()
    }

    /// South of the market: the stacks, the bowls, and every Monument that is still to come.
    fn supplies(&self, decks: &Decks, plan: &art::MarketPlan) -> Vec<Pile> {
        let (view, options, y) = (self.view, &self.game.options, -REACH - 7.5);
        let out = |goods: Goods| {
            view.players
                .iter()
                .flat_map(|own| &own.pieces)
                .filter(|own| own.item == goods)
                .count()
        };
        let mut piles = Vec::new();
        let stacks = plan.stalls.iter().filter_map(|own| match own.0 {
            Stall::Stack(stack) => Some(&decks.stacks[stack.index()]),
            _ => None,
        });
        for (place, tiles) in (0u8..).zip(stacks).filter(|own| !own.1.is_empty()) {
            let items = tiles
                .iter()
                .map(|&tile| face_down(self.item("", Goods::Building(tile), 0)));
            piles.push(pile(
                items.collect(),
                Pose::at([3.0 + 7.0 * f32::from(place), y]),
            ));
        }
        let starting = view
            .players
            .iter()
            .filter(|own| own.has_starting_road())
            .count();
        let long = LONG_ROADS
            .saturating_sub(out(Goods::LongRoad) + starting + usize::from(view.market.long_roads));
        let sets = SETS.saturating_sub(
            out(Goods::ShortRoad).div_ceil(3) + usize::from(view.market.short_roads),
        );
        let spent = |own: &Player| usize::from((INCOME + LOAN).saturating_sub(own.gold));
        let coins = view.players.iter().map(spent).sum();
        for (piece, count, x) in [
            (self.item("", Goods::LongRoad, 0), long, -6.0),
            (self.item("", Goods::ShortRoad, 0), 2 * sets, -13.0),
            (self.item("", Goods::ShortRoad, 1), sets, -17.0),
            (coin(String::new()), coins, -20.0),
        ] {
            piles.extend((count > 0).then(|| pile(vec![item(&piece); count], Pose::at([x, y]))));
        }
        let towers = TOWERS.saturating_sub(out(Goods::Tower) + usize::from(view.market.towers));
        piles.push(bag(&self.item("", Goods::Tower, 0), towers, [-25.0, y]));
        if options.wonders {
            piles.push(bag(
                &nugget(String::new(), help::nugget()),
                NUGGETS,
                [-31.5, y],
            ));
        }
        if options.events {
            let raiding: usize = view
                .players
                .iter()
                .flat_map(|own| &own.pieces)
                .map(|own| usize::from(own.barbarians))
                .sum();
            piles.push(bag(
                &barbarian(String::new()),
                BARBARIANS.saturating_sub(raiding + view.expulsions.len()),
                [-38.0, y],
            ));
        }
        // In the order of their ids, so that they tell nothing of the deck.
        let is_to_come =
            |id: &MonumentId| self.game.is_in_deck(*id) || self.game.is_mundo_card(*id);
        let seen: Vec<MonumentId> = view.seen_monuments().collect();
        let mut waiting: Vec<MonumentId> = MonumentId::all()
            .filter(is_to_come)
            .filter(|id| !seen.contains(id))
            .collect();
        if options.europe && view.phase == Phase::Draft {
            let europe = MonumentId::all().filter(|id| id.pack() == Pack::Europe);
            let cards = europe.clone().map(|id| face_down(self.monument_card(id)));
            piles.push(pile(cards.collect(), Pose::at([-46.0, y - 3.0])));
            waiting.extend(europe);
        }
        for (place, id) in (0u8..).zip(waiting) {
            let at = [
                10.6 * f32::from(place % 9) - 34.0,
                y - 7.0 - 5.6 * f32::from(place / 9),
            ];
            let parts = self.monument(id, Pose::at(at)).into_iter();
            piles.extend(parts.map(|part| Pile::of(item(&part), part.pose)));
        }
        piles
    }
}
