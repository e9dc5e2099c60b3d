//! The page for making a card, tile or die by typing its faces.

use super::{
    Bench, bring_out,
    controls::{self, PAGE_WIDTH},
    preview::{Easel, Preview},
};
use crate::hud::{Desk, sandbox::editor, widgets::*};
use baize_import::own::{Typing, TypingKind};
use baize_media::Library;
use bevy_egui::egui::*;

/// What was typed last stays, since the next piece is often much the same.
pub struct Open {
    kind: TypingKind,
    each: [Typing; 3],
    preview: Preview,
}

const KINDS: [(TypingKind, &str); 3] = [
    (TypingKind::Card, "Card"),
    (TypingKind::Tile, "Tile"),
    (TypingKind::Die, "Die"),
];

impl Default for Open {
    fn default() -> Self {
        Self {
            kind: TypingKind::Card,
            each: KINDS.map(|(kind, _)| Typing::new(kind)),
            preview: Preview::default(),
        }
    }
}

/// Says whether it stays open.
pub fn show(ctx: &Context, desk: &mut Desk, bench: &mut Bench) -> bool {
    let (open, library, mut chosen) = (&mut bench.open.own.typing, &Library::default(), None);
    let is_open = dialog(ctx, "Type a piece", PAGE_WIDTH, |ui| {
        let place = controls::with_preview(ui, |ui| {
            choices(ui, &mut open.kind, &KINDS);
            fields(ui, &mut open.each[open.kind as usize]);
        });
        let piles = open.each[open.kind as usize].piles();
        let first = piles.iter().flatten().flat_map(|pile| &pile.items).take(1);
        let preview = &mut open.preview;
        Easel {
            ui,
            desk,
            library,
            preview,
        }
        .items(place, &Vec::from_iter(first), None);
        let fault = piles
            .as_ref()
            .err()
            .map(ToString::to_string)
            .or(bench.free.refusal.clone());
        controls::verdict(ui, fault.map_or(Ok(hint(open.kind).into()), Err));
        ui.add_enabled_ui(piles.is_ok(), |ui| {
            let button =
                ui.vertical_centered_justified(|ui| main_button(ui, "", "Put on the table"));
            chosen = piles.ok().filter(|_| button.inner.clicked());
        });
    });
    is_open && !chosen.is_some_and(|piles| bring_out(ctx, bench, piles, library))
}

fn hint(kind: TypingKind) -> &'static str {
    match kind {
        TypingKind::Card => "For a whole deck, bring a spreadsheet.",
        TypingKind::Tile => "Tiles of one shape and size stack.",
        TypingKind::Die => "Sides that are left over stay blank.",
    }
}

fn fields(ui: &mut Ui, typing: &mut Typing) {
    if typing.kind == TypingKind::Die {
        controls::line(ui, &mut typing.title, "Name", Typing::TITLE_LIMIT);
        controls::line(
            ui,
            &mut typing.text,
            "Faces, with commas between",
            Typing::TEXT_LIMIT,
        );
        choices(
            ui,
            &mut typing.sides,
            &[
                (4, "d4"),
                (6, "d6"),
                (8, "d8"),
                (10, "d10"),
                (12, "d12"),
                (20, "d20"),
            ],
        );
    } else {
        controls::line(ui, &mut typing.title, "Title", Typing::TITLE_LIMIT);
        controls::line(ui, &mut typing.text, "Text", Typing::TEXT_LIMIT);
        controls::line(
            ui,
            &mut typing.back,
            "Words on the back",
            Typing::TITLE_LIMIT,
        );
        if typing.kind == TypingKind::Tile {
            controls::outline(ui, &mut typing.outline);
        }
        controls::length(ui, &mut typing.length);
    }
    controls::count(ui, "How many", &mut typing.copies);
    typing.colour = editor::tints(ui, typing.colour).unwrap_or(typing.colour);
}
