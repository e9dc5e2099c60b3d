//! The position as free pieces, with all the supplies that play by hand needs.

use super::cards::{card, goal};
use super::grounds::{Corner, SHARED, SPARES, YARD, stall};
use super::things::{ASSOCIATION, DISPLAY, Dressed, Thing, piece};
use super::zoo::{COINS, action_card, bonus_tile, coin, partner, tile_piece, token, university};
use super::{Intent, Scene};
use crate::art::geometry::{self as on, cell, zoo_grid};
use crate::art::keys::{Body, Token};
use crate::components::*;
use crate::{ActionCard, ArkNova, Phase, Private, State};
use baize_pieces::{Guide, Item, Kind, Layout, Piece, Pile, Point, Pose, Posture, Seat, Unpacked};
use baize_rules::{Game, Viewer};

const BANK: Corner = Corner(1400.0, 700.0);
const CABINET: Corner = Corner(-720.0, -330.0);
const CUBES_EACH: u8 = 12;

fn item(piece: &Piece) -> Item {
    let help = piece.help.spell(&[""; 0]);
    let family = piece.model.as_str().split('/').next().unwrap_or_default();
    let stacks = matches!(
        family,
        "card" | "action-card" | "chit" | "token" | "building"
    );
    Item {
        name: help.lines().next().unwrap_or("Board").into(),
        family: family.into(),
        kind: if stacks { Kind::Card } else { Kind::Plain },
        ..Item::like(piece)
    }
}

fn copies(piece: &Piece, count: usize, at: Point) -> Pile {
    pile(vec![item(piece); count], at, "")
}

fn pile(items: Vec<Item>, at: Point, label: &str) -> Pile {
    Pile {
        items,
        pose: Pose::at(at),
        label: label.into(),
        ..Pile::default()
    }
}

fn face_down(pieces: impl Iterator<Item = Piece>) -> Vec<Item> {
    let posture = Posture::FaceDown;
    pieces
        .map(|piece| Item {
            posture,
            ..item(&piece)
        })
        .collect()
}

pub fn unpack(game: &ArkNova, state: &State) -> Unpacked {
    let parts = &game.components;
    let intent = Intent {
        front: Some(Seat(0)),
        ..Intent::default()
    };
    let mut view = game.view(state, Viewer::Public);
    // Nothing is being asked, so nothing is brought to the bench.
    (view.table.phase, view.table.turn) = (Phase::Over, Default::default());
    let scene = Scene::of(game, &view, &intent);
    let layout = scene.layout();
    let mut piles: Vec<Pile> = (layout.pieces.iter())
        .filter_map(|piece| lying(&scene, &layout, piece))
        .collect();

    let cards = |cards: &mut dyn Iterator<Item = Card>| {
        face_down(cards.map(|it| card(parts, it, [0.0; 2])))
    };
    let goals = face_down(
        state
            .goal_deck
            .iter()
            .map(|&it| goal(&scene.zoo, it, [0.0; 2])),
    );
    let aside = state
        .pouched
        .iter()
        .copied()
        .chain(state.table.shown.iter());
    piles.extend([
        pile(
            cards(&mut state.deck.iter().copied()),
            SHARED.at(720.0, 103.0),
            "Deck",
        ),
        pile(
            cards(&mut state.discards.iter()),
            SPARES.at(48.0, 90.0),
            "Discards",
        ),
        pile(goals, SPARES.at(300.0, 90.0), "Final scoring"),
        pile(
            cards(&mut state.table.spare_projects.iter()),
            SPARES.at(570.0, 90.0),
            "Projects",
        ),
        pile(cards(&mut { aside }), SPARES.at(48.0, -90.0), "Set aside"),
    ]);
    piles.extend(supplies(&scene));
    piles.extend(cabinet(&scene));
    piles.retain(|pile| !pile.items.is_empty());
    let hand = |own: &Private| {
        let cards = (own.hand | own.looking)
            .iter()
            .map(|it| card(parts, it, [0.0; 2]));
        let goals = own
            .goals
            .iter()
            .chain(own.goal_choice.iter())
            .map(|it| goal(&scene.zoo, it, [0.0; 2]));

        cards.chain(goals).map(|piece| item(&piece)).collect()
    };
    Unpacked {
        piles,
        guides: Vec::new(),
        hands: state.private.iter().map(hand).collect(),
    }
}

fn alternate(card: Alternate) -> Piece {
    let face = ActionCard {
        alternate: Some(card),
        ..ActionCard::new(card.kind())
    };
    action_card("".into(), face, [0.0; 2])
}

/// Backs that stand for hidden cards, and what is only there to be read, are left out.
fn lying(scene: &Scene, layout: &Layout, piece: &Piece) -> Option<Pile> {
    let id = piece.id.as_str();
    let is_back = piece.back.is_some() && piece.face == piece.back;
    if is_back || id.ends_with("/standing") || id.starts_with("supply/") {
        return None;
    }
    let points = |points: &mut dyn Iterator<Item = Point>, family| -> Vec<Guide> {
        points.map(|at| Guide::point(at, &[family])).collect()
    };
    let guides = match id.split('/').next()? {
        "zoo" => [
            points(
                &mut Hexes::ALL.iter().map(|hex| zoo_grid().middle(cell(hex))),
                "single",
            ),
            points(&mut (0..7).map(on::edge_cube), "cube"),
            points(
                &mut (0..4)
                    .map(on::zoo_partner)
                    .chain((0..3).map(on::zoo_university)),
                "chit",
            ),
            points(&mut (0..4).map(on::active_worker), "worker"),
        ]
        .concat(),
        "strip" => points(&mut (0..5).map(on::action_slot), "action-card"),
        DISPLAY => points(&mut (0..6).map(on::folder), "card"),
        ASSOCIATION => [
            points(
                &mut (0..5)
                    .map(on::offered_partner)
                    .chain((0..4).map(on::offered_university)),
                "chit",
            ),
            points(&mut (0..8).map(on::donation), "cube"),
        ]
        .concat(),
        "card" if piece.model == Body::Plaque.key() => {
            points(&mut (0..3).map(on::plaque_slot), "cube")
        }
        _ => Vec::new(),
    };
    let boards = [
        "zoo",
        "strip",
        DISPLAY,
        ASSOCIATION,
        "break",
        "appeal",
        "conservation",
    ];
    let mut own = Item {
        guides,
        ..item(piece)
    };
    // A price is for one player's eyes, and a loose card has no player.
    let mut cards = scene.table.folders().map(|(_, folder)| folder.card);
    if let Some(shown) = cards.find(|&it| Thing::Card(it).id() == piece.id) {
        own = item(&card(scene.zoo.parts, shown, [0.0; 2]));
    }
    Some(Pile {
        items: vec![own; piece.under as usize + 1],
        pose: layout.pose_on_table(piece),
        locked: boards.contains(&id.split('/').next()?),
        ..Pile::default()
    })
}

fn supplies(scene: &Scene) -> Vec<Pile> {
    let (table, mut piles) = (scene.table, Vec::new());
    for tile in Tile::buyable() {
        let [x, y] = stall(tile);
        let count = if tile.is_special() { 1 } else { 5 } * table.players.len();
        let mut stack = copies(&tile_piece("".into(), tile), count, YARD.at(x, y));
        if scene.zoo.parts.shape(tile).size() == 1 {
            (stack.items.iter_mut()).for_each(|item| item.family = "single".into());
        }
        // What has walls or a roof cannot be stacked, so the copies are in no pile but made anew.
        if tile.standard_size().is_none() {
            stack = endless(stack);
        }
        piles.push(stack);
    }
    let place = |index: usize, y: f32| BANK.at(20.0 + 44.0 * index as f32, y);
    let coins = COINS.map(|value| coin("", value, [0.0; 2]));
    let tokens = [
        Token::X,
        Token::Multiplier,
        Token::Venom,
        Token::Constriction,
    ]
    .map(|it| token("", it, [0.0; 2]));
    for (index, piece) in coins.iter().chain(&coins).chain(&tokens).enumerate() {
        piles.push(copies(piece, 20, place(index, 20.0)));
    }
    let partners = Icon::CONTINENTS.map(|it| (partner("", it, [0.0; 2]), table.partner_supply(it)));
    let has_tile =
        |it: &University| it.category().is_none() || scene.zoo.parts.edition.marine_worlds;
    let universities = (University::ALL.into_iter().filter(has_tile)).map(|it| {
        (
            university("", Some(it), [0.0; 2]),
            table.university_supply(it),
        )
    });
    for (index, (piece, count)) in partners.into_iter().chain(universities).enumerate() {
        piles.push(copies(&piece, count.into(), place(index, 70.0)));
    }
    for seat in table.seats() {
        let cube = piece("", Body::Cube, [0.0; 2]).of(seat).saying("Cube");
        for index in 0..CUBES_EACH {
            let at = scene
                .corner(seat)
                .at(-30.0, 200.0 + 24.0 * f32::from(index));
            piles.push(copies(&cube, 1, at));
        }
    }
    piles
}

/// One piece that hands out copies of itself.
fn endless(mut stack: Pile) -> Pile {
    stack.items.truncate(1);
    let mut copy = stack.items[0].clone();
    copy.kind = Kind::Plain;
    stack.items[0].inside = vec![copy];
    stack.items[0].kind = Kind::Bag(baize_pieces::BagOrder::Endless);
    stack
}

/// The sponsors' buildings, the other maps, and the tiles and action cards that are not in use.
/// Action cards have no back to hide behind, so a draft under way is put back too.
fn cabinet(scene: &Scene) -> Vec<Pile> {
    let (parts, table) = (scene.zoo.parts, scene.table);
    let is_spare = |&tile: &Tile| {
        let is_built = table.players.iter().any(|it| it.building(tile).is_some());
        tile.is_unique() && parts.sponsor_of(tile).is_some() && !is_built
    };
    let mut piles = Vec::new();
    for (index, tile) in Tile::ALL.into_iter().filter(is_spare).enumerate() {
        let at = Corner(-720.0, 780.0).at(
            90.0 + 190.0 * (index % 10) as f32,
            100.0 + 200.0 * (index / 10) as f32,
        );
        piles.push(pile(
            vec![Item {
                kind: Kind::Plain,
                ..item(&tile_piece("".into(), tile))
            }],
            at,
            "",
        ));
    }
    let maps = MapId::ALL.map(|map| Item {
        name: parts.map(map).name.clone(),
        face: Some(crate::art::keys::zoo(map)),
        kind: Kind::Card,
        ..item(&piece("", Body::Zoo, [0.0; 2]))
    });
    piles.push(pile(maps.into(), CABINET.at(274.0, 120.0), "Maps"));
    let is_out = |tile| {
        let on_tracks =
            table.milestones.iter().any(|it| it.contains(tile)) || table.surplus_tile == Some(tile);
        on_tracks || table.players.iter().any(|it| it.tiles.contains(tile))
    };
    let tiles = BonusTile::in_box(parts.edition.marine_worlds)
        .iter()
        .filter(|&&it| !is_out(it));
    let tiles = tiles.map(|&it| item(&bonus_tile(it, [0.0; 2])));
    piles.push(pile(
        tiles.collect(),
        CABINET.at(700.0, 200.0),
        "Bonus tiles",
    ));
    let is_unused = |&it: &Alternate| {
        let in_row = table
            .players
            .iter()
            .any(|own| own.card(it.kind()).alternate == Some(it));
        parts.edition.marine_worlds && !in_row
    };
    let spare = Alternate::ALL
        .into_iter()
        .filter(is_unused)
        .map(|it| item(&alternate(it)));
    piles.push(pile(spare.collect(), CABINET.at(950.0, 80.0), "Alternates"));
    piles
}
