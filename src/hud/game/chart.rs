//! A finished game's scores over time, and the turns that mattered most.

use super::{
    theme::{self, ACCENT, FAINT, INK, ON_ACCENT, RULE},
    widgets::*,
};
use baize_host::{Chronicle, Moment};
use baize_pieces::{Seat, Text, count, text};
use baize_rules::Player;
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

const HEIGHT: f32 = 170.0;

/// Gives how many actions come before the turn that the player wants to watch.
pub fn show(ui: &mut Ui, chronicle: &Chronicle, players: &[Player]) -> Option<usize> {
    subheading(ui, "Scores over time");
    chart(ui, chronicle, players);
    if !chronicle.moments.is_empty() {
        subheading(ui, "The turns that mattered most");
    }
    let rows = chronicle.moments.iter().enumerate();
    let watched = rows.filter(|(index, own)| moment(ui, index + 1, own, players));
    watched.map(|(_, own)| own.decisions).max()
}

/// A round number of points between rules, of which there are about four.
fn pitch(span: i32) -> i32 {
    let round = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i32.pow(power)));
    round
        .into_iter()
        .find(|pitch| pitch * 5 >= span)
        .unwrap_or(span)
}

fn chart(ui: &mut Ui, Chronicle { scores, moments }: &Chronicle, players: &[Player]) {
    let (painter, response) = {
        let (response, painter) =
            ui.allocate_painter(vec2(ui.available_width(), HEIGHT), Sense::hover());
        (painter, named(response, "Scores over time"))
    };
    let whole = response.rect;
    let plot = Rect::from_min_max(whole.min + vec2(32.0, 10.0), whole.max - vec2(12.0, 22.0));
    let all = || scores.iter().flatten().copied();
    let (least, most) = (
        all().min().unwrap_or(0).min(0),
        all().max().unwrap_or(0).max(1),
    );
    let last = scores.len().max(2) - 1;
    let at = |turn: usize, score: i32| {
        let up = (score - least) as f32 / (most - least) as f32;
        plot.lerp_inside(vec2(turn as f32 / last as f32, 1.0 - up))
    };
    let small = |at, align, words: &str| {
        _ = painter.text(at, align, words, FontId::proportional(12.0), FAINT)
    };
    for score in (least..=most).filter(|score| score % pitch(most - least) == 0) {
        painter.hline(plot.x_range(), at(0, score).y, Stroke::new(1.0, RULE));
        small(
            at(0, score) - vec2(6.0, 0.0),
            Align2::RIGHT_CENTER,
            &score.to_string(),
        );
    }
    small(
        pos2(plot.left(), whole.bottom()),
        Align2::LEFT_BOTTOM,
        "Start",
    );
    small(whole.right_bottom(), Align2::RIGHT_BOTTOM, "End");
    for (index, own) in moments.iter().enumerate() {
        let x = at(own.turn, 0).x;
        painter.vline(
            x,
            plot.y_range(),
            Stroke::new(1.0, ACCENT.gamma_multiply(0.45)),
        );
        badge(
            &painter,
            pos2(
                x.clamp(plot.left() + 40.0, plot.right() - 24.0),
                whole.bottom() - 10.0,
            ),
            index + 1,
        );
    }
    for (seat, player) in players.iter().enumerate() {
        let line: Vec<_> = (scores.iter().enumerate())
            .map(|(turn, own)| at(turn, own[seat]))
            .collect();
        let end = line.last().copied().unwrap_or_default();
        let colour = theme::paint(player.colour).lerp_to_gamma(theme::legible(player.colour), 0.5);
        painter.line(line, Stroke::new(2.2, colour));
        paint_symbol(&painter, end, 6.5, player.colour);
    }
    if let Some(pointer) = response.hover_pos() {
        let turn = remap_clamp(pointer.x, plot.x_range(), 0.0..=last as f32).round() as usize;
        painter.vline(at(turn, 0).x, plot.y_range(), Stroke::new(1.0, INK));
        let seats = Seat::all(8).zip(scores.get(turn).into_iter().flatten());
        let standing = Text::list(seats.map(|(seat, score)| text![seat, format!(" {score}")]));
        response
            .on_hover_text_at_pointer(body(&text![format!("Turn {turn}: "), standing], players));
    }
}

fn badge(painter: &Painter, at: Pos2, number: usize) {
    painter.circle_filled(at, 9.0, ACCENT);
    painter.text(
        at,
        Align2::CENTER_CENTER,
        number,
        theme::bold(12.5),
        ON_ACCENT,
    );
}

/// Says whether it is to be watched.
fn moment(ui: &mut Ui, number: usize, moment: &Moment, players: &[Player]) -> bool {
    let row = ui.horizontal_top(|ui| {
        let (place, _) = ui.allocate_exact_size(Vec2::splat(20.0), Sense::hover());
        badge(ui.painter(), place.center(), number);
        ui.vertical(|ui| {
            ui.set_width(ui.available_width() - theme::target(ui.ctx()) - theme::GAP);
            ui.spacing_mut().item_spacing.y = 0.0;
            let gain = match (moment.took_the_lead, players.len()) {
                (_, 1) => format!(" gained {}", count(moment.swing, "point")),
                (true, _) => format!(" took the lead with a swing of {}", moment.swing),
                (false, _) => format!(" had a swing of {}", moment.swing),
            };
            let heading = text![format!("Turn {}: ", moment.turn), moment.seat, gain];
            ui.label(body(&heading, players));
            ui.label(words(
                &moment.text,
                players,
                FontId::proportional(12.5),
                FAINT,
            ));
        });
        icon_button(ui, icon::PLAY, &format!("Watch turn {}", moment.turn), "").clicked()
    });
    row.inner
}
