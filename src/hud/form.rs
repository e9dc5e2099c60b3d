//! The kind of screen that the panels are laid out for.

use bevy_egui::egui::Context;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// A desktop or a tablet.
    Roomy,
    /// A phone held upright.
    Narrow,
    /// A phone on its side.
    Short,
}

impl Form {
    pub fn of(ctx: &Context) -> Self {
        let size = ctx.content_rect().size();
        match (size.x >= 900.0 && size.y >= 560.0, size.x > size.y) {
            (true, _) => Self::Roomy,
            (false, true) => Self::Short,
            (false, false) => Self::Narrow,
        }
    }
}

pub fn is_cramped(ctx: &Context) -> bool {
    Form::of(ctx) != Form::Roomy
}
