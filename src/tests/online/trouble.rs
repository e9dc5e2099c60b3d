//! A server that goes away, or is not what was hoped for.

use super::*;
use baize_table::{Body, Motion};

#[test]
fn a_dropped_piece_waits_where_it_is_for_a_server_that_is_down() {
    let (mut ann, data) = device();
    let server = serve(data.path(), 0);
    let port = server.port();
    ann.found(&server, new_game("ark-of-the-covenant", "human,random"));
    ann.tap("Start the game");
    ann.until_asked();
    drop(server);
    let way = ann.report().ways[0].clone();
    ann.drag(way.pieces[0], &way.moves[0]);
    ann.until("the calm word", |it| it.controls.contains_key("Try now"));

    let world = ann.app.world_mut();
    let mut bodies = world.query::<(&Body, &Motion, &Transform)>();
    let (.., at) = (bodies
        .iter(world)
        .find(|(_, motion, _)| !motion.is_resting()))
    .unwrap();
    let below = [at.translation.x, -at.translation.z];
    let pixel = world.resource::<baize_table::Lens>().pixel(below, 0.0);
    assert!(pixel.distance(way.moves[0][0].into()) < 5.0, "{pixel}");

    let _server = serve(data.path(), port);
    ann.until_told("Ann");
    ann.until("the tile at rest", |it| it.is_still && room(it).afloat == 0);
    assert_eq!(ann.report().refusal, None);
}

#[test]
fn a_half_made_offer_outlasts_a_restart() {
    let (mut ann, data) = device();
    let server = serve(data.path(), 0);
    let port = server.port();
    ann.found(&server, new_game("zoo-vadis", "human,random,random"));
    ann.tap("Start the game");
    loop {
        ann.until("a question", |it| it.controls.contains_key("Hint"));
        if ann.report().controls.contains_key("Deal") {
            break;
        }
        ann.play_any();
    }
    for control in ["Deal", "Offer something", "Promise to pay"] {
        ann.tap(control);
    }
    let offer = ann.report().form.clone().unwrap();
    drop(server);
    ann.until("the loss", |it| !room(it).is_connected);
    let moved = ann.room().moved;
    let _server = serve(data.path(), port);
    ann.until_world("the table again", |world| {
        world.resource::<Room>().moved != moved
    });
    ann.settle();
    assert!(offer.contains("promises to pay"), "{offer}");
    assert_eq!(ann.report().form, Some(offer));
}

#[test]
fn a_wrong_code_or_link_is_explained() {
    let data = tempfile::tempdir().unwrap();
    let server = serve(data.path(), 0);
    let flags = format!(
        "--join 7GK2M-XQ4TB --name Ann --server {}",
        server.local_base()
    );
    let mut ann = Driver::start(data.path(), &flags);
    ann.until("a refusal", |it| room(it).farewell.is_some());
    ann.tap("Back");
    ann.type_in("Its link or code", "https://example.org/");
    ann.tap("Join");
    assert!(ann.report().notices[0].contains("names no room"));
}
