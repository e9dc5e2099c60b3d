//! Touches. One finger is a pointer, and two move the camera.

use crate::CameraMove;
use bevy::{input::touch::TouchPhase, prelude::*};

pub enum Touched {
    Down(Vec2),
    Moved(Vec2),
    Up(Vec2),
    /// What the first finger began is off.
    Cancelled,
    Camera([CameraMove; 3]),
}

#[derive(Default)]
pub struct Fingers {
    down: Vec<(u64, Vec2)>,
    /// A second finger has landed, so no finger points until all have lifted.
    is_steering: bool,
}

impl Fingers {
    pub fn feel(&mut self, touch: &TouchInput) -> Option<Touched> {
        let at = touch.position;
        if touch.phase == TouchPhase::Started {
            self.down.push((touch.id, at));
            self.is_steering = self.down.len() > 1;
            return Some(if self.is_steering {
                Touched::Cancelled
            } else {
                Touched::Down(at)
            });
        }
        let finger = self.down.iter().position(|(id, _)| *id == touch.id)?;
        if touch.phase != TouchPhase::Moved {
            self.down.remove(finger);
            return Some(if self.is_steering || touch.phase == TouchPhase::Canceled {
                Touched::Cancelled
            } else {
                Touched::Up(at)
            });
        }
        let was = std::mem::replace(&mut self.down[finger].1, at);
        if !self.is_steering {
            return Some(Touched::Moved(at));
        }
        let other = self.down.iter().find(|(id, _)| *id != touch.id)?.1;
        let (before, after) = (was - other, at - other);
        (before.length().min(after.length()) > 10.0).then(|| {
            Touched::Camera([
                CameraMove::Pan((at - was) / 2.0),
                CameraMove::Zoom(after.length() / before.length(), Some(at.midpoint(other))),
                CameraMove::Orbit(Vec2::X * before.angle_to(after)),
            ])
        })
    }
}
