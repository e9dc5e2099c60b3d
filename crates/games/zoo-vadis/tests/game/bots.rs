//! What the bots can be relied on to do. `baize-cli ladder` measures how well they play.

use crate::{promises::promised, scene::*};
use baize_bots::{Ask, Bot, Level, decide};
use baize_rules::{Chance, Game, Setup, Viewer, laws};
use baize_zoo_vadis::{Action, Action::*, Promise, Term, Term::*, Why, ZooVadis};

const LEVELS: [Level; 4] = [Level::Normal, Level::Easy, Level::Random, Level::Hard];

fn choice(scene: &Scene, level: Level) -> Action {
    let seat = scene.asked();
    let ask = Ask {
        seat,
        level,
        effort: 0.05,
        seed: scene.log.len() as u64 + scene.game.turns(&scene.state) as u64,
    };
    decide(
        &scene.game,
        &scene.game.view(&scene.state, Viewer::Seat(seat)),
        &ask,
    )
    .unwrap()
}

fn answer(mut scene: Scene, way: &str, to: baize_rules::Seat, give: &[Term]) -> Action {
    scene.announce(animal(way));
    scene.act(Offer(offer(to, Some(animal(way)), give, &[Vote(1)])));
    choice(&scene, Level::Normal)
}

#[test]
fn bots_play_legally_give_reasons_and_do_not_pester_under_every_option() {
    let is_rule = |setup: &Setup| {
        !setup
            .options
            .keys()
            .any(|key| key.starts_with("species") || key == "stall_rounds")
    };
    for (seed, setup) in (0..).zip(laws::setups::<ZooVadis>().into_iter().filter(is_rule)) {
        let game = ZooVadis::new(&setup).unwrap();
        let (mut state, mut seeds) = (game.start(Chance::new(seed)), Chance::stream(seed, 1));
        while let Some(seat) = game.active(&state).first() {
            let (level, view) = (
                LEVELS[seat.index() % 4],
                game.view(&state, Viewer::Seat(seat)),
            );
            let action = decide(
                &game,
                &view,
                &Ask {
                    seat,
                    level,
                    effort: 0.05,
                    seed: seeds.bits(),
                },
            )
            .unwrap();
            game.check(&state, seat, &action).unwrap();
            assert!(!game.reason(&view, seat, &action).is_empty());
            if let Offer(offer) = &action
                && level != Level::Random
            {
                let is_request = seat == view.table.turn.mover && offer.motion.is_some();
                assert!(is_request || !view.table.turn.approached.contains(offer.to));
            }
            game.apply(&mut state, seat, &action, &mut |_, _| {});
        }
    }
}

#[test]
fn a_bot_takes_a_win() {
    let scene = draft("ST:TRRI D3:p A2:TT").hand(TIGER, &[5, 5, 5]).begin();
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        assert_eq!(choice(&scene, level), Announce(peacock("D3>ST")));
    }
}

#[test]
fn a_bot_sells_a_vote_and_asks_more_for_a_rich_token() {
    assert!(matches!(
        answer(draft("A2:TR").begin(), "A2>B1", RHINO, &[PayOnMove(1)]),
        Accept(_)
    ));
    let Counter(counter, Some(_)) = answer(
        draft("A2:TR").token("A2>B1", "V").begin(),
        "A2>B1",
        RHINO,
        &[],
    ) else {
        panic!("the vote went for nothing");
    };
    assert!(matches!(counter.get[..], [PayOnMove(1..=2)]));
}

#[test]
fn a_bot_does_not_crown_the_leader() {
    let draft = draft("ST:RRIp D2:TTR")
        .hand(TIGER, &[5; 4])
        .hand(RHINO, &[5, 5]);
    let scene = draft.with(|table| table.keeper = path("A2>B1")).begin();
    assert_eq!(
        answer(scene, "D2>ST", RHINO, &[PayOnMove(3)]),
        Decline(Some(Why::YouWouldWin))
    );
}

#[test]
fn a_bot_keeps_its_word_and_remembers_who_did_not() {
    let scene = promised(Promise::WillVote {
        exhibit: None,
        votes: 1,
    });
    assert_eq!(
        answer(scene, "A2>B1", TIGER, &[]),
        Accept(Some(Why::KeepingMyWord))
    );

    let mut scene = promised(Promise::WillPay(2));
    scene.act(CallFloor);
    (0..2).for_each(|_| scene.act(Pass));
    assert_eq!(
        choice(&scene, Level::Easy),
        Offer(offer(RHINO, None, &[Pay(2)], &[]))
    );

    let scene = draft("A2:TR")
        .with(|table| table.players[1].let_down_by.insert(TIGER))
        .begin();
    let why = Some(Why::YouBrokeYourWord);
    assert!(
        matches!(answer(scene, "A2>B1", RHINO, &[]), Decline(said) | Counter(_, said) if said == why)
    );
}

#[test]
fn a_bot_takes_a_gift_but_pays_nothing_for_nothing() {
    for (give, get, is_taken) in [(&[Pay(1)][..], &[][..], true), (&[], &[Pay(1)], false)] {
        let mut scene = draft("A2:TR").begin();
        scene.call_floor();
        scene.act(Offer(offer(RHINO, None, give, get)));
        assert_eq!(matches!(choice(&scene, Level::Normal), Accept(_)), is_taken);
    }
}
