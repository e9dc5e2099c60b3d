//! The camera orbits a point of the table. Until the player pans or zooms, it frames the layout.

use crate::{Beat, Body, Covers, Hand, Lens, Motion, Table, TableSystems, space};
use baize_pieces::{Bounds, Point};
use bevy::{prelude::*, window::PrimaryWindow};
use std::f32::consts::{FRAC_PI_2, TAU};

const SEATED_PITCH: f32 = 0.95;
/// For a layout with a home, where there are cards to read.
const READING_PITCH: f32 = 1.22;
const OVERHEAD_PITCH: f32 = FRAC_PI_2 - 0.001;
const LOWEST_PITCH: f32 = 0.35;
const NEAREST: f32 = 16.0;
/// What an empty table shows.
const BARE_TABLE: Bounds = Bounds {
    min: [-34.0, -19.0],
    max: [34.0, 19.0],
};

#[derive(Message, Clone, Copy, Debug)]
pub enum CameraMove {
    /// Radians round and up.
    Orbit(Vec2),
    /// Pixels by which the table is dragged.
    Pan(Vec2),
    /// A factor above 1 moves closer, towards a pixel or else the middle.
    Zoom(f32, Option<Vec2>),
    /// The seated view, framing the layout's home or else everything.
    Home,
    /// Frames a part of the table, or goes home if it does so already.
    Visit(Bounds),
    /// The same from another side of the table, so many radians round, which becomes home.
    Sit(f32),
    /// To the view from above, or back.
    Overhead,
}

#[derive(Clone, Copy, PartialEq)]
struct Orbit {
    centre: Vec2,
    yaw: f32,
    pitch: f32,
    distance: f32,
}

impl Orbit {
    fn lens(&self, window: Vec2) -> Lens {
        let rotation = Quat::from_euler(EulerRot::YXZ, self.yaw, -self.pitch, 0.0);
        let eye = space::world(self.centre.into(), 0.0) + rotation * Vec3::Z * self.distance;
        Lens {
            eye: Transform::from_translation(eye).with_rotation(rotation),
            window,
        }
    }

    /// From the same direction, as close as shows all the `points` inside the `free` pixels.
    fn framing(mut self, points: &[(Point, f32)], free: Rect, window: Vec2) -> Self {
        let focus = Bounds::around(points.iter().map(|(at, _)| *at)).unwrap_or_default();
        self.centre = focus.centre().into();
        self.distance = Vec2::from(focus.size()).length().max(NEAREST) * 2.0;
        for _ in 0..12 {
            let lens = self.lens(window);
            let pixels = points.iter().map(|&(at, height)| lens.pixel(at, height));
            let seen = pixels.fold(Rect::EMPTY, |seen, pixel| seen.union_point(pixel));
            self.centre += lens.ground(seen.center()) - lens.ground(free.center());
            let overflow = (seen.size() / free.size().max(Vec2::splat(50.0))).max_element();
            self.distance = (self.distance * overflow.powf(0.8)).max(NEAREST);
        }
        self
    }
}

#[derive(Resource)]
pub struct Rig {
    now: Orbit,
    goal: Orbit,
    is_following: bool,
    home_yaw: f32,
    home_pitch: f32,
    visiting: Option<Bounds>,
}

impl Rig {
    /// Radians by which north is turned clockwise on the screen.
    pub fn yaw(&self) -> f32 {
        self.now.yaw
    }

    /// The quarter turn, in degrees, at which a piece is seen most nearly upright.
    pub fn upright(&self) -> f32 {
        (-(self.goal.yaw / FRAC_PI_2).round() * 90.0).rem_euclid(360.0)
    }

    pub fn is_following(&self) -> bool {
        self.is_following
    }

    pub fn visiting(&self) -> Option<Bounds> {
        self.visiting
    }

    pub(crate) fn distance(&self) -> f32 {
        self.now.distance
    }

    fn obey(&mut self, order: CameraMove, window: Vec2, furthest: f32) {
        let lens = self.goal.lens(window);
        let goal = &mut self.goal;
        match order {
            CameraMove::Orbit(by) => {
                goal.yaw += by.x;
                goal.pitch = (goal.pitch + by.y).clamp(LOWEST_PITCH, OVERHEAD_PITCH);
            }
            CameraMove::Pan(by) => {
                goal.centre += lens.ground(window / 2.0) - lens.ground(window / 2.0 + by);
                self.is_following = false;
            }
            CameraMove::Zoom(factor, pixel) => {
                let anchor = lens.ground(pixel.unwrap_or(window / 2.0));
                let distance = (goal.distance / factor).clamp(NEAREST, furthest.max(NEAREST));
                goal.centre = anchor.lerp(goal.centre, distance / goal.distance);
                goal.distance = distance;
                self.is_following = false;
            }
            CameraMove::Home => {
                (goal.yaw, goal.pitch) = (
                    self.home_yaw + ((goal.yaw - self.home_yaw) / TAU).round() * TAU,
                    self.home_pitch,
                );
                (self.is_following, self.visiting) = (true, None);
            }
            CameraMove::Visit(place) => {
                let is_there = self.is_following && self.visiting == Some(place);
                self.obey(CameraMove::Home, window, furthest);
                self.visiting = (!is_there).then_some(place);
            }
            CameraMove::Sit(yaw) => {
                self.home_yaw = yaw;
                self.obey(CameraMove::Home, window, furthest);
            }
            CameraMove::Overhead => {
                goal.pitch = if goal.pitch < OVERHEAD_PITCH {
                    OVERHEAD_PITCH
                } else {
                    self.home_pitch
                };
            }
        }
    }
}

pub fn plugin(app: &mut App) {
    let orbit = Orbit {
        centre: Vec2::ZERO,
        yaw: 0.0,
        pitch: SEATED_PITCH,
        distance: 100.0,
    };
    app.insert_resource(Rig {
        now: orbit,
        goal: orbit,
        is_following: true,
        home_yaw: 0.0,
        home_pitch: SEATED_PITCH,
        visiting: None,
    })
    .init_resource::<Lens>()
    .add_message::<CameraMove>()
    .add_systems(
        Update,
        (notice_unseen_moves, steer)
            .chain()
            .after(crate::motion::advance)
            .in_set(TableSystems::Move),
    );
}

/// A tile or card that heads off the screen brings the whole table back into view.
fn notice_unseen_moves(
    mut rig: ResMut<Rig>,
    lens: Res<Lens>,
    table: Res<Table>,
    bodies: Query<(&Body, &Motion)>,
) {
    if !table.is_changed() || table.layout().has_edge || table.layout().home.is_some() {
        return;
    }
    let screen = Rect::from_corners(Vec2::ZERO, lens.window);
    let played = bodies
        .iter()
        .filter(|(body, motion)| matches!(motion, Motion::Flying(_)) && body.shape.is_flat());
    let mut goals = played.map(|(body, _)| lens.pixel(space::flat(body.goal.translation), 0.0));
    rig.is_following |= goals.any(|pixel| !screen.contains(pixel));
}

/// The heart of the layout and the boards round it leave the focus's corners bare, so the camera
/// can come closer than the whole focus would allow.
fn kept_in_view(table: &Table, focus: Bounds, is_cramped: bool) -> Vec<(Point, f32)> {
    let layout = table.layout();
    if let Some(home) = layout.home {
        let framed = layout.heart.filter(|_| is_cramped).unwrap_or(home);
        return framed.corners().map(|at| (at, 0.0)).to_vec();
    }
    let mut points = layout
        .heart
        .unwrap_or(focus)
        .corners()
        .map(|at| (at, 0.0))
        .to_vec();
    for piece in layout
        .pieces
        .iter()
        .take_while(|_| !is_cramped && !layout.has_edge)
        .filter(|piece| piece.on.is_none())
    {
        if let (Some(place), Some(shape)) = (table.place(&piece.id), table.shape(piece)) {
            points.extend(
                shape
                    .footprint(piece.posture)
                    .into_iter()
                    .map(|at| (place.pose.outer(at), place.top)),
            );
        }
    }
    points
}

fn steer(
    (mut rig, mut lens, mut beat): (ResMut<Rig>, ResMut<Lens>, ResMut<Beat>),
    (table, covers, hand): (Res<Table>, Res<Covers>, Res<Hand>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut orders: MessageReader<CameraMove>,
    mut opened: Local<Option<u32>>,
) {
    let window = window.size().max(Vec2::ONE);
    let focus = if table.layout().pieces.is_empty() && !table.layout().has_edge {
        BARE_TABLE
    } else {
        table.layout().focus
    };
    let usual = table.layout().home.map_or(SEATED_PITCH, |_| READING_PITCH);
    let pitch = table.layout().home_rise.map_or(usual, f32::to_radians);
    if (opened.replace(table.opened()) != Some(table.opened()))
        | (std::mem::replace(&mut rig.home_pitch, pitch) != pitch)
    {
        rig.obey(CameraMove::Sit(0.0), window, 0.0);
    }
    let free = covers
        .free
        .unwrap_or(Rect::from_corners(Vec2::ZERO, window));
    let furthest = rig
        .goal
        .framing(&focus.corners().map(|at| (at, 0.0)), free, window)
        .distance
        * 2.0;
    for &order in orders.read() {
        rig.obey(order, window, furthest);
    }
    if rig.is_following {
        // A phone that shows only where a piece came from must now show where it is going.
        let heart = table.layout().home.and(table.layout().heart);
        let is_unseen = |own: &Bounds| heart.is_some_and(|heart| !heart.contains(own.centre()));
        let going = hand
            .destination
            .filter(|own| covers.is_cramped && is_unseen(own));
        let points = match going.or(rig.visiting) {
            Some(place) => place.corners().map(|at| (at, 0.0)).to_vec(),
            None => kept_in_view(&table, focus, covers.is_cramped),
        };
        rig.goal = rig.goal.framing(&points, free, window);
    } else {
        rig.goal.centre = rig.goal.centre.clamp(focus.min.into(), focus.max.into());
    }

    let Rig {
        now,
        goal,
        is_following,
        ..
    } = *rig;
    let gap = now.centre.distance(goal.centre)
        + (now.distance - goal.distance).abs()
        + ((now.yaw - goal.yaw).abs() + (now.pitch - goal.pitch).abs()) * goal.distance;
    let share = if gap < goal.distance * 1e-3 {
        1.0
    } else {
        beat.ease(if is_following { 7.0 } else { 22.0 })
    };
    rig.now = if share == 1.0 {
        goal
    } else {
        Orbit {
            centre: now.centre.lerp(goal.centre, share),
            yaw: now.yaw.lerp(goal.yaw, share),
            pitch: now.pitch.lerp(goal.pitch, share),
            distance: now.distance.lerp(goal.distance, share),
        }
    };
    if lens.set_if_neq(rig.now.lens(window)) {
        beat.keep_awake();
    }
}
