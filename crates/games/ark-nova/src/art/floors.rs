//! What is printed on the buildings' tiles.

use super::boards::{boulder, pool};
use super::geometry::{DOTS_A_CENTIMETRE, HEX, cells, dots, enclosure_cube, hexes_on, zoo_grid};
use super::lettering::bold;
use super::palette::*;
use super::shapes::{hexagon, inset, panel};
use super::{rebus, sketch};
use crate::components::{Components, Tile};
use baize_art::plane::{add, between};
use baize_art::{Canvas, Ink, Scatter, hex, mix, path};
use baize_pieces::{Bounds, Point, Rgb, Svg};

const PITCH: f32 = HEX * DOTS_A_CENTIMETRE;

#[derive(Clone, Copy, PartialEq)]
enum Ground {
    Bare,
    Lush,
    Earth(Rgb),
    Paved(Rgb),
    Water,
}

/// A building's ground, and the colour of its rim, which tells its kind.
fn style(tile: Tile) -> (Ground, Rgb) {
    use Tile::*;
    let ground = match tile {
        Kiosk => return (Ground::Paved(hex(0xe8dcc4)), CONDITION),
        Pavilion => return (Ground::Paved(hex(0xe4d4b4)), APPEAL),
        PettingZoo => return (Ground::Earth(hex(0xe8cc78)), hex(0xe888ac)),
        ReptileHouse => return (Ground::Earth(hex(0xd8a870)), hex(0x7c48b0)),
        Aviary => return (Ground::Lush, hex(0x178484)),
        SmallAquarium | LargeAquarium | UnderwaterTunnel => return (Ground::Water, hex(0x14509c)),
        Standard1 | Standard2 | Standard3 | Standard4 | Standard5 => return (Ground::Bare, TIMBER),
        PenguinPool | SponsorAquarium | TurtleTank | PolarBearExhibit | WaterPlayground => {
            Ground::Water
        }
        MeerkatDen | HyenaCompound | AdventurePlayground => Ground::Earth(hex(0xe4c07c)),
        BaboonRock | ExcavationSite => Ground::Earth(hex(0xb88c5c)),
        ZooSchool | SideEntrance | MascotStatue => Ground::Paved(hex(0xd8d4cc)),
        CableCar | MonkeyPark | OwlHut | OkapiStable | AmazonHouse => Ground::Lush,
    };
    (ground, hex(0x5ca4e0))
}

pub fn picture(components: &Components, tile: Tile, side: &[&str]) -> Option<Svg> {
    let (mut ground, rim) = style(tile);
    match side {
        [] => {}
        ["occupied" | "back"] if ground == Ground::Bare => ground = Ground::Lush,
        _ => return None,
    }
    // A back is seen from underneath, so its outline is mirrored.
    let east = if side == ["back"] { -1.0 } else { 1.0 };
    let shape = components.shape(tile);
    let flat = |[x, y]: Point| dots([east * x, -y]);
    let outline: Vec<Point> = zoo_grid()
        .cut(&cells(shape))
        .first()?
        .iter()
        .copied()
        .map(flat)
        .collect();
    let hexes: Vec<Point> = hexes_on(shape).into_iter().map(flat).collect();
    let size = Bounds::around(outline.iter().copied())?.size();
    let (mut canvas, mut scatter) = (Canvas::centred(size), Scatter::named(tile.name()));

    canvas.fill(&panel([0.0; 2], size, 0.0), darker(rim, 0.45));
    canvas.fill(&path::polygon(&inset(&outline, 1.2)), rim);
    let inner = inset(&outline, 4.2);
    let colour = match ground {
        Ground::Bare | Ground::Water => hex(0xecd8a4),
        Ground::Lush => hex(0x5c9c48),
        Ground::Earth(own) | Ground::Paved(own) => own,
    };
    canvas.fill(&path::polygon(&inner), colour);
    canvas.clipped(&path::polygon(&inner), |canvas| {
        if ground == Ground::Water {
            pool(canvas, &outline, 1.5);
        }
        for &at in &hexes {
            cover(canvas, ground, colour, at, &mut scatter);
            if tile.is_aquarium() || matches!(tile, Tile::SponsorAquarium | Tile::TurtleTank) {
                let coral = scatter.pick(&[hex(0xee7a78), hex(0xf4b040), hex(0xc880d8)]);
                let spot = add(at, [scatter.pick(&[-10.0, 10.0]), -5.0]);
                sketch::put(canvas, "coral", spot, 0.45, [coral; 2]);
            }
            canvas.stroke(&hexagon(at, PITCH), Ink::wash(INK, 0.14), 0.8);
        }
        canvas.stroke(&path::polygon(&inner), Ink::wash(INK, 0.2), 3.0);
    });
    if tile.is_special() {
        rebus::tile(tile).draw(&mut canvas, add(hexes[hexes.len() - 1], [0.0, -2.0]), 9.0);
        for index in 0..shape.cubes.into() {
            let space = panel(flat(enclosure_cube(shape, index)), [10.0; 2], 2.0);
            canvas.outlined(&space, paler(rim, 0.75), rim, 0.8);
        }
    }
    if let Some(size) = tile.standard_size() {
        fence(&mut canvas, &inset(&outline, 3.0));
        if ground == Ground::Bare {
            let at = hexes[hexes.len() / 2];
            canvas.outlined(&hexagon(at, 22.0), TIMBER, PAPER, 1.2);
            bold(&mut canvas, &size.to_string(), at, 18.0, WHITE);
        }
    }
    Some(canvas.finish())
}

fn cover(canvas: &mut Canvas, ground: Ground, colour: Rgb, at: Point, scatter: &mut Scatter) {
    let around = [add(at, [-21.0; 2]), add(at, [21.0; 2])];
    match ground {
        Ground::Bare | Ground::Earth(_) => {
            let grit = scatter.spread(around, 24, 5.0, |_| true);
            let grit: String = grit
                .into_iter()
                .map(|at| path::ellipse(at, [1.2, 0.7]))
                .collect();
            canvas.fill(&grit, darker(colour, 0.14));
            if ground != Ground::Bare {
                boulder(
                    canvas,
                    add(at, [scatter.between(-14.0, 14.0), -14.0]),
                    4.0,
                    scatter,
                );
            }
        }
        Ground::Lush => {
            let glade = canvas.glow(hex(0xc8dc84), 0.85);
            canvas.fill(&path::circle(at, 25.0), glade);
            for spot in scatter.spread(around, 8, 9.0, |_| true) {
                sketch::put(canvas, "tuft", spot, 0.7, [darker(LEAF, 0.1); 2]);
            }
            let side = scatter.pick(&[-1.0, 1.0]);
            let leaves = mix(LEAF, PINE, scatter.between(0.0, 0.5));
            sketch::put(
                canvas,
                "shrub",
                add(at, [11.0 * side, -14.0]),
                0.9,
                [leaves; 2],
            );
            let spot = add(at, [-9.0 * side, 15.0]);
            match scatter.pick(&[0, 1, 2]) {
                0 => sketch::plain(canvas, "log", spot, 0.9),
                1 => boulder(canvas, spot, 4.5, scatter),
                _ => sketch::plain(canvas, "pond", spot, 0.3),
            }
        }
        Ground::Paved(_) => {
            for radius in [8.0, 14.0, 20.0, 26.0] {
                canvas.dashes(
                    &path::circle(at, radius),
                    darker(colour, 0.1),
                    4.8,
                    [5.4, 0.9],
                );
            }
        }
        Ground::Water => sketch::plain(canvas, "ripples", add(at, [0.0, 6.0]), 0.7),
    }
}

fn fence(canvas: &mut Canvas, line: &[Point]) {
    canvas.stroke(&path::polygon(line), paler(TIMBER, 0.35), 1.2);
    let sides = line.iter().zip(line.iter().cycle().skip(1));
    let posts =
        sides.flat_map(|(&from, &to)| [0.0, 0.33, 0.67].map(|share| between(from, to, share)));
    let posts: String = posts.map(|at| path::circle(at, 1.4)).collect();
    canvas.outlined(&posts, paler(TIMBER, 0.55), darker(TIMBER, 0.5), 0.5);
}
