use super::*;
use crate::settings::Pace;
use baize_pieces::{Item, Kind, Posture, Spin};
use baize_table::{Beat, Motion, Push, Toss};
use bevy::time::TimeUpdateStrategy;
use std::time::Duration;

impl Driver {
    fn toss(&mut self, pile: PileId, velocity: [f32; 3]) {
        let toss = Toss {
            piece: pile.piece(),
            velocity,
            whirl: [0.0; 3],
            roll: None,
        };
        self.app.world_mut().write_message(Push::Toss(toss));
    }

    /// Runs until all is still, and gives each body's last pose under physics and the lowest that any was.
    fn watch_tumble(&mut self) -> (Vec<(PileId, Transform)>, f32) {
        let (mut last, mut lowest) = (Vec::new(), f32::MAX);
        while last.is_empty() || !self.report().is_still {
            self.app.update();
            let world = self.app.world_mut();
            if world
                .query::<&Motion>()
                .iter(world)
                .any(|motion| matches!(motion, Motion::Tumbling(_)))
            {
                last = self.bodies();
                lowest = last
                    .iter()
                    .fold(lowest, |lowest, (_, at)| at.translation.y.min(lowest));
            }
        }
        (last, lowest)
    }
}

#[test]
fn a_set_up_table_falls_asleep_and_has_not_moved_a_minute_later() {
    let data = tempfile::tempdir().unwrap();
    let mut driver = Driver::start(data.path(), &format!("--sandbox {GAME}"));
    driver.set_pace(Pace::Normal);
    driver.act(Op::Lively(true));
    driver.add("Five dice", [-20.0, 10.0]);
    let before = driver.bodies();
    driver
        .app
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1)));
    for _ in 0..60 {
        driver.app.update();
        assert!(driver.app.world().resource::<Beat>().is_still());
    }
    assert!(before.len() > 30 && driver.bodies() == before);
}

#[test]
fn a_piece_thrown_off_the_table_comes_back_with_its_face_unchanged() {
    let (mut driver, _data) = empty_table();
    driver.act(Op::Lively(true));
    let coin = driver.add("Coin", [25.0, 0.0])[0];
    driver.act(Op::Flip(vec![coin]));
    let before = (driver.bodies(), driver.report().piles.clone());
    driver.toss(coin, [150.0, 0.0, 40.0]);
    assert!(driver.watch_tumble().1 < -5.0, "it really fell");
    assert_eq!((driver.bodies(), driver.report().piles.clone()), before);
}

#[test]
fn a_tower_of_twenty_tiles_stands_until_it_is_hit() {
    let (mut driver, _data) = empty_table();
    driver.act(Op::Lively(true));
    let tile = Item {
        kind: Kind::Plain,
        ..entry("Dominoes").remove(0).items.remove(0)
    };
    let tower = driver.act(Op::Add {
        piles: vec![Pile::of(tile, Pose::default()); 20],
        near: Pose::default(),
    });
    let before = driver.bodies();
    assert!(before[19].1.translation.y > 9.0);
    tower.iter().for_each(|&tile| driver.toss(tile, [0.0; 3]));
    let (at_rest, _) = driver.watch_tumble();
    for ((_, was), (_, is)) in before.iter().zip(at_rest) {
        assert!(
            was.translation.distance(is.translation) < 0.3,
            "{was:?} {is:?}"
        );
    }

    let cube = driver.add("Cube", [-14.0, 0.0])[0];
    driver.act(Op::Resize {
        piles: vec![cube],
        scale: 3.0,
    });
    driver.toss(cube, [160.0, 0.0, 40.0]);
    driver.watch_tumble();
    assert!(driver.bodies().iter().all(|(_, at)| at.translation.y < 7.0));
    driver.press("Undo");
    assert!(driver.bodies()[19].1.translation.y > 9.0);
}

#[test]
fn a_calm_table_is_not_disturbed_and_dice_show_what_they_rolled() {
    let (mut driver, _data) = empty_table();
    let pawn = driver.add("Pawn", [0.0; 2])[0];
    let dice = ["d4", "d6", "d8", "d10", "d12", "d20"].map(|name| driver.add(name, [0.0; 2])[0]);
    let before = driver.bodies();
    driver.free().perform(crate::free::Deed::Roll, dice.into());
    let (at_rest, _) = driver.watch_tumble();
    assert_eq!(driver.bodies()[0], before[0]);
    assert_eq!(
        driver.free().view.pile(pawn).unwrap().top.posture,
        Posture::Upright
    );
    let mut total = 0;
    for (id, Transform { rotation, .. }) in &at_rest[1..] {
        let Kind::Die { sides, shows } = driver.free().view.pile(*id).unwrap().top.kind else {
            panic!("a die")
        };
        let spin = Spin([rotation.x, -rotation.z, rotation.y, rotation.w]);
        assert_eq!(baize_chest::Die::with(sides).unwrap().reads(spin), shows);
        total += shows;
    }
    assert!(
        driver.last_line().ends_with(&format!("= {total}.")),
        "{}",
        driver.last_line()
    );
}
