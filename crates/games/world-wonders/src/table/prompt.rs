//! What the seat is asked, and every way to answer.

use super::Scene;
use super::control::{self, BACK, NUGGETS, button, settle};
use super::offers::{covering, placement};
use super::places::grid_id;
use crate::components::Wonder;
use crate::numbers::{EXPULSION_PRICE, LOAN, PEDESTAL_PRICE, REPAYMENT};
use crate::words::phrases;
use crate::{Action, Fault, Item, Phase, Price, Token};
use baize_pieces::{Callout, Field, Id, Mark, Note, Prompt, Refusal, Way};

fn press(label: impl Into<String>, button: Id) -> Way {
    let label = label.into();
    Way::Press { label, button }
}

impl Scene<'_> {
    pub fn prompt(&self) -> Prompt {
        if let Some(action) = self.intent.pending {
            return self.settling(action);
        }
        let mut prompt = Prompt {
            text: self.question().into(),
            ..Prompt::default()
        };
        self.offer_pieces(&mut prompt);
        if self.intent.parts.is_empty() {
            self.offer_buttons(&mut prompt);
            self.explain_the_rest(&mut prompt);
        }
        if !self.intent.parts.is_empty() || self.intent.picked.is_some() {
            prompt.ways.push(press("Put it back", BACK.into()));
            prompt.back = Some(BACK.into());
        }
        prompt
    }

    fn question(&self) -> String {
        if let Some(&(id, ..)) = self.intent.parts.first() {
            let name = phrases::item(&self.game.components, Item::Monument(id));
            return format!("place the next part of {name}");
        }
        if let Some(item) = self.intent.picked {
            return format!("place {}", phrases::item(&self.game.components, item));
        }
        let gold = self.player().gold;
        match self.view.phase {
            Phase::Draft => "put a Natural Wonder over your markers",
            Phase::Europe => "keep one Europe card",
            Phase::StartingRoad => "lay your free Road, touching the Sidewalk",
            Phase::Purchase if self.judge(&Action::Pass).is_ok() => {
                return format!("your {gold} Gold alone can buy nothing");
            }
            Phase::Purchase if self.game.is_last_round(self.view) => {
                return format!("buy with your {gold} Gold, in the last round");
            }
            Phase::Purchase => return format!("buy something with your {gold} Gold"),
            Phase::ShortRoads { laid: 1 } => "lay the other two Short Roads",
            Phase::ShortRoads { .. } => "lay the last Short Road",
            Phase::Everest => "take a nugget, or buy again",
            Phase::ExtraPurchase => return format!("buy again with your {gold} Gold"),
            Phase::Afterwards | Phase::Over => "take a free action, or end your turn",
            Phase::Tie {
                token: Token::Barbarian,
                ..
            } => "choose a Building for the Barbarian",
            Phase::Tie { .. } => "choose a Natural Resource for the nugget",
        }
        .into()
    }

    fn offer_pieces(&self, prompt: &mut Prompt) {
        let is_choosing = matches!(
            self.view.phase,
            Phase::Draft | Phase::Purchase | Phase::ExtraPurchase
        );
        let (is_choosing, picked) = (
            is_choosing && self.intent.parts.is_empty(),
            self.intent.picked,
        );
        prompt.has_no_usual_way = is_choosing && picked.is_none();
        let mut offers = self.offers();
        offers.sort_by_key(|offer| Some(offer.item) != picked);
        for offer in offers {
            let card = self
                .card_id(offer.item)
                .filter(|_| is_choosing && offer.part == 0);
            let price = self.game.base_price(self.view, self.seat, offer.item);
            if !self.player().can_pay(price) {
                let why = self.refusal(&Fault::TooDear(price));
                prompt.barred.extend(
                    card.into_iter()
                        .chain([offer.id])
                        .map(|id| (id, why.clone())),
                );
                continue;
            }
            let shape = covering(self.part(offer.item, offer.part));
            let places = self.places(&offer).into_iter();
            let at: Vec<_> = places
                .filter_map(|(cells, turn)| placement(&shape, cells, Some(turn)))
                .collect();
            if at.is_empty() {
                let text = self.shortfall(offer.item);
                prompt
                    .barred
                    .extend(card.map(|id| (id, Refusal::new(text.clone()))));
                prompt.notes.push(Note {
                    pieces: vec![offer.id.clone()],
                    text,
                    marks: Vec::new(),
                });
            } else if let Some(card) = card {
                match offer.item {
                    item if picked == Some(item) => prompt.chosen.push(Mark::Piece(card.clone())),
                    Item::Monument(_) => prompt.lit.push(Mark::Piece(card.clone())),
                    _ => {}
                }
                prompt.taps.push((card.clone(), control::pick(&card)));
            }
            let name = phrases::name(&self.game.components, offer.item);
            prompt.ways.push(Way::Place {
                label: match (offer.item, shape.len()) {
                    (Item::ShortRoad, cells) => format!("Road of {cells}"),
                    _ => name,
                },
                piece: offer.id,
                grid: grid_id(self.seat),
                shape,
                at,
            });
        }
        // The usual way must lead somewhere.
        prompt
            .ways
            .sort_by_key(|way| matches!(way, Way::Place { at, .. } if at.is_empty()));
    }

    /// The pieces or spots that are clicked for an action.
    fn handles(&self, action: Action) -> Vec<Id> {
        let seat = self.seat;
        match action {
            Action::Pedestal { place, .. } => vec![control::pedestal_id(place)],
            Action::Borrow | Action::Repay { .. } => vec![control::loan_id(seat)],
            Action::Expel { building, .. } => {
                let count = self.player().pieces[usize::from(building)].barbarians;
                (0..count.into())
                    .map(|own| control::barbarian_id(seat, building, own).into())
                    .collect()
            }
            Action::Destroy { building } | Action::Barbarian { building } => {
                vec![self.built_id(seat, building.into())]
            }
            Action::Keep(id) => {
                let parts = self.pieces_of(Item::Monument(id)).into_iter();
                [self.monument_card(id).id]
                    .into_iter()
                    .chain(parts.map(|own| own.id))
                    .collect()
            }
            Action::Nugget(cell) => vec![control::cell_id(cell)],
            _ => Vec::new(),
        }
    }

    fn offer_buttons(&self, prompt: &mut Prompt) {
        let (presses, phase) = (self.presses(), self.view.phase);
        let is_stuck = presses.contains(&Action::Pass) || phase == Phase::Afterwards;
        prompt.is_answered_on_table = prompt
            .ways
            .iter()
            .any(|way| matches!(way, Way::Place { at, .. } if !at.is_empty()))
            && !is_stuck;
        for &action in &presses {
            let handles = self.handles(action);
            let is_lit = match action {
                Action::Pedestal { .. } | Action::Borrow | Action::Repay { .. } => false,
                Action::Expel { .. } | Action::Destroy { .. } => is_stuck,
                _ => true,
            };
            match action {
                Action::Nugget(cell) => prompt.lit.extend(self.marks(self.seat, cell.into())),
                _ => prompt
                    .lit
                    .extend(handles.iter().take(is_lit.into()).cloned().map(Mark::Piece)),
            }
            prompt
                .taps
                .extend(handles.into_iter().map(|id| (id, button(action))));
            let label = match action {
                Action::Borrow => format!("Borrow {LOAN} Gold"),
                Action::Repay { .. } => "Repay the loan".into(),
                Action::Expel { building, .. } => {
                    let item = self.player().pieces[usize::from(building)].item;
                    format!("Expel from {}", phrases::name(&self.game.components, item))
                }
                Action::Pass => "Pass".into(),
                Action::EndTurn => "End turn".into(),
                Action::TakeNugget => "Take a nugget".into(),
                Action::BuyAgain => "Buy again".into(),
                _ => continue,
            };
            if action == Action::EndTurn {
                prompt.main = Some(button(action));
            }
            prompt.ways.push(press(label, button(action)));
        }
        let may_pay = matches!(
            phase,
            Phase::Purchase | Phase::ExtraPurchase | Phase::Afterwards | Phase::ShortRoads { .. }
        );
        if may_pay {
            let shown = 0..self.player().nuggets.min(super::city::HEAP);
            for id in shown.map(|number| Id::from(control::nugget_id(self.seat, number))) {
                prompt
                    .chosen
                    .extend(self.intent.chooses_payment.then(|| Mark::Piece(id.clone())));
                prompt.taps.push((id, NUGGETS.into()));
            }
        }
    }

    /// Why the other pieces that a player may reach for will not move.
    fn explain_the_rest(&self, prompt: &mut Prompt) {
        let (view, player) = (self.view, self.player());
        let not_now = self.refusal(&Fault::NotNow(view.phase));
        let is_buying = matches!(view.phase, Phase::Purchase | Phase::ExtraPurchase);
        let drafted = view.draft.iter().copied().map(Item::Wonder);
        for item in view
            .on_sale(self.seat)
            .chain(drafted)
            .filter(|_| view.phase != Phase::Europe)
        {
            let is_offered =
                is_buying || (view.phase == Phase::Draft && matches!(item, Item::Wonder(_)));
            if !is_offered {
                let pieces = self
                    .pieces_of(item)
                    .into_iter()
                    .map(|own| own.id)
                    .chain(self.card_id(item));
                prompt.barred.extend(pieces.map(|id| (id, not_now.clone())));
            }
        }
        let least = |price| player.payments(Price::plain(price)).start;
        let pedestals = [1, 2].map(|place| Action::Pedestal {
            place,
            nuggets: least(PEDESTAL_PRICE),
        });
        let loan = player.loan.map_or(Action::Borrow, |_| Action::Repay {
            nuggets: least(REPAYMENT),
        });
        let expel = |(building, _)| Action::Expel {
            building,
            nuggets: least(EXPULSION_PRICE),
        };
        let has_fuji = player.wonder() == Some(Wonder::Fuji);
        let destroy = |(building, _)| has_fuji.then_some(Action::Destroy { building });
        for action in pedestals
            .into_iter()
            .chain([loan])
            .chain(player.buildings().map(expel))
            .chain(player.buildings().filter_map(destroy))
        {
            if let Err(fault) = self.judge(&action) {
                let handles = self.handles(action).into_iter();
                prompt
                    .barred
                    .extend(handles.map(|id| (id, self.refusal(&fault))));
            }
        }
    }

    /// Asks how to pay, or whether a Building is really to be destroyed.
    fn settling(&self, action: Action) -> Prompt {
        let (price, is_ruin) = (self.price(action), matches!(action, Action::Destroy { .. }));
        let choice = |nuggets: u8| {
            let label = if is_ruin {
                "Destroy it".into()
            } else {
                phrases::paid(price.split(nuggets))
            };
            Field::button(settle(nuggets), label).with_help(self.settlement(action, nuggets) + ".")
        };
        let mut fields: Vec<Field> = self.player().payments(price).map(choice).collect();
        fields.push(Field::button(BACK, "Go back"));
        let anchor = match (action, self.intent.parts.last()) {
            (_, Some(&(id, part, _))) => Some(super::pieces::part_id(id, part)),
            (Action::Place { item, cells, .. }, _) => Some(self.pending_id(item, cells)),
            _ => self.handles(action).into_iter().next(),
        };
        let warning = (!is_ruin && price.total() >= self.player().gold)
            .then_some("If you spend your last Gold, your round is over.");
        Prompt {
            text: if is_ruin {
                "wake the volcano, or go back"
            } else {
                "choose how to pay"
            }
            .into(),
            callouts: vec![Callout {
                anchor,
                text: (self.describe(action) + ".").into(),
                warning: warning.unwrap_or_default().into(),
                fields,
                ..Callout::default()
            }],
            back: Some(BACK.into()),
            ..Prompt::default()
        }
    }
}
