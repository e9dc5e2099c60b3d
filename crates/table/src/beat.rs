//! The animation clock. A still table draws no frames, so whatever moves must ask for the next one.

use bevy::{prelude::*, time::TimeReceiver, window::RequestRedraw};

/// Drawing lags the world by a frame, and a new picture by another.
const TRAILING_FRAMES: u8 = 3;
/// A stall longer than this slows the animation instead of skipping it.
const LONGEST_FRAME: f32 = 0.5;

#[derive(Resource)]
pub struct Beat {
    /// 1 is the natural pace, and infinity puts pieces in place at once.
    pub speed: f32,
    /// Multiplies the speed, for as long as somebody else's move is shown.
    pub haste: f32,
    /// Nothing travels, though each step still has its time.
    pub is_calm: bool,
    seconds: f32,
    frames_wanted: u8,
}

impl Beat {
    /// The length of this frame. Time spent idle before it does not count.
    pub fn seconds(&self) -> f32 {
        self.seconds
    }

    /// The length of this frame, as animations feel it.
    pub fn step(&self) -> f32 {
        self.seconds * self.speed * self.haste
    }

    pub fn is_instant(&self) -> bool {
        (self.speed * self.haste).is_infinite()
    }

    /// Pieces and the camera are put in place with no journey.
    pub fn is_motionless(&self) -> bool {
        self.is_calm || self.is_instant()
    }

    /// The share of its remaining way that something easing at `rate` a second covers this frame.
    pub fn ease(&self, rate: f32) -> f32 {
        if self.is_motionless() {
            1.0
        } else {
            1.0 - (-rate * self.seconds).exp()
        }
    }

    pub fn keep_awake(&mut self) {
        self.frames_wanted = TRAILING_FRAMES;
    }

    /// Nothing has asked for a frame lately, so the picture on the screen is final.
    pub fn is_still(&self) -> bool {
        self.frames_wanted == 0
    }
}

pub fn plugin(app: &mut App) {
    // The renderer dates a frame from the end of the one before. After a rest, that would make a
    // tap seem as long as the rest, and start an animation with a jump.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.insert_resource(Beat {
        speed: 1.0,
        haste: 1.0,
        is_calm: false,
        seconds: 0.0,
        frames_wanted: TRAILING_FRAMES,
    })
    .add_systems(PreUpdate, measure)
    .add_systems(Last, request_frame);
}

fn measure(mut beat: ResMut<Beat>, time: Res<Time<Real>>) {
    let longest = if beat.is_still() {
        1.0 / 60.0
    } else {
        LONGEST_FRAME
    };
    beat.seconds = time.delta_secs().clamp(1e-4, longest);
}

fn request_frame(mut beat: ResMut<Beat>, mut redraw: MessageWriter<RequestRedraw>) {
    if !beat.is_still() {
        beat.frames_wanted -= 1;
        redraw.write(RequestRedraw);
    }
}
