//! A room with no table yet: the way in, the lobby, and the reason for being out.

use super::{Tab, banners, choosing, page, tabs};
use crate::{
    app::Screen,
    hud::{Desk, form::is_cramped, theme, widgets::*},
    online::Visit,
    orders::Order,
    platform,
};
use baize_online::{Closed, Command, Invitation, Occupant, Phase, Status, Why};
use baize_pieces::SeatSet;
use baize_rules::Level;
use bevy::prelude::Result;
use bevy_egui::{EguiContexts, egui::*};
use egui_phosphor::regular as icon;

const WIDTH: f32 = 1120.0;

pub fn show(mut contexts: EguiContexts, mut desk: Desk) -> Result {
    let (ctx, desk) = (contexts.ctx_mut()?, &mut desk);
    let Some(room) = &desk.room else {
        return Ok(());
    };
    let (status, phase) = (room.status.clone(), room.view.as_ref().map(|it| it.phase));
    (desk.online.drawer, desk.online.is_pinging) = (None, false);
    pinned("lobby", Align2::CENTER_CENTER, ctx.content_rect().center()).show(ctx, |ui| {
        theme::page(ctx).show(ui, |ui| match (&status, phase) {
            (Status::Out(closed), _) => out(ui, desk, closed),
            (_, Some(Phase::Lobby)) => lobby(ui, desk),
            _ => way_in(ui, desk),
        });
    });
    if phase == Some(Phase::Lobby) {
        banners::show(ctx, ctx.content_rect(), desk, SeatSet::EMPTY);
    }
    Ok(())
}

fn back(ui: &mut Ui, desk: &mut Desk) {
    if button(ui, icon::ARROW_LEFT, "Back").clicked() {
        desk.orders.0.push(Order::Leave(Screen::Online));
    }
}

fn forget(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let room = desk.room.as_ref()?;
    desk.rooms.ticket_of(room)?;
    let forget = button(ui, icon::TRASH, "Forget this room");
    if (forget.on_hover_text("This device gives up its place there")).clicked() {
        desk.rooms.forget(room, &mut desk.notices);
        desk.orders.0.push(Order::Leave(Screen::Online));
    }
    Some(())
}

fn way_in(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let room = desk.room.as_ref()?;
    let (host, is_stuck) = (room.base.host(), room.status == Status::Reconnecting);
    ui.set_width(theme::page_room(ui.ctx()).x.min(400.0));
    ui.heading("On the way in");
    ui.label(if is_stuck {
        format!("{host} does not answer yet. Baize keeps trying, and your place is kept.")
    } else {
        format!("Calling {host}…")
    });
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        back(ui, desk);
        is_stuck.then(|| forget(ui, desk));
    });
    Some(())
}

fn out(ui: &mut Ui, desk: &mut Desk, closed: &Closed) -> Option<()> {
    let room = desk.room.as_ref()?;
    let again = match (room.code(), &room.visit) {
        (Some(code), visit) => Visit::Join(Invitation {
            base: (!room.is_hosted).then(|| room.base.clone()),
            code: code.clone(),
            // A private link works once.
            key: match visit {
                Visit::Join(first) if room.me().is_none() && closed.why != Why::BadToken => {
                    first.key.clone()
                }
                _ => None,
            },
        }),
        (None, visit) => visit.clone(),
    };
    let (title, remedy) = match closed.why {
        Why::Update => ("Please update", None),
        Why::NoRoom => ("No such room", None),
        Why::Elsewhere => ("You are playing elsewhere", Some("Play here")),
        Why::BadToken | Why::Left => ("You are not in this room", Some("Come in again")),
        _ => ("The way is closed", Some("Try again")),
    };
    ui.set_width(theme::page_room(ui.ctx()).x.min(400.0));
    ui.heading(title);
    ui.label(&closed.text);
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        back(ui, desk);
        if remedy.is_some_and(|label| main_button(ui, "", label).clicked()) {
            desk.orders.0.push(Order::Visit(again));
        }
        if let Some(update) = platform::UPDATE.filter(|_| closed.why == Why::Update)
            && main_button(ui, icon::ARROW_CLOCKWISE, "Update").clicked()
        {
            update();
        }
        (closed.why == Why::NoRoom).then(|| forget(ui, desk));
    });
    Some(())
}

fn lobby(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (size, room) = (theme::page_room(ui.ctx()), desk.room.as_ref()?);
    ui.set_width(size.x.min(WIDTH));
    ui.heading(room.title());
    choosing::agree(desk);
    let foot = theme::target(ui.ctx()) + 20.0;
    let nobody = SeatSet::EMPTY;
    if is_cramped(ui.ctx()) {
        let mut tab = desk.online.lobby_tab;
        tabs(
            ui,
            desk,
            &mut tab,
            &[Tab::People, Tab::Game, Tab::Invite, Tab::Chat],
        );
        let height = size.y - ui.min_rect().height() - foot - 8.0;
        page(ui, desk, tab, height.min(560.0), nobody);
        desk.online.lobby_tab = tab;
    } else {
        ui.separator();
        let height = (size.y - ui.min_rect().height() - foot - 44.0).min(500.0);
        ui.spacing_mut().item_spacing.x = 24.0;
        ui.columns(3, |sides| {
            let parts = [
                (Tab::Game, "The game"),
                (Tab::People, "People"),
                (Tab::Invite, "Invite"),
            ];
            for (ui, (tab, title)) in sides.iter_mut().zip(parts) {
                ui.spacing_mut().item_spacing.x = theme::GAP;
                subheading(ui, title);
                if tab == Tab::Invite {
                    page(ui, desk, tab, height * 0.62, nobody);
                    subheading(ui, "Chat");
                    page(ui, desk, Tab::Chat, height * 0.38 - 40.0, nobody);
                } else {
                    page(ui, desk, tab, height, nobody);
                }
            }
        });
        ui.spacing_mut().item_spacing.x = theme::GAP;
    }
    ui.separator();
    ui.horizontal(|ui| {
        back(ui, desk);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| start(ui, desk));
    });
    Some(())
}

fn start(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let room = desk.room.as_mut()?;
    let view = room.view.as_ref()?;
    if !room.is_owner() {
        let words = format!("{} starts the game", room.name_of(view.owner)?);
        ui.add(Label::new(RichText::new(words).weak()).truncate());
        return None;
    }
    let is_full = (view.chairs.iter()).all(|chair| chair.occupant != Occupant::Open);
    let label = if is_full {
        "Start the game"
    } else {
        "Start with bots"
    };
    let start = ui.add_enabled_ui(!room.is_answering(), |ui| {
        main_button(ui, icon::PLAY, label)
    });
    if start.inner.clicked() {
        room.command(Command::Start {
            bots: Level::Normal,
        });
    }
    if !is_full && !is_cramped(ui.ctx()) {
        aside(ui, "Normal bots take the seats that are still open.");
    }
    Some(())
}
