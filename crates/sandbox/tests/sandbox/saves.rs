use super::*;
use baize_rules::{Problem, Save};
use baize_sandbox::TableSize;
use serde_json::{Value, json};

/// Opens a save of one pawn, called Pip, after a change to its pile. `"HUGE"` becomes 1e999.
fn edited(edit: impl FnOnce(&mut Value)) -> Result<(Sandbox, Option<String>), Problem> {
    let mut table = Table::new();
    let pile = table.add("Pawn", [0.0; 2]);
    table.act(Op::Rename {
        pile,
        name: "Pip".into(),
    });
    let mut save: Value = serde_json::from_slice(&table.0.save().to_bytes()).unwrap();
    edit(&mut save["position"]["table"]["piles"][0]);
    Sandbox::open(&Save::from_bytes(
        save.to_string().replace("\"HUGE\"", "1e999").as_bytes(),
    )?)
}

#[test]
fn impossible_numbers_are_mended_with_the_piece_named() {
    let edits: [fn(&mut Value); 7] = [
        |pile| pile["pose"]["at"] = json!([1e39, -1e39]),
        |pile| pile["pose"]["at"] = json!([5000, 0]),
        |pile| pile["pose"]["turn"] = json!(1e39),
        |pile| pile["height"] = json!(-3),
        |pile| pile["items"][0]["scale"] = json!(0),
        |pile| pile["items"][0]["scale"] = json!(1e30),
        |pile| pile["items"][0]["posture"] = json!({ "tumbled": [0, 0, 0, 0] }),
    ];
    for edit in edits {
        let (sandbox, notice) = edited(edit).unwrap();
        assert!(notice.unwrap().contains("\"Pip\""));
        let piece = sandbox.view(Viewer::Public).layout().pieces.remove(0);
        assert!(TableSize::Small.bounds().contains(piece.pose.at) && piece.pose.turn.is_finite());
        assert!(piece.scale == 1.0 && piece.base == Some(0.0) && piece.posture.spin().is_sound());
    }
}

#[test]
fn what_cannot_be_mended_is_refused_with_the_piece_named() {
    let edits: [fn(&mut Value); 6] = [
        |pile| pile["pose"]["at"] = json!([null, 0]),
        |pile| pile["pose"]["at"] = json!(["HUGE", 0]),
        |pile| pile["items"][0]["model"] = json!("teapot"),
        |pile| pile["items"][0]["kind"] = json!({ "die": { "sides": 6, "shows": 0 } }),
        |pile| pile["items"] = json!([pile["items"][0], pile["items"][0]]),
        |pile| {
            pile["items"][0]["guides"] = json!([{ "pose": pile["pose"], "form": { "grid": { "pitch": 0, "cells": [2, 2] } } }])
        },
    ];
    for edit in edits {
        let problem = edited(edit).map(drop).unwrap_err().to_string();
        assert!(problem.contains("\"Pip\""), "{problem}");
    }
}

#[test]
fn opening_a_save_draws_no_lots_again() {
    let mut table = Table::new();
    let deck = table.add("Playing cards", [0.0; 2]);
    table.act(Op::Shuffle(vec![deck]));
    let mut opened = Table(Sandbox::open(&table.0.save()).unwrap().0);
    let same = opened.view().piles[0].id;
    assert_eq!(opened.names(same), table.names(deck));
    opened.act(Op::Shuffle(vec![same]));
    table.act(Op::Shuffle(vec![deck]));
    assert_eq!(opened.names(same), table.names(deck));
}

#[test]
fn reset_goes_back_to_a_named_set_up() {
    let mut table = Table::new();
    let deck = table.deck("abc", [5.0, 5.0]);
    assert!(table.0.save_set_up("  ").is_err());
    let save = table.0.save_set_up(" Whist ").unwrap();
    assert_eq!(save.name.as_deref(), Some("Whist"));
    table.act(Op::Deal {
        pile: deck,
        each: 1,
    });
    let mut opened = Table(Sandbox::open(&table.0.save()).unwrap().0);
    opened.act(Op::Reset);
    for table in [opened, Table(Sandbox::open(&save).unwrap().0)] {
        assert_eq!(table.names(table.near([5.0, 5.0])).concat(), "abc");
        assert_eq!(table.0.contents().count(), 3);
    }
}

#[test]
fn the_first_format_opens_whole() {
    let save = Save::from_bytes(include_bytes!(
        "../../../../tests/saves/format-1-sandbox.baize"
    ))
    .unwrap();
    let (sandbox, mended) = Sandbox::open(&save).unwrap();
    // A chess set, a pack, five dice, twenty chips, a bag, a counter and a timer.
    assert_eq!(
        (sandbox.contents().count(), mended),
        (33 + 54 + 5 + 20 + 3, None)
    );
    assert!(sandbox.save() == save);
}
