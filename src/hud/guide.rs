//! What guided games share: the card that says what to do, and the marks that show where.

use super::{
    Desk,
    form::{Form, is_cramped},
    theme::{self, ACCENT, FAINT, GAP, INK},
    widgets::*,
};
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

/// Nothing else on the table or the panels has this colour.
const MARK: Color32 = Color32::from_rgb(90, 225, 255);
const SHADE: Color32 = Color32::from_black_alpha(220);

pub struct Card<'a> {
    /// Counted from 0.
    pub step: usize,
    pub steps: usize,
    pub title: &'a str,
    pub teach: &'a str,
    pub task: &'a str,
    /// It is greyed while others play.
    pub is_asked: bool,
}

/// Across the top of the free room. Says whether the player has left the guide.
pub fn card(ctx: &Context, free: &mut Rect, desk: &mut Desk, card: &Card) -> bool {
    let frame = (theme::panel().fill(theme::DARK))
        .stroke(Stroke::new(1.0, MARK))
        .inner_margin(Margin::symmetric(11, 6));
    let (room, mut has_left) = (free.shrink(GAP), false);
    let shown = pinned("guide", Align2::LEFT_TOP, room.min).show(ctx, |ui| {
        frame.show(ui, |ui| {
            ui.set_width(room.width() - frame.total_margin().sum().x);
            ui.spacing_mut().item_spacing.y = 1.0;
            let is_folded = is_cramped(ctx) && desk.panels.folded_step == Some(card.step);
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    has_left = way_out(ui, card).clicked();
                    let (sign, name) = match is_folded {
                        true => (icon::CARET_DOWN, "Unfold the guide"),
                        false => (icon::CARET_UP, "Fold the guide"),
                    };
                    if is_cramped(ctx) && icon_button(ui, sign, name, "").clicked() {
                        desk.panels.folded_step = (!is_folded).then_some(card.step);
                    }
                    aside(ui, format!("{} of {}", card.step + 1, card.steps));
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        let title = RichText::new(card.title).font(theme::title(20.0));
                        ui.add(Label::new(title.color(ACCENT)).truncate());
                    });
                });
            });
            let size = if Form::of(ctx) == Form::Roomy {
                14.5
            } else {
                13.0
            };
            if !is_folded {
                ui.label(RichText::new(card.teach).size(size).color(INK));
            }
            let task = RichText::new(card.task).font(theme::bold(size));
            let task = ui.label(task.color(if card.is_asked { MARK } else { FAINT }));
            ctx.accesskit_node_builder(task.id, |node| node.set_live(accesskit::Live::Polite));
        });
    });
    free.min.y = shown.response.rect.bottom();
    has_left
}

fn way_out(ui: &mut Ui, card: &Card) -> Response {
    match card.step + 1 == card.steps {
        true => main_button(ui, icon::PLAY, "Play on"),
        false if is_cramped(ui.ctx()) => icon_button(ui, icon::X, "Leave the guide", ""),
        false => {
            button(ui, icon::X, "Leave the guide").on_hover_text("Play on from here as you like")
        }
    }
}

/// Rings a control, and scrolls to it when it is first marked.
pub fn mark_control(control: &Response) {
    let (ctx, memory) = (&control.ctx, Id::new("marked control"));
    if ctx.data(|data| data.get_temp(memory)) != Some(control.id) {
        ctx.data_mut(|data| data.insert_temp(memory, control.id));
        control.scroll_to_me_animation(None, style::ScrollAnimation::none());
    }
    if control.interact_rect.is_positive() {
        let painter = ctx.layer_painter(control.layer_id);
        painter.rect_stroke(
            control.interact_rect,
            5,
            Stroke::new(3.0, MARK),
            StrokeKind::Outside,
        );
        name_place(ctx, "Marked", control.interact_rect.center());
    }
}

/// An arrow to a place on the table: `from` the piece that is to go there, or else from above.
pub fn mark_place(ctx: &Context, from: Option<Pos2>, to: Pos2) {
    const RADIUS: f32 = 14.0;
    let painter = ctx.layer_painter(LayerId::new(Order::Background, Id::new("guide's marks")));
    let from = from.filter(|from| from.distance(to) > 2.0 * RADIUS);
    let start = from.unwrap_or(to - vec2(0.0, 3.6 * RADIUS));
    let bend = start.lerp(to, 0.5) - vec2(0.0, 0.25 * (to.x - start.x).abs());
    let way = (to - bend).normalized();
    let tip = to - way * from.map_or(8.0, |_| RADIUS + 3.0);
    let along = |share: f32| start.lerp(bend, share).lerp(bend.lerp(tip, share), share);
    let shaft: Vec<_> = (0..=24u8)
        .map(|step| along(f32::from(step) / 24.0))
        .collect();
    let barb = |side: f32| tip - way * 12.0 + way.rot90() * 8.0 * side;
    for stroke in [Stroke::new(7.0, SHADE), Stroke::new(3.0, MARK)] {
        if from.is_some() {
            painter.circle_stroke(to, RADIUS, stroke);
        }
        painter.line(shaft.clone(), stroke);
        painter.line(vec![barb(-1.0), tip, barb(1.0)], stroke);
    }
    if let Some(from) = from {
        painter.circle(from, 6.0, MARK, Stroke::new(2.0, SHADE));
    }
}
