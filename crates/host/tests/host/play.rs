use crate::room::{A, B, C, Room, players, toy};
use baize_host::{Effect, Host, Request, Update};
use baize_rules::{Json, Viewer};

#[test]
fn a_host_can_be_shared_between_threads() {
    let room = Room::new("human,human", 1);
    let save = std::thread::scope(|scope| scope.spawn(|| room.host.save()).join().unwrap());
    assert_eq!(Some(save), room.stored);
}

#[test]
fn the_players_must_match_the_seats() {
    let host = Host::with_game(toy(2), players("human,easy,easy"), 1.into(), true);
    assert!(host.err().unwrap().to_string().contains("3 are seated"));
}

#[test]
fn a_move_is_stored_first_and_standings_come_last() {
    let mut room = Room::new("human,easy,human", 1);
    let effects = room.host.handle(A, room.choice(A, 0));
    assert!(matches!(effects[0], Effect::Store(_)));
    let standing = |effect: &Effect| match effect {
        Effect::Send(to, Update::Standing(standing)) => Some((*to, standing.prompt.is_some())),
        _ => None,
    };
    let last: Vec<_> = effects
        .iter()
        .map(standing)
        .skip_while(Option::is_none)
        .collect();
    assert_eq!(
        last,
        [(Viewer::Public, false), (A, false), (C, true)].map(Some)
    );
}

#[test]
fn others_are_sent_the_same_bytes_whatever_is_sealed() {
    let sent = |bid: usize, to: Viewer| {
        let mut room = Room::new("human,human", 1);
        let mut effects = room.host.handle(A, room.choice(A, bid));
        effects.extend(room.host.handle(to, Request::Sync));
        effects.retain(|effect| matches!(effect, Effect::Send(viewer, _) if *viewer == to));
        effects
    };
    assert_ne!(sent(0, A), sent(1, A));
    for other in [B, Viewer::Public] {
        assert_eq!(sent(0, other), sent(1, other));
        let Effect::Send(_, Update::Steps(steps)) = &sent(0, other)[0] else {
            panic!("steps come first");
        };
        assert_eq!(steps.len(), 1, "the step that only A can see is not sent");
    }
}

#[test]
fn one_seat_acting_leaves_the_others_prompts_good() {
    let mut room = Room::new("human,human,human", 1);
    for (from, request) in [C, A, B].map(|from| (from, room.choice(from, 0))) {
        room.send(from, request).unwrap();
    }
    assert!(room.log(A).last().unwrap().ends_with("bid highest."));
}

#[test]
fn stale_foreign_and_illegal_actions_change_nothing() {
    let mut room = Room::new("human,human,easy", 1);
    let (first, before) = (room.choice(A, 0), room.host.save());
    let prompt = room.standings[&A].prompt.unwrap();
    let act = |action: serde_json::Value| Request::Act {
        prompt,
        action: Json::of(&action),
    };
    for (from, request, words) in [
        (B, first.clone(), "moved on"),
        (Viewer::Public, first.clone(), "Only a player"),
        (C, Request::Sync, "No human"),
        (A, act("nod".into()), "cannot do that"),
        (A, act("dance".into()), "no action"),
    ] {
        let refusal = room.send(from, request).unwrap_err();
        assert!(refusal.contains(words), "{refusal}");
        assert_eq!(room.host.save(), before);
    }
    room.send(A, first.clone()).unwrap();
    assert!(room.send(A, first.clone()).unwrap_err().contains("turn"));
    room.send(A, Request::Undo).unwrap();
    assert!(
        room.send(A, first.clone())
            .unwrap_err()
            .contains("moved on")
    );
    room.finish();
    assert!(room.send(A, first).unwrap_err().contains("over"));
}

#[test]
fn automatic_moves_are_recorded_like_any_other() {
    let mut room = Room::new("human,human", 1);
    room.finish();
    // Three rounds of two bids, two takes and a nod.
    assert_eq!(room.decisions(), 15);
    let outcome = room.standings[&B].outcome.as_ref().unwrap();
    assert_eq!(outcome.scores.iter().sum::<i32>(), 6);
    assert!(room.host.save().finished);
}
