//! Keeps impossible numbers away from the table. What has an obvious remedy is mended.

use crate::{
    Kit, NAME_LIMIT, NOTE_LIMIT, SCALES, TableSize,
    limits::{CELL_LIMIT, GUIDE_LIMIT},
    survey::{onto, shifted},
    view::{self, stack_together},
};
use baize_chest::Die;
use baize_pieces::{Guide, GuideForm, Item, Kind, Pile, Pose, Posture};
use baize_rules::Problem;

/// Centimetres above the table.
pub const HIGHEST: f32 = 1_000.0;
pub const LONGEST_TIMER: u32 = 6_000;
const FURTHEST: f32 = 1_000.0;

pub fn die_posture(sides: u8, shows: u8) -> Option<Posture> {
    let die = Die::with(sides).filter(|_| (1..=sides).contains(&shows))?;
    Some(Posture::Tumbled(die.resting(shows)))
}

pub fn called(item: &Item) -> String {
    let name = [item.name.as_str(), &item.family, item.model.as_str()]
        .into_iter()
        .find(|name| !name.is_empty());
    format!(
        "{:?}",
        name.unwrap_or("a piece")
            .chars()
            .take(NAME_LIMIT)
            .collect::<String>()
    )
}

fn is_near(pose: Pose) -> bool {
    pose.at.iter().all(|v| v.abs() <= FURTHEST) && pose.turn.abs() <= 1e6
}

pub fn guide_fault(guide: &Guide, seats: usize) -> Option<&'static str> {
    match guide.form {
        _ if !is_near(guide.pose) => Some("it is far off the table"),
        GuideForm::Grid(lattice) if !(0.1..=100.0).contains(&lattice.pitch) => {
            Some("a grid's cells are from 0.1 to 100 cm across")
        }
        GuideForm::Grid(lattice)
            if !(1..=CELL_LIMIT).contains(&lattice.cells.map(usize::from).iter().product()) =>
        {
            Some("a grid has 1 to 10,000 cells")
        }
        GuideForm::Zone { size, .. }
            if !size.iter().all(|side| (1.0..=FURTHEST).contains(side)) =>
        {
            Some("a zone's sides are from 1 to 1,000 cm")
        }
        GuideForm::Zone { seat, .. } if seat.index() >= seats => {
            Some("nobody sits in that zone's seat")
        }
        _ => None,
    }
}

/// Gives a sentence on the first thing that it mended.
pub fn item(item: &mut Item, kit: &Kit) -> Result<Option<String>, Problem> {
    let name = called(item);
    let refuse = |fault: &str| {
        Err(Problem::new(format!(
            "The piece {name} {fault}; correct it or use another copy."
        )))
    };
    if kit.measure(&item.model).is_none() {
        return refuse(&format!(
            "has the model {:?}, which Baize does not know",
            item.model.as_str()
        ));
    }
    if let Some(fault) = item.guides.iter().find_map(|guide| guide_fault(guide, 0)) {
        return refuse(&format!("has an impossible guide ({fault})"));
    }
    let is_long = |text: &str, limit: usize| text.chars().nth(limit).is_some();
    if is_long(&item.name, NAME_LIMIT)
        || is_long(&item.family, NAME_LIMIT)
        || is_long(&item.description, NOTE_LIMIT)
        || item.guides.len() > GUIDE_LIMIT
    {
        return refuse("has too long a name or too many guides");
    }
    if item.state > item.states.len() || item.states.iter().any(|form| !form.states.is_empty()) {
        return refuse("has its states in a tangle");
    }
    let mut mended = None;
    match &item.kind {
        Kind::Bag(_) => {}
        _ if !item.inside.is_empty() => return refuse("holds pieces but is no bag"),
        &Kind::Die { sides, shows } => match die_posture(sides, shows) {
            Some(posture) => item.posture = posture,
            None => {
                return refuse(&format!(
                    "shows {shows} of {sides} sides, which no die does"
                ));
            }
        },
        Kind::Note(text) if is_long(text, NOTE_LIMIT) => return refuse("has too long a text"),
        Kind::Timer(seconds) if !(1..=LONGEST_TIMER).contains(seconds) => {
            (item.kind, mended) = (
                Kind::Timer(60),
                Some("had an impossible time, and is set to a minute"),
            );
        }
        _ => {}
    }
    if !SCALES.contains(&item.scale) {
        (item.scale, mended) = (
            1.0,
            Some("had an impossible size, and has its usual one again"),
        );
    }
    if !item.posture.spin().is_sound() {
        (item.posture, mended) = (
            Posture::Upright,
            Some("was turned impossibly, and is upright again"),
        );
    }
    if item.owner.is_some_and(|seat| seat.0 >= 8) {
        (item.owner, mended) = (None, Some("belonged to no seat, and is unpainted"));
    }
    let mut mended = mended.map(|mended| format!("The piece {name} {mended}."));
    for inner in item.inside.iter_mut().chain(&mut item.states) {
        mended = mended.or(self::item(inner, kit)?);
    }
    Ok(mended)
}

pub fn pile(pile: &mut Pile, kit: &Kit, size: TableSize) -> Result<Option<String>, Problem> {
    let mut mended = None;
    for own in &mut pile.items {
        mended = mended.or(item(own, kit)?);
    }
    let Some((top, rest)) = pile.items.split_last() else {
        return Err(Problem::new(
            "A pile has no items; delete it or use another copy.",
        ));
    };
    let name = called(top);
    if let Some(odd) = rest.iter().find(|item| !stack_together(item, top)) {
        return Err(Problem::new(format!(
            "The piece {} is in a stack with {name}, which is not like it; correct it or use another copy.",
            called(odd)
        )));
    }
    if pile.label.chars().nth(NAME_LIMIT).is_some() {
        return Err(Problem::new(format!(
            "The pile with {name} has too long a label; shorten it."
        )));
    }
    let is_too_high = pile
        .height
        .is_some_and(|height| !(0.0..HIGHEST).contains(&height));
    if is_too_high || !is_near(pile.pose) || !size.bounds().contains(pile.pose.at) {
        let sound = |v: f32| {
            if v.is_nan() {
                0.0
            } else {
                v.clamp(-FURTHEST, FURTHEST)
            }
        };
        (pile.pose, pile.height) = (
            Pose::at(pile.pose.at.map(sound)).turned(sound(pile.pose.turn) % 360.0),
            None,
        );
        pile.pose.at = shifted(
            pile.pose.at,
            onto(size.bounds(), view::stand(kit, pile).bounds()),
        );
        mended = mended.or(Some(format!(
            "The piece {name} was off the table, and is back on it."
        )));
    }
    Ok(mended)
}
