//! A sketch valued as a chance of winning: the chance of reaching the Star Exhibit in time,
//! weighted by the laurels that a seat can expect to end with.

use super::{sketch::Sketch, weights::Weights};
use crate::ZooVadis;
use crate::components::Exhibit;
use crate::rules::about::MAX_PLAYERS;
use baize_pieces::Seat;

/// Longer, in rounds, than any game is expected to last.
const NEVER: f32 = 14.0;
/// Puts a game that is won above any that is merely going well.
const VICTORY: f32 = 1.0;
/// As many as an exhibit has counts, which suits the processor better than one for each seat.
const LANES: usize = MAX_PLAYERS + 1;

/// One seat's animals.
#[derive(Clone, Copy, Default)]
struct Prospects {
    /// Rounds until the next one arrives, and the one after.
    arrivals: [f32; 2],
    /// Laurels that they are placed to earn.
    earnings: f32,
}

/// By exhibit and then by seat: the rounds to the Star Exhibit, and the laurels on the way.
struct Routes {
    rounds: [[f32; LANES]; Exhibit::COUNT],
    earnings: [[f32; LANES]; Exhibit::COUNT],
}

impl Sketch<'_> {
    /// How good this is for a seat. Laurels still count a little where there is no chance left.
    pub fn worth(&self, game: &ZooVadis, seat: Seat) -> f32 {
        let laurels = self.laurels[seat.index()] + self.credit[seat.index()];
        let chance = self.chances(game)[seat.index()];
        let won = if chance > 0.0 && self.is_over(game) {
            VICTORY
        } else {
            0.0
        };
        libm::logf(chance + 0.003) + self.weights.laurel * laurels + won
    }

    pub fn chances(&self, game: &ZooVadis) -> [f32; MAX_PLAYERS] {
        let mut chances = [0.0; MAX_PLAYERS];
        if self.is_over(game) {
            if let Some(winner) = self.zoo.leader(|seat| self.laurels[seat.index()]) {
                chances[winner.index()] = 1.0;
            }
            return chances;
        }
        let (w, players) = (self.weights, f32::from(game.options.players));
        let routes = self.routes(game, w);
        let free = usize::from(self.zoo.room(game.board(), Exhibit::STAR));
        let is_in = |seat| self.zoo.animals(Exhibit::STAR, seat) > 0;
        let mut prospects = [Prospects::default(); MAX_PLAYERS];
        let mut queue = Vec::with_capacity(3 * MAX_PLAYERS);
        for (wait, seat) in (0u8..).zip(game.clockwise(self.mover)) {
            let mut own = self.prospects(game, &routes, seat);
            own.arrivals = own
                .arrivals
                .map(|rounds| rounds + f32::from(wait) / players);
            // Nobody hurries a second animal in as they do the first.
            let dawdling = if is_in(seat) { w.dawdling } else { 0.0 };
            queue.push((own.arrivals[0] + dawdling, Some(seat)));
            queue.push((own.arrivals[1] + w.second_arrival + dawdling, Some(seat)));
            prospects[seat.index()] = own;
        }
        for exhibit in (game.board().exhibits())
            .filter(|&exhibit| exhibit != Exhibit::STAR && game.options.peacocks_enter_star)
        {
            let rounds = w.peacock_delay
                + w.peacock_row * f32::from(4u8.saturating_sub(exhibit.row()).max(1));
            queue.extend((0..self.zoo.peacocks(exhibit)).map(|_| (rounds, None)));
        }
        queue.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let filled_without = |seat: Option<Seat>| {
            let mut others = queue
                .iter()
                .filter(|(_, owner)| seat.is_none() || *owner != seat);
            others
                .nth(free - 1)
                .map_or(NEVER, |(rounds, _)| rounds.min(NEVER))
        };
        let mut weights = [0.0; MAX_PLAYERS];
        let horizon = filled_without(None);
        let (time_left, doubt) = (
            (horizon / w.earning_time).min(1.0),
            w.doubt + w.doubt_a_round * horizon,
        );
        for seat in game.seats() {
            let (index, own) = (seat.index(), prospects[seat.index()]);
            let needed = if is_in(seat) { 0.0 } else { own.arrivals[0] };
            let lateness = (needed + w.caution - filled_without(Some(seat)))
                / (w.arrival_doubt + w.arrival_doubt_a_round * needed);
            let qualifies = if is_in(seat) {
                1.0
            } else {
                (1.0 - w.mishap * needed).max(0.05) / (1.0 + libm::expf(lateness))
            };
            let to_come = own.earnings
                + w.ready_tile * f32::from(self.zoo.ready_tiles[index])
                + w.reserve * f32::from(self.zoo.reserves[index]);
            let expected = self.laurels[index] + self.credit[index] + time_left * to_come
                - w.spare_turn * needed.min(horizon);
            (chances[index], weights[index]) = (
                qualifies,
                libm::expf(((expected - 20.0) / doubt).clamp(-40.0, 60.0)),
            );
        }
        // No amount of laurels makes up for not arriving, so a seat's own risk stays a plain factor.
        let threats: [f32; MAX_PLAYERS] = std::array::from_fn(|seat| chances[seat] * weights[seat]);
        for seat in game.seats().map(Seat::index) {
            let rivals: f32 = threats[..seat].iter().chain(&threats[seat + 1..]).sum();
            chances[seat] *= weights[seat] / (weights[seat] + rivals);
        }
        chances
    }

    /// Every path, from the Star Exhibit backwards, and how it looks to each seat in one pass.
    fn routes(&self, game: &ZooVadis, w: &Weights) -> Routes {
        let (board, zoo) = (game.board(), &self.zoo);
        let mut routes = Routes {
            rounds: [[NEVER; LANES]; Exhibit::COUNT],
            earnings: [[0.0; LANES]; Exhibit::COUNT],
        };
        routes.rounds[Exhibit::STAR.index()] = [0.0; LANES];
        for &path in board.paths.iter().rev() {
            let (from, to) = (path.from.index(), path.to.index());
            let is_kept = zoo.keeper == path;
            let token = zoo.token(board, path).filter(|_| !is_kept);
            let prize = w.token_share * token.map_or(0.0, |token| f32::from(token.value()));
            let voting = w.voter + w.voter_space * f32::from(board.size(path.from));
            let voting = if board.size(path.from) > 1 {
                voting
            } else {
                0.0
            };
            let majority = f32::from(board.majority(path.from));
            let crowd = f32::from(zoo.crowd(path.from));
            let (with_voters, without, a_vote) = match is_kept {
                true => (w.keeper_delay, w.keeper_delay, 0.0),
                false => (w.lobbying, w.no_voters, w.vote_delay),
            };
            let to_queue = if zoo.room(board, path.to) == 0 {
                w.queueing
            } else {
                0.0
            };
            let (here, there) = (zoo.counts(path.from), zoo.counts(path.to));
            let (onward_rounds, onward) = (routes.rounds[to], routes.earnings[to]);
            for seat in 0..LANES {
                let short = majority - f32::from(here[seat].max(1));
                let has_voters = crowd - f32::from(here[seat]) >= short;
                let to_lobby = if has_voters { with_voters } else { without };
                let lobbying = if short > 0.0 {
                    to_lobby + a_vote * short
                } else {
                    0.0
                };
                let wait = 1.0 + lobbying + if there[seat] == 0 { to_queue } else { 0.0 };
                let rounds = &mut routes.rounds[from][seat];
                *rounds = rounds.min(wait + onward_rounds[seat]);
                let gain = prize / wait + voting + w.onward * onward[seat];
                let earnings = &mut routes.earnings[from][seat];
                *earnings = earnings.max(gain);
            }
        }
        routes
    }

    fn prospects(&self, game: &ZooVadis, routes: &Routes, seat: Seat) -> Prospects {
        let (board, zoo) = (game.board(), &self.zoo);
        let rounds = |exhibit: Exhibit| routes.rounds[exhibit.index()][seat.index()];
        let mut prospects = Prospects {
            arrivals: [NEVER; 2],
            earnings: 0.0,
        };
        let mut enter = |rounds: f32, animals: u8| {
            for _ in 0..animals.min(2) {
                let [first, second] = prospects.arrivals;
                prospects.arrivals = [first.min(rounds), second.min(first.max(rounds))];
            }
        };
        let mut earned = 0.0;
        for exhibit in board.exhibits().filter(|&exhibit| exhibit != Exhibit::STAR) {
            let animals = zoo.animals(exhibit, seat);
            enter(rounds(exhibit), animals);
            earned += f32::from(animals) * routes.earnings[exhibit.index()][seat.index()];
        }
        let entries = board.entrances().map(|exhibit| {
            rounds(exhibit)
                + if zoo.room(board, exhibit) > 0 {
                    1.0
                } else {
                    2.0
                }
        });
        enter(entries.fold(NEVER, f32::min), zoo.reserves[seat.index()]);
        let [first, second] = prospects.arrivals;
        Prospects {
            arrivals: [first, first + second],
            earnings: earned,
        }
    }
}
