//! Listing what can be done.

use super::state::{FLOOR_ROUNDS, State};
use super::zoo::Zoo;
use crate::components::Species;
use crate::{Action, Bonus, Motion, Passenger, Phase, Step, ZooVadis};
use baize_pieces::Seat;

impl ZooVadis {
    /// Every action without a tunnel that the board has a place for, legal or not.
    pub(crate) fn steps(&self) -> impl Iterator<Item = Step> {
        let board = self.board();
        let paths = board.paths.iter().copied();
        (board.entrances().map(Step::Add))
            .chain(paths.clone().map(Step::Animal))
            .chain(paths.map(Step::Peacock))
            .chain(board.spaces.iter().copied().map(Step::Keeper))
    }

    /// Every motion that could be announced, if no deal ruled any out, with at most so many tiles.
    pub(crate) fn motions(&self, zoo: &Zoo, mover: Seat, most_tiles: usize) -> Vec<Motion> {
        let board = self.board();
        let is_ready = |species| self.check_ready(zoo, species).is_ok();
        let tunnels = board
            .tunnels
            .iter()
            .filter(|_| most_tiles > 0 && is_ready(Species::Armadillo));
        let tunnelled =
            (tunnels.flat_map(|&path| [Step::Animal(path), Step::Peacock(path)])).map(|step| {
                Motion {
                    armadillo: true,
                    ..step.into()
                }
            });
        let has_figure = |motion: &Motion| match motion.step {
            Step::Add(_) => zoo.reserves[mover.index()] > 0,
            Step::Animal(path) => zoo.animals(path.from, mover) > 0,
            Step::Peacock(path) => zoo.peacocks(path.from) > 0,
            Step::Keeper(_) => true,
        };
        let mut motions: Vec<Motion> = (self.steps().map(Motion::from).chain(tunnelled))
            .filter(has_figure)
            .collect();
        let mut extend = |species: Species, vary: &dyn Fn(Motion, &mut Vec<Motion>)| {
            for index in 0..if is_ready(species) { motions.len() } else { 0 } {
                let motion = motions[index];
                if motion.deed().enters.is_some() && motion.abilities().count() < most_tiles {
                    vary(motion, &mut motions);
                }
            }
        };
        let spaces = || board.spaces.iter().copied().map(Some);
        extend(Species::Rhino, &|motion, out| {
            let aboard = [Passenger::Animal, Passenger::Peacock].map(|who| Motion {
                rhino: Some(who),
                ..motion
            });
            let is_there = |motion: &Motion| match (motion.step, motion.rhino) {
                (Step::Animal(path), Some(Passenger::Animal)) => zoo.animals(path.from, mover) > 1,
                (Step::Animal(path) | Step::Peacock(path), Some(Passenger::Peacock)) => {
                    zoo.peacocks(path.from) > 0
                }
                _ => false,
            };
            out.extend(aboard.into_iter().filter(is_there));
        });
        extend(Species::Hyena, &|motion, out| {
            out.extend(spaces().map(|hyena| Motion { hyena, ..motion }))
        });
        extend(Species::Crocodile, &|motion, out| {
            let is_covered = motion.step == Step::Animal(motion.hyena.unwrap_or(zoo.keeper));
            out.extend(is_covered.then_some(Motion {
                crocodile: true,
                ..motion
            }));
        });
        extend(Species::Marmoset, &|motion, out| {
            if zoo.prize(board, &motion).is_some() {
                out.extend(spaces().map(|marmoset| Motion { marmoset, ..motion }));
            }
        });
        // The Ibis is never a choice: a motion either cannot do without it or may not use it.
        motions.retain_mut(|motion| {
            motion.ibis = self.lacks_room(zoo, motion);
            (!motion.ibis || motion.abilities().count() <= most_tiles)
                && self.check_motion(zoo, mover, motion).is_ok()
        });
        motions
    }

    /// Whether only the Ibis could let a motion's figures in.
    pub(crate) fn lacks_room(&self, zoo: &Zoo, motion: &Motion) -> bool {
        let arriving = 1 + u8::from(motion.rhino.is_some());
        (motion.deed().enters).is_some_and(|to| zoo.room(self.board(), to) < arriving)
    }

    /// Every way to use a special token that the board has a place for, legal or not.
    pub(crate) fn all_bonuses(&self) -> impl Iterator<Item = Bonus> {
        let board = self.board();
        ([Bonus::Skip, Bonus::Recover].into_iter())
            .chain(board.spaces.iter().copied().map(Bonus::Keeper))
            .chain(board.paths.iter().copied().map(Bonus::Peacock))
    }

    /// The legal ways to use the special token that is waiting.
    pub(crate) fn bonuses(&self, state: &State) -> impl Iterator<Item = Bonus> {
        let turn = &state.turn;
        self.all_bonuses().filter(move |&bonus| {
            (turn.special).is_some_and(|token| {
                self.check_bonus(&state.zoo, turn.mover, &turn.agreed, token, bonus)
                    .is_ok()
            })
        })
    }

    pub(crate) fn list_actions(&self, state: &State, out: &mut Vec<Action>) {
        let turn = &state.turn;
        if let Some(thread) = &turn.thread {
            let can_accept = self
                .check_accept(state, thread.open.from, &thread.open.offer)
                .is_ok();
            out.extend(can_accept.then_some(Action::Accept(None)));
            return out.push(Action::Decline(None));
        }
        if let Phase::Floor(_) = turn.phase {
            return out.push(Action::Pass);
        }
        if turn.has_acted() {
            return out.extend(self.bonuses(state).map(Action::Bonus));
        }
        let may_call = turn.floor_rounds < FLOOR_ROUNDS;
        out.extend(may_call.then_some(Action::CallFloor));
        let mut motions = self.motions(&state.zoo, turn.mover, Species::ALL.len());
        motions.retain(|motion| turn.agreed.forbids(motion).is_none());
        for motion in motions {
            if may_call && !turn.announced.contains(&motion) {
                out.push(Action::Announce(motion));
            }
            if turn.phase == Phase::Mover
                && self
                    .missing_lenders(state, &turn.agreed, &motion)
                    .next()
                    .is_none()
            {
                let missing = self.missing_votes(state, &turn.agreed, &motion);
                let ways = state.hand(turn.mover).all_bribes(missing).into_iter();
                let ways =
                    ways.filter(|&bribes| self.check_execute(state, &motion, bribes).is_ok());
                out.extend(ways.map(|bribes| Action::Execute(motion, bribes)));
            }
        }
    }
}
