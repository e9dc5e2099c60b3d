//! Tabletop Simulator's left-handed space, in the table's directions: east, north and up.

use super::{node::Node, object::Object};
use baize_pieces::{Point3, Posture, Spin};

const UP: Point3 = [0.0, 0.0, 1.0];

/// Where an object is, in the file's own units.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub at: Point3,
    pub spin: Spin,
    pub scale: Point3,
}

/// The file's x, z and y.
pub(super) fn vector(node: &Node) -> Point3 {
    ["x", "z", "y"].map(|name| node.get(name).number().unwrap_or(0.0))
}

/// Angles apply about z, then x, then y, and the other hand turns each the other way.
pub(super) fn rotation([east, north, up]: Point3) -> Spin {
    Spin::about([0.0, 1.0, 0.0], -north % 360.0)
        .then(Spin::about([1.0, 0.0, 0.0], -east % 360.0))
        .then(Spin::turn(up % 360.0))
}

impl Place {
    pub fn of(object: Object) -> Self {
        let transform = object.get("Transform");
        let read = |names: [&str; 3]| names.map(|name| transform.get(name).number());
        let or_zero = |own: Option<f32>| own.unwrap_or(0.0);
        // With no turn given it reads the right way up, as it does when turned half way round.
        let [x, z, y] = read(["rotX", "rotZ", "rotY"]);
        let scale = |own: Option<f32>| own.filter(|&own| own != 0.0).map_or(1.0, f32::abs);
        Self {
            at: read(["posX", "posZ", "posY"]).map(or_zero),
            spin: rotation([or_zero(x), or_zero(z), y.unwrap_or(180.0)]),
            scale: read(["scaleX", "scaleZ", "scaleY"]).map(|own| scale(own).min(1e3)),
        }
    }

    /// The place of something that is attached to this.
    pub fn carry(self, child: Self) -> Self {
        let offset = [0, 1, 2].map(|axis| child.at[axis] * self.scale[axis]);
        let offset = self.spin.apply(offset);
        Self {
            at: [0, 1, 2].map(|axis| self.at[axis] + offset[axis]),
            spin: child.spin.then(self.spin),
            scale: [0, 1, 2].map(|axis| (child.scale[axis] * self.scale[axis]).min(1e3)),
        }
    }

    pub fn is_face_down(self) -> bool {
        self.spin.apply(UP)[2] < -0.01
    }

    /// Of a piece that lies either way up, or else as it has fallen.
    pub fn posture(self) -> Option<Posture> {
        match self.spin.apply(UP)[2] {
            0.8.. => Some(Posture::Upright),
            ..-0.8 => Some(Posture::FaceDown),
            _ => None,
        }
    }

    /// Degrees clockwise, of something on end too.
    pub fn heading(self) -> f32 {
        let [east, north, up] = self.spin.apply([0.0, 1.0, 0.0]);
        if east.hypot(north) > 0.3 {
            return self.spin.heading();
        }
        let [east, north, _] = self.spin.apply([0.0, 0.0, -up]);
        east.atan2(north).to_degrees()
    }

    /// Which of its own directions points up.
    pub fn up_of(spin: Spin) -> Point3 {
        spin.reversed().apply(UP)
    }
}

/// From 0 to 360, and without the tremor that physics left in the file.
pub(super) fn steadied(turn: f32) -> f32 {
    let whole = (turn / 15.0).round() * 15.0;
    (if (turn - whole).abs() < 0.5 {
        whole
    } else {
        turn
    })
    .rem_euclid(360.0)
}

/// Each object, and after it all that is attached to it.
pub(super) fn unfolded<'a>(objects: impl Iterator<Item = Object<'a>>) -> Vec<(Object<'a>, Place)> {
    fn unfold<'a>(object: Object<'a>, place: Place, all: &mut Vec<(Object<'a>, Place)>) {
        all.push((object, place));
        for child in object.children() {
            unfold(child, place.carry(Place::of(child)), all);
        }
    }
    let mut all = Vec::new();
    objects.for_each(|object| unfold(object, Place::of(object), &mut all));
    all
}
