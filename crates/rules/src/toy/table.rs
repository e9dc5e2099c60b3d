use super::{Action, Flaw, Phase, Toy, View};
use crate::{Chance, Game, Seat, Tabletop, Topic};
use baize_pieces::{
    Artist, Gesture, Id, Item, Key, Layout, Model, Piece, Pile, Pose, Preview, Prompt, Refusal,
    SeatPanel, Spot, Stuff, Svg, Unpacked, Way,
};
use std::sync::atomic::Ordering::Relaxed;

fn card_id(card: &u8) -> Id {
    card.to_string().into()
}

fn press(name: &str) -> Way {
    Way::Press {
        label: name.to_owned(),
        button: name.into(),
    }
}

impl Artist for Toy {
    fn model(&self, _key: &Key) -> Option<Model> {
        (!self.has(Flaw::NoModel)).then_some(Model {
            stuff: Stuff::Cardboard,
            parts: Vec::new(),
        })
    }

    fn draw(&self, _key: &Key) -> Option<Svg> {
        (!self.has(Flaw::NoPicture)).then(|| Svg("<svg/>".into()))
    }
}

/// A bid takes two gestures: the card goes to the pot, and then it is sealed.
impl Tabletop for Toy {
    /// The action, and whether it is ready.
    type Intent = Option<(Action, bool)>;

    fn layout(&self, view: &View, _intent: &Self::Intent) -> Layout {
        let mut pieces = vec![Piece {
            id: "mat".into(),
            ..Piece::default()
        }];
        pieces.extend(view.hand.iter().map(|card| Piece {
            id: card_id(card),
            face: Some("card".into()),
            on: Some("mat".into()),
            ..Piece::default()
        }));
        match self.flaw {
            Some(Flaw::TwinIds) => pieces.push(pieces[0].clone()),
            Some(Flaw::ParentComesLast) => pieces.reverse(),
            Some(Flaw::RestlessLayout) => pieces[0].under = self.calls.fetch_add(1, Relaxed),
            _ => {}
        }
        let pot = Spot {
            id: "pot".into(),
            ..Spot::default()
        };
        Layout {
            pieces,
            spots: Vec::from_iter((!self.has(Flaw::SpotIsMissing)).then_some(pot)),
            seats: vec![SeatPanel::default(); self.players.into()],
            ..Layout::default()
        }
    }

    fn prompt(&self, view: &View, _seat: Seat, intent: &Self::Intent) -> Prompt {
        let bid = |card| Way::Move {
            label: format!("Card {card}"),
            pieces: vec![card_id(card)],
            to: vec!["pot".into()],
            wrong: Vec::new(),
        };
        let ways = match view.table.phase {
            Phase::Bid if intent.is_some() => vec![press("seal")],
            Phase::Bid => view.hand.iter().map(bid).collect(),
            Phase::Nod if self.has(Flaw::OffersTooMuch) => vec![press("nod"), press("one")],
            Phase::Nod => vec![press("nod")],
            _ if self.has(Flaw::ButtonIsMissing) => vec![press("one")],
            _ => vec![press("one"), press("two")],
        };
        Prompt {
            text: "choose".into(),
            ways,
            ..Prompt::default()
        }
    }

    fn intend(
        &self,
        view: &View,
        seat: Seat,
        intent: &Self::Intent,
        gesture: &Gesture,
    ) -> Result<(Self::Intent, Preview), Refusal> {
        let meant = match gesture {
            Gesture::Move { piece, .. } => {
                (piece.as_str().parse().ok()).map(|card| (Action::Bid(card), false))
            }
            Gesture::Press(button) => match button.as_str() {
                "seal" => intent.map(|(action, _)| (action, true)),
                "one" => Some((Action::Take(1), true)),
                "two" => Some((Action::Take(2), true)),
                _ => Some((Action::Nod, true)),
            },
            _ => None,
        };
        let (action, _) = meant.ok_or_else(|| Refusal::new("That is no move."))?;
        let state = self.guess(view, &mut Chance::new(0));
        (self.check(&state, seat, &action)).map_err(|fault| self.explain(&fault))?;
        Ok((meant, Preview::default()))
    }

    fn next(&self, _view: &View, _seat: Seat, intent: &mut Self::Intent) -> Option<Action> {
        let (action, _) = intent.take_if(|(_, is_ready)| *is_ready)?;
        Some(action)
    }

    fn unpack(&self, _state: &Self::State) -> Unpacked {
        let mat = Pile::of(Item::default(), Pose::default());
        Unpacked {
            piles: vec![mat],
            ..Unpacked::default()
        }
    }

    fn reference(&self) -> Vec<Topic> {
        Vec::new()
    }
}
