//! The page that asks what some files become.

use super::{
    Bench, bring_out,
    controls::{self, PAGE_WIDTH},
    draft::Draft,
    lend,
    preview::Easel,
};
use crate::{
    free::Free,
    hud::{Desk, theme, widgets::*},
    notices::About,
    platform,
};
use baize_import::own::{Back, Becomes, Spreadsheet};
use baize_media::{MediaId, make};
use baize_pieces::{Item, Pile};
use baize_sandbox::{NAME_LIMIT, Op};
use bevy_egui::egui::*;
use egui_phosphor::regular as icon;

/// Says whether it stays open.
pub fn show(ctx: &Context, desk: &mut Desk, bench: &mut Bench) -> bool {
    let Some(mut draft) = bench.open.own.draft.take() else {
        return false;
    };
    let is_tracing = draft.trace();
    if is_tracing {
        ctx.request_repaint();
    }
    if draft.haul.is_empty() {
        draft
            .haul
            .skipped
            .last()
            .into_iter()
            .for_each(|problem| desk.notices.warn(About::File, problem));
        return false;
    }
    let mut is_done = false;
    let is_open = dialog(ctx, "Bring to the table", PAGE_WIDTH, |ui| {
        let place = controls::with_preview(ui, |ui| choose(ui, desk, &mut draft));
        draft.make();
        preview(ui, place, desk, &mut draft);
        let is_waiting = is_tracing && draft.plan.becomes.is_cut();
        let made = match &bench.free.refusal {
            Some(refusal) => Err(refusal.clone()),
            None if is_waiting => Ok("Tracing the outline…".into()),
            None => draft.piles().map(|piles| summary(&draft, piles)),
        };
        controls::verdict(ui, made);
        ui.add_enabled_ui(draft.piles().is_ok(), |ui| {
            ui.vertical_centered_justified(|ui| is_done = finish(ui, bench, &draft))
        });
    });
    bench.open.own.draft = Some(draft);
    is_open && !is_done
}

fn finish(ui: &mut Ui, bench: &mut Bench, draft: &Draft) -> bool {
    let (haul, ctx) = (&draft.haul, ui.ctx().clone());
    let add = |bench: &mut Bench| {
        let piles = draft.piles().unwrap_or_default().to_vec();
        bring_out(&ctx, bench, piles, &haul.library)
    };
    let Some(sheet) = haul
        .spreadsheet
        .as_ref()
        .filter(|sheet| is_on_table(sheet, &bench.free))
    else {
        return main_button(ui, "", "Put on the table").clicked() && add(bench);
    };
    let [updates, adds] = ui.columns_const(|[left, right]| {
        let left = left.vertical_centered_justified(|ui| main_button(ui, "", "Update the cards"));
        let right = right.vertical_centered_justified(|ui| button(ui, "", "Add another deck"));
        [left.inner.clicked(), right.inner.clicked()]
    });
    if updates {
        let faces = sheet.faces(haul, make::CARD);
        let named = faces
            .iter()
            .flat_map(|face| MediaId::named_in(face.as_str()));
        lend(&haul.library, named.collect(), &bench.free);
        bench.free.put_back();
        bench.free.act(Op::Reprint(faces));
        return bench.free.refusal.is_none();
    }
    adds && add(bench)
}

fn is_on_table(sheet: &Spreadsheet, free: &Free) -> bool {
    let tops = free.view.piles.iter().map(|seen| &seen.top);
    let held = free.view.hands.iter().flat_map(|hand| &hand.items);
    let buried = free
        .local()
        .into_iter()
        .flat_map(|own| own.contents().items());
    let mut all = tops.chain(held).chain(buried);
    all.any(|item| sheet.made(item))
}

fn preview(ui: &Ui, place: Rect, desk: &mut Desk, draft: &mut Draft) {
    let mut preview = std::mem::take(&mut draft.preview);
    let piles = draft.piles().unwrap_or_default().iter();
    let mut items: Vec<&Item> = piles
        .flat_map(|pile| pile.items.iter().rev())
        .take(400)
        .collect();
    items.dedup();
    let first = draft
        .plan
        .faces(&draft.haul)
        .first()
        .map(|own| own.content.id);
    let sheet = first.filter(|_| draft.plan.becomes == Becomes::CardSheet);
    let mut easel = Easel {
        ui,
        desk,
        library: &draft.haul.library,
        preview: &mut preview,
    };
    easel.items(
        place,
        &items[..items.len().min(4)],
        sheet.map(|id| (id, draft.plan.grid)),
    );
    draft.preview = preview;
}

fn summary(draft: &Draft, piles: &[Pile]) -> String {
    let Some(first) = piles.first().and_then(|pile| pile.items.first()) else {
        return String::new();
    };
    let count = baize_pieces::count(
        piles.iter().map(|pile| pile.items.len()).sum::<usize>() as i64,
        &first.family,
    );
    match (draft.plan.becomes, draft.plan.size(&draft.haul)) {
        (Becomes::Figure | Becomes::Token | Becomes::Model, _) => {
            format!("{count}, {} cm at the longest", draft.plan.length)
        }
        (_, [width, height]) => format!("{count}, {width:.1} by {height:.1} cm"),
    }
}

fn kind_name(becomes: Becomes, is_many: bool) -> &'static str {
    let names = match becomes {
        Becomes::Card => ["Card", "Deck"],
        Becomes::Tile => ["Tile", "Tiles"],
        Becomes::Board => ["Board", "Boards"],
        Becomes::Figure => ["Figure", "Figures"],
        Becomes::Token => ["Token", "Tokens"],
        Becomes::CardSheet => ["Card sheet", "Card sheets"],
        Becomes::Model => ["Model", "Models"],
        Becomes::Deck => ["Deck"; 2],
    };
    names[usize::from(is_many)]
}

fn choose(ui: &mut Ui, desk: &mut Desk, draft: &mut Draft) {
    let (kinds, is_many) = (
        Becomes::choices(&draft.haul),
        draft.plan.faces(&draft.haul).len() > 1,
    );
    if kinds.len() > 1 {
        let mut becomes = draft.plan.becomes;
        choices(
            ui,
            &mut becomes,
            &Vec::from_iter(kinds.iter().map(|&kind| (kind, kind_name(kind, is_many)))),
        );
        if becomes != draft.plan.becomes {
            draft.choose(becomes);
        }
    }
    let plan = &mut draft.plan;
    controls::line(ui, &mut plan.name, "Name", NAME_LIMIT);
    match plan.becomes {
        Becomes::Tile => controls::outline(ui, &mut plan.outline),
        Becomes::CardSheet => {
            let before = plan.grid;
            controls::count(ui, "Across", &mut plan.grid[0]);
            controls::count(ui, "Down", &mut plan.grid[1]);
            if plan.grid != before {
                plan.cards = plan.grid[0].saturating_mul(plan.grid[1]);
            }
            controls::count(
                ui,
                if is_many {
                    "Cards on the last"
                } else {
                    "Cards"
                },
                &mut plan.cards,
            );
        }
        _ => {}
    }
    controls::length(ui, &mut plan.length);
    back(ui, desk, draft);
    left_out(ui, desk, draft);
}

fn back(ui: &mut Ui, desk: &mut Desk, draft: &mut Draft) {
    let Draft {
        haul,
        plan,
        wants_back,
        ..
    } = draft;
    let (is_sheet, is_model) = (
        plan.becomes == Becomes::CardSheet,
        plan.becomes == Becomes::Model,
    );
    let mut backs = vec![(
        Back::Plain,
        if is_model { "None" } else { "Plain" }.to_owned(),
    )];
    if !is_model && plan.becomes != Becomes::Deck {
        backs.push((Back::LikeFace, "Like the face".into()));
    }
    backs.extend(is_sheet.then(|| (Back::LastCell, "The last cell".into())));
    if haul.pictures.len() > 1 || Becomes::choices(haul).len() == 1 {
        for picture in &haul.pictures {
            let (id, name) = (picture.content.id, make::name(picture.stem()));
            backs.extend(is_sheet.then(|| (Back::Sheet(id), format!("{name}, cell by cell"))));
            backs.push((Back::Picture(id), name));
        }
    }
    let label = if is_model { "Texture" } else { "Back" };
    ui.horizontal(|ui| {
        ui.label(label);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if icon_button(ui, icon::IMAGE, "Pick a picture for it", "").clicked() {
                *wants_back = true;
                desk.saves.ask_for(platform::ask_for_file, &desk.wake);
            }
            let chosen = backs.iter().find(|(own, _)| *own == plan.back);
            let list = ComboBox::from_id_salt("back")
                .width(ui.available_width().min(190.0))
                .truncate()
                .selected_text(chosen.map_or("Like the face", |own| &own.1))
                .show_ui(ui, |ui| {
                    for (own, name) in &backs {
                        named(ui.selectable_value(&mut plan.back, *own, name), name);
                    }
                });
            named(list.response, label);
        })
    });
}

fn left_out(ui: &mut Ui, desk: &mut Desk, draft: &Draft) {
    const SHOWN: usize = 50;
    let missing = (draft.haul.spreadsheet.iter()).flat_map(|sheet| sheet.missing(&draft.haul));
    let missing = missing
        .map(|(row, name)| format!("Row {row} names the picture {name}, which is not here."));
    let mut lines = Vec::from_iter(missing);
    if !lines.is_empty() && button(ui, icon::IMAGES, "Add the pictures").clicked() {
        desk.saves.ask_for(platform::ask_for_files, &desk.wake);
    }
    lines.extend(draft.haul.skipped.iter().map(ToString::to_string));
    let more = lines.len().saturating_sub(SHOWN);
    lines.truncate(SHOWN);
    lines.extend((more > 0).then(|| format!("And {more} more.")));
    for line in lines {
        ui.add(Label::new(RichText::new(line).small().color(theme::WRONG)).wrap());
    }
}
