use crate::{AnyState, Presenter, Thinker, presenter, thinker};
use baize_bots::{Bot, Level, selfplay};
use baize_media::{Library, MediaId};
use baize_pieces::{Artist, Key, Unpacked};
use baize_rules::{
    About, Chance, Component, IndexCard, Json, Player, Problem, Recorded, Save, Seed, Setup,
    Tabletop, Topic,
};
use std::{
    fmt,
    hash::{DefaultHasher, Hash, Hasher},
    sync::{Arc, OnceLock},
};

/// A game with its options and tables chosen. It is cheap to clone.
#[derive(Clone)]
pub struct AnyGame(Arc<Opened<dyn Rules>>);

struct Opened<R: ?Sized> {
    about: About,
    setup: Setup,
    card_index: OnceLock<Vec<IndexCard>>,
    printed: OnceLock<Vec<Component>>,
    library: Library,
    look: OnceLock<u64>,
    rules: R,
}

/// Where a game between bots got to.
pub struct Playout {
    pub state: AnyState,
    pub decisions: usize,
    /// Empty unless they were asked for.
    pub actions: Vec<Recorded>,
}

impl AnyGame {
    /// Sets up a game by its type, whether or not it is in the catalog.
    pub fn new<G: Tabletop + Bot>(setup: &Setup) -> Result<Self, Problem> {
        let about = G::ABOUT;
        let specs = G::options(setup.players.clamp(about.min_players, about.max_players));
        let setup = setup.resolved(&about, &specs)?;
        let rules = Arc::new(G::new(&setup)?);
        Ok(Self(Arc::new(Opened {
            about,
            setup,
            card_index: OnceLock::new(),
            printed: OnceLock::new(),
            library: Library::default(),
            look: OnceLock::new(),
            rules,
        })))
    }

    pub fn about(&self) -> &About {
        &self.0.about
    }

    /// With every option spelled out.
    pub fn setup(&self) -> &Setup {
        &self.0.setup
    }

    /// With its own tables, a save outlasts any correction to the built-in ones.
    pub fn setup_with_tables(&self) -> Setup {
        let mut setup = self.setup().clone();
        for table in self.about().tables {
            (setup.tables.entry(table.file.into())).or_insert_with(|| table.text.into());
        }
        setup
    }

    /// A new game as free pieces.
    pub fn unpack(&self, seed: Seed) -> Unpacked {
        self.0.rules.unpack(seed)
    }

    pub fn artist(&self) -> Arc<dyn Artist> {
        self.0.rules.artist()
    }

    pub fn reference(&self) -> Vec<Topic> {
        self.0.rules.reference()
    }

    pub fn card_index(&self) -> &[IndexCard] {
        (self.0.card_index).get_or_init(|| self.0.rules.card_index())
    }

    pub fn printed(&self) -> &[Component] {
        self.0.printed.get_or_init(|| self.0.rules.printed())
    }

    /// The pictures that its scans name, as far as it has been given them.
    pub fn library(&self) -> &Library {
        &self.0.library
    }

    /// Differs between games that may draw the same key differently.
    pub fn look(&self) -> u64 {
        *self.0.look.get_or_init(|| {
            let (setup, mut hasher) = (self.setup(), DefaultHasher::new());
            (&setup.game, setup.players, &setup.options).hash(&mut hasher);
            (&setup.tables, &setup.scans).hash(&mut hasher);
            hasher.finish()
        })
    }

    /// The owner's picture that is shown in place of a face.
    pub fn scan(&self, key: &Key) -> Option<MediaId> {
        let scans = Some(&self.setup().scans).filter(|scans| !scans.is_empty())?;
        let component = self.printed().iter().find(|own| own.is_shown_by(key))?;
        scans.get(&component.name)?.parse().ok()
    }

    pub fn presenter(&self) -> Box<dyn Presenter> {
        self.0.rules.presenter()
    }

    pub fn start(&self, seed: Seed) -> AnyState {
        self.0.rules.start(seed)
    }

    pub fn load(&self, position: &Json) -> Result<AnyState, Problem> {
        self.0.rules.load(position)
    }

    /// A save of a state of this game, with no actions yet.
    pub fn save(&self, players: Vec<Player>, seed: Seed, state: &AnyState) -> Save {
        let mut save = Save::new(
            &self.setup_with_tables(),
            self.about().revision,
            players,
            state.position(),
        );
        save.seed = seed;
        save.finished = state.active().is_empty();
        save
    }

    /// How many parts a bot's work comes in.
    pub fn parts(&self, level: Level) -> u16 {
        self.0.rules.parts(level)
    }

    pub fn thinker(&self, view: &Json) -> Result<Box<dyn Thinker>, Problem> {
        self.0.rules.thinker(view)
    }

    /// Plays on the concrete type. Nothing becomes JSON unless the actions are to be recorded.
    pub fn self_play(&self, plan: &selfplay::Plan, record: bool) -> Result<Playout, Problem> {
        self.0.rules.self_play(plan, record)
    }
}

impl fmt::Debug for AnyGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("AnyGame").field(self.setup()).finish()
    }
}

trait Rules: Send + Sync {
    fn artist(&self) -> Arc<dyn Artist>;
    fn reference(&self) -> Vec<Topic>;
    fn card_index(&self) -> Vec<IndexCard>;
    fn printed(&self) -> Vec<Component>;
    fn presenter(&self) -> Box<dyn Presenter>;
    fn start(&self, seed: Seed) -> AnyState;
    fn unpack(&self, seed: Seed) -> Unpacked;
    fn load(&self, position: &Json) -> Result<AnyState, Problem>;
    fn parts(&self, level: Level) -> u16;
    fn thinker(&self, view: &Json) -> Result<Box<dyn Thinker>, Problem>;
    fn self_play(&self, plan: &selfplay::Plan, record: bool) -> Result<Playout, Problem>;
}

impl<G: Tabletop + Bot> Rules for Arc<G> {
    fn artist(&self) -> Arc<dyn Artist> {
        self.clone()
    }

    fn reference(&self) -> Vec<Topic> {
        G::reference(self)
    }

    fn card_index(&self) -> Vec<IndexCard> {
        G::card_index(self)
    }

    fn printed(&self) -> Vec<Component> {
        G::printed(self)
    }

    fn presenter(&self) -> Box<dyn Presenter> {
        presenter::new(self.clone())
    }

    fn start(&self, seed: Seed) -> AnyState {
        AnyState::new(self.clone(), G::start(self, Chance::new(seed)))
    }

    fn unpack(&self, seed: Seed) -> Unpacked {
        G::unpack(self, &G::start(self, Chance::new(seed)))
    }

    fn load(&self, position: &Json) -> Result<AnyState, Problem> {
        let state = G::load(self, position.parse()?)?;
        Ok(AnyState::new(self.clone(), state))
    }

    fn parts(&self, level: Level) -> u16 {
        baize_bots::parts::<G>(self, level)
    }

    fn thinker(&self, view: &Json) -> Result<Box<dyn Thinker>, Problem> {
        Ok(thinker::new(self.clone(), view.parse()?))
    }

    fn self_play(&self, plan: &selfplay::Plan, record: bool) -> Result<Playout, Problem> {
        let (mut decisions, mut actions) = (0, Vec::new());
        let state = selfplay::play::<G>(self, plan, |seat, action| {
            decisions += 1;
            if record {
                let action = Json::of(action);
                actions.push(Recorded { seat, action });
            }
        })?;
        Ok(Playout {
            state: AnyState::new(self.clone(), state),
            decisions,
            actions,
        })
    }
}
