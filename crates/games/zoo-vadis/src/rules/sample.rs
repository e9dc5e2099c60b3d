//! Random legal actions, drawn without listing them, and random offers of every kind.

use super::state::State;
use crate::{
    Action, Bonus, Motion, Offer, Passenger, Pattern, Phase, Promise, Step, Term, Tokens, ZooVadis,
};
use baize_pieces::Seat;
use baize_rules::Chance;

/// Draws of a motion before falling back on the full list.
const TRIES: usize = 200;

fn one_in(chance: &mut Chance, odds: u32) -> bool {
    chance.below(odds) == 0
}

fn any<T: Copy>(chance: &mut Chance, items: &[T]) -> T {
    items[chance.below(items.len() as u32) as usize]
}

impl ZooVadis {
    pub(crate) fn sample_action(&self, state: &State, seat: Seat, chance: &mut Chance) -> Action {
        for _ in 0..TRIES {
            if let Some(action) = self.draw_action(state, seat, chance)
                && self.judge(state, seat, &action).is_ok()
            {
                return action;
            }
        }
        let mut actions = Vec::new();
        self.list_actions(state, &mut actions);
        chance.pick(&actions).cloned().unwrap_or(Action::Pass)
    }

    fn draw_action(&self, state: &State, seat: Seat, chance: &mut Chance) -> Option<Action> {
        let turn = &state.turn;
        if let Some(thread) = &turn.thread {
            return Some(match chance.below(8) {
                0 => Action::Counter(self.draw_offer(state, thread.open.from, chance), None),
                1..=3 => Action::Decline(None),
                _ => Action::Accept(None),
            });
        }
        if turn.phase != Phase::Opening && one_in(chance, 16) {
            let to = Seat(chance.below(self.options.players.into()) as u8);
            return Some(Action::Offer(self.draw_offer(state, to, chance)));
        }
        if seat != turn.mover {
            return Some(Action::Pass);
        }
        if turn.has_acted() {
            return Some(Action::Bonus(self.draw_bonus(chance)));
        }
        if turn.phase == Phase::Opening || one_in(chance, 32) {
            return Some(
                self.draw_motion(state, chance)
                    .map_or(Action::CallFloor, Action::Announce),
            );
        }
        let announced = turn
            .announced
            .last()
            .copied()
            .filter(|_| !one_in(chance, 6));
        let motion = announced.or_else(|| self.draw_motion(state, chance))?;
        if let Some(ask) = self.draw_ask(state, &motion, chance) {
            return Some(Action::Offer(ask));
        }
        let mut bribes = self.default_bribes(state, &motion)?;
        if !bribes.is_empty() {
            bribes = any(chance, &state.hand(seat).all_bribes(bribes.len() as u8));
        }
        Some(Action::Execute(motion, bribes))
    }

    fn draw_motion(&self, state: &State, chance: &mut Chance) -> Option<Motion> {
        let (board, zoo, mover) = (self.board(), &state.zoo, state.turn.mover);
        for _ in 0..24 {
            let armadillo = !board.tunnels.is_empty() && one_in(chance, 16);
            let path = any(
                chance,
                if armadillo {
                    &board.tunnels
                } else {
                    &board.paths
                },
            );
            let step = match chance.below(32) {
                0 => Step::Keeper(any(chance, &board.spaces)),
                1..=4 if path.from.is_entrance() => Step::Add(path.from),
                5..=9 if zoo.peacocks(path.from) > 0 => Step::Peacock(path),
                10.. if zoo.animals(path.from, mover) > 0 => Step::Animal(path),
                _ => continue,
            };
            let mut motion = Motion {
                armadillo,
                ..step.into()
            };
            if one_in(chance, 4) {
                motion.crocodile = step == Step::Animal(zoo.keeper) && one_in(chance, 2);
                motion.hyena = one_in(chance, 4).then(|| any(chance, &board.spaces));
                motion.marmoset = one_in(chance, 4).then(|| any(chance, &board.spaces));
                motion.rhino = one_in(chance, 3)
                    .then(|| any(chance, &[Passenger::Animal, Passenger::Peacock]));
                motion.ibis = self.lacks_room(zoo, &motion);
            }
            if self
                .check_proposal(state, &state.turn.agreed, &motion)
                .is_ok()
            {
                return Some(motion);
            }
        }
        None
    }

    /// Now and then, a request for something that an announced motion lacks.
    fn draw_ask(&self, state: &State, motion: &Motion, chance: &mut Chance) -> Option<Offer> {
        let turn = &state.turn;
        if !self.needs_others(state, motion)
            || !turn.announced.contains(motion)
            || one_in(chance, 3)
        {
            return None;
        }
        let missing = self.missing_votes(state, &turn.agreed, motion);
        let voters = self.possible_voters(state, motion).filter(|_| missing > 0);
        let lenders = self.missing_lenders(state, &turn.agreed, motion);
        let wanted: Vec<_> = (voters.map(|(seat, votes)| (seat, Term::Vote(votes.min(missing)))))
            .chain(lenders.map(|seat| (seat, Term::Lend)))
            .collect();
        let &(to, term) = chance.pick(&wanted)?;
        let price = one_in(chance, 3).then(|| Term::PayOnMove(1 + chance.below(3) as u8));
        Some(Offer {
            to,
            motion: Some(*motion),
            give: Vec::from_iter(price),
            get: vec![term],
        })
    }

    fn draw_offer(&self, state: &State, to: Seat, chance: &mut Chance) -> Offer {
        let [give, get] = [(); 2].map(|()| {
            let terms = any(chance, &[0, 1, 1, 1, 2]);
            (0..terms)
                .map(|_| self.draw_term(chance))
                .collect::<Vec<_>>()
        });
        let mut offer = Offer {
            to,
            motion: None,
            give,
            get,
        };
        if offer
            .terms()
            .any(|term| term.is_pledge() || matches!(term, Term::Do(_)))
        {
            offer.motion = chance.pick(&state.turn.announced).copied();
        }
        offer
    }

    fn draw_term(&self, chance: &mut Chance) -> Term {
        let amount = 1 + chance.below(3) as u8;
        match chance.below(14) {
            0 | 1 => Term::Pay(amount),
            2 => Term::Give(2 + chance.below(4) as u8),
            3 | 4 => Term::Vote(1),
            5 => Term::Lend,
            6 | 7 => Term::PayOnMove(amount),
            8 => Term::UseBonus(self.draw_bonus(chance)),
            9 => Term::Do(Tokens::of(2, one_in(chance, 4).into())),
            10 => Term::DoBonus(self.draw_bonus(chance)),
            11 => Term::Avoid(self.draw_pattern(chance)),
            12 => Term::Withhold,
            _ => {
                let what = match chance.below(5) {
                    0 => Promise::WillVote {
                        exhibit: None,
                        votes: amount,
                    },
                    1 => Promise::WillLend,
                    2 => Promise::WillPay(amount),
                    3 => Promise::WillPlaceKeeper(any(chance, &self.board().spaces)),
                    _ => Promise::WillAvoid(self.draw_pattern(chance)),
                };
                Term::Promise {
                    what,
                    rounds: 1 + chance.below(3) as u8,
                }
            }
        }
    }

    fn draw_pattern(&self, chance: &mut Chance) -> Pattern {
        match chance.below(3) {
            0 => Pattern::MoveKeeper,
            1 => Pattern::KeeperTo(any(chance, &self.board().spaces)),
            _ => Pattern::Enter(any(chance, &self.board().places).exhibit),
        }
    }

    fn draw_bonus(&self, chance: &mut Chance) -> Bonus {
        match chance.below(16) {
            0 => Bonus::Skip,
            1 => Bonus::Recover,
            2..=5 => Bonus::Keeper(any(chance, &self.board().spaces)),
            _ => Bonus::Peacock(any(chance, &self.board().paths)),
        }
    }
}
