//! The rules reference and the controls.

use super::{Desk, Dialog, theme, widgets::*};
use baize_catalog::AnyGame;
use bevy_egui::egui::*;

const CONTROLS: [(&str, &str); 12] = [
    (
        "Move a piece",
        "Drag it, or click it and click its place. A click on a lit place is enough for the usual move.",
    ),
    ("Put it back", "Esc"),
    (
        "Turn it",
        "Q and E, a right click, or the wheel while you hold it",
    ),
    (
        "Go through the legal moves",
        "The arrow keys; Enter plays the one on show, and M lists them",
    ),
    ("Undo; hint; log; rules", "Ctrl+Z; H; L; ?"),
    ("Skip an animation", "Click the table"),
    ("Look round", "Right-drag, or the buttons at the right"),
    (
        "Pan",
        "Drag the table, middle-drag, W A S D, or two fingers on a trackpad",
    ),
    ("Zoom", "The wheel, or a pinch"),
    ("Show the whole table", "Space"),
    ("Look from above", "P"),
    ("Ask about anything", "Point at it"),
];

/// Says whether it stays open.
pub fn show(ctx: &Context, open_at: usize, desk: &mut Desk, game: &AnyGame) -> bool {
    let topics = game.reference();
    dialog(ctx, game.about().name, 820.0, |ui| {
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(
                vec2(190.0, 0.0),
                Layout::top_down_justified(Align::Min),
                |ui| {
                    ui.spacing_mut().item_spacing.y = 3.0;
                    for (index, title) in topics
                        .iter()
                        .map(|topic| topic.title.as_str())
                        .chain(["Controls"])
                        .enumerate()
                    {
                        if named(ui.selectable_label(index == open_at, title), title).clicked() {
                            desk.panels.dialog = Some(Dialog::Help(index));
                        }
                    }
                },
            );
            ui.add_space(10.0);
            ui.vertical(|ui| {
                let height = (ctx.content_rect().height() - 160.0).min(440.0);
                ScrollArea::vertical()
                    .id_salt(open_at)
                    .max_height(height)
                    .min_scrolled_height(height)
                    .auto_shrink(false)
                    .show(ui, |ui| {
                        let Some(topic) = topics.get(open_at) else {
                            return controls(ui);
                        };
                        subheading(ui, &topic.title);
                        ui.horizontal_top(|ui| {
                            if let Some(picture) = &topic.picture {
                                desk.pictures.show(
                                    ui,
                                    game,
                                    picture,
                                    Vec2::splat(150.0),
                                    Color32::WHITE,
                                );
                                ui.add_space(6.0);
                            }
                            ui.vertical(|ui| {
                                ui.spacing_mut().item_spacing.y = 10.0;
                                for paragraph in &topic.paragraphs {
                                    ui.label(RichText::new(paragraph).size(15.0));
                                }
                            });
                        });
                    });
            });
        });
    })
}

fn controls(ui: &mut Ui) {
    subheading(ui, "Controls");
    ui.spacing_mut().interact_size.y = 22.0;
    Grid::new("controls")
        .num_columns(2)
        .striped(true)
        .spacing([16.0, 8.0])
        .show(ui, |ui| {
            for (action, keys) in CONTROLS {
                ui.label(RichText::new(action).font(theme::bold(14.0)));
                ui.add(Label::new(keys).wrap());
                ui.end_row();
            }
        });
}
