//! One player's own things: the map and all that stands on it, the action cards and the purse.

use super::Scene;
use super::captions;
use super::grounds::{Corner, HAND_LEVEL};
use super::prompt::placement;
use super::things::{Dressed, Thing, outlines, piece, printed};
use crate::art::geometry::{self as on, cells, turned_over, zoo_grid};
use crate::art::keys::{self, Body, Token};
use crate::components::*;
use crate::words::effects;
use crate::words::help;
use crate::words::phrases;
use crate::{ActionCard, Building, Zoo};
use baize_pieces::{Id, Patch, Piece, Posture, Region, Seat};

pub const COINS: [u8; 3] = [10, 5, 1];

impl Scene<'_> {
    pub fn lay_zoo(&self, seat: Seat, pieces: &mut Vec<Piece>) {
        let (zoo, corner, id) = (self.zoo.of(seat), self.corner(seat), Thing::Zoo(seat).id());
        let (player, at) = (zoo.player, corner.at(274.0, 188.0));
        pieces.push(printed(id.clone(), Body::Zoo, keys::zoo(player.map), at).of(seat));
        let name = |what: &str, index: usize| format!("{what}/{}/{index}", seat.0);
        for (index, space) in zoo.map.edge.iter().enumerate() {
            let cube = piece(name("edge-cube", index), Body::Cube, on::edge_cube(index));
            let cube = cube.on(&id).of(seat).saying(format!(
                "Cube\nSupport a project to uncover this space. {}",
                help::edge(space)
            ));
            pieces.extend((!player.uncovered[index]).then_some(cube));
        }
        for (index, continent) in player.partners.iter().enumerate() {
            let chit = partner(name("partner", index), continent, on::zoo_partner(index));
            pieces.push(chit.on(&id));
        }
        for (index, kind) in player.universities.iter().enumerate() {
            let at = on::zoo_university(index);
            pieces.push(university(name("university", index), Some(kind), at).on(&id));
        }
        for index in usize::from(player.workers) - 1..usize::from(tracks::MAX_WORKERS) - 1 {
            let worker = piece(
                name("unhired", index),
                Body::Worker,
                on::unhired_worker(index),
            );
            pieces.push(worker.on(&id).of(seat).saying("Worker\nNot yet hired."));
        }
        for index in 0..player.active_workers() {
            let at = on::active_worker(index.into());
            let worker = piece(Thing::Worker(seat, index).id(), Body::Worker, at);
            pieces.push((worker.on(&id).of(seat)).saying("Worker\nReady for an association task."));
        }
        for building in &player.buildings {
            lay_building(&zoo, building, pieces);
        }
        pieces.extend(super::residents::figures(&zoo));
        self.lay_actions(&zoo, corner, pieces);
        self.lay_purse(&zoo, corner, pieces);
    }

    fn lay_actions(&self, zoo: &Zoo, corner: Corner, pieces: &mut Vec<Piece>) {
        let (seat, strip) = (zoo.seat, Id::from(format!("strip/{}", zoo.seat.0)));
        let at = corner.at(274.0, 440.0);
        pieces.push(printed(strip.clone(), Body::Strip, keys::strip(), at));
        for (index, card) in zoo.player.row.iter().enumerate() {
            let (id, [x, y]) = (
                Thing::ActionCard(seat, card.kind).id(),
                on::action_slot(index),
            );
            let in_use =
                (self.table.turn.using).is_some_and(|it| (it.owner, it.kind) == (seat, card.kind));
            let x_tokens = if seat == self.lender() {
                self.pledged()
            } else {
                0
            };
            let strength = zoo.player.strength(card.kind, x_tokens);
            let label = match self.table.turn.activity {
                Some(activity) if in_use => format!("X = {}", activity.strength),
                _ if usize::from(strength) != index + 1 => format!("X = {strength}"),
                _ => String::new(),
            };
            let at = [x, if in_use { y - 0.25 } else { y }];
            pieces.push(Piece {
                label,
                ..action_card(id.clone(), *card, at).on(&strip)
            });
            let tokens = [
                (Token::Venom, card.venom.into()),
                (Token::Constriction, card.constricted.into()),
                (Token::Multiplier, card.multipliers),
            ];
            let tokens = tokens
                .into_iter()
                .flat_map(|(kind, count)| (0..count).map(move |_| kind));
            for (place, kind) in tokens.enumerate() {
                let [x, y] = on::action_token(place % 5);
                let at = [x, y + 1.3];
                pieces.push(token(format!("{id}/token/{place}"), kind, at).on(&id));
            }
        }
    }

    fn lay_purse(&self, zoo: &Zoo, corner: Corner, pieces: &mut Vec<Piece>) {
        let (seat, player, top) = (zoo.seat, zoo.player, HAND_LEVEL - 53.0);
        let kept = player.x_tokens - if seat == self.seat { self.pledged() } else { 0 };
        for index in 0..player.x_tokens {
            let mut own = token(Thing::XToken(seat, index).id(), Token::X, [0.0; 2]);
            own.pose.at = match index.checked_sub(kept) {
                None => corner.at(15.0, top + 27.5 * f32::from(index)),
                Some(spent) => {
                    own.base = Some(on::BOARD_THICKNESS);
                    corner.at(436.0 - 108.0 * f32::from(spent), 392.0)
                }
            };
            pieces.push(own);
        }
        let mut money = player.money;
        for (level, value) in (0u8..).zip(COINS) {
            let count = money / u16::from(value);
            money %= u16::from(value);
            let at = corner.at(46.0, top + 14.0 + 36.0 * f32::from(level));
            pieces.extend(count.checked_sub(1).map(|under| {
                Piece {
                    under: under.min(11).into(),
                    ..coin(format!("coin/{}/{value}", seat.0), value, at)
                        .saying(format!("Money\n{} in all.", player.money))
                }
            }));
        }
        for (level, tile) in (0u8..).zip(player.tiles.iter()) {
            let at = corner.at(80.0, top + 27.5 * f32::from(level));
            pieces.push(Piece {
                scale: 0.8,
                ..bonus_tile(tile, at)
            });
        }
    }

    /// What the hexes of each map mean.
    pub fn regions(&self) -> Vec<Region> {
        let mut regions = Vec::new();
        for zoo in self.table.seats().map(|seat| self.zoo.of(seat)) {
            let on = Some(Thing::Zoo(zoo.seat).id());
            let mut add = |hexes: Hexes, title: &str, help: String| {
                let patch = |outline| Patch {
                    on: on.clone(),
                    outline,
                };
                let outlines = (hexes - zoo.covered)
                    .iter()
                    .flat_map(|hex| outlines(hex.into()));
                regions.push(Region {
                    patches: outlines.map(patch).collect(),
                    title: title.into(),
                    help: help.into(),
                    ..Region::default()
                });
            };
            for &(hexes, bonus) in &zoo.map.bonuses {
                add(hexes, "Placement bonus", effects::sentence(bonus));
            }
            let locked = "It can be built on only once Build is on side II.";
            add(zoo.map.upgrade_only, "Upgrade needed", locked.into());
        }
        regions.retain(|region| !region.patches.is_empty());
        regions
    }
}

fn lay_building(zoo: &Zoo, building: &Building, pieces: &mut Vec<Piece>) -> Option<()> {
    let (tile, shape) = (building.tile, zoo.parts.shape(building.tile));
    let (id, at) = (
        Thing::Building(zoo.seat, building.key()?).id(),
        placement(shape, building.hexes)?,
    );
    let mut own = tile_piece(id.clone(), tile).on(&Thing::Zoo(zoo.seat).id());
    own.pose = zoo_grid().pose(&cells(shape), at);
    own.help = captions::standing_building(zoo, building).into();
    if tile.standard_size().is_some() && building.load > 0 {
        (own.pose, own.posture) = (turned_over(shape, at), Posture::FaceDown);
    }
    if let Some(sponsor) = zoo.parts.sponsor_of(tile).filter(|_| tile.is_unique()) {
        own.enlarged = Some(keys::full_card(zoo.parts.edition, sponsor));
    }
    pieces.push(own);
    for index in (0..building.load.into()).filter(|_| tile.is_special()) {
        let cube = piece(
            format!("{id}/cube/{index}"),
            Body::Cube,
            on::enclosure_cube(shape, index),
        );
        pieces.push(Piece {
            scale: 0.7,
            base: Some(2.0 * on::BOARD_THICKNESS),
            ..cube
                .on(&id)
                .of(zoo.seat)
                .saying("Cube\nA space that an animal takes up.")
        });
    }
    Some(())
}

pub fn tile_piece(id: Id, tile: Tile) -> Piece {
    Piece {
        id,
        model: keys::building(tile),
        face: Some(keys::floor(tile)),
        back: tile.standard_size().map(|_| keys::occupied_back(tile)),
        help: captions::building(tile).into(),
        ..Piece::default()
    }
}

pub fn action_card(id: Id, card: ActionCard, at: [f32; 2]) -> Piece {
    let side = |upgraded| keys::action(card.kind, card.alternate, upgraded);
    Piece {
        back: Some(side(true)),
        posture: if card.upgraded {
            Posture::FaceDown
        } else {
            Posture::Upright
        },
        enlarged: Some(keys::full_action(card.kind, card.alternate, card.upgraded)),
        ..printed(id, Body::ActionCard, side(false), at).saying(captions::action_card(card))
    }
}

pub fn token(id: impl Into<Id>, kind: Token, at: [f32; 2]) -> Piece {
    printed(id, Body::Token, keys::token(kind), at).saying(match kind {
        Token::X => "X-token\nSpend it to add 1 to an action's strength.",
        Token::Venom => "Venom\nA turn that uses no poisoned card costs 2 money.",
        Token::Constriction => "Constriction\nThis card has 2 strength less until it is used.",
        Token::Multiplier => "Multiplier\nThis card may act once more when it is next used.",
    })
}

pub fn coin(id: impl Into<Id>, value: u8, at: [f32; 2]) -> Piece {
    printed(id, Body::Token, keys::coin(value), at).saying(format!("{value} money"))
}

pub fn partner(id: impl Into<Id>, continent: Icon, at: [f32; 2]) -> Piece {
    printed(id, Body::Chit, keys::partner_zoo(continent), at).saying(format!(
        "Partner zoo: {0}\nOne {0} icon. Animals cost 3 less for each {0} icon on them.",
        phrases::kind(continent)
    ))
}

pub fn university(id: impl Into<Id>, kind: Option<University>, at: [f32; 2]) -> Piece {
    let gives = kind.map_or(
        "research and an animal icon of your choice".into(),
        captions::university,
    );
    printed(id, Body::Chit, keys::university(kind), at)
        .saying(format!("University\nIt gives {gives}."))
}

pub fn bonus_tile(tile: BonusTile, at: [f32; 2]) -> Piece {
    let help = format!("Bonus tile\n{}", help::bonus_tile(tile));
    printed(
        Thing::Bonus(tile).id(),
        Body::Chit,
        keys::bonus_tile(tile),
        at,
    )
    .saying(help)
}
