//! A benchmark of any ruled game's table. `docs/performance.md` says how to run it.

use super::driver::*;
use crate::{app, play::Session};
use baize_rules::Control;
use baize_table::{Beat, Table};
use std::time::Instant;

pub fn milliseconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1e3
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
    let launch = launch(data.path(), path.to_str().unwrap());
    // With no probe, which would cost more than the frame itself.
    let mut driver = Driver::of(app::build(without_renderer(&launch), launch));
    driver.until_world("a question", |world| {
        world
            .get_resource_mut::<Session>()
            .is_some_and(|mut session| {
                session.uncover();
                session.turn.is_some()
            })
    });
    driver.app.update();
    driver.until_world("rest", |world| world.resource::<Beat>().is_still());
    let mut frames: Vec<f64> = (0..600u16)
        .map(|frame| {
            driver.point([
                200.0 + f32::from(frame % 100) * 10.0,
                120.0 + f32::from(frame / 100) * 95.0,
            ]);
            milliseconds(|| driver.app.update())
        })
        .collect();
    frames.sort_by(f64::total_cmp);
    let pieces = driver.app.world().resource::<Table>().layout().pieces.len();
    println!(
        "{pieces} pieces: median {:.2} ms, 99% {:.2} ms",
        frames[300], frames[594]
    );
}
