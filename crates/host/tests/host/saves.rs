use crate::room::{A, B, Room, resume, toy};
use baize_host::{Replay, Request};
use baize_pieces::Seat;
use baize_rules::{Json, Save, Viewer};
use serde_json::{Value, json};

fn midgame() -> Save {
    let mut room = Room::new("human,human", 1);
    room.choose(A, 0);
    room.choose(B, 0);
    room.host.save()
}

fn edited(pointer: &str, value: Value) -> Save {
    let mut save = midgame();
    let mut position: Value = save.position.parse().unwrap();
    *position.pointer_mut(pointer).unwrap() = value;
    save.position = Json::of(&position);
    save
}

fn with_illegal_action() -> Save {
    let mut save = midgame();
    save.actions[1].action = Json::of(&"nod");
    save
}

fn refusal(save: &Save) -> String {
    resume(save).err().unwrap().to_string()
}

#[test]
fn reloading_at_any_prompt_changes_nothing() {
    let mut room = Room::new("human,human", 2);
    while let Some(seat) = room.asked() {
        room.choose(seat, 1);
        let again = room.reloaded();
        assert_eq!(again.stored, room.stored);
        for viewer in [A, B, Viewer::Public] {
            let mut standing = again.standings[&viewer].clone();
            standing.prompt = standing.prompt.and(room.standings[&viewer].prompt);
            assert_eq!(standing, room.standings[&viewer]);
            assert_eq!(again.log(viewer), room.log(viewer));
        }
    }
}

#[test]
fn a_save_that_does_not_hold_together_is_refused_with_the_remedy() {
    for (save, cause) in [
        (edited("/hands/0", json!([])), "cards do not add up"),
        (edited("/hands", json!("many")), "impossible"),
        (edited("/table/scores/0", json!(9)), "not where its actions"),
        (with_illegal_action(), "Action 2"),
    ] {
        let words = refusal(&save);
        assert!(words.contains(cause), "{words}");
        assert!(words.contains("remove the \"actions\""), "{words}");
    }
}

#[test]
fn a_hand_edited_position_opens_without_its_actions_and_plays_on() {
    let mut save = edited("/table/scores/0", json!(90));
    save.actions.clear();
    let (host, notice) = resume(&save).unwrap();
    assert_eq!(notice, None);
    let mut room = Room::around(host);
    room.finish();
    let room = room.reloaded();
    assert!(room.standings[&A].outcome.as_ref().unwrap().scores[0] >= 90);
    assert_eq!(room.decisions(), 13);
}

#[test]
fn corrected_rules_keep_the_actions_if_they_can_and_else_the_position() {
    for (mut save, kept) in [(midgame(), 2), (with_illegal_action(), 0)] {
        save.revision -= 1;
        let (host, notice) = resume(&save).unwrap();
        let now = host.save();
        assert_eq!((now.actions.len(), notice.is_some()), (kept, kept == 0));
        assert_eq!(now.position, save.position);
        assert_eq!(resume(&now).unwrap().1, None);
    }
    let mut save = midgame();
    save.revision += 1;
    assert!(refusal(&save).contains("newer version"));
}

#[test]
fn a_replay_shows_a_viewer_what_they_were_shown() {
    let mut room = Room::new("human,human", 1);
    let opening = room.standings[&B].view.clone();
    room.choose(A, 0);
    room.choose(B, 0);
    room.send(B, Request::TakeBack).unwrap();
    room.finish();
    let replay = |viewer| Replay::with_game(&toy(2), &room.host.save(), viewer);
    let Replay { steps, outcome, .. } = replay(B).unwrap();
    assert_eq!(steps[0].view, opening);
    assert_eq!(steps.last().unwrap().view, room.standings[&B].view);
    assert_eq!(outcome, room.standings[&B].outcome);
    let told = steps.iter().filter_map(|step| step.told.as_ref());
    let log: Vec<_> = told.map(|told| told.text.spell(&["A", "B"])).collect();
    assert_eq!(log, room.log(B));
    assert!(replay(Viewer::Seat(Seat(2))).is_err());
}
