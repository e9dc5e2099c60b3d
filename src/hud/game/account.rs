//! What each player has just been paid, until somebody at the screen plays on or closes it.

use super::{
    Desk, Play,
    theme::{self, GAP, INK},
    widgets::*,
};
use baize_pieces::{Account, Gist, Seat};
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

const WIDTH: f32 = 420.0;

pub fn show(ctx: &Context, free: Rect, desk: &mut Desk, play: &Play) -> Option<()> {
    let session = &*play.session;
    let account = Account::latest(&session.log)?;
    let has_played_on = (account.played_since.iter()).any(|&seat| session.here().contains(seat));
    let mut since = session.log[account.line..].iter();
    let is_open = !since.any(|told| matches!(told.gist, Some(Gist::Turn(_))));
    // A choice about one's own share needs the table, and the rest of the account comes after it.
    if is_open && session.turn.is_some() {
        return None;
    }
    // Once a person reaches for the table, it is only in the way.
    if play.hand.held().is_some() {
        desk.panels.closed_account = Some(account.line);
    }
    if has_played_on
        || session.covered().is_some()
        || account.entries.is_empty()
        || session.outcome.is_some()
        || desk.panels.closed_account == Some(account.line)
    {
        return None;
    }
    let frame = theme::panel().fill(theme::DARK);
    let at = free.left_top() + Vec2::splat(GAP);
    pinned("account", Align2::LEFT_TOP, at).show(ctx, |ui| {
        frame.show(ui, |ui| {
            ui.set_width(WIDTH.min(free.width() - 2.0 * GAP) - frame.total_margin().sum().x);
            ui.horizontal(|ui| {
                subheading(ui, account.title);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if button(ui, icon::CHECK, "Go on").clicked() {
                        desk.panels.closed_account = Some(account.line);
                    }
                });
            });
            ui.spacing_mut().interact_size.y = 20.0;
            for seat in Seat::all(session.players.len() as u8) {
                let entries = account.entries.iter().filter(|(own, _)| *own == seat);
                ui.label(body(&seat.into(), &session.players));
                ui.horizontal_wrapped(|ui| {
                    for (_, entry) in entries {
                        let words = format!("{} {}", entry.count, session.spell(&entry.help));
                        let font = FontId::proportional(14.0);
                        let words = ui.painter().layout_no_wrap(words, font, INK);
                        let size = vec2(words.size().x + 26.0, 20.0);
                        let (place, _) = ui.allocate_exact_size(size, Sense::hover());
                        let picture = Rect::from_min_size(place.min, Vec2::splat(19.0));
                        let game = &session.game;
                        (desk.pictures).paint(ui, game, &entry.picture, picture, Color32::WHITE);
                        ui.painter().galley(place.min + vec2(22.0, 0.0), words, INK);
                    }
                });
            }
        });
    });
    Some(())
}
