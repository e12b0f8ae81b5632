//! The start of a game, and shuffles.

use std::collections::BTreeMap;

use crate::engine::dealer::MAX_BACKTRACKS_PER_TILE;
use crate::engine::limits::MAX_TRIES;
use crate::engine::status::{Loss, StartError, Status};
use crate::level::definition::Level;
use crate::model::colour::Colour;
use crate::model::layer::ALIKE;
use crate::model::place::Place;
use crate::rng::Stream;
use crate::tests::reference::game::{NO_COLOUR, ReferenceGame, Turn};

type Colours = BTreeMap<Place, Colour>;

impl ReferenceGame {
    pub fn start(level: &Level, seed: u64) -> Result<Self, StartError> {
        let mut game = Self::drawn(level, seed);
        game.turn = Turn { counts: game.rules.tables().opening_counts, is_dealing: true, ..Turn::default() };
        game.fall();
        game.turn.is_dealing = false;
        game.place_first_entries();
        game.deal_alike();

        let undealt = game.select(|place| game.piece(place).colour == Some(NO_COLOUR));
        let mut error = StartError::AlwaysRuns;
        let mut stream = (!undealt.is_empty()).then(|| game.rng.next_stream());
        for _ in 0..MAX_TRIES {
            let Some(colours) =
                stream.as_mut().map_or(Some(Colours::new()), |stream| game.deal(&undealt, stream))
            else {
                continue;
            };
            let mut dealt = game.clone();
            colours.into_iter().for_each(|(place, colour)| dealt.piece_mut(place).colour = Some(colour));
            if !dealt.settle(None) {
                return Err(StartError::Endless);
            }
            if dealt.is_won() {
                dealt.status = Status::Won;
            } else if dealt.turn.is_doomed {
                dealt.lose(Loss::Trigger);
            }
            if undealt.is_empty() || dealt.status != Status::Playing || !dealt.legal().is_empty() {
                dealt.prepare_next_move();
                return Ok(dealt);
            }
            error = StartError::NoMove;
        }
        Err(error)
    }

    fn place_first_entries(&mut self) {
        let flow = self.flow();
        for sign in Self::table_signs(&flow) {
            for (key, entry) in self.entries(sign) {
                loop {
                    let is_plain = |place| {
                        self.piece(place).colour == Some(NO_COLOUR) && self.piece(place).thing.is_none()
                    };
                    let is_entry =
                        |place| flow.spawners.contains(&(place, sign)) && !flow.exits.contains(&place);
                    let cells =
                        self.select(|place| is_entry(place) && is_plain(place) && !self.is_covered(place));
                    let is_wanted = self.level.settings.refills() && self.on_board(&entry) < entry.min;
                    if cells.is_empty() || !is_wanted || !self.may_enter(key, &entry) {
                        break;
                    }
                    let place = self.pick(&cells).unwrap();
                    self.enter(key, &entry, entry.item, place);
                }
            }
        }
    }

    /// A random colour by weight, other than some, if there is one.
    fn draw_colour(&self, excluded: &[Colour], stream: &mut Stream) -> Option<Colour> {
        let allowed = self.level.weights().filter(|(colour, _)| !excluded.contains(colour));
        let tickets = Vec::from_iter(allowed.flat_map(|(colour, weight)| vec![colour; weight as usize]));
        (!tickets.is_empty()).then(|| tickets[stream.below(tickets.len())])
    }

    fn deal_alike(&mut self) {
        let mut used = Vec::new();
        for digit in '1'..='9' {
            let cells = self.select(|place| self.level.board.sign(ALIKE, place) == digit);
            if cells.is_empty() {
                continue;
            }
            let mut stream = self.rng.next_stream();
            used.extend(self.draw_colour(&used, &mut stream));
            for place in cells {
                if self.piece(place).colour == Some(NO_COLOUR) {
                    self.piece_mut(place).colour = used.last().copied();
                }
            }
        }
    }

    fn would_match(&self, colours: &Colours, place: Place, colour: Colour) -> bool {
        let colour_at = |cell| if cell == place { Some(colour) } else { colours.get(&cell).copied() };
        !self.find_links(self.automatic_rule(), &[place], colour_at).is_empty()
    }

    fn colours_outside(&self, cells: &[Place]) -> Colours {
        let outside = self.squares.iter().filter(|(place, _)| !cells.contains(place));
        outside.filter_map(|(&place, square)| Some((place, square.piece.colour?))).collect()
    }

    fn deal(&self, undealt: &[Place], stream: &mut Stream) -> Option<Colours> {
        let mut colours = self.colours_outside(undealt);
        let mut tried = vec![Vec::new(); undealt.len()];
        let (mut next, mut backtracks) = (0, 0);
        while let Some(&place) = undealt.get(next) {
            colours.remove(&place);
            match self.draw_colour(&tried[next], stream) {
                Some(colour) => {
                    tried[next].push(colour);
                    if !self.would_match(&colours, place, colour) {
                        colours.insert(place, colour);
                        next += 1;
                    }
                }
                None if next == 0 || backtracks == MAX_BACKTRACKS_PER_TILE * undealt.len() => return None,
                None => {
                    tried[next].clear();
                    next -= 1;
                    backtracks += 1;
                }
            }
        }
        Some(colours)
    }

    pub fn shuffle(&mut self) -> bool {
        let can_move = |place| self.piece_thing(place).is_none_or(|piece| piece.falls && !piece.exits);
        let cells =
            self.select(|place| self.is_tile_like(place) && !self.is_covered(place) && can_move(place));
        let mut stream = self.rng.next_stream();
        let before = self.squares.clone();
        'attempts: for _ in 0..MAX_TRIES {
            let mut colours = self.colours_outside(&cells);
            let mut origins = cells.clone();
            for (index, &place) in cells.iter().enumerate() {
                let start = index + stream.below(cells.len() - index);
                let fits = |&other: &usize| {
                    self.piece(origins[other])
                        .colour
                        .is_none_or(|colour| !self.would_match(&colours, place, colour))
                };
                let Some(chosen) = (start..cells.len()).chain(index..start).find(fits) else {
                    continue 'attempts;
                };
                origins.swap(index, chosen);
                colours.extend(self.piece(origins[index]).colour.map(|colour| (place, colour)));
            }
            self.move_pieces(&Vec::from_iter(origins.into_iter().zip(&cells).map(|(from, &to)| [from, to])));
            if !self.legal().is_empty() {
                return true;
            }
            self.squares = before.clone();
        }
        false
    }
}
