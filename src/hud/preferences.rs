//! The settings dialog.

use super::{Desk, form::is_cramped, theme, widgets::*};
use crate::{
    bindings::{ACTIONS, Bindings, KEYS},
    settings::{Detail, Pace, SCALES, Settings},
};
use bevy::prelude::DetectChangesMut;
use bevy_egui::egui::*;

fn keys(ui: &mut Ui, bindings: &mut Bindings) {
    for (action, label, _) in ACTIONS {
        ui.horizontal(|ui| {
            ui.label(label);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let list = ComboBox::from_id_salt(label)
                    .selected_text(bindings.name(action))
                    .show_ui(ui, |ui| {
                        for (key, _) in KEYS {
                            if named(ui.selectable_label(bindings.name(action) == key, key), key)
                                .clicked()
                            {
                                bindings.bind(action, key);
                            }
                        }
                    });
                named(list.response, label);
            });
        });
    }
    if button(ui, "", "Use the usual keys").clicked() {
        *bindings = Bindings::default();
    }
}

/// Says whether it stays open.
pub fn show(ctx: &Context, desk: &mut Desk) -> bool {
    let mut settings = desk.settings.clone();
    let width = if is_cramped(ctx) { 380.0 } else { 760.0 };
    let is_open = dialog(ctx, "Settings", width, |ui| {
        scrolling(ui, TITLE_HEIGHT, |ui| {
            if is_cramped(ctx) {
                looks(ui, &mut settings);
                return sound_and_play(ui, &mut settings);
            }
            ui.spacing_mut().item_spacing.x = 3.0 * theme::GAP;
            ui.columns(2, |columns| {
                for (ui, half) in columns.iter_mut().zip([looks, sound_and_play]) {
                    ui.spacing_mut().item_spacing.x = theme::GAP;
                    ui.vertical(|ui| half(ui, &mut settings));
                }
            });
        });
    });
    desk.settings.set_if_neq(settings);
    is_open
}

fn looks(ui: &mut Ui, settings: &mut Settings) {
    subheading(ui, "Picture");
    let details = [
        (Detail::Low, "Low"),
        (Detail::Medium, "Medium"),
        (Detail::High, "High"),
    ];
    choices(ui, &mut settings.quality, &details);
    let step = stepper(ui, "Size of the panels", &format!("{}%", settings.scale));
    settings.scale =
        (settings.scale.saturating_add_signed(10 * step as i8)).clamp(SCALES[0], SCALES[1]);
    switch(
        ui,
        &mut settings.full_screen,
        "Full screen",
        "Fill the screen that the window is on.",
    );
    switch(
        ui,
        &mut settings.colour_blind,
        "Colours for colour-blind players",
        "Paints that differ in lightness as well as in hue.",
    );
    let paces = [Pace::Relaxed, Pace::Normal, Pace::Quick, Pace::Instant];
    for (title, pace, names) in [
        (
            "Animation",
            &mut settings.pace,
            ["Relaxed", "Normal", "Quick", "Instant"],
        ),
        (
            "Bots’ turns",
            &mut settings.bot_pace,
            ["Slow", "Steady", "Brisk", "At once"],
        ),
    ] {
        subheading(ui, title);
        choices(ui, pace, &Vec::from_iter(paces.into_iter().zip(names)));
    }
    switch(
        ui,
        &mut settings.reduced_motion,
        "Reduced motion",
        "Pieces and the camera do not travel, but each step is still shown in turn.",
    );
}

fn sound_and_play(ui: &mut Ui, settings: &mut Settings) {
    subheading(ui, "Sound");
    for (name, volume) in [
        ("Everything", &mut settings.volume),
        ("Pieces", &mut settings.piece_volume),
        ("Chimes", &mut settings.signal_volume),
    ] {
        ui.horizontal(|ui| {
            ui.label(name);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().slider_width = 170.0;
                named(ui.add(Slider::new(volume, 0..=100).step_by(5.0)), name);
            });
        });
    }
    subheading(ui, "Play");
    switch(
        ui,
        &mut settings.hints,
        "Offer hints",
        "A button that asks the hard bot what it would do.",
    );
    switch(
        ui,
        &mut settings.mark_legal_places,
        "Light up the legal places",
        "Without this you find them yourself, as at a real table.",
    );
    switch(
        ui,
        &mut settings.time_to_object,
        "Leave time to object",
        "In a game with deals, wait two seconds before a move that you may want to stop.",
    );
    let list = ui.collapsing("Keys", |ui| keys(ui, &mut settings.keys));
    named(list.header_response, "Keys");
}

fn switch(ui: &mut Ui, is_on: &mut bool, name: &str, help: &str) {
    named(ui.checkbox(is_on, name), name).on_hover_text(help);
}
