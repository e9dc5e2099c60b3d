use super::*;

fn with_three_states(table: &mut Table) -> PileId {
    let card = Item {
        posture: baize_pieces::Posture::Upright,
        description: "Secret words".into(),
        states: vec![item("Meeple"), item("Cube")],
        state: 1,
        ..item("Playing cards")
    };
    table.put(vec![Pile::of(card, Pose::default())], [0.0; 2])
}

#[test]
fn switching_keeps_every_state_in_its_order() {
    let mut table = Table::new();
    let pile = with_three_states(&mut table);
    let first = table.pile(pile).items.clone();
    for (state, name) in [(2, "Cube"), (0, "Meeple"), (1, "Ace of spades")] {
        table.act(Op::Switch { pile, state });
        assert_eq!(table.names(pile), [name]);
    }
    assert_eq!(table.pile(pile).items, first);
    assert_eq!(table.last_line(), "Red switched Meeple to state 2.");
    let refusal = table.refused(RED, Op::Switch { pile, state: 3 });
    assert_eq!(refusal, "That piece has no such state.");
    let (opened, _) = Sandbox::open(&table.0.save()).unwrap();
    assert_eq!(opened.contents().piles[0].pile.items, first);
}

#[test]
fn a_face_down_card_hides_its_states_and_description() {
    let mut table = Table::new();
    let pile = with_three_states(&mut table);
    let details = |table: &Table| table.view().pile(pile).unwrap().details();
    assert_eq!(details(&table), ["State 2 of 3", "Secret words"]);
    table.act(Op::Flip(vec![pile]));
    assert_eq!(details(&table), ["Face down"]);
    let refusal = table.refused(RED, Op::Switch { pile, state: 0 });
    assert_eq!(refusal, "Turn it face up first.");
}
