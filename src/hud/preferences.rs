use super::{Desk, widgets::*};
use crate::{
    bindings::{ACTIONS, Bindings, KEYS},
    settings::{Detail, Pace},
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

/// The settings dialog. Says whether it stays open.
pub fn show(ctx: &Context, desk: &mut Desk) -> bool {
    let mut settings = desk.settings.clone();
    let is_open = dialog(ctx, "Settings", 360.0, |ui| {
        scrolling(ui, TITLE_HEIGHT, |ui| {
            subheading(ui, "Picture");
            choices(
                ui,
                &mut settings.quality,
                &[
                    (Detail::Low, "Low"),
                    (Detail::Medium, "Medium"),
                    (Detail::High, "High"),
                ],
            );
            let paces = [
                (Pace::Relaxed, "Relaxed"),
                (Pace::Normal, "Normal"),
                (Pace::Quick, "Quick"),
                (Pace::Instant, "No motion"),
            ];
            subheading(ui, "Pace");
            choices(ui, &mut settings.pace, &paces);
            subheading(ui, "Sound");
            ui.spacing_mut().slider_width = 240.0;
            let loudness = |volume: f64, _| {
                if volume == 0.0 {
                    "Off".into()
                } else {
                    format!("{volume}")
                }
            };
            ui.add(
                Slider::new(&mut settings.volume, 0..=100)
                    .step_by(5.0)
                    .custom_formatter(loudness),
            );
            ui.checkbox(&mut settings.mark_legal_places, "Light up the legal places");
            ui.checkbox(&mut settings.time_to_object, "Leave time to object").on_hover_text("In a game with deals, wait two seconds before a move that you may want to stop.");
            named(
                ui.collapsing("Keys", |ui| keys(ui, &mut settings.keys))
                    .header_response,
                "Keys",
            );
        });
    });
    desk.settings.set_if_neq(settings);
    is_open
}
