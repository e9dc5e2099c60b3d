use crate::*;
use baize_import::own::{Back, Becomes, Plan};
use baize_media::{Art, Cutout, Face, MediaId};
use baize_pieces::Key;

fn art(key: &Option<Key>) -> Art {
    Face::of(key.as_ref().unwrap()).unwrap().art
}

#[test]
fn one_picture_becomes_each_kind_of_piece() {
    let mut haul = haul(&[("Old mill.PNG", &png([40, 20], 0))]);
    let id = haul.pictures[0].content.id;
    haul.cutouts
        .insert(id, Cutout::of(&haul.library, id).unwrap());
    let families = ["card", "tile", "board", "figure", "token"];
    for (&becomes, family) in Becomes::choices(&haul).iter().zip(families) {
        let plan = Plan {
            length: 10.0,
            ..Plan::new(&haul, becomes)
        };
        let (table, pile) = table_with(plan.piles(&haul).unwrap());
        let pile = table.contents().pile(pile).unwrap();
        let [item] = &pile.items[..] else {
            panic!("{pile:?}")
        };
        assert_eq!(
            (&*item.name, &*item.family, pile.locked),
            ("Old mill", family, family == "board")
        );
        assert_eq!(
            Face::of(item.face.as_ref().unwrap()).unwrap().size,
            Some([10.0, 5.0])
        );
        assert_eq!(MediaId::named_by([item]), [id].into());
    }
}

#[test]
fn a_folder_is_a_deck_in_order_with_its_back_and_a_list_of_what_was_left_out() {
    let haul = haul(&[
        ("Spells/card 10.png", &png([63, 88], 1)),
        ("Spells/Card 2.png", &png([64, 88], 2)),
        ("Spells/card_back.png", &png([63, 88], 3)),
        ("Spells/._card 10.png", b"\0"),
        ("Spells/Thumbs.db", b"\0"),
        ("Spells/photo.heic", b"\0"),
        ("Spells/backpack", &png([30, 30], 4)),
    ]);
    assert!(matches!(&haul.skipped[..], [only] if only.to_string().contains("photo.heic")));
    let piles = Plan::new(&haul, Becomes::Card).piles(&haul).unwrap();
    let (table, deck) = table_with(piles);
    let deck = table.contents().pile(deck).unwrap();
    assert_eq!(
        (&*deck.label, from_the_top(deck)),
        ("Spells", vec!["backpack", "Card 2", "card 10"])
    );
    let back = MediaId::of(&png([63, 88], 3));
    assert!(
        deck.items
            .iter()
            .all(|card| matches!(art(&card.back), Art::Picture(id, _) if id == back))
    );
}

#[test]
fn a_sheet_is_cut_by_its_grid_with_the_chosen_back() {
    let haul = haul(&[("a.png", &png([189, 176], 1)), ("b.png", &png([63, 88], 2))]);
    let [sheet, back] = [0, 1].map(|index| haul.pictures[index].content.id);
    let plan = Plan {
        grid: [3, 2],
        cards: 6,
        ..Plan::new(&haul, Becomes::CardSheet)
    };
    assert_eq!(
        (plan.back, plan.size(&haul)),
        (Back::Picture(back), [6.3, 8.8])
    );
    let cards = |plan: &Plan| plan.piles(&haul).unwrap().remove(0).items;
    let faces = Vec::from_iter(cards(&plan).iter().rev().map(|card| art(&card.face)));
    assert_eq!(
        faces,
        Vec::from_iter((0..6).map(|cell| Art::cell(sheet, [3, 2], cell)))
    );
    let own_backs = cards(&Plan {
        back: Back::Sheet(back),
        cards: 4,
        ..plan.clone()
    });
    assert_eq!(
        (own_backs.len(), art(&own_backs[0].back)),
        (4, Art::cell(back, [3, 2], 3))
    );
    let last = cards(&Plan {
        back: Back::LastCell,
        ..plan.clone()
    });
    assert_eq!(
        (last.len(), art(&last[9].back)),
        (10, Art::cell(sheet, [3, 2], 5))
    );
    for wrong in [
        Plan {
            grid: [0, 2],
            ..plan.clone()
        },
        Plan {
            cards: 7,
            ..plan.clone()
        },
        Plan {
            length: 0.0,
            ..plan
        },
    ] {
        assert!(wrong.piles(&haul).is_err());
    }
}
