//! What one viewer may know of the table.

use crate::{
    Contents, GuideId, HandOfCards, Kit, Loose, PileId, TableSize,
    survey::{Stand, Survey},
};
use baize_pieces::{Guide, GuideForm, Item, Kind, Lattice, Pile, Point, Pose, Posture, Seat};
use baize_rules::{Problem, Viewer};
use std::collections::{HashMap, HashSet};

#[derive(Clone, Default)]
pub struct View {
    pub piles: Vec<Seen>,
    pub hands: Vec<HandView>,
    /// Those of the table and of its boards, all measured from the table.
    pub guides: Vec<(GuideId, Guide)>,
    pub size: TableSize,
    pub is_lively: bool,
    /// The piles that others are holding, at a shared table.
    pub held: HashSet<PileId>,
    pub(crate) survey: Survey,
    indices: HashMap<PileId, usize>,
}

/// A pile from above.
#[derive(Clone, Debug, PartialEq)]
pub struct Seen {
    pub id: PileId,
    /// With nothing inside it, and with no face or name while it is face down.
    pub top: Item,
    pub count: usize,
    /// How many things are in it, if it is a bag.
    pub holds: usize,
    pub label: String,
    pub pose: Pose,
    pub locked: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HandView {
    /// Only backs, unless it is the viewer's own or is being shown.
    pub items: Vec<Item>,
    pub is_shown: bool,
}

pub(crate) fn is_face_down(item: &Item) -> bool {
    let has_secret = item.face.is_some() && !matches!(item.kind, Kind::Die { .. } | Kind::Coin);
    has_secret
        && item.posture != Posture::Upright
        && item.posture.spin().apply([0.0, 0.0, 1.0])[2] < -0.2
}

/// An item as it looks from outside.
pub(crate) fn closed(item: &Item) -> Item {
    Item {
        name: item.name.clone(),
        description: item.description.clone(),
        family: item.family.clone(),
        model: item.model.clone(),
        face: item.face.clone(),
        back: item.back.clone(),
        kind: item.kind.clone(),
        guides: Vec::new(),
        inside: Vec::new(),
        states: item.states.iter().map(closed).collect(),
        ..*item
    }
}

pub(crate) fn from_behind(item: &Item) -> Item {
    Item {
        name: String::new(),
        description: String::new(),
        states: Vec::new(),
        state: 0,
        face: item.back.clone(),
        kind: if item.kind == Kind::Card {
            Kind::Card
        } else {
            Kind::Plain
        },
        ..closed(item)
    }
}

/// In another's hand, even a figure or a die is only something that they hold.
fn in_a_fist(item: &Item) -> Item {
    match item.kind {
        Kind::Card => from_behind(item),
        _ => Item::default(),
    }
}

pub(crate) fn stand(kit: &Kit, pile: &Pile) -> Stand {
    let mut bulk = pile
        .items
        .last()
        .map(|top| kit.bulk(top))
        .unwrap_or_default();
    bulk.height *= pile.items.len() as f32;
    Stand {
        pose: pile.pose,
        bulk,
        fell_to: pile.height,
        ..Stand::default()
    }
}

/// A board's guide as it lies on the table.
fn laid_out(guide: &Guide, pose: Pose, scale: f32) -> Guide {
    let at = guide.pose.at.map(|v| v * scale);
    let form = match guide.form {
        GuideForm::Grid(lattice) => GuideForm::Grid(Lattice {
            pitch: lattice.pitch * scale,
            ..lattice
        }),
        other => other,
    };
    Guide {
        pose: pose.carry(Pose { at, ..guide.pose }),
        form,
        accepts: guide.accepts.clone(),
    }
}

impl Contents {
    /// Whether a point is in the hidden zone of anyone but the viewer.
    pub(crate) fn hides(&self, viewer: Viewer) -> impl Fn(Point) -> bool {
        let is_others = |guide: &&Guide| matches!(guide.form, GuideForm::Zone { seat, .. } if viewer != Viewer::Seat(seat));
        let zones: Vec<&Guide> = self.guides.iter().filter(is_others).collect();
        move |at| zones.iter().any(|zone| zone.covers(at))
    }
}

impl HandOfCards {
    pub(crate) fn as_seen(&self, is_own: bool) -> Vec<Item> {
        let look = if self.is_shown || is_own {
            closed
        } else {
            in_a_fist
        };
        self.items.iter().map(look).collect()
    }
}

impl Seen {
    pub(crate) fn of(id: PileId, pile: &Pile) -> Option<Self> {
        let top = pile.items.last()?;
        Some(Self {
            id,
            top: if is_face_down(top) {
                from_behind(top)
            } else {
                closed(top)
            },
            count: pile.items.len(),
            holds: top.inside.len(),
            label: pile.label.clone(),
            pose: pile.pose,
            locked: pile.locked,
        })
    }

    pub fn is_face_down(&self) -> bool {
        is_face_down(&self.top)
    }

    pub fn is_bag(&self) -> bool {
        matches!(self.top.kind, Kind::Bag(_))
    }

    /// A die or a coin.
    pub fn rolls(&self) -> bool {
        matches!(self.top.kind, Kind::Die { .. } | Kind::Coin)
    }
}

impl View {
    pub(crate) fn of(contents: &Contents, kit: &Kit, viewer: Viewer) -> Self {
        let hides = contents.hides(viewer);
        let on = |on| move |(index, guide)| (GuideId { on, index }, guide);
        let mut guides: Vec<_> = contents
            .guides
            .iter()
            .cloned()
            .enumerate()
            .map(on(None))
            .collect();
        let (mut piles, mut stands) = (Vec::new(), Vec::new());
        for Loose { id, pile } in contents
            .piles
            .iter()
            .filter(|loose| !hides(loose.pile.pose.at))
        {
            if let [board] = &pile.items[..]
                && board.posture == Posture::Upright
            {
                let laid = board
                    .guides
                    .iter()
                    .map(|guide| laid_out(guide, pile.pose, board.scale));
                guides.extend(laid.enumerate().map(on(Some(*id))));
            }
            if let Some(seen) = Seen::of(*id, pile) {
                piles.push(seen);
                stands.push(stand(kit, pile));
            }
        }
        let hands = (0..)
            .map(Seat)
            .zip(&contents.hands)
            .map(|(seat, hand)| HandView {
                items: hand.as_seen(viewer == Viewer::Seat(seat)),
                is_shown: hand.is_shown,
            });
        Self {
            indices: (piles.iter().map(|seen| seen.id)).zip(0..).collect(),
            piles,
            hands: hands.collect(),
            guides,
            size: contents.size,
            is_lively: contents.is_lively,
            held: HashSet::new(),
            survey: Survey::of(stands),
        }
    }

    pub(crate) fn index(&self, id: PileId) -> Option<usize> {
        self.indices.get(&id).copied()
    }

    pub fn pile(&self, id: PileId) -> Option<&Seen> {
        Some(&self.piles[self.index(id)?])
    }

    /// A pile that the viewer may handle. One in another's zone is as if it were not there.
    pub fn reach(&self, id: PileId) -> Result<&Seen, Problem> {
        match self.pile(id) {
            None => Err(Problem::new("That piece is no longer on the table.")),
            Some(_) if self.held.contains(&id) => {
                Err(Problem::new("Someone else is holding that."))
            }
            Some(seen) => Ok(seen),
        }
    }

    /// The piles, and after them whatever stands on them.
    pub fn with_riders(&self, piles: &[PileId]) -> Vec<PileId> {
        let (mut is_carried, mut carried) = (vec![false; self.piles.len()], Vec::new());
        for index in piles.iter().filter_map(|&id| self.index(id)) {
            if !std::mem::replace(&mut is_carried[index], true) {
                carried.push(self.piles[index].id);
            }
        }
        for &index in &self.survey.order {
            let under = self.survey.stands[index]
                .on
                .filter(|&under| is_carried[under]);
            if !is_carried[index] && under.is_some_and(|under| self.rides(index, under)) {
                is_carried[index] = true;
                carried.push(self.piles[index].id);
            }
        }
        carried
    }

    /// A card slides out from under the rest of a fan, and anything from under something larger.
    fn rides(&self, upper: usize, lower: usize) -> bool {
        let area = |index: usize| self.survey.stands[index].bulk.half.iter().product::<f32>();
        !self.held.contains(&self.piles[upper].id)
            && !stack_together(&self.piles[upper].top, &self.piles[lower].top)
            && area(upper) <= area(lower) * 1.05
    }
}

pub(crate) fn stack_together(one: &Item, other: &Item) -> bool {
    let is_level_card = |item: &Item| {
        item.kind == Kind::Card && matches!(item.posture, Posture::Upright | Posture::FaceDown)
    };
    is_level_card(one)
        && is_level_card(other)
        && (&one.model, &one.family, one.scale) == (&other.model, &other.family, other.scale)
}
