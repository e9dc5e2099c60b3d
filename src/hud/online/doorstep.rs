//! Play online: joining a room, going back to one, or making one.

use super::{column, date, sandboxes};
use crate::{
    app::Screen,
    hud::{Desk, form::is_cramped, theme, widgets::*},
    notices::About,
    online::{Place, Visit},
    orders::Order,
    platform,
};
use baize_online::{Founding, Invitation, Ticket};
use baize_rules::{Player, Problem};
use bevy::prelude::{DetectChanges, Res, Result, State};
use bevy_egui::{EguiContexts, egui::*};
use egui_phosphor::regular as icon;

const WIDTH: f32 = 820.0;
const LINK_LIMIT: usize = 400;

#[derive(Clone, Copy, Default, PartialEq)]
enum Where {
    #[default]
    Network,
    Computer,
    Server,
}

#[derive(Default)]
pub struct Form {
    link: String,
    server: String,
    place: Where,
    /// In the catalog, or just past its end for an empty sandbox.
    pub game: usize,
    sandbox: sandboxes::Choice,
}

pub fn show(mut contexts: EguiContexts, mut desk: Desk, screen: Res<State<Screen>>) -> Result {
    let (ctx, desk) = (contexts.ctx_mut()?, &mut desk);
    if screen.is_changed() {
        desk.rooms.refresh();
    }
    if let Some(usual) = desk.rooms.usual_server()
        && screen.is_changed()
        && desk.online.form.server.is_empty()
    {
        (desk.online.form.server, desk.online.form.place) = (usual.into(), Where::Server);
    }
    pinned("online", Align2::CENTER_CENTER, ctx.content_rect().center()).show(ctx, |ui| {
        theme::page(ctx).show(ui, |ui| match desk.rooms.invited.clone() {
            Some(invitation) => invited(ui, desk, invitation),
            None => everything(ui, desk),
        });
    });
    Ok(())
}

fn line(ui: &mut Ui, spare: f32, value: &mut String, name: &str, limit: usize) -> Response {
    let size = vec2(ui.available_width() - spare, theme::target(ui.ctx()));
    named(platform::text_box(ui, size, value, name, limit), name)
}

fn back(ui: &mut Ui, desk: &mut Desk) {
    if button(ui, icon::ARROW_LEFT, "Back").clicked() {
        (desk.rooms.invited, desk.rooms.brought) = (None, None);
        desk.orders.0.push(Order::Leave(Screen::Menu));
    }
}

fn go(desk: &mut Desk, visit: Result<Visit, Problem>) {
    match visit {
        Ok(_) if desk.rooms.name.trim().is_empty() => {
            (desk.notices).warn(
                About::Room,
                "Give a name first, so that the others know you.",
            );
        }
        Ok(visit) => desk.orders.0.push(Order::Visit(visit)),
        Err(problem) => desk.notices.warn(About::Room, problem),
    }
}

fn invited(ui: &mut Ui, desk: &mut Desk, invitation: Invitation) {
    ui.set_width(theme::page_room(ui.ctx()).x.min(360.0));
    ui.heading("You are invited");
    ui.label(format!(
        "What should the others in room {} call you?",
        invitation.code
    ));
    let name = line(
        ui,
        0.0,
        &mut desk.rooms.name,
        "Your name",
        Player::NAME_LIMIT,
    );
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        back(ui, desk);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if main_button(ui, icon::SIGN_IN, "Join").clicked() || platform::was_entered(&name) {
                go(desk, Ok(Visit::Join(invitation)));
            }
        });
    });
}

fn everything(ui: &mut Ui, desk: &mut Desk) {
    let room = theme::page_room(ui.ctx());
    ui.set_width(room.x.min(WIDTH));
    ui.heading("Play online");
    ui.horizontal(|ui| {
        ui.label("You are");
        let spare = (ui.available_width() - 260.0).max(0.0);
        line(
            ui,
            spare,
            &mut desk.rooms.name,
            "Your name",
            Player::NAME_LIMIT,
        );
    });
    ui.separator();
    if is_cramped(ui.ctx()) {
        scrolling(ui, 165.0, |ui| {
            let mut parts = [join, list, found];
            parts.rotate_right(usize::from(desk.rooms.brought.is_some()));
            parts.into_iter().for_each(|part| part(ui, desk));
        });
    } else {
        let height = (room.y - 160.0).min(370.0);
        ui.spacing_mut().item_spacing.x = 28.0;
        ui.columns(2, |sides| {
            (sides.iter_mut()).for_each(|side| side.spacing_mut().item_spacing.x = theme::GAP);
            column(&mut sides[0], "found", height, |ui| found(ui, desk));
            column(&mut sides[1], "join", height, |ui| {
                join(ui, desk);
                list(ui, desk);
            });
        });
    }
    ui.separator();
    back(ui, desk);
}

fn join(ui: &mut Ui, desk: &mut Desk) {
    subheading(ui, "Join a room");
    let form = &mut desk.online.form;
    let row = ui.horizontal(|ui| {
        let link = line(ui, 90.0, &mut form.link, "Its link or code", LINK_LIMIT);
        button(ui, icon::SIGN_IN, "Join").clicked() || platform::was_entered(&link)
    });
    let invitation = form.link.parse::<Invitation>();
    let needs_server = invitation.as_ref().is_ok_and(|invitation| {
        invitation.base.is_none() && desk.rooms.tickets().find(&invitation.code, None).is_none()
    });
    if needs_server {
        ui.horizontal(|ui| {
            ui.label("It is on");
            line(ui, 0.0, &mut form.server, "The room's server", LINK_LIMIT);
        });
    }
    if row.inner {
        let visit = invitation.and_then(|mut invitation| {
            if needs_server {
                invitation.base = Some(form.server.parse()?);
            }
            Ok(Visit::Join(invitation))
        });
        go(desk, visit);
    }
    ui.add_space(6.0);
}

fn list(ui: &mut Ui, desk: &mut Desk) {
    subheading(ui, "Your rooms");
    if desk.rooms.tickets().rooms.is_empty() {
        aside(
            ui,
            "The rooms that you make or join will wait for you here.",
        );
    }
    for ticket in &desk.rooms.tickets().rooms {
        if card(ui, ticket) {
            desk.orders.0.push(Order::Visit(Visit::Join(Invitation {
                base: ticket.base.clone(),
                code: ticket.code.clone(),
                key: None,
            })));
        }
    }
    ui.add_space(6.0);
}

/// Says whether the room was chosen.
fn card(ui: &mut Ui, ticket: &Ticket) -> bool {
    let frame = Frame::new().fill(ui.visuals().faint_bg_color);
    let shown = frame.corner_radius(8).inner_margin(10).show(ui, |ui| {
        let row = ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let is_chosen = button(ui, "", "Return").clicked();
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.label(RichText::new(&ticket.title).font(theme::bold(14.5)));
                    ui.add(Label::new(ticket.people.join(", ")).truncate());
                });
                is_chosen
            })
        });
        let place = ticket
            .base
            .as_ref()
            .map_or("this computer", |base| base.host());
        let (code, day) = (&ticket.code, date(ticket.expires));
        aside(ui, format!("{code} on {place}, kept at least until {day}"));
        row.inner.inner
    });
    shown.inner
}

fn found(ui: &mut Ui, desk: &mut Desk) {
    subheading(ui, "Make a room");
    let form = &mut desk.online.form;
    let games = baize_catalog::games();
    let name = |id: &str| baize_catalog::find(id).map_or("", |entry| entry.about().name);
    match desk.rooms.brought.as_deref_mut() {
        Some(Founding::Game { setup, .. }) => {
            ui.label(format!("{}, as you have set it up.", name(&setup.game)));
        }
        Some(Founding::Continue(save)) => {
            let game = name(&save.game);
            ui.label(format!(
                "Your game of {game}, with what is undrawn shuffled afresh."
            ));
        }
        Some(Founding::Sandbox { seats, start }) => sandboxes::edit_brought(ui, seats, start),
        None => {
            let list = ComboBox::from_id_salt("game to found").width(240.0);
            let names = games.iter().map(|it| it.about().name);
            let names: Vec<&str> = names.chain([sandboxes::EMPTY_TABLE]).collect();
            let list = (list.selected_text(names[form.game])).show_ui(ui, |ui| {
                for (index, &name) in names.iter().enumerate() {
                    named(ui.selectable_value(&mut form.game, index, name), name);
                }
            });
            named(list.response, "Game");
            form.sandbox
                .edit(ui, games.get(form.game).map(|it| it.about()));
        }
    }
    if platform::CAN_HOST {
        ui.add_space(4.0);
        ui.label("Where should it be?");
        let places = [
            (Where::Computer, "This computer"),
            (Where::Network, "My network"),
            (Where::Server, "A server"),
        ];
        choices(ui, &mut form.place, &places);
    } else {
        form.place = Where::Server;
    }
    if form.place == Where::Server {
        line(
            ui,
            0.0,
            &mut form.server,
            "The server's address",
            LINK_LIMIT,
        );
    }
    aside(
        ui,
        match form.place {
            Where::Computer => {
                "Only programs on this computer can join: another window, or a tunnel that you run for friends further away."
            }
            Where::Network => {
                "Anyone on your Wi-Fi or cable network who has the link can join, while Baize is open here. Your firewall may ask first."
            }
            Where::Server => {
                "Any computer that runs baize-cli serve. The room stays there when you close Baize."
            }
        },
    );
    if main_button(ui, icon::PLUS, "Make the room").clicked() {
        let founding = match desk.rooms.brought.clone() {
            Some(brought) => Ok(brought),
            None => (form.sandbox)
                .founding(games.get(form.game), &desk.home)
                .map(Box::new),
        };
        let place = match form.place {
            Where::Server => form.server.parse().map(Place::Server),
            near => Ok(Place::Here {
                is_on_network: near == Where::Network,
            }),
        };
        go(
            desk,
            place.and_then(|place| Ok(Visit::Found(place, founding?))),
        );
    }
    if let Some(hosting) = &desk.rooms.hosting {
        ui.separator();
        let address = hosting.bases().remove(0);
        aside(
            ui,
            format!(
                "This computer is hosting at {address}. Its rooms are kept when it stops, and open again when you return to one."
            ),
        );
        if button(ui, icon::STOP, "Stop hosting").clicked() {
            desk.rooms.hosting = None;
        }
    }
    ui.add_space(6.0);
}
