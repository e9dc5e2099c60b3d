//! From a position or a view to a state, by laying its tiles again under the rules.
//!
//! What is refused here is impossible at any moment. A view may come from the middle of scoring,
//! so what need only hold at a decision is left to the audit.

use super::check::{Fault, follow};
use super::faces::DesignIndex;
use super::map::Figure;
use super::position::{LaidTile, PlacedPiece, Position, Scored, Table, View};
use super::state::{Award, Discard, Holding, Source, State, Trail};
use crate::ArkOfTheCovenant;
use baize_pieces::{Cell, Seat};
use baize_rules::{Problem, insist};

pub(super) fn named([x, y]: Cell) -> String {
    format!("({x},{y})")
}

impl ArkOfTheCovenant {
    pub(crate) fn restore_position(&self, position: &Position) -> Result<State, Problem> {
        let mut state = self.restore(&position.table)?;
        let pile = position.pile.iter().rev().map(|id| self.design_named(id));
        state.pile = pile.collect::<Result<_, _>>()?;
        self.audit_state(&state)?;
        Ok(state)
    }

    /// The state behind a view, with its pile in order of id. A view that no game could give
    /// shows as the bare start tile.
    pub(crate) fn restore_view(&self, view: &View) -> State {
        let Ok(mut state) = self.restore(&view.table) else {
            return self.bare_state();
        };
        for (id, &count) in &view.unseen {
            if let Ok(design) = self.design_named(id) {
                state.pile.extend(std::iter::repeat_n(design, count.into()));
            }
        }
        state
            .pile
            .truncate(self.tile_count() - state.map.tiles().len());
        state
    }

    fn design_named(&self, id: &str) -> Result<DesignIndex, Problem> {
        self.by_id.get(id).copied().ok_or_else(|| {
            let id: String = id.chars().take(24).collect();
            Problem::new(format!(
                "There is no tile called {id:?} in this game's tile table."
            ))
        })
    }

    fn require_seat(&self, seat: Seat) -> Result<(), Problem> {
        let players = self.options.players;
        insist!(
            seat.0 < players,
            "There is no seat {}; the {players} seats are numbered from 0.",
            seat.0
        );
        Ok(())
    }

    fn restore(&self, table: &Table) -> Result<State, Problem> {
        let (players, listed) = (usize::from(self.options.players), table.players.len());
        insist!(
            listed == players,
            "The game has {players} players, but the position lists {listed}."
        );
        self.require_seat(table.seat)?;

        let mut state = self.bare_state();
        state.phase = table.phase;
        state.seat = table.seat;
        state.drawn = table
            .drawn
            .as_deref()
            .map(|id| self.design_named(id))
            .transpose()?;
        for (holding, player) in state.holdings.iter_mut().zip(&table.players) {
            *holding = Holding {
                followers: player.supply,
                prophet: player.prophet,
                score: player.score,
            };
        }
        self.restore_map(&mut state, table)?;
        self.restore_ark(&mut state, table)?;
        for scored in &table.scored {
            let award = self.restore_award(&state, scored)?;
            state.awards.push(award);
        }
        Ok(state)
    }

    fn restore_map(&self, state: &mut State, table: &Table) -> Result<(), Problem> {
        let (used, total) = (table.map.len() + table.discarded.len(), self.tile_count());
        insist!(
            used <= total,
            "The position has {used} tiles laid or discarded, but the game has only {total}."
        );
        let start = LaidTile {
            tile: self.design(self.start).id.clone(),
            cell: [0, 0],
            turn: 0,
            piece: None,
        };
        insist!(
            table.map.first() == Some(&start),
            "The map must begin with the start tile, {}, at (0,0), unturned and with no piece on it.",
            start.tile
        );
        for seat in self.seats() {
            let pieces = table.map.iter().filter_map(|laid| laid.piece);
            let placed = pieces.filter(|piece| piece.seat == seat).count();
            let owned = usize::from(self.options.followers) + 1;
            insist!(
                placed <= owned,
                "Seat {} has {placed} pieces on the map, but owns only {owned}.",
                seat.0
            );
        }

        let mut discarded = table.discarded.iter().peekable();
        for (index, laid) in table.map.iter().enumerate() {
            if index > 0 {
                self.restore_tile(state, laid)?;
            }
            while let Some(discard) = discarded.next_if(|next| usize::from(next.after) == index + 1)
            {
                let (design, after) = (self.design_named(&discard.tile)?, discard.after);
                insist!(
                    !self.fits_somewhere(&state.map, design),
                    "Tile {} is listed as discarded, but there was a place for it at the time.",
                    discard.tile
                );
                state.discards.push(Discard { design, after });
            }
        }
        insist!(
            discarded.next().is_none(),
            "Discarded tiles must be listed in order, each after 1 to {} laid tiles.",
            table.map.len()
        );
        Ok(())
    }

    fn restore_tile(&self, state: &mut State, laid: &LaidTile) -> Result<(), Problem> {
        let design = self.design_named(&laid.tile)?;
        let gap = self
            .gap_for(&state.map, design, laid.cell, laid.turn)
            .map_err(|fault| {
                let why = match fault {
                    Fault::NoSuchTurn => "must have a turn from 0 to 3",
                    Fault::CellTaken(_) => "lies on another tile",
                    Fault::Detached(_) => "touches no tile that is listed before it",
                    _ => "does not match the edges of its neighbours",
                };
                Problem::new(format!("Tile {} at {} {why}.", laid.tile, named(laid.cell)))
            })?;
        state.map.lay(&self.faces, gap, design, laid.turn);

        let Some(PlacedPiece {
            seat,
            site,
            prophet,
        }) = laid.piece
        else {
            return Ok(());
        };
        self.require_seat(seat)?;
        let segment = self
            .free_segment(&state.map, site, prophet)
            .map_err(|fault| {
                let kind = site.on.name();
                let why = match fault {
                    Fault::ProphetOutsideCity => {
                        "is a prophet, which can stand only in a city".to_owned()
                    }
                    Fault::NoSuchSegment(_) => format!(
                        "is on a {kind} at side {:?}, where the tile has none",
                        site.side
                    ),
                    _ => format!("is on a {kind} that already held a piece when its tile was laid"),
                };
                Problem::new(format!("The piece at {} {why}.", named(laid.cell)))
            })?;
        state.map.place(Figure {
            seat,
            segment,
            prophet,
        });
        Ok(())
    }

    fn restore_ark(&self, state: &mut State, table: &Table) -> Result<(), Problem> {
        if let Some(cell) = table.ark {
            state.ark = state.map.tile_at(cell);
            insist!(
                state.ark.is_some(),
                "The Ark is at {}, where there is no tile.",
                named(cell)
            );
        }
        if let Some(last) = &table.last_ark_move {
            self.require_seat(last.seat)?;
            state.trail = (state.map.tile_at(last.from))
                .and_then(|start| follow(&state.map, Trail::new(last.seat, start), &last.path).ok())
                .filter(|trail| Some(trail.end()) == state.ark);
            insist!(
                state.trail.is_some(),
                "The Ark's last move is not a legal path to where it stands; correct or remove last_ark_move."
            );
        }
        Ok(())
    }

    fn restore_award(&self, state: &State, scored: &Scored) -> Result<Award, Problem> {
        scored
            .seats
            .iter()
            .try_for_each(|seat| self.require_seat(seat))?;
        let source = state.map.tile_at(scored.cell).and_then(|tile| {
            let face = self.face(&state.map, tile);
            match scored.site {
                Some(site) => Some(Source::Feature {
                    tile,
                    segment: face.segment_at(site)?,
                }),
                None => face.temple.then_some(Source::Temple(tile)),
            }
        });
        let source = source.ok_or_else(|| {
            let what = scored.site.map_or("temple", |site| site.on.name());
            Problem::new(format!(
                "A {what} at {} is listed as scored, but there is none there.",
                named(scored.cell)
            ))
        })?;
        Ok(Award {
            source,
            seats: scored.seats,
        })
    }
}
