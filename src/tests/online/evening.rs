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
    let mut ann = Driver::start(home.path(), "");
    ann.press("Play online");
    ann.type_in("Your name", "Ann");
    ann.press("This computer");
    ann.press("Make the room");
    let link = ann.link();
    ann.press("Seats: more");
    ann.until("a third seat", |report| room(report).players.len() == 3);
    ann.press("Seats: less");

    let mut bo = Driver::start(away.path(), &format!("--join {link}"));
    bo.type_in("Your name", "<b>Bo");
    bo.key(KeyCode::Enter, Key::Enter);
    bo.press("Sit in seat 2");
    bo.type_in("Say something", "{0} & <i>hi");
    bo.key(KeyCode::Enter, Key::Enter);
    ann.until("the chat", |it| room(it).chat == ["<b>Bo: {0} & <i>hi"]);
    ann.press("Start the game");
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
    other.press("Room");
    other.press("People");
    other.press(if is_anns {
        "Nudge seat 1"
    } else {
        "Nudge seat 2"
    });
    mover.until_world("the nudge", |world| {
        world.resource::<Room>().nudge.is_some()
    });
    other.press("Chat");
    other.press("Ping the table");
    other.press("Ping here");
    mover.until("the ping", |it| room(it).pings == 1);

    let opening = mover.report().log.clone();
    while !mover.report().headline.starts_with("Waiting") {
        mover.play_any();
        mover.until("an answer", |it| it.is_still && it.headline != "Your turn");
    }
    other.until_asked();
    assert_ne!(other.report().log, opening);
    mover.press("Take back");
    other.press("Let it stand");
    mover.until("the refusal", |it| {
        room(it).chat.concat().contains("does not agree")
    });
    mover.press("Take back");
    other.press("Agree");
    mover.until_asked();
    let log = mover.report().log.clone();
    assert!(autosaves(home.path()).is_empty() && autosaves(away.path()).is_empty());

    drop(ann);
    bo.until("the loss", |it| !room(it).is_connected);
    let mut ann = Driver::start(home.path(), "");
    ann.press("Play online");
    ann.press("Return");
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
    ann.press("Move to another device");
    ann.until("the link", |it| room(it).private_link.is_some());
    let private = room(ann.report()).private_link.unwrap();

    let mut moved = Driver::start(other.path(), &format!("--join {private}"));
    moved.press("Start the game");
    ann.until("a farewell", |it| room(it).farewell.is_some());
    drop(bo);
    let _cy = Guest::join(&link, "Cy");
    moved.press("Room");
    moved.press("People");
    moved.press("Hand over seat 2");
    moved.press("To Cy");
    moved.until("the new player", |it| room(it).players == ["Ann", "Cy"]);

    moved.press("Leave for good");
    moved.press("Leave");
    moved.until("the list", |it| it.is_still && it.screen == Screen::Online);
    assert!(!moved.report().controls.contains_key("Return"));
}
