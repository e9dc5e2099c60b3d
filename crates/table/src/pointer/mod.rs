//! Reads window events in the order they happened, so that a whole drag may arrive in one frame.

use crate::{
    Aim, Beat, Body, CameraMove, Hand, Handling, Lens, Table, TableSystems,
    fingers::{Fingers, Touched},
    space,
};
use baize_pieces::Id;
use bevy::{
    ecs::system::SystemParam,
    input::{
        ButtonState,
        mouse::{MouseScrollUnit, MouseWheel},
    },
    prelude::*,
    window::WindowEvent,
};
use bevy_rapier3d::prelude::Collider;

/// Pixels that the pointer may stray during a click.
const CLICK_SLACK: f32 = 6.0;
const FINGER_SLACK: f32 = 12.0;
/// A piece is within reach this many pixels from its middle, however small it looks.
const REACH: f32 = 22.0;
/// A finger held still for this long is asking about something, not choosing it.
const LONG_PRESS_SECONDS: f64 = 0.6;
/// Browsers count a wheel in pixels too, but a trackpad never begins with so many.
const WHEEL_NOTCH_PIXELS: f32 = 50.0;
const ORBIT_PER_PIXEL: f32 = 0.006;
const KEY_PAN_PIXELS_A_SECOND: f32 = 700.0;
/// Trackpad scrolls closer together than this are one swipe.
const SWIPE_GAP_SECONDS: f64 = 0.2;

/// What other things on the screen take from the table, in logical pixels.
#[derive(Resource, Default, PartialEq)]
pub struct Covers {
    /// The pointer does not reach the table here.
    pub panels: Vec<Rect>,
    /// The part that the camera frames the layout in, if not the whole window.
    pub free: Option<Rect>,
    /// Keys are going to a text box or a dialog.
    pub keyboard: bool,
    /// The screen is too small for the whole layout.
    pub is_cramped: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    /// It lifted a piece, which stays in the hand if this turns out to be a click.
    Lift,
    /// It began with a piece already in the hand.
    Drop,
    Click,
    Pan,
    Orbit,
}

struct Press {
    button: MouseButton,
    start: Aim,
    purpose: Purpose,
    has_strayed: bool,
    began: f64,
}

#[derive(Resource, Default)]
struct Pointer {
    pixel: Option<Vec2>,
    press: Option<Press>,
    last_swipe: f64,
    is_trackpad: bool,
    fingers: Fingers,
}

#[derive(SystemParam)]
struct Senses<'w, 's> {
    pointer: ResMut<'w, Pointer>,
    hand: ResMut<'w, Hand>,
    covers: Res<'w, Covers>,
    lens: Res<'w, Lens>,
    table: Res<'w, Table>,
    keys: Res<'w, ButtonInput<KeyCode>>,
    time: Res<'w, Time<Real>>,
    bodies: Query<'w, 's, (&'static Body, &'static Transform, &'static Collider)>,
    handling: MessageWriter<'w, Handling>,
    camera: MessageWriter<'w, CameraMove>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointer>()
        .init_resource::<Hand>()
        .init_resource::<Covers>()
        .add_message::<Handling>()
        .add_systems(
            Update,
            (read_events, pan_by_keys).in_set(TableSystems::Sense),
        );
}

fn read_events(mut events: MessageReader<WindowEvent>, mut senses: Senses) {
    for event in events.read() {
        match event {
            WindowEvent::TouchInput(touch) => senses.touched(touch),
            WindowEvent::CursorMoved(moved) => {
                senses.hand.is_finger = false;
                senses.moved(moved.position);
            }
            WindowEvent::CursorLeft(_)
                if senses.pointer.press.is_none() && !senses.hand.is_finger =>
            {
                senses.pointer.pixel = None
            }
            WindowEvent::MouseButtonInput(input) if input.state == ButtonState::Pressed => {
                senses.pressed(input.button)
            }
            WindowEvent::MouseButtonInput(input) => senses.released(input.button),
            WindowEvent::MouseWheel(wheel) if senses.aim().is_some() => senses.scrolled(wheel),
            WindowEvent::PinchGesture(pinch) => {
                senses.order(CameraMove::Zoom(pinch.0.exp(), senses.pointer.pixel))
            }
            WindowEvent::RotationGesture(twist) => {
                senses.order(CameraMove::Orbit(Vec2::X * -twist.0.to_radians()))
            }
            WindowEvent::KeyboardInput(key)
                if key.state.is_pressed() && !key.repeat && !senses.covers.keyboard =>
            {
                senses.key(key.key_code)
            }
            _ => {}
        }
    }
    senses.hand.aim = senses.aim();
}

impl Senses<'_, '_> {
    fn order(&mut self, order: CameraMove) {
        self.camera.write(order);
    }

    fn tell(&mut self, handling: impl Into<Option<Handling>>) {
        self.handling.write_batch(handling.into());
    }

    fn aim(&self) -> Option<Aim> {
        let pixel = self.pointer.pixel?;
        if self.covers.panels.iter().any(|panel| panel.contains(pixel)) {
            return None;
        }
        let (origin, direction) = (self.lens.eye.translation, self.lens.direction(pixel));
        let others = self
            .bodies
            .iter()
            .filter(|(body, ..)| self.hand.held() != Some(body.id()));
        let mut hits: Vec<(f32, &Body)> = others
            .filter_map(|(body, at, collider)| {
                Some((
                    collider.cast_ray(
                        at.translation,
                        at.rotation,
                        origin,
                        direction,
                        f32::MAX,
                        true,
                    )?,
                    body,
                ))
            })
            .collect();
        hits.sort_by(|a, b| a.0.total_cmp(&b.0));
        let surface = hits.iter().find(|(_, body)| body.shape.is_flat());
        let at = surface.map_or(self.lens.ground(pixel).into(), |(distance, _)| {
            space::flat(origin + direction * *distance)
        });
        let hit = hits.first().map(|(_, body)| *body);
        let has_missed =
            hit.is_none_or(|body| body.shape.is_flat() && !self.hand.liftable.contains(body.id()));
        let near = (has_missed && self.table.region_at(at).is_none())
            .then(|| self.within_reach(pixel))
            .flatten();
        Some(Aim {
            at,
            piece: near.or(hit.map(|body| body.id().clone())),
            pixel,
        })
    }

    fn within_reach(&self, pixel: Vec2) -> Option<Id> {
        let liftable = self
            .hand
            .liftable
            .iter()
            .filter(|_| self.hand.held().is_none());
        let gaps = liftable.filter_map(|piece| {
            let place = self.table.place(piece)?;
            Some((
                self.lens
                    .pixel(place.pose.at, place.base.midpoint(place.top))
                    .distance(pixel),
                piece,
            ))
        });
        gaps.filter(|(gap, _)| *gap < REACH)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, piece)| piece.clone())
    }

    fn touched(&mut self, touch: &TouchInput) {
        self.hand.is_finger = true;
        match self.pointer.fingers.feel(touch) {
            Some(Touched::Down(at)) => {
                self.pointer.pixel = Some(at);
                self.pressed(MouseButton::Left);
            }
            Some(Touched::Moved(at)) => self.moved(at),
            Some(Touched::Up(at)) => {
                self.moved(at);
                // What was tapped or pressed stays explained until the next touch.
                let stays = self
                    .pointer
                    .press
                    .as_ref()
                    .is_some_and(|press| press.purpose == Purpose::Click && !press.has_strayed);
                self.released(MouseButton::Left);
                self.pointer.pixel.take_if(|_| !stays);
            }
            Some(Touched::Cancelled) => {
                self.pointer.pixel = None;
                if self
                    .pointer
                    .press
                    .take()
                    .is_some_and(|press| press.purpose == Purpose::Lift)
                {
                    let put_back = self.hand.put_back();
                    self.tell(put_back);
                }
            }
            Some(Touched::Camera(orders)) => orders.into_iter().for_each(|order| self.order(order)),
            None => {}
        }
    }

    fn moved(&mut self, pixel: Vec2) {
        let by = pixel - self.pointer.pixel.replace(pixel).unwrap_or(pixel);
        if let Some(mut press) = self.pointer.press.take() {
            let slack = if self.hand.is_finger {
                FINGER_SLACK
            } else {
                CLICK_SLACK
            };
            if !press.has_strayed && press.start.pixel.distance(pixel) > slack {
                press.has_strayed = true;
                match press
                    .start
                    .piece
                    .clone()
                    .filter(|piece| !self.table.is_flat(piece))
                {
                    Some(figure) if press.purpose == Purpose::Click => {
                        self.tell(Handling::Tugged(figure))
                    }
                    None if press.purpose == Purpose::Click => press.purpose = Purpose::Pan,
                    _ => {}
                }
            }
            match press.purpose {
                Purpose::Pan if press.has_strayed => self.order(CameraMove::Pan(by)),
                Purpose::Orbit if press.has_strayed => self.order(CameraMove::Orbit(
                    by * Vec2::new(-1.0, 1.0) * ORBIT_PER_PIXEL,
                )),
                _ => {}
            }
            self.pointer.press = Some(press);
        }
        if let Some(piece) = self.hand.held().cloned() {
            self.tell(self.aim().map(|aim| Handling::Carried(piece, aim)));
        }
    }

    fn pressed(&mut self, button: MouseButton) {
        let Some(start) = self.aim().filter(|_| self.pointer.press.is_none()) else {
            return;
        };
        let liftable = start
            .piece
            .clone()
            .filter(|piece| self.hand.liftable.contains(piece));
        let purpose = match (button, liftable) {
            (MouseButton::Left, _) if self.hand.held().is_some() => Purpose::Drop,
            (MouseButton::Left, Some(piece)) => {
                let lifted = self.hand.lift(piece);
                self.tell(lifted);
                Purpose::Lift
            }
            (MouseButton::Left, None) => Purpose::Click,
            (MouseButton::Right, _) => Purpose::Orbit,
            (MouseButton::Middle, _) => Purpose::Pan,
            _ => return,
        };
        self.pointer.press = Some(Press {
            button,
            start,
            purpose,
            has_strayed: false,
            began: self.time.elapsed_secs_f64(),
        });
    }

    fn released(&mut self, button: MouseButton) {
        let Some(press) = self.pointer.press.take_if(|press| press.button == button) else {
            return;
        };
        // Events carry no time, so a slow frame must not make a tap seem long.
        let held_for =
            self.time.elapsed_secs_f64() - self.time.delta_secs_f64() * 2.0 - press.began;
        let handling = match (press.purpose, press.has_strayed) {
            (Purpose::Lift, true) | (Purpose::Drop, _) => match self.aim() {
                Some(aim) => self.hand.drop_at(aim),
                None => self.hand.put_back(),
            },
            (Purpose::Click, false) if self.hand.is_finger && held_for > LONG_PRESS_SECONDS => None,
            (Purpose::Click, false) => Some(Handling::Clicked(press.start)),
            (Purpose::Orbit, false) => Some(Handling::Turned(1)),
            _ => None,
        };
        self.tell(handling);
    }

    fn scrolled(&mut self, wheel: &MouseWheel) {
        let mut by = Vec2::new(wheel.x, wheel.y);
        let now = self.time.elapsed_secs_f64();
        let is_new_swipe =
            now - std::mem::replace(&mut self.pointer.last_swipe, now) > SWIPE_GAP_SECONDS;
        let is_notch = by.x == 0.0
            && by.y.abs() >= WHEEL_NOTCH_PIXELS
            && (is_new_swipe || !self.pointer.is_trackpad);
        let is_trackpad = wheel.unit == MouseScrollUnit::Pixel && !is_notch;
        self.pointer.is_trackpad = is_trackpad;
        if wheel.unit == MouseScrollUnit::Pixel && is_notch {
            by.y = by.y.signum();
        }
        let is_pinch = self
            .keys
            .any_pressed([KeyCode::ControlLeft, KeyCode::ControlRight]);
        if self.hand.held().is_some() && !is_pinch {
            if is_new_swipe || (!is_trackpad && by.y.abs() >= 1.0) {
                self.tell(Handling::Turned(if by.element_sum() > 0.0 {
                    -1
                } else {
                    1
                }));
            }
        } else if is_trackpad && !is_pinch {
            self.order(CameraMove::Pan(by));
        } else if is_trackpad {
            self.order(CameraMove::Zoom((by.y * 0.01).exp(), self.pointer.pixel));
        } else if by.y == 0.0 {
            self.order(CameraMove::Pan(by * 40.0));
        } else {
            self.order(CameraMove::Zoom((by.y * 0.14).exp(), self.pointer.pixel));
        }
    }

    fn key(&mut self, key: KeyCode) {
        match key {
            KeyCode::KeyQ => self.tell(Handling::Turned(-1)),
            KeyCode::KeyE => self.tell(Handling::Turned(1)),
            KeyCode::Space => self.order(CameraMove::Home),
            KeyCode::KeyP => self.order(CameraMove::Overhead),
            KeyCode::Escape => {
                let put_back = self.hand.put_back();
                self.tell(put_back);
            }
            _ => {}
        }
    }
}

fn pan_by_keys(
    keys: Res<ButtonInput<KeyCode>>,
    covers: Res<Covers>,
    mut beat: ResMut<Beat>,
    mut camera: MessageWriter<CameraMove>,
) {
    use KeyCode::*;
    if covers.keyboard || keys.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight]) {
        return;
    }
    let pulls = [
        (KeyW, Vec2::Y),
        (KeyA, Vec2::X),
        (KeyS, Vec2::NEG_Y),
        (KeyD, Vec2::NEG_X),
    ];
    let pull: Vec2 = pulls
        .into_iter()
        .filter(|(key, _)| keys.pressed(*key))
        .map(|(_, pull)| pull)
        .sum();
    if pull != Vec2::ZERO {
        camera.write(CameraMove::Pan(
            pull * KEY_PAN_PIXELS_A_SECOND * beat.seconds().min(0.2),
        ));
        beat.keep_awake();
    }
}
