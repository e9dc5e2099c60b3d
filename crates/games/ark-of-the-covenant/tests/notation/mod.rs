//! Plays a game that is written in the notation of the examples.
//!
//! Each line is tried in a game of its own, whose box holds only the tiles drawn so far and the
//! one that the line names. So an illegal turn may name any tile, and `end` may come at any point.

mod parse;

use baize_ark_of_the_covenant::components::{self, Design, Kind, Tiles};
use baize_ark_of_the_covenant::{Action, ArkOfTheCovenant, Phase, Side, Site, Table};
use baize_pieces::Colour;
use baize_rules::{Chance, Game, Seat, Setup};
use parse::{Fact, Statement, Turn};

type State = <ArkOfTheCovenant as Game>::State;

/// Gives the number of the first line that fails, and why.
pub fn play(text: &str) -> Result<(), (usize, String)> {
    let mut example = Example {
        setup: parse::usual_setup(),
        tiles: Tiles::parse(components::BUILT_IN).unwrap(),
        drawn: Vec::new(),
        turns: Vec::new(),
        has_begun: false,
        has_ended: false,
    };
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        let words = parse::words(line);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        if !words.is_empty() {
            example.line(&words).map_err(|why| (number, why))?;
        }
    }
    example
        .has_begun
        .then_some(())
        .ok_or((1, "there is nothing to play".into()))
}

struct Example {
    setup: Setup,
    tiles: Tiles,
    drawn: Vec<String>,
    turns: Vec<Turn>,
    has_begun: bool,
    has_ended: bool,
}

impl Example {
    fn line(&mut self, words: &[&str]) -> Result<(), String> {
        if let Some(setup) = parse::heading(&self.setup, words)? {
            if self.has_begun {
                return Err("options and players must come before the first turn".into());
            }
            // The number of players may follow the choice of who starts.
            let checked = if words[0] == "players" {
                setup.clone()
            } else {
                Setup {
                    players: 5,
                    ..setup.clone()
                }
            };
            ArkOfTheCovenant::new(&checked).map_err(|problem| problem.to_string())?;
            self.setup = setup;
            return Ok(());
        }
        self.has_begun = true;
        match parse::statement(words)? {
            Statement::Turn(turn) => {
                self.attempt(&turn)?
                    .map_err(|why| format!("the turn is refused: {why}"))?;
                self.drawn.push(turn.tile.clone());
                self.turns.push(turn);
            }
            Statement::Illegal(turn) => {
                if self.attempt(&turn)?.is_ok() {
                    return Err("the turn is marked as illegal, but is accepted".into());
                }
            }
            Statement::Discard(seat, tile) => {
                self.can_draw(self.design(&tile)?)?;
                let table = self.replay(Some(&tile))?.table();
                if table.drawn.is_some() {
                    return Err(format!("{tile} fits, so it is not discarded"));
                }
                if table.seat != seat {
                    return Err("another player draws that tile".into());
                }
                self.drawn.push(tile);
            }
            Statement::End => self.has_ended = true,
            Statement::Expect(facts) => {
                let run = self.replay(None)?;
                let table = match &run.before_final_scoring {
                    Some(table) if !self.has_ended => table.clone(),
                    _ => run.table(),
                };
                facts.iter().try_for_each(|fact| holds(fact, &table))?;
            }
        }
        Ok(())
    }

    fn design(&self, id: &str) -> Result<&Design, String> {
        (self.tiles.designs.iter().find(|design| design.id == id))
            .ok_or(format!("there is no tile {id}"))
    }

    fn can_draw(&self, design: &Design) -> Result<(), String> {
        let used =
            self.drawn.iter().filter(|&id| *id == design.id).count() + usize::from(design.start);
        match (self.has_ended, used < design.count.into()) {
            (true, _) => Err("the game has ended".into()),
            (_, false) => Err(format!("no copy of {} is left", design.id)),
            _ => Ok(()),
        }
    }

    /// The outer error is a mistake in the example, and the inner one a refusal.
    fn attempt(&self, turn: &Turn) -> Result<Result<(), String>, String> {
        let design = self.design(&turn.tile)?;
        if let Err(why) = self.can_draw(design) {
            return Ok(Err(why));
        }
        let mut run = self.replay(Some(&turn.tile))?;
        Ok(match run.table().drawn {
            None => Err(format!("{} fits nowhere, and is discarded", turn.tile)),
            Some(_) => run.take(turn, design),
        })
    }

    /// The game so far, with one more tile to draw or else at its end.
    fn replay(&self, next: Option<&str>) -> Result<Run, String> {
        let pile: Vec<String> = self
            .drawn
            .iter()
            .cloned()
            .chain(next.map(str::to_owned))
            .collect();
        let mut setup = self.setup.clone();
        setup
            .tables
            .insert(components::FILE.into(), self.table_of(&pile));
        let game = ArkOfTheCovenant::new(&setup).map_err(|problem| problem.to_string())?;
        let mut position = game.save(&game.start(Chance::new(0)));
        position.table.drawn = pile.first().cloned();
        position.pile = pile.into_iter().skip(1).collect();
        let state = game.load(position).map_err(|problem| problem.to_string())?;
        let mut run = Run {
            game,
            state,
            before_final_scoring: None,
        };
        for turn in &self.turns {
            run.take(turn, self.design(&turn.tile)?)?;
        }
        run.game
            .audit(&run.state)
            .map_err(|problem| problem.to_string())?;
        Ok(run)
    }

    /// The built-in table, with only the start tile and these in the box.
    fn table_of(&self, pile: &[String]) -> String {
        let row = |line: &str| {
            let mut cells: Vec<String> = line.split('\t').map(str::to_owned).collect();
            if let Ok(design) = self.design(cells[0].trim_matches('"')) {
                let copies = pile.iter().filter(|&id| *id == design.id).count();
                cells[1] = (copies + usize::from(design.start)).to_string();
            }
            cells.join("\t") + "\n"
        };
        components::BUILT_IN.lines().map(row).collect()
    }
}

struct Run {
    game: ArkOfTheCovenant,
    state: State,
    before_final_scoring: Option<Table>,
}

impl Run {
    fn table(&self) -> Table {
        self.game.save(&self.state).table
    }

    fn take(&mut self, turn: &Turn, design: &Design) -> Result<(), String> {
        self.act(
            turn.seat,
            &Action::Lay {
                cell: turn.cell,
                turn: turn.turn,
            },
        )?;
        let act = match turn.act.clone().ok_or("nothing can be put on a temple")? {
            Action::Follower(site) => Action::Follower(as_listed(site, design, turn.turn)),
            Action::Prophet(site) => Action::Prophet(as_listed(site, design, turn.turn)),
            act => act,
        };
        self.act(turn.seat, &act)?;
        match turn.enter {
            Some(cell) => self.act(turn.seat, &Action::EnterArk(cell)),
            None if self.table().phase == Phase::EnterArk => {
                Err("it completes the first city, so it needs enter".into())
            }
            None => Ok(()),
        }
    }

    fn act(&mut self, seat: Seat, action: &Action) -> Result<(), String> {
        let Self {
            game,
            state,
            before_final_scoring,
        } = self;
        let names = Colour::ALL.map(Colour::name);
        (game.check(state, seat, action))
            .map_err(|fault| game.explain(&fault).text.spell(&names))?;
        // The first step of a finished game is reported before anything is paid.
        game.apply(state, seat, action, &mut |state, _| {
            if game.active(state).is_empty() {
                before_final_scoring.get_or_insert_with(|| game.save(state).table);
            }
        });
        Ok(())
    }
}

/// The notation names a segment by any of its sides, and an action by the first.
fn as_listed(site: Site, design: &Design, turn: u8) -> Site {
    use Side::*;
    const WHOLE: [Side; 8] = [N, N, E, E, S, S, W, W];
    const HALF: [Side; 8] = [N1, N2, E1, E2, S1, S2, W1, W2];
    let named = (0..8).filter(|&half| [WHOLE[half], HALF[half]].contains(&site.side));
    let named = named.fold(0u8, |bits, half| bits | 1 << half);
    let names = if site.on == Kind::Field { HALF } else { WHOLE };
    (design
        .segments
        .iter()
        .filter(|segment| segment.kind == site.on))
    .map(|segment| segment.halves.rotate_left(2 * u32::from(turn)))
    .find(|halves| halves & named == named)
    .map_or(site, |halves| Site {
        side: names[halves.trailing_zeros() as usize],
        ..site
    })
}

fn holds(expected: &Fact, table: &Table) -> Result<(), String> {
    let players = table.players.iter();
    let found = match expected {
        Fact::Score(_) => Fact::Score(players.map(|player| player.score.total()).collect()),
        Fact::Supply(_) => Fact::Supply(players.map(|player| player.supply).collect()),
        Fact::Prophet(_) => Fact::Prophet(players.map(|player| player.prophet).collect()),
        Fact::Ark(_) => Fact::Ark(table.ark),
    };
    (found == *expected)
        .then_some(())
        .ok_or(format!("expected {expected:?}, but found {found:?}"))
}
