//! The link, its QR code, and how far it reaches.

use super::Panels;
use crate::{
    hud::{Desk, theme, widgets::*},
    platform,
};
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;
use qrcode::{EcLevel, QrCode};
use std::sync::Arc;

const FURTHER: &str = "For friends further away, put everyone on one private network such as Tailscale or ZeroTier, or have your router forward this port here and send your public address. Or make the room on a server.";
const NO_PAGE: &str = "The link opens only in the Baize app, under Play online, because the browser build is missing here. Make it with scripts/web --build, and host again.";

pub fn show(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let room = desk.room.as_mut()?;
    let (link, code) = (room.invitation()?, room.code()?.to_string());
    share(ui, &mut desk.online, &link, "Copy the link", |ui| {
        aside(ui, "The room's code");
        ui.label(RichText::new(code).font(theme::bold(18.0)));
    });
    let hosting = desk.rooms.hosting.as_ref().filter(|_| room.is_hosted);
    if hosting.is_some_and(|hosting| !hosting.has_page()) {
        ui.label(RichText::new(NO_PAGE).small().color(theme::WRONG));
    }
    let is_loopback = ["//127.", "//localhost", "//[::1]"]
        .iter()
        .any(|host| link.contains(host));
    aside(
        ui,
        match hosting {
            _ if is_loopback => {
                "This link works only on this computer. Whoever opens it can watch, or take an open seat."
            }
            Some(_) => {
                "Anyone on your network can open it, to watch or take an open seat, while Baize is open here."
            }
            None => "Whoever opens it can watch, or take an open seat.",
        },
    );
    if let Some(hosting) = hosting {
        if room.shared_as.len() > 1 && button(ui, "", "Try my next address").clicked() {
            room.shared_as.rotate_left(1);
        }
        if hosting.terms().is_on_network {
            aside(ui, FURTHER);
        } else {
            aside(
                ui,
                "For friends further away, point a tunnel such as ssh -R or cloudflared at this port, and send its address with the code. Or make the room on a server.",
            );
        }
    }
    Some(())
}

/// A link's QR code, with a button that copies it and the link itself.
pub fn share(
    ui: &mut Ui,
    panels: &mut Panels,
    link: &str,
    label: &str,
    beside: impl FnOnce(&mut Ui),
) {
    ui.horizontal_top(|ui| {
        qr_code(ui, link);
        ui.vertical(|ui| {
            beside(ui);
            if named(ui.button(format!("{}  Copy link", icon::COPY)), label).clicked() {
                panels.copied = Some((link.into(), platform::copy(link)));
            }
            match panels.copied.as_ref().filter(|(copied, _)| copied == link) {
                Some((_, true)) => _ = aside(ui, "The link is copied."),
                Some((_, false)) => _ = aside(ui, "The clipboard refused; use the code."),
                None => {}
            }
        });
    });
    let mut written =
        text::LayoutJob::simple_singleline(link.into(), FontId::proportional(13.0), theme::INK);
    written.wrap.break_anywhere = true;
    ui.add(Label::new(written).wrap());
}

fn qr_code(ui: &mut Ui, link: &str) -> Option<()> {
    const SIDE: f32 = 150.0;
    /// The blank modules round a code that readers need.
    const MARGIN: usize = 4;
    let make = || {
        QrCode::with_error_correction_level(link, EcLevel::L)
            .ok()
            .map(Arc::new)
    };
    let code = ui.data_mut(|data| {
        data.get_temp_mut_or_insert_with(Id::new(link), make)
            .clone()
    })?;
    // A module is whole pixels, or its edges would blur.
    let (modules, pixel) = (code.width() + 2 * MARGIN, 1.0 / ui.pixels_per_point());
    let module = (SIDE / modules as f32 / pixel).round().max(1.0) * pixel;
    let (rect, response) =
        ui.allocate_exact_size(Vec2::splat(module * modules as f32), Sense::hover());
    named(response, "QR code");
    let corner = (rect.min / pixel).round() * pixel;
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(Rect::from_min_size(corner, rect.size()), Color32::WHITE);
    for (x, y) in (0..code.width()).flat_map(|y| (0..code.width()).map(move |x| (x, y))) {
        if code[(x, y)] == qrcode::Color::Dark {
            let at = corner + vec2((x + MARGIN) as f32, (y + MARGIN) as f32) * module;
            mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(module)), Color32::BLACK);
        }
    }
    ui.painter().add(mesh);
    Some(())
}
