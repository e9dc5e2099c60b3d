//! Where figures stand on tiles and on the score track, clear of each other.

use super::Scene;
use super::things::LAP;
use crate::art::{TRACK, track_space};
use crate::components::Kind;
use crate::rules::sets::TileIndex;
use baize_pieces::{Bounds, Point, Pose, Posture};

/// The room that each takes on the table, with a little to spare.
const ARK: Point = [2.4, 1.36];
const STANDING: Point = [1.66, 0.92];
const LYING: Point = [1.66, 1.66];

/// The area shared by two upright oblongs, each given by its middle and size.
fn overlap(one: (Point, Point), other: (Point, Point)) -> f32 {
    let along = |axis: usize| {
        ((one.1[axis] + other.1[axis]) / 2.0 - (one.0[axis] - other.0[axis]).abs()).max(0.0)
    };
    along(0) * along(1)
}

/// Points `step` apart, up to `reach` steps each way from the origin.
fn lattice(reach: [i32; 2], step: Point) -> impl Iterator<Item = Point> {
    (-reach[1]..=reach[1]).flat_map(move |y| {
        (-reach[0]..=reach[0]).map(move |x| [x as f32 * step[0], y as f32 * step[1]])
    })
}

fn cheapest(points: impl Iterator<Item = Point>, cost: impl Fn(Point) -> f32) -> Point {
    let costed = points.map(|point| (cost(point), point));
    costed
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map_or([0.0; 2], |(_, point)| point)
}

impl Scene<'_> {
    /// A piece's pose on its tile. It faces south however the tile is turned.
    pub fn stand(self, tile: TileIndex, segment: u8) -> (Pose, Posture) {
        let (design, segment) = (self.map[tile].design, usize::from(segment));
        let at = self.game.shapes(design).segments[segment].stand;
        let posture = match self.game.design(design).segments[segment].kind {
            Kind::Field => Posture::Lying,
            Kind::City | Kind::Road => Posture::Upright,
        };
        (Pose::at(at).turned(-self.tile_pose(tile).turn), posture)
    }

    pub fn stand_on_table(self, tile: TileIndex, segment: u8) -> Point {
        self.tile_pose(tile).outer(self.stand(tile, segment).0.at)
    }

    /// The Ark's pose on a tile: as near the middle as the piece and the temple there allow.
    pub fn ark_stand(self, tile: TileIndex) -> Pose {
        let laid = &self.map[tile];
        let turned = Pose::default().turned(self.tile_pose(tile).turn);
        let figure = laid.figure.map(|figure| {
            let (pose, posture) = self.stand(tile, figure.segment);
            (
                turned.outer(pose.at),
                if posture == Posture::Lying {
                    LYING
                } else {
                    STANDING
                },
            )
        });
        let temple = (self.game.shapes(laid.design).temple.as_ref())
            .and_then(|outline| Bounds::around(outline.iter().map(|&point| turned.outer(point))))
            .map(|bounds| (bounds.centre(), bounds.size()));
        let at = cheapest(lattice([2, 3], [0.5, 0.52]), |at| {
            let covers = |other: Option<_>| other.map_or(0.0, |other| overlap((at, ARK), other));
            1000.0 * covers(figure) + 10.0 * covers(temple) + at[0] * at[0] + at[1] * at[1]
        });
        Pose::at(turned.inner(at)).turned(-turned.turn)
    }

    /// Each seat's marker, from the middle of the track.
    pub fn marker_places(self) -> Vec<Point> {
        let space = |seat| self.state.holding(seat).score.total().rem_euclid(LAP) as u32;
        let spaces: Vec<u32> = self.game.seats().map(space).collect();
        let sharing = |seat: usize, among: usize| {
            spaces[..among]
                .iter()
                .filter(|&&space| space == spaces[seat])
                .count()
        };
        // A marker that is alone on its space goes first, and so is not pushed off it by a crowd.
        let mut order: Vec<usize> = (0..spaces.len()).collect();
        order.sort_by_key(|&seat| sharing(seat, spaces.len()));

        let mut places = vec![[f32::INFINITY; 2]; spaces.len()];
        for seat in order {
            let (centre, offset) = (
                track_space(spaces[seat]),
                formation(sharing(seat, seat), sharing(seat, spaces.len())),
            );
            let at = |nudge: Point| [0, 1].map(|axis| centre[axis] + offset[axis] + nudge[axis]);
            let clash = |nudge| {
                let at = at(nudge);
                let overhang = [0, 1]
                    .map(|axis| (at[axis].abs() + (STANDING[axis] - TRACK[axis]) / 2.0).max(0.0));
                let overlaps = places
                    .iter()
                    .map(|&other| overlap((at, STANDING), (other, STANDING)));
                overlaps.chain(overhang).any(|amount| amount > 1e-3)
            };
            let nudges = lattice([10, 10], [0.25; 2]).filter(|&nudge| !clash(nudge));
            places[seat] = at(if clash([0.0; 2]) {
                cheapest(nudges, |[x, y]| x * x + y * y)
            } else {
                [0.0; 2]
            });
        }
        places
    }
}

/// Markers on one space stand in a file, or in two when there are more than three.
fn formation(rank: usize, of: usize) -> Point {
    let files = of.div_ceil(3);
    let centred = |index: usize, count: usize| index as f32 - (count - 1) as f32 / 2.0;
    [
        centred(rank % files, files) * STANDING[0],
        centred(rank / files, of.div_ceil(files)) * STANDING[1],
    ]
}
