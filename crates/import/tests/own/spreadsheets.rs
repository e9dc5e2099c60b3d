use crate::*;
use baize_import::own::{Becomes, Plan};
use baize_media::{Art, Face, Typed, make};
use baize_pieces::Item;

const CLEAN: &str =
    "title,text,count,picture\nFire,\"Deal 2, then draw\",3,fire.png\nIce,Freeze,2,\nWind,Move,,\n";

fn deck(sheet: &str) -> Vec<Pile> {
    let haul = haul(&[
        ("Spells.csv", sheet.as_bytes()),
        ("art/Fire.png", &png([8, 8], 9)),
    ]);
    assert_eq!(haul.skipped, []);
    Plan::new(&haul, Becomes::Deck).piles(&haul).unwrap()
}

fn typed(card: &Item) -> Typed {
    match Face::of(card.face.as_ref().unwrap()).unwrap().art {
        Art::Typed(typed) => typed,
        other => panic!("{other:?}"),
    }
}

/// Brings the sheet alone, without its pictures, and gives the line of the log.
fn reload(table: &mut Sandbox, sheet: &str) -> String {
    let haul = haul(&[("Spells.csv", sheet.as_bytes())]);
    let faces = haul.spreadsheet.as_ref().unwrap().faces(&haul, make::CARD);
    table
        .apply(RED, &Op::Reprint(faces))
        .unwrap()
        .told
        .spell(&["Red"])
}

#[test]
fn a_sheet_gives_the_same_deck_however_it_was_saved() {
    let clean = deck(CLEAN);
    assert_eq!(
        from_the_top(&clean[0]),
        ["Fire", "Fire", "Fire", "Ice", "Ice", "Wind"]
    );
    let fire = typed(&clean[0].items[5]);
    assert!(fire.text == "Deal 2, then draw" && fire.picture.is_some());
    let untidy = "\u{feff}My spells;;;;\r\n;;;;\r\nCount;PICTURE;Title;Notes;Text\r\n3,0;fire.png; Fire ;hot;Deal 2, then draw\r\n\r\n2;;Ice;;Freeze\r\n1;;Wind;;Move\r\n6;;;;\r\n";
    assert_eq!(deck(untidy), clean);
}

#[test]
fn a_mistake_names_its_row_and_column() {
    for (sheet, cause) in [
        (
            "title,count\nFire,2\nIce,many",
            "Spells.csv, row 3, column count",
        ),
        ("title,count\nFire,20000\nIce,1", "20,000"),
        ("name,count\nFire,2", "no column title"),
        ("title,count\n", "no cards"),
    ] {
        let refusal = haul(&[("Spells.csv", sheet.as_bytes())]).skipped[0].to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    let bare = haul(&[("Spells.csv", CLEAN.as_bytes())]);
    assert_eq!(
        bare.spreadsheet.as_ref().unwrap().missing(&bare),
        [(2, "fire.png")]
    );
}

#[test]
fn reloading_changes_the_cards_where_they_lie() {
    let (mut table, pile) = table_with(deck(CLEAN));
    table.apply(RED, &Op::Draw { pile, count: 1 }).unwrap();
    let lone = table.apply(RED, &Op::Take(pile)).unwrap().made[0];
    table
        .apply(
            RED,
            &Op::Move {
                piles: vec![lone],
                to: Pose::at([20.0, 5.0]),
                under: false,
            },
        )
        .unwrap();
    let before = table.contents().clone();
    assert!(reload(&mut table, CLEAN).ends_with("0 cards changed, 0 added and 0 removed."));
    assert_eq!(*table.contents(), before);

    let edited = "title,text,count,picture\nGale,Move,1,\nFire,Deal 3,3,fire.png\nIce,Freeze,2,\n";
    assert_eq!(
        reload(&mut table, edited),
        "Red reloaded Spells: 4 cards changed, 0 added and 0 removed."
    );
    let now = table.contents();
    assert_eq!(
        from_the_top(now.pile(pile).unwrap()),
        ["Fire", "Ice", "Ice", "Gale"]
    );
    assert_eq!(
        now.pile(lone).unwrap().pose,
        before.pile(lone).unwrap().pose
    );
    for card in [&now.pile(lone).unwrap().items[0], &now.hands[0].items[0]] {
        assert!(typed(card).text == "Deal 3" && typed(card).picture.is_some());
    }
    table.undo(RED);
    assert_eq!(*table.contents(), before);
}

#[test]
fn reloading_adds_and_removes_cards_and_spares_those_in_use() {
    let (mut table, pile) = table_with(deck(CLEAN));
    table.apply(RED, &Op::Draw { pile, count: 1 }).unwrap();
    let told = reload(
        &mut table,
        "title,text,count,picture\nFire,\"Deal 2, then draw\",1,fire.png\nStone,Block,1,\nIce,Freeze,3,\nSun,Shine,1,\n",
    );
    assert!(
        told.ends_with("0 cards changed, 3 added and 3 removed."),
        "{told}"
    );
    let now = table.contents();
    assert_eq!(now.hands[0].items[0].name, "Fire");
    let piles = Vec::from_iter(now.piles.iter().map(|loose| from_the_top(&loose.pile)));
    assert_eq!(piles, [vec!["Ice", "Ice"], vec!["Stone", "Ice", "Sun"]]);
    assert!(Sandbox::open(&table.save()).unwrap().1.is_none());
}

#[test]
fn a_higher_count_adds_cards_even_if_the_deck_was_brought_twice() {
    let (mut table, _) = table_with([deck(CLEAN), deck(CLEAN)].concat());
    reload(&mut table, &CLEAN.replace(",3,", ",4,"));
    let fires = table.contents().items().filter(|card| card.name == "Fire");
    assert_eq!(fires.count(), 3 + 3 + 1);
}
