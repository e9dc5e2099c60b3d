//! The whole table: what lies where, and how large it can be.

use super::{
    Found, Imported, Missing, Report, Source, Want,
    links::Link,
    object::Object,
    pieces::{INCH, Maker},
    place::{Place, unfolded},
    seats::{Seats, is_zone},
};
use baize_media::{Art, Outline, make};
use baize_pieces::{Bounds, Item, Kind, Pile, Point, Pose, Unpacked};
use baize_sandbox::TableSize;

/// How far the largest tables reach east and north, in the file's units.
const REACH: Point = [100.0, 70.0];

pub(super) fn is_far(place: Place) -> bool {
    (0..2).any(|axis| place.at[axis].abs() > REACH[axis])
}

/// Walls, floors and tables are built of locked models.
fn is_scenery(object: Object, place: Place) -> bool {
    let is_solid = object.kind() == "Custom_Model" || object.kind().starts_with("Block");
    let is_off_the_table = is_far(place) || place.at[2] < 0.0;
    is_solid && is_off_the_table && object.is_locked() && object.contents().next().is_none()
}

pub(super) fn convert(source: &Source, found: &Found) -> Imported {
    let (_, bounds) = convert_at(source, found, None);
    let room = TableSize::Huge.centimetres();
    let [across, down] = [0, 1].map(|axis| room[axis] / bounds.size()[axis]);
    let share = match across.min(down) {
        1.0.. => 1.0,
        share => ((share * 99.0).floor() / 100.0).max(0.25),
    };
    convert_at(source, found, Some(share)).0
}

/// With no `share` of its size to be at, it is only measured.
fn convert_at(source: &Source, found: &Found, share: Option<f32>) -> (Imported, Bounds) {
    let unit = INCH * share.unwrap_or(1.0);
    let mut maker = Maker {
        unit,
        is_measuring: share.is_none(),
        report: Report {
            scale: share.unwrap_or(1.0),
            ..Report::default()
        },
        links: Default::default(),
        found,
    };
    let mut objects = unfolded(source.objects());
    let mut seats = Seats::of(source, &objects, &mut maker);
    objects.retain(|(object, _)| !is_zone(*object));
    // What lies higher is put down later.
    objects.sort_by(|a, b| a.1.at[2].total_cmp(&b.1.at[2]));
    let mut laid = Vec::from_iter(maker.cloth(source));
    laid.extend(
        objects
            .into_iter()
            .filter_map(|(object, place)| maker.pile(object, place)),
    );
    let points = Vec::from_iter(source.0.get("SnapPoints").values());
    let mut guides = maker.snap_points(&points, |pose| Pose {
        at: pose.at.map(|v| v * unit),
        ..pose
    });
    guides.extend(seats.zones.iter().cloned());
    maker.notice_table(source);

    let covered = laid
        .iter()
        .map(|(pile, size)| (pile.pose, Bounds::centred(*size)));
    let marked = guides.iter().map(|guide| (guide.pose, guide.bounds()));
    let corners = |(pose, own): (Pose, Bounds)| own.corners().map(|corner| pose.outer(corner));
    let bounds = Bounds::around(covered.chain(marked).flat_map(corners)).unwrap_or_default();
    let piles = laid.into_iter().filter_map(|(pile, _)| seats.offer(pile));
    let unpacked = Unpacked {
        piles: piles.collect(),
        guides,
        hands: seats.take_hands(),
    };

    let (mut report, mut wanted) = (maker.report, Vec::new());
    for (link, purpose) in maker.links {
        let why = match found.files.get(&link) {
            Some(Ok(_)) => continue,
            Some(Err(problem)) => Some(problem.to_string()),
            None => None,
        };
        let shown = link.to_string();
        report.missing.push(Missing { link: shown, why });
        wanted.push(Want { link, purpose });
    }
    let imported = Imported {
        report,
        wanted,
        unpacked,
        players: seats.players(),
        library: found.library.clone(),
    };
    (imported, bounds)
}

impl Maker<'_> {
    fn pile(&mut self, object: Object, mut place: Place) -> Option<(Pile, Point)> {
        if is_scenery(object, place) {
            self.skip(object, "It is scenery, under the table or far from it.");
            return None;
        }
        for (at, reach) in place.at.iter_mut().zip(REACH) {
            *at = at.clamp(-reach, reach);
        }
        let mut made = self.make(object, place)?;
        let pile = Pile {
            pose: made.lay(place, self.unit),
            label: if made.items.len() > 1 {
                object.label()
            } else {
                String::new()
            },
            locked: object.is_locked(),
            items: made.items,
            height: None,
        };
        Some((pile, made.size))
    }

    /// The picture on a custom table, which is often the game's board.
    fn cloth(&mut self, source: &Source) -> Option<(Pile, Point)> {
        let size = match source.0.get("Table").text() {
            "Table_Custom" => [88.0, 52.0],
            "Table_Custom_Square" => [52.0; 2],
            _ => return None,
        };
        let link = Link::of(source.0.get("TableURL").text())?;
        let Some(picture) = self.picture(Some(link)) else {
            self.report
                .skip("table's picture", 1, "Its file is missing.");
            return None;
        };
        let size = size.map(|side| side * self.unit);
        let sides = [Art::whole(picture.id), Art::words("")];
        let item = Item {
            kind: Kind::Plain,
            family: "board".into(),
            ..make::card("Table", Outline::Square, size, sides)
        };
        let pile = Pile {
            locked: true,
            ..Pile::of(item, Pose::default())
        };
        Some((pile, size))
    }

    fn notice_table(&mut self, source: &Source) {
        self.notice(&source.0);
        (source.0.get("TabStates").values()).for_each(|tab| self.notice(tab));
        let has_grid = source.0.get("Grid").get("Snapping").is_true();
        let why = "Draw a grid where it is needed, among the sandbox's guides.";
        self.report.skip("table's grid", has_grid.into(), why);
    }
}
