//! The table with no rules plugin and no game: one wooden block.

use super::driver::*;
use baize_pieces::*;
use baize_table::{Beat, Body, Cue, Hand, Handling, Lens, Motion, Table, TablePlugin};
use bevy::{
    input::{
        ButtonState,
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
};
use bevy_rapier3d::prelude::RigidBody;
use std::sync::Arc;

struct Carpenter;

impl Artist for Carpenter {
    fn model(&self, _: &Key) -> Option<Model> {
        let outline = Bounds::default().grown(1.0).corners().to_vec();
        let solid = Solid::Slab {
            outline,
            thickness: 2.0,
            bevel: 0.1,
        };
        Some(Model {
            stuff: Stuff::Wood,
            parts: vec![Part {
                solid,
                at: [0.0; 3],
                finish: Finish::Owner,
            }],
        })
    }

    fn draw(&self, _: &Key) -> Option<Svg> {
        None
    }
}

fn block_at(at: Point, reach: f32) -> Layout {
    let block = Piece {
        id: "block".into(),
        pose: Pose::at(at),
        ..default()
    };
    Layout {
        pieces: vec![block],
        focus: Bounds::default().grown(reach),
        ..default()
    }
}

fn rest(driver: &mut Driver) {
    driver.app.update();
    driver.until_world("rest", |world| world.resource::<Beat>().is_still());
}

fn bare_table() -> Driver {
    let mut app = App::new();
    app.add_plugins((
        without_renderer(&launch("unused".as_ref(), "")),
        TablePlugin {
            print_pattern: crate::platform::print_pattern,
        },
    ));
    let mut driver = Driver::of(app);
    let world = driver.app.world_mut();
    world.resource_mut::<Table>().open(
        Arc::new(Carpenter),
        Arc::new(|_, _| Box::pin(async { None })),
        Vec::new(),
    );
    world
        .resource_mut::<Table>()
        .show(block_at([0.0, 0.0], 15.0));
    world.resource_mut::<Hand>().liftable = vec!["block".into()];
    rest(&mut driver);
    driver
}

fn pixel(driver: &Driver, at: Point, height: f32) -> Vec2 {
    driver.app.world().resource::<Lens>().pixel(at, height)
}

fn block(driver: &mut Driver) -> (Vec3, RigidBody, bool) {
    let world = driver.app.world_mut();
    let (at, kind, motion) = world
        .query_filtered::<(&Transform, &RigidBody, &Motion), With<Body>>()
        .single(world)
        .unwrap();
    (at.translation, *kind, motion.is_resting())
}

fn carry_to(driver: &mut Driver, to: Point) {
    driver.point(pixel(driver, [0.0, 0.0], 1.9).into());
    driver.button(MouseButton::Left, ButtonState::Pressed);
    driver.point(pixel(driver, to, 0.0).into());
    rest(driver);
}

#[test]
fn a_piece_lifts_follows_the_pointer_falls_and_settles() {
    let mut driver = bare_table();
    carry_to(&mut driver, [8.0, 4.0]);
    let (held, ..) = block(&mut driver);
    assert!(
        held.y > 2.0 && held.xz().distance(Vec2::new(8.0, -4.0)) < 0.1,
        "{held}"
    );

    let mut cues = driver
        .app
        .world()
        .resource::<Messages<Cue>>()
        .get_cursor_current();
    driver.button(MouseButton::Left, ButtonState::Released);
    driver.app.update();
    let world = driver.app.world_mut();
    let Some(Handling::Dropped(_, aim)) = world.resource_mut::<Messages<Handling>>().drain().last()
    else {
        panic!("no drop")
    };
    world.resource_mut::<Table>().show(block_at(aim.at, 15.0));

    let (mut heights, mut knocked_at) = (vec![held.y], None);
    while let (at, kind, false) = block(&mut driver) {
        heights.extend((kind == RigidBody::Dynamic).then_some(at.y));
        driver.app.update();
        if cues
            .read(driver.app.world().resource())
            .any(|cue| *cue == Cue::Land(Stuff::Wood))
        {
            knocked_at = Some(at.y);
        }
    }
    let drops: Vec<f32> = heights.windows(2).map(|pair| pair[0] - pair[1]).collect();
    assert!(
        0.0 < drops[0] && drops[0] < drops[1] && drops[1] < drops[2],
        "it gathers speed: {heights:?}"
    );
    assert!(
        heights.iter().all(|&height| height > 0.9),
        "it does not sink into the table: {heights:?}"
    );
    assert!(
        knocked_at.is_some_and(|height| height < 1.3),
        "it is heard as it lands: {knocked_at:?}"
    );
    let (at, kind, _) = block(&mut driver);
    assert!(
        at.distance(Vec3::new(8.0, 1.0, -4.0)) < 0.01 && kind == RigidBody::Fixed,
        "{at}"
    );
}

#[test]
fn a_drop_that_nobody_takes_up_goes_home() {
    let mut driver = bare_table();
    carry_to(&mut driver, [-12.0, 9.0]);
    driver.button(MouseButton::Left, ButtonState::Released);
    rest(&mut driver);
    assert_eq!(block(&mut driver).0, Vec3::Y);
}

#[test]
fn the_camera_keeps_a_growing_layout_in_view() {
    let mut driver = bare_table();
    driver
        .app
        .world_mut()
        .resource_mut::<Table>()
        .show(block_at([0.0, 0.0], 120.0));
    rest(&mut driver);
    let seen = Bounds::default()
        .grown(120.0)
        .corners()
        .map(|corner| pixel(&driver, corner, 0.0));
    let seen = seen
        .into_iter()
        .fold(Rect::EMPTY, |seen, corner| seen.union_point(corner));
    assert!(
        seen.min.min_element() > -2.0
            && seen.max.x < 1282.0
            && seen.max.y < 722.0
            && seen.height() > 700.0,
        "{seen:?}"
    );
}

#[test]
fn a_wheel_zooms_towards_the_pointer_and_a_trackpad_pans() {
    let mut driver = bare_table();
    let (anchor, middle) = (
        pixel(&driver, [10.0, 5.0], 0.0),
        pixel(&driver, [0.0, 0.0], 0.0),
    );
    driver.point(anchor.into());
    driver.send(|window| MouseWheel {
        unit: MouseScrollUnit::Line,
        x: 0.0,
        y: 3.0,
        window,
        phase: TouchPhase::Moved,
    });
    rest(&mut driver);
    assert!(pixel(&driver, [10.0, 5.0], 0.0).distance(anchor) < 1.0);
    assert!(pixel(&driver, [0.0, 0.0], 0.0).distance(anchor) > middle.distance(anchor) * 1.3);

    driver.send(|window| MouseWheel {
        unit: MouseScrollUnit::Pixel,
        x: 50.0,
        y: 0.0,
        window,
        phase: TouchPhase::Moved,
    });
    rest(&mut driver);
    assert!((pixel(&driver, [10.0, 5.0], 0.0) - anchor).distance(Vec2::new(50.0, 0.0)) < 6.0);
}

#[test]
fn a_piece_falls_where_another_has_been_taken_away() {
    let mut driver = bare_table();
    let moves = [&[0.0, 8.0][..], &[-8.0, 8.0], &[-8.0], &[8.0]];
    for (count, places) in (0u8..).zip(moves.repeat(2)) {
        driver.app.world_mut().resource_mut::<Beat>().speed = f32::from(1 + count / 4);
        // Physics takes more care over a piece that falls further in a step than it is thick.
        let piece = |(id, &east): (&str, &f32)| Piece {
            id: id.into(),
            pose: Pose::at([east, 0.0]),
            scale: if id == "chip" { 0.055 } else { 1.0 },
            ..default()
        };
        let layout = Layout {
            pieces: ["chip", "block"]
                .into_iter()
                .zip(places)
                .map(piece)
                .collect(),
            ..block_at([0.0; 2], 15.0)
        };
        driver.app.world_mut().resource_mut::<Table>().show(layout);
        rest(&mut driver);
    }
    let (at, ..) = block(&mut driver);
    assert!(at.distance(Vec3::new(8.0, 0.055, 0.0)) < 0.01, "{at}");
}
