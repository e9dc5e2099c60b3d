//! Fits the network to how quick games ended, by Adam's gradient descent. See `docs/bots.md`.

use super::instinct::Mind;
use super::network::{FITTED, Forecast, INPUTS, Inputs, NEURONS, Network, Rating, Row, add};
use super::{forecast::forecast, weights::TUNED};
use crate::AdAstra;
use baize_bots::{Ask, Level, decide, selfplay};
use baize_rules::{Chance, Game, SeatSet, Setup, Viewer};
use std::ops::Range;

const GAMES: u64 = 160_000;
const PASSES: usize = 12;
const BATCH: usize = 256;
const FIRST_STEP: f32 = 0.003;
const DECAY: f32 = 0.02;
/// Margins are fitted in this unit, which makes their errors about as large as those of wins.
const POINTS: f32 = 10.0;
/// How often in a hundred a move of one round is random, so that poor positions are met too.
const SLIPS: u32 = 8;

/// For each seat: its position between two rounds, and how its game ended.
type Sample = Vec<(Inputs, Forecast)>;

fn play(game: &AdAstra, seed: u64) -> Vec<Sample> {
    let (mut state, mut chance) = (game.start(Chance::new(seed)), Chance::quick(seed, 1));
    let (clumsy_round, mut positions) = (chance.below(5) as u8, Vec::new());
    while let Some(seat) = game.active(&state).first() {
        let round = state.table.round;
        let ask = Ask {
            seat,
            level: match round == clumsy_round && chance.below(100) < SLIPS {
                true => Level::Random,
                false => Level::Hard,
            },
            effort: 0.0,
            seed: chance.bits(),
        };
        let think = || decide(game, &game.view(&state, Viewer::Seat(seat)), &ask).unwrap();
        let (seat, action) =
            selfplay::automatic(game, &state, SeatSet::EMPTY).unwrap_or_else(|| (seat, think()));
        game.apply(&mut state, seat, &action, &mut |_, _| {});
        if state.table.round != round {
            let inputs =
                |seat| Mind::new(game, &TUNED, &state.table, &state.secrets, seat).inputs();
            positions.push(Vec::from_iter(state.table.seats().map(inputs)));
        }
    }
    let ends = (state.table.seats()).map(|seat| forecast(game, &TUNED, &state, seat));
    let with_end = |position: Vec<Inputs>| position.into_iter().zip(ends.clone()).collect();
    positions.into_iter().map(with_end).collect()
}

fn samples(seeds: Range<u64>) -> Vec<Sample> {
    let games = [3, 4, 3, 5].map(|seats| AdAstra::new(&Setup::new(AdAstra::ABOUT.id, seats)));
    let games = games.map(Result::unwrap);
    let play = |seed: u64| play(&games[seed as usize % games.len()], seed);
    seeds.flat_map(play).collect()
}

/// Gives every input but the first a mean of 0 and a spread of 1, and says what they were.
fn standardise(samples: &mut [Sample]) -> [(f32, f32); INPUTS] {
    let (mut count, mut sums) = (0.0, [(0.0, 0.0); INPUTS]);
    for (inputs, _) in samples.iter().flatten() {
        count += 1.0;
        for (&input, (sum, squares)) in inputs.iter().zip(&mut sums) {
            (*sum, *squares) = (*sum + f64::from(input), *squares + f64::from(input * input));
        }
    }
    let mut scales = sums.map(|(sum, squares)| {
        let (mean, variance) = (sum / count, squares / count - (sum / count).powi(2));
        (mean as f32, (variance.sqrt() as f32).max(0.1))
    });
    scales[0] = (0.0, 1.0);
    for (inputs, _) in samples.iter_mut().flatten() {
        for (input, (mean, spread)) in inputs.iter_mut().zip(scales) {
            *input = (*input - mean) / spread;
        }
    }
    scales
}

/// Adds how the errors in one sample grow with each weight.
fn blame(network: &Network, sample: &Sample, slopes: &mut Network) {
    let excited = Vec::from_iter(sample.iter().map(|(inputs, _)| network.excite(inputs)));
    let ratings: Vec<Rating> = excited.iter().map(|own| network.rate(own)).collect();
    for (seat, ((inputs, end), neurons)) in sample.iter().zip(&excited).enumerate() {
        let foreseen = Forecast::of(&ratings, seat);
        let errors = [
            foreseen.win - end.win,
            foreseen.margin - end.margin / POINTS,
        ];
        let mut behind: Row = [0.0; NEURONS];
        for (row, error) in (INPUTS..).zip(errors) {
            add(&mut slopes.0[row], error, neurons);
            add(&mut behind, error, &network.0[row]);
        }
        let behind = std::array::from_fn(|at| behind[at] * f32::from(neurons[at] > 0.0));
        for (row, &input) in slopes.0.iter_mut().zip(inputs) {
            add(row, input, &behind);
        }
    }
}

fn fit(mut samples: Vec<Sample>) -> Network {
    let (scales, mut chance) = (standardise(&mut samples), Chance::new(0));
    let nothing = Network([[0.0; NEURONS]; INPUTS + 2]);
    let small = |_| (chance.below(2001) as f32 - 1000.0) / 8000.0;
    let mut network = nothing.clone();
    (network
        .0
        .as_flattened_mut()
        .iter_mut()
        .zip((0..).map(small)))
    .for_each(|(own, new)| *own = new);
    let mut momenta = vec![(0.0, 0.0); network.0.as_flattened().len()];
    let (steps, mut taken) = (PASSES * (samples.len() / BATCH), 0);
    for _ in 0..PASSES {
        chance.shuffle(&mut samples);
        for batch in samples.chunks_exact(BATCH) {
            let mut slopes = nothing.clone();
            (batch.iter()).for_each(|sample| blame(&network, sample, &mut slopes));
            taken += 1;
            let step = FIRST_STEP * (1.0 - taken as f32 / steps as f32);
            let warmth = 1.0 - libm::powf(0.999, taken as f32);
            let weights = network.0.as_flattened_mut().iter_mut();
            for ((weight, slope), (mean, square)) in
                weights.zip(slopes.0.as_flattened()).zip(&mut momenta)
            {
                *mean += 0.1 * (slope - *mean);
                *square += 0.001 * (slope * slope - *square);
                *weight -= step * (*mean / ((*square / warmth).sqrt() + 1e-6) + DECAY * *weight);
            }
        }
    }
    // From here on it takes the inputs as they come, and gives whole points.
    for (input, (mean, spread)) in scales.into_iter().enumerate().skip(1) {
        let row = network.0[input].map(|weight| weight / spread);
        network.0[input] = row;
        add(&mut network.0[0], -mean, &row);
    }
    network.0[INPUTS + 1] = network.0[INPUTS + 1].map(|weight| weight * POINTS);
    network
}

#[test]
#[ignore = "plays for minutes, and rewrites network.tsv"]
fn fit_the_network() {
    let halves = [0..GAMES / 2, GAMES / 2..GAMES];
    let halves = halves.map(|seeds| std::thread::spawn(|| samples(seeds)));
    let network = fit(halves
        .into_iter()
        .flat_map(|half| half.join().unwrap())
        .collect());
    let line = |row: Row| row.map(|weight| format!("{weight:.4}")).join("\t") + "\n";
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/src/bot/network.tsv");
    std::fs::write(file, network.0.map(line).concat()).unwrap();
}

/// It fails if the inputs have changed since the fitting.
#[test]
fn the_network_foresees_most_of_the_margins_in_games_that_it_has_not_seen() {
    let (mut missed, mut whole) = (0.0, 0.0);
    for sample in samples(GAMES..GAMES + 40) {
        let rate = |(inputs, _): &(Inputs, _)| FITTED.rate(&FITTED.excite(inputs));
        let ratings = Vec::from_iter(sample.iter().map(rate));
        for (seat, (_, end)) in sample.iter().enumerate() {
            missed += (Forecast::of(&ratings, seat).margin - end.margin).powi(2);
            whole += end.margin.powi(2);
        }
    }
    assert!(missed < whole / 2.0, "{missed} of {whole}");
}
