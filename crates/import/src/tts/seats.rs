//! Hand zones. Each colour of them is a seat, and each of them a hidden zone of that seat's.

use super::{
    Source,
    object::Object,
    pieces::Maker,
    place::{Place, steadied},
};
use baize_pieces::{Colour, Guide, GuideForm, Item, Kind, Pile, Pose, Posture, Seat};
use baize_rules::{Control, Player};

const MOST_ZONES: usize = 100;

/// The zone that is a seat's hand, and its cards with how far along it they are.
type Hand = (Guide, Vec<(f32, Item)>);

#[derive(Default)]
pub(super) struct Seats {
    /// The file's name for the colour of each.
    names: Vec<String>,
    pub zones: Vec<Guide>,
    hands: Vec<Option<Hand>>,
}

pub(super) fn is_zone(object: Object) -> bool {
    matches!(object.kind(), "HandTrigger" | "FogOfWarTrigger") && object.contents().next().is_none()
}

impl Seats {
    pub fn of(source: &Source, objects: &[(Object, Place)], maker: &mut Maker) -> Self {
        // Older saves list their hands apart from their objects.
        let listed = Object::all_in(source.0.get("Hands").get("HandTransforms"));
        let listed = listed.map(|hand| (hand, Place::of(hand), "Color"));
        let placed = objects.iter().filter(|(object, _)| is_zone(*object));
        let placed = placed.map(|&(zone, place)| (zone, place, "FogColor"));
        let mut seats = Self::default();
        for (zone, place, field) in placed.chain(listed) {
            let is_hand = zone.kind() != "FogOfWarTrigger";
            let is_added = seats.add(zone.get(field).text(), place, is_hand, maker.unit);
            let why = "It is far off, or the table's eight seats are taken.";
            match (is_added, is_zone(zone)) {
                (true, is_object) => maker.report.pieces += usize::from(is_object),
                (false, true) => maker.skip(zone, why),
                (false, false) => maker.report.skip("hand zone", 1, why),
            }
        }
        seats
    }

    fn add(&mut self, colour: &str, place: Place, is_hand: bool, unit: f32) -> bool {
        let known = self
            .names
            .iter()
            .position(|own| own.eq_ignore_ascii_case(colour));
        let index = known.unwrap_or(self.names.len());
        if index >= Colour::ALL.len()
            || self.zones.len() >= MOST_ZONES
            || super::table::is_far(place)
        {
            return false;
        }
        if known.is_none() {
            self.names.push(colour.into());
            self.hands.push(None);
        }
        let form = GuideForm::Zone {
            seat: Seat(index as u8),
            size: [0, 1].map(|axis| (place.scale[axis] * unit).clamp(1.0, 150.0)),
        };
        let zone = Guide {
            pose: Pose::at([0, 1].map(|axis| place.at[axis] * unit))
                .turned(steadied(place.heading())),
            ..Guide::new([0.0; 2], form, &[])
        };
        if is_hand {
            self.hands[index].get_or_insert((zone.clone(), Vec::new()));
        }
        self.zones.push(zone);
        true
    }

    /// A loose card in a seat's first hand zone goes into its hand. Anything else is given back.
    pub fn offer(&mut self, mut pile: Pile) -> Option<Pile> {
        let is_card = matches!(&pile.items[..], [only] if only.kind == Kind::Card) && !pile.locked;
        let mut hands = self.hands.iter_mut().flatten();
        let Some((zone, cards)) = hands.find(|(zone, _)| is_card && zone.covers(pile.pose.at))
        else {
            return Some(pile);
        };
        let card = Item {
            posture: Posture::Upright,
            ..pile.items.remove(0)
        };
        cards.push((zone.pose.inner(pile.pose.at)[0], card));
        None
    }

    /// From left to right.
    pub fn take_hands(&mut self) -> Vec<Vec<Item>> {
        let hand = |own: Option<Hand>| {
            let mut cards = own.map(|(_, cards)| cards).unwrap_or_default();
            cards.sort_by(|a, b| a.0.total_cmp(&b.0));
            cards.into_iter().map(|(_, card)| card).collect()
        };
        self.hands.drain(..).map(hand).collect()
    }

    /// At least two. A colour that Baize lacks is given a spare one.
    pub fn players(&self) -> Vec<Player> {
        let same = |name: &String| {
            let mut colours = Colour::ALL.into_iter();
            colours.find(|colour| colour.name().eq_ignore_ascii_case(name))
        };
        let mut own: Vec<Option<Colour>> = self.names.iter().map(same).collect();
        own.resize(own.len().max(2), None);
        let mut spare = Colour::ALL
            .into_iter()
            .filter(|&colour| !own.contains(&Some(colour)));
        let player = |colour: Colour| Player {
            name: colour.name().into(),
            colour,
            control: Control::Human,
        };
        let colours = own.iter().filter_map(|own| own.or_else(|| spare.next()));
        colours.map(player).collect()
    }
}
