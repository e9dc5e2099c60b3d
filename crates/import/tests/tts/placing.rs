use super::*;
use baize_media::{Art, Face, MediaId};
use baize_pieces::{BagOrder, Colour, GuideForm, Kind, Pose, Posture, Seat};
use baize_rules::Viewer;
use baize_sandbox::{Op, TableSize};

/// In inches, to a tenth.
fn lie(pose: Pose) -> ([f32; 2], f32) {
    (pose.at.map(|v| (v / 0.254).round() / 10.0), pose.turn)
}

fn face(item: &Item) -> Face {
    Face::of(item.face.as_ref().unwrap()).unwrap()
}

fn cell(sheet: &str, index: u32) -> Art {
    Art::cell(MediaId::of(&file_for(sheet)), [3, 2], index)
}

#[test]
fn every_object_arrives_or_is_listed() {
    let source = read(&harbour());
    let (bare, whole) = (source.convert(&Found::default()), with_files(&source));
    for imported in [&bare, &whole] {
        assert_eq!((imported.report.pieces, imported.report.cards), (30, 8));
        let listed = [
            ("Custom_Assetbundle", 1),
            ("Custom_PDF", 1),
            ("ScriptingTrigger", 1),
            ("attachment", 1),
            ("script", 2),
        ];
        assert_eq!(skipped(imported), listed);
        assert!(!opened(imported).save().position.as_str().contains("print("));
    }
    assert_eq!((bare.report.stand_ins, bare.wanted.len()), (17, 8));
    assert_eq!((whole.report.stand_ins, whole.wanted.len()), (2, 0));
    assert_eq!(
        face(&pile(&bare, "Cook").items[0]).art,
        Art::stand_in("Cook")
    );
    assert_eq!(
        face(&pile(&bare, "Harbour").items[0]).art,
        Art::stand_in("Harbour")
    );
}

#[test]
fn a_deck_keeps_its_order_and_each_card_its_cell() {
    let mut file = harbour();
    let imported = with_files(&read(&file));
    let deck = pile(&imported, "Cargo");
    assert_eq!(lie(deck.pose), ([-12.0, 0.0], 0.0));
    assert_eq!(names(&deck.items), ["Tar", "Pilot", "Salt"]);
    assert!(
        deck.items
            .iter()
            .all(|card| card.posture == Posture::FaceDown)
    );
    let faces: Vec<Art> = deck.items.iter().map(|card| face(card).art).collect();
    assert_eq!(
        faces,
        [
            cell("cargo.png", 2),
            cell("crew.png", 0),
            cell("cargo.png", 2)
        ]
    );
    assert_eq!(deck.items[2].description, "Worth 2");
    // Its only sheet has the wrong key.
    assert_eq!(
        face(&pile(&imported, "Cook").items[0]).art,
        cell("crew.png", 4)
    );

    file["ObjectStates"][2]["Transform"]["rotZ"] = json!(0);
    let deck = pile(&with_files(&read(&file)), "Cargo");
    assert_eq!(names(&deck.items), ["Salt", "Pilot", "Tar"]);
    assert!(
        deck.items
            .iter()
            .all(|card| card.posture == Posture::Upright)
    );
}

#[test]
fn the_built_in_pack_has_each_card_once() {
    let file = json!({"ObjectStates": [{"Name": "Deck", "DeckIDs": Vec::from_iter(0..52)}]});
    let source = read(&file);
    let imported = source.convert(&Found::default());
    let cards = imported.piles().remove(0).items;
    let mut all = names(&cards);
    assert_eq!(
        [all[0], all[15], all[38]],
        ["King of clubs", "Nine of diamonds", "Ace of spades"]
    );
    all.sort();
    all.dedup();
    assert_eq!((all.len(), imported.report.stand_ins), (52, 0));
    assert!(source.is_saved_object() && !read(&harbour()).is_saved_object());
}

#[test]
fn pieces_have_their_places_turns_and_sizes() {
    let imported = with_files(&read(&harbour()));
    let at = |name| lie(pile(&imported, name).pose);
    // The left half of the boat's picture is solid, and it is turned a quarter to the right.
    assert_eq!(at("Boat"), ([2.0, 1.5], 90.0));
    // The crate's middle is an inch east and half an inch south of its origin.
    assert_eq!(at("Crate"), ([8.0, 6.5], 0.0));
    assert_eq!(at("Lookout").0, [10.0, 7.0]);
    assert_eq!(
        (at("Rules"), at("North")),
        (([5.0, -7.0], 0.0), ([0.0, 7.0], 0.0))
    );
    let size = |name| face(&pile(&imported, name).items[0]).size.unwrap();
    assert_eq!(
        (size("Harbour"), size("Day")),
        ([40.64, 20.32], [10.16, 5.08])
    );
    assert_eq!(pile(&imported, "Fields").items.len(), 4);
    let die = |name| pile(&imported, name).items.remove(0).kind;
    assert_eq!(die("Wind"), Kind::Die { sides: 6, shows: 4 });
    assert_eq!(die("Tide"), Kind::Die { sides: 4, shows: 2 });
    assert_eq!(
        face(&pile(&imported, "Tide").items[0]).words_for(2),
        Some("Flow")
    );
    let day = pile(&imported, "Day").items.remove(0);
    assert_eq!((names(&day.states), day.state), (vec!["Dawn", "Dusk"], 1));

    // The boat comes first in the file, but lies higher.
    let view = opened(&imported).view(Viewer::Public);
    let boat = view
        .piles
        .iter()
        .find(|seen| seen.top.name == "Boat")
        .unwrap();
    assert_eq!(
        view.layout().piece(&boat.id.piece()).unwrap().base,
        Some(0.25)
    );
    assert!(pile(&imported, "Harbour").locked);
}

#[test]
fn snap_points_and_hands_arrive() {
    let sandbox = opened(&with_files(&read(&harbour())));
    let view = sandbox.view(Viewer::Seat(Seat(0)));
    let board = view
        .piles
        .iter()
        .find(|seen| seen.top.name == "Harbour")
        .unwrap()
        .pose;
    let guides = view
        .guides
        .iter()
        .map(|(_, own)| (lie(board.measure(own.pose)), own.form));
    let point = |turns| GuideForm::Point {
        turns,
        face_up: None,
    };
    let zone = |seat| GuideForm::Zone {
        seat: Seat(seat),
        size: [25.4, 10.16],
    };
    let expected = [
        (([-12.0, -3.0], 90.0), point(true)),
        (([-8.0, -3.0], 0.0), point(false)),
        (([0.0, -12.0], 0.0), zone(0)),
        (([0.0, 12.0], 180.0), zone(1)),
        (([2.0, 1.0], 90.0), point(true)),
    ];
    assert_eq!(Vec::from_iter(guides), expected);
    assert_eq!(
        names(&view.hands[0].items),
        ["King of clubs", "Ace of spades"]
    );
    let colours = sandbox.players().iter().map(|player| player.colour);
    assert!(
        colours
            .take(view.hands.len())
            .eq([Colour::Yellow, Colour::Red])
    );
}

#[test]
fn a_deck_in_a_bag_comes_out_as_a_deck() {
    let imported = with_files(&read(&harbour()));
    let hold = pile(&imported, "Hold").items.remove(0);
    assert_eq!(hold.kind, Kind::Bag(BagOrder::OldestFirst));
    assert_eq!(names(&hold.inside), ["Spares", "Cubes"]);
    assert_eq!(hold.inside[1].kind, Kind::Bag(BagOrder::Endless));
    assert_eq!(names(&hold.inside[1].inside), ["Block"]);
    let mut sandbox = opened(&imported);
    let piles = &sandbox.contents().piles;
    let bag = piles
        .iter()
        .find(|own| own.pile.items[0].name == "Hold")
        .unwrap()
        .id;
    let taken = sandbox.apply(Seat(0), &Op::Take(bag)).unwrap().made[0];
    let deck = sandbox.contents().pile(taken).unwrap();
    assert_eq!(
        (&*deck.label, names(&deck.items)),
        ("Spares", vec!["Card 101", "Card 100"])
    );
    // Its key 1 is not the other deck's.
    assert_eq!(face(&deck.items[0]).art, cell("crew.png", 1));
}

#[test]
fn a_wide_table_is_shrunk_whole_and_its_scenery_left_out() {
    let at = |x: f32, name: &str| json!({"Name": name, "Locked": true, "Transform": {"posX": x}});
    let objects = [
        at(-60.0, "Card"),
        at(60.0, "Card"),
        at(240.0, "Custom_Model"),
    ];
    let imported = read(&json!({"ObjectStates": objects})).convert(&Found::default());
    assert_eq!(
        (imported.report.scale, skipped(&imported)),
        (0.76, vec![("Custom_Model", 1)])
    );
    let sandbox = opened(&imported);
    assert_eq!(sandbox.contents().size, TableSize::Huge);
    assert_eq!(lie(sandbox.contents().piles[1].pile.pose).0, [45.6, 0.0]);
}

#[test]
fn a_snap_point_on_the_back_of_a_tile_is_skipped() {
    let points = [0.1, -0.1].map(|y| json!({ "Position": { "x": 0.5, "y": y, "z": 0 } }));
    let tile = json!({ "Name": "Custom_Tile", "Nickname": "Mat", "AttachedSnapPoints": points });
    let imported = read(&json!({ "ObjectStates": [tile] })).convert(&Found::default());
    assert_eq!(pile(&imported, "Mat").items[0].guides.len(), 1);
    assert_eq!(skipped(&imported), [("snap point on a back", 1)]);
}
