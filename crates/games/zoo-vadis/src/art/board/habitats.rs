//! The ordinary exhibits.

use super::super::palette::*;
use super::super::shapes::{flip, flipped};
use super::super::{Plan, scenery, symbols};
use baize_art::plane::{add, distance};
use baize_art::{Canvas, Ink, Scatter, hex, mix, path};
use baize_pieces::{Bounds, Point, Rgb, contains};

type Motif = fn(&mut Canvas);

struct Habitat {
    /// An exhibit with one of these in its name is given this habitat.
    words: &'static [&'static str],
    ground: Rgb,
    fence: Rgb,
    landmark: Motif,
    /// Something low, which the Ibis's extra figure can stand on.
    feature: Motif,
    litter: Motif,
}

const HABITATS: [Habitat; 12] = [
    Habitat {
        words: &["jungle", "palm", "tropic", "canopy"],
        ground: hex(0xa5d29a),
        fence: hex(0xb89a48),
        landmark: scenery::palm,
        feature: scenery::pond,
        litter: scenery::palm,
    },
    Habitat {
        words: &["savanna", "plain", "prairie", "paddock"],
        ground: hex(0xe6c96f),
        fence: TIMBER,
        landmark: |canvas| scenery::tree(canvas, hex(0x8fa040)),
        feature: scenery::pond,
        litter: scenery::reeds,
    },
    Habitat {
        words: &["lagoon", "lake", "pool", "pond", "river", "island"],
        ground: hex(0x7cc6dc),
        fence: hex(0xe9dcb8),
        landmark: scenery::palm,
        feature: |canvas| scenery::rocks(canvas, STONE),
        litter: |canvas| canvas.stroke("M-1 0q.5 -.6 1 0t1 0", WHITE, 0.22),
    },
    Habitat {
        words: &["desert", "dune", "sand", "oasis"],
        ground: hex(0xf2d5a0),
        fence: hex(0xc07c4c),
        landmark: scenery::cactus,
        feature: |canvas| scenery::rocks(canvas, hex(0xd29a62)),
        litter: scenery::cactus,
    },
    Habitat {
        words: &["polar", "arctic", "snow", "glacier"],
        ground: hex(0xd7e9f2),
        fence: hex(0x7fa3bd),
        landmark: |canvas| scenery::rocks(canvas, hex(0xa9d4ec)),
        feature: scenery::fir,
        litter: |canvas| scenery::rocks(canvas, hex(0xc4e2f2)),
    },
    Habitat {
        words: &["canyon", "outback", "gorge", "mesa"],
        ground: hex(0xe2a47a),
        fence: hex(0x94523a),
        landmark: |canvas| scenery::rocks(canvas, hex(0xc2683f)),
        feature: scenery::cactus,
        litter: |canvas| scenery::rocks(canvas, hex(0xc2683f)),
    },
    Habitat {
        words: &["marsh", "swamp", "reed", "wetland"],
        ground: hex(0x9ccbb8),
        fence: hex(0x7a6a3c),
        landmark: scenery::reeds,
        feature: scenery::pond,
        litter: scenery::reeds,
    },
    Habitat {
        words: &["rock", "crag", "mountain", "pine", "forest", "wood"],
        ground: hex(0xc8c3b8),
        fence: hex(0x77736e),
        landmark: scenery::fir,
        feature: |canvas| scenery::rocks(canvas, hex(0x999690)),
        litter: scenery::fir,
    },
    Habitat {
        words: &["meadow", "garden", "flower"],
        ground: hex(0xcfe08a),
        fence: CREAM,
        landmark: |canvas| scenery::tree(canvas, hex(0xe3a0b4)),
        feature: |canvas| scenery::flower_bed(canvas, hex(0xb79ae0)),
        litter: |canvas| canvas.outlined(&path::circle([0.0; 2], 0.2), GOLD, WHITE, 0.3),
    },
    Habitat {
        words: &["ruin", "temple", "forum"],
        ground: hex(0xdccbb4),
        fence: hex(0xb06a52),
        landmark: |canvas| canvas.placed([0.12, 0.15], 0.85, scenery::ruin),
        feature: |canvas| scenery::rocks(canvas, GRAVEL),
        litter: |canvas| scenery::tree(canvas, hex(0x74a63f)),
    },
    Habitat {
        words: &["bamboo", "grove"],
        ground: hex(0xe0dfa8),
        fence: hex(0xb8452f),
        landmark: scenery::bamboo,
        feature: scenery::pond,
        litter: scenery::bamboo,
    },
    Habitat {
        words: &["heath", "moor", "highland"],
        ground: hex(0xcdb8d6),
        fence: STONE,
        landmark: |canvas| scenery::tree(canvas, hex(0xd08a3c)),
        feature: |canvas| scenery::rocks(canvas, STONE),
        litter: |canvas| scenery::tree(canvas, hex(0xa070b8)),
    },
];

pub fn draw(canvas: &mut Canvas, plan: &Plan, exhibit: usize) {
    let name = plan.exhibits[exhibit].name.to_lowercase();
    let is_named = |habitat: &&Habitat| habitat.words.iter().any(|word| name.contains(word));
    let habitat = HABITATS
        .iter()
        .find(is_named)
        .unwrap_or(&HABITATS[exhibit % HABITATS.len()]);
    let outline = flipped(&plan.outline(exhibit));
    let fence = path::polygon(&outline);
    let dark = mix(habitat.fence, INK, 0.6);

    canvas.placed([0.1, 0.18], 1.0, |canvas| {
        canvas.stroke(&fence, SHADOW, 0.6)
    });
    let ground = canvas.downward(&[
        mix(habitat.ground, INK, 0.08),
        mix(habitat.ground, WHITE, 0.12),
    ]);
    canvas.fill(&fence, ground);
    canvas.stroke(&fence, Ink::wash(dark, 0.15), 0.7);
    canvas.stroke(&fence, dark, 0.32);
    canvas.stroke(&fence, habitat.fence, 0.18);
    let posts: String = outline
        .iter()
        .step_by(2)
        .map(|&at| path::circle(at, 0.16))
        .collect();
    canvas.outlined(&posts, mix(habitat.fence, WHITE, 0.25), dark, 0.05);

    let size = usize::from(plan.exhibits[exhibit].size);
    let mut places: Vec<Point> = (0..=size)
        .map(|index| flip(plan.space(exhibit, index)))
        .collect();
    let extra = places[size];
    let landmark = [2.0 * plan.centre(exhibit)[0] - extra[0], extra[1] - 0.1];
    places.push(landmark);
    if let Some(bounds) = Bounds::around(outline.iter().copied()) {
        let is_bare = |at: Point| {
            let margins = [[0.45, 0.0], [-0.45, 0.0], [0.0, 0.45], [0.0, -0.45]];
            places.iter().all(|&place| distance(at, place) > 1.3)
                && margins
                    .iter()
                    .all(|&margin| contains(&outline, add(at, margin)))
        };
        for at in Scatter::named(&name).spread([bounds.min, bounds.max], 200, 0.8, is_bare) {
            canvas.placed(at, 0.36, habitat.litter);
        }
    }
    canvas.placed(landmark, 1.08, habitat.landmark);
    canvas.placed(extra, 0.88, habitat.feature);

    // A dull middle tone, so that figures from white to black all show on it.
    let floor = mix(habitat.ground, hex(0x8f8470), 0.6);
    for &at in &places[..size] {
        canvas.outlined(
            &path::circle(at, 1.08),
            CREAM,
            mix(habitat.ground, INK, 0.6),
            0.05,
        );
        canvas.fill(&path::circle(at, 0.95), floor);
        symbols::paw(canvas, at, 0.48, mix(floor, CREAM, 0.35));
    }
}
