//! The choices at hand, under a line that says what the move on show would do.

use super::{
    Desk, Dialog, Play, closeup,
    form::Form,
    guide, log, moves, replay,
    theme::{self, ACCENT, GAP, INK, WRONG},
    widgets::*,
};
use crate::{
    bindings::Action,
    hud::guide::mark_control,
    play::{Command, Hint},
};
use baize_pieces::{Gesture, Text, Way};
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

/// Kept clear above the buttons for the line, whether or not it shows, so that the camera does not bob.
pub const LINE_HEIGHT: f32 = 40.0;
/// More pieces than this get no buttons to take them in hand.
const MOST_LIFTS: usize = 3;

pub fn show(
    ctx: &Context,
    free: &mut Rect,
    desk: &mut Desk,
    play: &mut Play,
    comment: Option<(Text, Color32)>,
) {
    let (screen, form, target) = (
        ctx.content_rect().shrink(GAP),
        Form::of(ctx),
        theme::target(ctx),
    );
    // A game without a close-up has the use of its corner.
    let has_closeup = closeup::is_used(play);
    let beside_closeup = if has_closeup {
        closeup::SMALL + GAP
    } else {
        0.0
    };
    let room = match form {
        Form::Roomy => Rangef::new(free.left() + GAP, screen.right() - log::WIDTH - GAP),
        Form::Narrow if play.session.turn.is_some() => {
            Rangef::new(screen.left() + beside_closeup, screen.right())
        }
        Form::Narrow => screen.x_range(),
        Form::Short => Rangef::new(free.left() + GAP, screen.right() - beside_closeup),
    };
    match form {
        Form::Roomy => free.max.y = screen.bottom() - target - LINE_HEIGHT,
        Form::Narrow if has_closeup => free.max.y = screen.bottom() - closeup::SMALL - target - GAP,
        Form::Narrow => free.max.y = screen.bottom() - target - LINE_HEIGHT - 2.0 * GAP,
        Form::Short => free.max = pos2(room.max, screen.bottom() - target - LINE_HEIGHT + GAP),
    }
    let middle = if form == Form::Roomy {
        room.center().max(screen.center().x.min(room.max - 280.0))
    } else {
        room.center()
    };
    let (foot, width) = (pos2(middle, screen.bottom()), 2.0 * (room.max - middle));
    let mut top = foot.y;
    let has_ways = play.session.turn.as_ref().is_some_and(|turn| {
        let ways = &turn.prompt.ways;
        let is_bare = form != Form::Roomy
            && ways.len() > MOST_LIFTS
            && ways.iter().all(|way| !way.pieces().is_empty());
        let is_shown = play.choice.browsed.is_some()
            || play.session.hint.is_some()
            || play.session.marked().is_some();
        is_shown || !(ways.is_empty() || is_bare)
    });
    if play.session.replay.is_some() || has_ways || play.session.outcome.is_some() {
        let tray = pinned("tray", Align2::CENTER_BOTTOM, foot).show(ctx, |ui| {
            theme::panel().inner_margin(5).show(ui, |ui| {
                ui.set_max_width(width - 12.0);
                ui.horizontal_wrapped(|ui| {
                    if play.session.replay.is_some() {
                        replay::controls(ui, desk, play);
                    } else if play.session.turn.is_some() {
                        ways(ui, desk, play);
                    } else if main_button(ui, icon::TROPHY, "Score sheet").clicked() {
                        desk.panels.dialog = Some(Dialog::Sheet);
                    }
                });
            });
        });
        top = tray.response.rect.top();
    }
    if let Some((line, colour)) = comment {
        let painter = ctx.layer_painter(LayerId::new(Order::Background, Id::new("comment")));
        let mut job = words(
            &line,
            &play.session.players,
            FontId::proportional(14.5),
            colour,
        );
        job.wrap.max_width = width - 24.0;
        let line = painter.layout_job(job);
        let rect = Align2::CENTER_BOTTOM.anchor_size(pos2(foot.x, top - 9.0), line.size());
        let edge = if colour == WRONG || colour == ACCENT {
            colour
        } else {
            theme::RULE
        };
        painter.add(
            theme::panel()
                .inner_margin(Margin::symmetric(10, 4))
                .stroke(Stroke::new(1.0, edge))
                .paint(rect),
        );
        painter.galley(rect.min, line, colour);
    }
    if desk.panels.moves_are_open {
        moves::show(ctx, pos2(screen.right(), screen.bottom() - 104.0), play);
    }
}

fn ways(ui: &mut Ui, desk: &mut Desk, play: &mut Play) {
    let Some(turn) = &play.session.turn else {
        return;
    };
    if Form::of(ui.ctx()) == Form::Roomy
        && icon_button(
            ui,
            icon::LIST_BULLETS,
            "List the legal moves",
            desk.settings.keys.name(Action::Moves),
        )
        .clicked()
    {
        desk.panels.moves_are_open ^= true;
    }
    // A move that is on show without a pointer over it needs a button to make it.
    let is_hinted = matches!((&play.session.hint, &play.choice.candidate), (Some(Hint::Given(hinted, _)), Some((shown, _))) if hinted == shown);
    let is_shown = play.choice.browsed.is_some() || is_hinted;
    if is_shown
        && main_button(ui, icon::CHECK, "Play it")
            .on_hover_text("Enter")
            .clicked()
    {
        play.commands.write(Command::Confirm);
    }
    // What is marked on the table may be small, or out of a phone's view.
    let is_on_table = |marked: &&Gesture| match marked {
        Gesture::Press(button) => turn.prompt.taps.iter().any(|(_, own)| own == button),
        _ => marked.piece().is_some(),
    };
    if let Some(marked) = play
        .session
        .marked()
        .filter(is_on_table)
        .filter(|_| !is_shown)
        && button(ui, icon::MAGIC_WAND, "Do it for me").clicked()
    {
        play.commands.write(Command::Make(marked.clone()));
    }
    // Many pieces are easier to find on the table, or in the list of moves, than among buttons.
    let liftable = turn
        .prompt
        .ways
        .iter()
        .filter(|way| !way.pieces().is_empty())
        .count();
    let presses = turn.prompt.ways.len() - liftable;
    let has_room = liftable <= MOST_LIFTS && presses <= 1;
    let (ways, main) = (turn.prompt.ways.clone(), turn.prompt.main.clone());
    let is_lone = presses == 1 && !turn.prompt.is_answered_on_table;
    let is_guided = play.session.marked().is_some();
    let is_main =
        |id: &_| !is_shown && !is_guided && main.as_ref().map_or(is_lone, |main| main == id);
    let spilt = spilt(ui, &ways, &is_main);
    for way in ways.iter().filter(|way| !spilt.contains(way)) {
        match (way, way.pieces().first()) {
            (Way::Press { label, button: id }, _) => press(ui, play, label, id, is_main(id)),
            (_, Some(piece)) if has_room => {
                let is_held = play
                    .hand
                    .held()
                    .is_some_and(|held| way.pieces().contains(held));
                if toggle(ui, icon::HAND_GRABBING, way.label(), is_held)
                    .on_hover_text("Take it in hand")
                    .clicked()
                {
                    play.commands.write(Command::Lift(piece.clone()));
                }
            }
            _ => {}
        }
    }
    if !spilt.is_empty() {
        let more = button(ui, icon::CARET_UP, "More");
        let holds = |marked| spilt.iter().any(|way| way.gestures().contains(marked));
        if play.session.marked().is_some_and(holds) {
            mark_control(&more);
        }
        Popup::menu(&more).show(|ui| {
            let height = theme::page_room(ui.ctx()).y * 0.7;
            ScrollArea::vertical().max_height(height).show(ui, |ui| {
                for way in spilt {
                    if let Way::Press { label, button } = way {
                        press(ui, play, label, button, false);
                    }
                }
            });
        });
    }
}

/// The buttons for which two rows have no room. The main one always stays.
fn spilt<'a>(
    ui: &Ui,
    ways: &'a [Way],
    is_main: &impl Fn(&baize_pieces::Id) -> bool,
) -> Vec<&'a Way> {
    const MORE_WIDTH: f32 = 90.0;
    let padding = 2.0 * ui.spacing().button_padding.x + ui.spacing().item_spacing.x;
    let width = |way: &Way| {
        let label = (ui.painter()).layout_no_wrap(way.label().into(), theme::bold(15.0), INK);
        label.size().x + padding
    };
    let (main, others): (Vec<&Way>, Vec<&Way>) = (ways.iter())
        .filter(|way| way.pieces().is_empty())
        .partition(|way| matches!(way, Way::Press { button, .. } if is_main(button)));
    let (row, kept) = (
        ui.max_rect().width(),
        main.into_iter().map(width).sum::<f32>(),
    );
    let fitting = |last_row: f32| {
        let (mut left, mut is_last) = (ui.available_size_before_wrap().x, false);
        let fits = |way: &&&Way| {
            if width(way) > left && !is_last {
                (left, is_last) = (last_row, true);
            }
            left -= width(way);
            left >= 0.0
        };
        others.iter().take_while(fits).count()
    };
    if fitting(row - kept) == others.len() {
        return Vec::new();
    }
    others[fitting(row - kept - MORE_WIDTH)..].to_vec()
}

fn press(ui: &mut Ui, play: &mut Play, label: &str, id: &baize_pieces::Id, is_main: bool) {
    let response = if is_main {
        main_button(ui, "", label)
    } else {
        button(ui, "", label)
    };
    guide::mark_button(&play.session, id, &response);
    let gesture = Gesture::Press(id.clone());
    if response.clicked() {
        play.commands.write(Command::Make(gesture));
    } else if response.hovered() && !play.hand.is_finger() {
        play.choice.pointed = Some(gesture);
    }
}
