//! From a gesture to a half-made move.

use super::control::{BACK, NUGGETS, button, paid_with, pick, settle};
use super::offers::{Offer, cells_under, covering};
use super::{Intent, Scene};
use crate::words::phrases;
use crate::{Action, Fault, Item};
use baize_pieces::{Gesture, Id, Placement, Preview, Refusal, Text};

type Intended = Result<(Intent, Preview), Refusal>;

fn saying(words: impl Into<Text>) -> Preview {
    Preview {
        text: words.into(),
        ..Preview::default()
    }
}

impl Scene<'_> {
    pub fn intend(&self, gesture: &Gesture) -> Intended {
        let intended = match gesture {
            Gesture::Place { piece, at } if self.intent.pending.is_none() => {
                let offer = self.offers().into_iter().find(|own| own.id == *piece);
                offer.map(|offer| self.place(&offer, *at))
            }
            Gesture::Press(id) => self.press(id).map(Ok),
            _ => None,
        };
        intended.unwrap_or_else(|| Err(self.refusal(&Fault::NotNow(self.view.phase))))
    }

    pub fn refusal(&self, fault: &Fault) -> Refusal {
        Refusal {
            text: crate::words::refusal(self.game, fault).into(),
            culprits: (fault.culprits())
                .map_or(Vec::new(), |(seat, cells)| self.marks(seat, cells)),
        }
    }

    fn press(&self, id: &Id) -> Option<(Intent, Preview)> {
        let mut intent = self.intent.clone();
        if id.as_str() == BACK {
            (intent.pending, intent.picked, intent.parts) = (None, None, Vec::new());
            return Some((intent, saying("Go back")));
        }
        if let Some(action) = intent.pending {
            let price = self.price(action);
            let nuggets = self
                .player()
                .payments(price)
                .find(|&own| settle(own) == *id)?;
            intent.ready = Some(paid_with(action, nuggets));
            let preview = Preview {
                is_final: self.reveals(action),
                ..saying(self.settlement(action, nuggets))
            };
            return Some((intent, preview));
        }
        if id.as_str() == NUGGETS {
            intent.chooses_payment ^= true;
            let words = match intent.chooses_payment {
                true => "Choose how many nuggets to spend on your next payment",
                false => "Spend Gold before nuggets",
            };
            return Some((intent, saying(words)));
        }
        let is_picked = |own: &Item| self.card_id(*own).is_some_and(|card| pick(&card) == *id);
        if let Some(item) = self
            .offers()
            .into_iter()
            .map(|own| own.item)
            .find(is_picked)
        {
            let name = phrases::item(&self.game.components, item);
            let (picked, words) = match intent.picked == Some(item) {
                true => (None, format!("Put {name} back")),
                false => (Some(item), format!("Show where {name} fits")),
            };
            intent.picked = picked;
            return Some((intent, saying(words)));
        }
        let action = self.presses().into_iter().find(|&own| button(own) == *id)?;
        Some((self.making(intent, action), saying(self.describe(action))))
    }

    fn making(&self, mut intent: Intent, action: Action) -> Intent {
        let action = paid_with(action, self.player().payments(self.price(action)).start);
        if self.must_ask(action, intent.chooses_payment) {
            intent.pending = Some(action);
        } else {
            intent.ready = Some(action);
        }
        intent
    }

    fn place(&self, offer: &Offer, at: Placement) -> Intended {
        let shape = covering(self.part(offer.item, offer.part));
        let (item, own, mut intent) = (offer.item, cells_under(&shape, at), self.intent.clone());
        if own.len() as usize != shape.len() {
            let name = phrases::name(&self.game.components, item);
            let text = Text::from(name).check(false, "On the map");
            return Err(Refusal::new(text));
        }
        if own.overlaps(self.down()) {
            return Err(Refusal::new("The parts of a Monument cannot overlap."));
        }
        let (cells, parts) = (
            own | self.down(),
            self.game.components.shape(item).parts.len(),
        );
        if let (Item::Monument(id), true) = (item, parts > 1) {
            intent.parts.push((id, offer.part, own));
            if intent.parts.len() < parts {
                let fits = self.places(offer).iter().any(|place| place.0 == own);
                return Ok((intent, self.preview_part(item, cells, fits)?));
            }
        }
        let preview = self.preview(item, cells)?;
        let nuggets = 0;
        Ok((
            self.making(
                intent,
                Action::Place {
                    item,
                    cells,
                    nuggets,
                },
            ),
            preview,
        ))
    }
}
