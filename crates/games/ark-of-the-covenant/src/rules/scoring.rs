//! What things are worth, and who is paid.

use super::features::{Feature, FeatureId};
use super::map::Map;
use super::position::{Phase, Prophet};
use super::score::Category;
use super::sets::{Crowd, TileIndex};
use super::state::{Award, Source, State};
use super::turn::{Event, Observer};
use crate::ArkOfTheCovenant;
use crate::components::Kind;
use baize_pieces::{Seat, SeatSet};

pub const COMPLETE_TEMPLE: i32 = 7;
pub const UNFINISHED_TEMPLE: i32 = 3;

/// The scoring of one feature or temple.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Payout {
    pub source: Source,
    pub category: Category,
    /// Before any doubling.
    pub worth: i32,
    pub crowd: Crowd,
    pub winners: SeatSet,
    /// Who has a prophet there.
    pub prophets: SeatSet,
    /// Whether a winner's prophet doubles it.
    pub doubles: bool,
}

impl Payout {
    pub fn is_doubled(&self, seat: Seat) -> bool {
        self.doubles && self.prophets.contains(seat)
    }

    pub fn points(&self, seat: Seat) -> i32 {
        i32::from(self.winners.contains(seat)) * self.worth * (1 + i32::from(self.is_doubled(seat)))
    }
}

impl ArkOfTheCovenant {
    /// What a feature pays, before any doubling, once `complete` or else at the end of the game.
    pub(crate) fn worth(&self, feature: &Feature, complete: bool) -> i32 {
        let (size, symbols) = (feature.size() as i32, i32::from(feature.symbols));
        match feature.kind {
            Kind::Field => 2 * (symbols - i32::from(feature.wolves)).max(0),
            Kind::Road if complete && self.options.oases_end_only => size,
            Kind::City if complete && !(self.options.small_city && size == 2) => {
                2 * (size + symbols)
            }
            Kind::Road | Kind::City => size + symbols,
        }
    }

    /// Who has a prophet on a feature.
    pub(crate) fn prophets_on(&self, map: &Map, id: FeatureId) -> SeatSet {
        if map[id].kind != Kind::City {
            return SeatSet::EMPTY;
        }
        let figures = map.pieces_on(id).iter().filter_map(|tile| map[tile].figure);
        figures
            .filter(|figure| figure.prophet)
            .map(|figure| figure.seat)
            .collect()
    }

    /// What would be paid if something were scored as it stands.
    pub(crate) fn payout(&self, map: &Map, source: Source) -> Payout {
        let (category, worth, crowd, prophets) = match source {
            Source::Temple(tile) => {
                let (category, worth) = if map[tile].is_surrounded() {
                    (Category::Temples, COMPLETE_TEMPLE)
                } else {
                    (Category::UnfinishedTemples, UNFINISHED_TEMPLE)
                };
                (category, worth, map.crowd_on_cross(tile), SeatSet::EMPTY)
            }
            Source::Feature { tile, segment } => {
                let id = map.feature_of(tile, segment);
                let complete = map[id].is_complete();
                let category = match (map[id].kind, complete) {
                    (Kind::Road, true) => Category::Roads,
                    (Kind::Road, false) => Category::UnfinishedRoads,
                    (Kind::City, true) => Category::Cities,
                    (Kind::City, false) => Category::UnfinishedCities,
                    (Kind::Field, _) => Category::Fields,
                };
                (
                    category,
                    self.worth(&map[id], complete),
                    map[id].crowd,
                    self.prophets_on(map, id),
                )
            }
        };
        let doubles = category == Category::Cities || self.options.prophet_doubles_unfinished;
        Payout {
            source,
            category,
            worth,
            crowd,
            winners: crowd.leaders(),
            prophets,
            doubles,
        }
    }

    /// Scores what the newest tile completed: roads and cities, and then temples, which count
    /// only the pieces that are left. Says whether a city was among them.
    pub(crate) fn score_turn(&self, state: &mut State, step: &mut impl Observer) -> bool {
        let tile = state.map.newest();
        let mut completed_city = false;
        for (segment, part) in (0..).zip(&self.face(&state.map, tile).segments) {
            if part.kind == Kind::Field {
                break;
            }
            let id = state.map.feature_of(tile, segment);
            if !state.map[id].is_complete() {
                continue;
            }
            completed_city |= part.kind == Kind::City;
            // A feature that the tile holds twice is empty by its second segment.
            if !state.map[id].crowd.is_empty() {
                let payout = self.payout(&state.map, Source::Feature { tile, segment });
                send_home(state, id);
                pay(state, payout, step);
            }
        }
        if !self.options.temples_at_end {
            for temple in state.map.cross(tile) {
                if state.map.temples().contains(temple) && state.map[temple].is_surrounded() {
                    pay(state, self.payout(&state.map, Source::Temple(temple)), step);
                }
            }
        }
        completed_city
    }

    /// Whether a temple is left for final scoring.
    pub(crate) fn temple_waits(&self, map: &Map, tile: TileIndex) -> bool {
        self.options.temples_at_end || !map[tile].is_surrounded()
    }

    /// Whether a temple has had its scoring during play.
    pub(crate) fn temple_is_scored(&self, state: &State, tile: TileIndex) -> bool {
        let map = &state.map;
        let is_due = state.phase == Phase::Act && map.cross(tile).any(|tile| tile == map.newest());
        !self.temple_waits(map, tile) && !is_due
    }

    /// What final scoring pays: temples, roads, cities and then fields.
    pub(crate) fn final_payouts(&self, map: &Map) -> Vec<Payout> {
        let temples = (map.temples().iter()).filter(|&tile| self.temple_waits(map, tile));
        let features = map.held_features().filter_map(|(_, tile)| {
            Some(Source::Feature {
                tile,
                segment: map[tile].figure?.segment,
            })
        });
        let mut payouts: Vec<Payout> = (temples.map(Source::Temple).chain(features))
            .map(|source| self.payout(map, source))
            .filter(|payout| !payout.crowd.is_empty())
            .collect();
        payouts.sort_by_key(|payout| payout.category as u8);
        payouts
    }

    /// The pieces stay where they are, so that the last position can be read.
    pub(crate) fn score_end(&self, state: &mut State, step: &mut impl Observer) {
        state.phase = Phase::Over;
        step(state, Event::PileRanOut);
        for payout in self.final_payouts(&state.map) {
            pay(state, payout, step);
        }
    }
}

fn send_home(state: &mut State, id: FeatureId) {
    state.map.clear(id, |figure| {
        let holding = &mut state.holdings[figure.seat.index()];
        if figure.prophet {
            holding.prophet = Prophet::Gone;
        } else {
            holding.followers += 1;
        }
    });
}

fn pay(state: &mut State, payout: Payout, step: &mut impl Observer) {
    for seat in payout.winners.iter() {
        *state.holding_mut(seat).score.of(payout.category) += payout.points(seat);
    }
    if payout.worth > 0 && !payout.winners.is_empty() {
        state.awards.push(Award {
            source: payout.source,
            seats: payout.winners,
        });
    }
    step(state, Event::Scored(payout));
}
