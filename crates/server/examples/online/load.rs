//! Rooms of four people, of each game in turn, that each make a random move every two seconds.

use crate::{player::*, served::*};
use baize_catalog::AnyGame;
use baize_host::Update;
use baize_online::{Command, ToClient, ToServer};
use baize_rules::{Chance, Control, Level, Setup};
use std::{
    process,
    sync::{
        Mutex, OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

const EVERY: Duration = Duration::from_secs(2);
const TARGET: Duration = Duration::from_millis(50);
/// A room makes up to so many moves before it is timed, so that not every game is in its opening.
const HEAD_START: u32 = 100;

struct Table {
    players: Vec<Player>,
    /// Each seat's last `Standing`, which is parsed only if that seat is to move.
    standings: Vec<String>,
    bytes: usize,
}

pub fn run(rooms: usize, seconds: usize) {
    let folder = data_dir();
    println!("Syncing 4 KB: {}.", spread(sync_times(folder.path())));
    let served = Served::start(folder.path());
    let open = |entry: &baize_catalog::Entry| {
        baize_catalog::open(&Setup::new(entry.about().id, 4)).unwrap()
    };
    let games: Vec<AnyGame> = baize_catalog::games().iter().map(open).collect();
    let (ready, window, doors) = (
        AtomicUsize::new(0),
        OnceLock::new(),
        [(); 4].map(Mutex::new),
    );
    let length = Duration::from_secs(seconds as u64);
    let meter = || {
        (
            cpu_seconds(served.child.id()),
            cpu_seconds(process::id()),
            served.health(),
        )
    };
    let (results, before, after) = thread::scope(|scope| {
        let spawn = |room: usize| {
            let (game, door) = (&games[room % games.len()], &doors[room % doors.len()]);
            let (ready, window, port) = (&ready, &window, served.port);
            scope.spawn(move || {
                let mut chance = Chance::new(room as u64);
                let turn = door.lock().unwrap();
                let mut table = Table::open(port, game);
                (0..chance.below(HEAD_START)).for_each(|_| _ = table.step());
                drop(turn);
                ready.fetch_add(1, Relaxed);
                while window.get().is_none() {
                    thread::sleep(EVERY);
                    table
                        .players
                        .iter_mut()
                        .for_each(|player| player.send(&ToServer::Heartbeat));
                }
                let from: Instant = *window.wait();
                table.timed(from + EVERY * chance.below(10_000) / 10_000, from + length)
            })
        };
        let threads: Vec<_> = (0..rooms).map(spawn).collect();
        while ready.load(Relaxed) < rooms {
            assert!(
                !threads.iter().any(|thread| thread.is_finished()),
                "a room failed"
            );
            thread::sleep(EVERY / 4);
        }
        let from = *window.get_or_init(|| Instant::now() + 2 * EVERY);
        thread::sleep(from - Instant::now());
        let before = meter();
        thread::sleep(length);
        let after = meter();
        let results = threads.into_iter().map(|thread| thread.join().unwrap());
        (results.collect::<Vec<_>>(), before, after)
    });

    let times: Vec<Duration> = results
        .iter()
        .flat_map(|(times, _)| times.clone())
        .collect();
    let (moves, seconds) = (times.len() as f64, seconds as f64);
    let within = times.iter().filter(|&&time| time <= TARGET).count() as f64;
    let bytes: usize = results.iter().map(|(_, table)| table.bytes).sum();
    let gained =
        |figure: &str| after.2[figure].as_f64().unwrap() - before.2[figure].as_f64().unwrap();
    println!(
        "{rooms} rooms, {} connections, {moves} moves in {seconds} s.",
        after.2["connections"]
    );
    println!(
        "Answered: {}; {:.2}% within 50 ms.",
        spread(times),
        100.0 * within / moves
    );
    println!("The server's peak memory: {} MB.", served.peak_megabytes());
    for (who, used) in [
        ("server", after.0 - before.0),
        ("generator", after.1 - before.1),
    ] {
        let (cores, each) = (used / seconds, 1e3 * used / moves);
        println!("The {who}'s CPU time: {cores:.2} of a core, {each:.2} ms a move.");
    }
    println!(
        "Commits: {:.1} moves each, {:.1} ms on average. Sent: {:.0} KB a move.",
        gained("writes") / gained("commits"),
        gained("commit_microseconds") / gained("commits") / 1e3,
        bytes as f64 / moves / 1e3,
    );
}

impl Table {
    fn open(port: u16, game: &AnyGame) -> Self {
        let players = start_game(port, game.about().id, &[Control::Human; 4]);
        let mut table = Self {
            players,
            standings: Vec::new(),
            bytes: 0,
        };
        table.take_stock(game);
        table
    }

    fn take_stock(&mut self, game: &AnyGame) {
        let last_standing = |player: &mut Player| {
            player.game = Some(game.clone());
            let frames = std::mem::take(&mut player.frames);
            frames
                .into_iter()
                .rfind(|frame| is_standing(frame))
                .unwrap()
        };
        self.standings = self.players.iter_mut().map(last_standing).collect();
    }

    /// A move that is sent late, because the last one was slow, counts from when it was due.
    fn timed(mut self, mut due: Instant, until: Instant) -> (Vec<Duration>, Self) {
        let mut times = Vec::new();
        self.bytes = 0;
        let mut late = Duration::ZERO;
        while due < until {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            times.push(late + self.step());
            due += EVERY;
            late = Instant::now().saturating_duration_since(due);
            // An idle client owes the server a sign of life.
            if times.len() % 5 == 0 {
                self.players
                    .iter_mut()
                    .for_each(|player| player.send(&ToServer::Heartbeat));
            }
        }
        (times, self)
    }

    /// The time from sending a move until it is `Done`.
    fn step(&mut self) -> Duration {
        let is_asked = |frame: &String| {
            let tail = &frame[frame.rfind(r#""waiting":"#).unwrap()..];
            !tail.contains(r#""prompt":null"#)
        };
        let Some(mover) = self.standings.iter().position(is_asked) else {
            self.players[0].obeyed(Command::Again);
            self.players[0].obeyed(Command::Start { bots: Level::Easy });
            catch_up(&mut self.players);
            self.take_stock(&self.players[0].game.clone().unwrap());
            return self.step();
        };
        let player = &mut self.players[mover];
        if let Ok(ToClient::Play(Update::Standing(standing))) =
            serde_json::from_str(&self.standings[mover])
        {
            player.standing = Some(standing);
        }
        let command = player.random_move();
        player.number += 1;
        let sent = Instant::now();
        player.send(&ToServer::Do {
            number: player.number,
            command,
        });
        self.read_until(mover, |frame| frame.starts_with(r#"{"done""#));
        let time = sent.elapsed();
        (0..4)
            .filter(|&seat| seat != mover)
            .for_each(|seat| self.read_until(seat, is_standing));
        time
    }

    fn read_until(&mut self, seat: usize, is_last: fn(&str) -> bool) {
        loop {
            let frame = read(&mut self.players[seat].socket).unwrap();
            assert!(!frame.starts_with(r#"{"play":{"refused""#), "{frame}");
            let is_last = is_last(&frame);
            self.bytes += frame.len();
            if is_standing(&frame) {
                self.standings[seat] = frame;
            }
            if is_last {
                return;
            }
        }
    }
}

fn is_standing(frame: &str) -> bool {
    frame.starts_with(r#"{"play":{"standing""#)
}
