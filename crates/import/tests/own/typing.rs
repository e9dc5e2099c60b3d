use crate::*;
use baize_import::own::{Typing, TypingKind};
use baize_pieces::Kind;
use baize_sandbox::Rested;

fn dice(faces: &str) -> Typing {
    Typing {
        text: faces.into(),
        copies: 2,
        ..Typing::new(TypingKind::Die)
    }
}

#[test]
fn a_roll_of_typed_dice_is_told_in_their_words() {
    for (faces, told) in [
        ("Hit, Hit, Miss", "a blank, a blank."),
        ("0,0,1,1,2,-3,", "-3 + -3 = -6."),
        ("1,2,3,4,5,Skull", "Skull, Skull."),
    ] {
        let (mut table, _) = table_with(dice(faces).piles().unwrap());
        let rested = table.contents().piles.iter().map(|loose| {
            assert_eq!(loose.pile.items[0].kind, Kind::Die { sides: 6, shows: 6 });
            Rested {
                pile: loose.id,
                at: loose.pile.pose.at,
                base: 0.0,
                spin: loose.pile.items[0].posture.spin(),
            }
        });
        let done = table.apply(RED, &Op::Rest(rested.collect())).unwrap();
        assert_eq!(done.told.spell(&["Red"]), format!("Red rolled {told}"));
    }
    let refusal = dice("1,2,3,4,5,6,7").piles().unwrap_err();
    assert!(refusal.to_string().contains("7 faces for 6 sides"));
}

#[test]
fn typed_cards_stack_and_need_no_files() {
    let card = |title: &str| {
        Typing {
            title: title.into(),
            ..Typing::new(TypingKind::Card)
        }
        .piles()
        .unwrap()
    };
    let (mut table, _) = table_with([card("Gold"), card("Wheat")].concat());
    let all = table
        .contents()
        .piles
        .iter()
        .map(|loose| loose.id)
        .collect();
    table.apply(RED, &Op::Gather(all)).unwrap();
    assert_eq!(
        (table.contents().piles.len(), table.contents().count()),
        (1, 2)
    );
    assert!(table.bundle().missing().is_empty());
}
