use super::{Desk, widgets::*};
use crate::settings::{Detail, Pace};
use bevy::prelude::DetectChangesMut;
use bevy_egui::egui::*;

fn choices<T: PartialEq + Copy>(ui: &mut Ui, label: &str, value: &mut T, choices: &[(T, &str)]) {
    subheading(ui, label);
    ui.horizontal_wrapped(|ui| {
        for &(choice, name) in choices {
            if toggle(ui, "", name, *value == choice).clicked() {
                *value = choice;
            }
        }
    });
}

/// The settings dialog. Says whether it stays open.
pub fn show(ctx: &Context, desk: &mut Desk) -> bool {
    let mut settings = desk.settings.clone();
    let is_open = dialog(ctx, "Settings", 360.0, |ui| {
        scrolling(ui, TITLE_HEIGHT, |ui| {
            choices(
                ui,
                "Picture",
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
            choices(ui, "Pace", &mut settings.pace, &paces);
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
        });
    });
    desk.settings.set_if_neq(settings);
    is_open
}
