//! Benchmarks of any ruled game's table. `docs/performance.md` says how to run them.

use super::{driver::*, meters::*};
use crate::{
    app,
    orders::Orders,
    play::Session,
    settings::{Detail, Pace},
};
use baize_rules::{Control, Json};
use baize_table::{Beat, Motion, Table};
use bevy::{prelude::*, time::TimeUpdateStrategy};
use std::{
    path::Path,
    time::{Duration, Instant},
};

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

/// What `easy` would play for the person who is asked.
fn next_move(world: &mut World) -> Option<Json> {
    is_asked(world).then_some(())?;
    easy_move(world.resource())
}

/// Plays to the end with the pointer wandering, and gives each frame's milliseconds and what it told.
fn play_out(driver: &mut Driver) -> Vec<(f64, String)> {
    let mut frames = Vec::new();
    loop {
        let step = frames.len() as f32;
        let world = driver.app.world_mut();
        // Waiting is cut short, since a frame in which nothing moves costs the same at any length.
        let is_still = world.query::<&Motion>().iter(world).all(Motion::is_resting);
        let rate = if is_still { 20 } else { 60 };
        world.insert_resource(TimeUpdateStrategy::ManualDuration(
            Duration::from_secs(1) / rate,
        ));
        let answer = world
            .resource::<Beat>()
            .is_still()
            .then(|| next_move(world))
            .flatten();
        if answer.is_some() || frames.len() % 10 == 0 {
            driver.point([300.0 + step * 7.0 % 700.0, 150.0 + step * 3.0 % 400.0]);
        }
        let began = own_time();
        if let Some(action) = answer {
            driver.app.world_mut().resource_mut::<Session>().act(action);
        }
        driver.app.update();
        let took = own_time().saturating_sub(began).as_secs_f64() * 1e3;
        let world = driver.app.world();
        let session = world.resource::<Session>();
        let told = session.log.last().map(|told| session.spell(&told.text));
        frames.push((took, told.unwrap_or_default()));
        if session.outcome.is_some() && world.resource::<Beat>().is_still() {
            return frames;
        }
    }
}

fn until_laid_out(driver: &mut Driver) {
    driver.until_world("the table", |world| {
        !world.resource::<Table>().layout().pieces.is_empty()
    });
    (0..10).for_each(|_| driver.app.update());
}

/// Every frame of the game that `FLAGS` describe, once its table is laid out.
#[test]
#[ignore = "a benchmark for Linux"]
fn a_whole_game() {
    let data = tempfile::tempdir().unwrap();
    let mut driver = at_high_quality(data.path(), &std::env::var("FLAGS").unwrap());
    driver.set_pace(Pace::Quick);
    until_laid_out(&mut driver);
    let mut frames = play_out(&mut driver);
    frames.sort_by(|a, b| b.0.total_cmp(&a.0));
    let times = Vec::from_iter(frames.iter().map(|frame| frame.0));
    let slow = times.iter().filter(|&&took| took >= 8.0).count();
    println!(
        "{} frames, {slow} of 8 ms or more: {}",
        frames.len(),
        spread(times)
    );
    for (took, told) in &frames[..3] {
        println!("  {took:.1} ms after: {told}");
    }
}

/// The game that `FLAGS` describe, with ten seeds in a row.
#[test]
#[ignore = "a benchmark for Linux"]
fn ten_games() {
    let (data, flags) = (
        tempfile::tempdir().unwrap(),
        std::env::var("FLAGS").unwrap(),
    );
    let mut driver = at_high_quality(data.path(), "");
    driver.set_pace(Pace::Instant);
    let mut memory = Vec::new();
    for seed in 1..=10 {
        let order = launch(data.path(), &format!("{flags} --seed {seed}")).order;
        driver
            .app
            .world_mut()
            .resource_mut::<Orders>()
            .0
            .extend(order);
        until_laid_out(&mut driver);
        play_out(&mut driver);
        memory.push(megabytes("VmRSS:"));
    }
    let growth = 100.0 * (memory[9] / memory[1] - 1.0);
    println!("MB after each game: {memory:.0?}; the tenth is {growth:+.1}% on the second");
}
