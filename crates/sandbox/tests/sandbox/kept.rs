use crate::*;
use baize_pieces::Artist;
use baize_rules::{Save, Setup};
use baize_sandbox::Kept;

fn kept(table: &Sandbox, piles: &[PileId]) -> Kept {
    let bytes = table.keep("Mine", piles).unwrap().to_bytes();
    Kept::open(&Save::from_bytes(&bytes).unwrap()).unwrap()
}

#[test]
fn a_selection_comes_out_at_another_table_as_it_lay() {
    let (mut first, mut second) = (Table::new(), Table::new());
    let piles = [
        first.add("Playing cards", [20.0, 10.0]),
        first.add("d6", [30.0, 10.0]),
    ];
    first.act(Op::Shuffle(vec![piles[0]]));
    second.put(kept(&first.0, &piles).piles(second.0.kit()), [0.0; 2]);
    for ((was, now), x) in first
        .0
        .contents()
        .piles
        .iter()
        .zip(&second.0.contents().piles)
        .zip([-5.0, 5.0])
    {
        assert_eq!(
            (&now.pile.items, now.pile.pose.at),
            (&was.pile.items, [x, 0.0])
        );
    }
    assert!(first.0.keep(" ", &piles).is_err());
}

#[test]
fn pieces_from_a_box_keep_their_looks_at_a_table_without_it() {
    let game = baize_catalog::open(&Setup::new("ark-of-the-covenant", 2)).unwrap();
    let boxed = Sandbox::boxed(game, &Player::seated(&[Control::Human; 2]), 1.into());
    let all = Vec::from_iter(boxed.contents().piles.iter().map(|loose| loose.id));
    let (kept, mut empty) = (kept(&boxed, &all), Table::new());
    empty.put(kept.piles(empty.0.kit()), [0.0; 2]);
    let (empty, _) = Sandbox::open(&empty.0.save()).unwrap();
    let look = |table: &Sandbox| {
        let tile = table
            .contents()
            .items()
            .find(|item| item.face.is_some() && item.kind == baize_pieces::Kind::Card)
            .unwrap();
        (
            table.kit().model(&tile.model).unwrap(),
            table.kit().draw(tile.face.as_ref().unwrap()).unwrap(),
        )
    };
    assert!(look(&empty) == look(&boxed));
    let back_home = kept.piles(boxed.kit());
    assert!(
        back_home
            .iter()
            .flat_map(|pile| &pile.items)
            .eq(boxed.contents().items())
    );
}

#[test]
fn what_was_kept_in_format_1_opens() {
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../tests/chest/format-1.baize"
    );
    let save = Save::from_bytes(&std::fs::read(path).unwrap()).unwrap();
    let piles = Kept::open(&save).unwrap().piles(Table::new().0.kit());
    let places = Vec::from_iter(piles.iter().map(|pile| (pile.items.len(), pile.pose.at)));
    assert_eq!(places, [(1, [-3.0, 0.0]), (1, [3.0, 0.0])]);
}
