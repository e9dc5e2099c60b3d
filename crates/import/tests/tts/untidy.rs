use super::*;
use baize_import::tts::is_meant;

fn changed(value: &Value, change: &impl Fn(&str, Value) -> Vec<(String, Value)>) -> Value {
    match value {
        Value::Array(all) => all.iter().map(|own| changed(own, change)).collect(),
        Value::Object(fields) => (fields.iter())
            .flat_map(|(key, own)| change(key, changed(own, change)))
            .collect(),
        other => other.clone(),
    }
}

#[test]
fn a_file_as_editors_and_scripts_write_it_gives_the_same_table() {
    let table = |bytes: &[u8]| opened(&with_files(&Source::read(bytes).unwrap())).save();
    let utf16 = format!("\u{feff}{HARBOUR}");
    let utf16 = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let noisy = changed(&harbour(), &|key, value| {
        let quoted =
            matches!(value, Value::Number(_) | Value::Bool(_)).then(|| json!(value.to_string()));
        let mut fields = vec![(key.to_owned(), quoted.unwrap_or(value))];
        if key == "Name" {
            fields.push((
                "Future".into(),
                json!({"ContainedObjects": [{"Name": "Card"}]}),
            ));
            fields.extend(["XmlUI", "Tags", "CustomShader"].map(|key| (key.into(), Value::Null)));
        }
        fields
    });
    let lower = changed(&harbour(), &|key, value| vec![(key.to_lowercase(), value)]);
    let variants: [Vec<u8>; 4] = [
        format!("\u{feff}{}", HARBOUR.replace('\n', "\r\n")).into(),
        utf16,
        noisy.to_string().into(),
        lower.to_string().into(),
    ];
    let clean = table(HARBOUR.as_bytes());
    for (number, bytes) in variants.iter().enumerate() {
        assert!(table(bytes) == clean, "variant {number}");
    }
    assert!(variants[..3].iter().all(|bytes| is_meant(bytes)));
    assert!(!is_meant(&clean.to_bytes()));
}

#[test]
fn no_card_is_lost_to_a_missing_null_or_wrong_field() {
    let keys = "Name Transform Nickname GUID CardID DeckIDs CustomDeck FaceURL NumWidth \
        CustomImage CustomTile CustomMesh ColorDiffuse scaleX rotY Position FogColor Type Value";
    for lost in keys.split_whitespace() {
        for instead in [
            None,
            Some(json!(null)),
            Some(json!("NaN")),
            Some(json!([{}])),
        ] {
            let file = changed(&harbour(), &|key, value| {
                let value = if key == lost {
                    instead.clone()
                } else {
                    Some(value)
                };
                Vec::from_iter(value.map(|value| (key.to_owned(), value)))
            });
            let imported = read(&file).convert(&Found::default());
            // One deck lists its cards only by their ids.
            let cards = if lost == "DeckIDs" { 6 } else { 8 };
            assert_eq!(imported.report.cards, cards, "{lost}: {instead:?}");
            opened(&imported);
        }
    }
}

#[test]
fn a_label_is_only_text() {
    let label = "</text><image href=\"x\"/> & [x]\n\u{1b}[2J";
    let file = json!({"ObjectStates": [{"Name": "Custom_Tile", "Nickname": label}]});
    let imported = read(&file).convert(&Found::default());
    let tile = imported.piles().remove(0).items.remove(0);
    assert_eq!(tile.name, "</text><image href=\"x\"/> & [x] [2J");
    let drawing = baize_media::Face::of(&tile.face.unwrap())
        .unwrap()
        .drawing()
        .0
        .0;
    assert!(drawing.contains("&lt;image") && !drawing.contains("<image"));
}

#[test]
fn a_file_that_is_cut_short_or_foreign_is_named_as_such() {
    let refusal = |text: &str| Source::read(text.as_bytes()).err().unwrap().to_string();
    assert!(refusal(&HARBOUR[..900]).contains("not whole JSON (EOF while parsing"));
    assert!(refusal("[1, 2]").contains("not from Tabletop Simulator"));
}
