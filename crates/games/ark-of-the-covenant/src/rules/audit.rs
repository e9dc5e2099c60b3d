//! What must hold at every decision.

use super::action::ARK_STEPS;
use super::features::Feature;
use super::position::{Phase, Prophet};
use super::restore::named;
use super::score::{Category, Score};
use super::scoring::COMPLETE_TEMPLE;
use super::state::{Source, State};
use crate::ArkOfTheCovenant;
use crate::components::Kind;
use baize_rules::{Game, Problem, insist};

impl ArkOfTheCovenant {
    pub(crate) fn audit_state(&self, state: &State) -> Result<(), Problem> {
        self.audit_phase(state)?;
        self.audit_tiles(state)?;
        self.audit_pieces(state)?;
        self.audit_ark(state)?;
        self.audit_scores(state)?;
        self.audit_awards(state)
    }

    fn audit_phase(&self, state: &State) -> Result<(), Problem> {
        let map = &state.map;
        match (state.phase, state.drawn) {
            (Phase::Lay, Some(design)) => insist!(
                self.fits_somewhere(map, design),
                "The drawn tile, {}, fits nowhere, so it would have been discarded.",
                self.design(design).id
            ),
            (Phase::Lay, None) => {
                return Err(Problem::new(
                    "The phase is lay, but no tile has been drawn.",
                ));
            }
            (_, drawn) => insist!(
                drawn.is_none(),
                "A tile has been drawn, so the phase must be lay."
            ),
        }
        insist!(
            state.phase != Phase::Over || state.pile.is_empty(),
            "The game is marked as over, but there are tiles in the pile."
        );
        if state.is_mid_turn() {
            insist!(
                map.newest() > 0,
                "No tile has been laid yet, so the phase must be lay."
            );
            insist!(
                state
                    .discards
                    .iter()
                    .all(|discard| discard.after <= map.newest()),
                "A tile is listed as discarded after a turn that is not yet over."
            );
        }
        insist!(
            state.phase != Phase::Act || map[map.newest()].figure.is_none(),
            "The last tile already has a piece on it, so the phase cannot be act."
        );
        Ok(())
    }

    fn audit_tiles(&self, state: &State) -> Result<(), Problem> {
        let mut counts = vec![0usize; self.tiles.designs.len()];
        let laid = state.map.tiles().iter().map(|tile| tile.design);
        let discarded = state.discards.iter().map(|discard| discard.design);
        for design in laid
            .chain(discarded)
            .chain(state.drawn)
            .chain(state.pile.iter().copied())
        {
            counts[usize::from(design)] += 1;
        }
        for (design, found) in self.tiles.designs.iter().zip(counts) {
            insist!(
                found == usize::from(design.count),
                "The game has {} of tile {}, but the map, pile, drawn tile and discards hold {found}.",
                design.count,
                design.id
            );
        }
        Ok(())
    }

    fn audit_pieces(&self, state: &State) -> Result<(), Problem> {
        let map = &state.map;
        for (id, tile) in map.held_features() {
            insist!(
                !is_scored(state, &map[id]),
                "The piece at {} is on a completed {}, so it would have left the map.",
                named(map[tile].cell()),
                map[id].kind.name()
            );
        }
        for seat in self.seats() {
            let placed = |prophet| {
                let figures = map.tiles().iter().filter_map(|tile| tile.figure);
                figures
                    .filter(|figure| figure.seat == seat && figure.prophet == prophet)
                    .count()
            };
            let (holding, seat, owned) = (state.holding(seat), seat.0, self.options.followers);
            let (supply, followers, prophets) = (holding.followers, placed(false), placed(true));
            insist!(
                usize::from(supply) + followers == usize::from(owned),
                "Seat {seat} has {supply} followers in supply and {followers} on the map, but owns {owned}."
            );
            insist!(
                prophets == usize::from(holding.prophet == Prophet::Board),
                "Seat {seat} owns one prophet, which must be on the map if and only if it is marked as on the board."
            );
            insist!(
                holding.prophet != Prophet::Gone || scored(state, Kind::City).next().is_some(),
                "The prophet of seat {seat} is marked as gone, but no city has been scored."
            );
        }
        let gone = self
            .seats()
            .filter(|&seat| state.holding(seat).prophet == Prophet::Gone)
            .count();
        insist!(
            gone as u32 <= scored(state, Kind::City).map(|city| city.tiles.len()).sum(),
            "More prophets are marked as gone than the scored cities had room for."
        );
        Ok(())
    }

    fn audit_ark(&self, state: &State) -> Result<(), Problem> {
        let (newest, mut cities) = (state.map.newest(), scored(state, Kind::City).peekable());
        let has_city = cities.peek().is_some();
        if state.phase == Phase::EnterArk {
            insist!(
                state.ark.is_none() && has_city && cities.all(|city| city.tiles.contains(newest)),
                "The Ark can be brought in only once, in the turn that completes the first city."
            );
        } else if has_city {
            insist!(
                state.ark.is_some(),
                "A city has been scored, so the Ark must be on the map."
            );
            insist!(
                state.phase != Phase::Act || state.ark != Some(newest),
                "The Ark cannot be on the last tile while the phase is act."
            );
            let is_in_city = |ark| scored(state, Kind::City).any(|city| city.tiles.contains(ark));
            insist!(
                ark_could_have_moved(state)
                    || self.options.ark_anywhere
                    || state.ark.is_some_and(is_in_city),
                "The Ark has only just been brought in, so it must be on the first city."
            );
        } else {
            insist!(
                state.ark.is_none(),
                "The Ark is on the map, but no city has been scored."
            );
        }
        Ok(())
    }

    /// The most that anybody could have scored during play on this map.
    fn score_limits(&self, state: &State) -> Score {
        let map = &state.map;
        let worth = |kind| {
            scored(state, kind)
                .map(|feature| self.worth(feature, true))
                .sum::<i32>()
        };
        let temples = map
            .temples()
            .iter()
            .filter(|&tile| self.temple_is_scored(state, tile));
        Score {
            roads: worth(Kind::Road),
            cities: 2 * worth(Kind::City),
            temples: COMPLETE_TEMPLE * temples.count() as i32,
            ark: if ark_could_have_moved(state) {
                ARK_STEPS as i32 * self.turns(state) as i32
            } else {
                0
            },
            ..Score::default()
        }
    }

    fn audit_scores(&self, state: &State) -> Result<(), Problem> {
        let limits = self.score_limits(state);
        let finals = match state.phase {
            Phase::Over => self.final_payouts(&state.map),
            _ => Vec::new(),
        };
        for seat in self.seats() {
            for category in Category::ALL {
                let paid = finals.iter().filter(|payout| payout.category == category);
                let least: i32 = paid.map(|payout| payout.points(seat)).sum();
                let most = least + limits.get(category);
                let points = state.holding(seat).score.get(category);
                insist!(
                    (least..=most).contains(&points),
                    "Seat {} has {points} points under {:?}, but this position allows {}.",
                    seat.0,
                    category.label(),
                    if least == most {
                        format!("only {least}")
                    } else {
                        format!("{least} to {most}")
                    }
                );
            }
        }
        Ok(())
    }

    fn audit_awards(&self, state: &State) -> Result<(), Problem> {
        let map = &state.map;
        let mut seen = Vec::new();
        for award in &state.awards {
            let (tile, feature, is_due) = match award.source {
                Source::Temple(tile) => (tile, None, self.temple_is_scored(state, tile)),
                Source::Feature { tile, segment } => {
                    let id = map.feature_of(tile, segment);
                    (tile, Some(id), is_scored(state, &map[id]))
                }
            };
            let key = feature.ok_or(tile);
            insist!(
                (is_due || state.phase == Phase::Over) && !seen.contains(&key),
                "Something at {} is listed as scored too early or twice; correct or remove the list called scored.",
                named(map[tile].cell())
            );
            seen.push(key);
        }
        Ok(())
    }
}

/// It is complete, and not by a tile whose scoring is still to come.
fn is_scored(state: &State, feature: &Feature) -> bool {
    feature.is_complete()
        && !(state.phase == Phase::Act && feature.tiles.contains(state.map.newest()))
}

/// A whole turn has been played since the turn that completed the first city.
fn ark_could_have_moved(state: &State) -> bool {
    let last_played = state
        .map
        .newest()
        .saturating_sub(u8::from(state.phase == Phase::Act));
    scored(state, Kind::City).any(|city| !city.tiles.contains(last_played))
}

fn scored(state: &State, kind: Kind) -> impl Iterator<Item = &Feature> {
    let features = state.map.features().map(|id| &state.map[id]);
    features.filter(move |feature| feature.kind == kind && is_scored(state, feature))
}
