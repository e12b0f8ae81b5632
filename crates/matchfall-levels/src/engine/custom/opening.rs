//! The opening: the steps from a level's drawn board to the board before the first move.

use crate::engine::cell_set::CellSet;
use crate::engine::custom::game::CustomGame;
use crate::engine::custom::program::Program;
use crate::engine::custom::state::{State, UNDEALT_COLOUR};
use crate::engine::custom::turn::Turn;
use crate::engine::dealer;
use crate::engine::limits::MAX_TRIES;
use crate::engine::status::{Loss, StartError, Status};
use crate::engine::tiles::Tiles;
use crate::model::layer::ALIKE;
use crate::rng::{ColourWeights, GameRng};
use crate::rules::thing::Slot;

impl CustomGame {
    /// Lets the pieces of the drawn board fall. The result is the same for every seed.
    pub fn fallen(mut self) -> Self {
        let counts = self.program.rules().opening_counts;
        // A fall that never ends does so again after the deal, which reports it.
        Turn { counts, is_dealing: true, ..Turn::new(&self.program, &mut self.state, &mut ()) }.fall();
        self
    }

    /// Deals the tiles of a fallen board with a seed, and lets the board settle.
    pub fn start(&self, seed: u64) -> Result<Self, StartError> {
        let program = &*self.program;
        let mut state = State { rng: GameRng::new(seed), ..self.state.clone() };
        if program.refills && program.spawning.has_forced_entries {
            Turn::new(program, &mut state, &mut ()).place_first_entries();
        }
        if program.level.board.has_other_layers() {
            deal_alike(program, &mut state);
        }
        let undealt = state.tiles.of_colour(UNDEALT_COLOUR);
        let mut game = Self { program: self.program.clone(), state };
        if undealt.any() {
            game.state = deal(program, game.state, undealt)?;
        } else {
            settle(program, &mut game.state)?;
        }
        game.resume();
        Ok(game)
    }
}

impl Turn<'_, ()> {
    /// Replaces plain undealt tiles on spawners with the pieces that a `min` calls for.
    fn place_first_entries(&mut self) {
        let program = self.program;
        let plan = &program.spawning;
        for (index, table) in plan.tables.iter().enumerate() {
            let own = plan.spawners.iter().filter(|spawner| spawner.table == index);
            let things =
                self.state.cells_of_any(program, program.rules().select(|thing| thing.slot != Slot::Floor));
            let plain = self.state.tiles.of_colour(UNDEALT_COLOUR) - things;
            let mut cells = (own.map(|spawner| spawner.place).collect::<CellSet>() & plain) - program.exits;
            for entry in &table.entries {
                while cells.any() && self.on_board(entry) < entry.rule.min && self.may_enter(entry) {
                    let cell = self.state.pick_cell(cells);
                    cells -= cell;
                    self.state.remove_pieces(program, cell);
                    let item = self.take_from(entry, entry.rule.item);
                    self.add_piece(item, cell);
                }
            }
        }
    }
}

/// Gives the undealt tiles of each digit in the layer `alike` one colour, which no other digit has.
fn deal_alike(program: &Program, state: &mut State) {
    let level = &program.level;
    if level.board.is_blank(ALIKE) {
        return;
    }
    let mut used = 0;
    for digit in b'1'..=b'9' {
        let cells = CellSet::where_sign(&level.board, ALIKE, |sign| sign == digit);
        if cells.any() {
            let colour =
                state.rng.next_stream().pick_colour(&ColourWeights::without(level.settings.weights, used));
            used |= 1 << colour.0;
            let cells = cells & state.tiles.of_colour(UNDEALT_COLOUR);
            state.tiles.bits = state.tiles.bits.map(|plane| plane - cells);
            state.add_tiles(cells, colour);
        }
    }
}

/// Deals again and again, until the settled board has a legal move or the game is already over.
fn deal(program: &Program, mut state: State, undealt: CellSet) -> Result<State, StartError> {
    let mut stream = state.rng.next_stream();
    let mut error = StartError::AlwaysRuns;
    let drawn =
        Tiles { cells: state.tiles.cells - undealt, bits: state.tiles.bits.map(|plane| plane - undealt) };
    let mut attempt =
        || dealer::deal(drawn, undealt, program.level.settings.weights, program.matching, &mut stream);
    for colours in (0..MAX_TRIES).filter_map(|_| attempt()) {
        let mut dealt = state.clone();
        dealt.tiles.bits = std::array::from_fn(|bit| drawn.bits[bit] | colours[bit]);
        settle(program, &mut dealt)?;
        if dealt.status == Status::Playing {
            dealt.find_moves(program);
        }
        if dealt.status != Status::Playing || !dealt.legal.is_empty() {
            return Ok(dealt);
        }
        error = StartError::NoMove;
    }
    Err(error)
}

/// Clears the matches that the board starts with.
fn settle(program: &Program, state: &mut State) -> Result<(), StartError> {
    let no_events = &mut ();
    let mut turn = Turn { counts: program.rules().opening_counts, ..Turn::new(program, state, no_events) };
    if !turn.settle(None) {
        return Err(StartError::Endless);
    }
    let is_doomed = turn.is_doomed;
    if state.is_won(program) {
        state.end(Status::Won, None);
    } else if is_doomed {
        state.end(Status::Lost, Some(Loss::Trigger));
    }
    Ok(())
}
