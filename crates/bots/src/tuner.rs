//! Improving weights by simultaneous perturbation (SPSA).
//!
//! In a trial, each seat has every weight moved a step up or down by lot. The deal is played again
//! with all those moves reversed, so that its luck cancels, and the weights shift towards whichever
//! side did better. The result is the mean of the second half of that walk.

use crate::Weights;
use baize_rules::Chance;

/// About how many steps a weight that does not matter wanders in a whole run.
const REACH: f32 = 0.9;

pub struct Tuner {
    weights: Weights,
    trials: usize,
    done: usize,
    /// The sum of the squared differences in merit, and how many there were.
    spread: (f32, f32),
    /// The sum of each weight over the second half, and how many trials that is.
    sums: (Vec<f64>, f64),
}

/// For each seat, which way each weight is moved.
pub struct Trial(Vec<Vec<f32>>);

impl Tuner {
    pub fn new(weights: Weights, trials: usize) -> Self {
        Self {
            sums: (vec![0.0; weights.0.len()], 0.0),
            weights,
            trials,
            done: 0,
            spread: (0.0, 0.0),
        }
    }

    /// Neighbouring seats are opposites, which doubles the difference between them.
    pub fn trial(&self, players: usize, chance: &mut Chance) -> Trial {
        let mut seats: Vec<Vec<f32>> = Vec::new();
        for seat in 0..players {
            let sign = |weight: usize| match seat % 2 {
                0 => 2.0 * chance.below(2) as f32 - 1.0,
                _ => -seats[seat - 1][weight],
            };
            seats.push((0..self.weights.0.len()).map(sign).collect());
        }
        Trial(seats)
    }

    /// The seats' weights in the trial's two games.
    pub fn games(&self, trial: &Trial) -> [Vec<Weights>; 2] {
        [1.0, -1.0].map(|way| trial.0.iter().map(|signs| self.moved(signs, way)).collect())
    }

    fn moved(&self, signs: &[f32], steps: f32) -> Weights {
        let moved = self.weights.0.iter().zip(signs);
        Weights(moved.map(|(own, sign)| own.moved(sign * steps)).collect())
    }

    /// Takes each seat's merit in the two games.
    pub fn learn(&mut self, trial: &Trial, [first, second]: [Vec<f32>; 2]) {
        let rate = REACH / ((self.trials * trial.0.len()) as f32).sqrt();
        for (seat, signs) in trial.0.iter().enumerate() {
            let gain = first[seat] - second[seat];
            self.spread = (self.spread.0 + gain * gain, self.spread.1 + 1.0);
            let usual = (self.spread.0 / self.spread.1).sqrt().max(f32::EPSILON);
            self.weights = self.moved(signs, rate * gain / usual);
        }
        self.done += 1;
        if 2 * self.done > self.trials {
            for (sum, weight) in self.sums.0.iter_mut().zip(&self.weights.0) {
                *sum += f64::from(weight.value);
            }
            self.sums.1 += 1.0;
        }
    }

    /// The best estimate so far.
    pub fn weights(&self) -> Weights {
        let (mut weights, (sums, count)) = (self.weights.clone(), &self.sums);
        for (weight, sum) in weights.0.iter_mut().zip(sums).filter(|_| *count > 0.0) {
            weight.value = (sum / count) as f32;
        }
        weights
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_noisy_hill_is_climbed_within_the_bounds() {
        let table =
            "weight,value,step,least,most\na,0,1,-9,9\nb,5,2,0,9\ncapped,0,1,0,1\nfixed,1,0,0,9";
        let mut tuner = Tuner::new(Weights::parse("hill", table).unwrap(), 2000);
        let mut chance = Chance::new(1);
        for _ in 0..2000 {
            let trial = tuner.trial(3, &mut chance);
            let mut height = |seat: &Weights| {
                let misses = seat.0.iter().map(|weight| (weight.value - 3.0).powi(2));
                chance.below(20) as f32 - misses.sum::<f32>()
            };
            let merits = (tuner.games(&trial)).map(|seats| seats.iter().map(&mut height).collect());
            tuner.learn(&trial, merits);
        }
        let tuned = Weights::parse("tuned", &tuner.weights().to_string()).unwrap();
        for (weight, best) in tuned.0.iter().zip([3.0, 3.0, 1.0, 1.0]) {
            assert!((weight.value - best).abs() < 0.2, "{weight:?}");
        }
    }
}
