//! Step 5: where the pieces lie, and what a hand may do with them.

use crate::art::{self, BASKET, BOUGH};
use crate::rules::{Fault, PLACES};
use crate::{Action, Fruit, State, TileId, View, Windfall, words};
use baize_pieces::{
    Bounds, Gesture, Guide, Id, Item, Kind, Layout, Piece, Pile, Point, Pose, Posture, Preview,
    Prompt, Refusal, Seat, SeatPanel, Spot, Tally, Unpacked, Way, capital, text,
};
use baize_rules::{Component, Tabletop, Topic};

/// A tile keeps its id from the bough to a basket, so the table moves it there.
fn tile_id(tile: TileId) -> Id {
    format!("tile/{}", tile.0).into()
}

/// Both the piece and the spot on it.
fn basket_id(seat: Seat) -> Id {
    format!("basket/{}", seat.0).into()
}

/// The first two lie south of the bough, and any others north of it.
fn basket_at(seat: Seat) -> Point {
    [[-9.5, -10.5], [9.5, -10.5], [9.5, 10.5], [-9.5, 10.5]][seat.index()]
}

fn piece(id: impl Into<Id>, model: &str, on: Option<Id>, at: Point) -> Piece {
    Piece {
        id: id.into(),
        model: model.into(),
        on,
        pose: Pose::at(at),
        ..Piece::default()
    }
}

fn board(id: impl Into<Id>, name: &str, at: Point) -> Piece {
    Piece {
        face: Some(name.into()),
        base: Some(0.0),
        ..piece(id, name, None, at)
    }
}

impl Windfall {
    fn tile_piece(&self, tile: TileId, on: Id, at: Point) -> Piece {
        Piece {
            face: Some(art::face(self.tile(tile))),
            back: Some("back".into()),
            from: Some("stack".into()),
            help: words::tile(self.tile(tile)).into(),
            ..piece(tile_id(tile), "tile", Some(on), at)
        }
    }

    /// The bough and what is on it. The stack has no face, since a view has none to give it.
    fn bough(&self, view: &View) -> Vec<Piece> {
        let bough = || Id::from("bough");
        let hung = |place| self.tile_piece(view.at(place), bough(), art::place_at(place));
        let stack = self.left(view).checked_sub(1).map(|under| Piece {
            back: Some("back".into()),
            posture: Posture::FaceDown,
            under: under as u32,
            ..piece("stack", "tile", Some(bough()), art::STACK_AT)
        });
        let (perch, at) = match view.wasp {
            Some(place) => (tile_id(view.at(place)), [1.5, 1.5]),
            None => (bough(), [-8.5, 3.0]),
        };
        let mut pieces = vec![board(bough(), "bough", [0.0; 2])];
        pieces.extend(stack.into_iter().chain((0..PLACES).map(hung)));
        pieces.push(piece("wasp", "wasp", Some(perch), at));
        pieces
    }

    /// A basket, with a heap for each fruit.
    fn basket(&self, view: &View, seat: Seat) -> Vec<Piece> {
        let mut pieces = vec![Piece {
            owner: Some(seat),
            ..board(basket_id(seat), "basket", basket_at(seat))
        }];
        for fruit in Fruit::ALL {
            let (mut on, mut at) = (basket_id(seat), art::heap_at(fruit));
            for &tile in &view.baskets[seat.index()] {
                if self.tile(tile).fruit == fruit {
                    pieces.push(self.tile_piece(tile, on, at));
                    (on, at) = (tile_id(tile), [0.0; 2]);
                }
            }
            if let Some(top) = pieces
                .last_mut()
                .filter(|top| top.id == on && top.on.is_some())
            {
                top.label = self.held(view, seat, fruit).to_string();
            }
        }
        pieces
    }
}

impl Tabletop for Windfall {
    /// One gesture makes a whole move, so nothing is ever half made.
    type Intent = Option<Action>;

    const LESSON: Option<&'static str> = Some(include_str!("../../../assets/example/lesson.json"));

    fn layout(&self, view: &View, _intent: &Self::Intent) -> Layout {
        let mut layout = Layout {
            pieces: self.bough(view),
            focus: Bounds::centred(BOUGH),
            tallies: vec![Tally {
                picture: "back".into(),
                count: self.left(view) as u32,
                help: "Tiles in the stack, and so turns left.".into(),
            }],
            ..Layout::default()
        };
        for seat in Seat::all(self.players) {
            let area = Bounds::centred(BASKET).grown(0.5).corners();
            for corner in area.map(|corner| Pose::at(basket_at(seat)).outer(corner)) {
                layout.focus = layout.focus.union(Bounds {
                    min: corner,
                    max: corner,
                });
            }
            layout.pieces.extend(self.basket(view, seat));
            layout.spots.push(Spot {
                id: basket_id(seat),
                on: Some(basket_id(seat)),
                area: area.into(),
                ..Spot::default()
            });
            layout.seats.push(SeatPanel {
                score: self.score(view, seat),
                ..SeatPanel::default()
            });
        }
        layout
    }

    fn prompt(&self, view: &View, seat: Seat, _intent: &Self::Intent) -> Prompt {
        let rivals = Seat::all(self.players).filter(|&other| other != seat);
        let way = |place| Way::Move {
            label: words::tile(self.tile(view.at(place))),
            pieces: vec![tile_id(view.at(place))],
            to: vec![basket_id(seat)],
            wrong: rivals.clone().map(basket_id).collect(),
        };
        let guarded = |place| (tile_id(view.at(place)), words::refusal(&Fault::Guarded));
        Prompt {
            text: "pick a tile for your basket".into(),
            ways: view.open_places().map(way).collect(),
            has_no_usual_way: true,
            barred: Vec::from_iter(view.wasp.map(guarded)),
            ..Prompt::default()
        }
    }

    fn intend(
        &self,
        view: &View,
        seat: Seat,
        _intent: &Self::Intent,
        gesture: &Gesture,
    ) -> Result<(Self::Intent, Preview), Refusal> {
        let place = (0..PLACES).find(|&place| gesture.piece() == Some(&tile_id(view.at(place))));
        let place = place.ok_or_else(|| words::refusal(&Fault::NoSuchPlace))?;
        (self.judge(view, seat, place)).map_err(|fault| words::refusal(&fault))?;
        if !matches!(gesture, Gesture::Move { to, .. } if *to == basket_id(seat)) {
            return Err(Refusal::new("Put the tile in your own basket."));
        }
        let tile = self.tile(view.at(place));
        let preview = Preview {
            text: text![
                words::tile(tile),
                format!(": {:+}", self.gain(view, seat, tile))
            ],
            is_final: true,
            ..Preview::default()
        };
        Ok((Some(Action::Pick(place)), preview))
    }

    fn next(&self, _view: &View, _seat: Seat, intent: &mut Self::Intent) -> Option<Action> {
        intent.take()
    }

    /// The layout again, but with every tile of the stack, and with places to snap to.
    fn unpack(&self, state: &State) -> Unpacked {
        let layout = self.layout(&state.view, &None);
        let item = |piece: &Piece| {
            let (kind, places) = match piece.model.as_str() {
                "tile" => (Kind::Card, Vec::new()),
                "bough" => (Kind::Plain, (0..PLACES).map(art::place_at).collect()),
                "basket" => (Kind::Plain, Fruit::ALL.map(art::heap_at).into()),
                _ => (Kind::Plain, Vec::new()),
            };
            let snap = |at| Guide::point(at, &["tile"]);
            Item {
                name: capital(piece.model.as_str()),
                kind,
                guides: places.into_iter().map(snap).collect(),
                ..Item::like(piece)
            }
        };
        let hidden = |&tile: &TileId| Item {
            posture: Posture::FaceDown,
            ..item(&self.tile_piece(tile, Id::default(), [0.0; 2]))
        };
        let pile = |piece: &Piece| Pile {
            items: match piece.id.as_str() {
                "stack" => state.stack.iter().map(hidden).collect(),
                _ => vec![item(piece)],
            },
            pose: layout.pose_on_table(piece),
            locked: piece.on.is_none(),
            ..Pile::default()
        };
        Unpacked {
            piles: layout.pieces.iter().map(pile).collect(),
            ..Unpacked::default()
        }
    }

    fn reference(&self) -> Vec<Topic> {
        words::reference(self)
    }

    fn printed(&self) -> Vec<Component> {
        let mut designs = self.tiles.clone();
        designs.dedup();
        let faces = designs.into_iter().map(art::face).map(Component::of);
        let others = ["back", "bough", "basket", "box"].map(Component::of);
        faces.chain(others).collect()
    }
}
