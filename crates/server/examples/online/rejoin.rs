//! Coming back to a four-player game of Ark Nova that `easy` bots' moves have brought to its end.

use crate::{player::*, served::*};
use baize_bots::Ask;
use baize_online::{Entry, routes};
use baize_rules::{Control, Level};
use std::{process, time::Instant};

const GAME: &str = "ark-nova";

pub fn run() {
    let folder = data_dir();
    let mut served = Served::start(folder.path());
    let mut players = start_game(served.port, GAME, &[Control::Human; 4]);
    let mut moves = 0;
    // The whole history is longest at the very end, so that is what is timed.
    while let Some(mover) = players.iter_mut().find(|player| player.is_asked()) {
        let (game, seat) = (mover.game.clone().unwrap(), mover.seat.unwrap());
        let ask = Ask {
            seat,
            level: Level::Easy,
            effort: 1.0,
            seed: moves,
        };
        let thinker = game.thinker(&mover.standing().view).unwrap();
        let parts = (0..game.parts(ask.level)).map(|part| thinker.think(&ask, part));
        mover.obeyed(mover.act(baize_bots::merge(parts).unwrap()));
        catch_up(&mut players);
        players.iter_mut().for_each(|player| player.frames.clear());
        moves += 1;
    }
    let ann = &players[0];
    let rejoin = |port| {
        let began = Instant::now();
        let socket = dial(port, &routes::socket(&ann.welcome.code), &[]).unwrap();
        let mut back = Player::greet(socket, Entry::Return(ann.welcome.token.clone())).unwrap();
        back.wait_until(|back| back.standing.is_some());
        let time = began.elapsed();
        assert_eq!((&back.log, back.standing()), (&ann.log, ann.standing()));
        (time, back.frames.iter().map(String::len).sum::<usize>())
    };
    let (lines, kilobytes) = (ann.log.len(), rejoin(served.port).1 / 1000);
    println!("{moves} moves, {lines} lines of log, {kilobytes} KB sent on a rejoin.");
    let used = |served: &Served| cpu_seconds(served.child.id()) + cpu_seconds(process::id());
    let before = used(&served);
    let warm = (0..20).map(|_| rejoin(served.port).0).collect();
    println!("With the room in memory: {}.", spread(warm));
    let each = |seconds: f64| {
        format!(
            "  CPU time of server and client: {:.0} ms each.",
            seconds * 1e3 / 20.0
        )
    };
    println!("{}", each(used(&served) - before));
    let (mut cold, mut seconds) = (Vec::new(), 0.0);
    for _ in 0..20 {
        drop(served);
        served = Served::start(folder.path());
        let before = used(&served);
        cold.push(rejoin(served.port).0);
        seconds += used(&served) - before;
    }
    println!("From disk, after a kill: {}.", spread(cold));
    println!("{}", each(seconds));
}
