use crate::room::{A, B, Room, players, toy};
use baize_bots::selfplay::Plan;
use baize_host::{Effect, Request, Update};
use baize_pieces::Seat;
use baize_rules::{Control, Viewer};

#[test]
fn bots_play_the_same_game_as_in_self_play_even_across_reloads() {
    for (seed, seats) in (0..24).zip(["random,hard,easy", "random,random"].iter().cycle()) {
        let level = |control| match control {
            Control::Bot(level) => level,
            Control::Human => unreachable!(),
        };
        let levels: Vec<_> = players(seats).iter().map(|p| level(p.control)).collect();
        let plan = Plan {
            levels: &levels,
            seed: seed.into(),
            effort: 1.0,
            stop_after: None,
        };
        let mut room = Room::new(seats, seed);
        while let Some(job) = room.jobs.pop() {
            assert!(room.jobs.is_empty());
            let effects = room.answer(&job);
            room.perform(effects).unwrap();
            if seed % 3 == 0 {
                room = room.reloaded();
            }
        }
        let playout = toy(levels.len()).self_play(&plan, true).unwrap();
        assert_eq!(room.host.save().actions, playout.actions);
        assert!(playout.state.outcome().is_some());
    }
}

#[test]
fn a_job_holds_the_bots_view_and_no_more() {
    let room = Room::new("human,easy", 1);
    let job = serde_json::to_value(&room.jobs[0]).unwrap();
    let fields: Vec<_> = job.as_object().unwrap().keys().collect();
    assert_eq!(fields.len(), 4, "{fields:?}");
    let view = toy(2).start(1.into()).view(B);
    assert_eq!(job["view"], serde_json::to_value(view).unwrap());
    assert_ne!(job["ask"]["seed"], 1);
}

#[test]
fn a_bot_may_finish_thinking_after_a_human_has_acted() {
    let mut room = Room::new("human,easy", 1);
    room.choose(A, 0);
    let [job] = &room.jobs.clone()[..] else {
        panic!("the bot is asked once");
    };
    assert!(!room.answer(job).is_empty());
    assert_eq!(room.decisions(), 2);
    assert_eq!(room.answer(job), []);
}

#[test]
fn an_answer_for_an_undone_position_or_another_game_is_dropped() {
    let mut room = Room::new("human,easy", 1);
    assert_eq!(room.answer(&Room::new("human,easy", 2).jobs[0]), []);
    let stale = room.jobs.remove(0);
    room.choose(A, 0);
    room.send(A, Request::Undo).unwrap();
    assert_eq!(room.answer(&stale), []);
    room.let_bots_play();
    assert_eq!(room.decisions(), 1);
}

#[test]
fn a_bot_with_no_opinion_still_moves() {
    let mut room = Room::new("human,hard", 1);
    room.host.answer(&room.jobs[0], Vec::new());
    assert_eq!(room.decisions(), 1);
}

#[test]
fn a_hint_goes_to_the_asker_alone_and_plays_nothing() {
    let mut room = Room::new("human,human", 1);
    let asked = room.standings[&A].prompt.unwrap();
    let request = Request::Hint { prompt: asked };
    assert!(room.send(B, request.clone()).is_err());
    assert!(room.send(Viewer::Public, request.clone()).is_err());
    room.send(A, request).unwrap();
    let job = room.jobs.remove(0);
    assert!(job.is_hint());
    assert_eq!(job.parts(room.host.game()), 5, "as many as hard has");
    let effects = room.answer(&job);
    let [
        Effect::Send(
            A,
            Update::Hint {
                prompt,
                action,
                reason,
            },
        ),
    ] = &effects[..]
    else {
        panic!("{effects:?}");
    };
    assert_eq!((*prompt, room.decisions()), (asked, 0));
    assert!(room.host.actions(Seat(0)).contains(action) && !reason.is_empty());
    room.choose(A, 0);
    room.send(A, Request::Undo).unwrap();
    assert_eq!(room.answer(&job), []);
}
