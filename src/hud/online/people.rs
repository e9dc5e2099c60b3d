//! Who sits where, who watches, and the player's own place.

use super::{Panels, date, invite};
use crate::{
    hud::{
        Desk,
        theme::{self, ACCENT, FAINT},
        widgets::*,
    },
    online::Room,
};
use baize_online::{Activity, Chair, Command, Heir, Member, Occupant, Phase, RoomView};
use baize_pieces::{Seat, SeatSet};
use baize_rules::Control;
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

const CLOCKS: [(Option<u16>, &str); 4] = [
    (None, "Off"),
    (Some(30), "30 s"),
    (Some(120), "2 min"),
    (Some(600), "10 min"),
];

pub fn show(ui: &mut Ui, desk: &mut Desk, awaited: SeatSet) -> Option<()> {
    let room = desk.room.as_mut()?;
    let view = &room.view.clone()?;
    for (seat, chair) in (0..).map(Seat).zip(&view.chairs) {
        ui.horizontal(|ui| {
            symbol(ui, chair.colour);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                ui.spacing_mut().button_padding.x = 7.0;
                seat_buttons(ui, room, view, (seat, chair), awaited.contains(seat));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(occupant(room, view, chair)).truncate());
                });
            });
        });
    }
    let watchers: Vec<&str> = watchers(view).map(|it| it.name.as_str()).collect();
    if !watchers.is_empty() {
        ui.add(Label::new(format!("{}  Watching: {}", icon::EYE, watchers.join(", "))).wrap());
    }
    ui.separator();
    if view.activity != Activity::Sandbox {
        reply_clock(ui, room, view);
    }
    aside(
        ui,
        format!(
            "The room is kept until {}, and longer if it is used.",
            date(view.expires)
        ),
    );
    own_place(ui, room, &mut desk.online);
    Some(())
}

fn watchers(view: &RoomView) -> impl Iterator<Item = &Member> {
    (view.members.iter()).filter(|member| member.connected && view.seat_of(member.id).is_none())
}

fn occupant(room: &Room, view: &RoomView, chair: &Chair) -> text::LayoutJob {
    let note = match chair.occupant {
        Occupant::Open if chair.abandoned => "has left",
        Occupant::Open => "open",
        Occupant::Bot(level) => control_name(Control::Bot(level)),
        Occupant::Member(id) if Some(id) == room.me() => "you",
        Occupant::Member(id) if view.member(id).is_some_and(|it| it.connected) => "",
        Occupant::Member(_) => "away",
    };
    let mut job = text::LayoutJob::default();
    let small = |colour| TextFormat::simple(FontId::proportional(13.0), colour);
    let name = TextFormat::simple(theme::bold(15.0), theme::legible(chair.colour));
    job.append(&chair.name, 0.0, name);
    if chair.occupant == Occupant::Member(view.owner) {
        job.append(icon::CROWN_SIMPLE, 5.0, small(ACCENT));
    }
    job.append(note, 6.0, small(FAINT));
    job
}

fn seat_buttons(
    ui: &mut Ui,
    room: &mut Room,
    view: &RoomView,
    (seat, chair): (Seat, &Chair),
    is_awaited: bool,
) {
    let number = seat.0 + 1;
    let is_own = room.seat() == Some(seat);
    let (is_lobby, is_sandbox) = (
        view.phase == Phase::Lobby,
        view.activity == Activity::Sandbox,
    );
    let mut wanted = None;
    if room.is_owner() && is_lobby && !is_own {
        let controls = Control::ALL.map(|control| {
            let name = match control {
                Control::Human => "Open to a person",
                bot => control_name(bot),
            };
            (name.to_owned(), Command::Fill { seat, control })
        });
        wanted = menu(ui, icon::ROBOT, &format!("Seat {number}"), controls.into());
    } else if room.is_owner() && view.phase == Phase::Playing {
        let is_bot = matches!(chair.occupant, Occupant::Bot(_));
        let people = watchers(view).filter(|member| member.is_newcomer);
        let people =
            people.map(|member| (format!("To {}", member.name), Heir::Newcomer(member.id)));
        let bots = Control::ALL
            .into_iter()
            .filter_map(|control| match control {
                Control::Bot(level) if !is_bot && !is_sandbox => {
                    Some((control_name(control).to_owned(), Heir::Bot(level)))
                }
                _ => None,
            });
        let heirs = people
            .chain(bots)
            .chain(is_sandbox.then(|| ("Open the seat".into(), Heir::Nobody)))
            .map(|(name, to)| (name, Command::HandOver { seat, to }));
        let heirs: Vec<_> = heirs.filter(|_| chair.abandoned || is_bot).collect();
        if !heirs.is_empty() {
            wanted = menu(ui, "Hand over", &format!("Hand over seat {number}"), heirs);
        }
    }
    let mut offer = |is_offered: bool, label: &str, name: String, command| {
        if is_offered && named(ui.button(label), &name).clicked() {
            wanted = Some(command);
        }
    };
    let (may_move, is_open) = (is_lobby || is_sandbox, chair.occupant == Occupant::Open);
    offer(
        may_move && is_open,
        "Sit here",
        format!("Sit in seat {number}"),
        Command::Sit(seat),
    );
    offer(
        may_move && is_own,
        "Just watch",
        "Just watch".into(),
        Command::Stand,
    );
    offer(
        is_awaited && !chair.abandoned,
        "Nudge",
        format!("Nudge seat {number}"),
        Command::Nudge(seat),
    );
    wanted.into_iter().for_each(|command| room.command(command));
}

fn menu(ui: &mut Ui, label: &str, name: &str, choices: Vec<(String, Command)>) -> Option<Command> {
    let opener = named(ui.button(format!("{label} {}", icon::CARET_DOWN)), name);
    let chosen = Popup::menu(&opener).show(|ui| {
        let mut pressed = None;
        for (label, command) in choices {
            pressed = button(ui, "", &label)
                .clicked()
                .then_some(command)
                .or(pressed);
        }
        pressed
    });
    chosen?.inner
}

fn reply_clock(ui: &mut Ui, room: &mut Room, view: &RoomView) {
    if room.is_owner() {
        let mut seconds = view.reply_seconds;
        ui.label("Reply clock");
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            choices(ui, &mut seconds, &CLOCKS);
        });
        if seconds != view.reply_seconds {
            room.command(Command::ReplyClock(seconds));
        }
        aside(ui, "In a bargain, no answer in that time counts as a no.");
    } else if let Some(seconds) = view.reply_seconds {
        aside(
            ui,
            format!("In a bargain, no answer in {seconds} seconds counts as a no."),
        );
    }
}

fn own_place(ui: &mut Ui, room: &mut Room, panels: &mut Panels) {
    if let Some(link) = room.private_link() {
        let mut is_hidden = false;
        invite::share(ui, panels, &link, "Copy the private link", |ui| {
            is_hidden = button(ui, icon::EYE_SLASH, "Hide").clicked();
        });
        let warning = "Send this to nobody else. The device that opens it takes your place, and this one loses it.";
        ui.label(RichText::new(warning).small().color(theme::WRONG));
        room.private_key.take_if(|_| is_hidden);
    } else if button(ui, icon::DEVICES, "Move to another device").clicked() {
        room.command(Command::PrivateLink);
    }
    if !panels.is_about_to_leave {
        panels.is_about_to_leave = button(ui, icon::SIGN_OUT, "Leave for good").clicked();
        return;
    }
    ui.label("You will not get your seat back.");
    ui.horizontal(|ui| {
        let (stays, leaves) = (
            button(ui, "", "Stay").clicked(),
            button(ui, "", "Leave").clicked(),
        );
        panels.is_about_to_leave = !stays && !leaves;
        if leaves {
            room.command(Command::Leave);
        }
    });
}
