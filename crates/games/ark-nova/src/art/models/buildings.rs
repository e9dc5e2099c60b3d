//! Buildings: a printed tile, and whatever stands on it, kept low so that it hides no hex.

use super::props::*;
use super::{figure, slab};
use crate::art::geometry::{BOARD_THICKNESS, cells, hexes_on, zoo_grid};
use crate::art::palette::*;
use crate::art::shapes::inset;
use crate::components::{Components, Tile};
use baize_art::plane::between;
use baize_art::{Clay, hex};
use baize_pieces::{Finish, Part, Point, Rgb};

const SNOW: Rgb = hex(0xf4f8fc);
const SANDSTONE: Rgb = hex(0xc89c68);
const STRAW: Rgb = hex(0xd8b858);

pub fn parts(components: &Components, tile: Tile) -> Option<Vec<Part>> {
    let shape = components.shape(tile);
    let outline = zoo_grid().cut(&cells(shape)).into_iter().next()?;
    let (hexes, rim) = (hexes_on(shape), inset(&outline, 0.09));
    let mut solid = boundary(tile, &rim);
    let spread = if tile.is_special() || tile == Tile::AmazonHouse {
        1.0
    } else {
        1.18
    };
    for (prop, &[x, y]) in furniture(tile).into_iter().zip(&hexes) {
        solid.add(prop.stretched([spread, spread, 1.0]).moved([x, y, 0.0]));
    }
    if let (Tile::CableCar, &[first, .., last]) = (tile, &hexes[..]) {
        solid.add(cableway(first, last));
    }
    let on_each = |body: Clay| {
        hexes
            .iter()
            .map(|&[x, y]| body.clone().moved([x, y, 0.0]))
            .collect()
    };
    let glass: Option<(Clay, Rgb)> = match tile {
        Tile::SmallAquarium
        | Tile::LargeAquarium
        | Tile::UnderwaterTunnel
        | Tile::SponsorAquarium
        | Tile::TurtleTank => Some((
            lifted(Clay::prism(&inset(&outline, 0.13), 0.17), 0.01),
            paler(WATER, 0.25),
        )),
        Tile::AmazonHouse => Some((lifted(on_each(dome(0.66, 0.7)), 0.01), hex(0xc8f0e8))),
        _ => None,
    };
    let mut parts = vec![slab(outline, BOARD_THICKNESS, Finish::Printed)];
    if !solid.triangles().is_empty() {
        parts.push(lifted(solid, BOARD_THICKNESS).part());
    }
    parts.extend(
        glass.map(|(body, colour)| lifted(body, BOARD_THICKNESS).finished(Finish::Glass(colour))),
    );
    Some(parts)
}

/// The fence or wall round a tile. A standard enclosure has none, since it must turn over.
fn boundary(tile: Tile, rim: &[Point]) -> Clay {
    use Tile::*;
    let (height, colour, is_wall) = match tile {
        PettingZoo => (0.18, WHITE, false),
        HyenaCompound | OkapiStable | MonkeyPark => (0.2, TIMBER, false),
        Aviary => (0.42, hex(0xdcecec), false),
        ReptileHouse => (0.16, hex(0x9c74c4), true),
        MeerkatDen | BaboonRock => (0.1, SANDSTONE, true),
        PenguinPool | PolarBearExhibit => (0.1, SNOW, true),
        SmallAquarium | LargeAquarium | UnderwaterTunnel => (0.21, hex(0x2c68b0), true),
        SponsorAquarium | TurtleTank => (0.21, hex(0xc8dce8), true),
        _ => return Clay::default(),
    };
    let inner = inset(rim, 0.06);
    let side = |index: usize| {
        let next = (index + 1) % rim.len();
        let (from, to) = (rim[index], rim[next]);
        if is_wall {
            return Clay::prism(&[from, to, inner[next], inner[index]], height).painted(colour);
        }
        let rail = |z: f32| rod([from[0], from[1], z], [to[0], to[1], z], 0.016, colour);
        let posts = post(from, height, colour).and(post(between(from, to, 0.5), height, colour));
        posts.and(rail(height - 0.03)).and(rail(height * 0.4))
    };
    (0..rim.len()).map(side).collect()
}

/// What stands in each hex, in the order of the shape's cells. Where animals will live, things
/// keep to the north, which leaves the middle for a figure and the south for a cube.
fn furniture(tile: Tile) -> Vec<Clay> {
    use Tile::*;
    let aside = |prop: Clay, x: f32| prop.moved([x, 0.46, 0.0]);
    let animal = |name: &str, turn: f32| figure(name, 0.95).unwrap_or_default().turned(turn);
    let perched =
        |name: &str, colour| rock(0.5, 0.22, colour).and(lifted(animal(name, 20.0), 0.22));
    let meerkat =
        |x: f32| lifted(sentry(hex(0x7c5c34), 1.0).scaled(1.4), 0.14).moved([x, 0.0, 0.0]);
    let mound = || rock(0.46, 0.14, SANDSTONE);
    let hyena = || beast(hex(0xa8844c), hex(0x5c4830), 0.04).scaled(1.2);
    let tent = || Clay::taper([0.7, 0.6], [0.7, 0.0], 0.42).painted(APPEAL);
    let greenhouse = |plant: Clay| plant.scaled(0.85).and(ribs(0.67, 0.7, WHITE));
    let station = || house([0.7, 0.5, 0.3], PAPER, SLATE);
    let pond_rock = |x| aside(rock(0.16, 0.26, STONE), x);
    match tile {
        Standard1 | Standard2 | Standard3 | Standard4 | Standard5 => Vec::new(),
        Kiosk => vec![kiosk()],
        Pavilion => vec![pavilion()],
        PettingZoo => vec![
            aside(house([0.5, 0.26, 0.22], hex(0xb8402c), SLATE), 0.0),
            aside(Clay::block([0.3, 0.16, 0.14]).painted(STRAW), 0.1),
            aside(tree(0.5, LEAF), 0.1),
        ],
        ReptileHouse => vec![
            aside(house([0.6, 0.26, 0.24], PAPER, hex(0x7c48b0)), 0.0),
            aside(rock(0.2, 0.18, SANDSTONE), -0.2),
            aside(palm().scaled(0.7), 0.1),
            aside(rock(0.22, 0.24, STONE), 0.1),
            aside(palm().scaled(0.6), -0.2),
        ],
        Aviary => (0..5u8)
            .map(|index| {
                let perch = if index % 2 == 0 {
                    tree(0.5, LEAF)
                } else {
                    palm().scaled(0.7)
                };
                aside(perch, 0.1)
            })
            .collect(),
        SmallAquarium | LargeAquarium => vec![
            pond_rock(-0.2),
            Clay::default(),
            pond_rock(0.2),
            Clay::default(),
            pond_rock(0.0),
        ],
        UnderwaterTunnel => {
            let hoop = |y: f32| {
                let arc = (0..=6u8).map(|step| (30.0 * f32::from(step)).to_radians().sin_cos());
                let arc: Vec<_> = arc
                    .map(|(sin, cos)| ([0.48 + 0.16 * cos, y, 0.02 + 0.3 * sin], 0.02))
                    .collect();
                Clay::tube(&arc, 4)
            };
            vec![[-0.24, 0.0, 0.24].into_iter().map(hoop).collect(); 2]
        }
        MeerkatDen => vec![
            mound().and(meerkat(-0.12)).and(meerkat(0.12)),
            rock(0.4, 0.36, SANDSTONE),
            mound().and(meerkat(0.0)),
        ],
        PenguinPool => vec![
            perched("African Penguin", SNOW),
            Clay::default(),
            rock(0.44, 0.34, SNOW),
            perched("African Penguin", STONE),
        ],
        SponsorAquarium => vec![
            animal("Palette Surgeonfish", 30.0),
            house([0.8, 0.56, 0.36], WHITE, STRENGTH),
            animal("Orange Clownfish", 170.0),
            rock(0.3, 0.3, hex(0xee7a78)),
        ],
        CableCar => vec![
            station(),
            tree(0.5, LEAF).moved([0.5, 0.0, 0.0]),
            rock(0.2, 0.24, STONE).moved([-0.5, 0.0, 0.0]),
            station(),
        ],
        BaboonRock => vec![
            perched("Mandrill", SANDSTONE),
            rock(0.45, 0.4, SANDSTONE),
            rock(0.52, 0.4, STONE).and(lifted(rock(0.34, 0.3, SANDSTONE), 0.4)),
            animal("Barbary Macaque", 160.0),
        ],
        MonkeyPark => vec![
            tree(0.8, LEAF),
            animal("Japanese Macaque", 20.0),
            trestle(TIMBER),
            lookout(STRAW),
        ],
        OwlHut => vec![
            tree(0.8, PINE),
            house([0.8, 0.6, 0.34], TIMBER, darker(STRAW, 0.3)),
            perched("Eurasian Eagle-Owl", TIMBER),
        ],
        TurtleTank => vec![
            animal("Green Sea Turtle", -30.0),
            rock(0.45, 0.22, SAND).and(lifted(palm().scaled(0.8), 0.22)),
            Clay::default(),
            animal("Loggerhead Sea Turtle", 150.0),
        ],
        PolarBearExhibit => vec![
            rock(0.48, 0.44, SNOW),
            rock(0.52, 0.1, paler(WATER, 0.7)).and(lifted(
                beast(hex(0xfcf6e4), hex(0xfcf6e4), 0.0).stretched([1.3, 1.6, 1.2]),
                0.1,
            )),
            rock(0.26, 0.06, SNOW),
            rock(0.5, 0.24, SNOW),
        ],
        HyenaCompound => vec![
            hyena().turned(20.0),
            rock(0.44, 0.34, SANDSTONE),
            hyena().turned(200.0),
            tree(0.7, hex(0x7c8c3c)),
        ],
        OkapiStable => vec![
            house([0.84, 0.6, 0.32], paler(TIMBER, 0.3), STRAW),
            beast(hex(0x542c20), WHITE, 0.18).scaled(1.25),
            Clay::block([0.4, 0.2, 0.14]).painted(STRAW),
            tree(0.8, LEAF),
        ],
        ZooSchool => vec![
            trestle(STRENGTH),
            house([0.9, 0.6, 0.4], hex(0xf0c868), TILES),
            tree(0.75, LEAF),
        ],
        AdventurePlayground => vec![slide(), trestle(TIMBER)],
        WaterPlayground => vec![slide(), fountain()],
        SideEntrance => vec![arch(), house([0.6, 0.46, 0.3], PAPER, CONSERVATION)],
        ExcavationSite => vec![
            tent(),
            bones(),
            rock(0.4, 0.2, TIMBER),
            lookout(PAPER),
            bones().turned(130.0).scaled(0.8),
        ],
        MascotStatue => {
            let plinth = Clay::lathe(&[[0.4, 0.0], [0.4, 0.07], [0.28, 0.07], [0.28, 0.2]], 6);
            vec![
                plinth
                    .faceted()
                    .painted(PAPER)
                    .and(lifted(sentry(GOLD, 1.5).scaled(1.4), 0.2)),
            ]
        }
        AmazonHouse => [palm(), tree(0.7, LEAF), palm(), tree(0.6, PINE), palm()]
            .map(greenhouse)
            .into(),
    }
}

fn cableway(first: Point, last: Point) -> Clay {
    let above = |share: f32, aside: f32, z: f32| {
        let [x, y] = between(first, last, share);
        [x + aside, y, z]
    };
    let mut all = Clay::default();
    for (aside, share, colour) in [(-0.16, 0.3, CONDITION), (0.16, 0.7, GOLD)] {
        all.add(rod(
            above(0.0, aside, 0.66),
            above(1.0, aside, 0.66),
            0.012,
            INK,
        ));
        all.add(rod(
            above(share, aside, 0.5),
            above(share, aside, 0.66),
            0.012,
            INK,
        ));
        all.add(
            Clay::taper([0.24, 0.32], [0.2, 0.26], 0.22)
                .moved(above(share, aside, 0.32))
                .painted(colour),
        );
    }
    for share in [0.0, 0.5, 1.0] {
        all.add(rod(
            above(share, 0.0, 0.0),
            above(share, 0.0, 0.7),
            0.04,
            STONE,
        ));
        all.add(rod(
            above(share, -0.22, 0.69),
            above(share, 0.22, 0.69),
            0.03,
            STONE,
        ));
    }
    all
}
