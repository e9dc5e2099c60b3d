//! Benchmarks of any ruled game's table. `docs/performance.md` says how to run them.

use super::driver::*;
use crate::{app, play::Session, settings::Detail};
use baize_rules::Control;
use baize_table::{Beat, Table};
use bevy::{prelude::*, time::TimeUpdateStrategy};
use std::{
    path::Path,
    time::{Duration, Instant},
};

pub fn milliseconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1e3
}

fn spread(mut frames: Vec<f64>) -> String {
    frames.sort_by(f64::total_cmp);
    let [median, most, longest] = [50, 99, 100].map(|part| frames[(frames.len() - 1) * part / 100]);
    format!("median {median:.2} ms, 99% {most:.2} ms, longest {longest:.2} ms")
}

/// With no probe, which would cost more than the frame itself.
fn at_high_quality(data_dir: &Path, flags: &str) -> Driver {
    let mut launch = launch(data_dir, flags);
    launch.quality = Some(Detail::High);
    Driver::of(app::build(without_renderer(&launch), launch))
}

fn is_asked(world: &mut World) -> bool {
    (world.get_resource_mut::<Session>()).is_some_and(|mut session| {
        session.uncover();
        session.turn.is_some()
    })
}

/// Opens the save that `SAVE` names, with a person in every seat, and sweeps the pointer over it.
#[test]
#[ignore = "a benchmark"]
fn pointing_at_a_saved_table() {
    let path = std::env::var("SAVE").expect("SAVE should name a save");
    let (mut save, data) = (
        baize_storage::read(path.as_ref()).unwrap(),
        tempfile::tempdir().unwrap(),
    );
    (save.players.iter_mut()).for_each(|player| player.control = Control::Human);
    let path = data.path().join("late.baize");
    baize_storage::write(&path, &save).unwrap();
    let mut driver = at_high_quality(data.path(), path.to_str().unwrap());
    driver.until_world("a question", is_asked);
    driver.app.update();
    driver.until_world("rest", |world| world.resource::<Beat>().is_still());
    let frames: Vec<f64> = (0..600u16)
        .map(|frame| {
            driver.point([
                200.0 + f32::from(frame % 100) * 10.0,
                120.0 + f32::from(frame / 100) * 95.0,
            ]);
            milliseconds(|| driver.app.update())
        })
        .collect();
    let pieces = driver.app.world().resource::<Table>().layout().pieces.len();
    println!("{pieces} pieces: {}", spread(frames));
}

/// From the first frame of the game that `FLAGS` describe, in real time and at the usual pace.
#[test]
#[ignore = "a benchmark"]
fn starting_a_game() {
    let data = tempfile::tempdir().unwrap();
    let mut driver = at_high_quality(data.path(), &std::env::var("FLAGS").unwrap());
    driver.app.insert_resource(TimeUpdateStrategy::Automatic);
    let started = Instant::now();
    let mut until = |is_so: &dyn Fn(&mut World) -> bool| {
        driver.until_world("the first choice", |world| {
            // Frames that ran flat out would take a core from the drawing of faces.
            std::thread::sleep(Duration::from_millis(12));
            is_so(world)
        });
        started.elapsed()
    };
    let asked = until(&is_asked);
    let drawn = until(&|world| world.resource::<Beat>().is_still());
    println!("Asked after {asked:.2?}; every face drawn and all at rest after {drawn:.2?}");
}
