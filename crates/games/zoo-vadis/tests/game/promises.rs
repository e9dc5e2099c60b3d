//! Each kind of promise, kept, broken and lapsed.

use crate::scene::*;
use baize_zoo_vadis::{Action::*, Pattern, Promise, Term, Tokens};

fn record(scene: &Scene) -> (u16, u16, usize) {
    let table = scene.table();
    (
        table.players[0].promises_kept,
        table.players[0].promises_broken,
        table.promises.len(),
    )
}

/// Tiger has made Rhino a promise for one round, and it is now Rhino's turn.
pub fn promised(what: Promise) -> Scene {
    let mut scene = draft("A2:TR").begin();
    scene.call_floor();
    scene.deal(offer(
        RHINO,
        None,
        &[Term::Promise { what, rounds: 1 }],
        &[],
    ));
    scene.idle();
    scene
}

#[test]
fn e21_binding_and_not() {
    let mut scene = draft("").with(|table| table.turn.number = 9).begin();
    scene.act(CallFloor);
    let promise = Term::Promise {
        what: Promise::WillPay(2),
        rounds: 1,
    };
    scene.deal(offer(
        TIGER,
        None,
        &[Term::Pay(1)],
        &[Term::Avoid(Pattern::MoveKeeper), promise],
    ));
    scene.pass_round();
    scene.refuses(
        Execute(keeper("A2>B1"), Tokens::NONE),
        "not to move the Keeper",
    );
    scene.execute(add("A1"));
    (10..=12).for_each(|_| scene.idle());
    assert_eq!((scene.table().turn.number, record(&scene)), (13, (0, 0, 1)));
    scene.idle();
    assert_eq!(
        (record(&scene), scene.totals()),
        ((0, 1, 0), vec![3, 1, 2, 2])
    );
}

#[test]
fn an_ask_settles_a_promise_of_a_vote_or_tile() {
    let motion = animal("A2>B1");
    let vote = Promise::WillVote {
        exhibit: Some(at("A2")),
        votes: 1,
    };
    for (what, term) in [(vote, Term::Vote(1)), (Promise::WillLend, Term::Lend)] {
        let counter = Counter(offer(RHINO, Some(motion), &[term], &[Term::Pay(1)]), None);
        for (answer, expected) in [
            (Accept(None), (1, 0, 0)),
            (Decline(None), (0, 1, 0)),
            (counter, (0, 1, 0)),
        ] {
            let mut scene = promised(what);
            scene.announce(motion);
            scene.act(Offer(offer(TIGER, Some(motion), &[], &[term])));
            scene.act(answer);
            assert_eq!(record(&scene), expected);
        }
    }
}

#[test]
fn a_gift_keeps_a_promise_to_pay_even_if_it_is_declined() {
    let mut scene = promised(Promise::WillPay(2));
    scene.act(CallFloor);
    (0..2).for_each(|_| scene.act(Pass));
    scene.act(Offer(offer(RHINO, None, &[Term::Pay(2)], &[])));
    scene.act(Decline(None));
    assert_eq!(record(&scene), (1, 0, 0));
}

#[test]
fn deeds_and_deadlines_settle_the_rest() {
    let place = |space| Promise::WillPlaceKeeper(path(space));
    let avoid = Promise::WillAvoid(Pattern::MoveKeeper);
    for (what, last, expected) in [
        (place("A2>B1"), keeper("A2>B1"), (1, 0, 0)),
        (place("A2>B1"), add("A1"), (0, 1, 0)),
        (place("C1>D2"), add("A1"), (0, 0, 0)),
        (avoid, keeper("A2>B1"), (0, 1, 0)),
        (avoid, add("A1"), (1, 0, 0)),
        (Promise::WillLend, add("A1"), (0, 0, 0)),
    ] {
        let mut scene = promised(what);
        (0..3).for_each(|_| scene.idle());
        scene.carry(last, &[]);
        assert_eq!(record(&scene), expected, "{what:?}");
    }
}

#[test]
fn three_promises_are_the_most() {
    let mut scene = draft("").begin();
    scene.call_floor();
    let promise = Term::Promise {
        what: Promise::WillLend,
        rounds: 3,
    };
    scene.deal(offer(RHINO, None, &[promise; 3], &[]));
    scene.refuses(
        Offer(offer(RHINO, None, &[promise], &[])),
        "three open promises",
    );
}
