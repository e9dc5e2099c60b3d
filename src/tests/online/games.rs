//! Each game, with its host on a server.

use super::*;
use baize_online::Pointer;
use baize_pieces::Seat;

#[test]
fn every_game_is_played_for_a_few_moves() {
    let (mut ann, data) = device();
    let server = serve(data.path(), 0);
    for about in baize_catalog::games().iter().map(|entry| entry.about()) {
        let seats = format!(
            "human{}",
            ",random".repeat(about.min_players.max(2) as usize - 1)
        );
        ann.found(&server, new_game(about.id, &seats));
        ann.tap("Start the game");
        let own_moves =
            |report: &Report| report.log.iter().filter(|it| it.starts_with("Ann")).count();
        for gestures in 0.. {
            ann.until("a question", |it| it.controls.contains_key("Hint"));
            if own_moves(ann.report()) >= 3 {
                break;
            }
            assert!(gestures < 300, "{} is stuck: {:#?}", about.id, ann.report());
            ann.play_any();
        }
        assert!(ann.report().notices.is_empty());
        assert!(ann.app.world().resource::<Session>().save().is_none());
    }
}

#[test]
fn nobody_sees_which_card_of_a_hand_is_pointed_at_or_carried() {
    let (mut ann, data) = device();
    let server = serve(data.path(), 0);
    let link = ann.found(&server, new_game("ad-astra", "human,random,random"));
    let spy = Guest::join(&link, "Spy");
    ann.tap("Start the game");
    ann.until("a hand", |it| {
        it.is_still && it.headline.contains("drag a card")
    });
    // Whatever was sent before each line of chat is heard before it.
    let pointers = |ann: &mut Driver| {
        let (started, mut heard) = (Instant::now(), Vec::new());
        ann.until("the pointer's turn to be sent", |_| {
            started.elapsed().as_millis() > 200
        });
        ann.room().connection().command(Command::Chat("now".into()));
        spy.until(|message| match message {
            ToClient::Pointer { pointer, .. } => {
                heard.push(pointer);
                None
            }
            message => matches!(message, ToClient::Chat(_)).then_some(()),
        });
        heard.retain(|pointer| *pointer != Pointer::default());
        heard
    };
    ann.point([640.0, 5.0]);
    pointers(&mut ann);
    let way = ann.way("Movement").unwrap();
    ann.click(way.pieces[0]);
    ann.point(way.moves[0][0]);
    ann.settle();
    assert!(ann.report().is_holding);
    assert_eq!(pointers(&mut ann), []);
}

#[test]
fn a_local_game_goes_on_online_and_its_save_comes_at_the_end() {
    let data = tempfile::tempdir().unwrap();
    let server = serve(data.path(), 0);
    let mut ann = Driver::start(
        data.path(),
        &format!("{GAME} --seats human,random --seed 5"),
    );
    ann.lay_a_tile();
    let (question, faces) = (ann.report().headline.clone(), ann.report().faces.clone());
    ann.tap("Menu");
    ann.tap("Continue online");
    ann.type_in("Your name", "Ann");
    ann.tap("A server");
    ann.type_in("The server's address", &server.local_base());
    ann.tap("Make the room");
    ann.tap("Start the game");
    ann.until("the same position", |it| {
        it.headline == question && it.faces == faces
    });
    ann.tap("Menu");
    ann.until("the menu", |it| it.controls.contains_key("Leave the table"));
    assert!(!ann.report().controls.contains_key("Save a copy"));

    ann.found(&server, new_game("ark-of-the-covenant", "random,random"));
    ann.tap("Start the game");
    ann.until("the save", |it| {
        it.is_over && it.controls.contains_key("Save a copy")
    });
    assert_eq!(ann.room().seat(), None::<Seat>);
    let save = ann.app.world().resource::<Session>().save().unwrap();
    let replay = baize_host::replay(&save, baize_rules::Viewer::Public).unwrap();
    assert_eq!(replay.scores, ann.report().scores);
    ann.tap("Rematch");
    ann.until("the lobby", |it| it.controls.contains_key("Seats: more"));
}

#[test]
fn corrected_tables_and_scans_travel_with_a_room() {
    use crate::tests::components::{folder, owns};
    let (home, away) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (server, mine) = (serve(home.path(), 0), folder(home.path(), "7"));
    let flags = format!(
        "{GAME} --seats human,random --components {}",
        mine.display()
    );
    let mut ann = Driver::start(home.path(), &flags);
    let save = ann.app.world().resource::<Session>().save().unwrap();
    let link = ann.found(&server, Founding::Continue(save));
    ann.tap("Start the game");
    ann.until("the table", |it| it.screen == Screen::Table && it.is_still);

    let mut bo = Driver::start(away.path(), &format!("--join {link}"));
    bo.type_in("Your name", "Bo");
    bo.enter();
    bo.until_world("the scan", |world| {
        ann.app.update();
        (world.get_resource::<Session>()).is_some_and(|it| it.game.library().count() == 1)
    });
    assert_eq!([owns(&ann), owns(&bo)], [[true; 2]; 2]);
}
