//! An object of any kind as items, with what it holds and its other states.

use super::{
    Found, Report,
    found::{File, Purpose},
    links::Link,
    node::Node,
    object::Object,
    place::{self, Place, steadied, unfolded},
};
use baize_media::{Cutout, Mesh, Picture};
use baize_pieces::{BagOrder, Guide, GuideForm, Item, Kind, Point, Pose, Posture, Spin};
use baize_sandbox::{GUIDE_LIMIT, NOTE_LIMIT, packet};
use std::collections::BTreeMap;

/// Centimetres in one of the file's units, on a table that has room for it.
pub(super) const INCH: f32 = 2.54;

pub(super) struct Maker<'a> {
    /// Centimetres in one of the file's units.
    pub unit: f32,
    /// Only the room that things take is wanted, so what is inside them is left out.
    pub is_measuring: bool,
    pub report: Report,
    pub links: BTreeMap<Link, Purpose>,
    pub found: &'a Found,
}

/// One item or a stack, from the bottom up.
pub(super) struct Made {
    pub items: Vec<Item>,
    /// Width and depth, in centimetres.
    pub size: Point,
    /// Where its middle is from the object's origin, in centimetres as it reads.
    pub middle: [f32; 3],
    /// The turn that it has when its object has none. Most things then face north.
    pub facing: f32,
    pub lie: Lie,
    pub is_stand_in: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lie {
    /// Face up or face down.
    Flat,
    /// Any way up.
    Solid,
    /// As it was made.
    Fixed,
}

impl Made {
    pub fn new(item: Item, size: Point, lie: Lie) -> Self {
        Self {
            items: vec![item],
            size,
            middle: [0.0; 3],
            facing: 180.0,
            lie,
            is_stand_in: false,
        }
    }

    pub fn standing_in(self, is_stand_in: bool) -> Self {
        Self {
            is_stand_in,
            ..self
        }
    }

    /// As one thing for a bag to hold. A stack is a stack again when it is taken out.
    fn into_item(mut self, object: Object) -> Option<Item> {
        if self.items.len() > 1 {
            let noun = if object.is_deck() { "Deck" } else { "Stack" };
            return Some(packet(object.label_or(noun), self.items));
        }
        self.items.pop()
    }

    /// Turns its items the right way up, and gives its pose.
    pub fn lay(&mut self, place: Place, unit: f32) -> Pose {
        let spin = Spin::turn(self.facing).then(place.spin);
        let (mut turn, shift) = (place.heading() + self.facing, spin.apply(self.middle));
        if self.lie == Lie::Solid {
            let posture = place.posture().unwrap_or(Posture::Tumbled(spin));
            turn = place.posture().map_or(0.0, |_| turn);
            self.items[0].posture = posture;
        }
        Pose::at([0, 1].map(|axis| place.at[axis] * unit + shift[axis])).turned(steadied(turn))
    }
}

impl Maker<'_> {
    fn file(&mut self, link: Option<Link>, purpose: Purpose) -> Option<&File> {
        let link = link?;
        let most = self.links.entry(link.clone()).or_insert(purpose);
        *most = purpose.max(*most);
        self.found.files.get(&link)?.as_ref().ok()
    }

    pub fn picture(&mut self, link: Option<Link>) -> Option<Picture> {
        match self.file(link, Purpose::Picture)? {
            File::Picture(picture, _) => Some(*picture),
            File::Model(_) => None,
        }
    }

    pub fn cutout(&mut self, link: Option<Link>) -> Option<(Picture, Cutout)> {
        match self.file(link, Purpose::Outline)? {
            File::Picture(picture, cutout) => Some((*picture, cutout.clone()?)),
            File::Model(_) => None,
        }
    }

    pub fn mesh(&mut self, link: Option<Link>) -> Option<Mesh> {
        match self.file(link, Purpose::Model)? {
            File::Model(mesh) => Some(*mesh),
            File::Picture(..) => None,
        }
    }

    /// Nothing, if it is skipped.
    pub fn make(&mut self, object: Object, place: Place) -> Option<Made> {
        let (kind, is_empty) = (object.kind(), object.contents().next().is_none());
        if let Some(why) = unusable(kind).filter(|_| is_empty) {
            self.skip(object, why);
            return None;
        }
        self.notice(object.0);
        self.report.pieces += 1;
        let attached = object.children().count();
        (self.report).skip(
            "attachment",
            attached,
            "Attached objects arrive as loose pieces.",
        );
        if object.is_deck() {
            let states = object.states().count();
            (self.report).skip(
                "state of a deck",
                states,
                "A deck has only the state it is in.",
            );
            return self.deck(object, place);
        }
        let mut made = match kind {
            "Card" | "CardCustom" => self.card(object, place),
            "Custom_Dice" => self.custom_die(object, place),
            _ => (self.pictured(object, place)).unwrap_or_else(|| self.stock(object, place)),
        };
        let mut item = made.items.swap_remove(0);
        let copies = object.copies().unwrap_or(1);
        if copies > 1 {
            (item.kind, made.lie) = (Kind::Card, Lie::Flat);
        } else if let Some(order) = bag_order(object).filter(|_| object.copies().is_none()) {
            (item.kind, item.posture) = (Kind::Bag(order), Posture::Upright);
            (item.inside, made.lie) = (self.held_by(object), Lie::Fixed);
        }
        if made.lie == Lie::Flat && place.is_face_down() {
            item.posture = Posture::FaceDown;
        }
        if !matches!(item.kind, Kind::Note(_)) {
            item.description = object.description();
        }
        self.report.pieces += copies - 1;
        self.report.stand_ins += copies * usize::from(made.is_stand_in);
        made.items = vec![item.clone(); copies - 1];
        item.guides = self.snap_points_on(object, place, &made, item.scale);
        self.add_states(object, &mut item);
        made.items.push(item);
        Some(made)
    }

    /// Lists an object, and with it any states that it has.
    pub fn skip(&mut self, object: Object, why: &'static str) {
        self.report.skip(object.kind(), 1, why);
        let states = object.states().count();
        (self.report).skip("state", states, "The object that had it was skipped.");
        self.notice(object.0);
    }

    /// Lists what an object or the table has that is not brought in.
    pub fn notice(&mut self, node: &Node) {
        for (fields, kind, why) in [
            (&["LuaScript"][..], "script", "Scripts never run."),
            (&["XmlUI"], "scripted panel", "Scripts never run."),
            (
                &["Decals", "AttachedDecals"],
                "set of decals",
                "Baize has no decals.",
            ),
            (&["VectorLines"], "drawing", "Baize has no pen."),
            (
                &["Note", "Rules", "body", "GMNotes"],
                "page of notes",
                "Baize has no notebook.",
            ),
        ] {
            let count = fields
                .iter()
                .filter(|name| node.get(name).is_true())
                .count();
            if count > 0 {
                self.report.skip(kind, count, why);
            }
        }
        let texts = [node.get("Description"), node.get("Text").get("Text")];
        let is_long = |text: &&Node| text.text().chars().nth(NOTE_LIMIT).is_some();
        let (long, why) = (
            texts.into_iter().filter(is_long),
            "A note holds 400 characters.",
        );
        self.report.skip("end of a long text", long.count(), why);
    }

    fn held_by(&mut self, bag: Object) -> Vec<Item> {
        if self.is_measuring {
            return Vec::new();
        }
        let held = unfolded(bag.contents()).into_iter();
        held.filter_map(|(object, place)| self.make(object, place)?.into_item(object))
            .collect()
    }

    pub fn add_states(&mut self, object: Object, item: &mut Item) {
        let counted = [self.report.pieces, self.report.cards, self.report.stand_ins];
        let states = object.get("States").entries();
        let mut is_before = true;
        for (due, (number, state)) in (1..).zip(states.filter(|(_, own)| own.is_fields())) {
            // The number that is missing is that of the state it is in.
            is_before &= number == due;
            let state = Object(state);
            let made = self.make(state, Place::of(state));
            let Some(mut form) = made.and_then(|made| made.into_item(state)) else {
                continue;
            };
            let lost = std::mem::take(&mut form.states).len() + state.children().count();
            (self.report).skip("part of a state", lost, "A state is a single piece.");
            if form.posture == Posture::FaceDown {
                form.posture = Posture::Upright;
            }
            item.state += usize::from(is_before);
            item.states.push(Item { state: 0, ..form });
        }
        [self.report.pieces, self.report.cards, self.report.stand_ins] = counted;
    }

    pub fn snap_points_on(
        &mut self,
        object: Object,
        place: Place,
        made: &Made,
        scale: f32,
    ) -> Vec<Guide> {
        let (unit, own) = (self.unit, Pose::default().turned(made.facing));
        let (list, is_flat) = (
            object.get("AttachedSnapPoints"),
            matches!(made.lie, Lie::Flat),
        );
        let is_under = |point: &Node| is_flat && place::vector(point.get("Position"))[2] < 0.0;
        (self.report).skip(
            "snap point on a back",
            list.values().filter(|point| is_under(point)).count(),
            "Only the front of a piece has snap points.",
        );
        let on_top = Vec::from_iter(list.values().filter(|point| !is_under(point)));
        self.snap_points(&on_top, |Pose { at, turn }| {
            let at = own.inner([0, 1].map(|axis| at[axis] * place.scale[axis] * unit));
            let at = [0, 1].map(|axis| (at[axis] - made.middle[axis]) / scale);
            Pose::at(at).turned(turn - made.facing)
        })
    }

    /// `measured` takes each from the file's units to centimetres.
    pub fn snap_points(&mut self, list: &[&Node], measured: impl Fn(Pose) -> Pose) -> Vec<Guide> {
        let guide = |point: &Node| {
            let ([x, y, _], rotation) =
                (place::vector(point.get("Position")), point.get("Rotation"));
            let pose = measured(Pose::at([x, y]).turned(place::vector(rotation)[2] + 180.0));
            let form = GuideForm::Point {
                turns: rotation.is_fields(),
                face_up: None,
            };
            let guide = Guide {
                pose: pose.turned(if rotation.is_fields() {
                    steadied(pose.turn)
                } else {
                    0.0
                }),
                ..Guide::new(pose.at, form, &[])
            };
            pose.at.iter().all(|v| v.abs() < 300.0).then_some(guide)
        };
        let points = || list.iter().copied().filter(|point| point.is_fields());
        // The table's own list leaves room for its zones.
        let guides: Vec<Guide> = points().filter_map(guide).take(GUIDE_LIMIT - 100).collect();
        let lost = points().count() - guides.len();
        (self.report).skip(
            "snap point",
            lost,
            "It is far off, or there are over 1,900 together.",
        );
        let tagged = points().filter(|own| own.get("Tags").values().next().is_some());
        (self.report).skip(
            "snap point's tags",
            tagged.count(),
            "Snap points take any piece.",
        );
        guides
    }
}

fn unusable(kind: &str) -> Option<&'static str> {
    Some(match kind {
        "ScriptingTrigger" => "Scripts never run.",
        "HandTrigger" | "FogOfWarTrigger" => "It is not on the table, or no seat is left for it.",
        "Custom_PDF" => "Baize does not show PDFs.",
        "Tablet" | "MP3" | "Mp3" | "Calculator" => "Baize has no such tool.",
        _ if kind.ends_with("Trigger") || matches!(kind, "LayoutZone" | "FogOfWar") => {
            "Baize has no such zone."
        }
        _ if kind.starts_with("Custom_Assetbundle") => "Baize cannot read Unity's asset bundles.",
        _ => return None,
    })
}

/// Whatever holds anything is a bag, so that nothing inside it is lost.
fn bag_order(object: Object) -> Option<BagOrder> {
    let (kind, model) = (
        object.kind(),
        object.get("CustomMesh").get("TypeIndex").whole(),
    );
    if kind.contains("Infinite") || model == Some(7) {
        return Some(BagOrder::Endless);
    }
    let is_bag = kind.ends_with("Bag") || model == Some(6) || object.contents().next().is_some();
    is_bag.then(|| match object.get("Bag").get("Order").whole() {
        Some(1) => BagOrder::OldestFirst,
        Some(2) => BagOrder::Random,
        _ => BagOrder::NewestFirst,
    })
}
