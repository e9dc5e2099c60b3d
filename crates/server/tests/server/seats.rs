//! Who holds a seat.

use crate::{HUMAN, Hosted, TILES, player::*, says};
use baize_online::*;
use baize_rules::{Level, Seat};
use std::time::Duration;

fn private_key(player: &mut Player) -> Token {
    match player.obeyed(Command::PrivateLink).pop() {
        Some(ToClient::PrivateKey(key)) => key,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_private_link_moves_a_seat_and_nothing_else_does() {
    let hosted = Hosted::new();
    let port = hosted.port;
    let mut bob = start_game(port, TILES, &[HUMAN; 2]).remove(1);
    let (replaced, key) = (private_key(&mut bob), private_key(&mut bob));
    let token = bob.welcome.token.clone();
    let other_room = Player::create(port, TILES, &[HUMAN; 2]).welcome.token;
    for entry in [
        Entry::Move(replaced),
        Entry::Move(token.clone()),
        Entry::Return(key.clone()),
        Entry::Return(other_room),
    ] {
        assert_eq!(bob.knock(port, entry).err().unwrap().why, Why::BadToken);
    }
    let phone = bob.knock(port, Entry::Move(key.clone())).unwrap();
    assert_eq!(
        (phone.seat, phone.standing()),
        (Some(Seat(1)), bob.standing())
    );
    let again = bob.knock(port, Entry::Move(key.clone()));
    assert_eq!(again.err().unwrap().why, Why::BadToken);
    assert_eq!(bob.farewell().why, Why::Elsewhere);
    assert_eq!(bob.come_back(port).err().unwrap().why, Why::BadToken);

    let stored = "SELECT group_concat(body) FROM parts";
    let stored: String = hosted
        .database()
        .query_row(stored, [], |row| row.get(0))
        .unwrap();
    assert!(stored.contains("Guest 1"));
    assert!(
        [token, key, phone.welcome.token]
            .iter()
            .all(|secret| !stored.contains(&secret.0))
    );
}

#[test]
fn an_abandoned_seat_goes_to_a_newcomer_or_a_bot_and_never_to_a_player() {
    let hosted = Hosted::with(|config| config.abandon_after = Duration::from_millis(50));
    let mut players = start_game(hosted.port, TILES, &[HUMAN; 3]);
    let mut gone = players.remove(1);
    let key = private_key(&mut gone);
    let mut newcomer = gone.invite(hosted.port, "Cy");
    let [ann, third] = &mut players[..] else {
        unreachable!()
    };
    let hand_to = |to| Command::HandOver { seat: Seat(1), to };
    let to_newcomer = hand_to(Heir::Newcomer(newcomer.welcome.you));
    says(ann.refused(to_newcomer.clone()), "not been abandoned");
    gone.socket.close(None).unwrap();
    ann.wait_until(|ann| ann.room().chairs[1].abandoned);

    says(third.refused(to_newcomer.clone()), "owner");
    for seated in [ann.welcome.you, third.welcome.you] {
        says(ann.refused(hand_to(Heir::Newcomer(seated))), "who has one");
    }
    ann.obeyed(to_newcomer);
    newcomer.catch_up();
    assert_eq!(
        (newcomer.seat, newcomer.standing()),
        (Some(Seat(1)), gone.standing())
    );
    assert_eq!(
        newcomer.chat[0].text,
        "Ann has handed Guest 1's seat to Cy."
    );
    assert_eq!(
        gone.come_back(hosted.port).err().unwrap().why,
        Why::BadToken
    );
    assert_eq!(
        gone.knock(hosted.port, Entry::Move(key)).err().unwrap().why,
        Why::BadToken
    );

    for leaver in [&mut newcomer, third] {
        leaver.obeyed(Command::Leave);
        assert_eq!(leaver.farewell().why, Why::Left);
        let (seat, to) = (leaver.seat.unwrap(), Heir::Bot(Level::Easy));
        ann.obeyed(Command::HandOver { seat, to });
    }
    let copy = Hosted::copy_of(hosted.folder.path());
    for port in [hosted.port, copy.port] {
        let mut ann = ann.come_back(port).unwrap();
        for _ in 0..6 {
            ann.wait_until(Player::is_asked);
            ann.obeyed(ann.random_move());
        }
    }
}

#[test]
fn a_room_passes_on_when_its_owner_leaves() {
    let hosted = Hosted::new();
    let mut ann = Player::create(hosted.port, TILES, &[HUMAN; 2]);
    let mut bob = ann.invite(hosted.port, "Bob");
    ann.obeyed(Command::Leave);
    bob.obeyed(Command::ReplyClock(Some(30)));
    bob.obeyed(Command::Leave);
    let mut last = bob.invite(hosted.port, "Cy");
    last.obeyed(Command::Sit(Seat(0)));
    last.obeyed(Command::Start { bots: Level::Easy });
}
