use crate::room::{A, B, Room};
use baize_host::Request;
use baize_rules::{Seat, Signal, Viewer};

/// Two humans who have bid, the one who is now asked, and the other.
fn after_bids() -> (Room, Viewer, Seat) {
    let mut room = Room::new("human,human", 1);
    room.choose(A, 0);
    room.choose(B, 0);
    let leader = room.asked().unwrap();
    (room, leader, Seat((leader == A).into()))
}

#[test]
fn a_hand_raised_out_of_turn_is_saved_and_stops_the_automatic_pass() {
    let (mut room, leader, seat) = after_bids();
    let (other, prompt) = (Viewer::Seat(seat), room.standings[&leader].prompt);
    room.send(other, Request::Signal(Signal::RaiseHand(seat)))
        .unwrap();
    assert_eq!(room.standings[&leader].prompt, prompt);
    assert!(!room.standings[&leader].can_undo);

    let mut room = room.reloaded();
    room.choose(leader, 0);
    assert_eq!(room.asked(), Some(other));
    room.send(other, Request::Signal(Signal::LowerHand(seat)))
        .unwrap();
    assert_eq!(room.asked(), Some(leader));
    assert!(room.standings[&leader].can_undo);
}

#[test]
fn nobody_signals_for_another_seat() {
    let (mut room, leader, seat) = after_bids();
    let (signal, decisions) = (Signal::RaiseHand(seat), room.decisions());
    let disguised = Request::Act {
        prompt: room.standings[&leader].prompt.unwrap(),
        action: signal.to_action(),
    };
    assert!(room.send(leader, disguised).is_err());
    assert!(room.send(leader, Request::Signal(signal)).is_err());
    assert!(room.send(Viewer::Public, Request::Signal(signal)).is_err());
    assert_eq!(room.decisions(), decisions);
}

#[test]
fn a_signal_does_not_interrupt_a_bot() {
    let mut room = Room::new("human,easy", 1);
    room.choose(A, 0);
    let jobs = room.jobs.clone();
    room.send(A, Request::Signal(Signal::RaiseHand(Seat(0))))
        .unwrap();
    assert_eq!(room.jobs, jobs);
    room.finish();
    assert!(
        room.send(A, Request::Signal(Signal::LowerHand(Seat(0))))
            .unwrap_err()
            .contains("over")
    );
}
