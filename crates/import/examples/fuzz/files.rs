//! Zips, models and pictures. A save that unpacks must pack again to the same, and a model that is
//! accepted must have sound numbers.

use crate::mutate;
use baize_media::{Cutout, Library, make, zip};
use baize_pieces::{Pile, Pose, Solid, Unpacked};
use baize_rules::{Chance, Control, Player};
use baize_sandbox::Sandbox;
use std::{io::Cursor, sync::LazyLock};

pub const OBJ: &str = "mtllib a.mtl\no one\nv 0 0 0\nv 2 0 0\nv 0 1 0\nv 0 0 1\nvt 0 0\nvt 1 1\n\
    vn 0 1 0\nusemtl a\nf 1/1/1 3/2/1 2/1/1\nf 1//1 2//1 4//1\ng two\nf -4 -1 -2 -3\nl 1 2\n";

pub static PNG: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let pixel = |x, y| image::Rgba([0, 0, 0, if x > y { 255u8 } else { 0 }]);
    let (picture, mut bytes) = (image::RgbaImage::from_fn(6, 4, pixel), Cursor::default());
    picture
        .write_to(&mut bytes, image::ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
});

static ZIP: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let library = Library::default();
    let [mesh, skin] = [OBJ.into(), PNG.clone()].map(|bytes| library.add(bytes).unwrap());
    let unpacked = Unpacked {
        piles: vec![Pile::of(
            make::model("", mesh, [1.0; 3], Some(skin)),
            Pose::default(),
        )],
        ..Unpacked::default()
    };
    let players = Player::seated(&[Control::Human]);
    let sandbox = Sandbox::of(unpacked, &library, &players, 1.into()).unwrap();
    zip::pack(&sandbox.save(), &library).unwrap()
});

pub fn case(chance: &mut Chance) -> Vec<u8> {
    let mut bytes = match mutate::below(chance, 8) {
        0..3 => return mutate::text(chance, OBJ, &[' ', '/']).into(),
        3 => OBJ.into(),
        4 => PNG.clone(),
        _ => ZIP.clone(),
    };
    // A zip's directory is at its end.
    let mut tail = bytes.split_off(
        bytes
            .len()
            .saturating_sub(mutate::pick(chance, &[400, 9_999])),
    );
    mutate::bytes(chance, &mut tail);
    [bytes, tail].concat()
}

pub fn run(bytes: &[u8]) -> bool {
    let library = Library::default();
    if zip::is_zip(bytes) {
        let Ok((save, library)) = zip::unpack(Cursor::new(bytes)) else {
            return false;
        };
        let again = zip::unpack(Cursor::new(zip::pack(&save, &library).unwrap())).unwrap();
        assert!(again.0 == save && again.1.count() == library.count());
    } else if let Ok(picture) = library.add_picture(bytes.into()) {
        return Cutout::of(&library, picture.id).is_ok();
    } else {
        let Ok(mesh) = library.add_mesh(bytes.into()) else {
            return false;
        };
        let model = library
            .model(&make::model("", mesh.id, mesh.size(), None).model)
            .unwrap();
        let Solid::Mesh(triangles) = &model.parts[0].solid else {
            panic!("an accepted model is a stand-in");
        };
        for corner in triangles.as_flattened() {
            assert!(corner.at.iter().all(|v| v.abs() <= 301.0));
            assert!(
                corner
                    .normal
                    .iter()
                    .chain(&corner.printed_at)
                    .all(|v| v.is_finite())
            );
        }
    }
    true
}
