//! What one seat can buy in this round, and what it makes of the position that results.

use super::prospects::{Prospect, prospect};
use super::{horizon::Horizon, sketch::Sketch, weights::Weights};
use crate::components::{Cells, Measure, MonumentId, Pack};
use crate::numbers::{LOAN_PENALTY, ROUNDS};
use crate::{Item, View, WorldWonders};
use baize_rules::Seat;

#[derive(Clone, Copy, PartialEq)]
pub enum Goods {
    Item(Item),
    Pedestal(u8),
    Expulsion(u8),
    Repayment,
}

/// Something to spend on, once.
pub struct Deal {
    pub goods: Goods,
    /// The points that it brings, but for those that show on the map and the tracks.
    pub points: f32,
    /// The chance that a rival takes it, if it is left for a later turn.
    pub contest: f32,
}

pub struct Outlook<'a> {
    pub game: &'a WorldWonders,
    pub view: &'a View,
    pub seat: Seat,
    pub weights: &'a Weights,
    pub deals: Vec<Deal>,
    /// For a plan that has Gold left, and for one that has none. They differ in the last round.
    pub guide: Horizon<'a>,
    pub end: Horizon<'a>,
    /// What objectives and Mundo cards pay for one more of a measure.
    aims: Vec<(Measure, f32)>,
    haste: f32,
}

impl<'a> Outlook<'a> {
    pub fn new(game: &'a WorldWonders, view: &'a View, seat: Seat, weights: &'a Weights) -> Self {
        let w = weights;
        let most = view
            .players
            .iter()
            .map(|player| player.markers.population)
            .max()
            .unwrap_or(0);
        let to_grow =
            f32::from(game.components.tracks.last_population - most) / w.population_a_round;
        let rounds = to_grow.min((ROUNDS - view.round).into());
        let score = |seat| game.score(view, seat).total();
        let best_rival = game.seats().filter(|&other| other != seat).map(score).max();
        let lead = best_rival
            .map_or(0, |rival| score(seat) - rival)
            .clamp(-10, 10);
        let cut_off = f32::from(ROUNDS - view.round).min(2.0);
        let mut outlook = Self {
            game,
            view,
            seat,
            weights,
            deals: Vec::new(),
            guide: Horizon::new(weights, rounds.max(w.last_round)),
            end: Horizon::new(weights, rounds),
            aims: aims(game, view, seat),
            haste: if rounds == 0.0 {
                0.0
            } else {
                cut_off * (w.haste - w.haste_for_lead * lead as f32)
            },
        };
        outlook.deals = outlook.deals();
        outlook
    }

    fn deals(&self) -> Vec<Deal> {
        let (game, view, seat) = (self.game, self.view, self.seat);
        let player = view.player(seat);
        let rivals = game
            .seats()
            .filter(|&other| other != seat && view.player(other).gold > 0);
        let (w, faith, is_solo) = (self.weights, self.end.faith, game.options.is_solo());
        let crowd = |price: u8| {
            let means = |rival| {
                if view.player(rival).gold >= price {
                    1.0
                } else {
                    w.poor_rival
                }
            };
            libm::sqrtf(rivals.clone().map(means).sum::<f32>() + f32::from(is_solo))
        };
        let deal = |goods, points, contest: f32| Deal {
            goods,
            points,
            contest: contest.min(0.9),
        };
        let mut deals = Vec::new();
        for item in view.on_sale(seat) {
            let goods = Goods::Item(item);
            let price = game.components.price(item);
            let (liking, contest) = match item {
                Item::Monument(id) => {
                    let covets = |rival| game.ground(view, rival).has_place(item, Cells::NONE);
                    let is_coveted =
                        id.pack() != Pack::Europe && (is_solo || rivals.clone().any(covets));
                    let (points, others) = (self.card_points(id), (view.players.len() - 1).max(1));
                    deals.push(match is_coveted {
                        true => deal(
                            goods,
                            points + w.spite / others as f32,
                            w.monument_contest * crowd(1),
                        ),
                        false => deal(goods, points, 0.0),
                    });
                    continue;
                }
                Item::LongRoad => (w.long_road, w.road_contest),
                Item::ShortRoad => (w.short_roads, w.road_contest),
                Item::Tower => (w.tower, w.tower_contest),
                _ => (w.building + w.building_price * f32::from(price), w.contest),
            };
            deals.push(deal(goods, faith * liking, contest * crowd(price)));
        }
        if let Some(place) = game.pedestals(view, seat).next() {
            let points = self.end.faith * self.weights.pedestal / f32::from(place);
            deals.push(deal(Goods::Pedestal(place), points, w.contest * crowd(1)));
        }
        let (track, space) = (&game.components.expulsion, game.expulsion_space(view, seat));
        let step = track
            .get(space + 1)
            .map_or(0.0, |&next| f32::from(next) - f32::from(track[space]));
        for (building, _) in player.buildings().filter(|(_, piece)| piece.barbarians > 0) {
            deals.push(deal(
                Goods::Expulsion(building),
                step + 0.3 * self.end.faith,
                0.0,
            ));
        }
        if player.loan.is_some_and(|round| round < view.round) {
            deals.push(deal(Goods::Repayment, 0.0, 0.0));
        }
        deals
    }

    /// A Mundo card is judged by where its measure is heading.
    fn card_points(&self, id: MonumentId) -> f32 {
        let (monument, view) = (self.game.components.monument(id), self.view);
        let points = match monument.goal.filter(|_| self.game.is_mundo_card(id)) {
            Some(goal) => {
                let now = self
                    .game
                    .measure(view.player(self.seat), goal.measure, None)
                    as f32
                    + 1.0;
                let growth = 1.0 + self.end.rounds / (f32::from(view.round) + 2.0);
                goal.points((now * growth) as u32) as f32
            }
            None => monument.rings.into(),
        };
        let aims = self.aims.iter().filter(|aim| aim.0 == Measure::Monuments);
        points + self.end.faith * self.weights.monument + aims.map(|aim| aim.1).sum::<f32>()
    }

    /// The deals that a plan has not used, each with its bit.
    pub fn unused(&self, sketch: &Sketch) -> impl Iterator<Item = (u32, &Deal)> + use<'_> {
        let used = sketch.used;
        (0..32)
            .map(|index| 1 << index)
            .zip(&self.deals)
            .filter(move |(bit, _)| used & bit == 0)
    }

    /// A nugget is Gold that keeps, or half a point.
    pub fn nugget(&self) -> f32 {
        self.weights.nugget
    }

    /// The score that a sketch should end with, but for a constant and the Gold that it has left.
    pub fn worth(&self, sketch: &Sketch, horizon: &Horizon) -> f32 {
        let (ground, tracks) = (&sketch.ground, &self.game.components.tracks);
        let rims = sketch.open_rims();
        let closed = sketch
            .tiles
            .iter()
            .filter(|tile| !tile.overlaps(ground.raided))
            .count()
            - rims.len();
        let is_over = horizon.rounds == 0.0;
        let mut worth = sketch.banked + closed as f32 + horizon.shape(ground, &rims, None);
        worth += horizon.tracks(sketch.markers, tracks);
        worth += if is_over {
            f32::from(sketch.nuggets / 2)
        } else {
            self.nugget() * f32::from(sketch.nuggets)
        };
        if sketch.has_loan {
            worth -= if self.end.rounds < 1.0 {
                LOAN_PENALTY as f32
            } else {
                self.weights.loan
            };
        }
        if sketch.markers.population >= tracks.last_population {
            worth -= self.haste;
        }
        if self.game.options.is_solo() {
            // Every step scores for the Automa too, but brings the player's own points nearer.
            worth -= (1.0 - 0.5 * self.end.faith)
                * sketch.markers.resources.map(f32::from).iter().sum::<f32>();
        }
        for &(measure, points) in &self.aims {
            let on_track = measure
                .resource()
                .map(|track| sketch.markers.resources[track as usize].into());
            let measured =
                on_track.or_else(|| ground.measure(measure, &mut sketch.tiles.iter().copied()));
            worth += points * measured.unwrap_or(0) as f32;
        }
        if is_over {
            worth
        } else {
            worth + horizon.sites(ground) + horizon.faith * self.hopes(sketch)
        }
    }

    /// What the Monuments on sale promise.
    fn hopes(&self, sketch: &Sketch) -> f32 {
        let (mut best, mut all) = (0.0f32, 0.0);
        for (_, deal) in self.unused(sketch) {
            let Goods::Item(Item::Monument(id)) = deal.goods else {
                continue;
            };
            let monument = self.game.components.monument(id);
            let share = match prospect(&sketch.ground, monument, None) {
                Prospect::Far => continue,
                Prospect::Nearly => self.weights.nearly,
                Prospect::Ready => self.weights.ready,
            };
            let steps = monument.gains.resources.iter().sum::<u8>() + monument.gains.population;
            let hope = share * (deal.points + self.weights.monument_step * f32::from(steps));
            (best, all) = (best.max(hope), all + hope);
        }
        best + self.weights.other_hopes * (all - best)
    }
}

fn aims(game: &WorldWonders, view: &View, seat: Seat) -> Vec<(Measure, f32)> {
    let mut aims = Vec::new();
    for &id in &view.objectives {
        let (objective, mut measures) = (game.components.objective(id), game.standings(view, id).0);
        let own = measures.swap_remove(seat.index());
        let best = measures.into_iter().max().unwrap_or(0);
        // One more matters most in a close race with small numbers.
        let spread = 5.0 + own.abs_diff(best) as f32 + own.max(best) as f32 / 2.0;
        let scale = match objective.measure {
            Measure::FiveDistricts => 3.0,
            Measure::Clearing | Measure::RoadNetwork => 0.25,
            _ => 0.8,
        };
        aims.push((
            objective.measure,
            scale * f32::from(objective.awards[0]) / spread,
        ));
    }
    let player = view.player(seat);
    for (id, cells) in player.monuments().filter(|&(id, _)| game.is_mundo_card(id)) {
        let goal = game
            .components
            .monument(id)
            .goal
            .filter(|_| game.monument_points(player, id, cells) < 3);
        aims.extend(goal.map(|goal| {
            (
                goal.measure,
                0.8 / f32::from(goal.steps[1] - goal.steps[0]).max(1.0),
            )
        }));
    }
    aims
}
