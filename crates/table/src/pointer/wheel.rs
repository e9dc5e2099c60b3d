//! Wheels and trackpads.

use super::Senses;
use crate::CameraMove;
use bevy::{
    input::mouse::{MouseScrollUnit, MouseWheel},
    prelude::*,
};

/// Browsers count a wheel in pixels too, but a trackpad never begins with so many.
const WHEEL_NOTCH_PIXELS: f32 = 50.0;
/// Trackpad scrolls closer together than this are one swipe.
const SWIPE_GAP_SECONDS: f64 = 0.2;

impl Senses<'_, '_> {
    pub(super) fn scrolled(&mut self, wheel: &MouseWheel) {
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
            .down
            .any_pressed([KeyCode::ControlLeft, KeyCode::ControlRight]);
        if self.hand.held().is_some() && !is_pinch {
            if is_new_swipe || (!is_trackpad && by.y.abs() >= 1.0) {
                self.turn(if by.element_sum() > 0.0 { -1 } else { 1 });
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
}
