//! How `hard` looks ahead: it plays on from its best few plans, with every seat taking the move
//! that suits it best.

use super::plans::{Plan, going_rate};
use super::{Mind, sketch::Sketch};
use crate::{Motion, Term};
use baize_rules::Chance;

const SHORTLIST: usize = 5;
const ROUNDS: u8 = 2;
/// How far the seats' choices may stray from one trial to the next.
const SCATTER: f32 = 0.15;
/// The weight of the trials against a plan's worth at first sight.
const WEIGHT: f32 = 0.6;

impl Mind<'_> {
    /// Puts the first few plans in the order in which they turn out.
    pub fn look_ahead(&self, plans: &mut [Plan], turn: u32) {
        let trials = self.style.trials;
        let count = if trials == 0 {
            0
        } else {
            SHORTLIST.min(plans.len())
        };
        let shortlist = &mut plans[..count];
        for plan in shortlist.iter_mut() {
            // Every plan meets the same luck.
            let trial = |trial| {
                self.play_on(
                    plan.outcome,
                    &mut Chance::stream(u64::from(turn), u64::from(trial)),
                )
            };
            let chance = (0..trials).map(trial).sum::<f32>() / trials as f32;
            plan.worth += WEIGHT * (libm::logf(chance + 0.003) - plan.worth);
        }
        shortlist.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    }

    fn play_on(&self, mut sketch: Sketch, chance: &mut Chance) -> f32 {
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
        mut sketch: Sketch,
        motion: &Motion,
        finds_votes: bool,
    ) -> Option<Sketch> {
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
