//! Two apps, from the menu to a shared table, by pointer and keyboard alone.

use super::*;
use baize_online::{Hosted, Tickets};

fn title(driver: &mut Driver) -> String {
    let world = driver.app.world_mut();
    let window = world.query::<&Window>().single(world);
    window.unwrap().title.clone()
}

/// A folder whose app hosts on any free port.
fn hosts_folder() -> TempDir {
    let (data, mut tickets) = (tempfile::tempdir().unwrap(), Tickets::default());
    tickets.hosted = Some(Hosted {
        is_on_network: false,
        port: 0,
    });
    let list = serde_json::to_vec(&tickets).unwrap();
    std::fs::write(data.path().join("rooms.json"), list).unwrap();
    data
}

#[test]
fn a_friend_joins_a_hosted_room_and_it_outlasts_the_app() {
    let (home, away) = (hosts_folder(), tempfile::tempdir().unwrap());
    let mut ann = Driver::start(home.path(), "--sandbox");
    ann.order(Order::Leave(Screen::Menu));
    ann.tap("Play online");
    ann.type_in("Your name", "Ann");
    ann.tap("This computer");
    ann.tap("Make the room");
    let link = ann.link();
    ann.tap("Seats: more");
    ann.until("a third seat", |report| room(report).players.len() == 3);
    ann.tap("Seats: less");

    let mut bo = Driver::start(away.path(), &format!("--join {link}"));
    bo.type_in("Your name", "<b>Bo");
    bo.enter();
    bo.tap("Sit in seat 2");
    bo.type_in("Say something", "{0} & <i>hi");
    bo.enter();
    ann.until("the chat", |it| room(it).chat == ["<b>Bo: {0} & <i>hi"]);
    ann.tap("Start the game");
    for driver in [&mut ann, &mut bo] {
        driver.until("the table", |it| it.is_still && !it.headline.is_empty());
    }

    let is_anns = ann.report().headline.starts_with("Your turn");
    let (mover, other) = if is_anns {
        (&mut ann, &mut bo)
    } else {
        (&mut bo, &mut ann)
    };
    assert_eq!([title(mover), title(other)], ["Your turn · Baize", "Baize"]);
    assert!(other.report().headline.starts_with("Waiting for "));
    assert!(other.report().ways.is_empty());
    mover.until_asked();
    let way = mover.report().ways[0].clone();
    mover.click(way.pieces[0]);
    mover.point(way.moves[0][0]);
    mover.settle();
    other.until("the tile in a hand", |it| {
        (room(it).pointers, room(it).afloat) == (1, 1)
    });
    mover.key(KeyCode::Escape, Key::Escape);
    other.until("the tile put back", |it| room(it).afloat == 0);
    other.tap("Room");
    other.tap("People");
    other.tap(if is_anns {
        "Nudge seat 1"
    } else {
        "Nudge seat 2"
    });
    mover.until_world("the nudge", |world| {
        world.resource::<Room>().nudge.is_some()
    });
    other.tap("Chat");
    other.tap("Ping the table");
    other.tap("Ping here");
    mover.until("the ping", |it| room(it).pings == 1);

    while !mover.report().headline.starts_with("Waiting") {
        mover.play_any();
        mover.until("an answer", |it| it.headline != "Your turn");
    }
    other.until_asked();
    // The server deals at random, and a first tile that fits only one way has laid itself.
    assert!(other.report().log[0].contains("laid a tile"));
    mover.tap("Take back");
    other.tap("Let it stand");
    mover.until("the refusal", |it| {
        room(it).chat.concat().contains("does not agree")
    });
    mover.tap("Take back");
    other.tap("Agree");
    mover.until_asked();
    let log = mover.report().log.clone();
    assert!(autosaves(home.path()).is_empty() && autosaves(away.path()).is_empty());

    drop(ann);
    bo.until("the loss", |it| !room(it).is_connected);
    let mut ann = Driver::start(home.path(), "--sandbox");
    ann.order(Order::Leave(Screen::Online));
    ann.tap("Return");
    for (seat, driver) in (0..).zip([&mut ann, &mut bo]) {
        driver.until("the same seat and game", |it| {
            room(it).is_connected && room(it).seat == Some(seat) && it.log == log
        });
    }
    assert_eq!(room(ann.report()).link, Some(link));
}

#[test]
fn a_seat_moves_by_private_link_and_is_handed_over_when_abandoned() {
    let ((mut ann, data), other) = (device(), tempfile::tempdir().unwrap());
    let server = serve(data.path(), 0);
    let link = ann.found(&server, new_game("ark-of-the-covenant", "human,human"));
    let bo = Guest::join(&link, "Bo");
    bo.command(Command::Sit(baize_pieces::Seat(1)));
    ann.tap("Move to another device");
    ann.until("the link", |it| room(it).private_link.is_some());
    let private = room(ann.report()).private_link.unwrap();

    let mut moved = Driver::start(other.path(), &format!("--join {private}"));
    moved.tap("Start the game");
    ann.until("a farewell", |it| room(it).farewell.is_some());
    drop(bo);
    let _cy = Guest::join(&link, "Cy");
    moved.tap("Room");
    moved.tap("People");
    moved.tap("Hand over seat 2");
    moved.tap("To Cy");
    moved.until("the new player", |it| room(it).players == ["Ann", "Cy"]);

    moved.tap("Leave for good");
    moved.tap("Leave");
    moved.until("the list", |it| it.screen == Screen::Online);
    assert!(!moved.report().controls.contains_key("Return"));
}
