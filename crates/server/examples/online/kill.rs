//! Kills the server at random while two rooms of each game play as fast as they can.

use crate::{player::*, served::*};
use baize_host::Update;
use baize_online::{Closed, Command, Phase, ToClient, Why};
use baize_rules::{Chance, Control, Level};
use std::{sync::mpsc, thread, time::Duration};

struct Table {
    players: Vec<Player>,
    has_bot: bool,
    /// Sent by this player, and not acknowledged.
    pending: Option<(usize, Command)>,
    moves: u64,
    /// Commands that a kill caught before their commit, and after it.
    caught: [u64; 2],
}

pub fn run(times: usize) {
    let folder = data_dir();
    let mut served = Served::start(folder.path());
    let games = baize_catalog::games().iter().map(|game| game.about().id);
    let open = |(game, has_bot)| {
        let last = if has_bot {
            Control::Bot(Level::Easy)
        } else {
            Control::Human
        };
        let players = start_game(served.port, game, &[Control::Human, Control::Human, last]);
        Table {
            players,
            has_bot,
            pending: None,
            moves: 0,
            caught: [0; 2],
        }
    };
    let mut tables: Vec<Table> = games
        .flat_map(|game| [(game, false), (game, true)])
        .map(open)
        .collect();
    let mut chance = Chance::new(1);
    for _ in 0..times {
        let port = served.port;
        thread::scope(|scope| {
            let (resumed, ready) = mpsc::channel::<()>();
            for table in &mut tables {
                let resumed = resumed.clone();
                scope.spawn(move || {
                    table.resume(port);
                    drop(resumed);
                    let ended = std::iter::repeat_with(|| table.play()).find_map(Result::err);
                    assert_eq!(ended.unwrap().why, Why::Unknown);
                });
            }
            drop(resumed);
            _ = ready.recv();
            thread::sleep(Duration::from_millis(chance.below(1000).into()));
            served.child.kill().unwrap();
        });
        drop(served);
        served = Served::start(folder.path());
    }
    tables
        .iter_mut()
        .for_each(|table| table.resume(served.port));
    let sum = |of: fn(&Table) -> u64| tables.iter().map(of).sum::<u64>();
    println!(
        "{} rooms resumed after each of {times} kills.",
        tables.len()
    );
    println!(
        "{} acknowledged moves, none lost.",
        sum(|table| table.moves)
    );
    let [before, after] = [sum(|table| table.caught[0]), sum(|table| table.caught[1])];
    println!(
        "Caught in flight: {before} before their commit and {after} after it; each then counted once."
    );
}

impl Table {
    /// Checks that all that anyone was told still holds, and sends the pending command again.
    fn resume(&mut self, port: u16) {
        let pending = self.pending.take();
        let mut backs: Vec<Player> = (self.players.iter())
            .map(|player| player.come_back(port).expect("the room should resume"))
            .collect();
        let is_done =
            |(mover, _): &(usize, _)| backs[*mover].welcome.done == self.players[*mover].number;
        let was_committed = pending.as_ref().is_some_and(is_done);
        let is_new_game = matches!(pending, Some((_, Command::Again | Command::Start { .. })));
        for (index, (before, back)) in self.players.iter().zip(&mut backs).enumerate() {
            let in_flight = pending.as_ref().is_some_and(|(mover, _)| *mover == index);
            assert!(
                back.welcome.done + u64::from(in_flight) >= before.number,
                "a move was lost"
            );
            assert!(
                is_new_game || back.log.starts_with(&before.log),
                "the log has lost a line: it had {} in {:?}, and has {} in {:?}",
                before.log.len(),
                before.room().phase,
                back.log.len(),
                back.room().phase
            );
            back.number = before.number;
        }
        if let Some((mover, command)) = pending {
            let (before, back) = (&self.players[mover], &mut backs[mover]);
            if !was_committed && !self.has_bot && !is_new_game {
                assert_eq!(back.standing(), before.standing());
            }
            let (heard, refusal) = back.numbered(before.number, command).unwrap();
            assert_eq!(refusal.or(hosts_refusal(&heard)), None);
            let has_moved = heard
                .iter()
                .any(|message| matches!(message, ToClient::Play(Update::Standing(_))));
            assert!(
                self.has_bot || is_new_game || has_moved != was_committed,
                "a move did not count once"
            );
            self.caught[usize::from(was_committed)] += 1;
        }
        catch_up(&mut backs);
        self.players = backs;
    }

    fn play(&mut self) -> Result<(), Closed> {
        for player in &mut self.players {
            player.try_catch_up()?;
            player.frames.clear();
        }
        let (mover, command) = match self.players[0].room().phase {
            Phase::Over => (0, Command::Again),
            Phase::Lobby => (0, Command::Start { bots: Level::Easy }),
            Phase::Playing => match self.players.iter().position(Player::is_asked) {
                Some(mover) => (mover, self.players[mover].random_move()),
                None => {
                    thread::sleep(Duration::from_millis(2));
                    return Ok(());
                }
            },
        };
        if command == Command::Again {
            self.players
                .iter_mut()
                .for_each(|player| player.log.clear());
        }
        self.pending = Some((mover, command.clone()));
        let (heard, refusal) = self.players[mover].attempt(command)?;
        assert_eq!(refusal.or(hosts_refusal(&heard)), None);
        (self.pending, self.moves) = (None, self.moves + 1);
        Ok(())
    }
}
