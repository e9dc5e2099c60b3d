//! A build's bots, asked through its `engine` command.

use baize_bots::Ask;
use baize_catalog::{AnyGame, AnyState};
use baize_rules::{Control, Json, Problem, Seed};
use serde::Deserialize;
use std::{
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
};

pub struct Player<'a> {
    program: &'a Path,
    child: Child,
    input: ChildStdin,
    replies: BufReader<ChildStdout>,
    /// How long it has thought.
    pub seconds: f64,
}

#[derive(Deserialize)]
struct Reply {
    error: Option<String>,
    action: Option<Json>,
    #[serde(default)]
    seconds: f64,
}

impl<'a> Player<'a> {
    pub fn start(program: &'a Path, game: &AnyGame, state: &AnyState) -> Result<Self, Problem> {
        let mut engine = Command::new(program);
        let engine = engine.arg("engine").stdin(Stdio::piped());
        let mut child = (engine.stdout(Stdio::piped()).spawn()).map_err(|error| {
            let program = program.display();
            Problem::new(format!("Cannot run {program} ({error}); check the path."))
        })?;
        let mut player = Self {
            program,
            input: child.stdin.take().expect("the input is a pipe"),
            replies: BufReader::new(child.stdout.take().expect("the output is a pipe")),
            child,
            seconds: 0.0,
        };
        let seats = vec![Control::Human; game.setup().players.into()];
        let mut save = game.save(baize_rules::Player::seated(&seats), Seed::default(), state);
        save.start = Some(state.position());
        player.send(&format!(r#"{{"cmd":"load","save":{:?}}}"#, Json::of(&save)))?;
        Ok(player)
    }

    pub fn think(&mut self, state: &AnyState, ask: &Ask) -> Result<Json, Problem> {
        let (position, seat, effort, seed) = (state.position(), ask.seat.0, ask.effort, ask.seed);
        let reply = self.send(&format!(
            r#"{{"cmd":"think","position":{position:?},"seat":{seat},"effort":{effort},"seed":{seed}}}"#
        ))?;
        self.seconds += reply.seconds;
        reply.action.ok_or_else(|| self.failure("it gave no move"))
    }

    fn send(&mut self, line: &str) -> Result<Reply, Problem> {
        let mut reply = String::new();
        (writeln!(self.input, "{line}"))
            .and_then(|()| self.replies.read_line(&mut reply))
            .map_err(|error| self.failure(&error.to_string()))?;
        let reply: Reply =
            serde_json::from_str(&reply).map_err(|_| self.failure("it gave no reply"))?;
        match &reply.error {
            Some(error) => Err(self.failure(error.trim_end_matches('.'))),
            None => Ok(reply),
        }
    }

    fn failure(&self, why: &str) -> Problem {
        let program = self.program.display();
        Problem::new(format!(
            "{program} cannot play ({why}); choose a build of baize-cli whose engine can think."
        ))
    }
}

impl Drop for Player<'_> {
    fn drop(&mut self) {
        // It may have ended already.
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
