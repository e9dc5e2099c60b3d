//! The shared sandbox through a real server and real clients, on loopback.

#[path = "../../../sandbox/tests/sandbox/any.rs"]
mod any;
mod guest;
mod sample;
mod secrets;

use baize_media::{Art, Outline, make};
use baize_online::{Command, Courier, SandboxStart};
use baize_pieces::{Pile, Pose, Rgb, Seat};
use baize_rules::{Chance, Viewer};
use baize_sandbox::{
    Op, Sandbox, View,
    shared::{Ask, Event, Motion, Request},
};
use baize_server::{Config, Reach, Server};
use guest::Guest;
use std::path::Path;

const PICTURE: &[u8] = include_bytes!("../../../../web/root/icons/icon-192.png");

fn serve(folder: &Path, port: u16) -> Server {
    let mut config = Config::new(folder);
    config.listen = Reach::ThisComputer.address(port);
    config.limits.messages_per_second = 1_000_000;
    Server::start(config).unwrap()
}

fn card_with_picture(owner: &Guest) -> Op {
    let id = owner.library().add(PICTURE.to_vec()).unwrap();
    let sides = [Art::whole(id), Art::plain(Rgb(9, 9, 9))];
    let card = make::card("Crest", Outline::Square, [6.0; 2], sides);
    let (piles, near) = (vec![Pile::of(card, Pose::default())], Pose::default());
    Op::Add { piles, near }
}

/// All but the piles' ids, which a save does not keep.
fn looks(view: &View) -> String {
    let piles =
        (view.piles.iter()).map(|seen| (&seen.top, seen.count, seen.holds, seen.pose, seen.locked));
    let guides = view.guides.iter().map(|(_, guide)| guide);
    format!(
        "{:?} {:?} {:?}",
        Vec::from_iter(piles),
        view.hands,
        Vec::from_iter(guides)
    )
}

/// The server's own table, as it gives it to the first seat when all have agreed.
fn whole_table(guests: &mut [Guest]) -> Sandbox {
    for guest in guests.iter_mut() {
        guest.catch_up();
        guest.events.clear();
        let proposal = guest
            .replica()
            .proposal()
            .filter(|open| open.motion != Motion::Save);
        if let Some(proposal) = proposal.map(|open| open.id) {
            guest.ask(Ask::Answer {
                proposal,
                agrees: false,
            });
        }
        guest.ask(Ask::Propose(Motion::Save));
    }
    guests.iter_mut().for_each(Guest::catch_up);
    let saved = guests[0].events.iter().find_map(|event| match event {
        Event::Saved(save) => Some(Sandbox::open(save).unwrap().0),
        _ => None,
    });
    saved.unwrap()
}

#[test]
fn three_clients_make_random_operations_at_once_through_a_restart_and_end_with_the_same_table() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(folder.path(), 0);
    let (port, chest) = (server.port(), any::chest());
    let ann = Guest::found(port, SandboxStart::Empty);
    let mut watcher = ann.invite(port, "Di", None);
    let mut guests = [
        ann.invite(port, "Bo", Some(1)),
        ann.invite(port, "Cy", Some(2)),
        ann,
    ];
    guests.rotate_right(1);
    let _server = std::thread::scope(|scope| {
        for (seed, guest) in (0..).zip(&mut guests) {
            let (mut chance, chest) = (Chance::new(seed), &chest);
            scope.spawn(move || {
                let mut sent = 0;
                while sent < 200 {
                    guest.listen();
                    let ask = any::ask(&mut chance, guest.replica(), chest);
                    if guest.send(ask).is_some() {
                        sent += 1;
                        // Several requests are usually on their way at once.
                        if chance.below(5) == 0 {
                            guest.until(|guest| guest.replica().is_settled());
                        }
                    }
                }
                guest.send(Ask::PutBack);
                guest.catch_up();
            });
        }
        watcher.until(|watcher| watcher.replica().log().len() > 60);
        drop(server);
        serve(folder.path(), port)
    });
    let table = whole_table(&mut guests);
    watcher.catch_up();
    assert!(table.log().len() > 150 && table.contents().count() > 20);
    for guest in guests.iter().chain([&watcher]) {
        let viewer = guest.replica().seat().map_or(Viewer::Public, Viewer::Seat);
        assert_eq!(looks(&guest.replica().view()), looks(&table.view(viewer)));
        assert_eq!(guest.replica().log(), table.log());
    }
}

#[test]
fn what_is_acknowledged_is_on_disk_and_what_is_sent_again_counts_once() {
    let [folder, crashed] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let server = serve(folder.path(), 0);
    let port = server.port();
    let mut ann = Guest::found(port, SandboxStart::Empty);
    let pile = ann.add("Playing cards", [0.0; 2]);
    ann.act(Op::Draw { pile, count: 2 });
    // What a running server has on disk is all that a crash would leave.
    baize_server::back_up(folder.path(), crashed.path()).unwrap();
    drop(server);
    ann.send(Ask::Do(Op::Draw { pile, count: 3 })).unwrap();
    let _server = serve(crashed.path(), port);
    ann.catch_up();
    assert_eq!(ann.replica().view().hands[0].items.len(), 5);
    let ask = Ask::Do(Op::Draw { pile, count: 3 });
    let again = ann.command(Command::Sandbox(Request { serial: 3, ask }));
    assert!(again.unwrap().contains("not done"));
    assert_eq!(ann.replica().view().pile(pile).unwrap().count, 49);
}

#[test]
fn a_piece_is_freed_when_its_holder_drops_out_and_a_spectator_moves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(folder.path(), 0);
    let mut ann = Guest::found(server.port(), SandboxStart::Empty);
    let pile = ann.add("Playing cards", [0.0; 2]);
    ann.act(Op::Draw { pile, count: 1 });
    ann.act(Op::Give {
        index: 0,
        seat: Seat(1),
    });
    let mut bo = ann.invite(server.port(), "Bo", None);
    let (serial, ask) = (1, Ask::Do(Op::Delete(vec![pile])));
    let refusal = bo.command(Command::Sandbox(Request { serial, ask }));
    assert!(refusal.unwrap().contains("watching"));
    bo.command(Command::Sit(Seat(1)));
    bo.ask(Ask::Take(pile));
    ann.until(|ann| ann.replica().holds().count() == 1);
    assert!(
        ann.chat
            .contains(&"Bo has taken Blue's seat, and sees what it holds.".into())
    );
    drop(bo);
    ann.until(|ann| ann.replica().holds().count() == 0);
    assert_eq!(ann.replica().view().pile(pile).unwrap().count, 53);
}

#[test]
fn a_picture_reaches_the_others_once_its_owner_has_sent_it() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(folder.path(), 0);
    let mut ann = Guest::found(server.port(), SandboxStart::Empty);
    let mut watcher = ann.invite(server.port(), "Di", None);
    ann.act(card_with_picture(&ann));
    watcher.catch_up();
    let [mut sender, mut fetcher] =
        [&ann, &watcher].map(|guest| Courier::new(guest.library().clone()));
    fetcher.want(watcher.pictures_in_sight());
    assert_eq!(watcher.post(&mut fetcher), Some(404));
    assert_eq!(
        (ann.post(&mut sender), ann.post(&mut sender)),
        (Some(204), None)
    );
    assert_eq!(
        (watcher.post(&mut fetcher), watcher.post(&mut fetcher)),
        (Some(200), None)
    );
    assert_eq!(**watcher.library().all()[0].bytes, *PICTURE);
}
