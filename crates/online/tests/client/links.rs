use baize_online::{Base, Invitation, Tickets, Token, routes};

#[test]
fn an_address_is_read_as_people_type_it() {
    for (typed, base) in [
        ("192.168.1.20", "http://192.168.1.20:8643/"),
        (" Example.ORG:9000\n", "http://example.org:9000/"),
        ("wss://example.org", "https://example.org/"),
        (
            "HTTPS://example.org:443/Baize",
            "https://example.org/Baize/",
        ),
        ("ws://[::1]:70/a/index.html?join=X", "http://[::1]:70/a/"),
        ("[::1]", "http://[::1]:8643/"),
    ] {
        assert_eq!(typed.parse::<Base>().unwrap().as_str(), base);
    }
    for wrong in [
        "",
        "ftp://a",
        "a b",
        "a:99999",
        "http://me@a/",
        "a/<b>",
        "[x]",
    ] {
        assert!(wrong.parse::<Base>().is_err(), "{wrong}");
    }
    let base: Base = "https://example.org/baize".parse().unwrap();
    assert_eq!(
        base.socket("rooms/new"),
        "wss://example.org/baize/rooms/new"
    );
}

#[test]
fn an_invitation_is_a_link_or_a_code() {
    let (base, code) = ("https://example.org/b/", "7GK2M-XQ4TB".parse().unwrap());
    let (link, key) = (routes::invitation(base, &code), Token("ab12".into()));
    let read = |typed: &str| typed.parse::<Invitation>();
    let mut expected = Invitation {
        base: base.parse().ok(),
        code: code.clone(),
        key: None,
    };
    for typed in [format!(" <{link}>."), format!("{link}&fbclid=1"), link] {
        assert_eq!(read(&typed).unwrap(), expected);
    }
    expected.key = Some(key.clone());
    assert_eq!(
        read(&routes::private_link(base, &code, &key)).unwrap(),
        expected
    );
    (expected.base, expected.key) = (None, None);
    assert_eq!(read("7gk2m xq4tb").unwrap(), expected);
    assert!(
        read(base)
            .unwrap_err()
            .to_string()
            .contains("names no room")
    );
}

#[test]
fn a_token_is_found_only_for_the_server_that_made_it() {
    let tickets = Tickets::parse(include_str!("../../../../tests/rooms/format-1.json")).unwrap();
    let ticket = &tickets.rooms[0];
    assert_eq!(
        tickets.find(&ticket.code, ticket.base.as_ref()),
        Some(ticket)
    );
    assert_eq!(tickets.find(&ticket.code, None), Some(ticket));
    let other = "https://example.net/".parse().unwrap();
    assert_eq!(tickets.find(&ticket.code, Some(&other)), None);
    assert!(
        Tickets::parse("{\"format\": 2}")
            .unwrap_err()
            .contains("newer")
    );
}

#[test]
fn a_host_who_has_also_been_a_guest_returns_as_the_host() {
    let sample = include_str!("../../../../tests/rooms/format-1.json");
    let mut tickets = Tickets::parse(sample).unwrap();
    let (guest, mut host) = (tickets.rooms[0].clone(), tickets.rooms[0].clone());
    host.base = None;
    tickets.keep(host.clone());
    tickets.keep(guest.clone());
    assert_eq!(tickets.find(&host.code, None), Some(&host));
    assert_eq!(tickets.find(&host.code, guest.base.as_ref()), Some(&guest));
}
