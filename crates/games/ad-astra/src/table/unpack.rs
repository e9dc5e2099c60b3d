//! The position as free pieces. Planets become flat discs, which can be shuffled and peeked at.

use super::Scene;
use super::galaxy::position;
use super::intent::Intent;
use crate::art::chart::{self, LAST_SPACE};
use crate::components::{Artifact, Card, Pawn, Resource, System};
use crate::words::phrases;
use crate::{AdAstra, State, View};
use baize_art::plane::add;
use baize_pieces::{
    Guide, GuideForm, Item, Kind, Piece, Pile, Point, Pose, Posture, Seat, Unpacked,
};
use baize_rules::Viewer;

const NOWHERE: Point = [0.0; 2];
const ACTION_CARD: &str = "action card";
const RESOURCE_CARD: &str = "resource card";

fn item(name: impl Into<String>, piece: &Piece) -> Item {
    Item {
        name: name.into(),
        ..Item::like(piece)
    }
}

fn card(name: impl Into<String>, piece: &Piece) -> Item {
    Item {
        kind: Kind::Card,
        family: match piece.model.as_str() {
            "action" => ACTION_CARD.into(),
            "resource" => RESOURCE_CARD.into(),
            other => other.into(),
        },
        ..item(name, piece)
    }
}

fn face_down(item: Item) -> Item {
    Item {
        posture: Posture::FaceDown,
        ..item
    }
}

fn stack(items: Vec<Item>, at: Point) -> Option<Pile> {
    (!items.is_empty()).then(|| Pile {
        items,
        pose: Pose::at(at),
        ..Pile::default()
    })
}

pub fn unpack(game: &AdAstra, state: &State) -> Unpacked {
    let view = View {
        viewer: Viewer::Public,
        table: state.table.clone(),
        known: state.secrets.clone(),
    };
    let scene = Scene::of(game, &view, &Intent::default());
    let mut piles = scene.fixtures();
    piles.extend(scene.loose_planets());
    piles.extend(scene.loose_cards());
    piles.extend(state.table.seats().flat_map(|seat| scene.loose_pawns(seat)));
    Unpacked {
        piles,
        guides: Vec::new(),
        hands: state
            .table
            .seats()
            .map(|seat| scene.loose_hand(seat))
            .collect(),
    }
}

impl Scene<'_> {
    fn fixtures(&self) -> Vec<Pile> {
        let probes = |piece: &Piece| piece.model.as_str() != "probe";
        let pieces = self.boards().into_iter().chain(self.stars()).filter(probes);
        let fixture = |piece: Piece| {
            let (name, guides) = self.fixture(piece.id.as_str());
            Pile {
                locked: true,
                ..Pile::of(
                    Item {
                        guides,
                        ..item(name, &piece)
                    },
                    piece.pose,
                )
            }
        };
        // In the sandbox a hand is held, and not laid out.
        pieces
            .filter(|piece| piece.id.as_str() != "hold")
            .map(fixture)
            .collect()
    }

    /// A board's name and snap points.
    fn fixture(&self, id: &str) -> (&'static str, Vec<Guide>) {
        let slots = self.slots();
        match id.split_once('/').unwrap_or((id, "")) {
            ("sky", _) => {
                let planets = self
                    .table
                    .planets()
                    .iter()
                    .map(|planet| position(self.table, planet));
                (
                    "Space",
                    planets.map(|at| Guide::point(at, &["planet"])).collect(),
                )
            }
            ("board", _) => {
                let form = GuideForm::Point {
                    turns: true,
                    face_up: Some(false),
                };
                let slot = |index| Guide::new(chart::slot(index, slots), form, &[ACTION_CARD]);
                ("Planning board", (0..slots).map(slot).collect())
            }
            ("track", _) => {
                let space = |points| Guide::point(chart::space(points), &["marker"]);
                ("Score track", (0..=LAST_SPACE).map(space).collect())
            }
            ("bank", _) => (
                "Bank",
                Resource::ALL
                    .map(|own| Guide::point(chart::stack(own), &[RESOURCE_CARD]))
                    .into(),
            ),
            ("yard", _) => ("Building costs", Vec::new()),
            ("station", _) => ("Supply", Vec::new()),
            (_, system) => (system.parse().map_or("Star", System::name), Vec::new()),
        }
    }

    fn loose_planets(&self) -> Vec<Pile> {
        let disc = |planet| {
            let surface = self.view.surface(planet)?;
            let disc = Piece {
                model: "planet".into(),
                face: Some(format!("planet/{surface}").into()),
                back: Some("planet/unknown".into()),
                ..self.planet(planet)
            };
            let name = phrases::capital(&format!("{} planet", surface.name()));
            Some(Pile::of(card(name, &disc), disc.pose))
        };
        self.table.planets().iter().filter_map(disc).collect()
    }

    fn loose_action(&self, seat: Seat, own: Card) -> Item {
        let face = phrases::face(self.game.components.face(seat, own));
        card(face, &self.action("", seat, own, NOWHERE, 0.0))
    }

    fn loose_artifact(&self, artifact: Artifact) -> Item {
        card(
            self.game.components.title(artifact),
            &self.artifact("", artifact, NOWHERE, 0.0),
        )
    }

    fn loose_resource(&self, resource: Resource) -> Item {
        Item {
            scale: 0.88,
            ..card(resource.name(), &self.resource("", resource, NOWHERE, 0.0))
        }
    }

    fn loose_cards(&self) -> Vec<Pile> {
        let mut piles = Vec::new();
        for (resource, cards) in self.table.bank.iter() {
            let at = add(chart::bank_at(self.slots()), chart::stack(resource));
            piles.extend(stack(vec![self.loose_resource(resource); cards.into()], at));
        }
        for (number, slot) in (1..).zip(&self.table.board) {
            if let Some((slot, own)) = slot.zip(self.view.card(number)) {
                let item = self.loose_action(slot.owner, own);
                let item = if slot.card.is_some() {
                    item
                } else {
                    face_down(item)
                };
                piles.push(Pile::of(item, Pose::at(self.slot_position(number))));
            }
        }
        let deck = self
            .view
            .known
            .deck
            .iter()
            .map(|&own| face_down(self.loose_artifact(own)));
        piles.extend(stack(deck.collect(), add(chart::HOLD_AT, [7.0, 0.0])));
        let spent = self
            .table
            .spent()
            .iter()
            .map(|own| self.loose_artifact(own));
        piles.extend(stack(spent.collect(), chart::HOLD_AT));
        for seat in self.table.seats() {
            let played = self
                .table
                .player(seat)
                .set_aside
                .iter()
                .map(|own| self.loose_action(seat, own));
            piles.extend(stack(
                played.collect(),
                add(chart::HAND[0], [3.0 + 6.0 * f32::from(seat.0), 0.0]),
            ));
        }
        piles
    }

    fn loose_pawns(&self, seat: Seat) -> Vec<Pile> {
        let mut pieces = self.pawns(seat);
        let station = chart::station(seat, self.players());
        for (pawn, index) in Pawn::ALL.into_iter().flat_map(|pawn| {
            (0..self.table.player(seat).supply(pawn)).map(move |index| (pawn, index))
        }) {
            let across = chart::in_row(2 * pawn as u8 + index % 2, 8, 2.55);
            let at = add(station, [across, 1.5 - 3.05 * f32::from(index / 2)]);
            pieces.push(self.pawn("", seat, pawn, at, 0.0));
        }
        let mut marker = self.marker(seat);
        marker.pose.at[1] += 1.5 * (marker.pose.at[1] - chart::TRACK_AT[1]) / 0.3;
        pieces.push(marker);
        if seat == self.table.token {
            pieces.push(super::layout::piece(
                "",
                "token",
                add(station, [-9.0, -4.2]),
                0.0,
            ));
        }
        let name = |piece: &Piece| match piece.model.as_str() {
            "marker" => "Score marker".into(),
            "token" => "First player token".into(),
            pawn => phrases::capital(pawn),
        };
        pieces
            .iter()
            .map(|piece| Pile::of(item(name(piece), piece), piece.pose))
            .collect()
    }

    fn loose_hand(&self, seat: Seat) -> Vec<Item> {
        let actions = self.table.cards_in_hand(&self.view.known, seat).iter();
        let resources = self.table.player(seat).hand.cards();
        (actions.map(|own| self.loose_action(seat, own)))
            .chain(
                self.artifacts(seat)
                    .iter()
                    .map(|own| self.loose_artifact(own)),
            )
            .chain(resources.map(|own| self.loose_resource(own)))
            .collect()
    }
}
