//! The story of the game: its last lines, or the whole of it down the side.

use super::{
    Desk,
    form::is_cramped,
    theme::{self, FAINT, GAP, INK},
    widgets::*,
};
use crate::play::Session;
use baize_pieces::{Gist, Mark, Told};
use baize_rules::Player;
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

pub const WIDTH: f32 = 290.0;
const FOLDED_HEIGHT: f32 = 56.0;
const FOLDED_ROWS: usize = 3;

#[derive(Clone, Copy)]
pub struct Story<'a> {
    pub lines: &'a [Told],
    pub players: &'a [Player],
}

impl<'a> Story<'a> {
    pub fn of(session: &'a Session) -> Self {
        Self {
            lines: &session.log,
            players: &session.players,
        }
    }
}

/// Gives the marks of the line under the pointer.
pub fn show(ctx: &Context, free: &mut Rect, desk: &mut Desk, story: Story) -> Vec<Mark> {
    let mut pointed = Vec::new();
    if is_cramped(ctx) || story.lines.is_empty() {
        return pointed;
    }
    let (screen, is_open) = (ctx.content_rect(), desk.panels.log_is_open);
    let height = if is_open {
        free.height() - 2.0 * GAP - 20.0
    } else {
        FOLDED_HEIGHT
    };

    pinned(
        "log",
        Align2::RIGHT_BOTTOM,
        screen.right_bottom() - Vec2::splat(GAP),
    )
    .show(ctx, |ui| {
        theme::panel().show(ui, |ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(WIDTH - 20.0, height), Sense::hover());
            let corner = Rect::from_min_max(rect.max - Vec2::splat(theme::target(ctx)), rect.max);
            let (symbol, name) = if is_open {
                (icon::CARET_DOWN, "Fold the log away")
            } else {
                (icon::CARET_UP, "Open the log")
            };
            if icon_button(
                &mut ui.new_child(UiBuilder::new().max_rect(corner)),
                symbol,
                name,
                "",
            )
            .clicked()
            {
                desk.panels.log_is_open = !is_open;
            }
            if is_open {
                let mut ui =
                    ui.new_child(UiBuilder::new().max_rect(rect.with_max_y(corner.top() - 4.0)));
                subheading(&mut ui, "The game so far");
                whole(&mut ui, height, story, &mut pointed);
            } else {
                let room = rect.with_max_x(corner.left() - 4.0);
                let mut ui = ui.new_child(
                    UiBuilder::new()
                        .max_rect(room)
                        .layout(Layout::bottom_up(Align::Min)),
                );
                ui.spacing_mut().item_spacing.y = 1.0;
                let names: Vec<_> = story.players.iter().map(|player| &player.name).collect();
                // The headline says whose turn it is.
                let is_news = |told: &&Told| !matches!(told.gist, Some(Gist::Turn(_)));
                for (age, told) in story.lines.iter().rev().filter(is_news).enumerate() {
                    let needed = ui
                        .painter()
                        .layout(
                            told.text.spell(&names),
                            FontId::proportional(13.0),
                            INK,
                            room.width() - 6.0,
                        )
                        .size()
                        .y;
                    if age > 0 && needed > ui.available_height() {
                        break;
                    }
                    line(
                        &mut ui,
                        told,
                        story.players,
                        &mut pointed,
                        if age == 0 { INK } else { FAINT },
                    );
                }
            }
        });
    });
    if is_open {
        free.max.x -= WIDTH + GAP;
    }
    pointed
}

/// The whole story, for a phone. Says whether it stays open.
pub fn page(ctx: &Context, story: Story) -> bool {
    dialog(ctx, "The game so far", 420.0, |ui| {
        whole(
            ui,
            theme::page_room(ctx).y - TITLE_HEIGHT,
            story,
            &mut Vec::new(),
        )
    })
}

fn whole(ui: &mut Ui, height: f32, story: Story, pointed: &mut Vec<Mark>) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ScrollArea::vertical()
        .max_height(height)
        .auto_shrink(false)
        .stick_to_bottom(true)
        .show(ui, |ui| {
            for told in story.lines {
                ui.add_space(if told.opens { 8.0 } else { 0.0 });
                line(ui, told, story.players, pointed, INK);
            }
        });
}

fn line(ui: &mut Ui, told: &Told, players: &[Player], pointed: &mut Vec<Mark>, colour: Color32) {
    let mut job = words(&told.text, players, FontId::proportional(13.0), colour);
    job.wrap.max_width = ui.available_width();
    if ui.layout().main_dir() == Direction::BottomUp {
        job.wrap.max_rows = FOLDED_ROWS;
    }
    if ui.label(ui.painter().layout_job(job)).hovered() {
        pointed.clone_from(&told.marks);
    }
}
