//! What became of a Tabletop Simulator file, and the ways to find its pictures.

use super::{theme, widgets::*};
use crate::{
    free::Free,
    platform::Wake,
    tts::{Import, Imports, Progress, Stage},
};
use baize_import::tts::Report;
use bevy::prelude::{ResMut, Result};
use bevy_egui::{EguiContexts, egui::*};
use egui_phosphor::regular as icon;

/// More would only slow the panel down. `baize-cli import` lists them all.
const MOST_LINKS: usize = 60;

/// Until it has a table, it shows on whatever screen there is.
pub fn show_first_steps(mut contexts: EguiContexts, mut imports: ResMut<Imports>) -> Result {
    let ctx = contexts.ctx_mut()?;
    let Some(import) = imports
        .current
        .as_ref()
        .filter(|own| own.imported.is_none())
    else {
        return Ok(());
    };
    let is_open = dialog(ctx, "Importing", 320.0, |ui| {
        ui.add(Label::new(&import.name).truncate());
        bar(ui, &import.progress().unwrap_or_default());
    });
    if !is_open {
        imports.current = None;
    }
    Ok(())
}

/// `drawn` is the share of the table's faces that are ready, while some are not.
pub fn show(
    ctx: &Context,
    room: &mut Rect,
    (imports, free): (&mut Imports, &mut Free),
    drawn: Option<f32>,
    wake: &Wake,
) {
    let Some(import) = imports
        .current
        .as_mut()
        .filter(|own| own.imported.is_some())
    else {
        return;
    };
    let (mut asks_for_folder, mut is_done) = (false, false);
    let is_open = drawer(ctx, room, "Tabletop Simulator", |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.add(Label::new(RichText::new(&import.name).font(theme::bold(15.0))).truncate());
            ui.label(
                import
                    .imported
                    .as_ref()
                    .map(|own| own.report.summary())
                    .unwrap_or_default(),
            );
            ui.vertical_centered_justified(|ui| {
                if let Some(progress) = import.progress() {
                    bar(ui, &progress);
                    if progress.can_stop && button(ui, icon::STOP, "Stop").clicked() {
                        import.stop(wake);
                    }
                    return;
                }
                if let Some(share) = drawn {
                    let words = "Drawing the faces".into();
                    bar(
                        ui,
                        &Progress {
                            words,
                            share,
                            can_stop: false,
                        },
                    );
                }
                if import.wants_files() {
                    asks_for_folder = ways_to_find(ui, import, free, wake);
                }
                if import.stage != Stage::Waiting {
                    is_done = main_button(ui, "", "Play").clicked();
                } else if main_button(ui, "", "Put it on the table").clicked() {
                    import.put_on(free);
                }
            });
            import
                .imported
                .iter()
                .for_each(|own| lists(ui, &own.report));
        });
    });
    if asks_for_folder {
        imports.ask_for_folder(wake);
    }
    if is_done || !is_open {
        imports.current = None;
    }
}

fn bar(ui: &mut Ui, progress: &Progress) {
    named(ui.label(&progress.words), "Progress");
    ui.add(
        ProgressBar::new(progress.share)
            .fill(theme::ACCENT)
            .desired_height(8.0),
    );
}

/// Says whether a folder is to be chosen.
fn ways_to_find(ui: &mut Ui, import: &mut Import, free: &Free, wake: &Wake) -> bool {
    let has_been_played = free.local().is_some_and(|own| own.can_undo());
    ui.vertical(|ui| {
        aside(ui, "The file has only links to its pictures and models. Choose or drop a folder that has them, such as Tabletop Simulator's Mods folder, or download them from those links.");
        if has_been_played && import.stage == Stage::Open {
            aside(ui, "Either lays the table out afresh. This one keeps its autosave.");
        }
    });
    let asks_for_folder = button(ui, icon::FOLDER_OPEN, "Choose a folder").clicked();
    if button(ui, icon::DOWNLOAD_SIMPLE, "Download").clicked() {
        import.download(wake);
    }
    asks_for_folder
}

fn lists(ui: &mut Ui, report: &Report) {
    let heading = |ui: &mut Ui, words: String| {
        ui.separator();
        ui.label(
            RichText::new(words)
                .font(theme::bold(15.0))
                .color(theme::ACCENT),
        );
    };
    ui.spacing_mut().item_spacing.y = 2.0;
    if !report.skipped.is_empty() {
        heading(ui, "Skipped".into());
    }
    for skipped in &report.skipped {
        ui.label(format!("{} × {}", skipped.count, skipped.kind));
        aside(ui, skipped.why);
    }
    if !report.missing.is_empty() {
        heading(ui, format!("Missing files: {}", report.missing.len()));
    }
    for missing in report.missing.iter().take(MOST_LINKS) {
        ui.add(Label::new(RichText::new(&missing.link).small()).truncate());
        if let Some(why) = &missing.why {
            ui.label(RichText::new(why).small().color(theme::WRONG));
        }
    }
    if let Some(more @ 1..) = report.missing.len().checked_sub(MOST_LINKS) {
        aside(ui, format!("And {more} more."));
    }
}
