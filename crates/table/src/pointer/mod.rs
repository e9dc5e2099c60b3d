//! Reads window events in the order they happened, so that a whole drag may arrive in one frame.

mod aiming;
mod keyboard;
mod wheel;

use crate::{
    Aim, Beat, Body, CameraMove, Hand, Handling, Keys, Lens, Modifiers, Stroke, Table,
    TableSystems,
    fingers::{Fingers, Touched},
    keys,
};
use bevy::{ecs::system::SystemParam, input::ButtonState, prelude::*, window::WindowEvent};
use bevy_rapier3d::prelude::Collider;

/// Pixels that the pointer may stray during a click.
const CLICK_SLACK: f32 = 6.0;
const FINGER_SLACK: f32 = 12.0;
/// A finger held still for this long is asking about something, not choosing it.
const LONG_PRESS_SECONDS: f64 = 0.6;
/// A button held for this long on a stack lifts all of it.
const LINGER_SECONDS: f64 = 0.25;
const ORBIT_PER_PIXEL: f32 = 0.006;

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
    /// A free hand's, which is told as strokes.
    Free,
    /// The same, once it has lingered and lifted something.
    Lingered,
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
    with: Modifiers,
}

#[derive(SystemParam)]
struct Senses<'w, 's> {
    pointer: ResMut<'w, Pointer>,
    hand: ResMut<'w, Hand>,
    covers: Res<'w, Covers>,
    lens: Res<'w, Lens>,
    table: Res<'w, Table>,
    down: Res<'w, ButtonInput<KeyCode>>,
    keys: Res<'w, Keys>,
    beat: ResMut<'w, Beat>,
    strokes: MessageWriter<'w, Stroke>,
    time: Res<'w, Time<Real>>,
    bodies: Query<'w, 's, (&'static Body, &'static Transform, &'static Collider)>,
    handling: MessageWriter<'w, Handling>,
    camera: MessageWriter<'w, CameraMove>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointer>()
        .init_resource::<Hand>()
        .init_resource::<Covers>()
        .init_resource::<Keys>()
        .add_message::<Handling>()
        .add_message::<Stroke>()
        .add_systems(Update, (read_events, keys::pan).in_set(TableSystems::Sense));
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
            WindowEvent::KeyboardInput(key) if keys::is_command(key.key_code) => {
                senses.pointer.with.command = key.state.is_pressed()
            }
            WindowEvent::KeyboardInput(key)
                if matches!(key.key_code, KeyCode::ShiftLeft | KeyCode::ShiftRight) =>
            {
                senses.pointer.with.shift = key.state.is_pressed()
            }
            WindowEvent::KeyboardInput(key)
                if key.state.is_pressed() && senses.pointer.with.command =>
            {
                senses.command(&key.logical_key)
            }
            WindowEvent::KeyboardFocusLost(_) => senses.pointer.with = default(),
            WindowEvent::KeyboardInput(key)
                if key.state.is_pressed() && !key.repeat && !senses.covers.keyboard =>
            {
                senses.key(key.key_code)
            }
            _ => {}
        }
    }
    senses.linger();
    // A press is timed by its frames.
    if senses.hand.is_finger && senses.pointer.press.is_some() {
        senses.beat.keep_awake();
    }
    (senses.hand.aim, senses.hand.pixel) = (senses.aim(), senses.pointer.pixel);
}

impl Senses<'_, '_> {
    fn order(&mut self, order: CameraMove) {
        self.camera.write(order);
    }

    fn stroke(&mut self, stroke: Stroke) {
        self.strokes.write(stroke);
    }

    fn turn(&mut self, steps: i8) {
        if self.hand.is_free {
            self.stroke(Stroke::Turn {
                steps,
                aim: self.aim(),
            });
        } else {
            self.tell(Handling::Turned(steps));
        }
    }

    /// Events carry no time, so a slow frame must not make a tap seem long.
    fn age(&self, press: &Press) -> f64 {
        self.time.elapsed_secs_f64() - self.time.delta_secs_f64() * 2.0 - press.began
    }

    fn is_on_liftable(&self, aim: &Aim) -> bool {
        aim.piece
            .as_ref()
            .is_some_and(|piece| self.hand.liftable.contains(piece))
    }

    /// With a free hand, a press that stays put lifts a whole stack, or under a finger opens a menu.
    fn linger(&mut self) {
        let is_waiting = |press: &mut Press| {
            press.purpose == Purpose::Free && !press.has_strayed && self.hand.held().is_none()
        };
        let Some(mut press) = self.pointer.press.take_if(is_waiting) else {
            return;
        };
        let age = self.age(&press);
        if self.hand.is_finger && age > LONG_PRESS_SECONDS {
            return self.stroke(Stroke::Ask(press.start));
        }
        if !self.hand.is_finger
            && age > LINGER_SECONDS
            && !self.pointer.with.command
            && self.is_on_liftable(&press.start)
        {
            press.purpose = Purpose::Lingered;
            self.stroke(Stroke::Drag {
                from: press.start.clone(),
                has_lingered: true,
            });
        }
        self.beat.keep_awake();
        self.pointer.press = Some(press);
    }

    fn tell(&mut self, handling: impl Into<Option<Handling>>) {
        self.handling.write_batch(handling.into());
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
                if self.hand.is_free {
                    self.stroke(Stroke::Cancel);
                }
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
                    _ if press.purpose == Purpose::Free => {
                        // A finger has no middle button to pan with.
                        if self.hand.is_finger
                            && self.hand.held().is_none()
                            && !self.hand.is_selecting
                            && !self.is_on_liftable(&press.start)
                        {
                            press.purpose = Purpose::Pan;
                        } else {
                            self.stroke(Stroke::Drag {
                                from: press.start.clone(),
                                has_lingered: false,
                            });
                        }
                    }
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
        if let Some(piece) = self.hand.held().filter(|_| !self.hand.is_free).cloned() {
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
            (MouseButton::Left, _) if self.hand.is_free => Purpose::Free,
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
        let (held_for, with) = (self.age(&press), self.pointer.with);
        let handling = match (press.purpose, press.has_strayed) {
            (Purpose::Free | Purpose::Lingered, true) => {
                let pixel = self.pointer.pixel.unwrap_or(press.start.pixel);
                return self.stroke(Stroke::Release {
                    aim: self.aim(),
                    pixel,
                    with,
                });
            }
            (Purpose::Free, false) => {
                return self.stroke(Stroke::Click {
                    aim: press.start,
                    with,
                });
            }
            (Purpose::Orbit, false) if self.hand.is_free && self.hand.held().is_none() => {
                return self.stroke(Stroke::Ask(press.start));
            }
            (Purpose::Lift, true) | (Purpose::Drop, _) => match self.aim() {
                Some(aim) => self.hand.drop_at(aim),
                None => self.hand.put_back(),
            },
            (Purpose::Click, false) if self.hand.is_finger && held_for > LONG_PRESS_SECONDS => None,
            (Purpose::Click, false) => Some(Handling::Clicked(press.start)),
            (Purpose::Orbit, false) => return self.turn(1),
            _ => None,
        };
        self.tell(handling);
    }
}
