use crate::{assert_one_sentence, command};
use std::net::TcpListener;

#[path = "../../../server/tests/server/player.rs"]
mod player;

#[cfg(unix)]
#[test]
fn it_serves_on_loopback_logs_no_secret_and_stops_cleanly() {
    use baize_online::{Command, ToClient, Why};
    use std::{
        io::{BufRead, BufReader},
        process::{self, Stdio},
    };

    /// A failed test leaves no server behind.
    struct Running(process::Child);

    impl Drop for Running {
        fn drop(&mut self) {
            _ = self.0.kill();
        }
    }

    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log");
    let mut serve = command(
        folder.path(),
        "serve --listen 127.0.0.1:0 --data-dir data --code-starts q",
    );
    serve
        .stdout(Stdio::piped())
        .stderr(std::fs::File::create(&log).unwrap());
    let Running(server) = &mut Running(serve.spawn().unwrap());
    let mut said = BufReader::new(server.stdout.take().unwrap()).lines();
    let first = said.next().unwrap().unwrap();
    let port = first.strip_prefix("Baize is at http://127.0.0.1:").unwrap();
    let port = port.trim_end_matches('/').parse().unwrap();
    let mut players = player::start_game(port, crate::GAME, &[baize_rules::Control::Human; 2]);
    player::play_one(&mut players);
    let ann = &mut players[0];
    ann.obeyed(Command::Chat("a private word".into()));
    let Some(ToClient::PrivateKey(key)) = ann.obeyed(Command::PrivateLink).pop() else {
        panic!("there is no key");
    };
    crate::printed(folder.path(), "backup --data-dir data --out copy");
    let again = command(folder.path(), "backup --data-dir data --out copy").output();
    assert_one_sentence(&again.unwrap(), "there already");

    let stop = process::Command::new("sh")
        .args(["-c", &format!("kill {}", server.id())])
        .status();
    assert!(stop.unwrap().success());
    assert_eq!(ann.farewell().why, Why::Restarting);
    assert!(server.wait().unwrap().success());
    let log = std::fs::read_to_string(log).unwrap();
    let message =
        |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["message"].clone();
    let messages: Vec<_> = log.lines().map(message).collect();
    assert_eq!(
        messages,
        [
            "listening",
            "room created",
            "game started",
            "stopping",
            "stopped"
        ]
    );
    let code = ann.welcome.code.to_string();
    assert!(code.starts_with('Q'));
    for secret in [&code, &ann.welcome.token.0, &key.0, "private word", "Ann"] {
        assert!(!log.contains(secret), "{log}");
    }
}

#[test]
fn a_server_that_cannot_start_says_why() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("file"), "").unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = format!("--listen {} --data-dir data", taken.local_addr().unwrap());
    for (flags, expected) in [
        (&*taken, "is taken"),
        (
            "--listen 127.0.0.1:0 --data-dir file",
            "choose another folder",
        ),
        ("--data-dir data --web nowhere", "scripts/web --build"),
        ("--data-dir data --code-starts U", "choose from 0123"),
        (
            "--data-dir data --allow-origin example.org",
            "https://example.org",
        ),
        ("--data-dir data --listen 8643", "--listen"),
    ] {
        let output = command(folder.path(), &format!("serve {flags}")).output();
        assert_one_sentence(&output.unwrap(), expected);
    }
}
