//! A shaded view of an OBJ. It has too many triangles to be drawn as SVG, as other models are.

use baize_art::{
    Picture as Pixels,
    portrait::{angle, lit},
};
use baize_pieces::{Bounds, Model, Point3, Rgb, Solid};
use image::{DynamicImage, GenericImageView};

/// A square picture on a clear ground. Nothing, if the model is not a mesh.
pub(crate) fn of_mesh(
    model: &Model,
    skin: Option<&DynamicImage>,
    paint: Rgb,
    side: u32,
) -> Option<Pixels> {
    let Solid::Mesh(triangles) = &model.parts.first()?.solid else {
        return None;
    };
    let view = angle(30.0, 32.0);
    let seen = triangles
        .as_flattened()
        .iter()
        .map(|corner| view.apply(corner.at));
    let bounds = Bounds::around(seen.map(|[x, y, _]| [x, y]))?;
    let ([width, height], [x0, y0], half) = (bounds.size(), bounds.centre(), side as f32 / 2.0);
    let scale = 1.8 * half / width.max(height).max(1e-3);
    let framed = |[x, y, z]: Point3| [half + (x - x0) * scale, half - (y - y0) * scale, z];
    let mut nearest = vec![f32::MIN; (side * side) as usize];
    let mut rgba = vec![[0; 4]; nearest.len()];
    for corners in triangles {
        let at = corners.map(|corner| framed(view.apply(corner.at)));
        let span = |axis: usize| {
            let [a, b, c] = at.map(|corner| corner[axis]);
            a.min(b).min(c) as u32..(a.max(b).max(c).ceil() as u32).min(side)
        };
        for (x, y) in span(1).flat_map(|y| span(0).map(move |x| (x, y))) {
            let Some(shares) = shares(at, [x as f32 + 0.5, y as f32 + 0.5]) else {
                continue;
            };
            let mixed = |values: [f32; 3]| (0..3).map(|own| values[own] * shares[own]).sum::<f32>();
            let (index, depth) = ((y * side + x) as usize, mixed(at.map(|corner| corner[2])));
            if depth > nearest[index] {
                let place = [0, 1].map(|axis| mixed(corners.map(|own| own.printed_at[axis])));
                let normal = [0, 1, 2].map(|axis| mixed(corners.map(|own| own.normal[axis])));
                let colour = skin.map_or(paint, |skin| sampled(skin, place));
                let Rgb(red, green, blue) = lit(colour, view.apply(normal));
                (nearest[index], rgba[index]) = (depth, [red, green, blue, 255]);
            }
        }
    }
    Some(Pixels {
        width: side,
        height: side,
        rgba: rgba.into_flattened(),
    })
}

/// How much of each corner is in a point, if it is inside a triangle that faces the viewer.
fn shares(corners: [Point3; 3], [x, y]: [f32; 2]) -> Option<[f32; 3]> {
    let areas = [1, 2, 0].map(|from| {
        let (a, b) = (corners[from], corners[(from + 1) % 3]);
        (b[1] - a[1]) * (x - a[0]) - (b[0] - a[0]) * (y - a[1])
    });
    let whole: f32 = areas.iter().sum();
    (whole > 0.0 && areas.iter().all(|&area| area >= 0.0)).then(|| areas.map(|area| area / whole))
}

fn sampled(skin: &DynamicImage, [across, down]: [f32; 2]) -> Rgb {
    let pixel = |share: f32, length: u32| ((share * length as f32) as u32).min(length - 1);
    let [red, green, blue, _] = skin
        .get_pixel(pixel(across, skin.width()), pixel(down, skin.height()))
        .0;
    Rgb(red, green, blue)
}
