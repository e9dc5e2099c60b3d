//! The controls for a game's presets and options.

use super::Draft;
use crate::hud::widgets::*;
use baize_rules::{About, OptionSpec};
use bevy_egui::egui::*;

pub fn options(ui: &mut Ui, about: &About, specs: &[OptionSpec], draft: &mut Draft) {
    let is_preset = |key: &str| {
        about
            .presets
            .iter()
            .flat_map(|preset| preset.options)
            .any(|(own, _)| *own == key)
    };
    let current = about.presets.iter().find(|preset| {
        let set = draft.options.iter().filter(|(key, _)| is_preset(key));
        set.clone().count() == preset.options.len()
            && set
                .into_iter()
                .all(|(key, value)| preset.options.contains(&(key, value)))
    });
    ui.horizontal(|ui| {
        for preset in about.presets {
            if toggle(
                ui,
                "",
                preset.label,
                current.is_some_and(|current| current.value == preset.value),
            )
            .clicked()
            {
                draft.options.retain(|key, _| !is_preset(key));
                draft.options.extend(
                    preset
                        .options
                        .iter()
                        .map(|&(key, value)| (key.into(), value.into())),
                );
            }
        }
    });
    if !about.presets.is_empty() {
        aside(
            ui,
            current.map_or("Your own mix, from the options under Advanced.", |preset| {
                preset.help
            }),
        );
    }
    specs
        .iter()
        .filter(|spec| !spec.advanced)
        .for_each(|spec| option(ui, spec, draft));
}

pub fn advanced(ui: &mut Ui, specs: &[OptionSpec], draft: &mut Draft) {
    let advanced = ui.collapsing("Advanced", |ui| {
        specs
            .iter()
            .filter(|spec| spec.advanced)
            .for_each(|spec| option(ui, spec, draft))
    });
    named(advanced.header_response, "Advanced");
}

fn option(ui: &mut Ui, spec: &OptionSpec, draft: &mut Draft) {
    // At this player count there is nothing to choose.
    if spec.choices.len() < 2 {
        return;
    }
    let mut value = draft
        .options
        .get(spec.key)
        .unwrap_or(&spec.choices[0].value)
        .clone();
    if spec
        .choices
        .iter()
        .all(|choice| ["off", "on"].contains(&choice.value.as_str()))
    {
        let mut is_on = value == "on";
        named(ui.checkbox(&mut is_on, spec.label), spec.label);
        value = if is_on { "on" } else { "off" }.into();
        ui.add_space(-10.0);
        aside(ui, spec.help);
    } else {
        let players = draft.named();
        let label = |value: &str| {
            spec.choices
                .iter()
                .find(|choice| choice.value == value)
                .map(|choice| body(&choice.label, &players))
        };
        ui.horizontal(|ui| {
            ui.label(spec.label).on_hover_text(spec.help);
            ComboBox::from_id_salt(spec.key)
                .width(150.0)
                .selected_text(label(&value).unwrap_or_default())
                .show_ui(ui, |ui| {
                    for choice in &spec.choices {
                        ui.selectable_value(
                            &mut value,
                            choice.value.clone(),
                            body(&choice.label, &players),
                        );
                    }
                });
        });
    }
    if value == spec.choices[0].value {
        draft.options.remove(spec.key);
    } else {
        draft.options.insert(spec.key.into(), value);
    }
}
