//! A Tabletop Simulator file that is read at all must give a table that opens and can be played.

use crate::{files, mutate};
use baize_import::tts::{Found, Index, Source};
use baize_pieces::{Artist, Seat};
use baize_rules::{Chance, Viewer};
use baize_sandbox::{Op, Sandbox};
use serde_json::Value;
use std::sync::LazyLock;

const WORDS: &str = "Deck Card CardCustom Bag Infinite_Bag Custom_Tile Custom_Token Custom_Board \
    Custom_Tile_Stack Custom_Model Custom_Model_Bag Custom_Model_Stack Custom_Dice Die_20 Die_7 \
    Figurine_Custom BlockTriangle Notecard 3DText Counter Digital_Clock Quarter Chess_King \
    ChipStack HandTrigger FogOfWarTrigger Table_Custom States ChildObjects ContainedObjects \
    AttachedSnapPoints Number DeckIDs CustomDeck TableURL StandUp ImageScalar WidthScale Red 1 2 \
    https://pictures.invalid/crate.obj https://pictures.invalid/token.png";

static HARBOUR: LazyLock<Value> = LazyLock::new(|| {
    include_str!("../../tests/tts/harbour.json")
        .parse()
        .unwrap()
});

pub fn case(chance: &mut Chance) -> Vec<u8> {
    let mut file = HARBOUR.clone();
    let objects = file["ObjectStates"].as_array_mut().unwrap();
    chance.shuffle(objects);
    objects.truncate(1 + mutate::below(chance, 4));
    mutate::json(chance, &mut file, &Vec::from_iter(WORDS.split_whitespace()));
    let mut bytes = file.to_string().into_bytes();
    if mutate::one_in(chance, 20) {
        mutate::bytes(chance, &mut bytes);
    }
    bytes
}

pub fn run(bytes: &[u8]) -> bool {
    let Ok(source) = Source::read(bytes) else {
        return false;
    };
    let (mut found, mut chance) = (Found::default(), Chance::new(bytes.len() as u64));
    let wanted = source.convert(&found).wanted;
    Index::of(["art/token.png", "crate.obj", ".png", "é"]).find(&wanted);
    for want in wanted.iter().filter(|_| !mutate::one_in(&mut chance, 4)) {
        let is_model = want
            .link
            .to_download()
            .is_ok_and(|own| own.ends_with("obj"));
        found.add(
            want,
            Ok(if is_model {
                files::OBJ.into()
            } else {
                files::PNG.clone()
            }),
        );
    }
    let save = source.convert(&found).sandbox(1.into()).unwrap().save();
    let (mut sandbox, mended) = Sandbox::open(&save).unwrap();
    assert_eq!(mended, None);
    let view = sandbox.view(Viewer::Seat(Seat(0)));
    for piece in view.layout().pieces {
        assert!(sandbox.kit().model(&piece.model).is_some() && piece.base.unwrap().is_finite());
    }
    if let Some(pile) = chance.pick(&view.piles).map(|seen| seen.id) {
        for op in [
            Op::Switch { pile, state: 0 },
            Op::Take(pile),
            Op::Flip(vec![pile]),
        ] {
            let _ = sandbox.apply(Seat(0), &op);
        }
        Sandbox::open(&sandbox.save()).unwrap();
    }
    true
}
