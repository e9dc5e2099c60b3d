//! The next gesture on the way to an action.

use super::Scene;
use super::intent::{Draft, Step};
use super::picking::one;
use crate::Action;
use crate::components::Goods;
use baize_pieces::Gesture;

impl Scene<'_> {
    pub fn lead(&self, action: Action) -> Option<Gesture> {
        let steps = self.question().steps;
        let find = |wanted: Step| {
            let found = steps.iter().find(|(_, step)| *step == wanted);
            found.map(|(gesture, _)| gesture.clone())
        };
        let nearer = |goal: Draft| {
            let drafts = steps.iter().filter_map(|(gesture, step)| match step {
                Step::Draft(draft) => Some((distance(*draft, goal), gesture)),
                _ => None,
            });
            let (gap, gesture) = drafts.min_by_key(|(gap, _)| *gap)?;
            (gap < distance(self.intent.draft, goal)).then(|| gesture.clone())
        };
        let from_bank = |give, take| {
            nearer(Draft {
                partner: None,
                give,
                take,
            })
        };
        let artifact = action
            .artifact()
            .filter(|&own| Some(own) != self.intent.artifact);
        let held = artifact.and_then(|own| {
            self.artifacts(self.seat)
                .iter()
                .position(|other| other == own)
        });
        let onward = || match (held, action) {
            (Some(index), _) => find(Step::Reach(Some(index as u8))),
            (_, Action::Build(order)) if order.artifact || self.intent.artifact.is_none() => {
                find(Step::Site(order.pawn, order.site))
            }
            (_, Action::Offer(offer)) => nearer(Draft {
                partner: Some(offer.to),
                give: offer.give,
                take: offer.take,
            })
            .or_else(|| find(Step::OpenForm)),
            (_, Action::Bank { take, .. }) => find(Step::Draft(Draft {
                take: one(take),
                ..Draft::default()
            })),
            (_, Action::Discard(give)) => from_bank(give, Goods::NONE),
            (_, Action::Take(take)) => from_bank(Goods::NONE, take),
            (_, Action::Convert { give, take }) => from_bank(give, take),
            _ => None,
        };
        (find(Step::Play(action)).or_else(onward)).or_else(|| find(Step::Back))
    }
}

/// How many cards differ. The wrong partner counts for more than any number of cards.
fn distance(draft: Draft, goal: Draft) -> u32 {
    let apart = |a: Goods, b: Goods| u32::from((a - b).count() + (b - a).count());
    apart(draft.give, goal.give)
        + apart(draft.take, goal.take)
        + 100 * u32::from(draft.partner != goal.partner)
}
