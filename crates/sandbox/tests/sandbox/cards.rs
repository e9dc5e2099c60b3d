use super::*;
use baize_pieces::{BagOrder, Kind, Posture};

#[test]
fn a_flip_reverses_a_stack() {
    let mut table = Table::new();
    let deck = table.deck("abc", [0.0; 2]);
    table.act(Op::Flip(vec![deck]));
    assert_eq!(table.names(deck).concat(), "cba");
    assert_eq!(table.view().pile(deck).unwrap().top.name, "a");
}

#[test]
fn like_cards_merge_on_top_or_underneath_and_others_do_not() {
    let mut table = Table::new();
    let (deck, over, under) = (
        table.deck("ab", [0.0; 2]),
        table.deck("c", [15.0, 0.0]),
        table.deck("d", [-15.0, 0.0]),
    );
    let chips = table.add("Chips of 5", [0.0, 15.0]);
    table.carry(over, [0.8, 0.8]);
    table.act(Op::Move {
        piles: vec![under],
        to: Pose::default(),
        under: true,
    });
    table.carry(chips, [0.0; 2]);
    assert_eq!(table.names(deck).concat(), "dabc");
    assert_eq!(table.view().piles.len(), 2);
}

#[test]
fn cards_are_dealt_from_the_top_starting_after_the_dealer() {
    let mut table = Table::new();
    let deck = table.deck("abcdefgh", [0.0; 2]);
    table.act(Op::Deal {
        pile: deck,
        each: 2,
    });
    assert_eq!(
        [1, 2, 0].map(|seat| table.hand(Seat(seat)).concat()),
        ["he", "gd", "fc"]
    );
    table.act(Op::Draw {
        pile: deck,
        count: 9,
    });
    table.act(Op::Reorder { from: 3, to: 0 });
    assert_eq!(table.hand(RED).concat(), "afcb");
    assert!(table.view().piles.is_empty());
}

#[test]
fn a_cut_and_a_spread_keep_the_order() {
    let mut table = Table::new();
    let deck = table.deck("abcde", [0.0; 2]);
    let upper = table.act(Op::Cut(deck)).made[0];
    assert_eq!(
        [deck, upper].map(|pile| table.names(pile).concat()),
        ["ab", "cde"]
    );
    let fan = table.act(Op::Spread(upper)).made;
    assert_eq!(
        fan.iter()
            .flat_map(|&card| table.names(card))
            .collect::<String>(),
        "cde"
    );
    assert_eq!(table.view().with_riders(&fan[..1]), fan[..1]);
    table.act(Op::Gather([fan, vec![deck]].concat()));
    assert_eq!(table.names(deck).concat(), "abcde");
}

#[test]
fn a_look_lists_from_the_top_and_a_pick_takes_that_card() {
    let mut table = Table::new();
    let deck = table.deck("abcd", [0.0; 2]);
    assert_eq!(names(&table.act(Op::Look(deck)).shown).concat(), "dcba");
    assert_eq!(table.last_line(), "Red looked through a stack of 4 cards.");
    table.act(Op::Pick {
        pile: deck,
        index: 1,
        to_hand: true,
    });
    assert_eq!(
        (table.hand(RED).concat(), table.names(deck).concat()),
        ("c".into(), "abd".into())
    );
}

#[test]
fn every_order_comes_out_of_a_shuffle_about_as_often() {
    let mut table = Table::new();
    let deck = table.deck("abc", [0.0; 2]);
    let mut counts = std::collections::BTreeMap::new();
    for _ in 0..600 {
        table.act(Op::Shuffle(vec![deck]));
        *counts.entry(table.names(deck)).or_insert(0) += 1;
    }
    assert!(
        counts.len() == 6 && counts.values().all(|count| (65..135).contains(count)),
        "{counts:?}"
    );
}

fn drawn_from(order: BagOrder, count: usize) -> (String, usize) {
    let mut table = Table::new();
    let bag = table.add("Bag", [0.0; 2]);
    table.act(Op::Order { pile: bag, order });
    for letters in ["abcd", "efgh"] {
        let cards = table.deck(letters, [20.0, 0.0]);
        table.carry(cards, [0.0; 2]);
    }
    table.act(Op::Draw { pile: bag, count });
    (
        table.hand(RED).concat(),
        table.view().pile(bag).unwrap().holds,
    )
}

#[test]
fn each_kind_of_bag_gives_in_its_own_way() {
    assert_eq!(drawn_from(BagOrder::NewestFirst, 3), ("hgf".into(), 5));
    assert_eq!(drawn_from(BagOrder::OldestFirst, 3), ("abc".into(), 5));
    let (random, left) = drawn_from(BagOrder::Random, 20);
    assert!(left == 0 && random.len() == 8 && !["abcdefgh", "hgfedcba"].contains(&&*random));
    let (copies, left) = drawn_from(BagOrder::Endless, 20);
    assert_eq!((copies.len(), left), (20, 8));
}

#[test]
fn lifting_flipping_and_dropping_is_one_step_or_none() {
    let mut table = Table::new();
    let deck = table.deck("ab", [0.0; 2]);
    let before = table.0.contents().clone();
    for is_put_back in [true, false] {
        let since = table.0.now();
        let card = table.act(Op::Take(deck)).made[0];
        table.act(Op::Flip(vec![card]));
        if is_put_back {
            table.0.back_to(since, RED);
            assert_eq!(table.last_line(), "Red put it back.");
        } else {
            table.carry(card, [15.0, 0.0]);
            table.0.join_since(since);
            assert_eq!(table.pile(card).items[0].posture, Posture::Upright);
            table.0.undo(RED);
        }
        assert_eq!(*table.0.contents(), before);
    }
}

#[test]
fn too_many_pieces_or_bags_too_deep_are_refused() {
    let mut table = Table::new();
    let full = Item {
        inside: vec![item("Cube"); 19_998],
        ..item("Bag")
    };
    let bag = table.put(vec![Pile::of(full, Pose::default())], [0.0; 2]);
    table.add("Cube", [10.0, 0.0]);
    assert!(
        table
            .refused(
                RED,
                Op::Add {
                    piles: entry("Cube"),
                    near: Pose::default()
                }
            )
            .contains("20,000")
    );
    assert!(table.refused(RED, Op::Copy(vec![bag])).contains("20,000"));
    table.act(Op::Order {
        pile: bag,
        order: BagOrder::Endless,
    });
    assert!(
        table
            .refused(
                RED,
                Op::Draw {
                    pile: bag,
                    count: usize::MAX
                }
            )
            .contains("20,000")
    );

    let mut table = Table::new();
    let mut inner = table.add("Cube", [0.0; 2]);
    for depth in 1..=33 {
        let outer = table.add("Bag", [20.0 * (depth % 2) as f32 - 10.0, 10.0]);
        let into = Op::Move {
            piles: vec![inner],
            to: table.pile(outer).pose,
            under: false,
        };
        if depth == 33 {
            assert!(table.refused(RED, into).contains("32 deep"));
        } else {
            table.act(into);
            assert!(
                matches!(table.pile(outer).items[0], Item { kind: Kind::Bag(_), ref inside, .. } if inside.len() == 1)
            );
        }
        inner = outer;
    }
    let save = baize_rules::Save::from_bytes(&table.0.save().to_bytes()).unwrap();
    assert_eq!(Sandbox::open(&save).unwrap().0.contents().count(), 34);
}
