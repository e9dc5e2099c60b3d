//! The lobby's game: its owner sets it up as on the set-up screen, and the others read it.

use crate::{
    hud::{Desk, components, setup, widgets::*},
    notices::About,
};
use baize_online::{Activity, Command};
use baize_pieces::text;
use baize_rules::{Player, Problem, Setup};
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;
use std::collections::BTreeMap;

/// Keeps the owner's draft and the room the same, whichever has changed.
pub fn agree(desk: &mut Desk) -> Option<()> {
    let room = desk.room.as_mut().filter(|room| room.is_owner())?;
    if let Some(chosen) = room.chosen.take().filter(|_| !room.is_answering()) {
        room.agreed = None;
        let game = (baize_catalog::open(&chosen))
            .inspect_err(|problem| desk.notices.warn(About::Room, problem))
            .ok()?;
        desk.draft.follow(&game, room.players());
        room.agreed = Some(desk.draft.setup(game.about()));
    }
    let agreed = room.agreed.as_mut()?;
    let drafted = desk
        .draft
        .setup(baize_catalog::find(&agreed.game).ok()?.about());
    if drafted != *agreed {
        agreed.clone_from(&drafted);
        room.command(Command::Configure(drafted));
    }
    Some(())
}

pub fn show(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let room = desk.room.as_ref()?;
    let Activity::Game {
        game,
        options,
        corrected,
        continued,
    } = room.view.as_ref()?.activity.clone()
    else {
        return None;
    };
    if room.is_owner() && !continued {
        edit(ui, desk);
    } else {
        if continued {
            ui.label("It goes on from a save, with what is undrawn shuffled afresh.");
        }
        read(ui, &game, &options, &room.players());
    }
    if !corrected.is_empty() {
        aside(
            ui,
            format!("With corrected components: {}.", corrected.join(", ")),
        );
    }
    let room = desk.room.as_mut()?;
    if room.view.as_ref()?.has_last_game
        && button(ui, icon::FLOPPY_DISK, "Save the last game").clicked()
    {
        room.wants_save = true;
        room.command(Command::Download);
    }
    Some(())
}

fn edit(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let agreed = desk.room.as_ref()?.agreed.as_ref()?;
    let (about, seats) = (
        baize_catalog::find(&agreed.game).ok()?.about(),
        agreed.players,
    );
    let mut wanted = about.id;
    let list = ComboBox::from_id_salt("game of the room").width(ui.available_width() - 8.0);
    let list = list.selected_text(about.name).show_ui(ui, |ui| {
        for other in baize_catalog::games().iter().map(|entry| entry.about()) {
            named(
                ui.selectable_value(&mut wanted, other.id, other.name),
                other.name,
            );
        }
    });
    named(list.response, "Game");
    let more = stepper(ui, "Seats", &seats.to_string()) as i8;
    if more != 0 {
        let seats = seats.saturating_add_signed(more);
        (desk.draft).set_seat_count(about, seats.clamp(about.min_players, about.max_players));
    }
    let specs = desk.draft.specs(about);
    setup::options(ui, about, &specs, &mut desk.draft);
    setup::advanced(ui, &specs, &mut desk.draft);
    components::summary(ui, &mut desk.draft);
    components::show(ui.ctx(), desk);
    if wanted != about.id
        && let Err(problem) = change_game(desk, wanted, seats)
    {
        desk.notices.warn(About::Room, problem);
    }
    Some(())
}

fn change_game(desk: &mut Desk, id: &str, seats: u8) -> Result<(), Problem> {
    let about = baize_catalog::find(id)?.about();
    let seats = seats.clamp(about.min_players, about.max_players);
    *desk.draft = setup::Draft::new(&baize_catalog::open(&Setup::new(id, seats))?);
    desk.draft.set_seat_count(about, seats);
    let setup = desk.draft.setup(about);
    if let Some(room) = &mut desk.room {
        room.agreed = Some(setup.clone());
        room.command(Command::Configure(setup));
    }
    Ok(())
}

fn read(
    ui: &mut Ui,
    game: &str,
    options: &BTreeMap<String, String>,
    players: &[Player],
) -> Option<()> {
    let entry = baize_catalog::find(game).ok()?;
    ui.label(entry.about().blurb);
    ui.separator();
    for spec in entry.options(players.len() as u8) {
        let is_chosen = |value: &String| options.get(spec.key) == Some(value);
        let index = spec.choices.iter().position(|it| is_chosen(&it.value));
        let is_worth_telling =
            |index: &usize| spec.choices.len() > 1 && (*index > 0 || !spec.advanced);
        if let Some(index) = index.filter(is_worth_telling) {
            let line = text![spec.label, ": ", spec.choices[index].label.clone()];
            ui.add(Label::new(body(&line, players)).wrap())
                .on_hover_text(spec.help);
        }
    }
    Some(())
}
