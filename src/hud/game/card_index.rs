//! Every card of a game, to browse and to search.

use super::{Desk, form::is_cramped, theme, widgets::*};
use crate::platform;
use baize_catalog::AnyGame;
use baize_rules::IndexCard;
use bevy_egui::egui::*;

const CARD: Vec2 = vec2(106.0, 148.0);
const ENLARGED: f32 = 400.0;

#[derive(Default)]
pub struct Search {
    words: String,
    group: Option<&'static str>,
    /// The card that is enlarged.
    chosen: usize,
}

/// Every word that was typed must be somewhere on the card.
fn matches(card: &IndexCard, search: &Search) -> bool {
    let all = format!("{} {} {}", card.name, card.group, card.words).to_lowercase();
    let typed = search.words.to_lowercase();
    search.group.is_none_or(|group| group == card.group)
        && typed.split_whitespace().all(|word| all.contains(word))
}

/// Says whether it stays open.
pub fn show(ctx: &Context, desk: &mut Desk, game: &AnyGame) -> bool {
    let cards = game.card_index();
    dialog(ctx, "All the cards", 1120.0, |ui| {
        let search = &mut desk.panels.search;
        let top = ui.cursor().top();
        ui.horizontal_wrapped(|ui| {
            let size = vec2(220.0, theme::target(ctx));
            let field = platform::text_box(ui, size, &mut search.words, "Search", 60);
            named(field, "Search");
            let mut groups: Vec<_> = cards.iter().map(|card| card.group).collect();
            groups.dedup();
            for group in groups {
                if toggle(ui, "", group, search.group == Some(group)).clicked() {
                    search.group = (search.group != Some(group)).then_some(group);
                }
            }
        });
        let found: Vec<usize> = (0..cards.len())
            .filter(|&index| matches(&cards[index], search))
            .collect();
        aside(ui, format!("{} of {} cards", found.len(), cards.len()));
        let chosen = (found.contains(&search.chosen).then_some(&search.chosen))
            .or(found.first())
            .map(|&index| &cards[index]);
        let height = theme::page_room(ctx).y - TITLE_HEIGHT - (ui.cursor().top() - top);
        let is_stacked = is_cramped(ctx) && ui.available_width() < height;
        let side = ENLARGED.min(if is_stacked { height * 0.6 } else { height });
        let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let (grid, large) = if is_stacked {
            whole.split_top_bottom_at_y(whole.bottom() - side)
        } else {
            whole.split_left_right_at_x(whole.right() - side * 0.76)
        };
        if let Some(card) = chosen {
            let place = Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(side), large);
            (desk.pictures).paint(ui, game, &card.enlarged, place, Color32::WHITE);
        }
        let mut ui = ui.new_child(UiBuilder::new().max_rect(grid));
        ui.spacing_mut().item_spacing = Vec2::splat(6.0);
        let columns = ((grid.width() - 10.0) / (CARD.x + 6.0)).max(1.0) as usize;
        let rows: Vec<_> = found.chunks(columns).collect();
        let area = ScrollArea::vertical().auto_shrink(false);
        area.show_rows(&mut ui, CARD.y, rows.len(), |ui, shown| {
            for row in &rows[shown] {
                ui.horizontal(|ui| row.iter().for_each(|&at| small(ui, desk, game, at)));
            }
        });
    })
}

fn small(ui: &mut Ui, desk: &mut Desk, game: &AnyGame, index: usize) {
    let card = &game.card_index()[index];
    let (place, response) = ui.allocate_exact_size(CARD, Sense::click());
    (desk.pictures).paint(ui, game, &card.picture, place, Color32::WHITE);
    if named(response, &card.name).contains_pointer() {
        desk.panels.search.chosen = index;
    }
}
