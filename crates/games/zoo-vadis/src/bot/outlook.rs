//! A sketch valued as a chance of winning: the chance of reaching the Star Exhibit in time,
//! weighted by the laurels that a seat can expect to end with.

use super::sketch::Sketch;
use crate::ZooVadis;
use crate::components::Exhibit;
use crate::rules::about::MAX_PLAYERS;
use baize_pieces::Seat;

/// Longer, in rounds, than any game is expected to last.
const NEVER: f32 = 14.0;
/// Puts a game that is won above any that is merely going well.
const VICTORY: f32 = 1.0;
/// The chance, for each round that a seat is from the Star Exhibit, that it is shut out after all.
const MISHAP: f32 = 0.05;
/// What a turn earns when it is not needed for reaching the Star Exhibit.
const SPARE_TURN: f32 = 1.0;
const READY_TILE: f32 = 0.6;
/// The share of a token that an animal beside it can count on.
const TOKEN_SHARE: f32 = 0.42;
/// What an animal earns by being where others need votes.
const VOTER: f32 = 0.45;
/// The part of an exhibit's worth that carries back to the one before it.
const ONWARD: f32 = 0.45;

/// One seat's animals.
#[derive(Clone, Copy, Default)]
struct Prospects {
    /// Rounds until the next one arrives, and the one after.
    arrivals: [f32; 2],
    /// Laurels that they are placed to earn.
    earnings: f32,
}

impl Sketch {
    /// How good this is for a seat. Laurels still count a little where there is no chance left.
    pub fn worth(&self, game: &ZooVadis, seat: Seat) -> f32 {
        let laurels = self.laurels[seat.index()] + self.credit[seat.index()];
        let chance = self.chances(game)[seat.index()];
        let won = if chance > 0.0 && self.is_over(game) {
            VICTORY
        } else {
            0.0
        };
        libm::logf(chance + 0.003) + 0.01 * laurels + won
    }

    pub fn chances(&self, game: &ZooVadis) -> [f32; MAX_PLAYERS] {
        let mut chances = [0.0; MAX_PLAYERS];
        if self.is_over(game) {
            if let Some(winner) = self.zoo.leader(|seat| self.laurels[seat.index()]) {
                chances[winner.index()] = 1.0;
            }
            return chances;
        }
        let players = f32::from(game.options.players);
        let free = usize::from(self.zoo.room(game.board(), Exhibit::STAR));
        let is_in = |seat| self.zoo.animals(Exhibit::STAR, seat) > 0;
        let mut prospects = [Prospects::default(); MAX_PLAYERS];
        let mut queue = Vec::with_capacity(3 * MAX_PLAYERS);
        for (wait, seat) in (0u8..).zip(game.clockwise(self.mover)) {
            let mut own = self.prospects(game, seat);
            own.arrivals = own
                .arrivals
                .map(|rounds| rounds + f32::from(wait) / players);
            // Nobody hurries a second animal in as they do the first.
            let dawdling = if is_in(seat) { 1.0 } else { 0.0 };
            queue.push((own.arrivals[0] + dawdling, Some(seat)));
            queue.push((own.arrivals[1] + 1.0 + dawdling, Some(seat)));
            prospects[seat.index()] = own;
        }
        for exhibit in (game.board().exhibits())
            .filter(|&exhibit| exhibit != Exhibit::STAR && game.options.peacocks_enter_star)
        {
            let rounds = 1.0 + 1.3 * f32::from(4u8.saturating_sub(exhibit.row()).max(1));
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
        let (time_left, doubt) = ((horizon / 5.0).min(1.0), 1.0 + 0.55 * horizon);
        for seat in game.seats() {
            let (index, own) = (seat.index(), prospects[seat.index()]);
            let needed = if is_in(seat) { 0.0 } else { own.arrivals[0] };
            let lateness = (needed - filled_without(Some(seat))) / (0.3 + 0.2 * needed);
            let qualifies = if is_in(seat) {
                1.0
            } else {
                (1.0 - MISHAP * needed).max(MISHAP) / (1.0 + libm::expf(lateness))
            };
            let to_come = own.earnings + READY_TILE * f32::from(self.zoo.ready_tiles[index]);
            let expected = self.laurels[index] + self.credit[index] + time_left * to_come
                - SPARE_TURN * needed.min(horizon);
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

    fn prospects(&self, game: &ZooVadis, seat: Seat) -> Prospects {
        let (board, zoo) = (game.board(), &self.zoo);
        let mut rounds = [NEVER; Exhibit::COUNT];
        let mut earnings = [0.0f32; Exhibit::COUNT];
        rounds[Exhibit::STAR.index()] = 0.0;
        for &path in board.paths.iter().rev() {
            let (from, to) = (path.from.index(), path.to.index());
            let own = zoo.animals(path.from, seat);
            let short = board.majority(path.from).saturating_sub(own.max(1));
            let voters = zoo.crowd(path.from) - own;
            let lobbying = match short {
                0 => 0.0,
                _ if zoo.keeper == path => 0.4,
                _ if voters >= short => 0.3 + 0.25 * f32::from(short),
                _ => 0.8 + 0.25 * f32::from(short),
            };
            let is_blocked = zoo.room(board, path.to) == 0 && zoo.animals(path.to, seat) == 0;
            let queueing = if is_blocked { 0.7 } else { 0.0 };
            rounds[from] = rounds[from].min(1.0 + lobbying + queueing + rounds[to]);
            let token = zoo.token(board, path).filter(|_| zoo.keeper != path);
            let prize = TOKEN_SHARE * token.map_or(0.0, |token| f32::from(token.value()));
            let voting = if board.size(path.from) > 1 {
                VOTER
            } else {
                0.0
            };
            let gain = prize / (1.0 + lobbying + queueing) + voting + ONWARD * earnings[to];
            earnings[from] = earnings[from].max(gain);
        }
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
            enter(rounds[exhibit.index()], animals);
            earned += f32::from(animals) * earnings[exhibit.index()];
        }
        let entries = board.entrances().map(|exhibit| {
            rounds[exhibit.index()]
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
