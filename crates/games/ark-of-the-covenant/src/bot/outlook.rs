//! The points that each seat can expect by the end of the game.

use super::Judge;
use crate::rules::about::MAX_PLAYERS;
use crate::rules::features::{Feature, FeatureId};
use crate::rules::map::{Gap, Map, opposite};
use crate::rules::position::{Phase, Prophet};
use crate::rules::scoring::{COMPLETE_TEMPLE, UNFINISHED_TEMPLE};
use crate::rules::sets::{TileIndex, TileSet};
use crate::rules::state::State;
use crate::tiles::Kind;
use baize_pieces::SeatSet;

/// The Ark reaches further, but a long walk seldom passes more than one piece.
const NEAR_ARK: i32 = 3;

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
            junctions: Vec::new(),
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
            style,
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
                if style.joining > 0.0 && !(map[id].crowd + map[other].crowd).is_empty() {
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
                let pace = odds.closes[place] + style.extension * (odds.fits - odds.closes[place]);
                let wait = 1.0 / (pace * style.diligence).max(1e-4);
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
        let (style, youth) = (&self.judge.style, self.youth());
        let flock = 2.0 * (f32::from(field.symbols) - f32::from(field.wolves));
        let trust = if field.is_closed() {
            1.0
        } else {
            1.0 - (1.0 - style.field_trust) * youth
        };
        (flock * trust + style.field_growth * ends * youth).max(0.0)
    }

    fn add_feature(&mut self, index: usize) {
        let Judge { game, style, .. } = self.judge;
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
            Kind::City => (at_least_once(turns / wait), style.city_growth * ends),
            Kind::Road => (at_least_once(turns / wait), style.road_growth * ends),
        };
        let per_tile = if feature.kind == Kind::City { 2.0 } else { 1.0 };
        let complete = completes * (game.worth(feature, true) as f32 + per_tile * growth);
        let unfinished = match feature.kind {
            Kind::Field => self.field_worth(feature, ends),
            _ => (1.0 - completes) * (game.worth(feature, false) as f32 + growth / 2.0),
        };
        let leaders = feature.crowd.leaders();
        self.prospects[index].worth = complete + unfinished;
        self.pay(leaders, complete + unfinished);

        let stay = if feature.kind == Kind::Field {
            turns
        } else {
            completes * wait
        };
        let back_in_time = completes * (1.0 - stay / turns.max(1e-3)).max(0.0);
        let mut doubled = SeatSet::EMPTY;
        for figure in map.pieces_on(id).iter().filter_map(|tile| map[tile].figure) {
            self.points[figure.seat.index()] += style.rent * stay;
            if !figure.prophet {
                let share = if feature.is_complete() {
                    1.0
                } else {
                    style.homecoming * back_in_time
                };
                self.followers[figure.seat.index()] += share;
            } else if leaders.contains(figure.seat) {
                doubled.insert(figure.seat);
            }
        }
        self.pay(
            doubled,
            complete
                + if game.options.prophet_doubles_unfinished {
                    unfinished
                } else {
                    0.0
                },
        );
    }

    /// A join pays whoever would lead the whole, and takes from whoever would lose a part.
    fn add_junctions(&mut self) {
        let Judge { game, style, .. } = self.judge;
        for Junction {
            features,
            share_of_tiles,
        } in std::mem::take(&mut self.junctions)
        {
            let chance =
                style.joining * at_least_once(share_of_tiles * self.turns * style.diligence);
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
            style,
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
            let filled = at_least_once(unseen.odds(gap.needs).fits * self.turns * style.diligence);
            completes *= filled;
            trust *= 1.0 - filled * (1.0 - style.temple_trust);
        }
        let worth =
            UNFINISHED_TEMPLE as f32 + completes * (COMPLETE_TEMPLE - UNFINISHED_TEMPLE) as f32;
        self.pay(crowd.leaders(), trust * worth);
    }

    fn add_ark(&mut self) {
        let Some(ark) = self.state.ark else { return };
        let [x, y] = self.map[ark].cell();
        for tile in self.map.occupied().iter().map(|tile| &self.map[tile]) {
            let distance = (tile.cell()[0] - x).abs() + (tile.cell()[1] - y).abs();
            if let (1..=NEAR_ARK, Some(figure)) = (distance, tile.figure) {
                self.points[figure.seat.index()] += self.judge.style.near_ark * self.turns.min(1.0);
            }
        }
    }

    /// What so many followers in supply are worth.
    fn supply_worth(&self, followers: f32) -> f32 {
        let style = &self.judge.style;
        // No more can be used than there are turns left.
        let mut usable = followers.min(self.turns);
        let (mut next, mut worth) = (style.follower, 0.0);
        while usable > 0.0 {
            worth += next * usable.min(1.0);
            next *= style.follower_decay;
            usable -= 1.0;
        }
        worth * self.future()
    }

    /// The share of its full worth that a piece in supply still has.
    fn future(&self) -> f32 {
        self.turns / (self.turns + self.judge.style.follower_horizon)
    }

    fn add_supplies(&mut self) {
        for seat in self.judge.game.seats() {
            self.points[seat.index()] += self.supply_worth(self.followers[seat.index()]);
            if self.state.holding(seat).prophet == Prophet::Supply {
                self.points[seat.index()] += self.judge.style.prophet * self.future();
            }
        }
    }

    /// A rough worth for the best claim on the tile just laid, so that a narrow beam keeps the
    /// placements that are good only for what can then be claimed.
    fn add_claim(&mut self) {
        const OPEN_CITY: f32 = 1.5;
        const TEMPLE: f32 = 3.0;
        let (game, map, seat) = (self.judge.game, self.map, self.state.seat);
        if self.state.holding(seat).followers == 0 {
            return;
        }
        let (tile, supply) = (map.newest(), self.followers[seat.index()]);
        let by_temple = map.cross(tile).any(|tile| map.temples().contains(tile));
        let staying = self.supply_worth(supply - 1.0) - self.supply_worth(supply)
            + if by_temple { TEMPLE } else { 0.0 };
        let claims = (0..game.face(map, tile).segments.len() as u8)
            .map(|segment| &map[map.feature_of(tile, segment)])
            .filter(|feature| feature.crowd.is_empty())
            .map(|feature| match feature.kind {
                Kind::Field => self.field_worth(feature, 0.0) + staying,
                _ if feature.is_complete() => game.worth(feature, true) as f32,
                Kind::City => OPEN_CITY * game.worth(feature, false) as f32 + staying / 2.0,
                Kind::Road => game.worth(feature, false) as f32 + staying / 2.0,
            });
        self.points[seat.index()] += claims.fold(0.0, f32::max);
    }
}
