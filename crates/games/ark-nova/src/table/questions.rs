//! What is being asked, to follow "Your turn: ".

use super::Scene;
use super::captions::{self, amount};
use super::routes::{Mode, Touch};
use crate::components::*;
use crate::words::phrases::{self, capital, count as several};
use crate::{Action, Activity, Ask, Buy, Pending, Phase};
use baize_pieces::{Text, text};

/// The cards that are kept of the opening eight.
const OPENING_HAND: usize = 4;

impl Scene<'_> {
    pub fn question(&self) -> Text {
        let hand = self.private.map_or(0, |own| own.hand.len());
        let over = |limit: usize| several(hand.saturating_sub(limit) as u8, "card");
        let tokens = several(self.pledged(), "X-token");
        match (self.made.last(), self.ask) {
            (Some(Touch::Mode(Mode::AddToken)), _) => {
                format!("choose an action card, with {tokens}")
            }
            (Some(Touch::Mode(Mode::TakeToken)), _) => {
                "choose the card that goes to slot 1 for an X-token".into()
            }
            (Some(Touch::Mode(Mode::Harbor)), _) => "choose a card to sell for 3 money".into(),
            (Some(Touch::Mode(_)), _) => "choose the card to discard".into(),
            (Some(_), Ask::Alternates) => "choose a second, for another action".into(),
            (Some(_), _) => "choose how".into(),
            (_, Ask::Map) => "choose your zoo’s map".into(),
            (_, Ask::Draft) => "keep one action card, and pass on the rest".into(),
            (_, Ask::Alternates) => "choose two of these action cards to play with".into(),
            (_, Ask::OpeningHand) => {
                format!("discard {}, and keep {OPENING_HAND}", over(OPENING_HAND))
            }
            (_, Ask::HandLimit) => format!(
                "discard {} for the break",
                over(self.zoo.player.hand_limit())
            ),
            (_, Ask::GoalCut) => "give up a final scoring card".into(),
            (_, Ask::Turn) => "choose an action card".into(),
            (_, Ask::Again(using)) => format!(
                "use {} again with its multiplier",
                capital(using.kind.name())
            ),
            (_, Ask::Act(activity)) => self.step(activity),
            (_, Ask::Order) if self.table.phase == Phase::Income => {
                "choose what to take next of your income".into()
            }
            (_, Ask::Order) => "choose which effect comes next".into(),
            (_, Ask::Effect(pending)) => return self.effect(pending),
            (_, Ask::LastCall) => "is there anything else?".into(),
            (_, Ask::NextGame | Ask::Over) => {
                format!(
                    "this game scored {}",
                    self.game.options.shown(self.zoo.player.score())
                )
            }
        }
        .into()
    }

    fn step(&self, activity: Activity) -> String {
        let offers = |is: fn(&Action) -> bool| self.actions().any(|action| is(&action));
        let (left, allowance) = (activity.left, activity.allowance(self.zoo.parts));
        match activity.kind {
            ActionKind::Cards => {
                let from = if activity.upgraded {
                    "the deck or your range"
                } else {
                    "the deck"
                };
                let discard = match allowance.discard {
                    0 => String::new(),
                    count => format!(" and discard {count}"),
                };
                let snap = if offers(|it| matches!(it, Action::Snap(_))) {
                    ", or snap a card"
                } else {
                    ""
                };
                format!("draw {left} from {from}{discard}{snap}")
            }
            ActionKind::Build
                if offers(|it| {
                    matches!(
                        it,
                        Action::Build {
                            buy: Buy::Usual,
                            ..
                        }
                    )
                }) =>
            {
                format!("build up to size {left}, for 2 money a hex")
            }
            ActionKind::Build if offers(|it| matches!(it, Action::Build { .. })) => {
                "you may buy an extra building".into()
            }
            ActionKind::Animals if offers(|it| matches!(it, Action::Animal { .. })) => {
                format!("drag an animal to its enclosure ({left} to play)")
            }
            ActionKind::Association if offers(|it| matches!(it, Action::Task { .. })) => {
                format!("send a worker to a task (strength {left})")
            }
            ActionKind::Association if offers(|it| matches!(it, Action::Donate)) => {
                "you may donate".into()
            }
            ActionKind::Sponsors if offers(|it| matches!(it, Action::Sponsor(_))) => {
                let money = if offers(|it| matches!(it, Action::Fundraise)) {
                    ", or take money"
                } else {
                    ""
                };
                format!("drag a sponsor to your zoo (level {left} at most){money}")
            }
            ActionKind::Sponsors if offers(|it| matches!(it, Action::Fundraise)) => {
                "take money".into()
            }
            kind => format!("finish your {} action", capital(kind.name())),
        }
    }

    fn effect(&self, pending: Pending) -> Text {
        use Effect::*;
        let left = |count: u8| count.saturating_sub(pending.done);
        let cards = |count| several(left(count), "card");
        let words = match pending.effect {
            Card(count) => format!("take {} from the deck or your range", cards(count)),
            Snapping(count) | Snap(count) => {
                format!("take {} from anywhere in the display", cards(count))
            }
            Discard(count) => format!("discard {}", cards(count)),
            Sunbathing(count) => format!("sell up to {} for 4 money each", cards(count)),
            Pouch(count) => format!("tuck away up to {} for 2 appeal each", cards(count)),
            Glide(count) => format!("discard up to {} for their sea icons", cards(count)),
            Digging(count) => format!(
                "discard a display or hand card for a new one ({} left)",
                left(count)
            ),
            SharkAttack(count) => format!(
                "discard up to {} in range for half the appeal",
                several(left(count), "animal")
            ),
            Posturing(count) => format!("place a free kiosk or pavilion ({} left)", left(count)),
            Free(_) | FreeHouse | Place(_) => {
                format!("place {}", captions::effect(&self.zoo, pending.effect))
            }
            Boost(kind) => format!("move {} to slot 1 or 5", capital(kind.name())),
            Action(kind) => format!("you may also take your {} action", capital(kind.name())),
            Release(icon, class) => {
                format!("release a {} {} animal", class.name(), phrases::kind(icon))
            }
            MoveIn(tile) => format!("move animals into the {}", phrases::building(tile)),
            Donate => format!(
                "donate {} for 1 conservation",
                amount(Resource::Money, self.donation().into())
            ),
            DiscardGoals(count) => {
                format!("give up {}", several(left(count), "final scoring card"))
            }
            Hypnotise(rival) => return text!["use one of ", rival, "’s action cards"],
            Robbed(_) => return text![self.table.current, " pilfers from you"],
            UpgradeOrWorker | Milestone(_) | Surplus => {
                format!("take {}", captions::effect(&self.zoo, pending.effect))
            }
            OfferReputation | OfferAppeal | OfferClever | OfferHunter(_) => {
                format!(
                    "you may take {}",
                    captions::effect(&self.zoo, pending.effect)
                )
            }
            other => plain(other).into(),
        };
        words.into()
    }
}

fn plain(effect: Effect) -> &'static str {
    use Effect::*;
    match effect {
        Upgrade => "upgrade an action card",
        Multiplier(_) => "put a multiplier on an action card",
        Clever => "move an action card to slot 1",
        Determination => "take another action",
        PartnerZoo => "take a partner zoo",
        University => "take a university",
        CutDown => "remove an empty enclosure for 2 money a hex",
        Relocate(_) => "lift buildings, then put them down again",
        Grow => "lay a larger enclosure over one of yours",
        Vacate(_) => "choose the enclosure that is left empty",
        ExtraShift => "take a worker back from a task",
        Marketing | ChargedMarketing => "drag a sponsor to your zoo, for its level in money",
        Resistance => "keep one of these final scoring cards",
        Trade => "buy or sell an X-token",
        Uncover => "take a cube from the left edge of your map",
        SpendWild(_) => "choose the wild icon to spend",
        Hypnosis => "choose whom to hypnotise",
        Rob(_) => "choose whom to pilfer from",
        Mark => "mark an animal in the display",
        TakeSponsor => "take a sponsor from the display",
        TakeSmallAnimal => "take a small animal from the display",
        Hunter(_) | Adopt => "keep one of these animals",
        ScubaDive(_) => "keep one of these sponsors",
        Perception(_) | Scavenging(_) => "choose a card to keep",
        Assertion | Dominance => "take a project into your hand",
        Dismiss => "dismiss a person for 1 conservation",
        GlideReward => "choose the reward for a sea icon",
        Specialise => "choose small or large animals for good",
        Expedition => "dismiss a person, or dive for a sponsor",
        CopyBonus => "choose an uncovered bonus to copy",
        Symbiosis => "choose an ability to borrow",
        OfferSearch(_) => "you may search the deck",
        _ => "choose",
    }
}
