use baize_art::space::{cross, dot, length};
use baize_art::{Canvas, Picture};
use baize_bestiary::{BOX, FIGURE_SIZE, FIGURE_TRIANGLES, Species};
use baize_pieces::{Solid, Vertex};

/// Which pixels a drawing covers, at a pixel to the unit, with a margin round its box.
fn covered(species: &Species, draw: fn(&Species, &mut Canvas)) -> Vec<bool> {
    let mut canvas = Canvas::centred([120.0, 95.0]);
    draw(species, &mut canvas);
    let picture = Picture::render(&canvas.finish().0, 120).unwrap();
    picture.rgba.chunks(4).map(|pixel| pixel[3] > 127).collect()
}

fn is_in_box(pixel: usize) -> bool {
    (10..110).contains(&(pixel % 120)) && (10..85).contains(&(pixel / 120))
}

fn triangles(species: &Species) -> Vec<[Vertex; 3]> {
    let meshes = species
        .figure()
        .parts
        .into_iter()
        .map(|part| match part.solid {
            Solid::Mesh(triangles) => triangles,
            other => panic!("{other:?} is not a mesh"),
        });
    meshes.flatten().collect()
}

#[test]
fn each_species_is_found_by_its_own_name_in_any_case() {
    assert_eq!(Species::all().len(), 160);
    for species in Species::all() {
        let found = Species::named(&species.name().to_uppercase()).unwrap();
        assert!(std::ptr::eq(found, species), "{}", species.name());
    }
    assert!(Species::named("Unicorn").is_none());
}

#[test]
fn a_scene_fills_its_box_and_no_more() {
    assert_eq!(BOX, [100.0, 75.0]);
    for species in Species::all() {
        let mut pixels = covered(species, Species::scene).into_iter().enumerate();
        assert!(
            pixels.all(|(pixel, is_covered)| is_covered == is_in_box(pixel)),
            "{}",
            species.name()
        );
    }
}

#[test]
fn animals_fit_their_box_and_no_two_share_a_silhouette() {
    let mut seen: Vec<(&str, Vec<bool>)> = Vec::new();
    for species in Species::all() {
        let (name, own) = (species.name(), covered(species, Species::draw));
        let pixels: Vec<usize> = (0..own.len()).filter(|&pixel| own[pixel]).collect();
        assert!(pixels.len() > 600, "{name} is too slight");
        assert!(
            pixels.iter().all(|&pixel| is_in_box(pixel)),
            "{name} is outside its box"
        );
        for (other, theirs) in &seen {
            let both = pixels.iter().filter(|&&pixel| theirs[pixel]).count();
            let either = pixels.len() + theirs.iter().filter(|&&is| is).count() - both;
            assert!(
                100 * both < 88 * either,
                "{name} and {other} share {both} of {either}"
            );
        }
        seen.push((name, own));
    }
}

#[test]
fn figures_stand_on_the_ground_within_their_bounds() {
    for species in Species::all() {
        let (name, triangles) = (species.name(), triangles(species));
        assert!(
            (100..=FIGURE_TRIANGLES).contains(&triangles.len()),
            "{name}: {}",
            triangles.len()
        );
        let corners = triangles.as_flattened();
        for &Vertex {
            at: [x, y, z],
            normal,
            ..
        } in corners
        {
            let reach = [2.0 * x.abs(), 2.0 * y.abs(), z];
            assert!(
                (0..3).all(|axis| (0.0..=FIGURE_SIZE[axis]).contains(&reach[axis])),
                "{name}"
            );
            assert!((length(normal) - 1.0).abs() < 0.01, "{name}");
        }
        assert!(
            corners.iter().any(|vertex| vertex.at[2] == 0.0),
            "{name} floats"
        );
        let cones = triangles
            .iter()
            .map(|[a, b, c]| dot(a.at, cross(b.at, c.at)));
        assert!(cones.sum::<f32>() > 0.0, "{name} is inside out");
    }
}

/// A pale part at the front tells which way each of these points.
#[test]
fn figures_face_east_whether_drawn_from_the_side_or_from_above() {
    for name in ["White Rhinoceros", "Brahminy Kite", "Longcomb Sawfish"] {
        let triangles = triangles(Species::named(name).unwrap());
        let corners = triangles.as_flattened().iter();
        let foremost = corners.max_by(|a, b| a.at[0].total_cmp(&b.at[0])).unwrap();
        assert!(
            foremost.colour.1 > 200 && foremost.at[1].abs() < 0.15,
            "{name}: {foremost:?}"
        );
    }
}
