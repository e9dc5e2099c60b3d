//! Whether a deal can be made (ZV-43 to ZV-48).
//!
//! What anyone can see is checked when an offer is sent. Each hand is checked only when its own
//! player sends or accepts, so a refusal never tells of someone else's.

use super::fault::Fault;
use super::offer::{MAX_AMOUNT, MAX_TERMS, handed_over};
use super::promises::{MAX_OPEN, MAX_ROUNDS};
use super::state::State;
use crate::components::Species;
use crate::{Agreed, Motion, Offer, Pattern, Pledge, Promise, Term, ZooVadis};
use baize_pieces::Seat;
use baize_rules::require;
use std::mem::discriminant;

impl ZooVadis {
    pub(crate) fn check_offer(
        &self,
        state: &State,
        from: Seat,
        offer: &Offer,
    ) -> Result<(), Fault> {
        self.check_form(state, from, offer)?;
        let mut declined = state.turn.declined.iter();
        let is_repeat = declined.any(|sent| sent.from == from && sent.offer.is_same(offer));
        require(!is_repeat, Fault::AlreadyDeclined)?;
        let agreed = agreed_after(state, from, offer);
        self.check_agreed(state, &agreed)?;
        for term in offer.terms() {
            match (term, offer.motion, state.turn.special) {
                (Term::Do(bribes), Some(motion), _) => {
                    self.check_carried(state, &agreed, &motion, bribes)?
                }
                (Term::DoBonus(bonus), _, Some(token)) => {
                    self.check_bonus(&state.zoo, state.turn.mover, &agreed, token, bonus)?;
                }
                _ => {}
            }
        }
        (offer.motion).map_or(Ok(()), |motion| {
            self.check_proposal(state, &agreed, &motion)
        })?;
        self.check_means(state, &agreed, offer, from, &offer.give, &offer.get)
    }

    /// Whether the receiver can do their part of an offer that was valid to send.
    pub(crate) fn check_accept(
        &self,
        state: &State,
        from: Seat,
        offer: &Offer,
    ) -> Result<(), Fault> {
        let agreed = agreed_after(state, from, offer);
        self.check_means(state, &agreed, offer, offer.to, &offer.get, &offer.give)
    }

    fn check_form(&self, state: &State, from: Seat, offer: &Offer) -> Result<(), Fault> {
        require(self.is_seated(offer.to), Fault::NoSuchSeat)?;
        require(offer.to != from, Fault::OfferToSelf)?;
        require(offer.terms().next().is_some(), Fault::EmptyOffer)?;
        for (giver, taker, terms) in offer.sides(from) {
            require(terms.len() <= MAX_TERMS, Fault::TooManyTerms)?;
            for (index, term) in terms.iter().enumerate() {
                let may_repeat =
                    matches!(term, Term::Give(_) | Term::Avoid(_) | Term::Promise { .. });
                let mut earlier = terms[..index].iter().map(discriminant);
                require(
                    may_repeat || !earlier.any(|kind| kind == discriminant(term)),
                    Fault::RepeatedTerm,
                )?;
                self.check_term(state, giver, taker, *term)?;
            }
            let new = terms
                .iter()
                .filter(|term| matches!(term, Term::Promise { .. }));
            let open = state
                .promises
                .iter()
                .filter(|open| (open.from, open.to) == (giver, taker));
            require(
                new.count() + open.count() <= MAX_OPEN,
                Fault::TooManyPromises,
            )?;
        }
        let is_done = offer.terms().any(|term| matches!(term, Term::Do(_)));
        let needs_motion = is_done || offer.terms().any(Term::is_pledge);
        let Some(motion) = offer.motion else {
            return require(!needs_motion, Fault::NeedsMotion);
        };
        require(needs_motion, Fault::IdleMotion)?;
        require(
            is_done || state.turn.announced.contains(&motion),
            Fault::NotAnnounced,
        )
    }

    pub(crate) fn check_term(
        &self,
        state: &State,
        giver: Seat,
        taker: Seat,
        term: Term,
    ) -> Result<(), Fault> {
        let (mover, has_acted) = (state.turn.mover, state.turn.has_acted());
        let is_early = term.is_pledge() || matches!(term, Term::Do(_) | Term::Withhold);
        require(!(is_early && has_acted), Fault::NotAtBonus)?;
        match term {
            Term::Pay(amount) | Term::PayOnMove(amount) => check_amount(amount),
            Term::Give(value) => require((2..=5).contains(&value), Fault::BadToken),
            Term::Vote(votes) => {
                require(taker == mover, Fault::OnlyToMover).and(check_amount(votes))
            }
            Term::Lend => require(taker == mover, Fault::OnlyToMover),
            Term::UseBonus(_) | Term::Do(_) => require(giver == mover, Fault::OnlyMoverGives),
            Term::DoBonus(_) => require(giver == mover, Fault::OnlyMoverGives)
                .and(require(has_acted, Fault::NoBonus)),
            Term::Avoid(pattern) => {
                require(giver == mover, Fault::OnlyMoverGives).and(self.check_pattern(pattern))
            }
            Term::Withhold => require(giver != mover, Fault::MoverCannotWithhold),
            Term::Promise { what, rounds } => {
                require((1..=MAX_ROUNDS).contains(&rounds), Fault::BadPromise)?;
                self.check_promise(what)
            }
        }
    }

    pub(crate) fn check_pattern(&self, pattern: Pattern) -> Result<(), Fault> {
        match pattern {
            Pattern::MoveKeeper => Ok(()),
            Pattern::KeeperTo(space) => {
                require(self.board().space(space).is_some(), Fault::NoSpace(space))
            }
            Pattern::Enter(exhibit) => require(
                self.board().size(exhibit) > 0,
                Fault::NoSuchExhibit(exhibit),
            ),
        }
    }

    pub(crate) fn check_promise(&self, promise: Promise) -> Result<(), Fault> {
        match promise {
            Promise::WillVote { exhibit, votes } => {
                check_amount(votes)?;
                exhibit.map_or(Ok(()), |exhibit| {
                    self.check_pattern(Pattern::Enter(exhibit))
                })
            }
            Promise::WillLend => require(self.options.abilities, Fault::NoAbilities),
            Promise::WillPay(amount) => check_amount(amount),
            Promise::WillPlaceKeeper(space) => self.check_pattern(Pattern::KeeperTo(space)),
            Promise::WillAvoid(pattern) => self.check_pattern(pattern),
        }
    }

    /// Whether all of a turn's binding terms can stand together.
    pub(crate) fn check_agreed(&self, state: &State, agreed: &Agreed) -> Result<(), Fault> {
        if state.turn.has_acted() {
            return Ok(());
        }
        (agreed.pledges.iter()).try_for_each(|pledge| self.check_pledge(state, agreed, pledge))?;
        let is_free = |motion: Motion| {
            self.check_proposal(state, agreed, &motion).is_ok()
                && self.shortfall(state, &motion) == 0
        };
        let can_act = agreed.avoided.is_empty() || self.steps().map(Motion::from).any(is_free);
        require(can_act, Fault::NoActionLeft)
    }

    fn check_pledge(&self, state: &State, agreed: &Agreed, pledge: &Pledge) -> Result<(), Fault> {
        let (zoo, motion, from) = (&state.zoo, &pledge.motion, pledge.from);
        self.check_motion(zoo, state.turn.mover, motion)?;
        match pledge.term {
            Term::Vote(_) => {
                let animals = (motion.electorate()).map_or(0, |exhibit| zoo.animals(exhibit, from));
                require(
                    agreed.votes(motion, from) <= animals,
                    Fault::NoSuchVotes(from),
                )?;
            }
            Term::Lend => {
                let is_wanted = |species: &Species| {
                    zoo.owner(*species) == Some(from)
                        && (*species == Species::Tiger || motion.uses(*species))
                };
                let species = Species::ALL.into_iter().find(is_wanted);
                self.check_ready(zoo, species.ok_or(Fault::TileNotWanted(from))?)?;
                let twins = agreed.on(motion).filter(|other| *other == pledge);
                require(twins.count() == 1, Fault::AlreadyLent(from))?;
            }
            Term::UseBonus(bonus) => {
                require(
                    agreed.bonus(motion) == Some(bonus),
                    Fault::BonusAlreadyFixed,
                )?;
                return self.check_bonus_after(state, agreed, motion, bonus);
            }
            _ => return Ok(()),
        }
        require(!agreed.withholding.contains(from), Fault::Withholding(from))?;
        let (shortfall, (votes, tiger)) = (
            self.shortfall(state, motion),
            self.support(state, agreed, motion),
        );
        let may_exceed = self.options.surplus_votes && shortfall > 0 && tiger == 0;
        require(
            may_exceed || votes.saturating_add(tiger) <= shortfall,
            Fault::SurplusVotes,
        )
    }

    /// Whether one side's own hand is good for a deal.
    fn check_means(
        &self,
        state: &State,
        agreed: &Agreed,
        offer: &Offer,
        seat: Seat,
        gives: &[Term],
        gets: &[Term],
    ) -> Result<(), Fault> {
        let ((tokens, amount), (tokens_in, amount_in)) = (handed_over(gives), handed_over(gets));
        let mut purse = state.purse(seat);
        let had_special = purse.has_special;
        purse.give(tokens).ok_or(Fault::LacksToken)?;
        require(purse.tokens.worth() >= amount.into(), Fault::CannotAfford)?;
        (purse.pay(amount, self.options.makes_change)).ok_or(Fault::NoExactChange)?;
        // Which tokens a `Pay` will bring is the payer's secret, so no bribe may count on them.
        let sure = purse.tokens.plus(tokens_in);
        let laurels = sure.worth() + u32::from(amount_in);
        for term in gives {
            match (*term, offer.motion) {
                (Term::Do(bribes), Some(motion)) => {
                    require(sure.holds(bribes), Fault::LacksToken)?;
                    self.check_covered(state, agreed, &motion, seat, laurels - bribes.worth())?;
                }
                (Term::DoBonus(_), _) => {
                    let is_kept =
                        purse.has_special == had_special || self.options.traded_bonus_kept;
                    require(is_kept, Fault::WouldLoseBonus)?;
                }
                _ => {}
            }
        }
        (agreed.pledges.iter())
            .try_for_each(|pledge| self.check_covered(state, agreed, &pledge.motion, seat, laurels))
    }
}

fn check_amount(amount: u8) -> Result<(), Fault> {
    require((1..=MAX_AMOUNT).contains(&amount), Fault::BadAmount)
}

fn agreed_after(state: &State, from: Seat, offer: &Offer) -> Agreed {
    let mut agreed = state.turn.agreed.clone();
    agreed.add(from, offer);
    agreed
}
