use super::geometry::*;
use super::keys::{self, Body, Token};
use super::*;
use crate::components::{
    ActionKind, Alternate, BonusTile, Cards, Edition, Hexes, Icon, MapId, Tile, University,
};
use baize_art::plane::distance;
use baize_art::{Canvas, Picture};
use baize_bestiary::Species;
use baize_pieces::{Bounds, Placement, Point, Solid, contains};
use baize_rules::Setup;
use std::collections::BTreeSet;

fn components(marine_worlds: bool) -> Components {
    let edition = Edition {
        marine_worlds,
        peaceful: !marine_worlds,
        solo: false,
    };
    Components::read(&Setup::new("ark-nova", 2), edition).unwrap()
}

/// Every picture but those of the zoo cards.
fn pictures(components: &Components) -> Vec<Key> {
    let mut all = vec![
        keys::zoo_back(),
        keys::project_back(),
        keys::goal_back(),
        keys::strip(),
        keys::display(),
        keys::association(),
        keys::conservation_track(),
        keys::appeal_track(),
        keys::university(None),
        keys::coin(5),
        "box".into(),
    ];
    for goal in &components.goals {
        all.extend([keys::goal, keys::full_goal].map(|key| key(components.edition, goal.id)));
    }
    let alternates = Alternate::ALL.map(|own| (own.kind(), Some(own)));
    for (kind, alternate) in ActionKind::ALL
        .map(|kind| (kind, None))
        .into_iter()
        .chain(alternates)
    {
        all.extend(
            [keys::action, keys::full_action]
                .into_iter()
                .flat_map(|key| [false, true].map(|side| key(kind, alternate, side))),
        );
        all.push(keys::glyph(kind.name()));
    }
    all.extend(MapId::ALL.map(keys::zoo));
    all.extend((1..=4).map(keys::break_track));
    all.extend(Tile::ALL.map(keys::floor));
    all.extend(
        Tile::STANDARD
            .into_iter()
            .flat_map(|tile| [keys::occupied(tile), keys::occupied_back(tile)]),
    );
    all.extend(Icon::CONTINENTS.map(keys::partner_zoo));
    all.extend(University::ALL.map(Some).map(keys::university));
    all.extend(BonusTile::ALL.map(keys::bonus_tile));
    all.extend(
        [
            Token::X,
            Token::Venom,
            Token::Constriction,
            Token::Multiplier,
        ]
        .map(keys::token),
    );
    all.extend(Icon::ALL.into_iter().flat_map(|icon| {
        [
            keys::badge(icon),
            keys::counter(icon, 2),
            keys::glyph(icon.name()),
        ]
    }));
    all.extend(keys::GLYPHS.map(keys::glyph));
    all.extend(keys::TOPICS.map(keys::topic));
    all
}

#[test]
fn every_picture_is_drawn() {
    let components = components(true);
    let mut all = pictures(&components);
    for card in components.all_cards().iter() {
        all.extend([keys::card, keys::full_card].map(|key| key(components.edition, card)));
        all.extend(
            components
                .project(card)
                .map(|_| keys::plaque(components.edition, card)),
        );
    }
    // Rasterising is slow in tests, so it is tried on the first of each kind.
    let mut kinds = BTreeSet::new();
    for key in &all {
        let svg = draw(&components, key).unwrap_or_else(|| panic!("{key} is not drawn"));
        assert!(!svg.0.contains("NaN") && !svg.0.contains("{}"), "{key}");
        if kinds.insert(key.as_str().split('/').next()) {
            let picture = Picture::render(&svg.0, 24).unwrap();
            assert!(
                picture.rgba.iter().any(|&value| value > 0),
                "{key} is blank"
            );
        }
    }
}

#[test]
fn every_sketch_can_be_read() {
    for name in sketch::SKETCHES.keys() {
        let drawn = sketch::draw(&mut Canvas::new([1.0; 2]), name, [palette::INK; 2]);
        assert!(drawn.is_some(), "{name}");
    }
}

#[test]
fn every_card_has_a_picture_of_its_own() {
    let components = components(true);
    for card in (components.zoo_deck & Cards::ANIMALS).iter() {
        assert!(Species::named(components.name(card)).is_some(), "{card:?}");
    }
    let others = (components.all_cards() - Cards::ANIMALS)
        .iter()
        .map(|card| card.number().to_string());
    let goals = components
        .goals
        .iter()
        .map(|goal| format!("goal-{}", goal.id.0));
    let scenes: BTreeSet<_> = others
        .chain(goals)
        .map(|name| sketch::SKETCHES[name.as_str()])
        .collect();
    assert_eq!(scenes.len(), 80 + 39 + 17);
}

#[test]
fn a_face_shows_the_price_in_its_key() {
    let components = components(true);
    let cheetah = Card::new(401).unwrap();
    let face = |key| draw(&components, &key).unwrap().0;
    assert!(face(keys::card(components.edition, cheetah)).contains(">17<"));
    let cheaper = face(keys::priced_card(components.edition, cheetah, 14));
    assert!(cheaper.contains(">14<") && !cheaper.contains(">17<"));
}

#[test]
fn unknown_keys_give_nothing() {
    let components = components(false);
    let unknown = "zebra card/0/400 card/0/530 card/0/401/x plaque/0/401 goal/0/12 back/x zoo/9 action/build/III
        break/0 break/5 floor/kiosk/occupied floor/x glyph/zebra topic/x token/zebra building/x figure/201";
    for key in unknown.split_whitespace().map(Key::from) {
        assert!(
            draw(&components, &key).is_none() && model(&components, &key).is_none(),
            "{key}"
        );
    }
}

#[test]
fn buildings_are_light_and_low_and_keep_to_their_hexes() {
    let (components, grid) = (components(true), zoo_grid());
    for tile in Tile::ALL {
        let model = model(&components, &keys::building(tile)).unwrap();
        let hexes = hexes_on(components.shape(tile));
        let corner = distance(grid.outline([0, 0])[0], grid.origin) + 0.001;
        for [x, y, z] in model.extremes() {
            assert!(z < HEX * 0.65, "{tile:?} is {z} high");
            assert!(
                hexes.iter().any(|&hex| distance(hex, [x, y]) <= corner),
                "{tile:?} juts out"
            );
        }
        let triangles = model.parts.iter().map(|part| match &part.solid {
            Solid::Mesh(triangles) => triangles.len(),
            _ => 0,
        });
        assert!(triangles.sum::<usize>() < 3000, "{tile:?}");
    }
    for (body, _) in Body::ALL {
        assert!(model(&components, &body.key()).is_some(), "{body:?}");
    }
    let elephant = model(&components, &keys::figure(Card::new(426).unwrap())).unwrap();
    assert!(
        elephant
            .extremes()
            .iter()
            .all(|at| at[0].hypot(at[1]) < HEX / 2.0)
    );
}

#[test]
fn figures_stand_apart_and_on_their_tiles() {
    let components = components(true);
    let homes = Tile::ALL
        .into_iter()
        .filter(|tile| tile.is_special() || tile.standard_size().is_some());
    for (tile, count) in homes.flat_map(|tile| (1..=7).map(move |count| (tile, count))) {
        let shape = components.shape(tile);
        let outline = &zoo_grid().cut(&cells(shape))[0];
        let places: Vec<_> = (0..count)
            .map(|index| figure_place(tile, shape, index, count))
            .collect();
        for (index, &(pose, scale)) in places.iter().enumerate() {
            for end in [-0.65, 0.65] {
                assert!(
                    contains(outline, pose.outer([end * scale, 0.0])),
                    "{tile:?} {count}"
                );
            }
            assert!(
                places[..index]
                    .iter()
                    .all(|other| distance(other.0.at, pose.at) > scale)
            );
        }
    }
}

#[test]
fn an_enclosure_covers_the_same_hexes_when_turned_over() {
    let (components, grid) = (components(true), zoo_grid());
    for (tile, turn) in Tile::STANDARD
        .into_iter()
        .flat_map(|tile| (0..6).map(move |turn| (tile, turn)))
    {
        let (shape, placement) = (components.shape(tile), Placement { cell: [4, 1], turn });
        let pose = turned_over(shape, placement);
        let under = hexes_on(shape)
            .into_iter()
            .map(|[x, y]| grid.cell(pose.outer([-x, y])));
        let covered = grid.covered(&cells(shape), placement);
        assert_eq!(
            BTreeSet::from_iter(under),
            BTreeSet::from_iter(covered),
            "{tile:?} {turn}"
        );
    }
}

#[test]
fn places_lie_on_their_boards_and_apart() {
    let check = |board: Point, size: f32, places: Vec<Point>| {
        for (index, &at) in places.iter().enumerate() {
            assert!(
                Bounds::centred(board).grown(-size / 2.0).contains(at),
                "{at:?}"
            );
            assert!(
                places[..index]
                    .iter()
                    .all(|&other| distance(at, other) >= size),
                "{at:?}"
            );
        }
    };
    let all = |count: usize, place: fn(usize) -> Point| (0..count).map(place).collect::<Vec<_>>();
    let hexes = Hexes::ALL
        .iter()
        .map(|hex| zoo_grid().middle(cell(hex)))
        .collect();
    check(
        ZOO,
        CHIT[0],
        [
            hexes,
            all(7, edge_cube),
            all(4, zoo_partner),
            all(3, zoo_university),
        ]
        .concat(),
    );
    check(STRIP, ACTION_CARD[1], all(5, action_slot));
    check(DISPLAY, CARD[0], all(6, folder));
    check(
        DISPLAY,
        CHIT[0],
        (1..=15)
            .map(reputation_step)
            .chain([surplus_tile()])
            .collect(),
    );
    check(
        ASSOCIATION,
        CHIT[0],
        [all(5, offered_partner), all(4, offered_university)].concat(),
    );
    check(ASSOCIATION, CUBE, all(8, donation));
    check(
        APPEAL_TRACK,
        3.0 * MARKER,
        (0..=113).map(appeal_step).collect(),
    );
    check(
        CONSERVATION_TRACK,
        3.0 * MARKER,
        (0..=41).map(conservation_step).collect(),
    );
    check(
        BREAK_TRACK,
        0.7,
        (0..=27).map(|step| break_step(step, 27)).collect(),
    );
}
