//! Takes in what physics found. It sets poses and faces, and never the order or owner of anything.

use super::{Doing, Outcome};
use crate::{Loose, PileId, Rested, mend};
use baize_chest::Die;
use baize_pieces::{Item, Kind, Pile, Pose, Posture, Text};
use std::{collections::HashMap, sync::Arc};

/// The cosine of the greatest lean that still counts as level.
const LEVEL: f32 = 0.996;
/// A piece that came to rest this near to where a hand would have put it is taken to be there.
const HEIGHT_SLACK: f32 = 0.3;

/// Says whether it lies as a hand could have put it.
fn lay(pile: &mut Pile, rested: &Rested, is_flat: bool) -> bool {
    let (spin, up) = (rested.spin, rested.spin.apply([0.0, 0.0, 1.0])[2]);
    pile.pose = Pose::at(rested.at).turned(spin.heading());
    match &mut pile.items[..] {
        [
            Item {
                kind: Kind::Die { sides, shows },
                posture,
                ..
            },
        ] => {
            if let Some(die) = Die::with(*sides) {
                *shows = die.reads(spin);
                *posture = Posture::Tumbled(die.resting(*shows));
                pile.pose.turn = posture.spin().reversed().then(spin).heading();
            }
        }
        [
            Item {
                kind: Kind::Coin,
                posture,
                ..
            },
        ] => {
            *posture = if up > 0.0 {
                Posture::Upright
            } else {
                Posture::FaceDown
            }
        }
        [only] if up > LEVEL => only.posture = Posture::Upright,
        [only] if up < -LEVEL && is_flat => only.posture = Posture::FaceDown,
        [only] => {
            (only.posture, pile.pose.turn) = (Posture::Tumbled(spin), 0.0);
            return false;
        }
        _ => {}
    }
    true
}

impl Doing<'_> {
    pub(super) fn rest(&mut self, rested: &[Rested]) -> Outcome {
        let table = self.contents.size.bounds();
        // Anything else stays where it last lay, with its face unchanged.
        let is_sound = |rested: &&Rested| {
            let is_free = self.view.reach(rested.pile).is_ok_and(|seen| !seen.locked);
            is_free
                && table.contains(rested.at)
                && rested.spin.is_sound()
                && (-1.0..mend::HIGHEST).contains(&rested.base)
        };
        let sound: HashMap<PileId, &Rested> = rested
            .iter()
            .filter(is_sound)
            .map(|rested| (rested.pile, rested))
            .collect();
        let mut fallen = self.lift(&sound.keys().copied().collect::<Vec<_>>());
        if fallen.is_empty() {
            return Ok(());
        }
        fallen.sort_by(|a, b| sound[&a.id].base.total_cmp(&sound[&b.id].base));
        let ids: Vec<PileId> = fallen.iter().map(|loose| loose.id).collect();
        let rolled: Vec<PileId> = (ids.iter().copied())
            .filter(|&id| self.view.pile(id).is_some_and(|seen| seen.rolls()))
            .collect();
        for Loose { id, pile } in &mut fallen {
            let (pile, is_flat) = (
                Arc::make_mut(pile),
                self.view
                    .pile(*id)
                    .is_some_and(|seen| self.kit.is_flat(&seen.top)),
            );
            pile.height = (!lay(pile, sound[id], is_flat)).then_some(sound[id].base.max(0.0));
            pile.pose.turn = pile.pose.turn.rem_euclid(360.0);
        }
        self.contents.piles.extend(fallen);
        self.make_way_all(&rolled);
        self.look_again();
        for Loose { id, pile } in &mut self.contents.piles {
            if let (Some(rested), Some(index)) = (sound.get(id), self.view.index(*id))
                && !self.view.piles[index].rolls()
                && (self.view.survey.stands[index].base - rested.base).abs() > HEIGHT_SLACK
            {
                Arc::make_mut(pile).height = Some(rested.base.max(0.0));
            }
        }
        match self.result(&rolled) {
            Some(result) => self.tell(result),
            None => self.tell(format!("moved {}", self.named(&ids))),
        }
    }

    fn result(&self, rolled: &[PileId]) -> Option<Text> {
        let piles: Vec<&Pile> = rolled
            .iter()
            .filter_map(|&id| self.contents.pile(id))
            .collect();
        if piles.iter().any(|pile| self.is_secret(pile.pose.at)) {
            return Some("rolled in secret".into());
        }
        let (mut faces, mut sides) = (Vec::new(), Vec::new());
        for item in piles.iter().flat_map(|pile| &pile.items) {
            match item.kind {
                Kind::Die { shows, .. } => faces.push(crate::shown(item, shows)),
                _ => sides.push(if item.posture == Posture::FaceDown {
                    "tails"
                } else {
                    "heads"
                }),
            }
        }
        let total: Option<i64> = (faces.iter())
            .map(|face| face.parse::<i32>().ok().map(i64::from))
            .sum();
        let dice = match (faces.len(), total) {
            (0, _) => None,
            (2.., Some(total)) => Some(format!("rolled {} = {total}", faces.join(" + "))),
            _ => Some(format!("rolled {}", faces.join(", "))),
        };
        let coins = (!sides.is_empty()).then(|| format!("flipped {}", sides.join(", ")));
        Some(Text::list(dice.into_iter().chain(coins))).filter(|result| !result.is_empty())
    }
}
