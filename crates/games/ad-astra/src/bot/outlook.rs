//! What a player's pawns and cards are worth, in points at the end of the game.
//!
//! The weights here and in `planning` were fitted by self-play among `easy` bots.

use crate::components::{Category, Cost, Goods, Pawn, Place, Planet, Resource, Set, Surface};
use crate::rules::numbers::*;
use crate::{AdAstra, Chart, Player, Table};
use baize_rules::Seat;

const POINTS_A_ROUND: f32 = 11.0;
/// How often one category is scored in a round.
const SCORINGS_A_ROUND: f32 = 0.7;
/// One card of income, for one round.
const INCOME: f32 = 0.3;
const CARD: f32 = 0.95;
const ARTIFACT: f32 = 1.6;
/// How much of a pawn's gain is in a hand that is so many cards short of it.
const PROGRESS: [f32; 4] = [0.8, 0.32, 0.15, 0.08];

const PAWN_CATEGORIES: [Category; 4] = [
    Category::Settlements,
    Category::Starships,
    Category::Terraformers,
    Category::Systems,
];

/// One seat's prospects. It values that seat's [`Player`] as it is, or as a move would leave it.
#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    game: &'a AdAstra,
    pub chart: Chart,
    pub rounds: f32,
    /// The most that any rival has in each pawn category.
    to_beat: [u8; 4],
}

/// What each kind of pawn would gain a player, beyond the cards that it costs.
#[derive(Clone, Copy)]
pub struct Wishes {
    pawns: [(Cost, f32); 4],
    /// From 1 down to 0, as the time to use cards runs out.
    time: f32,
}

/// How many rounds are likely to be left.
pub fn rounds_left(game: &AdAstra, table: &Table) -> f32 {
    let this_round = 1.0 - f32::from(table.revealed) / table.board.len() as f32;
    if table.is_over() || game.ending(table).is_some() {
        return 0.6 * this_round;
    }
    let top = table.players.iter().map(Player::score).max().unwrap_or(0);
    let by_points = 0.25 + (GOAL - top) as f32 / POINTS_A_ROUND;
    by_points.min(this_round + f32::from(game.options.round_cap - table.round))
}

impl<'a> Outlook<'a> {
    pub fn new(game: &'a AdAstra, table: &Table, seat: Seat) -> Self {
        let rivals = table
            .clockwise(seat)
            .skip(1)
            .map(|rival| table.player(rival));
        let most = |category| rivals.clone().map(|rival| rival.points(category)).max();
        Self {
            game,
            chart: table.face_up,
            rounds: rounds_left(game, table),
            to_beat: PAWN_CATEGORIES.map(|category| most(category).unwrap_or(0)),
        }
    }

    pub fn time(&self) -> f32 {
        self.rounds.min(1.0)
    }

    /// An artifact that is kept for later.
    pub fn artifact(&self) -> f32 {
        ARTIFACT * self.time()
    }

    /// Everything but the score.
    pub fn worth(&self, player: &Player) -> f32 {
        self.estate(player)
            + self.wishes(player).hand(player.hand)
            + self.artifact() * f32::from(player.artifacts)
    }

    fn habitable(&self) -> Set<Planet> {
        (self.game.components.habitable.iter())
            .fold(Set::EMPTY, |all, surface| all | self.chart.of(surface))
    }

    /// The pawns: what they will score and yield, and the sites that they hold.
    fn estate(&self, player: &Player) -> f32 {
        let mut each_scoring = 0.0;
        for (category, to_beat) in PAWN_CATEGORIES.into_iter().zip(self.to_beat) {
            let points = f32::from(player.points(category));
            let lead = (0.35 + 0.2 * (points - f32::from(to_beat))).clamp(0.0, 0.9);
            each_scoring += points + f32::from(BONUS) * lead;
        }
        let incomes =
            Goods(Resource::ALL.map(|resource| player.income(self.chart.of(resource.surface()))));
        let has = |resource| f32::from(incomes[resource].min(1));
        let variety = 0.15 * f32::from(incomes.kinds())
            + 0.4 * has(Resource::Water) * has(Resource::Food)
            + 0.1 * has(Resource::Energy);
        let adrift = player
            .fleet()
            .filter(|&place| place == Place::DeepSpace)
            .count() as f32;
        let each_round = INCOME * f32::from(incomes.count()) + variety + 0.9 * adrift;

        let aliens = self.chart.of(Surface::Alien);
        let unsettled =
            (player.berths() | player.terraformers) - player.colonies - player.factories;
        let arable = (player.planets() - player.terraformers) & self.habitable();
        let room =
            |sites: Set<Planet>, pawn| f32::from(sites.len().min(player.supply(pawn)).min(2));
        let sites = 0.35 * room(unsettled, Pawn::Colony)
            + 1.8 * room((unsettled | player.colonies) & aliens, Pawn::Factory)
            + 0.7 * room(arable, Pawn::Terraformer);
        self.rounds * (SCORINGS_A_ROUND * each_scoring + each_round)
            + sites * self.rounds.min(2.0) / 2.0
    }

    pub fn wishes(&self, player: &Player) -> Wishes {
        let (scorings, income) = (SCORINGS_A_ROUND * self.rounds, INCOME * self.rounds);
        let settling = |sites: Set<Planet>, alien_points: u8| {
            let alien = if (sites & self.chart.of(Surface::Alien)).is_empty() {
                0
            } else {
                alien_points
            };
            if sites.is_empty() {
                0.0
            } else {
                1.7 * scorings + income.max(alien.into())
            }
        };
        // A ship in deep space will soon have a site.
        let soon = if player.ships.contains(&Some(Place::DeepSpace)) {
            0.75
        } else {
            0.0
        };
        let unsettled =
            (player.berths() | player.terraformers) - player.colonies - player.factories;
        let has_arable = !((player.planets() - player.terraformers) & self.habitable()).is_empty();
        let gains = [
            4.0 * scorings + income,
            settling(unsettled, ALIEN_COLONY_POINTS).max(soon * (scorings + income)),
            settling(player.colonies, ALIEN_FACTORY_POINTS),
            (f32::from(TERRAFORMER_POINTS) + 3.2 * scorings)
                * if has_arable { 1.0 } else { 0.2 + 0.4 * soon },
        ];
        let time = (1.5 * self.rounds).min(1.0);
        let wish = |pawn: Pawn| {
            let cost = self.game.components.cost(pawn);
            let gain = gains[pawn as usize] - CARD * time * f32::from(cost.count());
            (
                cost,
                if player.supply(pawn) > 0 {
                    gain.max(0.0) * time
                } else {
                    0.0
                },
            )
        };
        Wishes {
            pawns: Pawn::ALL.map(wish),
            time,
        }
    }
}

impl Wishes {
    /// How much of a pawn's gain is already counted in a hand that can pay for it.
    pub fn foreseen(&self, pawn: Pawn) -> f32 {
        PROGRESS[0] * self.pawns[pawn as usize].1
    }

    /// Cards are worth a little each, and more as they near a pawn or a large set.
    pub fn hand(&self, hand: Goods) -> f32 {
        let (count, energy) = (hand.count(), hand[Resource::Energy]);
        let loose = CARD * f32::from(count) - 0.25 * f32::from(count.saturating_sub(HAND_LIMIT))
            + 0.15 * f32::from(energy.min(LONG_MOVE))
            + 0.15 * f32::from(hand.most_alike().saturating_sub(2));
        let (mut left, mut worth) = (hand, loose * self.time);
        for weight in [1.0, 0.6] {
            let (mut best, mut paid) = (0.0, Cost::default());
            for (cost, gain) in self.pawns {
                let progress = gain
                    * PROGRESS
                        .get(usize::from(cost.missing(left)))
                        .unwrap_or(&0.0);
                if progress > best {
                    (best, paid) = (progress, cost);
                }
            }
            worth += weight * best;
            left = left - paid.fixed;
            for _ in 0..paid.any_ore {
                let most = Resource::ORES.into_iter().max_by_key(|&ore| left[ore]);
                left = left - most.into_iter().collect();
            }
        }
        worth
    }

    /// What a hand gains by a swap.
    pub fn gain(&self, hand: Goods, give: Goods, take: Goods) -> f32 {
        self.hand(hand + take - give) - self.hand(hand)
    }

    /// So many of the cards `among` a hand, chosen to be missed least.
    pub fn spare(&self, hand: Goods, among: Goods, count: u8) -> Goods {
        pick(among, count, |picked| self.hand(hand - picked))
    }

    /// So many cards of a `stock`, chosen to help a hand most.
    pub fn wanted(&self, hand: Goods, stock: Goods, count: u8) -> Goods {
        pick(stock, count, |picked| self.hand(hand + picked))
    }
}

fn pick(from: Goods, count: u8, worth: impl Fn(Goods) -> f32) -> Goods {
    (0..count).fold(Goods::NONE, |picked, _| {
        let more = (from - picked)
            .iter()
            .map(|(resource, _)| picked + Goods::of(resource, 1));
        super::best(more.map(|more| (more, worth(more)))).map_or(picked, |(more, _)| more)
    })
}
