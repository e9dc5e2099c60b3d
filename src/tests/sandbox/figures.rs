//! Benchmarks. `docs/performance.md` says how to run them.

use super::*;
use crate::{
    app,
    free::Deed,
    settings::Pace,
    tests::meters::{megabytes, milliseconds},
};
use baize_pieces::{Item, Kind};
use baize_sandbox::TableSize;

/// With no probe, which would cost more than the frame itself.
fn unwatched(data: &std::path::Path) -> Driver {
    let launch = launch(data, "--sandbox --seed 1");
    let mut driver = Driver::of(app::build(without_renderer(&launch), launch));
    driver.until_world("the sandbox", |world| world.contains_resource::<Free>());
    driver.free().act(Op::TableSize(TableSize::Huge));
    rest(&mut driver);
    driver
}

fn rest(driver: &mut Driver) {
    driver.app.update();
    driver.until_world("rest", |world| {
        world.resource::<baize_table::Beat>().is_still()
    });
}

/// Of each 50 piles, two are stacks of 51 chips and the rest are single pieces.
fn drag_among(loose: usize) {
    let data = tempfile::tempdir().unwrap();
    let mut driver = unwatched(data.path());
    let before = megabytes("VmRSS:");
    let singles = ["Meeple", "Pawn", "Cube", "Disc", "d6"].map(|name| entry(name).remove(0));
    let chip = Item {
        scale: 0.5,
        ..entry("Chips of 5").remove(0).items.remove(0)
    };
    let piles = (0..loose).map(|index| Pile {
        pose: Pose::at([
            (index % 90) as f32 * 2.6 - 116.0,
            (index / 90) as f32 * 2.6 - 72.0,
        ]),
        ..if index % 25 == 24 {
            Pile {
                items: vec![chip.clone(); 51],
                ..default()
            }
        } else {
            singles[index % 5].clone()
        }
    });
    let piles = piles.collect();
    let first = driver
        .free()
        .act(Op::Add {
            piles,
            near: Pose::default(),
        })
        .unwrap()
        .made[0];
    rest(&mut driver);
    let (count, start) = (
        driver.free().local().unwrap().contents().count(),
        driver.free().view.pile(first).unwrap().pose.at,
    );
    driver.point(driver.pixel(start));
    driver.free().lift(first, true, None);
    let mut frames: Vec<f64> = (0..600u16)
        .map(|frame| {
            driver.point(driver.pixel([start[0] + f32::from(frame) * 0.3, start[1] + 6.0]));
            milliseconds(|| driver.app.update())
        })
        .collect();
    assert!(driver.free().held().is_some());
    frames.sort_by(f64::total_cmp);
    let memory = megabytes("VmRSS:") - before;
    driver.button(MouseButton::Left, ButtonState::Pressed);
    driver.button(MouseButton::Left, ButtonState::Released);
    let drop = milliseconds(|| driver.app.update());
    println!(
        "{loose} loose, {count} in all: median {:.2} ms, 99% {:.2} ms, the drop {drop:.1} ms, {memory:.0} MB",
        frames[300], frames[594]
    );
}

#[test]
#[ignore = "a benchmark"]
fn drag_among_500() {
    drag_among(500);
}

#[test]
#[ignore = "a benchmark"]
fn drag_among_5000() {
    drag_among(5_000);
}

#[test]
#[ignore = "a benchmark"]
fn a_deck_of_250() {
    let data = tempfile::tempdir().unwrap();
    let mut driver = unwatched(data.path());
    let items = entry("Playing cards")
        .remove(0)
        .items
        .into_iter()
        .cycle()
        .take(250)
        .collect();
    let deck = driver
        .free()
        .act(Op::Add {
            piles: vec![Pile { items, ..default() }],
            near: Pose::default(),
        })
        .unwrap()
        .made;
    for deed in [Deed::Roll, Deed::Look, Deed::Spread] {
        rest(&mut driver);
        let time = milliseconds(|| {
            driver.free().perform(deed, deck.clone());
            driver.app.update();
        });
        assert_eq!(driver.free().refusal, None);
        println!("{deed:?}: {time:.1} ms");
    }
}

#[test]
#[ignore = "a benchmark"]
fn six_hundred_rolls_of_each_die() {
    // The chi-squared values that a fair die exceeds one time in a thousand.
    for (sides, limit) in [
        (4, 16.27),
        (6, 20.52),
        (8, 24.32),
        (10, 27.88),
        (12, 31.26),
        (20, 43.82),
    ] {
        let data = tempfile::tempdir().unwrap();
        let mut driver = unwatched(data.path());
        driver.set_pace(Pace::Instant);
        let die = |index: u8| Pile {
            pose: Pose::at([f32::from(index % 5) * 12.0, f32::from(index / 5) * 12.0]),
            ..entry(&format!("d{sides}")).remove(0)
        };
        let dice = driver
            .free()
            .act(Op::Add {
                piles: (0..20).map(die).collect(),
                near: Pose::default(),
            })
            .unwrap()
            .made;
        let mut counts = vec![0.0; sides];
        for _ in 0..30 {
            rest(&mut driver);
            driver.free().perform(Deed::Roll, dice.clone());
            rest(&mut driver);
            for seen in &driver.free().view.piles {
                let Kind::Die { shows, .. } = seen.top.kind else {
                    panic!("a die")
                };
                counts[usize::from(shows) - 1] += 1.0;
            }
        }
        let expected = 600.0 / sides as f32;
        let chi_squared: f32 = counts
            .iter()
            .map(|count| (count - expected).powi(2) / expected)
            .sum();
        println!("d{sides}: chi-squared {chi_squared:.1} (limit {limit}) {counts:?}");
        assert!(chi_squared < limit);
    }
}
