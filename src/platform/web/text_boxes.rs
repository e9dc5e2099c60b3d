//! Real HTML inputs over the canvas, because only they get a phone's keyboard and the clipboard.

use super::{errand, page};
use crate::{
    hud::HudSystems,
    platform::{Errand, Wake},
};
use baize_table::Beat;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use serde::Serialize;

#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Input {
    id: String,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    value: String,
    hint: String,
    limit: usize,
    font_size: f32,
    /// Enter empties it, and does not leave it.
    keeps_focus: bool,
}

/// What a text box and the page leave for each other, in egui's memory.
#[derive(Clone, Default)]
struct Exchange {
    wanted: Vec<Input>,
    /// Each with whether Enter ended it.
    edits: Vec<(String, String, bool)>,
    entered: Option<String>,
}

fn exchange<T>(ctx: &egui::Context, with: impl FnOnce(&mut Exchange) -> T) -> T {
    ctx.data_mut(|data| with(data.get_temp_mut_or_default(egui::Id::NULL)))
}

pub fn text_box(
    ui: &mut egui::Ui,
    size: egui::Vec2,
    value: &mut String,
    hint: &str,
    limit: usize,
) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(size, egui::Sense::hover());
    let (id, zoom) = (response.id.value().to_string(), ui.ctx().zoom_factor());
    // An input would float over a list that drops down, or outside a panel that has scrolled.
    let is_clear =
        ui.clip_rect().contains_rect(rect.shrink(1.0)) && !egui::Popup::is_any_open(ui.ctx());
    ui.painter()
        .rect_filled(rect, 7, ui.visuals().extreme_bg_color);
    if !is_clear {
        let font = egui::TextStyle::Body.resolve(ui.style());
        ui.painter_at(rect).text(
            rect.left_center() + egui::vec2(6.0, 0.0),
            egui::Align2::LEFT_CENTER,
            &*value,
            font,
            ui.visuals().text_color(),
        );
    }
    exchange(ui.ctx(), |exchange| {
        for (id, edit, is_entered) in exchange.edits.extract_if(.., |(edited, ..)| *edited == id) {
            exchange.entered = is_entered.then_some(id);
            *value = edit.chars().take(limit).collect();
        }
        let (at, size) = (rect.min * zoom, size * zoom);
        let input = Input {
            id,
            x: at.x,
            y: at.y,
            width: size.x,
            height: size.y,
            value: value.clone(),
            hint: hint.into(),
            limit,
            font_size: 14.5 * zoom,
            keeps_focus: false,
        };
        exchange.wanted.extend(is_clear.then_some(input));
    });
    response
}

pub fn was_entered(text_box: &egui::Response) -> bool {
    let id = text_box.id.value().to_string();
    exchange(&text_box.ctx, |exchange| exchange.entered == Some(id))
}

/// Makes a text box one that Enter empties and does not leave.
pub fn keep_typing(text_box: &egui::Response) {
    let id = text_box.id.value().to_string();
    exchange(&text_box.ctx, |exchange| {
        (exchange.wanted.iter_mut()).for_each(|input| input.keeps_focus |= input.id == id);
    });
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (take_edits.before(HudSystems), place.after(HudSystems)),
    );
}

fn take_edits(
    mut contexts: EguiContexts,
    wake: Wake,
    mut beat: ResMut<Beat>,
    mut next: Local<Option<Errand<String>>>,
) -> Result {
    let edit = next.as_ref().and_then(Errand::poll);
    if next.is_none() || edit.is_some() {
        *next = Some(errand(&wake, async {
            page::next_edit().await.as_string().unwrap_or_default()
        }));
    }
    if let Some(edit) = edit {
        let edit = serde_json::from_str(&edit)?;
        exchange(contexts.ctx_mut()?, |exchange| exchange.edits.push(edit));
        beat.keep_awake();
    }
    Ok(())
}

fn place(mut contexts: EguiContexts, mut placed: Local<Vec<Input>>) -> Result {
    let wanted = exchange(contexts.ctx_mut()?, std::mem::take).wanted;
    if wanted != *placed {
        page::place_inputs(&page::json(&wanted));
        *placed = wanted;
    }
    Ok(())
}
