use super::*;

fn refusal(text: &str) -> String {
    Source::read(text.as_bytes()).err().unwrap().to_string()
}

fn table_of(objects: &str) -> String {
    format!(r#"{{"ObjectStates": [{objects}]}}"#)
}

#[test]
fn twenty_thousand_pieces_are_the_most_however_they_are_written() {
    let ways: [fn(usize) -> String; 4] = [
        |count| vec!["{}"; count].join(","),
        |count| format!(r#"{{"Name": "Custom_Tile_Stack", "Number": {count}}}"#),
        |count| format!(r#"{{"Name": "Deck", "DeckIDs": {:?}}}"#, vec![100; count]),
        |count| format!(r#"{{"States": [{}]}}"#, vec!["{}"; count - 1].join(",")),
    ];
    for way in ways {
        assert!(Source::read(table_of(&way(20_000)).as_bytes()).is_ok());
        assert!(refusal(&table_of(&way(20_001))).contains("more than 20,000 pieces"));
    }
    // It stops reading long before the end, which here is missing.
    let endless = format!(r#"{{"ObjectStates": [{}"#, "{},".repeat(50_000));
    assert!(refusal(&endless).contains("more than 20,000 pieces"));
}

#[test]
fn bags_may_be_thirty_two_deep() {
    let nested = |depth: usize| {
        let bag = r#"{"Name": "Bag", "ContainedObjects": ["#;
        table_of(&format!("{}{{}}{}", bag.repeat(depth), "]}".repeat(depth)))
    };
    let imported = Source::read(nested(32).as_bytes())
        .unwrap()
        .convert(&Found::default());
    assert_eq!(opened(&imported).contents().count(), 33);
    for depth in [33, 100_000] {
        assert!(refusal(&nested(depth)).contains("more than 32 deep"));
    }
}

#[test]
fn a_file_over_64_mb_is_not_read() {
    let refused = Source::read(&vec![0; (64 << 20) + 1]).err().unwrap();
    assert!(refused.to_string().contains("over 64 MB"));
}

#[test]
fn a_file_that_cannot_be_used_leaves_a_stand_in_and_its_cause() {
    let source = read(&harbour());
    let mut found = Found::default();
    for want in source.convert(&found).wanted {
        found.add(&want, Ok(b"<html>Not found</html>".into()));
    }
    let report = source.convert(&found).report;
    assert_eq!((report.stand_ins, report.missing.len()), (17, 8));
    let causes = report.missing.iter().map(|own| own.why.as_ref().unwrap());
    assert_eq!(causes.filter(|why| why.contains("not a PNG")).count(), 7);
}

#[test]
fn a_text_that_is_cut_and_a_die_that_will_not_roll_are_listed() {
    let note = |length| json!({"Name": "Notecard", "Description": "é".repeat(length)});
    let die = json!({"Name": "Custom_Model", "RotationValues": [{"Value": 1}]});
    let file = json!({"ObjectStates": [note(400), note(401), die]});
    assert_eq!(
        skipped(&read(&file).convert(&Found::default())),
        [("die's values", 1), ("end of a long text", 1)]
    );
}
