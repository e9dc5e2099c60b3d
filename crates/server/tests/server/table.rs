//! What happens round a game in play.

use crate::{HUMAN, Hosted, TILES, player::*, says};
use baize_host::Request;
use baize_online::*;
use baize_pieces::Pose;
use baize_rules::{Control, Json, Level, Seat};
use serde_json::Value;

const TAKE_BACK: Command = Command::Play(Request::TakeBack);

#[test]
fn a_stale_wrong_or_untimely_move_changes_nothing() {
    let hosted = Hosted::new();
    let mut players = start_game(hosted.port, TILES, &[HUMAN; 2]);
    let mover = players.iter().position(Player::is_asked).unwrap();
    let (command, before) = (
        players[mover].random_move(),
        players[mover].standing().clone(),
    );
    let mut watcher = players[0].invite(hosted.port, "Cy");
    let writes = hosted.health("writes");
    says(players[1 - mover].refused(command.clone()), "not your turn");
    says(watcher.refused(command.clone()), "Only a player");
    let nonsense = players[mover].act(Json::of(&[[[1]]]));
    says(players[mover].refused(nonsense), "no action");
    players[mover].obeyed(Command::Play(Request::Sync));
    assert_eq!(
        (players[mover].standing(), hosted.health("writes")),
        (&before, writes)
    );

    players[mover].obeyed(command.clone());
    let after = players[mover].standing().clone();
    players[mover].refused(command);
    players[mover].obeyed(Command::Play(Request::Sync));
    assert_eq!(players[mover].standing(), &after);
}

/// Plays until seat 0 has moved and another has since. Gives what seat 0 saw before its last move.
fn be_overtaken(players: &mut [Player]) -> Json {
    let mut before = None;
    loop {
        let view = players[0].standing().view.clone();
        match (play_one(players).unwrap(), &before) {
            (0, _) => before = Some(view),
            (_, Some(before)) => return before.clone(),
            _ => {}
        }
    }
}

#[test]
fn going_back_past_anothers_move_needs_everyones_consent() {
    let hosted = Hosted::new();
    let mut players = start_game(hosted.port, TILES, &[HUMAN; 3]);
    let mut watcher = players[0].invite(hosted.port, "Cy");
    let before = be_overtaken(&mut players);
    let now = players[0].standing().view.clone();
    says(
        players[0].refused(Command::Play(Request::Undo)),
        "cannot go back",
    );
    let propose = |player: &mut Player| {
        player.obeyed(TAKE_BACK);
        let proposal = player.room().proposal.unwrap().id;
        [true, false].map(|agree| Command::Consent { proposal, agree })
    };

    let [yes, no] = propose(&mut players[0]);
    says(watcher.refused(yes.clone()), "Only a player");
    players[1].obeyed(yes.clone());
    players[2].obeyed(no);
    says(&players[2].chat[0].text, "Guest 2 does not agree");
    let [fresh_yes, _] = propose(&mut players[0]);
    says(players[2].refused(yes), "no longer");
    players[0].obeyed(fresh_yes.clone());
    players[1].obeyed(fresh_yes.clone());
    catch_up(&mut players);
    assert_eq!(players[0].standing().view, now);
    players[2].obeyed(fresh_yes);
    catch_up(&mut players);
    assert_eq!(
        (&players[0].standing().view, players[0].room().proposal),
        (&before, None)
    );

    be_overtaken(&mut players);
    let [late, _] = propose(&mut players[0]);
    play_one(&mut players);
    says(players[1].refused(late), "no longer");
}

#[test]
fn bots_are_not_asked_for_their_consent() {
    let hosted = Hosted::new();
    let mut ann = start_game(hosted.port, TILES, &[HUMAN, Control::Bot(Level::Random)]).remove(0);
    ann.wait_until(Player::is_asked);
    let before = ann.standing().view.clone();
    ann.obeyed(ann.random_move());
    ann.obeyed(TAKE_BACK);
    assert_eq!(ann.standing().view, before);
}

#[test]
fn the_reply_clock_declines_for_a_phone_that_is_asleep() {
    for game in ["zoo-vadis", "ad-astra"] {
        let hosted = Hosted::new();
        let mut players = start_game(hosted.port, game, &[HUMAN; 3]);
        says(
            players[0].refused(Command::ReplyClock(Some(0))),
            "1 to 3600",
        );
        players[0].obeyed(Command::ReplyClock(Some(3600)));
        let asleep = loop {
            if play_one(&mut players).is_none() {
                players[0].obeyed(Command::Again);
                players[0].obeyed(Command::Start { bots: Level::Easy });
                catch_up(&mut players);
            }
            let view: Value = players[0].standing().view.parse().unwrap();
            let offers = ["/table/turn/thread", "/table/phase/trading/open"];
            let is_offered = offers
                .iter()
                .any(|at| view.pointer(at).is_some_and(Value::is_object));
            if is_offered && !players[0].is_asked() {
                break players[0].standing().waiting.first().unwrap();
            }
        };
        let before = players[0].standing().view.clone();
        let heard = players[0].obeyed(Command::ReplyClock(Some(1)));
        let counts_down = |message: &ToClient| matches!(message, ToClient::Clocks(clocks) if clocks == &[Countdown { seat: asleep, milliseconds: 1000 }]);
        assert!(heard.iter().any(counts_down), "{heard:?}");
        players[0].wait_until(|ann| !ann.chat.is_empty());
        says(
            &players[0].chat[0].text,
            &format!("Guest {} did not answer", asleep.0),
        );
        assert_ne!(players[0].standing().view, before);
    }
}

#[test]
fn chat_pointers_pings_and_nudges_reach_the_others() {
    let hosted = Hosted::new();
    let mut players = start_game(hosted.port, TILES, &[HUMAN; 2]);
    let awaited = players[0].standing().waiting.first().unwrap();
    let [ann, bob] = &mut players[..] else {
        unreachable!()
    };
    let from = ann.welcome.you;
    let marked_up = "<b>hi</b>'); DROP TABLE rooms; -- 象";
    ann.obeyed(Command::Chat(format!(" {marked_up}\n\u{202e}")));
    says(ann.refused(Command::Chat("a".repeat(501))), "500");
    says(ann.refused(Command::Rename("a".repeat(41))), "40");
    let place = Locus {
        on: Some("board".into()),
        at: [3.0, 4.0],
    };
    let held = Some(Held {
        piece: "tile".into(),
        pose: Pose::at([1.0, 2.0]),
    });
    let pointer = Pointer {
        at: Some(place.clone()),
        held,
    };
    ann.send(&ToServer::Pointer(pointer.clone()));
    // It would be read as infinity, and passed on as a `null` that no client could read.
    ann.socket
        .send(r#"{"ping":{"on":null,"at":[1e39,0]}}"#.into())
        .unwrap();
    ann.send(&ToServer::Ping(place.clone()));
    says(
        ann.refused(Command::Nudge(Seat(1 - awaited.0))),
        "not waiting",
    );
    ann.obeyed(Command::Nudge(awaited));

    let line = Line {
        from: Some(from),
        name: "Ann".into(),
        text: marked_up.into(),
    };
    let expected = [
        ToClient::Chat(line.clone()),
        ToClient::Pointer { from, pointer },
        ToClient::Ping { from, at: place },
        ToClient::Nudge {
            from,
            seat: awaited,
        },
    ];
    assert_eq!(bob.catch_up(), expected);
    let copy = Hosted::copy_of(hosted.folder.path());
    assert_eq!(bob.come_back(copy.port).unwrap().chat, [line]);
}
