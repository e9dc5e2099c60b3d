//! What a player's pawns and cards are worth, in points at the end of the game.

use super::price::{Hand, Price};
use super::weights::Weights;
use crate::components::{Category, Goods, Pawn, Place, Planet, Resource, Set, Surface};
use crate::rules::numbers::*;
use crate::{AdAstra, Chart, Player, Table};
use baize_rules::Seat;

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
    pub weights: &'a Weights,
    pub chart: Chart,
    pub rounds: f32,
    /// The most that any rival has in each pawn category.
    to_beat: [u8; 4],
}

/// What each kind of pawn would gain a player, beyond the cards that it costs.
#[derive(Clone, Copy)]
pub struct Wishes<'a> {
    weights: &'a Weights,
    pawns: [(Price, f32); 4],
    /// From 1 down to 0, as the time to use cards runs out.
    time: f32,
}

/// How many rounds are likely to be left.
fn rounds_left(game: &AdAstra, w: &Weights, table: &Table) -> f32 {
    let this_round = 1.0 - f32::from(table.revealed) / table.board.len() as f32;
    if table.is_over() || game.ending(table).is_some() {
        return w.last_round * this_round;
    }
    let top = table.players.iter().map(Player::score).max().unwrap_or(0);
    let by_points = w.rounds_at_goal + (GOAL - top) as f32 / w.points_a_round;
    by_points.min(this_round + f32::from(game.options.round_cap - table.round))
}

impl<'a> Outlook<'a> {
    pub fn new(game: &'a AdAstra, weights: &'a Weights, table: &Table, seat: Seat) -> Self {
        let rivals = table
            .clockwise(seat)
            .skip(1)
            .map(|rival| table.player(rival));
        let most = |category| rivals.clone().map(|rival| rival.points(category)).max();
        Self {
            game,
            weights,
            chart: table.face_up,
            rounds: rounds_left(game, weights, table),
            to_beat: PAWN_CATEGORIES.map(|category| most(category).unwrap_or(0)),
        }
    }

    pub fn time(&self) -> f32 {
        self.rounds.min(1.0)
    }

    /// An artifact that is kept for later.
    pub fn artifact(&self) -> f32 {
        self.weights.artifact * self.time()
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

    pub fn incomes(&self, player: &Player) -> Goods {
        Goods(Resource::ALL.map(|resource| player.income(self.chart.of(resource.surface()))))
    }

    /// The places for a colony, for a factory on an alien planet, and for a terraformer.
    pub fn sites(&self, player: &Player) -> [Set<Planet>; 3] {
        let unsettled =
            (player.berths() | player.terraformers) - player.colonies - player.factories;
        [
            unsettled,
            (unsettled | player.colonies) & self.chart.of(Surface::Alien),
            (player.planets() - player.terraformers) & self.habitable(),
        ]
    }

    /// The pawns: what they will score and yield, and the sites that they hold.
    fn estate(&self, player: &Player) -> f32 {
        let (w, mut each_round) = (self.weights, 0.0);
        let scorings = [
            w.settlement_scorings,
            w.starship_scorings,
            w.terraformer_scorings,
            w.system_scorings,
        ];
        for ((category, to_beat), scorings) in
            PAWN_CATEGORIES.into_iter().zip(self.to_beat).zip(scorings)
        {
            let points = f32::from(player.points(category));
            let lead =
                (w.tie + w.point_ahead * (points - f32::from(to_beat))).clamp(0.0, w.best_lead);
            each_round += scorings * (points + f32::from(BONUS) * lead);
        }
        let incomes = self.incomes(player);
        let has = |resource| f32::from(incomes[resource].min(1));
        let variety = w.income_kind * f32::from(incomes.kinds())
            + w.water_and_food * has(Resource::Water) * has(Resource::Food)
            + w.energy_source * has(Resource::Energy);
        let income = w.income * f32::from(incomes.count())
            + w.farm_income * f32::from(incomes[Resource::Water] + incomes[Resource::Food])
            + w.energy_income * f32::from(incomes[Resource::Energy])
            + w.alike_income * f32::from(incomes.most_alike());
        let adrift = player
            .fleet()
            .filter(|&place| place == Place::DeepSpace)
            .count() as f32;
        each_round += income + variety + w.adrift * adrift;

        let [unsettled, alien, arable] = self.sites(player);
        let room =
            |sites: Set<Planet>, pawn| f32::from(sites.len().min(player.supply(pawn)).min(2));
        let sites = w.colony_site * room(unsettled, Pawn::Colony)
            + w.alien_site * room(alien, Pawn::Factory)
            + w.arable_site * room(arable, Pawn::Terraformer);
        self.rounds * each_round + sites * self.rounds.min(2.0) / 2.0
    }

    pub fn wishes(&self, player: &Player) -> Wishes<'a> {
        let (w, rounds) = (self.weights, self.rounds);
        let settling = |sites: Set<Planet>, alien_points: u8, each_round: f32| {
            let alien = if (sites & self.chart.of(Surface::Alien)).is_empty() {
                0
            } else {
                alien_points
            };
            if sites.is_empty() {
                0.0
            } else {
                each_round * rounds + (w.income * rounds).max(w.alien_wish * f32::from(alien))
            }
        };
        // A ship in deep space will soon have a site.
        let soon = if player.ships.contains(&Some(Place::DeepSpace)) {
            w.soon_settled
        } else {
            0.0
        };
        let [unsettled, _, arable] = self.sites(player);
        let has_arable = !arable.is_empty();
        let gains = [
            w.starship_wish * rounds,
            settling(unsettled, ALIEN_COLONY_POINTS, w.colony_wish).max(soon * rounds),
            settling(player.colonies, ALIEN_FACTORY_POINTS, w.factory_wish),
            (f32::from(TERRAFORMER_POINTS) + w.terraformer_wish * rounds)
                * if has_arable {
                    1.0
                } else {
                    w.landless + 0.4 * soon
                },
        ];
        let time = (w.card_time * self.rounds).min(1.0);
        let wish = |pawn: Pawn| {
            let cost = self.game.components.cost(pawn);
            let gain = gains[pawn as usize] - w.card_cost * time * f32::from(cost.count());
            (
                Price::of(cost),
                if player.supply(pawn) > 0 {
                    gain.max(0.0) * time
                } else {
                    0.0
                },
            )
        };
        Wishes {
            weights: w,
            pawns: Pawn::ALL.map(wish),
            time,
        }
    }
}

impl Wishes<'_> {
    /// How much of a pawn's gain is already counted in a hand that can pay for it.
    pub fn foreseen(&self, pawn: Pawn) -> f32 {
        self.weights.ready * self.pawns[pawn as usize].1
    }

    /// Cards are worth a little each, and more as they near a pawn or a large set.
    pub fn hand(&self, hand: Goods) -> f32 {
        let (w, count, energy) = (self.weights, hand.count(), hand[Resource::Energy]);
        let loose = w.card * f32::from(count)
            - w.excess * f32::from(count.saturating_sub(HAND_LIMIT))
            + w.fuel * f32::from(energy.min(LONG_MOVE))
            + w.alike * f32::from(hand.most_alike().saturating_sub(2))
            + w.kinds * f32::from(hand.kinds());
        let hand = Hand::of(hand);
        let (first, price) = self.nearest(hand);
        let (second, _) = self.nearest(hand.less(price));
        loose * self.time + first + w.second_wish * second
    }

    /// The most that a hand has gained towards any one pawn, and that pawn's price.
    fn nearest(&self, hand: Hand) -> (f32, Price) {
        let w = self.weights;
        let shares = [w.ready, w.one_short, w.two_short, w.three_short, 0.0];
        let mut best = (0.0, Price::default());
        for (price, gain) in self.pawns {
            let progress = gain * shares[hand.short_of(price).min(4)];
            if progress > best.0 {
                best = (progress, price);
            }
        }
        best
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
