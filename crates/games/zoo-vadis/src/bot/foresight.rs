//! How `hard` looks ahead: it plays on from its best few plans, with every seat taking the move
//! that suits it best.

use super::plans::going_rate;
use super::{Mind, sketch::Sketch};
use crate::rules::state::State;
use crate::{Action, Motion, Term};
use baize_bots::{Ask, Rated};
use baize_rules::Chance;

pub const PARTS: u16 = 4;
/// How often it plays on from each plan, at full effort.
pub const TRIALS: u16 = 12;
const SHORTLIST: usize = 5;
const ROUNDS: u8 = 2;
/// How far the seats' choices may stray from one trial to the next.
const SCATTER: f32 = 0.15;
/// How many trials a plan's worth at first sight counts as, and how many more for each trial.
const PRIOR: f32 = 2.0;
const FIRST_SIGHT: f32 = 0.5;
/// Keeps a plan's first sight on the same scale as its trials when there is no chance left.
const FLOOR: f32 = 0.003;

impl<'a> Mind<'a> {
    /// One part's share of the trials of the first few plans.
    pub fn look_ahead(&self, state: &State, ask: &Ask, part: u16) -> Vec<Rated<Action>> {
        let trials = ask.share(TRIALS, part, PARTS);
        let prior = PRIOR * f32::from(part == 0) + FIRST_SIGHT * trials.len() as f32;
        let mut rated: Vec<Rated<Action>> = Vec::new();
        for (plan, action) in self.next_steps(state).take(SHORTLIST) {
            // Every plan meets the same luck, and meets it again at each step of the turn.
            let luck = |trial: u32| Chance::quick(state.turn.number.into(), trial.into());
            let chances =
                (trials.clone()).map(|trial| self.play_on(plan.outcome, &mut luck(trial)));
            let value =
                chances.map(|chance| chance + FLOOR).sum::<f32>() + prior * libm::expf(plan.worth);
            if rated.iter().all(|earlier| earlier.action != action) {
                rated.push(Rated {
                    action,
                    value: value.into(),
                });
            }
        }
        rated
    }

    fn play_on(&self, mut sketch: Sketch<'a>, chance: &mut Chance) -> f32 {
        let game = self.game;
        for _ in 0..ROUNDS * game.options.players {
            if sketch.is_over(game) {
                break;
            }
            let (mover, finds_votes) = (sketch.mover, chance.below(4) > 0);
            let motions = game.motions(&sketch.zoo, mover, 0).into_iter();
            let outcomes =
                motions.filter_map(|motion| self.at_going_rates(sketch, &motion, finds_votes));
            let rated = outcomes.map(|next| {
                (
                    next.worth(game, mover) + SCATTER * chance.below(1000) as f32 / 1000.0,
                    next,
                )
            });
            sketch = rated
                .max_by(|a, b| a.0.total_cmp(&b.0))
                .map_or(sketch, |(_, next)| next);
        }
        sketch.chances(game)[self.me.index()]
    }

    fn at_going_rates(
        &self,
        mut sketch: Sketch<'a>,
        motion: &Motion,
        finds_votes: bool,
    ) -> Option<Sketch<'a>> {
        let (game, mover) = (self.game, sketch.mover);
        let shortfall = sketch.zoo.shortfall(game.board(), mover, motion);
        let mut missing = shortfall;
        if let Some(exhibit) = motion.electorate().filter(|_| shortfall > 0 && finds_votes) {
            let price = going_rate(game, &sketch.zoo, mover, motion, Term::Vote(1));
            for voter in game.clockwise(mover).skip(1) {
                let votes = sketch.zoo.animals(exhibit, voter).min(missing);
                sketch.reward(voter, votes);
                sketch.pay(mover, voter, f32::from(price * votes.min(1)));
                missing -= votes;
            }
            if missing == 1
                && sketch.zoo.peacocks(exhibit) > 0
                && sketch.laurels[mover.index()] > 5.0
            {
                sketch.laurels[mover.index()] -= 2.5;
                missing = 0;
            }
        }
        (missing == 0).then_some(())?;
        sketch.play(game, motion);
        // Nobody votes for a move that loses them the game.
        (shortfall == 0 || !sketch.is_over(game)).then_some(sketch)
    }
}
