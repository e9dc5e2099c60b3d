//! One look for every panel: warm, dark and a little see-through, with brass for what matters.

use super::form::is_cramped;
use crate::{
    loading::{FontFile, Fonts},
    platform,
    settings::Settings,
};
use baize_pieces::{Colour, Rgb};
use baize_table::Beat;
use bevy::prelude::{Assets, Res, ResMut, Resource, Result};
use bevy_egui::{EguiContexts, egui::*};

pub const INK: Color32 = Color32::from_rgb(243, 233, 214);
pub const FAINT: Color32 = Color32::from_rgb(190, 176, 152);
pub const ACCENT: Color32 = Color32::from_rgb(232, 184, 92);
pub const ON_ACCENT: Color32 = Color32::from_rgb(40, 26, 10);
pub const RIGHT: Color32 = Color32::from_rgb(126, 214, 146);
pub const WRONG: Color32 = Color32::from_rgb(255, 150, 130);
pub const DARK: Color32 = Color32::from_rgb(30, 22, 17);
pub const RULE: Color32 = Color32::from_rgb(86, 68, 48);
const PANEL: Color32 = Color32::from_rgba_premultiplied(27, 20, 15, 232);

pub const GAP: f32 = 8.0;

/// The least size of anything that is pressed.
pub fn target(ctx: &Context) -> f32 {
    ctx.global_style().spacing.interact_size.y
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn title(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("title".into()))
}

pub fn paint(colour: Colour) -> Color32 {
    let Rgb(red, green, blue) = crate::palette::of(colour);
    Color32::from_rgb(red, green, blue)
}

/// A player's colour, light enough to read on a panel.
pub fn legible(colour: Colour) -> Color32 {
    paint(colour).lerp_to_gamma(
        Color32::WHITE,
        if colour == Colour::Black { 0.7 } else { 0.42 },
    )
}

pub fn panel() -> Frame {
    let shadow = Shadow {
        offset: [0, 3],
        blur: 14,
        spread: 0,
        color: Color32::from_black_alpha(110),
    };
    Frame::new()
        .fill(PANEL)
        .stroke(Stroke::new(1.0, RULE))
        .corner_radius(9)
        .inner_margin(9)
        .shadow(shadow)
}

pub fn page(ctx: &Context) -> Frame {
    panel()
        .fill(DARK)
        .corner_radius(12)
        .inner_margin(if is_cramped(ctx) { 10 } else { 20 })
}

/// The room inside a page that fills the screen.
pub fn page_room(ctx: &Context) -> Vec2 {
    ctx.content_rect().size() - page(ctx).total_margin().sum() - Vec2::splat(2.0 * GAP)
}

/// egui takes up new fonts one pass after it is given them.
#[derive(Resource, Default)]
pub struct Installed(u8);

impl Installed {
    pub fn is_ready(&self) -> bool {
        self.0 > 1
    }
}

pub fn install(
    mut contexts: EguiContexts,
    mut installed: ResMut<Installed>,
    mut beat: ResMut<Beat>,
    fonts: Res<Fonts>,
    files: Res<Assets<FontFile>>,
    settings: Res<Settings>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    if installed.0 == 0 {
        let mut definitions = FontDefinitions::default();
        for (name, handle) in [
            ("text", &fonts.text),
            ("bold", &fonts.bold),
            ("title", &fonts.title),
            ("icons", &fonts.icons),
        ] {
            let file = files.get(handle).ok_or("a font is missing")?;
            definitions
                .font_data
                .insert(name.into(), FontData::from_owned(file.0.clone()).into());
        }
        let fallbacks = definitions.families[&FontFamily::Proportional].clone();
        for (family, face) in [
            (FontFamily::Proportional, "text"),
            (bold(0.0).family, "bold"),
            (title(0.0).family, "title"),
        ] {
            let faces = [face, "icons", "text"]
                .map(String::from)
                .into_iter()
                .chain(fallbacks.clone());
            definitions.families.insert(family, faces.collect());
        }
        ctx.set_fonts(definitions);
        ctx.set_theme(Theme::Dark);
        ctx.all_styles_mut(style);
        beat.keep_awake();
    }
    installed.0 = installed.0.saturating_add(1);
    // The panels are laid out for 720 lines, and grow part of the way with a larger window.
    let window = ctx.content_rect().size() * ctx.zoom_factor();
    let room = (window / vec2(1280.0, 720.0)).min_elem();
    let zoom = if room > 1.0 {
        1.0 + (room - 1.0) * 0.5
    } else {
        (window.min_elem() / 360.0).clamp(0.5, 1.0)
    };
    // No scale may leave less room than a phone has.
    let zoom = (zoom * f32::from(settings.scale) / 100.0).min(zoom.max(window.min_elem() / 360.0));
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.set_zoom_factor((zoom * 20.0).round() / 20.0);
    Ok(())
}

fn style(style: &mut Style) {
    style.text_styles.extend([
        (TextStyle::Body, FontId::proportional(14.5)),
        (TextStyle::Button, FontId::proportional(14.5)),
        (TextStyle::Small, FontId::proportional(12.5)),
        (TextStyle::Heading, title(27.0)),
    ]);
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.25;
    style.spacing.item_spacing = vec2(GAP, 6.0);
    style.spacing.button_padding = vec2(11.0, 5.0);
    style.spacing.interact_size = Vec2::splat(if platform::is_touch_screen() {
        44.0
    } else {
        32.0
    });
    style.spacing.icon_width = 19.0;
    style.spacing.icon_width_inner = 11.0;
    style.spacing.tooltip_width = 320.0;
    style.spacing.menu_margin = Margin::same(9);
    style.spacing.scroll = style::ScrollStyle {
        bar_width: 7.0,
        foreground_color: true,
        ..style::ScrollStyle::solid()
    };

    let visuals = &mut style.visuals;
    // A blinking caret would keep the frames coming.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke.color = ACCENT;
    visuals.weak_text_color = Some(FAINT);
    (visuals.window_fill, visuals.window_stroke) = (DARK, Stroke::new(1.0, RULE));
    visuals.menu_corner_radius = 8.into();
    visuals.extreme_bg_color = Color32::from_rgb(17, 12, 9);
    visuals.faint_bg_color = Color32::from_rgb(41, 31, 24);
    (visuals.selection.bg_fill, visuals.selection.stroke) = (
        Color32::from_rgb(118, 84, 30),
        Stroke::new(1.0, Color32::from_rgb(255, 240, 205)),
    );
    visuals.slider_trailing_fill = true;
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, DARK, RULE),
        (
            &mut widgets.inactive,
            Color32::from_rgb(62, 48, 35),
            Color32::from_rgb(92, 73, 52),
        ),
        (&mut widgets.open, Color32::from_rgb(78, 60, 42), ACCENT),
        (&mut widgets.hovered, Color32::from_rgb(86, 66, 45), ACCENT),
        (&mut widgets.active, Color32::from_rgb(108, 82, 50), ACCENT),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.expansion) = (fill, fill, 0.0);
        (widget.bg_stroke, widget.fg_stroke) = (Stroke::new(1.0, edge), Stroke::new(1.5, INK));
        widget.corner_radius = 5.into();
    }
}
