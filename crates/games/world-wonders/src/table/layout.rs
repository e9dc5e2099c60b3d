//! The whole table, and the panels beside it.

use super::places::board_id;
use super::{Scene, control::cell_id};
use crate::art::{self, RESOURCES, Row};
use crate::components::{Cells, Resource};
use crate::numbers::ROUNDS;
use crate::words::{self, help, phrases};
use crate::{Action, Phase};
use baize_pieces::{
    Bounds, Gauge, Layout, Mark, Patch, Piece, Pose, Region, Seat, SeatPanel, Spot, Tally, Text,
    text,
};

impl Scene<'_> {
    pub fn pieces(&self) -> Vec<Piece> {
        let plan = self.game.market_plan();
        let cities: Vec<Piece> = self.game.seats().flat_map(|seat| self.city(seat)).collect();
        let mut common = self.market(&plan);
        common.extend(self.commons(&plan));
        if self.game.options.events {
            common.extend(self.expulsion_track(&plan));
        }
        if self.view.phase == Phase::Draft {
            common.extend(self.draft());
        }
        // A piece that waits on a map to be paid for is nowhere else.
        let mut pieces: Vec<Piece> = Vec::new();
        for piece in cities.into_iter().chain(common) {
            if self.intent.pending.is_none() || pieces.iter().all(|own| own.id != piece.id) {
                pieces.push(piece);
            }
        }
        pieces
    }

    pub fn layout(&self) -> Layout {
        let (plan, seats) = (self.game.market_plan(), self.game.seats());
        let (pieces, home) = (self.pieces(), self.home(&plan));
        let cities = seats.clone().map(|seat| self.city_bounds(seat));
        let loose = Bounds::around(
            pieces
                .iter()
                .filter(|own| own.on.is_none())
                .map(|own| own.pose.at),
        );
        let latest = |seat: Seat| {
            let index = self.view.player(seat).pieces.len().checked_sub(1)?;
            Some((seat, Mark::Piece(self.built_id(seat, index))))
        };
        let is_over = self.view.phase == Phase::Over;
        Layout {
            pieces,
            spots: self.tied_spots(),
            grids: seats.clone().map(|seat| self.grid(seat)).collect(),
            regions: seats.clone().flat_map(|seat| self.regions(seat)).collect(),
            last_moves: seats.clone().filter_map(latest).collect(),
            seats: seats.map(|seat| self.panel(seat)).collect(),
            gauges: self.gauges(),
            verdict: match is_over {
                true => words::verdict(self.game, self.view),
                false => Text::default(),
            },
            focus: cities
                .chain(loose.map(|own| own.grown(3.0)))
                .fold(home, Bounds::union),
            home: Some(home),
            home_rise: Some(60.0),
            heart: Some(self.heart(&plan)),
            ..Layout::default()
        }
    }

    /// How near the end is, and how near a lone player is to beating the Automa.
    fn gauges(&self) -> Vec<Gauge> {
        let (game, view) = (self.game, self.view);
        let is_last = game.is_last_round(view);
        let mut gauges = vec![Gauge {
            picture: "badge/monument".into(),
            words: match is_last {
                true => "The last round".into(),
                false => format!("Round {} of {ROUNDS}", view.round),
            },
            done: if is_last { ROUNDS } else { view.round }.into(),
            whole: ROUNDS.into(),
            help: format!(
                "The game ends after round {ROUNDS}, or after the round in which a Population reaches {}.",
                game.components.tracks.last_population
            )
            .into(),
        }];
        if game.options.is_solo() {
            let automa = game.automa_score(view).total();
            gauges.push(Gauge {
                picture: "badge/tower".into(),
                words: format!("Automa: {}", phrases::count(automa, "point")),
                done: game.score(view, Seat(0)).total().max(0) as u32,
                whole: automa.max(0) as u32 + 1,
                help: text![words::automa_sums(game, view), "\n", help::automa(game)],
            });
        }
        gauges
    }

    /// The Natural Resources that an event's nugget may go to.
    fn tied_spots(&self) -> Vec<Spot> {
        let grid = self.grid(self.seat);
        let spot = |action| match action {
            Action::Nugget(cell) => Some(Spot {
                id: cell_id(cell),
                on: grid.on.clone(),
                pose: Pose::at(grid.middle(cell.point())),
                area: grid.outline(cell.point()),
                ..Spot::default()
            }),
            _ => None,
        };
        let is_tie = matches!(self.view.phase, Phase::Tie { .. });
        let actions = if is_tie {
            self.game.other_actions(self.view)
        } else {
            Vec::new()
        };
        actions.into_iter().filter_map(spot).collect()
    }

    fn regions(&self, seat: Seat) -> Vec<Region> {
        let (ground, tracks) = (
            self.game.ground(self.view, seat),
            &self.game.components.tracks,
        );
        let region = |patches: Vec<Patch>, title: &str, help: String| Region {
            patches,
            title: title.into(),
            help: help.into(),
            ..Region::default()
        };
        let on_map = |cells: Cells, title: &str, help: String| {
            region(self.patches(seat, cells), title, help)
        };
        let track = |row: Row| {
            let [x, y] = [
                RESOURCES[0] / 2.0 - 0.4,
                art::track_space(tracks, row, 0.0)[1],
            ];
            let outline = Bounds {
                min: [-x, y - 0.85],
                max: [x, y + 0.85],
            }
            .corners()
            .into();
            vec![Patch {
                on: Some(board_id(seat)),
                outline,
            }]
        };
        let water =
            "It closes districts. Only a Long Road's middle and some Monuments may cover it.";
        let mut regions = vec![
            on_map(
                ground.resources(),
                "Natural Resource",
                help::natural_resource(),
            ),
            on_map(ground.water(), "Water", water.into()),
            on_map(
                ground.map.markers - ground.taken,
                "Placement Marker",
                "The Natural Wonder must cover every one.".into(),
            ),
            region(
                track(Row::Population),
                "Population",
                help::population_track(self.game),
            ),
        ];
        regions.extend(Resource::ALL.map(|own| {
            region(
                track(Row::Resource(own)),
                &phrases::resource(own),
                help::resource_track(self.game, own),
            )
        }));
        regions
    }

    fn panel(&self, seat: Seat) -> SeatPanel {
        let (player, score) = (self.view.player(seat), self.game.score(self.view, seat));
        let ground = self.game.ground(self.view, seat);
        let line = |(label, points): (&str, i32)| format!("\n{label}: {points}");
        let lines = self
            .game
            .lines(score)
            .into_iter()
            .filter(|line| line.1 != 0)
            .map(line);
        // A panel of figures has room for the last turn, which a lone player does not need.
        let is_solo = self.game.options.is_solo();
        let style = if is_solo { "icon" } else { "badge" };
        let tally = |icon: &str, count: u32, help: Text| Tally {
            picture: format!("{style}/{icon}").into(),
            count,
            help,
        };
        let [food, ceramics, gears] = player.markers.resources;
        let people =
            format!("Population, from {food} Food, {ceramics} Ceramics and {gears} Gears.");
        let gold = text![
            "Gold left in this round.",
            if player.loan.is_some() {
                " A loan is owed."
            } else {
                ""
            }
        ];
        let mut figures = vec![tally("gold", player.gold.into(), gold)];
        if self.game.options.wonders {
            figures.push(tally(
                "nugget",
                player.nuggets.into(),
                help::nugget().into(),
            ));
        }
        figures.push(tally(
            "population",
            player.markers.population.into(),
            people.into(),
        ));
        if !self.game.options.wonders {
            let built = player.monuments().count() as u32;
            figures.push(tally("monument", built, "Monuments built.".into()));
        }
        let stock = if is_solo {
            std::mem::take(&mut figures)
        } else {
            Vec::new()
        };
        let scoring = player.districts(&ground).collect::<Cells>() | ground.scoring_resources();
        SeatPanel {
            score: score.total(),
            score_help: lines.fold("The score if the game ended now.".into(), Text::and),
            score_marks: self.marks(seat, scoring),
            stock,
            figures,
            place: Some(self.city_bounds(seat)),
            ..SeatPanel::default()
        }
    }
}
