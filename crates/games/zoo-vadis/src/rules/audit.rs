//! What must hold at every prompt, and so of any position that is loaded.

use super::offer::THREAD_LENGTH;
use super::promises::{MAX_OPEN, MAX_ROUNDS};
use super::state::{FLOOR_ROUNDS, State};
use crate::components::{ANIMALS_EACH, Exhibit, TILES_EACH, Token};
use crate::{Figure, Motion, OpenPromise, Phase, Step, Turn, ZooVadis};
use baize_rules::{Problem, ensure};

/// Far beyond the longest game, and far from overflow.
const MAX_TURNS: u32 = 1_000_000;

impl ZooVadis {
    /// The most figures that an exhibit can hold, with the Ibis's help.
    pub(super) fn capacity(&self, exhibit: Exhibit) -> u8 {
        self.board().size(exhibit) + u8::from(self.options.abilities && exhibit != Exhibit::STAR)
    }

    pub(crate) fn audit_state(&self, state: &State) -> Result<(), Problem> {
        self.audit_figures(state)?;
        self.audit_laurels(state)?;
        self.audit_turn(state)?;
        self.audit_promises(state)?;
        self.audit_deals(state)
    }

    fn audit_figures(&self, state: &State) -> Result<(), Problem> {
        let (board, zoo) = (self.board(), &state.zoo);
        let placed = |figure| {
            board
                .exhibits()
                .map(|exhibit| usize::from(zoo.count(exhibit, figure)))
                .sum::<usize>()
        };
        let tiles = if self.options.abilities {
            TILES_EACH
        } else {
            0
        };
        for seat in self.seats() {
            let animals = placed(Figure::Animal(seat)) + usize::from(zoo.reserves[seat.index()]);
            ensure(
                animals == usize::from(ANIMALS_EACH),
                "Each seat must have six animals, on the board or in reserve.",
            )?;
            ensure(
                zoo.ready_tiles[seat.index()] <= tiles,
                "A seat has too many tiles.",
            )?;
        }
        ensure(
            placed(Figure::Peacock) == self.components.peacocks.len(),
            "The number of peacocks is wrong for this many players.",
        )?;
        ensure(
            self.options.peacocks_enter_star || zoo.peacocks(Exhibit::STAR) == 0,
            "A peacock is in the Star Exhibit, which the options forbid.",
        )?;
        ensure(
            board
                .exhibits()
                .all(|exhibit| zoo.crowd(exhibit) <= self.capacity(exhibit)),
            "An exhibit has too many figures.",
        )?;
        ensure(
            board.space(zoo.keeper).is_some(),
            "The Keeper is not on a laurel space.",
        )
    }

    fn audit_laurels(&self, state: &State) -> Result<(), Problem> {
        let spaces = &state.zoo.laurels[..self.board().spaces.len()];
        let mut unclaimed = [0usize; Token::ALL.len()];
        let mut worth = u32::from(state.supply);
        for token in spaces.iter().flatten().chain(&state.bag) {
            unclaimed[*token as usize] += 1;
            worth = worth.saturating_add(token.value().into());
        }
        let mut made = [0; Token::ALL.len()];
        self.components
            .bag
            .iter()
            .for_each(|token| made[*token as usize] += 1);
        ensure(
            unclaimed
                .iter()
                .zip(made)
                .all(|(&count, made)| count <= made),
            "The board and bag hold more of some token than the game has.",
        )?;
        ensure(
            state.bag.is_empty() || !spaces.contains(&None),
            "A laurel space is empty although the bag is not.",
        )?;
        let (mut supplied, mut dealt) = (i32::from(state.supply), 0);
        for seat in self.seats() {
            let (hand, ledger) = (state.hand(seat), state.players[seat.index()].ledger);
            ensure(
                hand.worth() as i32 == ledger.total(),
                "A hand is not worth what its ledger adds up to.",
            )?;
            worth = worth.saturating_add(hand.worth() + u32::from(ledger.bribes));
            dealt += i32::from(ledger.deals);
            supplied += ledger.total() + i32::from(ledger.bribes)
                - i32::from(ledger.collected)
                - i32::from(ledger.deals);
        }
        ensure(
            worth == self.components.worth(),
            "The laurels in play do not add up to those in the game.",
        )?;
        ensure(
            dealt == 0 && supplied == i32::from(self.components.ones),
            "The ledgers do not agree with each other and the supply.",
        )
    }

    fn audit_turn(&self, state: &State) -> Result<(), Problem> {
        let (turn, options) = (&state.turn, &self.options);
        let sets = [state.raised_hands, turn.approached, turn.agreed.withholding].into_iter();
        let sets = sets.chain(state.players.iter().map(|player| player.let_down_by));
        let is_seated = sets
            .filter(|set| !set.is_empty())
            .all(|set| set.iter().all(|seat| self.is_seated(seat)));
        ensure(
            is_seated && self.is_seated(turn.mover),
            "The position names a seat that is not in the game.",
        )?;
        let is_within = (1..=MAX_TURNS).contains(&turn.number)
            && turn.floor_rounds <= FLOOR_ROUNDS
            && turn.announced.len() <= turn.floor_rounds.into()
            && turn.threads <= 2 * options.players
            && state.quiet_turns <= options.stall_turns;
        ensure(
            is_within,
            "The count of turns, floor rounds or threads is out of range.",
        )?;
        let is_over =
            state.zoo.is_star_full(self.board()) || state.quiet_turns == options.stall_turns;
        ensure(
            is_over == (turn.phase == Phase::Over),
            "The game is over exactly when the Star Exhibit is full or play has stalled.",
        )?;
        let fits_phase = match turn.phase {
            Phase::Opening | Phase::Over => {
                *turn
                    == Turn {
                        phase: turn.phase,
                        is_logged: turn.is_logged,
                        ..Turn::new(turn.number, turn.mover)
                    }
            }
            Phase::Floor(seat) => {
                self.is_seated(seat) && seat != turn.mover && turn.floor_rounds > 0
            }
            Phase::Mover => turn.floor_rounds > 0,
        };
        ensure(
            fits_phase,
            "What has happened this turn does not fit its phase.",
        )?;
        let fits_bonus = match turn.special {
            None => turn.deeds.is_empty(),
            Some(token) => {
                turn.deeds.len() == 1
                    && turn.agreed.pledges.is_empty()
                    && self.is_special(token)
                    && (options.any_bonus || token != Token::Recover)
                    && (options.traded_bonus_kept || state.hand(turn.mover).count(2) > 0)
            }
        };
        ensure(
            fits_bonus,
            "A turn goes on after its action only for a special token's bonus.",
        )
    }

    fn audit_promises(&self, state: &State) -> Result<(), Problem> {
        let longest = u32::from(MAX_ROUNDS * self.options.players);
        let is_possible = |promise: &OpenPromise| {
            let pair = state
                .promises
                .iter()
                .filter(|other| (other.from, other.to) == (promise.from, promise.to));
            self.is_seated(promise.from)
                && self.is_seated(promise.to)
                && promise.from != promise.to
                && (promise.made_in..=promise.until).contains(&state.turn.number)
                && promise.until - promise.made_in <= longest
                && self.check_promise(promise.what).is_ok()
                && pair.count() <= MAX_OPEN
        };
        ensure(
            state.promises.iter().all(is_possible),
            "An open promise could not have been made, or has run out.",
        )
    }

    /// All that can be asked of a motion once the figures have moved on.
    fn is_on_board(&self, motion: &Motion) -> bool {
        let board = self.board();
        let has_step = match motion.step {
            Step::Animal(path) | Step::Peacock(path) if motion.armadillo => {
                board.tunnels.contains(&path)
            }
            step => self.steps().any(|other| other == step),
        };
        let mut spaces = motion.hyena.into_iter().chain(motion.marmoset);
        has_step && spaces.all(|space| board.space(space).is_some())
    }

    fn audit_deals(&self, state: &State) -> Result<(), Problem> {
        let (turn, agreed) = (&state.turn, &state.turn.agreed);
        let is_legal = |motion| self.check_motion(&state.zoo, turn.mover, motion).is_ok();
        ensure(
            turn.announced.iter().all(|motion| self.is_on_board(motion))
                && (turn.has_acted() || turn.announced.iter().all(is_legal)),
            "An announced motion is against the rules.",
        )?;
        ensure(
            (turn.declined.iter())
                .all(|sent| self.is_seated(sent.from) && self.is_seated(sent.offer.to)),
            "A declined offer names a seat that is not in the game.",
        )?;
        let are_pledges_sound = agreed.pledges.iter().all(|pledge| {
            let (from, to) = (pledge.from, pledge.to);
            self.is_seated(from)
                && self.is_seated(to)
                && from != to
                && pledge.term.is_pledge()
                && turn.announced.contains(&pledge.motion)
                && self.check_term(state, from, to, pledge.term).is_ok()
                && (self.check_covered(
                    state,
                    agreed,
                    &pledge.motion,
                    from,
                    state.hand(from).worth(),
                ))
                .is_ok()
        });
        let is_sound = are_pledges_sound
            && agreed
                .avoided
                .iter()
                .all(|&pattern| self.check_pattern(pattern).is_ok())
            && self.check_agreed(state, agreed).is_ok();
        ensure(
            is_sound,
            "The terms agreed this turn could not all have been agreed.",
        )?;
        let is_thread_sound = turn.thread.as_ref().is_none_or(|thread| {
            (1..=THREAD_LENGTH).contains(&thread.offers.into())
                && self.is_seated(thread.open.from)
                && thread.remark.is_none_or(|(seat, _)| self.is_seated(seat))
                && self
                    .check_offer(state, thread.open.from, &thread.open.offer)
                    .is_ok()
        });
        ensure(is_thread_sound, "The open offer could not have been made.")
    }
}
