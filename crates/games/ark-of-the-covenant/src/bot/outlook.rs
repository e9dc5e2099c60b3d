//! The points that each seat can expect by the end of the game.

use super::Judge;
use super::ark::{self, Lodger};
use crate::components::Kind;
use crate::rules::about::MAX_PLAYERS;
use crate::rules::features::{Feature, FeatureId};
use crate::rules::map::{Gap, Map, opposite};
use crate::rules::position::{Phase, Prophet};
use crate::rules::scoring::{COMPLETE_TEMPLE, UNFINISHED_TEMPLE};
use crate::rules::sets::{TileIndex, TileSet};
use crate::rules::state::State;
use baize_pieces::SeatSet;

/// A feature that somebody holds, and how it lies open.
#[derive(Clone, Copy)]
struct Prospect {
    id: FeatureId,
    /// Gaps that could add to it.
    ends: f32,
    /// The turns needed to close its slowest end, and all its ends one after another.
    slowest: f32,
    in_series: f32,
    /// What its leaders can expect, before any doubling.
    worth: f32,
}

/// Two features that one tile could join.
struct Junction {
    features: [FeatureId; 2],
    share_of_tiles: f32,
}

/// A feature beside a gap, and the side or, for a field, the half-side where it comes in.
type Arrival = (FeatureId, usize);

pub struct Outlook<'a> {
    judge: &'a Judge<'a>,
    state: &'a State,
    map: &'a Map,
    /// The tiles that each seat has yet to lay.
    turns: f32,
    prospects: Vec<Prospect>,
    junctions: Vec<Junction>,
    lodgers: Vec<Lodger>,
    points: [f32; MAX_PLAYERS],
    /// In supply, or partly so because they are expected home.
    followers: [f32; MAX_PLAYERS],
}

/// The chance of at least one success where so many are expected; close to 1 - exp(-expected).
fn at_least_once(expected: f32) -> f32 {
    1.0 - 1.0 / (1.0 + expected * (1.0 + expected / 2.0))
}

impl<'a> Outlook<'a> {
    pub fn points(judge: &'a Judge<'a>, state: &'a State) -> [f32; MAX_PLAYERS] {
        let points = state.holdings.map(|holding| holding.score.total() as f32);
        if state.phase == Phase::Over {
            return points;
        }
        let unlaid = state.pile.len() + usize::from(state.drawn.is_some());
        let prospect = |(id, _)| Prospect {
            id,
            ends: 0.0,
            slowest: 0.0,
            in_series: 0.0,
            worth: 0.0,
        };
        let mut prospects = Vec::with_capacity(state.map.occupied().len() as usize);
        prospects.extend(state.map.held_features().map(prospect));
        let mut outlook = Self {
            judge,
            state,
            map: &state.map,
            turns: unlaid as f32 / f32::from(judge.game.options.players),
            prospects,
            junctions: Vec::with_capacity(32),
            lodgers: Vec::with_capacity(state.map.occupied().len() as usize),
            points,
            followers: state.holdings.map(|holding| f32::from(holding.followers)),
        };
        let held = (outlook.prospects.iter()).fold(TileSet::default(), |tiles, prospect| {
            tiles | state.map[prospect.id].tiles
        });
        for gap in state.map.gaps() {
            if gap
                .neighbours
                .into_iter()
                .flatten()
                .any(|tile| held.contains(tile))
            {
                outlook.survey(gap);
            }
        }
        (0..outlook.prospects.len()).for_each(|index| outlook.add_feature(index));
        outlook.add_junctions();
        state
            .map
            .temples()
            .iter()
            .for_each(|tile| outlook.add_temple(tile));
        outlook.add_ark();
        outlook.add_supplies();
        if state.phase == Phase::Act {
            outlook.add_claim();
        } else {
            outlook.add_pickings();
        }
        outlook.points
    }

    fn pay(&mut self, seats: SeatSet, points: f32) {
        for seat in self.judge.game.seats().filter(|&seat| seats.contains(seat)) {
            self.points[seat.index()] += points;
        }
    }

    /// Notes what a gap means for the features that reach it.
    fn survey(&mut self, gap: &Gap) {
        let Judge {
            game,
            weights: w,
            unseen,
            ..
        } = self.judge;
        let map = self.map;
        let mut arrivals = [Arrival::default(); 12];
        let (mut count, mut any_held) = (0, false);
        for (side, &neighbour) in gap.neighbours.iter().enumerate() {
            let Some(tile) = neighbour else { continue };
            let (face, facing) = (game.face(map, tile), opposite(side));
            let verge = face.at_half[facing * 2].filter(|_| face.at_side[facing].is_some());
            let segments = [
                (face.at_side[facing], side),
                (face.at_half[facing * 2 + 1], side * 2),
                (verge, side * 2 + 1),
            ];
            for (segment, place) in segments {
                let Some(segment) = segment else { continue };
                let id = map.feature_of(tile, segment);
                if arrivals[..count].iter().all(|&(earlier, _)| earlier != id) {
                    any_held |= !map[id].crowd.is_empty();
                    arrivals[count] = (id, place);
                    count += 1;
                }
            }
        }
        if !any_held {
            return;
        }

        let odds = unseen.odds(gap.needs);
        for (index, &(id, place)) in arrivals[..count].iter().enumerate() {
            let kind = map[id].kind;
            for &(other, other_place) in arrivals[..index]
                .iter()
                .filter(|(other, _)| map[*other].kind == kind)
            {
                if w.joining + w.field_joining > 0.0
                    && !(map[id].crowd + map[other].crowd).is_empty()
                {
                    let share_of_tiles = match kind {
                        Kind::Field => odds.links_fields[place][other_place],
                        Kind::City | Kind::Road => odds.links_sides[place][other_place],
                    };
                    self.junctions.push(Junction {
                        features: [id, other],
                        share_of_tiles,
                    });
                }
            }
            if map[id].crowd.is_empty() {
                continue;
            }
            let Some(prospect) = self.prospects.iter_mut().find(|prospect| prospect.id == id)
            else {
                continue;
            };
            prospect.ends += at_least_once(odds.fits * self.turns);
            if kind != Kind::Field {
                let pace = odds.closes[place] + w.extension * (odds.fits - odds.closes[place]);
                let wait = 1.0 / (pace * w.diligence).max(1e-4);
                prospect.slowest = prospect.slowest.max(wait);
                prospect.in_series += wait;
            }
        }
    }

    /// How much of the game is still to come, from 1 down to 0.
    fn youth(&self) -> f32 {
        self.state.pile.len() as f32 / self.judge.game.tile_count() as f32
    }

    fn field_worth(&self, field: &Feature, ends: f32) -> f32 {
        let (w, youth) = (&self.judge.weights, self.youth());
        let flock = 2.0 * (f32::from(field.symbols) - f32::from(field.wolves));
        let trust = if field.is_closed() {
            1.0
        } else {
            1.0 - (1.0 - w.field_trust) * youth
        };
        let room = ends / (1.0 + w.field_crowding * ends);
        let growth =
            w.field_growth * room * (youth + w.late_field_growth * self.turns.min(4.0) / 4.0);
        (flock * trust + growth).max(0.0)
    }

    fn add_feature(&mut self, index: usize) {
        let Judge {
            game, weights: w, ..
        } = self.judge;
        let Prospect {
            id,
            ends,
            slowest,
            in_series,
            ..
        } = self.prospects[index];
        let (map, turns) = (self.map, self.turns);
        let feature = &map[id];
        // The ends are worked on side by side, but a turn closes only one.
        let wait = (slowest + in_series) / 2.0;
        let (completes, growth) = match feature.kind {
            Kind::Field => (0.0, 0.0),
            _ if feature.is_closed() => (1.0, 0.0),
            Kind::City => (at_least_once(turns / wait), w.city_growth * ends),
            Kind::Road => (at_least_once(turns / wait), w.road_growth * ends),
        };
        let per_tile = if feature.kind == Kind::City { 2.0 } else { 1.0 };
        let kept = 1.0 / (1.0 + w.exposure * ends.min(5.0));
        let complete = completes * kept * (game.worth(feature, true) as f32 + per_tile * growth);
        let unfinished = match feature.kind {
            Kind::Field => self.field_worth(feature, ends),
            _ => (1.0 - completes) * (game.worth(feature, false) as f32 + growth / 2.0),
        };
        let leaders = feature.crowd.leaders();
        self.prospects[index].worth = complete + unfinished;
        self.pay(leaders, complete + unfinished);
        let rivals = game.seats().filter(|&seat| !leaders.contains(seat));
        for seat in rivals.filter(|&seat| feature.crowd.of(seat) > 0 && !feature.is_closed()) {
            self.points[seat.index()] += w.foothold * self.youth() * (complete + unfinished);
        }

        let stay = if feature.kind == Kind::Field {
            turns
        } else {
            completes * wait
        };
        let back_in_time = completes * (1.0 - stay / turns.max(1e-3)).max(0.0);
        let mut doubled = SeatSet::EMPTY;
        for tile in map.pieces_on(id).iter().map(|tile| &map[tile]) {
            let Some(figure) = tile.figure else { continue };
            self.lodgers.push(Lodger {
                cell: tile.cell(),
                seat: figure.seat,
                stay: (stay + (1.0 - completes) * turns).min(turns),
            });
            if !figure.prophet {
                let share = if feature.is_complete() {
                    1.0
                } else {
                    w.homecoming * back_in_time
                };
                self.followers[figure.seat.index()] += share;
            } else if leaders.contains(figure.seat) {
                doubled.insert(figure.seat);
            }
        }
        self.pay(
            doubled,
            complete * if feature.is_closed() { 1.0 } else { w.doubling }
                + if game.options.prophet_doubles_unfinished {
                    unfinished
                } else {
                    0.0
                },
        );
    }

    /// A join pays whoever would lead the whole, and takes from whoever would lose a part.
    fn add_junctions(&mut self) {
        let Judge {
            game, weights: w, ..
        } = self.judge;
        for Junction {
            features,
            share_of_tiles,
        } in std::mem::take(&mut self.junctions)
        {
            let (trust, diligence) = match self.map[features[0]].kind {
                Kind::Field => (w.field_joining, w.field_diligence),
                Kind::City | Kind::Road => (w.joining, w.joining_diligence),
            };
            let chance = trust * at_least_once(share_of_tiles * self.turns * diligence);
            let leaders = (self.map[features[0]].crowd + self.map[features[1]].crowd).leaders();
            for id in features {
                let feature = &self.map[id];
                let worth = match (
                    self.prospects.iter().find(|prospect| prospect.id == id),
                    feature.kind,
                ) {
                    (Some(prospect), _) => prospect.worth,
                    (None, Kind::Field) => self.field_worth(feature, 0.0),
                    (None, _) => game.worth(feature, false) as f32,
                };
                self.pay(leaders, chance * worth);
                self.pay(feature.crowd.leaders(), -chance * worth);
            }
        }
    }

    fn add_temple(&mut self, tile: TileIndex) {
        let Judge {
            game,
            weights: w,
            unseen,
            ..
        } = self.judge;
        let map = self.map;

        let crowd = map.crowd_on_cross(tile);
        if crowd.is_empty() || game.temple_is_scored(self.state, tile) {
            return;
        }
        let (mut completes, mut trust) = (1.0, 1.0);
        for gap in map
            .gaps()
            .iter()
            .filter(|gap| gap.neighbours.contains(&Some(tile)))
        {
            let filled =
                at_least_once(unseen.odds(gap.needs).fits * self.turns * w.temple_diligence);
            completes *= filled;
            trust *= 1.0 - filled * (1.0 - w.temple_trust);
        }
        let worth =
            UNFINISHED_TEMPLE as f32 + completes * (COMPLETE_TEMPLE - UNFINISHED_TEMPLE) as f32;
        self.pay(crowd.leaders(), trust * worth);
        for seat in game.seats() {
            self.points[seat.index()] +=
                w.temple_piece * (1.0 - trust) * worth * crowd.of(seat) as f32;
        }
    }

    fn add_ark(&mut self) {
        let (w, next) = (&self.judge.weights, self.state.seat);
        let ark = self.state.ark.map(|ark| self.map[ark].cell());
        for piece in &self.lodgers {
            let toll = ark.map_or(0.0, |at| ark::toll(w, at, piece.cell, piece.seat == next));
            self.points[piece.seat.index()] += w.rent * piece.stay
                + toll * self.turns.min(1.0)
                + ark::huddle(w, piece, &self.lodgers);
        }
    }

    /// Whatever nobody holds is likeliest to go to the seat that moves next.
    fn add_pickings(&mut self) {
        let (
            Judge {
                game, weights: w, ..
            },
            map,
        ) = (self.judge, self.map);
        let worth = |feature: &Feature| {
            let share = match feature.kind {
                Kind::City => w.free_city,
                Kind::Road => w.free_road,
                Kind::Field => w.free_field,
            };
            share * game.worth(feature, false) as f32
        };
        let is_free = |feature: &&Feature| feature.crowd.is_empty() && !feature.is_closed();
        let pickings: f32 = map
            .features()
            .map(|id| &map[id])
            .filter(is_free)
            .map(worth)
            .sum();
        for seat in game.seats() {
            let share = if seat == self.state.seat {
                1.0
            } else {
                w.free_later
            };
            let means = self.followers[seat.index()].min(1.0) * self.turns.min(1.0);
            self.points[seat.index()] += share * means * pickings;
        }
    }

    /// What so many followers in supply are worth.
    fn supply_worth(&self, followers: f32) -> f32 {
        let w = &self.judge.weights;
        // No more can be used than there are turns left.
        let mut usable = followers.min(self.turns);
        let (mut next, mut worth) = (w.follower, 0.0);
        while usable > 0.0 {
            worth += next * usable.min(1.0);
            next *= w.follower_decay;
            usable -= 1.0;
        }
        worth * self.future()
    }

    /// The share of its full worth that a piece in supply still has.
    fn future(&self) -> f32 {
        self.turns / (self.turns + self.judge.weights.follower_horizon)
    }

    fn add_supplies(&mut self) {
        for seat in self.judge.game.seats() {
            self.points[seat.index()] += self.supply_worth(self.followers[seat.index()]);
            if self.state.holding(seat).followers == 0 {
                self.points[seat.index()] -=
                    self.judge.weights.empty_supply * self.turns.min(3.0) / 3.0;
            }
            if self.state.holding(seat).prophet == Prophet::Supply {
                self.points[seat.index()] += self.judge.weights.prophet * self.future();
            }
        }
    }

    /// A rough worth for the best claim on the tile just laid, so that a narrow beam keeps the
    /// placements that are good only for what can then be claimed.
    fn add_claim(&mut self) {
        let w = &self.judge.weights;
        let (game, map, seat) = (self.judge.game, self.map, self.state.seat);
        if self.state.holding(seat).followers == 0 {
            return;
        }
        let (tile, supply) = (map.newest(), self.followers[seat.index()]);
        let by_temple = map.cross(tile).any(|tile| map.temples().contains(tile));
        let staying = self.supply_worth(supply - 1.0) - self.supply_worth(supply)
            + if by_temple { w.claim_temple } else { 0.0 };
        let claims = (0..game.face(map, tile).segments.len() as u8)
            .map(|segment| &map[map.feature_of(tile, segment)])
            .filter(|feature| feature.crowd.is_empty())
            .map(|feature| match feature.kind {
                Kind::Field => self.field_worth(feature, 0.0) + staying,
                _ if feature.is_complete() => game.worth(feature, true) as f32,
                Kind::City => w.claim_city * game.worth(feature, false) as f32 + staying / 2.0,
                Kind::Road => game.worth(feature, false) as f32 + staying / 2.0,
            });
        self.points[seat.index()] += claims.fold(w.claim_nothing, f32::max);
    }
}
