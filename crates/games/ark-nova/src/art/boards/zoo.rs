//! A player's board: the map, the cubes of its left edge, and places for what the zoo gains.

use super::{board, socket, terrain};
use crate::art::geometry::{self, DOTS_A_CENTIMETRE, HEX, ZOO, cell, drawn, zoo_grid};
use crate::art::lettering::{bold, fitted, width};
use crate::art::palette::*;
use crate::art::shapes::{hexagon, inset, panel, softened};
use crate::art::sign::{self, Sign, row};
use crate::art::{rebus, sketch};
use crate::components::{Effect, Hex, Hexes, MapAbility, Resource, ZooMap};
use baize_art::plane::add;
use baize_art::{Canvas, Face, Ink, Scatter, hex, mix, path};
use baize_pieces::{Point, Svg};

const PITCH: f32 = HEX * DOTS_A_CENTIMETRE;

fn middle(hex: Hex) -> Point {
    drawn(ZOO, zoo_grid().middle(cell(hex)))
}

fn outlines(hexes: Hexes) -> Vec<Vec<Point>> {
    let mut borders = zoo_grid().borders(&hexes.iter().map(cell).collect::<Vec<_>>());
    (borders.iter_mut().flatten()).for_each(|at| *at = drawn(ZOO, *at));
    borders
}

pub fn zoo(map: &ZooMap) -> Svg {
    let mut canvas = board(ZOO);
    heading(&mut canvas, map);
    ground(&mut canvas, map);
    landmark(&mut canvas, map);
    for &(hexes, bonus) in &map.bonuses {
        for at in hexes.iter().map(middle) {
            canvas.outlined(&path::circle(at, 14.0), PAPER, darker(GRASS, 0.35), 0.8);
            row(&mut canvas, &rebus::effect(bonus), at, 12.0, 28.0);
        }
    }
    left_edge(&mut canvas, map);
    right_side(&mut canvas, map);
    canvas.finish()
}

fn heading(canvas: &mut Canvas, map: &ZooMap) {
    let size = (164.0 / width(&map.name, Face::Title)).min(17.0);
    Sign::plate("hex", LEAF, map.id.name()).draw(canvas, [20.0, 16.0], 10.0);
    canvas.text_from(&map.name, [36.0, 16.0], size, Face::Title, PAPER);
    let ability = map.ability.map(|ability| match ability {
        MapAbility::Tower => "Fill a standard enclosure by the tower: 2 appeal",
        MapAbility::Gate => "Standard enclosures by the gate are 2 sizes larger",
        MapAbility::Harbor => "Build on the harbor to sell a card for 3, once a turn",
        MapAbility::Restaurant => "Income: 1 for each covered hex by the restaurant",
        MapAbility::Institute => "Build on the institute: animals skip 1 condition",
        MapAbility::Parlors => "Cover all three parlors: each kiosk earns 1 more",
        MapAbility::Hollywood => "Each studio finds a sponsor; all three: levels are 1 less",
    });
    if let Some(ability) = ability {
        canvas.fill(&panel([372.0, 16.0], [336.0, 20.0], 10.0), PAPER);
        fitted(canvas, ability, [372.0, 16.0], 12.0, 322.0, INK);
    }
}

fn ground(canvas: &mut Canvas, map: &ZooMap) {
    let mut scatter = Scatter::named(map.id.name());
    let park = panel([261.0, 201.0], [398.0, 343.0], 8.0);
    canvas.fill(&park, darker(LEAF, 0.25));
    // A hedge fills the notches round the map.
    canvas.clipped(&park, |canvas| {
        let is_outside = |[x, y]: Point| (x - 261.0).abs() > 178.0 || (y - 201.0).abs() > 143.0;
        for at in scatter.spread([[62.0, 30.0], [460.0, 372.0]], 2500, 11.0, is_outside) {
            let colour = mix(LEAF, PINE, scatter.between(0.0, 0.6));
            sketch::put(canvas, "shrub", at, scatter.between(0.9, 1.3), [colour; 2]);
        }
    });
    for outline in outlines(Hexes::ALL) {
        canvas.outlined(&path::polygon(&outline), GRASS, SAND, 2.0);
    }
    for own in Hexes::ALL.iter() {
        let green = mix(
            GRASS,
            scatter.pick(&[hex(0xc4d880), hex(0x88bc68)]),
            scatter.between(0.0, 0.5),
        );
        canvas.fill(&hexagon(middle(own), PITCH), green);
    }
    for own in (map.land() - map.upgrade_only).iter() {
        terrain::sward(canvas, middle(own), &mut scatter);
    }
    let lines: String = map
        .land()
        .iter()
        .map(|own| hexagon(middle(own), PITCH))
        .collect();
    canvas.stroke(&lines, mix(GRASS, PINE, 0.42), 1.0);
    for outline in outlines(map.water) {
        terrain::pool(canvas, &outline, 0.6);
    }
    // Water is counted by the hex, so its hexes must show.
    let lines: String = map
        .water
        .iter()
        .map(|own| hexagon(middle(own), PITCH))
        .collect();
    canvas.stroke(&lines, Ink::wash(WHITE, 0.3), 0.8);
    for own in map.water.iter() {
        terrain::ripples(canvas, middle(own), &mut scatter);
    }
    for outline in outlines(map.rock) {
        canvas.fill(&softened(&inset(&outline, 0.8), 5.0), hex(0x857c70));
    }
    for own in map.rock.iter() {
        terrain::crag(canvas, middle(own), &mut scatter);
    }
    for own in map.upgrade_only.iter() {
        let at = middle(own);
        canvas.fill(&hexagon(at, PITCH - 2.0), hex(0xdcc0a4));
        canvas.stroke(&hexagon(at, PITCH - 7.0), WHITE, 2.6);
        canvas.dashes(&hexagon(at, PITCH - 7.0), UPGRADED, 2.6, [5.9, 5.9]);
        let (at, radius) = match map.bonus_hexes().contains(own) {
            true => (add(at, [-17.0, 0.0]), 7.0),
            false => (at, 10.0),
        };
        Sign::plate("disc", UPGRADED, "II").draw(canvas, at, radius);
    }
}

fn landmark(canvas: &mut Canvas, map: &ZooMap) {
    let Some(ability) = map.ability else { return };
    let (name, by, scale) = match ability {
        MapAbility::Tower => ("tower", [0.0, 19.0], 0.88),
        MapAbility::Gate => ("gate", [0.0, 14.0], 0.8),
        MapAbility::Harbor => ("boat", [1.0, 11.0], 0.68),
        MapAbility::Restaurant => ("restaurant", [-2.0, 14.0], 0.88),
        MapAbility::Institute => ("hall", [0.0, 12.0], 0.66),
        MapAbility::Parlors => ("cone", [-17.0, 10.0], 0.9),
        MapAbility::Hollywood => ("film", [0.0, 13.0], 1.1),
    };
    for at in map.landmark.iter().map(middle) {
        canvas.stroke(&hexagon(at, PITCH - 4.0), darker(GOLD, 0.4), 3.6);
        canvas.stroke(&hexagon(at, PITCH - 4.0), GOLD, 2.4);
        let tints = if name == "hall" {
            [PAPER, SPONSOR]
        } else {
            [CONDITION; 2]
        };
        sketch::put(canvas, name, add(at, by), scale, tints);
    }
}

fn left_edge(canvas: &mut Canvas, map: &ZooMap) {
    for (index, space) in map.edge.iter().enumerate() {
        let [x, y] = drawn(ZOO, geometry::edge_cube(index));
        let colour = if space.is_income {
            paler(INCOME, 0.62)
        } else {
            PAPER
        };
        canvas.fill(&panel([32.0, y], [54.0, 44.0], 6.0), colour);
        canvas.fill(&panel([x, y], [16.0; 2], 2.0), darker(colour, 0.3));
        let (glyph, ink) = if space.is_income {
            ("income", INCOME)
        } else {
            ("now", TIMBER)
        };
        sign::glyph(canvas, glyph, [x, y + 15.0], 5.6, [ink, colour]);
        let signs = rebus::effects(&space.bonus);
        let (pitch, radius) = if signs.len() > 1 {
            (21.0, 9.5)
        } else {
            (0.0, 13.0)
        };
        for (index, sign) in signs.iter().enumerate() {
            sign.draw(canvas, [42.0, y + pitch * (index as f32 - 0.5)], radius);
        }
    }
}

fn right_side(canvas: &mut Canvas, map: &ZooMap) {
    let points = |count: u8| (count > 0).then(|| Effect::gain(Resource::Conservation, count));
    let (upgrade, worker) = (Some(Effect::Upgrade), Some(Effect::Worker));
    let partners = [None, upgrade, worker, points(map.last_partner)];
    let universities = [None, upgrade, points(map.last_university)];
    let wall = mix(PAPER, SAND, 0.5);
    canvas.fill(&panel([503.0, 118.0], [80.0, 176.0], 6.0), wall);
    for (glyph, place, rewards) in [
        (
            "partner-zoo",
            geometry::zoo_partner as fn(usize) -> Point,
            &partners[..],
        ),
        ("university", geometry::zoo_university, &universities),
    ] {
        sign::glyph(
            canvas,
            glyph,
            [drawn(ZOO, place(0))[0], 39.0],
            7.5,
            [PINE, wall],
        );
        for (index, reward) in rewards.iter().enumerate() {
            let at = drawn(ZOO, place(index));
            socket(canvas, at, [34.0; 2], glyph, wall);
            row(canvas, &rebus::effects(reward.as_slice()), at, 12.0, 30.0);
        }
    }
    for index in 2..4 {
        let at = add(drawn(ZOO, geometry::zoo_partner(index)), [-13.0, -13.0]);
        Sign::plate("disc", UPGRADED, "II").draw(canvas, at, 6.0);
    }
    bold(canvas, "Full map", [523.0, 173.0], 8.4, INK);
    Sign::value(Resource::Appeal, 7).draw(canvas, [523.0, 190.0], 11.5);

    canvas.fill(&panel([503.0, 244.0], [80.0, 66.0], 6.0), darker(wall, 0.2));
    bold(canvas, "To hire", [503.0, 221.0], 11.0, INK);
    for index in 0..3 {
        let at = drawn(ZOO, geometry::unhired_worker(index));
        sign::glyph(canvas, "worker", at, 10.0, [darker(wall, 0.4); 2]);
    }
    let last = add(drawn(ZOO, geometry::unhired_worker(2)), [0.0, 17.0]);
    row(
        canvas,
        &rebus::effects(points(map.last_worker).as_slice()),
        last,
        8.0,
        20.0,
    );
    canvas.fill(&panel([503.0, 326.0], [80.0, 90.0], 6.0), wall);
    bold(canvas, "Workers", [503.0, 291.0], 11.0, INK);
    for index in 0..4 {
        socket(
            canvas,
            drawn(ZOO, geometry::active_worker(index)),
            [29.0; 2],
            "worker",
            wall,
        );
    }
}
