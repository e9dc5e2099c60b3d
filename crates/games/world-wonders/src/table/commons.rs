//! The decks, the cards that lie beside the market, and the draft.

use super::Scene;
use super::pieces::{Placing, above, card, piece};
use crate::art::{self, MarketPlan};
use crate::components::{EventId, LocationId, SoloId, Wonder};
use crate::words::{help, phrases};
use crate::{Item, Mundo};
use baize_pieces::{Piece, Seat, Text, text};

impl Scene<'_> {
    pub fn event_card(&self, id: EventId) -> Piece {
        card(
            &format!("event/{id}"),
            "monument",
            "Event",
            help::event(self.game, id),
        )
    }

    pub fn location_card(&self, id: LocationId) -> Piece {
        card(
            &format!("location/{id}"),
            "location",
            "Location",
            help::location(self.game, id),
        )
    }

    pub fn solo_card(&self, id: SoloId) -> Piece {
        card(
            &format!("solo/{id}"),
            "solo",
            "Solo card",
            help::solo_card(self.game, id),
        )
    }

    pub fn commons(&self, plan: &MarketPlan) -> Vec<Piece> {
        let placed =
            |(index, own): (usize, Option<Piece>)| Some(own?.small().at(self.common(plan, index)));
        let slots = self.common_cards().into_iter();
        slots.enumerate().filter_map(placed).collect()
    }

    /// The small cards and the decks. Each keeps its place while it is not there.
    pub fn common_cards(&self) -> Vec<Option<Piece>> {
        let (view, options) = (self.view, &self.game.options);
        let deck = |back: &str, name: &str, count: usize| {
            let help = format!("{} left.", phrases::count(count as u32, "card"));
            Some(Piece {
                under: count.checked_sub(1)? as u32,
                ..piece(format!("deck/{back}"), "card", name, help).showing(format!("back/{back}"))
            })
        };
        let drawn = |piece: Piece, back: &str| Piece {
            from: Some(format!("deck/{back}").into()),
            ..piece
        };
        let mut slots: Vec<Option<Piece>> = Vec::new();
        for &id in &view.objectives {
            let (measures, points) = self.game.standings(view, id);
            let standing = |seat: Seat| {
                let (measure, points) = (measures[seat.index()], points[seat.index()]);
                text![
                    "\n",
                    seat,
                    format!(" has {measure}, for {}.", phrases::count(points, "point"))
                ]
            };
            let help = self
                .game
                .seats()
                .map(standing)
                .fold(help::objective(self.game, id).into(), Text::and);
            slots.push(Some(card(
                &format!("objective/{id}"),
                "objective",
                "Public Objective",
                help,
            )));
        }
        if options.is_solo() {
            let automa = &view.automa;
            slots.push(deck(
                "solo",
                "Solo cards",
                SoloId::COUNT - automa.played.len(),
            ));
            slots.push(
                automa
                    .played
                    .last()
                    .map(|&id| drawn(self.solo_card(id), "solo")),
            );
            let names = automa
                .monuments
                .iter()
                .map(|&id| &self.game.components.monument(id).name);
            slots.push(automa.monuments.last().map(|&id| Piece {
                under: automa.monuments.len() as u32 - 1,
                help: format!("The Automa's cards: {}.", phrases::list(names)).into(),
                ..self.monument_card(id)
            }));
        }
        let [monuments, mundo] = self.game.deck_sizes(view);
        slots.push(deck("monument", "Monument deck", monuments));
        if options.mundo == Mundo::Mode {
            slots.push(deck("mundo", "Mundo deck", mundo));
        }
        if options.events {
            let latest = view.events.last();
            slots.push(deck(
                "location",
                "Location deck",
                LocationId::COUNT - view.events.len(),
            ));
            slots.push(latest.map(|own| drawn(self.event_card(own.0), "monument")));
            slots.push(latest.map(|own| drawn(self.location_card(own.1), "location")));
        }
        slots
    }

    /// The Natural Wonders that are left, each where it has lain from the start.
    pub fn draft(&self) -> Vec<Piece> {
        let is_taken = |wonder| {
            self.view
                .players
                .iter()
                .any(|own| own.wonder() == Some(wonder))
        };
        let is_left = |wonder: &Wonder| self.view.draft.contains(wonder);
        let dealt = Wonder::ALL
            .into_iter()
            .filter(|own| is_left(own) || is_taken(*own));
        let mut pieces = Vec::new();
        for (index, wonder) in dealt.enumerate().filter(|own| is_left(&own.1)) {
            let (item, pose) = (Item::Wonder(wonder), self.draft_slot(index));
            let depth = art::CELL * f32::from(self.part(item, 0).height);
            pieces.push(self.wonder_card(wonder).at(pose));
            pieces.push(
                self.item(self.pieces_of(item).swap_remove(0).id, item, 0)
                    .at(above(pose, depth)),
            );
        }
        pieces
    }
}
