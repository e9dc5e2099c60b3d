//! Bad input, and too much of good input.

use crate::{HUMAN, Hosted, TILES, eventually, player::*, says};
use baize_online::*;
use baize_rules::{Control, Level, Setup};
use std::num::NonZero;
use tokio_tungstenite::tungstenite::Message;

fn closed_by(socket: &mut Socket, message: Message) -> Closed {
    _ = socket.send(message);
    loop {
        if let ToClient::Closed(closed) = serde_json::from_str(&read(socket).unwrap()).unwrap() {
            return closed;
        }
    }
}

fn another_room(port: u16) -> Result<Player, Closed> {
    let (setup, seats) = (Setup::new(TILES, 2), vec![HUMAN; 2]);
    Player::found(port, Founding::Game { setup, seats })
}

fn joining() -> Entry {
    Entry::Join { name: "Cy".into() }
}

#[test]
fn another_version_is_asked_to_update() {
    let hosted = Hosted::new();
    for (version, remedy) in [
        (0, "please update it"),
        (VERSION + 1, "please update the server"),
    ] {
        let mut socket = dial(hosted.port, routes::NEW_ROOM, &[]).unwrap();
        let closed = closed_by(
            &mut socket,
            format!(r#"{{"version":{version},"who":[]}}"#).into(),
        );
        assert_eq!(closed.why, Why::Update);
        says(closed.text, remedy);
    }
}

#[test]
fn a_malformed_or_huge_message_closes_its_own_connection_and_changes_nothing() {
    let hosted = Hosted::new();
    let mut players = start_game(hosted.port, TILES, &[HUMAN; 2]);
    let (before, writes) = (players[0].standing().clone(), hosted.health("writes"));
    for (message, words) in [
        (Message::from("{"), "cannot read"),
        (
            r#"{"do":{"number":-1,"command":"leave"}}"#.into(),
            "cannot read",
        ),
        ("[".repeat(100_000).into(), "cannot read"),
        (vec![0, 159].into(), "not text"),
        (" ".repeat(limits::MESSAGE_BYTES + 1).into(), "at most 1 MB"),
    ] {
        players[1] = players[1].come_back(hosted.port).unwrap();
        let closed = closed_by(&mut players[1].socket, message);
        assert_eq!(closed.why, Why::BadMessage);
        says(closed.text, words);
    }
    players[0].catch_up();
    assert_eq!(
        (players[0].standing(), hosted.health("writes")),
        (&before, writes)
    );
}

#[test]
fn a_flood_is_cut_off() {
    let hosted = Hosted::with(|config| config.limits.messages_per_second = 20);
    let mut ann = another_room(hosted.port).unwrap();
    (0..3000).for_each(|_| ann.send(&ToServer::Pointer(Pointer::default())));
    let closed = ann.farewell();
    assert_eq!(closed.why, Why::Pace);
    says(closed.text, "20 messages a second");
    ann.come_back(hosted.port).unwrap();
}

#[test]
fn rooms_members_and_connections_have_limits() {
    let hosted = Hosted::with(|config| config.limits.rooms = 1);
    let ann = another_room(hosted.port).unwrap();
    says(
        another_room(hosted.port).err().unwrap().text,
        "limit of 1 rooms",
    );
    let mut crowd: Vec<_> = (1..limits::MEMBERS)
        .map(|_| ann.invite(hosted.port, ""))
        .collect();
    says(
        ann.knock(hosted.port, joining()).err().unwrap().text,
        "32 people",
    );
    crowd.pop();
    eventually(|| ann.knock(hosted.port, joining()).is_ok());

    let hosted = Hosted::with(|config| config.limits.connections = 1);
    let ann = another_room(hosted.port).unwrap();
    says(
        ann.knock(hosted.port, joining()).err().unwrap().text,
        "limit of 1 connections",
    );

    let hosted = Hosted::with(|config| config.limits.per_address = 1);
    let ann = another_room(hosted.port).unwrap();
    says(
        ann.knock(hosted.port, joining()).err().unwrap().text,
        "Your address",
    );
    drop(ann);
    eventually(|| hosted.health("connections") == 0);
    says(
        another_room(hosted.port).err().unwrap().text,
        "new rooms an hour",
    );
}

#[test]
fn wrong_codes_are_counted_by_the_address_that_can_be_trusted() {
    for behind_proxy in [false, true] {
        let hosted = Hosted::with(|config| config.behind_proxy = behind_proxy);
        let ann = another_room(hosted.port).unwrap();
        let right = routes::socket(&ann.welcome.code);
        let why = |path: &str, from: &str, entry| {
            let socket = dial(hosted.port, path, &[("x-forwarded-for", from)]).unwrap();
            Player::greet(socket, entry).err().map(|closed| closed.why)
        };
        // One guess comes back every ten seconds, so a slow machine may get another in.
        let run_out = || {
            let guess = |number| {
                why(
                    "rooms/00000-00000/socket",
                    &format!("192.0.2.{number}, 198.51.100.1"),
                    joining(),
                )
            };
            (0..60)
                .map(guess)
                .take_while(|why| *why == Some(Why::NoRoom))
                .count()
        };
        assert!((20..40).contains(&run_out()));
        eventually(|| run_out() == 0 && why(&right, "198.51.100.1", joining()) == Some(Why::Full));
        let stranger = Entry::Return(Token("0".repeat(64)));
        eventually(|| why(&right, "198.51.100.1", stranger.clone()) == Some(Why::Full));
        assert_eq!(
            why(
                &right,
                "198.51.100.1",
                Entry::Return(ann.welcome.token.clone())
            ),
            None
        );
        let neighbour = (!behind_proxy).then_some(Why::Full);
        eventually(|| run_out() == 0 && why(&right, "198.51.100.2", joining()) == neighbour);
    }
}

#[test]
fn a_reader_that_stalls_is_dropped_and_holds_nobody_up() {
    let hosted = Hosted::with(|config| config.limits.backlog_bytes = 2 << 20);
    // Each game sends everyone its set-up, so a bulky one soon fills a socket.
    let mut setup = Setup::new(TILES, 2);
    setup.scans.insert("bulk".into(), "x".repeat(500_000));
    let seats = vec![Control::Bot(Level::Random); 2];
    let mut ann = Player::found(hosted.port, Founding::Game { setup, seats }).unwrap();
    let stalled = ann.invite(hosted.port, "Cy");
    let is_dropped = (0..200).any(|round| {
        if round > 0 {
            ann.obeyed(Command::Again);
        }
        ann.obeyed(Command::Start { bots: Level::Easy });
        ann.wait_until(|ann| ann.room().phase == Phase::Over);
        ann.frames.clear();
        ann.room().members.len() == 1
    });
    assert!(is_dropped);
    assert!(
        stalled
            .come_back(hosted.port)
            .unwrap()
            .frames
            .iter()
            .any(|frame| frame.len() > 500_000)
    );
}

#[test]
fn bots_that_think_long_hold_up_neither_people_nor_other_bots() {
    let hosted = Hosted::with(|config| config.bot_threads = NonZero::<usize>::MIN);
    let mut busy = Player::create(hosted.port, TILES, &[Control::Bot(Level::Hard); 2]);
    busy.obeyed(Command::Start { bots: Level::Hard });
    let mut ann = start_game(hosted.port, TILES, &[HUMAN, Control::Bot(Level::Random)]).remove(0);
    for _ in 0..6 {
        ann.wait_until(Player::is_asked);
        ann.obeyed(ann.random_move());
    }
    busy.obeyed(Command::Chat("Still thinking?".into()));
    assert_eq!(busy.room().phase, Phase::Playing);
}
