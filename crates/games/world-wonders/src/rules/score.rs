//! Scoring, at any moment as if the game ended then.

use super::{ground::Ground, numbers::LOAN_PENALTY};
use crate::components::{Cells, Measure, MonumentId, Objective, ObjectiveId, Tracks};
use crate::{Item, Player, View, WorldWonders};
use baize_rules::{Outcome, ScoreLine, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub population: i32,
    pub weakest: i32,
    pub monuments: i32,
    pub resources: i32,
    pub districts: i32,
    pub objectives: i32,
    pub expulsion: i32,
    pub nuggets: i32,
    /// 0 or less.
    pub loan: i32,
}

impl Score {
    pub fn total(self) -> i32 {
        let Self {
            population,
            weakest,
            monuments,
            resources,
            districts,
            ..
        } = self;
        let extras = self.objectives + self.expulsion + self.nuggets + self.loan;
        population + weakest + monuments + resources + districts + extras
    }
}

impl Objective {
    /// What each player earns, given what each measures.
    pub fn award(&self, measures: &[u32]) -> Vec<i32> {
        let [first, second] = self.awards.map(u32::from);
        let best = measures.iter().copied().max().unwrap_or(0);
        let leaders = measures.iter().filter(|&&measure| measure == best).count() as u32;
        let next = measures
            .iter()
            .copied()
            .filter(|&measure| measure < best)
            .max();
        let award = |&measure: &u32| match (measure, leaders) {
            (0, _) => 0,
            (_, 1) if measure == best => first,
            (_, 1) if Some(measure) == next => second,
            _ if measure == best => (first + second).div_ceil(leaders),
            _ => 0,
        };
        measures
            .iter()
            .map(|measure| award(measure) as i32)
            .collect()
    }
}

impl Player {
    /// The cells of each City District that scores.
    pub fn districts(&self, ground: &Ground) -> impl Iterator<Item = Cells> + Clone {
        let open = ground.green().beside() | ground.raided;
        let all = self.buildings().map(|(_, piece)| piece.cells);
        all.filter(move |cells| !cells.overlaps(open))
    }
}

impl Ground<'_> {
    /// `tiles` are the Buildings that stand. Monuments, tracks and the measures that
    /// belong to one Monument are not on the ground alone, and give `None`.
    pub(crate) fn measure(
        &self,
        measure: Measure,
        tiles: &mut dyn Iterator<Item = Cells>,
    ) -> Option<u32> {
        let open = self.green().beside() | self.raided;
        let mut over =
            |cells: Cells| (&mut *tiles).filter(|tile| tile.overlaps(cells)).count() as u32;
        Some(match (measure, measure.kind()) {
            (
                Measure::Farms
                | Measure::Markets
                | Measure::Libraries
                | Measure::Habitations
                | Measure::Temples,
                Some(kind),
            ) => over(self.kinds[kind as usize]),
            (_, Some(kind)) => {
                let tiles: Vec<Cells> = tiles.collect();
                let size =
                    |group: Cells| tiles.iter().filter(|tile| tile.overlaps(group)).count() as u32;
                self.kinds[kind as usize]
                    .groups()
                    .map(size)
                    .max()
                    .unwrap_or(0)
            }
            (Measure::Clearing, _) => {
                let green = self.green();
                let enclosed = green - green.joined_to(self.map.edges | self.map.kerb);
                enclosed.groups().map(Cells::len).max().unwrap_or(0)
            }
            (Measure::RoadNetwork, _) => self.roads.groups().map(Cells::len).max().unwrap_or(0),
            (Measure::Towers, _) => self.towers.len(),
            (Measure::ByResource, _) => over(self.resources().beside()),
            (Measure::ByWater, _) => over(self.water().beside()),
            (Measure::AtEdge, _) => over(self.map.edges),
            (Measure::Districts, _) => tiles.filter(|tile| !tile.overlaps(open)).count() as u32,
            (Measure::FiveDistricts, _) => {
                let districts: Cells = tiles.filter(|tile| !tile.overlaps(open)).collect();
                self.kinds
                    .iter()
                    .all(|kind| kind.overlaps(districts))
                    .into()
            }
            (Measure::ScoringResources, _) => self.scoring_resources().len(),
            _ => return None,
        })
    }
}

impl WorldWonders {
    /// `own` is the Monument whose Mundo card asks, with its cells.
    pub fn measure(
        &self,
        player: &Player,
        measure: Measure,
        own: Option<(MonumentId, Cells)>,
    ) -> u32 {
        let ground = Ground::of(&self.components, player);
        let mut tiles = player.buildings().map(|(_, piece)| piece.cells);
        match (measure, measure.resource(), own) {
            (_, Some(resource), _) => player.markers.resources[resource as usize].into(),
            (Measure::Monuments, ..) => player.monuments().count() as u32,
            (Measure::Neighbours, _, Some((_, cells))) => {
                tiles.filter(|tile| tile.overlaps(cells.beside())).count() as u32
            }
            (Measure::RoadInGap, _, Some((id, cells))) => {
                let lie = self.components.lie(ground.map, Item::Monument(id), cells);
                lie.map_or(0, |(form, corner)| {
                    ground.roads.joined_to(form.gaps.moved_to(corner)).len()
                })
            }
            _ => ground.measure(measure, &mut tiles).unwrap_or(0),
        }
    }

    /// A built Monument's rings, or what its Mundo card scores.
    pub fn monument_points(&self, player: &Player, id: MonumentId, cells: Cells) -> i32 {
        let monument = self.components.monument(id);
        match monument.goal.filter(|_| self.is_mundo_card(id)) {
            Some(goal) => goal.points(self.measure(player, goal.measure, Some((id, cells)))),
            None => monument.rings.into(),
        }
    }

    /// Each seat's measure for an objective, and what each earns from it.
    pub fn standings(&self, view: &View, id: ObjectiveId) -> (Vec<u32>, Vec<i32>) {
        let objective = self.components.objective(id);
        let measures: Vec<u32> = view
            .players
            .iter()
            .map(|player| self.measure(player, objective.measure, None))
            .collect();
        let awards = objective.award(&measures);
        (measures, awards)
    }

    /// All but the objectives and the Expulsion track.
    pub(crate) fn own_score(&self, player: &Player) -> Score {
        let ground = Ground::of(&self.components, player);
        Score {
            population: Tracks::passed(&self.components.tracks.rings, 0, player.markers.population)
                .into(),
            weakest: player.markers.weakest().into(),
            monuments: player
                .monuments()
                .map(|(id, cells)| self.monument_points(player, id, cells))
                .sum(),
            resources: ground.scoring_resources().len() as i32,
            districts: player.districts(&ground).count() as i32,
            nuggets: (player.nuggets / 2).into(),
            loan: if player.loan.is_some() {
                -LOAN_PENALTY
            } else {
                0
            },
            ..Score::default()
        }
    }

    pub fn score(&self, view: &View, seat: Seat) -> Score {
        let expulsion = self.components.expulsion[self.expulsion_space(view, seat)];
        Score {
            objectives: view
                .objectives
                .iter()
                .map(|&id| self.standings(view, id).1[seat.index()])
                .sum(),
            expulsion: if self.options.events {
                expulsion.into()
            } else {
                0
            },
            ..self.own_score(view.player(seat))
        }
    }

    /// The lines of the score sheet that this game's options use.
    pub fn lines(&self, score: Score) -> Vec<(&'static str, i32)> {
        let options = &self.options;
        let lines = [
            (true, "City Districts", score.districts),
            (true, "Weakest resource", score.weakest),
            (true, "Natural Resources", score.resources),
            (true, "Population", score.population),
            (true, "Monuments", score.monuments),
            (options.objectives, "Public Objectives", score.objectives),
            (options.events, "Barbarians expelled", score.expulsion),
            (options.wonders, "Pairs of nuggets", score.nuggets),
            (true, "Unpaid loan", score.loan),
        ];
        lines
            .into_iter()
            .filter(|line| line.0)
            .map(|line| (line.1, line.2))
            .collect()
    }

    /// How it would come out if it ended now.
    pub fn result(&self, view: &View) -> Outcome {
        let all: Vec<Score> = self.seats().map(|seat| self.score(view, seat)).collect();
        let scores: Vec<i32> = all.iter().map(|score| score.total()).collect();
        let rank = |seat: Seat| (scores[seat.index()], view.player(seat).monuments().count());
        let best = self.seats().map(rank).max();
        let is_beaten = self.options.is_solo() && scores[0] <= self.automa_score(view).total();
        let line = |(index, (label, _)): (usize, (&str, i32))| ScoreLine {
            label: label.into(),
            points: all
                .iter()
                .map(|&score| self.lines(score)[index].1)
                .collect(),
        };
        Outcome {
            winners: self
                .seats()
                .filter(|&seat| Some(rank(seat)) == best && !is_beaten)
                .collect(),
            sheet: self
                .lines(Score::default())
                .into_iter()
                .enumerate()
                .map(line)
                .collect(),
            scores,
        }
    }
}
