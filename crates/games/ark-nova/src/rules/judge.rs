//! What one seat may do. It needs only the table and that seat's own secrets, so a view will do.

use super::ArkNova;
use super::action::Action;
use super::fault::Fault;
use super::pending::Pending;
use super::state::{Private, State, View};
use super::table::{Ask, Phase};
use super::zoo::Zoo;
use crate::components::*;
use baize_rules::{Seat, require};

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub zoo: Zoo<'a>,
    pub own: &'a Private,
}

/// Collects actions, and tells the slow searches when there are enough.
pub(super) struct Sink<'a> {
    pub out: &'a mut Vec<Action>,
    limit: usize,
}

impl Sink<'_> {
    pub fn add(&mut self, actions: impl IntoIterator<Item = Action>) {
        let room = self.limit.saturating_sub(self.out.len());
        self.out.extend(actions.into_iter().take(room));
    }

    pub fn add_if(&mut self, is_legal: bool, action: Action) {
        self.add(is_legal.then_some(action));
    }

    pub fn is_full(&self) -> bool {
        self.out.len() >= self.limit
    }
}

/// Up to `limit` of the actions that `find` adds.
pub(super) fn gather(limit: usize, find: impl FnOnce(&mut Sink)) -> Vec<Action> {
    let mut out = Vec::new();
    find(&mut Sink {
        out: &mut out,
        limit,
    });
    out
}

impl ArkNova {
    pub fn judge<'a>(&'a self, state: &'a State, seat: Seat) -> Judge<'a> {
        Judge {
            zoo: self.zoo(&state.table, seat),
            own: &state.private[seat.index()],
        }
    }

    /// For the seat whose view it is.
    pub fn judge_view<'a>(&'a self, view: &'a View) -> Option<Judge<'a>> {
        (view.own.as_ref()).map(|(seat, own)| Judge {
            zoo: self.zoo(&view.table, *seat),
            own,
        })
    }
}

impl Judge<'_> {
    /// Adds every legal action.
    pub fn list(&self, out: &mut Vec<Action>) {
        if !self.zoo.table.active().contains(self.zoo.seat) {
            return;
        }
        let (ask, before) = (self.zoo.table.ask(), out.len());
        let mut sink = Sink {
            out,
            limit: usize::MAX,
        };
        self.answers(ask, &mut sink);
        // A prompt with no answer can always be left, so that no game sticks.
        let has_none = sink.out.len() == before;
        sink.add_if(has_none || self.may_stop(ask), Action::Done);
        self.asides(ask, &mut sink);
    }

    pub fn check(&self, action: Action) -> Result<(), Fault> {
        let (active, ask) = (self.zoo.table.active(), self.zoo.table.ask());
        if !active.contains(self.zoo.seat) {
            return Err(active.first().map_or(Fault::GameOver, Fault::WaitingFor));
        }
        let is_listed = || gather(usize::MAX, |sink| self.answers(ask, sink)).contains(&action);
        match (ask, action) {
            (_, Action::Done) => require(
                self.may_stop(ask) || gather(1, |sink| self.answers(ask, sink)).is_empty(),
                Fault::MustGoOn,
            ),
            (
                _,
                Action::Harbor(_)
                | Action::UseTile(BonusTile::KeptMarketing | BonusTile::ExtraShift),
            ) => require(
                gather(usize::MAX, |sink| self.asides(ask, sink)).contains(&action),
                Fault::NotAsked,
            ),
            (_, Action::Perform { card, x }) => self.check_perform(ask, card, x),
            (_, Action::TakeX(card)) => self.check_take_x(ask, card),
            (Ask::Act(activity), _) => self.check_step(&activity, action),
            (Ask::Effect(pending), _) => (self.check_answer(pending, action))
                .unwrap_or_else(|| require(is_listed(), self.why_not(pending, action))),
            _ => require(is_listed(), Fault::NotAsked),
        }
    }

    /// The actions that answer what is asked, but for `Done`.
    pub(super) fn answers(&self, ask: Ask, sink: &mut Sink) {
        let (own, pool) = (self.own, &self.zoo.table.pool);
        match ask {
            Ask::Map => sink.add(self.zoo.player.map_choices.iter().map(Action::Map)),
            Ask::Draft => sink.add(own.offered.iter().map(Action::Draft)),
            Ask::Alternates => {
                for first in own.kept.iter() {
                    let later = own
                        .kept
                        .iter()
                        .filter(|second| second.kind() > first.kind());
                    sink.add(later.map(|second| Action::Alternates(first, second)));
                }
            }
            Ask::OpeningHand | Ask::HandLimit => sink.add(own.hand.iter().map(Action::Card)),
            Ask::GoalCut => sink.add(own.goals.iter().map(Action::Goal)),
            Ask::Turn | Ask::Again(_) => self.openings(ask, sink),
            Ask::Act(activity) => self.steps(&activity, sink),
            Ask::Order => {
                let firsts = (0..=u8::MAX)
                    .zip(pool)
                    .filter(|&(at, it)| !pool[..at.into()].contains(it));
                sink.add(firsts.map(|(at, _)| Action::Resolve(at)));
            }
            Ask::Effect(pending) => self.effect_answers(pending, sink),
            Ask::LastCall | Ask::NextGame | Ask::Over => {}
        }
    }

    /// Whether `Done` is legal even though something else is.
    pub fn may_stop(&self, ask: Ask) -> bool {
        match ask {
            Ask::Again(_) | Ask::LastCall | Ask::NextGame => true,
            Ask::Act(activity) => activity.done > 0,
            Ask::Effect(pending) => self.is_optional(pending),
            _ => false,
        }
    }

    /// Whether the harbor could buy a card now or later in this turn.
    fn harbor_is_open(&self) -> bool {
        let table = self.zoo.table;
        table.phase == Phase::Turn
            && table.current == self.zoo.seat
            && !table.turn.used_harbor
            && self.zoo.has_reached(MapAbility::Harbor)
    }

    /// Whether the harbor or a kept tile might be used, for all that the others know.
    pub(super) fn may_have_asides(&self) -> bool {
        !self.own.hand.is_empty()
            && (self.harbor_is_open() || self.zoo.player.tiles.contains(BonusTile::KeptMarketing))
    }

    /// What may be done at any point of one's turn. Between choosing an action and its first step
    /// it could leave the action with nothing to do, so it is done before choosing instead.
    fn asides(&self, ask: Ask, sink: &mut Sink) {
        let (table, player) = (self.zoo.table, self.zoo.player);
        let is_busy = table.turn.activity.is_some_and(|it| match it.kind {
            ActionKind::Cards => true,
            // Its money is always there to take.
            ActionKind::Sponsors => false,
            _ => it.done == 0,
        });
        if is_busy || (player.tiles.is_empty() && !self.harbor_is_open()) {
            return;
        }
        let is_between = is_between(ask);
        let is_drawing = !(self.own.looking | table.shown).is_empty();
        let is_at_effect = matches!(ask, Ask::Effect(Pending { done: 0, .. })) && !is_drawing;
        if self.harbor_is_open() && (is_between || is_at_effect) {
            sink.add(self.own.hand.iter().map(Action::Harbor));
        }
        for tile in player.tiles.iter().filter(|_| is_between) {
            let is_useful = match tile {
                BonusTile::KeptMarketing => self.marketable().next().is_some(),
                BonusTile::ExtraShift => player.active_workers() < player.workers,
                _ => false,
            };
            sink.add_if(is_useful, Action::UseTile(tile));
        }
    }

    /// Whether the harbor or a kept tile might yet give this effect an answer.
    pub(super) fn awaits_aside(&self, effect: Effect) -> bool {
        use Effect::*;
        let may_sell = self.harbor_is_open() && !self.own.hand.is_empty();
        match effect {
            Donate | OfferAppeal | OfferClever | Trade => may_sell,
            Action(_) | Hypnotise(_) => {
                self.may_have_asides() || self.zoo.player.tiles.contains(BonusTile::ExtraShift)
            }
            _ => false,
        }
    }

    /// Whether a kept marketing tile would be on offer if the hand had a sponsor for it.
    pub(super) fn may_market_aside(&self, ask: Ask) -> bool {
        is_between(ask)
            && !self.own.hand.is_empty()
            && self.zoo.player.tiles.contains(BonusTile::KeptMarketing)
    }

    /// Whether the answers depend on the hand, so that skipping the prompt would tell of it.
    pub fn hides_hand(&self, ask: Ask) -> bool {
        use Effect::*;
        !self.own.hand.is_empty()
            && match ask {
                Ask::Turn | Ask::LastCall => true,
                Ask::Again(using) => {
                    !using.for_token
                        && matches!(using.kind, ActionKind::Animals | ActionKind::Association)
                }
                Ask::Act(activity) => self.may_use_hand(&activity),
                Ask::Effect(Pending {
                    effect: ChargedMarketing,
                    cause,
                    ..
                }) => cause
                    .card()
                    .is_some_and(|card| self.zoo.player.charges.contains(&card)),
                Ask::Effect(pending) => matches!(
                    pending.effect,
                    Marketing
                        | OfferHunter(_)
                        | OfferReputation
                        | Determination
                        | Hypnotise(_)
                        | Action(ActionKind::Animals | ActionKind::Association)
                ),
                _ => false,
            }
    }
}

/// Whether nothing is half done, so that a kept tile may be used.
fn is_between(ask: Ask) -> bool {
    match ask {
        Ask::Turn | Ask::Again(_) | Ask::Act(_) | Ask::Order | Ask::LastCall => true,
        Ask::Effect(pending) => pending.effect.is_extra_action(),
        _ => false,
    }
}
