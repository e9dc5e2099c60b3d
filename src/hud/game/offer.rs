//! A prompt's form: an offer with a column for each side.

use super::{
    Play,
    fields::Fields,
    form::Form as Screen,
    seat_buttons,
    theme::{self, ACCENT, FAINT, GAP, INK},
    widgets::*,
};
use crate::play::Command;
use baize_pieces::{Column, Gesture, Row};
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

const WIDTH: f32 = 700.0;

/// It lies over the table, and leaves the players' cards free so that they can peek.
pub fn show(ctx: &Context, room: Rect, play: &mut Play) -> Option<()> {
    let form = play.session.turn.as_ref()?.prompt.form.as_ref()?;
    let (room, frame) = (room.shrink(GAP), theme::panel().fill(theme::DARK));
    let inner = room.size() - frame.total_margin().sum();
    let mut fields = Fields::new(&play.session);
    let area = pinned("offer", Align2::CENTER_BOTTOM, room.center_bottom());
    area.order(Order::Foreground).show(ctx, |ui| {
        frame.show(ui, |ui| {
            ui.set_width(inner.x.min(WIDTH));
            let foot = Id::new("height of the offer's foot");
            let height = inner.y - ctx.data(|data| data.get_temp(foot)).unwrap_or(100.0);
            let list = ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height);
            list.auto_shrink([false, true]).show(ui, |ui| {
                ui.label(words(
                    &form.title,
                    &play.session.players,
                    theme::title(20.0),
                    ACCENT,
                ));
                fields.row(ui, &form.head);
                if Screen::of(ctx) == Screen::Narrow {
                    form.columns
                        .iter()
                        .for_each(|side| column(ui, &mut fields, side));
                } else {
                    ui.columns(form.columns.len(), |columns| {
                        for (ui, side) in columns.iter_mut().zip(&form.columns) {
                            ui.vertical(|ui| column(ui, &mut fields, side));
                        }
                    });
                }
            });
            let top = ui.cursor().top();
            ui.separator();
            fields.say(ui, &form.summary, INK);
            fields.confide(ui, &form.secret);
            seat_buttons::suggest_peek(ui, play);
            fields.warn(ui, &form.warning);
            fields.row(ui, &form.buttons);
            let height = ui.cursor().top() - top;
            ctx.data_mut(|data| data.insert_temp(foot, height));
        });
    });
    play.commands
        .write_batch(fields.made.into_iter().map(Command::Make));
    Some(())
}

fn column(ui: &mut Ui, fields: &mut Fields, column: &Column) {
    ui.label(words(
        &column.title,
        &fields.session.players,
        theme::bold(15.0),
        INK,
    ));
    for row in &column.rows {
        if row.label.is_empty() {
            fields.row(ui, &row.fields);
            continue;
        }
        let card = Frame::new()
            .fill(ui.visuals().faint_bg_color)
            .corner_radius(7)
            .inner_margin(6);
        card.show(ui, |ui| {
            ui.horizontal(|ui| heading(ui, fields, row));
            fields.row(ui, &row.fields);
        });
    }
}

fn heading(ui: &mut Ui, fields: &mut Fields, row: &Row) {
    let players = &fields.session.players;
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if let Some(remove) = &row.remove
            && icon_button(ui, icon::X, &fields.session.spell(&remove.label), "").clicked()
        {
            fields.made.push(Gesture::Press(remove.id.clone()));
        }
        if let Some(binds) = row.binds {
            let (tag, colour, help) = if binds {
                ("Binding", ACCENT, "The table enforces this.")
            } else {
                (
                    "Not binding",
                    FAINT,
                    "The table records this, but it can be broken.",
                )
            };
            ui.label(RichText::new(tag).small().color(colour))
                .on_hover_text(help);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(body(&row.label, players)).wrap())
                .on_hover_text(body(&row.help, players));
        });
    });
}
