//! Small pieces that the panels share.

use super::{
    form::Form,
    theme::{self, ACCENT, INK, ON_ACCENT},
};
use baize_pieces::{Colour, Span, Text};
use baize_rules::{Control, Level, Player};
use bevy_egui::egui::{text::LayoutJob, *};
use egui_phosphor::regular::{CHECK_CIRCLE, X_CIRCLE};
use std::collections::BTreeMap;

/// The controls drawn in this pass, by name, with their middles in the window's logical pixels.
type Controls = BTreeMap<String, [f32; 2]>;

pub fn controls_on_screen(ctx: &Context) -> Controls {
    ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

pub fn forget_controls(ctx: &Context) {
    ctx.data_mut(|data| {
        data.remove::<Controls>(Id::NULL);
        data.remove::<String>(Id::NULL);
    });
}

pub fn focused_control(ctx: &Context) -> Option<String> {
    ctx.data(|data| data.get_temp(Id::NULL))
}

/// Gives a control its name for a screen reader, and lists it so that a test can find it.
pub fn named(response: Response, name: &str) -> Response {
    (response.ctx).accesskit_node_builder(response.id, |node| node.set_label(name));
    if response.has_focus() {
        (response.ctx).data_mut(|data| data.insert_temp(Id::NULL, name.to_owned()));
        let ring = Stroke::new(2.0, INK);
        let painter = response.ctx.layer_painter(response.layer_id);
        painter.rect_stroke(response.interact_rect, 5, ring, StrokeKind::Outside);
    }
    if response.gained_focus() {
        response.scroll_to_me_animation(None, style::ScrollAnimation::none());
    }
    if response.enabled() && response.interact_rect.is_positive() {
        name_place(&response.ctx, name, response.interact_rect.center());
    }
    response
}

pub fn name_place(ctx: &Context, name: &str, at: Pos2) {
    let at = at * ctx.zoom_factor();
    ctx.data_mut(|data| {
        data.get_temp_mut_or_default::<Controls>(Id::NULL)
            .insert(name.into(), at.into())
    });
}

fn captioned(icon: &str, label: &str) -> String {
    if icon.is_empty() {
        label.into()
    } else {
        format!("{icon}  {label}")
    }
}

pub fn button(ui: &mut Ui, icon: &str, label: &str) -> Response {
    named(ui.button(captioned(icon, label)), label)
}

pub fn toggle(ui: &mut Ui, icon: &str, label: &str, is_on: bool) -> Response {
    named(
        ui.add(Button::new(captioned(icon, label)).selected(is_on)),
        label,
    )
}

/// The one button that a screen leads to.
pub fn main_button(ui: &mut Ui, icon: &str, label: &str) -> Response {
    let caption = RichText::new(captioned(icon, label))
        .font(theme::bold(15.0))
        .color(ON_ACCENT);
    named(ui.add(Button::new(caption).fill(ACCENT)), label)
}

/// A square button whose name shows on hover.
pub fn icon_button(ui: &mut Ui, icon: &str, name: &str, keys: &str) -> Response {
    let response = ui.scope(|ui| {
        ui.spacing_mut().button_padding = Vec2::ZERO;
        ui.add_sized(
            Vec2::splat(theme::target(ui.ctx())),
            Button::new(RichText::new(icon).size(18.0)),
        )
    });
    named(response.inner, name).on_hover_text(if keys.is_empty() {
        name.into()
    } else {
        format!("{name} ({keys})")
    })
}

pub fn choices<T: PartialEq + Copy>(ui: &mut Ui, value: &mut T, choices: &[(T, &str)]) {
    ui.horizontal_wrapped(|ui| {
        for &(choice, name) in choices {
            if toggle(ui, "", name, *value == choice).clicked() {
                *value = choice;
            }
        }
    });
}

/// A value between a minus and a plus. Gives -1 or 1 when one is pressed.
pub fn stepper(ui: &mut Ui, label: &str, value: &str) -> i32 {
    use egui_phosphor::regular::{MINUS, PLUS};
    let row = ui.horizontal(|ui| {
        ui.label(label);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let more = icon_button(ui, PLUS, &format!("{label}: more"), "").clicked();
            ui.add_sized([64.0, theme::target(ui.ctx())], Label::new(value));
            i32::from(more)
                - i32::from(icon_button(ui, MINUS, &format!("{label}: less"), "").clicked())
        })
    });
    row.inner.inner
}

/// A panel down the right side, or across the bottom of an upright phone. Says whether it stays open.
pub fn drawer(ctx: &Context, free: &mut Rect, title: &str, contents: impl FnOnce(&mut Ui)) -> bool {
    let whole = ctx.content_rect().with_min_y(free.top()).shrink(theme::GAP);
    let rect = if Form::of(ctx) == Form::Narrow {
        free.max.y = whole.center().y;
        whole.with_min_y(free.max.y)
    } else {
        free.max.x = whole.right() - 300.0;
        whole.with_min_x(free.max.x)
    };
    let frame = theme::panel().fill(theme::DARK);
    let shown = pinned(title, Align2::LEFT_TOP, rect.min)
        .order(Order::Foreground)
        .show(ctx, |ui| {
            frame.show(ui, |ui| {
                let size = rect.size() - frame.total_margin().sum();
                ui.set_width(size.x);
                ui.set_height(size.y);
                let is_closed = ui.horizontal(|ui| {
                    subheading(ui, title);
                    let close = |ui: &mut Ui| {
                        icon_button(ui, egui_phosphor::regular::X, "Close", "Esc").clicked()
                    };
                    ui.with_layout(Layout::right_to_left(Align::Center), close)
                        .inner
                });
                contents(ui);
                !is_closed.inner
            })
        });
    shown.inner.inner
}

pub fn subheading(ui: &mut Ui, words: &str) {
    ui.label(RichText::new(words).font(theme::title(20.0)).color(ACCENT));
}

pub fn aside(ui: &mut Ui, words: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(words).small().weak()).wrap())
}

/// Words with each player's name in their colour.
pub fn words(text: &Text, players: &[Player], font: FontId, colour: Color32) -> LayoutJob {
    let mut job = LayoutJob::default();
    append_words(&mut job, text, players, font, colour);
    job
}

pub fn append_words(
    job: &mut LayoutJob,
    text: &Text,
    players: &[Player],
    font: FontId,
    colour: Color32,
) {
    let name_font = if font.family == FontFamily::Proportional {
        theme::bold(font.size)
    } else {
        font.clone()
    };
    for span in text.spans() {
        match span {
            Span::Words(words) => job.append(words, 0.0, TextFormat::simple(font.clone(), colour)),
            Span::Met(is_met) => {
                let (sign, colour) = if *is_met {
                    (CHECK_CIRCLE, theme::RIGHT)
                } else {
                    (X_CIRCLE, theme::WRONG)
                };
                job.append(
                    &format!("{sign} "),
                    0.0,
                    TextFormat::simple(font.clone(), colour),
                );
            }
            Span::Seat(seat) => {
                if let Some(player) = players.get(seat.index()) {
                    job.append(
                        &player.name,
                        0.0,
                        TextFormat::simple(name_font.clone(), theme::legible(player.colour)),
                    );
                }
            }
        }
    }
}

pub fn body(text: &Text, players: &[Player]) -> LayoutJob {
    words(text, players, FontId::proportional(14.0), INK)
}

pub fn control_name(control: Control) -> &'static str {
    match control {
        Control::Human => "Person",
        Control::Bot(Level::Random) => "Random bot",
        Control::Bot(Level::Easy) => "Easy bot",
        Control::Bot(Level::Normal) => "Normal bot",
        Control::Bot(Level::Hard) => "Hard bot",
    }
}

/// Each colour has a shape of its own, for those who cannot tell the colours apart.
pub fn paint_symbol(painter: &Painter, middle: Pos2, radius: f32, colour: Colour) {
    let (corners, reach, notch, lean) = match colour {
        Colour::Red => (24, 0.92, 1.0, 0.0),
        Colour::Blue => (4, 1.15, 1.0, 0.5),
        Colour::Green => (3, 1.15, 1.0, 0.0),
        Colour::Yellow => (10, 1.2, 0.5, 0.0),
        Colour::Black => (4, 1.1, 1.0, 0.0),
        Colour::White => (6, 1.0, 1.0, 0.0),
        Colour::Purple => (8, 1.2, 0.45, 0.0),
        Colour::Orange => (3, 1.15, 1.0, 0.5),
    };
    let corner = |index: i32| {
        let angle = (index as f32 + lean) / corners as f32 * std::f32::consts::TAU;
        middle
            + vec2(angle.sin(), -angle.cos())
                * radius
                * reach
                * if index % 2 == 1 { notch } else { 1.0 }
    };
    let mut fan = Mesh::default();
    fan.colored_vertex(middle, theme::paint(colour));
    for index in 0..corners {
        fan.colored_vertex(corner(index), theme::paint(colour));
        fan.add_triangle(0, index as u32 + 1, (index as u32 + 1) % corners as u32 + 1);
    }
    painter.add(fan);
    painter.add(Shape::closed_line(
        (0..corners).map(corner).collect(),
        Stroke::new(1.2, theme::legible(colour)),
    ));
}

pub fn symbol(ui: &mut Ui, colour: Colour) {
    let (rect, _) = ui.allocate_exact_size(vec2(18.0, 26.0), Sense::hover());
    paint_symbol(ui.painter(), rect.center(), 7.5, colour);
}

/// A panel that stays where it is put. `pivot` is the corner of it that lies at `at`.
pub fn pinned(name: &str, pivot: Align2, at: Pos2) -> Area {
    Area::new(Id::new(name))
        .pivot(pivot)
        .fixed_pos(at)
        .fade_in(false)
        .constrain(false)
}

/// A page in the middle of the screen, over everything else. Says whether it stays open.
pub fn dialog(ctx: &Context, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let id = Id::new(("dialog", title));
    let modal = Modal::new(id)
        .area(Modal::default_area(id).fade_in(false))
        .frame(theme::page(ctx))
        .backdrop_color(Color32::from_black_alpha(120));
    let shown = modal.show(ctx, |ui| {
        ui.set_width(width.min(theme::page_room(ctx).x));
        let is_closed = ui.horizontal(|ui| {
            ui.heading(title);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                icon_button(ui, egui_phosphor::regular::X, "Close", "Esc").clicked()
            })
            .inner
        });
        ui.add_space(4.0);
        contents(ui);
        is_closed.inner
    });
    !shown.inner && !shown.should_close()
}

/// A column that scrolls once it would outgrow its page, less `reserved` for what is round it.
pub fn scrolling(ui: &mut Ui, reserved: f32, contents: impl FnOnce(&mut Ui)) {
    let height = (theme::page_room(ui.ctx()).y - reserved).max(80.0);
    let area = ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height);
    area.auto_shrink([false, true])
        .show(ui, |ui| ui.vertical(contents));
}

/// The height of a dialog's title.
pub const TITLE_HEIGHT: f32 = 60.0;
