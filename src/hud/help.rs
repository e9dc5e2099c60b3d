//! The rules reference and the controls.

use super::{Desk, Dialog, form::is_cramped, theme, widgets::*};
use crate::{
    bindings::{Action, Bindings},
    platform,
};
use baize_catalog::AnyGame;
use baize_rules::Topic;
use bevy_egui::egui::*;

const TOUCH_CONTROLS: [(&str, &str); 6] = [
    (
        "Move a piece",
        "Drag it, or tap it and tap its place. For the usual move, tap a lit place twice.",
    ),
    ("Turn it", "The buttons above its enlarged picture"),
    ("Pan", "Drag the table, with one finger or two"),
    ("Zoom; look round", "Pinch; twist"),
    ("Skip an animation", "Tap the table"),
    ("Ask about anything", "Hold a finger on it"),
];

const SANDBOX_TOUCH_CONTROLS: [(&str, &str); 7] = [
    ("Move a piece", "Drag it, or tap it and tap its place"),
    ("Flip, turn, roll", "Tap it, then the buttons beside it"),
    ("Anything else", "Hold a finger on it"),
    ("Select several", "Hold a finger on the cloth"),
    ("Pass the screen", "Tap a seat"),
    ("Pan", "Drag the cloth, with one finger or two"),
    ("Zoom; look round", "Pinch; twist"),
];

/// Says whether it stays open.
pub fn show(ctx: &Context, open_at: usize, desk: &mut Desk, game: &AnyGame) -> bool {
    let topics = game.reference();
    if is_cramped(ctx) {
        return dialog(ctx, "Rules", 820.0, |ui| {
            scrolling(ui, TITLE_HEIGHT, |ui| {
                topics.iter().for_each(|own| topic(ui, own, desk, game));
                controls(ui, &desk.settings.keys);
            });
        });
    }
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
                let height = (theme::page_room(ctx).y - TITLE_HEIGHT).min(440.0);
                let area = ScrollArea::vertical()
                    .id_salt(open_at)
                    .max_height(height)
                    .min_scrolled_height(height);
                area.auto_shrink(false)
                    .show(ui, |ui| match topics.get(open_at) {
                        Some(open) => topic(ui, open, desk, game),
                        None => controls(ui, &desk.settings.keys),
                    });
            });
        });
    })
}

fn topic(ui: &mut Ui, topic: &Topic, desk: &mut Desk, game: &AnyGame) {
    subheading(ui, &topic.title);
    ui.horizontal_top(|ui| {
        if let Some(picture) = &topic.picture {
            let side = if ui.available_width() < 400.0 {
                72.0
            } else {
                150.0
            };
            desk.pictures
                .show(ui, game, picture, Vec2::splat(side), Color32::WHITE);
            ui.add_space(6.0);
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 10.0;
            for paragraph in &topic.paragraphs {
                ui.label(RichText::new(paragraph).size(15.0));
            }
        });
    });
}

fn controls(ui: &mut Ui, keys: &Bindings) {
    use Action::*;
    subheading(ui, "Controls");
    ui.spacing_mut().interact_size.y = 22.0;
    if platform::is_touch_screen() {
        return rows(ui, &TOUCH_CONTROLS);
    }
    let pan = [PanUp, PanLeft, PanDown, PanRight]
        .map(|action| keys.name(action))
        .join(" ");
    rows(
        ui,
        &[
            (
                "Move a piece",
                "Drag it, or click it and click its place. A click on a lit place is enough for the usual move.",
            ),
            ("Put it back", "Esc"),
            (
                "Turn it",
                &format!(
                    "{} and {}, a right click, or the wheel while you hold it",
                    keys.name(TurnLeft),
                    keys.name(TurnRight)
                ),
            ),
            (
                "Go through the legal moves",
                &format!(
                    "Left and right, or ten at a time with Shift; up and down go from piece to piece. Enter plays the one on show, and {} lists them",
                    keys.name(Moves)
                ),
            ),
            (
                "Reach a button or a field",
                "Tab; Enter presses it, and Esc leaves it",
            ),
            (
                "Undo; hint; log; rules",
                &format!("Ctrl+Z; {}; {}; ?", keys.name(Hint), keys.name(Log)),
            ),
            (
                "Peek at your secrets on a shared screen",
                "Hold Peek, or your seat's number",
            ),
            ("Skip an animation", "Click the table"),
            ("Look round", "Right-drag, or the buttons at the right"),
            (
                "Pan",
                &format!("Drag the table, middle-drag, {pan}, or two fingers on a trackpad"),
            ),
            ("Zoom", "The wheel, or a pinch"),
            ("Show the whole table", keys.name(Home)),
            ("Look from above", keys.name(Overhead)),
            ("Ask about anything", "Point at it"),
        ],
    );
}

pub fn sandbox_controls(ui: &mut Ui, keys: &Bindings) {
    use Action::*;
    ui.spacing_mut().interact_size.y = 22.0;
    if platform::is_touch_screen() {
        return rows(ui, &SANDBOX_TOUCH_CONTROLS);
    }
    let key = |actions: &[Action]| {
        actions
            .iter()
            .map(|&action| keys.name(action))
            .collect::<Vec<_>>()
            .join("; ")
    };
    rows(
        ui,
        &[
            (
                "Move a piece",
                "Drag it, or click it and click its place. Esc puts it back.",
            ),
            ("Top card; whole stack", "Drag at once; hold a moment first"),
            ("Under a stack; face down", "Hold Shift as you let go"),
            (
                "Select several",
                "Drag a box from the cloth; Ctrl+click adds",
            ),
            (
                "Flip; turn left; turn right",
                &(key(&[Flip, TurnLeft, TurnRight]) + ", or the wheel while you hold it"),
            ),
            ("Roll or shuffle", &(key(&[Roll]) + ", or throw the dice")),
            ("Draw so many", "A digit, over a stack or bag"),
            ("Take in hand; peek", &key(&[ToHand, Peek])),
            (
                "Lock; gather; copy; delete",
                &key(&[Lock, Gather, Copy, Delete]),
            ),
            ("Deal, cut, spread, look, edit", "Right-click"),
            ("Enlarge", "Hold Alt"),
            (
                "Pass the screen; give",
                "Click a seat; drop something on it",
            ),
            ("Look round; zoom", "Right-drag; the wheel"),
            (
                "Pan",
                &format!(
                    "Middle-drag, two fingers on a trackpad, or {}",
                    key(&[PanUp, PanLeft, PanDown, PanRight]).replace(';', "")
                ),
            ),
            ("My seat's view; from above", &key(&[Home, Overhead])),
            ("Undo; redo", "Ctrl+Z; Ctrl+Y"),
        ],
    );
    aside(
        ui,
        "A key acts on what you hold, else on the selection, else on what you point at. Settings can change the keys.",
    );
}

fn rows(ui: &mut Ui, controls: &[(&str, &str)]) {
    Grid::new("controls")
        .num_columns(2)
        .striped(true)
        .spacing([16.0, 8.0])
        .show(ui, |ui| {
            for &(action, keys) in controls {
                ui.label(RichText::new(action).font(theme::bold(14.0)));
                ui.add(Label::new(keys).wrap());
                ui.end_row();
            }
        });
}
