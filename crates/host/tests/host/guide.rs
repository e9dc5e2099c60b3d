use baize_catalog::Entry;
use baize_host::{Effect, Host, PromptId, Request, Update};
use baize_pieces::Seat;
use baize_rules::{Json, Viewer};

const SEAT: Seat = Seat(0);
const LEARNER: Viewer = Viewer::Seat(SEAT);

fn guided(entry: &Entry) -> Host {
    let (game, lesson) = entry.lesson().unwrap();
    Host::guided(game, lesson).unwrap_or_else(|problem| panic!("{}: {problem}", entry.about().id))
}

fn updates(effects: &[Effect]) -> impl Iterator<Item = &Update> {
    effects.iter().filter_map(|effect| match effect {
        Effect::Send(LEARNER, update) => Some(update),
        _ => None,
    })
}

fn question(effects: &[Effect]) -> (PromptId, Json) {
    let asked = updates(effects).find_map(|update| match update {
        Update::Standing(standing) => Some((standing.prompt?, standing.view.clone())),
        _ => None,
    });
    asked.expect("the learner should be asked")
}

/// Makes each move by the gestures that the table marks. Gives the seconds that a newcomer would
/// take: 150 words a minute, 6 seconds a gesture, and 1.5 for each step that is shown.
fn follow(entry: &Entry) -> f32 {
    let mut host = guided(entry);
    let (mut presenter, mut effects) = (host.game().presenter(), host.begin());
    let lesson = entry.lesson().unwrap().1;
    let texts = (lesson.steps.iter()).flat_map(|step| [&step.title, &step.teach, &step.task]);
    let mut seconds = texts.flat_map(|text| text.split(' ')).count() as f32 / 2.5;
    while let Some((guidance, wanted)) =
        (host.guidance()).and_then(|own| Some((own.clone(), own.action?)))
    {
        let place = format!("{}, {}", entry.about().id, guidance.title);
        assert!(!effects.iter().any(|own| matches!(own, Effect::Think(_))));
        let (prompt, view) = question(&effects);
        presenter.show(&view).unwrap();
        let action = loop {
            if let Some(action) = presenter.next(SEAT) {
                break action;
            }
            let gesture = presenter.gesture_for(SEAT, &wanted).expect(&place);
            presenter.make(SEAT, &gesture).expect(&place);
            seconds += 6.0;
            assert!(seconds < 6000.0, "{place} goes round in circles");
        };
        assert_eq!(action, wanted, "{place}");
        effects = host.handle(LEARNER, Request::Act { prompt, action });
        for update in updates(&effects) {
            if let Update::Steps(steps) = update {
                seconds += 1.5 * steps.len() as f32;
            }
        }
    }
    assert!(!host.save().finished, "there is a game left to play");
    let scripted = host.save().actions.len();
    host.handle(LEARNER, Request::TakeBack);
    assert!(
        host.save().actions.len() < scripted,
        "the last step is free"
    );
    assert_eq!(host.guidance(), None);
    seconds
}

#[test]
fn every_lesson_is_played_by_its_marked_gestures_within_ten_minutes() {
    for entry in baize_catalog::games() {
        let seconds = follow(entry);
        assert!(seconds <= 600.0, "{} takes {seconds} s", entry.about().id);
    }
}

#[test]
fn another_move_is_refused_until_the_guide_is_left() {
    for entry in baize_catalog::games() {
        let mut host = guided(entry);
        let (prompt, _) = question(&host.begin());
        let wanted = host.guidance().unwrap().action;
        let mut others = host.actions(SEAT).into_iter();
        let action = others.find(|own| Some(own) != wanted.as_ref()).unwrap();
        let (request, before) = (Request::Act { prompt, action }, host.save());
        for request in [request.clone(), Request::Undo, Request::TakeBack] {
            let answer = host.handle(LEARNER, request);
            assert!(matches!(answer[..], [Effect::Send(_, Update::Refused(_))]));
        }
        assert_eq!(host.save(), before);

        host.leave_guide();
        host.handle(LEARNER, request);
        assert_eq!(host.guidance(), None);
        assert!(host.save().actions.len() > before.actions.len());
        Host::resume(&host.save()).unwrap();
    }
}

#[test]
fn a_script_that_breaks_the_rules_is_refused_by_its_step() {
    let (game, mut lesson) = baize_catalog::games()[0].lesson().unwrap();
    lesson.steps[1].moves[0].action = Json::of(&"fly");
    let title = lesson.steps[1].title.clone();
    let problem = Host::guided(game, lesson).err().unwrap();
    assert!(problem.to_string().starts_with(&title), "{problem}");
}
