//! The player's games, unfinished and finished, each with its picture.

use super::{glance::Glances, miniature::CLOTH};
use crate::{
    hud::{Desk, theme, widgets::*},
    notices::About,
    orders::Order,
};
use baize_pieces::{Seat, Text, text};
use baize_rules::{Outcome, Save};
use baize_storage::{Shelved, Slot};
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;
use std::time::Duration;

const PICTURE: Vec2 = vec2(104.0, 78.0);

#[derive(Default)]
pub struct Shelf {
    pub glances: Glances,
    /// The game whose removal waits for a second press.
    doomed: Option<Slot>,
}

impl Shelf {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if desk.saves.shelved.is_empty() {
            ui.label(
                RichText::new(
                    "Every move is saved as you play. Your games will wait for you here.",
                )
                .weak(),
            );
        }
        let mut games = desk.saves.shelved.clone();
        games.sort_by_key(|game| (game.save.name.is_some(), game.save.finished));
        let mut heading = None;
        for (index, game) in games.iter().enumerate() {
            let own = match (&game.save.name, game.save.finished) {
                (Some(_), _) => "Set-ups",
                (None, true) => "Finished",
                (None, false) => "Unfinished",
            };
            if heading.replace(own) != Some(own) {
                aside(ui, own);
            }
            let card = Frame::new()
                .fill(ui.visuals().faint_bg_color)
                .corner_radius(8)
                .inner_margin(7);
            card.show(ui, |ui| {
                ui.horizontal_top(|ui| self.card(ui, desk, game, index == 0))
            });
        }
    }

    fn card(&mut self, ui: &mut Ui, desk: &mut Desk, game: &Shelved, is_first: bool) {
        let (save, (place, _)) = (&game.save, ui.allocate_exact_size(PICTURE, Sense::hover()));
        ui.painter().rect_filled(place, 4, CLOTH);
        // It may be what crashed Baize, and would again before it could be removed.
        let is_suspect = is_first && desk.notices.iter().any(|own| own.about == About::Crash);
        let glance = (ui.is_rect_visible(place) && !is_suspect)
            .then(|| self.glances.of(game, &desk.wake))
            .flatten();
        if let Some(glance) = glance {
            glance
                .miniature
                .paint(ui, &mut desk.pictures, place, &save.players);
        }
        let seats = Text::list(Seat::all(save.players.len() as u8));
        let line = glance
            .and_then(|glance| glance.outcome.as_ref())
            .map_or(seats, result);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(Label::new(RichText::new(title(save)).font(theme::bold(14.5))).truncate());
            ui.add(Label::new(body(&line, &save.players)).truncate());
            ui.add_space(3.0);
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    self.buttons(ui, desk, game, is_first)
                })
            });
        });
    }

    fn buttons(&mut self, ui: &mut Ui, desk: &mut Desk, game: &Shelved, is_first: bool) {
        ui.spacing_mut().item_spacing.x = 4.0;
        if self.doomed.as_ref() == Some(&game.slot) {
            let is_kept = button(ui, "", "Keep it").clicked();
            let is_removed = button(ui, icon::TRASH, "Remove it").clicked();
            if is_removed {
                desk.saves.remove(&game.slot);
            }
            self.doomed.take_if(|_| is_kept || is_removed);
            return;
        }
        let open = match (game.save.finished, is_first) {
            _ if game.save.name.is_some() => button(ui, "", "Set it up"),
            (true, _) => button(ui, "", "Look back"),
            (false, true) => main_button(ui, "", "Continue"),
            (false, false) => button(ui, "", "Resume"),
        };
        if open.clicked() {
            desk.orders.0.push(Order::Resume(game.slot.clone()));
        }
        if icon_button(ui, icon::TRASH, "Remove this game", "").clicked() {
            self.doomed = Some(game.slot.clone());
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(RichText::new(ago(game.age)).small().weak()).truncate())
        });
    }
}

pub fn title(save: &Save) -> &str {
    match (&save.name, baize_catalog::find(&save.game)) {
        (Some(name), _) => name,
        (None, Ok(entry)) => entry.about().name,
        _ if save.game == baize_sandbox::Sandbox::ID => "Sandbox",
        _ => "A game from a newer Baize",
    }
}

fn result(outcome: &Outcome) -> Text {
    match outcome.winners.first() {
        Some(winner) => {
            let score = outcome.scores[winner.index()];
            text![
                Text::list(outcome.winners.iter()),
                format!(" won with {score}")
            ]
        }
        None => "Nobody won".into(),
    }
}

fn ago(age: Duration) -> String {
    let units = [(86_400, "d"), (3_600, "h"), (60, "min")];
    let mut counts = units
        .into_iter()
        .map(|(seconds, unit)| (age.as_secs() / seconds, unit));
    let largest = counts.find(|(count, _)| *count > 0);
    largest.map_or("Just now".into(), |(count, unit)| {
        format!("{count} {unit} ago")
    })
}
