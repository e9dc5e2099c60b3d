//! From a gesture to an action, and what that action would do.

use super::marks::cell_mark;
use super::things::{END_TURN, Target};
use super::{Scene, Thing};
use crate::rules::check::Fault;
use crate::rules::choices::piece_action;
use crate::rules::state::{Source, State};
use crate::rules::turn::{Event, unobserved};
use crate::words::{self, phrases};
use crate::{Action, Site};
use baize_pieces::{Cell, Gain, Gesture, Id, Mark, Preview, Refusal, Seat, Text, text};

const TURNS: [&str; 4] = ["not turned", "turned right", "turned about", "turned left"];

impl Scene<'_> {
    /// The action that a gesture stands for, which the rules have yet to judge.
    pub fn action_for(self, seat: Seat, gesture: &Gesture) -> Result<Action, Refusal> {
        let Some(piece) = gesture.piece() else {
            let ends_turn =
                matches!(gesture, Gesture::Press(button) if button.as_str() == END_TURN);
            return (ends_turn.then_some(Action::Pass))
                .ok_or_else(|| Refusal::new("That is not one of the choices."));
        };
        let thing = (self.thing_called(piece))
            .ok_or_else(|| Refusal::new("That piece is no longer on the table."))?;
        if let Some(refusal) = self.bar(seat, thing) {
            return Err(refusal);
        }
        let enters = self.state.ark.is_none();
        match (thing, gesture) {
            (Thing::Drawn, Gesture::Place { at, .. }) => Ok(Action::Lay {
                cell: at.cell,
                turn: at.turn,
            }),
            (Thing::Drawn, _) => Err(Refusal::new(
                "Lay the tile on an empty place beside the map.",
            )),
            (Thing::Ark, Gesture::Move { to, .. }) if enters => {
                Ok(Action::EnterArk(self.cell_of(to)?))
            }
            (Thing::Ark, Gesture::Move { to, .. }) => Ok(Action::MoveArk(vec![self.cell_of(to)?])),
            (Thing::Ark, Gesture::Trace { path, .. }) => Ok(Action::MoveArk(
                path.iter()
                    .map(|spot| self.cell_of(spot))
                    .collect::<Result<_, _>>()?,
            )),
            (Thing::Ark, _) => Err(Refusal::new("Carry the Ark from tile to tile.")),
            (_, Gesture::Move { to, .. }) => Ok(piece_action(
                self.site_of(to)?,
                matches!(thing, Thing::Prophet(_)),
            )),
            _ => Err(self.not_the_new_tile()),
        }
    }

    fn cell_of(self, spot: &Id) -> Result<Cell, Refusal> {
        match self.target_called(spot) {
            Some(Target::Tile(tile)) => Ok(self.map[tile].cell()),
            Some(_) => Ok(self.map[self.map.newest()].cell()),
            None => Err(Refusal::new(words::refusal(&Fault::ArkOffMap([0, 0])).text)),
        }
    }

    fn site_of(self, spot: &Id) -> Result<Site, Refusal> {
        let newest = self.map.newest();
        match self.target_called(spot) {
            Some(Target::Segment(segment)) => Ok(self.game.face(self.map, newest).site(segment)),
            Some(Target::Temple) => Err(Refusal {
                text: "Nobody stands on a temple. To win it, have the most pieces on the roads, cities and fields of its tile and the four beside it.".into(),
                culprits: self.marks(Source::Temple(newest)),
            }),
            _ => Err(self.not_the_new_tile()),
        }
    }

    fn not_the_new_tile(self) -> Refusal {
        Refusal {
            text:
                "A piece can go only on a road, city or field of the tile that you have just laid."
                    .into(),
            culprits: vec![Mark::Piece(self.id(Thing::Laid(self.map.newest())))],
        }
    }

    /// What a legal action would do before the next tile is drawn. For a tile, that is what would
    /// be scored if the player then did nothing.
    pub fn preview(self, action: &Action) -> Preview {
        let game = self.game;
        let mut preview = Preview::default();
        let mut watch = |state: &State, event: Event| {
            let scene = Scene::new(game, state);
            preview.gains.extend(scene.gains(&event));
            match (event, state.trail) {
                (Event::Placed(figure), _) => {
                    preview.marks = scene.marks(Source::Feature {
                        tile: state.map.newest(),
                        segment: figure.segment,
                    });
                }
                (Event::ArkStepped { .. }, Some(trail)) => {
                    preview.marks = vec![scene.trail_line(&trail)]
                }
                (Event::Scored(payout), _)
                    if !matches!(action, Action::Follower(_) | Action::Prophet(_)) =>
                {
                    preview.marks.extend(scene.marks(payout.source));
                }
                _ => {}
            }
        };
        let mut after = self.state.clone();
        let mut is_final = game.play(&mut after, action, &mut watch);
        if let Action::Lay { .. } = action {
            let passes_by_itself = game.only_answer(&after).is_some();
            is_final = game.play(&mut after.clone(), &Action::Pass, &mut watch) && passes_by_itself;
            // The tile is still in the player's hand, so nothing can be drawn on it.
            let held = Some(self.id(Thing::Drawn));
            preview
                .marks
                .retain(|mark| !matches!(mark, Mark::Patch(patch) if patch.on == held));
        }
        if let &Action::EnterArk(cell) = action {
            preview.marks = vec![cell_mark(cell)];
        }
        preview.text = text![self.describe(action), self.totals(&preview.gains)];
        Preview {
            is_final,
            ..preview
        }
    }

    fn describe(self, action: &Action) -> String {
        let (game, map) = (self.game, self.map);
        match action {
            &Action::Lay { cell, turn } => {
                let mut after = self.state.clone();
                game.play(&mut after, action, &mut unobserved);
                let completes = Scene::new(game, &after)
                    .completed()
                    .map(|what| format!(", completing {what}"));
                format!(
                    "Lay it {}, {}{}",
                    phrases::place(cell),
                    TURNS[usize::from(turn % 4)],
                    completes.unwrap_or_default()
                )
            }
            Action::Pass => "End the turn".to_owned(),
            &Action::Follower(site) | &Action::Prophet(site) => {
                let face = game.face(map, map.newest());
                let segment = face.segment_at(site).unwrap_or(0);
                format!(
                    "Put {} {} {}, which has {}",
                    if let Action::Prophet(_) = action {
                        "the prophet"
                    } else {
                        "a follower"
                    },
                    phrases::preposition(site.on),
                    phrases::segment(&face.segments[usize::from(segment)]),
                    phrases::contents(&map[map.feature_of(map.newest(), segment)])
                )
            }
            Action::MoveArk(path) => {
                let froms = self
                    .state
                    .ark
                    .map(|tile| map[tile].cell())
                    .into_iter()
                    .chain(path.iter().copied());
                let steps: Vec<_> = froms
                    .zip(path)
                    .map(|(from, &to)| phrases::heading(from, to))
                    .collect();
                format!("Move the Ark {}", steps.join(", "))
            }
            &Action::EnterArk(cell) => format!("Put the Ark {}", phrases::place(cell)),
        }
    }

    /// What the newest tile completes, as in "a road and a temple".
    pub fn completed(self) -> Option<String> {
        let (map, tile) = (self.map, self.map.newest());
        let mut features: Vec<_> = (0..self.game.face(map, tile).segments.len() as u8)
            .map(|segment| map.feature_of(tile, segment))
            .filter(|&id| map[id].is_complete())
            .collect();
        features.sort();
        features.dedup();
        let temples = map
            .cross(tile)
            .filter(|&tile| map.temples().contains(tile) && map[tile].is_surrounded());
        let names: Vec<_> = (features.into_iter().map(|id| map[id].kind.name()))
            .chain(temples.map(|_| "temple"))
            .collect();
        let counted =
            |noun| phrases::some(names.iter().filter(|&&name| name == noun).count(), noun);
        (!names.is_empty())
            .then(|| phrases::list(["city", "road", "temple"].into_iter().filter_map(counted)))
    }

    /// ": Red scores 2 and Blue scores 1".
    fn totals(self, gains: &[Gain]) -> Text {
        let total = |seat| {
            gains
                .iter()
                .filter(|gain| gain.seat == seat)
                .map(|gain| gain.points)
                .sum::<i32>()
        };
        let paid = self.game.seats().filter(|&seat| total(seat) > 0);
        let totals = Text::list(paid.map(|seat| text![seat, format!(" scores {}", total(seat))]));
        if totals.is_empty() {
            totals
        } else {
            text![": ", totals]
        }
    }
}
