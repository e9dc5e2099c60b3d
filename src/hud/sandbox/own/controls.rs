//! The controls that the pages for the player's own pieces share.

use crate::{
    hud::{form::Form, sandbox::chest::CELL, theme, widgets::*},
    platform,
};
use baize_media::Outline;
use bevy_egui::egui::*;
use egui_phosphor::regular::{MINUS, PLUS};

pub const PAGE_WIDTH: f32 = 680.0;
/// The sizes that a step goes between, in centimetres. They take in the usual cards and papers.
const LENGTHS: [f32; 27] = [
    1.0, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0, 4.5, 5.0, 6.0, 6.8, 8.0, 8.8, 10.0, 12.0, 15.0, 21.0, 25.0,
    29.7, 35.0, 42.0, 50.0, 56.0, 70.0, 84.0, 100.0, 150.0,
];

/// A cell of the chest, with its name under an empty space.
pub fn cell(ui: &mut Ui, name: &str) -> Response {
    let (rect, response) = ui.allocate_exact_size(CELL, Sense::click());
    let fill = match response.hovered() {
        true => ui.visuals().widgets.hovered.bg_fill,
        false => ui.visuals().faint_bg_color,
    };
    ui.painter().rect_filled(rect, 6, fill);
    let mut job =
        text::LayoutJob::simple_singleline(name.into(), FontId::proportional(12.5), theme::INK);
    job.wrap = text::TextWrapping::truncate_at_width(CELL.x - 6.0);
    let words = ui.painter().layout_job(job);
    let at = rect.center_bottom() - vec2(words.size().x / 2.0, words.size().y + 3.0);
    ui.painter().galley(at, words, theme::INK);
    named(response, name).on_hover_cursor(CursorIcon::PointingHand)
}

pub fn tile(ui: &mut Ui, icon: &str, name: &str) -> Response {
    let response = cell(ui, name);
    let (at, font) = (
        response.rect.center_top() + vec2(0.0, 36.0),
        FontId::proportional(38.0),
    );
    ui.painter()
        .text(at, Align2::CENTER_CENTER, icon, font, theme::ACCENT);
    response
}

pub fn line(ui: &mut Ui, value: &mut String, hint: &str, limit: usize) {
    let size = vec2(ui.available_width(), theme::target(ui.ctx()));
    ui.push_id(hint, |ui| {
        named(platform::text_box(ui, size, value, hint, limit), hint)
    });
}

/// A number to type or to step. What is not a number counts as 0, which nothing accepts.
fn number(ui: &mut Ui, label: &str, value: &mut f32, step: impl Fn(f32, bool) -> f32) {
    let id = Id::new(("typed number", label));
    let read = |typed: &str| {
        typed
            .trim()
            .replace(',', ".")
            .parse()
            .ok()
            .filter(|v: &f32| v.is_finite())
            .unwrap_or(0.0)
    };
    let known = ui.data(|data| data.get_temp::<String>(id));
    let mut typed = known
        .filter(|typed| read(typed) == *value)
        .unwrap_or_else(|| value.to_string());
    ui.horizontal(|ui| {
        ui.label(label);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let more = icon_button(ui, PLUS, &format!("{label}: more"), "").clicked();
            let size = vec2(64.0, theme::target(ui.ctx()));
            ui.push_id(id, |ui| {
                named(platform::text_box(ui, size, &mut typed, "", 6), label)
            });
            *value = read(&typed);
            if icon_button(ui, MINUS, &format!("{label}: less"), "").clicked() || more {
                *value = step(*value, more);
            }
        })
    });
    ui.data_mut(|data| data.insert_temp(id, typed));
}

pub fn count(ui: &mut Ui, label: &str, value: &mut u16) {
    let mut typed = f32::from(*value);
    number(ui, label, &mut typed, |now, is_up| {
        (now + if is_up { 1.0 } else { -1.0 }).max(1.0)
    });
    *value = typed as u16;
}

pub fn length(ui: &mut Ui, value: &mut f32) {
    number(ui, "Longer side, cm", value, |now, is_up| {
        let mut all = LENGTHS.into_iter();
        let next = if is_up {
            all.find(|&own| own > now)
        } else {
            all.rfind(|&own| own < now)
        };
        next.unwrap_or(now)
    });
}

pub fn outline(ui: &mut Ui, value: &mut Outline) {
    use Outline::*;
    ui.horizontal_wrapped(|ui| {
        for (own, name) in [
            (Square, "Square"),
            (Rounded, "Rounded"),
            (Round, "Round"),
            (Hex, "Hex"),
        ] {
            if toggle(ui, "", name, *value == own).clicked() {
                *value = own;
            }
        }
    });
}

/// Room for a preview, beside some controls or on a phone above them. Gives that room.
pub fn with_preview(ui: &mut Ui, controls: impl FnOnce(&mut Ui)) -> Rect {
    let below = TITLE_HEIGHT + theme::target(ui.ctx()) + 44.0;
    let room = theme::page_room(ui.ctx()).y - below;
    let place = |ui: &mut Ui, size: Vec2| {
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        ui.painter()
            .rect_filled(rect, 8, Color32::from_rgb(24, 62, 46));
        // A page is centred by the size that it had a frame ago, so it takes one more to settle.
        let id = Id::new("place of the preview");
        if ui.data(|data| data.get_temp(id)) != Some(rect) {
            ui.data_mut(|data| data.insert_temp(id, rect));
            ui.ctx().request_repaint();
        }
        rect.shrink(12.0)
    };
    let column = |ui: &mut Ui, height: f32| {
        let area = ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height);
        area.auto_shrink(false).show(ui, |ui| ui.vertical(controls));
    };
    if Form::of(ui.ctx()) == Form::Narrow {
        let rect = place(ui, vec2(ui.available_width(), 200.0));
        column(ui, (room - 208.0).clamp(80.0, 440.0));
        return rect;
    }
    let height = room.clamp(80.0, 380.0);
    let row = ui.horizontal_top(|ui| {
        let rect = place(ui, vec2(ui.available_width() * 0.47, height));
        ui.vertical(|ui| column(ui, height));
        rect
    });
    row.inner
}

/// What will be made, or why nothing can be.
pub fn verdict(ui: &mut Ui, words: Result<String, String>) {
    let words = match words {
        Ok(words) => RichText::new(words).color(theme::FAINT),
        Err(words) => RichText::new(words).color(theme::WRONG),
    };
    ui.add(Label::new(words).wrap());
}
