//! Which motions and bonuses are legal, and what a motion still needs.

use super::fault::Fault;
use super::{state::State, zoo::Zoo};
use crate::components::{Exhibit, Path, Species, TILES_EACH, Token};
use crate::{Agreed, Bonus, Motion, Passenger, Step, Tokens, ZooVadis};
use baize_pieces::Seat;
use baize_rules::require;

impl ZooVadis {
    /// Whether a motion would be legal with enough votes and its lenders' consent (ZV-41).
    pub(crate) fn check_motion(
        &self,
        zoo: &Zoo,
        mover: Seat,
        motion: &Motion,
    ) -> Result<(), Fault> {
        match motion.step {
            Step::Keeper(space) => self.check_keeper(zoo, space)?,
            Step::Add(to) => {
                require(zoo.reserves[mover.index()] > 0, Fault::NoReserve)?;
                require(to.is_entrance(), Fault::NotAnEntrance(to))?;
                self.check_room(zoo, to, 1, motion.ibis)?;
            }
            Step::Animal(path) | Step::Peacock(path) => {
                self.check_advance(zoo, mover, path, motion)?
            }
        }
        motion.abilities().try_for_each(|species| {
            if !self.may_use_own_tile(zoo, mover, motion, species) {
                require(zoo.owner(species) != Some(mover), Fault::OwnTile)?;
            }
            self.check_ready(zoo, species)?;
            require(
                self.changes_something(zoo, motion, species),
                Fault::Pointless(species),
            )
        })?;
        (motion.hyena).map_or(Ok(()), |space| self.check_keeper(zoo, space))
    }

    fn check_keeper(&self, zoo: &Zoo, space: Path) -> Result<(), Fault> {
        require(self.board().space(space).is_some(), Fault::NoSpace(space))?;
        require(space != zoo.keeper, Fault::KeeperStays)
    }

    fn check_advance(
        &self,
        zoo: &Zoo,
        mover: Seat,
        path: Path,
        motion: &Motion,
    ) -> Result<(), Fault> {
        let is_animal = matches!(motion.step, Step::Animal(_));
        let animals = u8::from(is_animal) + u8::from(motion.rhino == Some(Passenger::Animal));
        let peacocks = u8::from(!is_animal) + u8::from(motion.rhino == Some(Passenger::Peacock));
        let (own, strutting) = (zoo.animals(path.from, mover), zoo.peacocks(path.from));
        require(!is_animal || own > 0, Fault::NoAnimal(path.from))?;
        require(is_animal || strutting > 0, Fault::NoPeacock(path.from))?;
        if motion.armadillo {
            require(self.board().tunnels.contains(&path), Fault::NoTunnel(path))?;
        } else {
            require(self.board().paths.contains(&path), Fault::NoPath(path))?;
        }
        let is_there = own >= animals && strutting >= peacocks;
        require(is_there && (is_animal || animals == 0), Fault::NoPassenger)?;
        let may_enter =
            peacocks == 0 || path.to != Exhibit::STAR || self.options.peacocks_enter_star;
        require(may_enter, Fault::PeacockBarred)?;
        self.check_room(zoo, path.to, animals + peacocks, motion.ibis)
    }

    fn check_room(&self, zoo: &Zoo, to: Exhibit, arriving: u8, ibis: bool) -> Result<(), Fault> {
        let (size, crowd) = (self.board().size(to), zoo.crowd(to) + arriving);
        require(size > 0, Fault::NoSuchExhibit(to))?;
        require(
            crowd <= size + u8::from(ibis && to != Exhibit::STAR),
            Fault::Full(to),
        )?;
        require(!ibis || crowd > size, Fault::Pointless(Species::Ibis))
    }

    pub(crate) fn check_ready(&self, zoo: &Zoo, species: Species) -> Result<(), Fault> {
        require(self.options.abilities, Fault::NoAbilities)?;
        let owner = zoo.owner(species).ok_or(Fault::NotInGame(species))?;
        require(zoo.ready_tiles[owner.index()] > 0, Fault::TilesUsed(owner))
    }

    fn may_use_own_tile(&self, zoo: &Zoo, mover: Seat, motion: &Motion, species: Species) -> bool {
        self.options.own_tile_on_peacocks
            && zoo.owner(species) == Some(mover)
            && matches!(motion.step, Step::Peacock(_))
            && matches!(species, Species::Armadillo | Species::Ibis | Species::Rhino)
    }

    /// No tile may be cashed for its reward alone (ZV-28).
    fn changes_something(&self, zoo: &Zoo, motion: &Motion, species: Species) -> bool {
        let keeper = motion.hyena.unwrap_or(zoo.keeper);
        let collects = || zoo.prize(self.board(), motion).is_some();
        match (species, motion.step) {
            (_, Step::Keeper(_)) => false,
            (Species::Hyena | Species::Ibis, _) => true,
            (Species::Armadillo | Species::Rhino, step) => !matches!(step, Step::Add(_)),
            (Species::Crocodile, Step::Animal(path)) => path == keeper && collects(),
            (Species::Marmoset, Step::Animal(path)) => {
                ![Some(path), Some(keeper)].contains(&motion.marmoset) && collects()
            }
            _ => false,
        }
    }

    /// [`Self::check_motion`] for the mover, under what has been agreed.
    pub(crate) fn check_proposal(
        &self,
        state: &State,
        agreed: &Agreed,
        motion: &Motion,
    ) -> Result<(), Fault> {
        self.check_motion(&state.zoo, state.turn.mover, motion)?;
        (agreed.forbids(motion)).map_or(Ok(()), |pattern| Err(Fault::Avoided(pattern)))
    }

    pub(crate) fn shortfall(&self, state: &State, motion: &Motion) -> u8 {
        state.zoo.shortfall(self.board(), state.turn.mover, motion)
    }

    /// The votes pledged by players, and the Tiger's.
    pub(crate) fn support(&self, state: &State, agreed: &Agreed, motion: &Motion) -> (u8, u8) {
        if agreed.pledges.is_empty() {
            return (0, 0);
        }
        let votes = self.seats().map(|seat| agreed.votes(motion, seat));
        let tiger =
            (state.zoo.owner(Species::Tiger)).is_some_and(|tiger| agreed.lends(motion, tiger));
        (votes.fold(0, u8::saturating_add), tiger.into())
    }

    /// The part of the shortfall that nobody has pledged.
    pub(crate) fn missing_votes(&self, state: &State, agreed: &Agreed, motion: &Motion) -> u8 {
        let (votes, tiger) = self.support(state, agreed, motion);
        (self.shortfall(state, motion).saturating_sub(votes)).saturating_sub(tiger)
    }

    /// The owners whose consent to a tile is still wanted.
    pub(crate) fn missing_lenders(
        &self,
        state: &State,
        agreed: &Agreed,
        motion: &Motion,
    ) -> impl Iterator<Item = Seat> {
        let owners = motion
            .abilities()
            .filter_map(|species| state.zoo.owner(species));
        owners.filter(|&owner| owner != state.turn.mover && !agreed.lends(motion, owner))
    }

    /// Who has votes left to pledge to a motion, and how many, clockwise from the mover.
    pub(crate) fn possible_voters(
        &self,
        state: &State,
        motion: &Motion,
    ) -> impl Iterator<Item = (Seat, u8)> {
        let agreed = &state.turn.agreed;
        self.clockwise(state.turn.mover)
            .skip(1)
            .filter_map(move |seat| {
                let animals = state.zoo.animals(motion.electorate()?, seat);
                let left = animals.saturating_sub(agreed.votes(motion, seat));
                (left > 0 && !agreed.withholding.contains(seat)).then_some((seat, left))
            })
    }

    /// The mover's lowest tokens that would buy the missing votes, if the peacocks are there.
    pub(crate) fn default_bribes(&self, state: &State, motion: &Motion) -> Option<Tokens> {
        let missing = self.missing_votes(state, &state.turn.agreed, motion);
        let peacocks = (motion.electorate()).map_or(0, |exhibit| state.zoo.peacocks(exhibit));
        (state.hand(state.turn.mover).cheapest_bribes(missing)).filter(|_| missing <= peacocks)
    }

    /// The part of checking an execution that anyone at the table could do.
    pub(crate) fn check_carried(
        &self,
        state: &State,
        agreed: &Agreed,
        motion: &Motion,
        bribes: Tokens,
    ) -> Result<(), Fault> {
        self.check_proposal(state, agreed, motion)?;
        if let Some(owner) = self.missing_lenders(state, agreed, motion).next() {
            return Err(Fault::NotLent(owner));
        }
        require(bribes.count(1) == 0, Fault::BribeTooSmall)?;
        let missing = self.missing_votes(state, agreed, motion);
        require(bribes.len() <= missing.into(), Fault::SurplusVotes)?;
        let bribed = bribes.len() as u8;
        let peacocks = (motion.electorate()).map_or(0, |exhibit| state.zoo.peacocks(exhibit));
        require(bribed <= peacocks, Fault::TooFewPeacocks)?;
        require(bribed == missing, Fault::ShortOfVotes(missing - bribed))
    }

    pub(crate) fn check_execute(
        &self,
        state: &State,
        motion: &Motion,
        bribes: Tokens,
    ) -> Result<(), Fault> {
        let (agreed, mover) = (&state.turn.agreed, state.turn.mover);
        self.check_carried(state, agreed, motion, bribes)?;
        require(state.hand(mover).holds(bribes), Fault::LacksToken)?;
        self.check_covered(
            state,
            agreed,
            motion,
            mover,
            state.hand(mover).minus(bribes).worth(),
        )
    }

    /// Whether a seat with so many laurels can pay what it has pledged on a motion.
    pub(crate) fn check_covered(
        &self,
        state: &State,
        agreed: &Agreed,
        motion: &Motion,
        seat: Seat,
        laurels: u32,
    ) -> Result<(), Fault> {
        let owed = agreed.owed(motion, seat);
        if owed <= laurels {
            return Ok(());
        }
        let prize = (state.zoo.prize(self.board(), motion)).filter(|_| seat == state.turn.mover);
        let prize = prize.map_or(0, |(_, token)| u32::from(token.value()));
        require(owed <= laurels + prize, Fault::CannotCoverPledges)?;
        let needs_token = agreed.bonus(motion).is_some() && !self.options.traded_bonus_kept;
        require(!needs_token, Fault::WouldLoseBonus)
    }

    pub(crate) fn is_special(&self, token: Token) -> bool {
        matches!(token, Token::Keeper | Token::Peacock)
            || (token == Token::Recover && self.options.abilities)
    }

    pub(crate) fn check_bonus(
        &self,
        zoo: &Zoo,
        mover: Seat,
        agreed: &Agreed,
        token: Token,
        bonus: Bonus,
    ) -> Result<(), Fault> {
        let is_shown = match bonus {
            Bonus::Skip => token != Token::Recover,
            Bonus::Keeper(_) => token == Token::Keeper,
            Bonus::Peacock(_) => token == Token::Peacock,
            Bonus::Recover => false,
        };
        require(is_shown || self.options.any_bonus, Fault::WrongBonus)?;
        if bonus == Bonus::Recover {
            let has_used = self.options.abilities && zoo.ready_tiles[mover.index()] < TILES_EACH;
            return require(has_used, Fault::NoTileToRecover);
        }
        bonus.motion().map_or(Ok(()), |motion| {
            self.check_motion(zoo, mover, &motion)?;
            (agreed.forbids(&motion)).map_or(Ok(()), |pattern| Err(Fault::Avoided(pattern)))
        })
    }

    /// Whether a bonus could be used once its motion had been executed.
    pub(crate) fn check_bonus_after(
        &self,
        state: &State,
        agreed: &Agreed,
        motion: &Motion,
        bonus: Bonus,
    ) -> Result<(), Fault> {
        let (mut zoo, mover) = (state.zoo, state.turn.mover);
        let (_, token) = zoo.prize(self.board(), motion).ok_or(Fault::NoBonus)?;
        zoo.shift(mover, motion);
        require(
            self.is_special(token) && !zoo.is_star_full(self.board()),
            Fault::NoBonus,
        )?;
        self.check_bonus(&zoo, mover, agreed, token, bonus)
    }
}
