use crate::{GAME, command, read_json, report, samples};
use serde_json::{Value, json};
use std::{
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, ChildStdout, Stdio},
};

struct Engine(Child, BufReader<ChildStdout>);

impl Engine {
    fn start(folder: &Path) -> Self {
        let mut command = command(folder, "engine");
        let mut child = (command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()).unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());
        Self(child, replies)
    }

    fn send(&mut self, line: &[u8]) -> Value {
        let input = self.0.stdin.as_mut().unwrap();
        input.write_all(&[line, b"\r\n"].concat()).unwrap();
        let mut reply = String::new();
        self.1.read_line(&mut reply).unwrap();
        serde_json::from_str(&reply).unwrap()
    }

    #[track_caller]
    fn ask(&mut self, line: Value) -> Value {
        let reply = self.send(line.to_string().as_bytes());
        assert_eq!(reply["ok"], true, "{reply}");
        reply
    }

    fn get(&mut self, what: &str) -> Value {
        self.ask(json!({ "cmd": what }))[what].take()
    }

    fn play_first(&mut self) -> Value {
        let action = self.get("actions")[0].take();
        self.ask(json!({ "cmd": "apply", "action": action }))
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        assert!(self.0.wait().unwrap().success());
    }
}

#[test]
fn an_outside_bot_plays_a_whole_game() {
    let folder = tempfile::tempdir().unwrap();
    let mut engine = Engine::start(folder.path());
    engine.ask(json!({ "cmd": "new", "game": GAME, "seats": ["human", "random"] }));
    let opening = engine.get("view");
    assert_ne!(engine.play_first()["log"], json!([]));
    assert_ne!(engine.get("view"), opening);
    engine.ask(json!({ "cmd": "undo" }));
    assert_eq!(engine.get("view"), opening);
    let mut replies = std::iter::repeat_with(|| engine.play_first());
    let end = replies.find(|reply| reply["finished"] == true).unwrap();
    assert_eq!(engine.get("actions"), json!([]));
    engine.ask(json!({ "cmd": "save", "path": "end.baize" }));
    let replay = report(folder.path(), "replay end.baize");
    assert_eq!(
        [&replay["scores"], &replay["winners"]],
        [&end["scores"], &end["winners"]]
    );
}

#[test]
fn a_bot_says_what_it_would_play_and_leaves_the_move_to_the_caller() {
    let mut engine = Engine::start(&samples());
    engine.ask(json!({ "cmd": "new", "game": GAME, "players": 2, "seed": 1 }));
    let before = engine.get("save");
    let action = engine.ask(json!({ "cmd": "think", "level": "easy" }))["action"].take();
    assert_eq!(engine.get("save"), before);
    engine.ask(json!({ "cmd": "apply", "action": action }));
    let earlier = json!({ "cmd": "think", "level": "easy", "position": before["position"] });
    assert_eq!(engine.ask(earlier)["action"], action);
}

#[test]
fn a_host_plays_the_same_game_as_sim() {
    let folder = tempfile::tempdir().unwrap();
    let words = "sim --game GAME --seats random,easy,random --seed 7 --save .";
    report(folder.path(), words);
    let mut engine = Engine::start(folder.path());
    let seats = ["random", "easy", "random"];
    engine.ask(json!({ "cmd": "new", "game": GAME, "seats": seats, "seed": 7 }));
    assert_eq!(engine.get("save"), read_json(folder.path().join("1.baize")));
}

#[test]
fn a_snapshot_loads_without_its_actions() {
    let mut engine = Engine::start(&samples());
    let path = "format-1-unfinished.baize";
    engine.ask(json!({ "cmd": "load", "path": path }));
    let view = engine.get("view");
    let mut snapshot = read_json(samples().join(path));
    for field in ["actions", "seed", "take_backs"] {
        snapshot.as_object_mut().unwrap().remove(field);
    }
    engine.ask(json!({ "cmd": "load", "save": snapshot, "seats": ["human", "human", "human"] }));
    assert_eq!(engine.get("view"), view);
    engine.play_first();
    let save = engine.get("save");
    assert_eq!(save["start"], snapshot["position"]);
    engine.ask(json!({ "cmd": "load", "save": save }));
}

#[test]
fn a_bad_line_gets_an_error_and_leaves_the_game_alone() {
    let mut engine = Engine::start(&samples());
    assert_eq!(engine.send(br#"{"cmd":"view"}"#)["ok"], false);
    engine.ask(json!({ "cmd": "new", "game": GAME, "players": 2, "seed": 1 }));
    let before = engine.get("save");
    let deep = format!(
        r#"{{"cmd":"apply","action":{}}}"#,
        "[".repeat(99_999) + &"]".repeat(99_999)
    );
    for (line, expected) in [
        (&b"hello"[..], "not a command"),
        (b"\xff\x00", "not a command"),
        (br#"{"cmd":"fly"}"#, "`apply`"),
        (br#"{"cmd":"apply"}"#, "needs an \"action\""),
        (br#"{"cmd":"apply","action":7}"#, "no action of this game"),
        (br#"{"cmd":"view","seat":9}"#, "[0, 1]"),
        (br#"{"cmd":"undo"}"#, "no move"),
        (br#"{"cmd":"think","seat":9}"#, "not the turn of seat 9"),
        (br#"{"cmd":"think","effort":0}"#, "above 0"),
        (br#"{"cmd":"think","position":7}"#, "invalid type"),
        (br#"{"cmd":"new","game":"chess","players":2}"#, GAME),
        (br#"{"cmd":"load","save":{}}"#, "not a Baize save"),
        (deep.as_bytes(), "no action of this game"),
        (&vec![b'x'; 65 << 20], "over 64 MB"),
    ] {
        let reply = engine.send(line);
        assert!(
            reply["error"].as_str().unwrap().contains(expected),
            "{reply}"
        );
    }
    assert_eq!(engine.get("save"), before);
}
