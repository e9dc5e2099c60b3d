//! The client against a scripted socket and clock.

use baize_online::*;

struct Wire {
    client: Client,
    now: Millis,
}

fn welcome(done: u64) -> ToClient {
    ToClient::Welcome(Welcome {
        code: "7GK2M-XQ4TB".parse().unwrap(),
        you: MemberId(1),
        token: Token("secret".into()),
        done,
    })
}

fn chat(number: u64, line: &str) -> ToServer {
    let command = Command::Chat(line.into());
    ToServer::Do { number, command }
}

impl Wire {
    fn new() -> Self {
        let (code, name) = ("7GK2M-XQ4TB".parse().ok(), "Red".into());
        let client = Client::new("example.org".parse().unwrap(), code, Entry::Join { name });
        let now = 1_000_000;
        Self { client, now }
    }

    fn joined(done: u64) -> Self {
        let mut wire = Self::new();
        wire.greet();
        wire.hear(welcome(done));
        wire.messages();
        wire.client.take_news();
        wire
    }

    /// Lets time pass, from deadline to deadline, until there is something to do.
    fn wait(&mut self) -> Vec<Errand> {
        for _ in 0..100 {
            match self.client.poll(self.now) {
                errands if errands.is_empty() => self.now = self.client.deadline(),
                errands => return errands,
            }
        }
        Vec::new()
    }

    fn notice(&mut self, event: Event) {
        self.client.notice(event, self.now);
    }

    fn greet(&mut self) -> Entry {
        let url = "ws://example.org:8643/rooms/7GK2M-XQ4TB/socket";
        assert_eq!(self.wait(), [Errand::Dial(url.into())]);
        self.notice(Event::Opened);
        self.sent::<Hello>().remove(0).entry
    }

    fn cut(&mut self) {
        self.notice(Event::Closed("refused".into()));
        assert_eq!(self.client.poll(self.now), [Errand::HangUp]);
    }

    fn hear(&mut self, message: ToClient) {
        self.notice(Event::Text(serde_json::to_string(&message).unwrap()));
    }

    fn sent<T: serde::de::DeserializeOwned>(&mut self) -> Vec<T> {
        let read = |errand| match errand {
            Errand::Send(text) => serde_json::from_str(&text).unwrap(),
            other => panic!("{other:?}"),
        };
        self.wait().into_iter().map(read).collect()
    }

    fn messages(&mut self) -> Vec<ToClient> {
        std::iter::from_fn(|| self.client.next_message()).collect()
    }
}

#[test]
fn only_what_the_server_missed_is_sent_again() {
    let mut wire = Wire::joined(40);
    let [first, _] = ["a", "b"].map(|line| wire.client.command(Command::Chat(line.into())));
    assert_eq!(wire.sent::<ToServer>(), [chat(41, "a"), chat(42, "b")]);
    wire.cut();
    assert_eq!(*wire.client.status(), Status::Reconnecting);
    wire.client.command(Command::Chat("c".into()));
    assert_eq!(wire.greet(), Entry::Return(Token("secret".into())));
    wire.hear(welcome(41));
    assert_eq!(wire.sent::<ToServer>(), [chat(42, "b"), chat(43, "c")]);
    let done = ToClient::Done {
        number: first,
        refusal: None,
    };
    assert_eq!(wire.messages(), [done, welcome(41)]);
}

#[test]
fn heartbeats_are_no_news() {
    let mut wire = Wire::joined(0);
    for _ in 0..10 {
        assert_eq!(wire.sent::<ToServer>(), [ToServer::Heartbeat]);
        wire.hear(ToClient::Heartbeat);
    }
    assert!(!wire.client.take_news() && wire.now == 1_100_000);
}

#[test]
fn a_socket_that_died_in_its_sleep_is_replaced_within_seconds() {
    for (asleep, is_told) in [(3_600_000, false), (2_000, true), (-500_000, false)] {
        let mut wire = Wire::joined(0);
        wire.now = wire.now.strict_add_signed(asleep);
        let woken = wire.now;
        if is_told {
            wire.notice(Event::Roused);
        }
        assert_eq!(wire.sent::<ToServer>(), [ToServer::Heartbeat]);
        assert_eq!(wire.wait(), [Errand::HangUp]);
        wire.greet();
        assert!(wire.now - woken < 4_000, "after {asleep}");
    }
}

#[test]
fn a_member_tries_for_ever_but_ever_less_often() {
    let mut wire = Wire::joined(0);
    let pauses = [(); 100].map(|()| {
        let lost = wire.now;
        wire.cut();
        wire.greet();
        wire.now - lost
    });
    assert!(pauses[0] <= 250);
    assert!(
        pauses[6..]
            .iter()
            .all(|pause| (4_000..=8_000).contains(pause))
    );
}

#[test]
fn a_stranger_is_soon_told_that_nobody_is_there() {
    let mut wire = Wire::new();
    for _ in 0..2 {
        wire.wait();
        wire.cut();
    }
    let is_named = |text: &str| text.contains("example.org:8643 (refused)");
    assert!(matches!(wire.client.status(), Status::Out(closed) if is_named(&closed.text)));
}

#[test]
fn a_final_word_or_a_strange_one_ends_the_visit() {
    let elsewhere = ToClient::Closed(Closed::new(Why::Elsewhere, "Gone."));
    let elsewhere = serde_json::to_string(&elsewhere).unwrap();
    for (text, why) in [(&*elsewhere, Why::Elsewhere), ("{\"new\":1}", Why::Update)] {
        let mut wire = Wire::joined(0);
        wire.notice(Event::Text(text.into()));
        wire.notice(Event::Roused);
        assert!(matches!(wire.client.status(), Status::Out(closed) if closed.why == why));
        assert_eq!([wire.wait(), wire.wait()].concat(), [Errand::HangUp]);
    }
}

#[test]
fn a_moving_pointer_keeps_to_the_limit_and_its_last_place_is_sent() {
    let (mut wire, mut sent) = (Wire::joined(0), 0);
    let pointer = |x| Pointer {
        at: Some(Locus {
            on: None,
            at: [x, 0.0],
        }),
        held: None,
    };
    for step in 0..1000 {
        wire.client.point(pointer(step as f32));
        sent += wire.client.poll(wire.now).len();
        wire.now += 1;
    }
    assert_eq!(sent as u32, limits::POINTERS_PER_SECOND);
    assert_eq!(wire.sent::<ToServer>(), [ToServer::Pointer(pointer(999.0))]);
}

#[test]
fn a_command_that_no_server_would_take_is_refused_unsent() {
    let mut wire = Wire::joined(0);
    (wire.client).command(Command::Chat("a".repeat(limits::MESSAGE_BYTES)));
    let messages = wire.messages();
    assert!(
        matches!(&messages[..], [ToClient::Done { refusal: Some(why), .. }] if why.contains("1 MB"))
    );
    assert_eq!(wire.sent::<ToServer>(), [ToServer::Heartbeat]);
}

#[test]
fn a_full_server_turns_a_newcomer_away_but_a_member_tries_again() {
    let full = ToClient::Closed(Closed::new(Why::Full, "Too many."));
    let (mut newcomer, mut member) = (Wire::new(), Wire::joined(0));
    newcomer.greet();
    newcomer.hear(full.clone());
    member.hear(full);
    assert!(matches!(newcomer.client.status(), Status::Out(_)));
    assert!(matches!(member.client.status(), Status::Reconnecting));
}
