//! The controls that a prompt describes, for its form and its callouts.

use super::{
    guide,
    theme::{self, ACCENT, WRONG},
    widgets::*,
};
use crate::{hud::guide::mark_control, play::Session};
use baize_pieces::{Field, Gesture, Input, Text};
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

/// Draws fields, and collects what is done with them.
pub struct Fields<'a> {
    pub session: &'a Session,
    pub made: Vec<Gesture>,
}

impl<'a> Fields<'a> {
    pub fn new(session: &'a Session) -> Self {
        Self {
            session,
            made: Vec::new(),
        }
    }

    pub fn say(&self, ui: &mut Ui, text: &Text, colour: Color32) {
        if !text.is_empty() {
            let job = words(
                text,
                &self.session.players,
                FontId::proportional(14.0),
                colour,
            );
            ui.add(Label::new(job).wrap());
        }
    }

    pub fn confide(&self, ui: &mut Ui, secret: &Text) {
        if self.session.is_asked_alone() {
            self.say(ui, secret, ACCENT);
        }
    }

    pub fn warn(&self, ui: &mut Ui, text: &Text) {
        self.say(ui, text, WRONG);
    }

    pub fn row(&mut self, ui: &mut Ui, fields: &[Field]) {
        if !fields.is_empty() {
            ui.horizontal_wrapped(|ui| fields.iter().for_each(|field| self.field(ui, field)));
        }
    }

    fn field(&mut self, ui: &mut Ui, field: &Field) {
        let label = self.session.spell(&field.label);
        let response = match field.input {
            Input::Button { is_main } => {
                let response = if is_main {
                    main_button(ui, "", &label)
                } else {
                    button(ui, "", &label)
                };
                guide::mark_button(self.session, &field.id, &response);
                self.made
                    .extend(response.clicked().then(|| Gesture::Press(field.id.clone())));
                response
            }
            Input::Switch(is_on) => {
                let symbol = if is_on {
                    icon::CHECK_SQUARE
                } else {
                    icon::SQUARE
                };
                let response = toggle(ui, symbol, &label, is_on);
                self.mark(field, &response, |_| true);
                if response.clicked() {
                    self.fill(field, (!is_on).into());
                }
                response
            }
            Input::Amount { value, least, most } => self.amount(ui, field, value, least..=most),
            Input::Choice {
                chosen,
                ref options,
            } => self.choice(ui, field, chosen, options),
        };
        if !field.help.is_empty() {
            response.on_hover_text(body(&field.help, &self.session.players));
        }
    }

    /// Rings a control if it `leads` to the value that a guide asks of its field.
    fn mark(&self, field: &Field, control: &Response, leads: impl Fn(u32) -> bool) {
        if let Some(Gesture::Fill { field: id, value }) = self.session.marked()
            && *id == field.id
            && leads(*value)
        {
            mark_control(control);
        }
    }

    fn fill(&mut self, field: &Field, value: u32) {
        let field = field.id.clone();
        self.made.push(Gesture::Fill { field, value });
    }

    /// Its parts keep together on one line. Returns the label.
    fn amount(
        &mut self,
        ui: &mut Ui,
        field: &Field,
        value: u32,
        range: std::ops::RangeInclusive<u32>,
    ) -> Response {
        let (target, name) = (theme::target(ui.ctx()), self.session.spell(&field.label));
        let label = ui
            .painter()
            .layout_job(body(&field.label, &self.session.players));
        let size = vec2(label.size().x + 2.0 * target + 39.0, target);
        let parts = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            let label = ui.label(label);
            ui.add_space(3.0);
            let mut step = |ui: &mut Ui, symbol, way, to: u32| {
                let control = icon_button(ui, symbol, &format!("{name}: {way}"), "");
                self.mark(field, &control, |wanted| {
                    wanted.cmp(&value) == to.cmp(&value)
                });
                if control.clicked() && range.contains(&to) {
                    self.fill(field, to);
                }
            };
            step(ui, icon::MINUS, "less", value.saturating_sub(1));
            ui.add_sized(
                [26.0, target],
                Label::new(RichText::new(value.to_string()).font(theme::bold(16.0))),
            );
            step(ui, icon::PLUS, "more", value + 1);
            label
        });
        parts.inner
    }

    fn choice(
        &mut self,
        ui: &mut Ui,
        field: &Field,
        chosen: Option<u32>,
        options: &[Text],
    ) -> Response {
        let (players, name) = (&self.session.players, self.session.spell(&field.label));
        let mut caption = field.label.clone();
        if let Some(option) = chosen.and_then(|chosen| options.get(chosen as usize)) {
            caption = caption.and(": ").and(option.clone());
        }
        let caption = body(&caption.and(format!("  {}", icon::CARET_DOWN)), players);
        let wanted =
            ui.painter().layout_job(caption.clone()).size().x + 2.0 * ui.spacing().button_padding.x;
        let size = vec2(
            (wanted + 1.0).min(ui.max_rect().width()),
            theme::target(ui.ctx()),
        );
        let response = named(ui.add_sized(size, Button::new(caption).truncate()), &name);
        let list = Id::new(("choice", field.id.as_str()));
        self.mark(field, &response, |_| !Popup::is_id_open(ui.ctx(), list));
        Popup::menu(&response).id(list).show(|ui| {
            let room = theme::page_room(ui.ctx());
            ui.set_max_width(room.x.min(400.0));
            ScrollArea::vertical()
                .max_height((room.y * 0.6).min(340.0))
                .show(ui, |ui| {
                    for (index, option) in (0..).zip(options) {
                        let entry =
                            Button::selectable(chosen == Some(index), body(option, players));
                        let entry = named(ui.add(entry), &self.session.spell(option));
                        self.mark(field, &entry, |wanted| wanted == index);
                        if entry.clicked() {
                            self.fill(field, index);
                        }
                    }
                });
        });
        response
    }
}
