//! What a gesture would cost and give. On the open table it names no secret.

use super::galaxy::planet_id;
use super::intent::{Draft, Step};
use super::{Scene, marks};
use crate::components::{Goods, Pawn, Place, Planet, Resource, Surface, System};
use crate::rules::numbers::{BANK_RATE, SHORT_MOVE};
use crate::words::help;
use crate::words::phrases::{self, count, goods};
use crate::{Action, Phase};
use baize_pieces::{Mark, Preview, Text, text};

impl Scene<'_> {
    pub fn preview(&self, step: Step) -> Preview {
        let said = |text: Text| Preview {
            text,
            ..Preview::default()
        };
        match step {
            Step::Play(action) => self.foresee(action),
            Step::Fly(launch, planet) => Preview {
                text: format!("Fly to {}{}", self.site(planet), self.fare(launch)).into(),
                marks: vec![Mark::Piece(planet_id(planet))],
                is_final: true,
                ..Preview::default()
            },
            Step::Site(pawn, site) => self.building(pawn, site, ", then choose the ore".into()),
            Step::Reach(index) => {
                let known = index
                    .filter(|_| self.intent.is_private)
                    .and_then(|index| self.artifact_at(index));
                said(known.map_or("Use an artifact".into(), |own| {
                    clause(help::effect(self.game, own))
                }))
            }
            Step::Draft(draft) => said(self.terms(draft)),
            Step::OpenForm => said("Choose the terms in a form".into()),
            Step::Back => said("Start again".into()),
        }
    }

    fn terms(
        &self,
        Draft {
            partner,
            give,
            take,
        }: Draft,
    ) -> Text {
        match partner {
            Some(partner) => text![
                format!("You give {}, and ", goods(give)),
                partner,
                " gives ",
                goods(take)
            ],
            None if take.is_empty() => format!("Pick {}", goods(give)).into(),
            None if give.is_empty() => format!("Pick {} from the bank", goods(take)).into(),
            None => format!("Pick {} for {}", goods(give), goods(take)).into(),
        }
    }

    fn foresee(&self, action: Action) -> Preview {
        let mut preview = Preview::default();
        let gain = |seat, points| marks::gain(self.table, seat, points);
        preview.text = match action {
            Action::Plan { card, slot } => {
                let face = phrases::face(self.game.components.face(self.seat, card));
                format!("{face}, face down on slot {slot}").into()
            }
            Action::Use(artifact) => clause(help::effect(self.game, artifact)),
            Action::Look(system) => format!("Look at the planets of {}", system.name()).into(),
            Action::Produce(resource) => {
                preview.marks = marks::producers(self.table, resource);
                self.yields(resource)
            }
            Action::Launch { to, .. } => format!(
                "Fly to {}{}{}",
                to.name(),
                self.fare(action),
                self.outlook(to)
            )
            .into(),
            Action::Land(planet) => format!("Land on {}", self.site(planet)).into(),
            Action::Withdraw(_) => format!("Fly to deep space for {SHORT_MOVE} Energy").into(),
            Action::Take(take) => format!("Take {}", goods(take)).into(),
            Action::Build(order) => {
                return self.building(order.pawn, order.site, format!(" for {}", goods(order.pay)));
            }
            Action::Convert { give, take } => {
                format!("Turn {} into {}", goods(give), goods(take)).into()
            }
            Action::Bank { give, take } => format!(
                "Give the bank {} for 1 {}",
                goods(Goods::of(give, BANK_RATE)),
                take.name()
            )
            .into(),
            Action::Offer(offer) => text![
                "Offer ",
                offer.to,
                format!(" {} for {}", goods(offer.give), goods(offer.take))
            ],
            Action::Accept => "Swap the cards".into(),
            Action::Decline => "Turn the offer down".into(),
            Action::Score(category) => {
                let scoring = self.table.scoring(category);
                let seats = self.table.seats().filter(|_| !category.is_discard());
                preview
                    .gains
                    .extend(seats.filter_map(|seat| gain(seat, scoring.total(seat))));
                self.earnings(category)
            }
            Action::Discard(set) if matches!(self.table.phase, Phase::Discarding { .. }) => {
                preview.gains.extend(gain(self.seat, set.count()));
                format!("Return {} for {}", goods(set), count(set.count(), "point")).into()
            }
            Action::Discard(excess) => format!("Return {}", goods(excess)).into(),
            Action::Pass => "Do nothing more on this card".into(),
        };
        preview.is_final = action.artifact().is_some()
            || matches!(
                action,
                Action::Launch { .. } | Action::Look(_) | Action::Produce(_) | Action::Score(_)
            );
        preview
    }

    fn fare(&self, launch: Action) -> String {
        match launch {
            Action::Launch { from, to, gate } => match self.game.fare(from, to, gate) {
                0 => " free".into(),
                fare => format!(" for {}", goods(Goods::of(Resource::Energy, fare))),
            },
            _ => String::new(),
        }
    }

    fn outlook(&self, system: System) -> &'static str {
        if self.knows_all_of(system) {
            ", then choose a planet there"
        } else {
            ", look at its planets, and land on one"
        }
    }

    /// A planet by its place, and by its kind if that may be said aloud.
    fn site(&self, planet: Planet) -> String {
        let is_private = matches!(self.table.phase, Phase::Landing { is_news: true, .. });
        let seen = self.view.surface(planet).filter(|_| is_private);
        let kind = match (self.table.face_up.get(planet), seen) {
            (None, Some(Surface::Alien)) => "an alien planet, and draw an artifact".into(),
            (Some(surface), _) | (_, Some(surface)) => phrases::planet(surface),
            (None, None) => return planet.name(),
        };
        match self.table.phase {
            Phase::Landing { .. } => format!("{}, {kind}", planet.name()),
            _ => format!("{} ({kind})", planet.name()),
        }
    }

    fn building(&self, pawn: Pawn, site: Place, payment: String) -> Preview {
        let points = self.table.building_points(pawn, site);
        let place = site
            .planet()
            .map(|planet| format!(" on {}", self.site(planet)));
        let score = (points > 0).then(|| format!(", and score {}", count(points, "point")));
        let [place, score] = [place, score].map(Option::unwrap_or_default);
        Preview {
            text: format!("Build a {}{place}{payment}{score}", pawn.name()).into(),
            gains: Vec::from_iter(marks::gain_at(self.table, self.seat, points, site)),
            ..Preview::default()
        }
    }
}

/// A preview has no full stop of its own.
fn clause(sentence: String) -> Text {
    sentence.trim_end_matches('.').into()
}
