use crate::room::{A, B, Room, players, toy};
use baize_host::{Host, Request};
use baize_rules::Viewer;

const TOOK_BACK: &str = "A took back a move. The draws stay the same.";

#[test]
fn undo_crosses_automatic_passes_but_not_a_reveal() {
    let mut room = Room::new("human,human", 1);
    assert!(room.send(A, Request::Undo).unwrap_err().contains("nothing"));
    room.choose(A, 0);
    room.choose(B, 0);
    let leader = room.asked().unwrap();
    let other = if leader == A { B } else { A };
    let (position, log) = (room.position(), room.log(other));
    room.choose(leader, 1);
    assert!(room.log(other).last().unwrap().ends_with("nodded."));
    assert!(room.standings[&leader].can_undo && !room.standings[&other].can_undo);
    assert!(room.send(other, Request::Undo).is_err());

    let mut room = room.reloaded();
    room.send(leader, Request::Undo).unwrap();
    assert_eq!((room.position(), room.log(other)), (position, log));
    for seat in [A, B] {
        assert!(!room.standings[&seat].can_undo);
        assert!(
            room.send(seat, Request::Undo)
                .unwrap_err()
                .contains("reveal")
        );
    }
}

#[test]
fn undo_stops_at_another_players_decision() {
    let mut room = Room::new("human,human,human", 1);
    room.choose(A, 0);
    room.choose(B, 0);
    assert!(room.send(A, Request::Undo).unwrap_err().contains("another"));
    assert!(room.send(Viewer::Public, Request::Undo).is_err());
    room.send(B, Request::Undo).unwrap();
    room.send(A, Request::Undo).unwrap();
    assert_eq!(room.decisions(), 0);
}

#[test]
fn a_take_back_crosses_reveals_and_bots_and_stays_in_the_log() {
    let mut room = Room::new("human,easy", 1);
    let opening = room.position();
    assert!(!room.standings[&A].can_take_back);
    room.choose(A, 0);
    room.let_bots_play();
    assert!(!room.standings[&A].can_undo && room.standings[&Viewer::Public].can_take_back);

    let mut room = room.reloaded();
    room.send(Viewer::Public, Request::TakeBack).unwrap();
    assert_eq!(room.position(), opening);
    assert_eq!(room.log(A), [TOOK_BACK]);
    assert!(room.send(A, Request::TakeBack).is_err());
    room.finish();
    assert_eq!(room.reloaded().log(A), room.log(A));
}

#[test]
fn a_finished_game_can_be_taken_back_to_its_start() {
    let mut room = Room::new("human,random", 4);
    let opening = room.position();
    room.choose(A, 0);
    room.finish();
    let mut taken = 0;
    while room.standings[&A].can_take_back {
        room.send(A, Request::TakeBack).unwrap();
        let standing = &room.standings[&A];
        assert!(standing.outcome.is_none() && standing.prompt.is_some());
        taken += 1;
    }
    assert_eq!(room.position(), opening);
    assert_eq!(room.reloaded().log(A), vec![TOOK_BACK; taken]);
}

#[test]
fn set_up_can_forbid_take_backs_for_good() {
    let host = Host::with_game(toy(2), players("human,human"), 1.into(), false).unwrap();
    let mut room = Room::around(host);
    room.choose(A, 0);
    let mut room = room.reloaded();
    assert!(room.standings[&A].can_undo && !room.standings[&A].can_take_back);
    assert!(room.send(A, Request::TakeBack).is_err());
}
