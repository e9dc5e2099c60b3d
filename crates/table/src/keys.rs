use crate::{Beat, CameraMove, Covers};
use bevy::prelude::*;

const PAN_PIXELS_A_SECOND: f32 = 700.0;

/// The keys that the table reads itself.
#[derive(Resource, Clone, PartialEq)]
pub struct Keys {
    /// Anticlockwise and clockwise.
    pub turn: [KeyCode; 2],
    pub home: KeyCode,
    pub overhead: KeyCode,
    /// Up, left, down and right.
    pub pan: [KeyCode; 4],
}

impl Default for Keys {
    fn default() -> Self {
        use KeyCode::*;
        Self {
            turn: [KeyQ, KeyE],
            home: Space,
            overhead: KeyP,
            pan: [KeyW, KeyA, KeyS, KeyD],
        }
    }
}

/// Ctrl, or Cmd.
pub fn is_command(key: KeyCode) -> bool {
    use KeyCode::*;
    matches!(key, ControlLeft | ControlRight | SuperLeft | SuperRight)
}

pub fn pan(
    (down, keys): (Res<ButtonInput<KeyCode>>, Res<Keys>),
    covers: Res<Covers>,
    mut beat: ResMut<Beat>,
    mut camera: MessageWriter<CameraMove>,
) {
    if covers.keyboard || down.get_pressed().copied().any(is_command) {
        return;
    }
    let pulls = keys
        .pan
        .into_iter()
        .zip([Vec2::Y, Vec2::X, Vec2::NEG_Y, Vec2::NEG_X]);
    let pull: Vec2 = pulls
        .filter(|(key, _)| down.pressed(*key))
        .map(|(_, pull)| pull)
        .sum();
    if pull != Vec2::ZERO {
        camera.write(CameraMove::Pan(
            pull * PAN_PIXELS_A_SECOND * beat.seconds().min(0.2),
        ));
        beat.keep_awake();
    }
}
