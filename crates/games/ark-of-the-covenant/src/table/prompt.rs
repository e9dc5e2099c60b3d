//! What a player is asked, and why the other pieces cannot be used.

use super::things::{END_TURN, GRID, Target, placed_id};
use super::{Scene, Thing};
use crate::components::Kind;
use crate::rules::check::Fault;
use crate::rules::position::{Phase, Prophet};
use crate::rules::state::Trail;
use crate::words::{self, phrases};
use baize_pieces::{Id, Mark, Placement, Prompt, Refusal, Seat, Way, text};

impl Scene<'_> {
    pub fn prompt(self, seat: Seat) -> Prompt {
        let asked = Some(self.state.phase).filter(|_| seat == self.state.seat);
        let mut prompt = match asked {
            Some(Phase::Lay) => self.ask_to_lay(),
            Some(Phase::Act) => self.ask_to_act(),
            Some(Phase::EnterArk) => self.ask_to_enter(),
            Some(Phase::Over) | None => Prompt::default(),
        };
        prompt.barred = (self.things().into_iter())
            .filter(|thing| !matches!(thing, Thing::Track | Thing::Mat(_)))
            .filter_map(|thing| {
                Some((
                    self.id(thing),
                    self.bar(seat, thing).or_else(|| self.no_room(thing))?,
                ))
            })
            .collect();
        prompt
    }

    fn ask_to_lay(self) -> Prompt {
        let placements = (self.state.drawn.into_iter())
            .flat_map(|design| self.game.placements(self.map, design));
        let piece = self.id(Thing::Drawn);
        Prompt {
            text: "lay the tile".into(),
            subject: Some(piece.clone()),
            ways: vec![Way::Place {
                label: "Tile".to_owned(),
                piece,
                grid: GRID.into(),
                shape: vec![[0, 0]],
                at: placements
                    .map(|(gap, turn, _)| Placement {
                        cell: gap.cell(),
                        turn,
                    })
                    .collect(),
            }],
            ..Prompt::default()
        }
    }

    fn ask_to_act(self) -> Prompt {
        let seat = self.state.seat;
        let holding = self.state.holding(seat);
        let followers = (0..holding.followers)
            .rev()
            .map(|place| Thing::Supply(seat, place));
        let prophet = (holding.prophet == Prophet::Supply).then_some(Thing::Prophet(seat));
        let ways = [
            (
                "place a follower",
                self.piece_way("Follower", followers.collect(), false),
            ),
            (
                "place the prophet",
                self.piece_way("Prophet", Vec::from_iter(prophet), true),
            ),
            ("move the Ark", self.ark_way()),
            (
                "end the turn",
                Some(Way::Press {
                    label: "End turn".to_owned(),
                    button: END_TURN.into(),
                }),
            ),
        ];
        let (mut asks, ways): (Vec<_>, Vec<_>) = ways
            .into_iter()
            .filter_map(|(ask, way)| Some((ask, way?)))
            .unzip();
        if let ["place a follower", "place the prophet", ..] = asks[..] {
            asks.splice(..2, ["place a piece"]);
        }
        let last = asks.pop().unwrap_or_default();
        Prompt {
            text: if asks.is_empty() {
                last.into()
            } else {
                format!("{}, or {last}", asks.join(", ")).into()
            },
            ways,
            subject: Some(self.id(Thing::Laid(self.map.newest()))),
            ..Prompt::default()
        }
    }

    fn is_free(self, target: Target, prophet: bool) -> bool {
        let Target::Segment(segment) = target else {
            return false;
        };
        let site = self.game.face(self.map, self.map.newest()).site(segment);
        self.game.free_segment(self.map, site, prophet).is_ok()
    }

    fn piece_way(self, label: &str, pieces: Vec<Thing>, prophet: bool) -> Option<Way> {
        let targets = (self.targets().into_iter())
            .filter(|&target| target != Target::Tile(self.map.newest()));
        let (to, wrong): (Vec<_>, Vec<_>) =
            targets.partition(|&target| self.is_free(target, prophet));
        (!pieces.is_empty() && !to.is_empty()).then(|| Way::Move {
            label: label.to_owned(),
            pieces: pieces.into_iter().map(|thing| self.id(thing)).collect(),
            to: to.into_iter().map(Target::id).collect(),
            wrong: wrong.into_iter().map(Target::id).collect(),
        })
    }

    fn ark_way(self) -> Option<Way> {
        let start = self.state.ark?;
        let over: Vec<Id> = self
            .map
            .indices()
            .map(|tile| Target::Tile(tile).id())
            .collect();
        let spot = |&tile: &u8| over[usize::from(tile)].clone();
        let mut paths: Vec<Vec<Id>> = Vec::new();
        Trail::new(self.state.seat, start).each_longer(self.map, &mut |trail| {
            paths.push(trail.entered().iter().map(spot).collect());
        });
        paths.sort_by_key(Vec::len);
        Some(Way::Trace {
            label: "Ark".to_owned(),
            piece: self.id(Thing::Ark),
            from: spot(&start),
            paths,
            over,
        })
    }

    fn ask_to_enter(self) -> Prompt {
        let allowed = self.game.entry_tiles(self.map);
        let spots = |legal| {
            let tiles = self
                .map
                .indices()
                .filter(|&tile| allowed.contains(tile) == legal);
            tiles.map(|tile| Target::Tile(tile).id()).collect()
        };
        let place = if self.game.options.ark_anywhere {
            "any tile"
        } else {
            "a tile of the city that you completed"
        };
        Prompt {
            text: format!("put the Ark on {place}").into(),
            ways: vec![Way::Move {
                label: "Ark".to_owned(),
                pieces: vec![self.id(Thing::Ark)],
                to: spots(true),
                wrong: spots(false),
            }],
            ..Prompt::default()
        }
    }

    /// Why a seat cannot move a thing now, wherever to.
    pub fn bar(self, seat: Seat, thing: Thing) -> Option<Refusal> {
        let state = self.state;
        let fault = |fault| Some(words::refusal(&fault));
        let during = |phase| (state.phase != phase).then_some(Fault::WrongPhase(state.phase));
        Some(Refusal::new(match thing {
            _ if state.phase == Phase::Over => return fault(Fault::WrongPhase(Phase::Over)),
            Thing::Laid(_) => "A tile stays where it was laid.",
            Thing::Discarded(_) => {
                "That tile fitted nowhere when it was drawn, so it is out of the game."
            }
            Thing::Stack(_) => "One tile is drawn for each turn, and it is turned up for you.",
            Thing::Track | Thing::Mat(_) => "That stays where it is.",
            Thing::Marker(_) | Thing::Lap(_) => "That keeps the score, and moves by itself.",
            Thing::SpentProphet(_) => "A prophet is used once in a game, and that one has left.",
            Thing::Placed(tile) => {
                return Some(Refusal::new(
                    match self.map[self.map.feature_under(tile)?].kind {
                        Kind::Field => {
                            "A follower in a field stays there until the game ends.".to_owned()
                        }
                        kind => {
                            let name = phrases::figure(self.map[tile].figure?.prophet);
                            format!(
                                "A {name} stays where it was put until its {} is completed.",
                                kind.name()
                            )
                        }
                    },
                ));
            }
            Thing::Supply(owner, _) | Thing::Prophet(owner) if owner != seat => {
                return Some(Refusal::new(text![
                    "That piece is ",
                    owner,
                    "'s. You can place only your own."
                ]));
            }
            _ if seat != state.seat => return fault(Fault::TurnOf(state.seat)),
            Thing::Drawn => return fault(during(Phase::Lay)?),
            Thing::Supply(..) | Thing::Prophet(_) => return fault(during(Phase::Act)?),
            Thing::Ark if state.phase == Phase::EnterArk => return None,
            Thing::Ark if state.ark.is_none() => return fault(Fault::ArkNotIn),
            Thing::Ark => return fault(during(Phase::Act)?),
        }))
    }

    /// Why one of the player's own pieces has nowhere to go on the tile just laid.
    fn no_room(self, thing: Thing) -> Option<Refusal> {
        let prophet = match thing {
            Thing::Supply(..) => false,
            Thing::Prophet(_) => true,
            _ => return None,
        };
        let (map, tile) = (self.map, self.map.newest());
        let mut features = ((0..).zip(&self.game.face(map, tile).segments))
            .filter(|(_, segment)| !prophet || segment.kind == Kind::City)
            .map(|(segment, _)| map.feature_of(tile, segment));
        let pieces = features.try_fold(Default::default(), |pieces, id| {
            Some(map.pieces_on(id))
                .filter(|more| !more.is_empty())
                .map(|more| more | pieces)
        })?;
        let words = match (prophet, pieces.is_empty()) {
            (true, true) => "The prophet can go only in a city, and the tile just laid has none.",
            (true, false) => {
                "The prophet needs a city with no piece in it, and the tile just laid has none free."
            }
            (false, _) => {
                "Every road, city and field on the tile just laid already has a piece on it somewhere."
            }
        };
        Some(Refusal {
            text: words.into(),
            culprits: pieces
                .iter()
                .map(|tile| Mark::Piece(placed_id(tile)))
                .collect(),
        })
    }
}
