//! The panels round the sandbox.

mod bar;
mod chest;
mod editor;
mod guides;
mod hand;
mod hints;
mod labels;
mod menu;
mod options;
mod own;
mod pages;
mod seats;
mod sharing;
mod tour;

pub use own::redraw_arrivals;
pub use pages::Page;

use super::{Desk, Dialog, form, in_window, log, theme, view_buttons};
use crate::{
    free::{Free, Request},
    online::{Luggage, Sharing},
};
use baize_pieces::{Item, Pose, Rgb};
use baize_sandbox::PileId;
use baize_table::{Body, CameraMove, Covers, Hand, Lens, Motion, Rig, Table};
use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContexts,
    egui::{self, Color32, Context, Key, Modifiers, Pos2},
};

#[derive(SystemParam)]
pub struct Bench<'w, 's> {
    free: ResMut<'w, Free>,
    open: ResMut<'w, Open>,
    intake: ResMut<'w, crate::intake::Intake>,
    sharing: Option<Res<'w, Sharing>>,
    luggage: ResMut<'w, Luggage>,
    imports: ResMut<'w, crate::tts::Imports>,
    faces: Res<'w, baize_table::Faces>,
    table: Res<'w, Table>,
    hand: Res<'w, Hand>,
    lens: Res<'w, Lens>,
    rig: Res<'w, Rig>,
    camera: MessageWriter<'w, CameraMove>,
    bodies: Query<'w, 's, (&'static Body, &'static Motion)>,
}

/// What is open, and what is half typed.
#[derive(Resource, Default)]
pub struct Open {
    chest: bool,
    own: own::Open,
    search: String,
    menu: Option<(Pos2, Vec<PileId>)>,
    /// The piles that the editor is for.
    edited: Vec<PileId>,
    /// What a look or a peek has shown.
    shown: Vec<Item>,
    /// Where each of them lies, after a peek at several.
    places: Vec<bevy::math::Vec2>,
    picks_to_table: bool,
    name: String,
    text: String,
    /// The card of the hand that is being dragged.
    dragged: Option<usize>,
    /// Where each card of the hand is drawn, on its way to its place.
    cards: Vec<Pos2>,
}

impl Bench<'_, '_> {
    /// In egui's points.
    fn on_screen(&self, ctx: &Context, at: [f32; 2], height: f32) -> Pos2 {
        Pos2::from(self.lens.pixel(at, height).to_array()) / ctx.zoom_factor()
    }

    /// A place on the table, turned to face the player.
    fn under(&self, ctx: &Context, at: Pos2) -> Pose {
        let pixel = <[f32; 2]>::from(at * ctx.zoom_factor());
        Pose::at(self.lens.point(pixel.into())).turned(self.rig.upright())
    }

    fn hovered(&self) -> Option<PileId> {
        PileId::of(self.hand.aim()?.piece.as_ref()?)
    }

    /// An item's face, or a portrait of it, as large as fits.
    fn paint(
        &self,
        ui: &egui::Ui,
        desk: &mut Desk,
        item: &Item,
        within: egui::Rect,
        side: f32,
    ) -> Option<egui::Rect> {
        let owners = item
            .owner
            .and_then(|seat| self.free.players().get(seat.index()))
            .map(|player| crate::palette::of(player.colour));
        let kit = self.free.kit();
        let (key, tint) = kit.picture(item, owners);
        let texture = desk.pictures.get(ui.ctx(), kit, &key, side)?;
        let rect = egui::Rect::from_center_size(
            within.center(),
            texture.size * (within.size() / texture.size).min_elem(),
        );
        let tint = tint.map_or(Color32::WHITE, |Rgb(red, green, blue)| {
            Color32::from_rgb(red, green, blue)
        });
        egui::Image::new(texture)
            .tint(tint)
            .corner_radius(rect.width() / 15.0)
            .paint_at(ui, rect);
        Some(rect)
    }
}

pub fn show(
    mut contexts: EguiContexts,
    mut desk: Desk,
    mut bench: Bench,
    mut covers: ResMut<Covers>,
) -> Result {
    let (ctx, desk, bench) = (&contexts.ctx_mut()?.clone(), &mut desk, &mut bench);
    if bench.free.is_added() {
        *bench.open = Open::default();
    }
    bench.free.drop_zones.clear();
    keys(ctx, desk, bench);
    labels::show(ctx, desk, bench);
    let mut free = ctx.content_rect();
    bar::show(ctx, &mut free, desk, bench);
    seats::show(ctx, &mut free, desk, bench);
    tour::show(ctx, &mut free, desk, bench);
    sharing::show(ctx, &mut free, desk, bench);
    chest::show(ctx, &mut free, desk, bench);
    guides::show(ctx, &mut free, bench);
    let has_drawer = bench.open.chest || bench.free.is_marking;
    if !has_drawer && bench.imports.current.is_some() {
        let (drawn, wake) = (bench.faces.progress(), &desk.wake);
        super::tts::show(
            ctx,
            &mut free,
            (&mut bench.imports, &mut bench.free),
            drawn,
            wake,
        );
    } else if !has_drawer && !bench.free.log.is_empty() {
        let story = log::Story {
            lines: &bench.free.log,
            players: bench.free.players(),
        };
        log::show(ctx, &mut free, desk, story);
    }
    let whole = bench.free.box_place.map(|_| bench.table.layout().focus);
    view_buttons::show(
        ctx,
        &mut free,
        &mut bench.camera,
        &desk.settings.keys,
        whole,
    );
    hand::show(ctx, &mut free, desk, bench);
    menu::show(ctx, desk, bench);
    take_request(ctx, desk, bench);
    own::follow(ctx, free, desk, bench);
    pages::show(ctx, desk, bench);
    covers.is_cramped = form::is_cramped(ctx);
    covers.free = Some(in_window(ctx, free.shrink(theme::GAP)));
    Ok(())
}

fn take_request(ctx: &Context, desk: &mut Desk, bench: &mut Bench) {
    let (page, shown) = match bench.free.request.take() {
        None => return,
        Some(Request::Menu(pixel, piles)) => {
            return bench.open.menu =
                Some((Pos2::from(pixel.to_array()) / ctx.zoom_factor(), piles));
        }
        Some(Request::Look(pile, items)) => (Page::Look(pile), items),
        Some(Request::Peek(faces)) => {
            let items;
            (bench.open.places, items) = faces.into_iter().unzip();
            (Page::Enlarged, items)
        }
        Some(Request::Enlarge(item)) => (Page::Enlarged, vec![*item]),
    };
    (desk.panels.dialog, bench.open.shown) = (Some(Dialog::Sandbox(page)), shown);
    bench.open.text.clear();
}

fn keys(ctx: &Context, desk: &mut Desk, bench: &mut Bench) {
    if desk.panels.dialog.is_some() || ctx.text_edit_focused() {
        return;
    }
    let count = |modifiers, key| ctx.input_mut(|input| input.count_and_consume_key(modifiers, key));
    let free = &mut *bench.free;
    if count(Modifiers::NONE, Key::Questionmark) + count(Modifiers::NONE, Key::Slash) > 0 {
        desk.panels.dialog = Some(Dialog::Sandbox(Page::Help));
    }
    if count(Modifiers::NONE, Key::Escape) > 0 {
        let was_busy = free.held().is_some()
            | free.boxing.take().is_some()
            | free.placing.take().is_some()
            | free.chosen.take().is_some()
            | free.refusal.take().is_some()
            | bench.open.dragged.take().is_some()
            | bench.open.menu.take().is_some()
            | std::mem::take(&mut free.is_selecting)
            | !std::mem::take(&mut free.selection).is_empty();
        free.put_back();
        if !was_busy
            && !std::mem::take(&mut bench.open.chest)
            && !std::mem::take(&mut free.is_marking)
            && !bench.imports.close()
        {
            desk.panels.dialog = Some(Dialog::Menu);
        }
    }
}
