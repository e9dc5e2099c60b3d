use crate::*;
use baize_media::{MediaId, TRIANGLE_LIMIT, make};
use baize_pieces::{Rgb, Solid};

/// A pyramid on a square, two units high.
const PYRAMID: &str = "mtllib /etc/passwd\nv -1 0 1\nv 1 0 1\nv 1 0 -1\nv -1 0 -1\nv 0 2 0\nf 4 3 2 1\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf -2 -5 -1\n";

#[test]
fn an_obj_stands_on_the_table_at_its_size_however_it_was_saved() {
    let windows = format!(
        "\u{feff}{}",
        PYRAMID.replace('\n', "\r\n").replace(' ', "\t")
    );
    for file in [
        PYRAMID.into(),
        windows.into_bytes(),
        [b"# \xe9\n", PYRAMID.as_bytes()].concat(),
    ] {
        let library = Library::default();
        let mesh = library.add_mesh(file).unwrap();
        assert_eq!((mesh.triangles, mesh.size()), (6, [2.0; 3]));
        let item = make::model("Pyramid", mesh.id, [4.0, 4.0, 3.0], None);
        let model = library.model(&item.model).unwrap();
        assert!(matches!(model.parts[0].solid, Solid::Mesh(_)));
        assert!(
            model.extremes().contains(&[0.0, 0.0, 3.0])
                && model.extremes().contains(&[2.0, -2.0, 0.0])
        );
        let portrait = Art::Portrait(item.model, None, Rgb(255, 0, 0));
        let [red, green, _, alpha] = colour_at(&library, portrait, [0.5; 2]);
        assert!(red > green && alpha == 255);
    }
}

#[test]
fn a_missing_obj_is_a_block_of_the_same_size() {
    let item = make::model("", MediaId::of(b"late"), [4.0, 2.0, 3.0], None);
    let points = Library::default().model(&item.model).unwrap().extremes();
    let reach = |axis: usize| points.iter().map(|at| at[axis]).fold(0.0, f32::max);
    assert_eq!([0, 1, 2].map(reach), [2.0, 1.0, 3.0]);
}

#[test]
fn a_bad_obj_is_refused_with_its_cause() {
    let fan = |triangles: usize| format!("f 1 2{}", " 3".repeat(triangles));
    assert!(Library::default().add(fan(TRIANGLE_LIMIT).into()).is_ok());
    for (file, cause) in [
        (&*fan(TRIANGLE_LIMIT + 1), "500,000 triangles"),
        ("solid cube", "not an OBJ"),
        ("v 0 0 0\nf 1 2 3", "damaged"),
        ("v nan 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3", "not an OBJ"),
    ] {
        let refusal = Library::default()
            .add_mesh(file.into())
            .unwrap_err()
            .to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_corner_with_a_wild_number_is_refused() {
    for corner in [
        "1/-129/1",
        "1/1/-9999999",
        "6148914691236517206",
        "0",
        "/1",
        "-4",
    ] {
        let model = format!("v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvn 0 0 1\nf {corner} 2 3\n");
        let refusal = Library::default().add_mesh(model.into()).unwrap_err();
        assert!(
            refusal.to_string().contains("line 6 names a corner"),
            "{corner}"
        );
    }
}
