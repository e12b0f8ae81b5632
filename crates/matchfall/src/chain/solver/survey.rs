//! What plans alone say about a position: a lower bound, and usually moves that meet it.

use super::cost::{Colours, Prices};
use super::items::Items;
use super::plan::Plan;
use super::planner::{self, Plans};
use super::table::Table;
use crate::Limit;
use crate::budget::Meter;
use crate::chain::MAX_COLOURS;
use crate::chain::position::{Insertion, Position, RUN};

/// In a hand this small every colour is scarce, so all are tracked from the start.
const SMALL_HAND: usize = 7;

/// `need_by_layout` fills a table for each colour without a budget, so it keeps to boards where that is quick.
const MAX_EXPLAINED_BALLS: usize = 200;

#[derive(Default)]
pub struct Survey {
    /// No solution is shorter. Past the most moves asked about, it says only that.
    pub lower: usize,
    /// The moves of the cheapest playable plan.
    pub moves: Option<Vec<Insertion>>,
    /// Whether this is the position that the caller asked about, so that its bound counts as progress.
    pub is_reported: bool,
}

/// The hand balls that each colour needs for its balls to make groups of three and four at all.
pub fn needs_by_count(position: &Position) -> impl Iterator<Item = usize> {
    let mut counts = [0usize; MAX_COLOURS];
    position.board.iter().for_each(|&colour| counts[usize::from(colour)] += 1);
    counts.into_iter().take(position.hand.len()).map(|count| match count {
        1 | 2 => RUN - count,
        5 => 1,
        _ => 0,
    })
}

/// The fewest hand balls of one colour, or of all, in any plan that may use every colour freely.
pub fn need_by_layout(position: &Position, colour: Option<u8>) -> Option<usize> {
    if position.board.len() > MAX_EXPLAINED_BALLS {
        return None;
    }
    let items = Items::new(&Position { board: position.board.clone(), hand: vec![1; position.hand.len()] });
    let prices = Prices::counting(position, colour.map_or(Colours::MAX, |colour| 1 << colour));
    let table = Table::new(&items, prices, &mut Meter::new(Default::default())).ok()?;
    Some(table.between(0, items.list.len()).total())
}

impl Survey {
    /// Looks for solutions of at most `max_moves`. What it has learnt stays in `self` if a limit stops it.
    ///
    /// Most colours of a large hand never run out, and each one that is tracked multiplies the planner's
    /// work. So a colour is tracked only once a cheapest plan has overdrawn it.
    // Inlined, its large frame would be on the stack once for each move of the search.
    #[inline(never)]
    pub fn run(&mut self, position: &Position, max_moves: usize, meter: &mut Meter) -> Result<(), Limit> {
        let needs = needs_by_count(position).zip(&position.hand);
        let needed: usize =
            needs.map(|(needed, &held)| if needed > held.into() { max_moves + 1 } else { needed }).sum();
        self.raise(needed.max(usize::from(!position.board.is_empty())), meter);
        if self.lower > max_moves {
            return Ok(());
        }
        let items = Items::new(position);
        let in_hand = position.colours_in_hand().fold(0, |colours: Colours, colour| colours | 1 << colour);
        let mut tracked = if position.hand_size() <= SMALL_HAND { in_hand } else { 0 };
        loop {
            let mut pass = Pass { survey: self, position, items: &items, max_moves, meter };
            let overdrawn = match tracked.count_ones() {
                0 => pass.run::<1>(tracked),
                1..8 => pass.run::<8>(tracked),
                8..16 => pass.run::<16>(tracked),
                _ => pass.run::<64>(tracked),
            }?;
            if overdrawn == 0 {
                return Ok(());
            }
            tracked |= overdrawn;
        }
    }

    pub fn raise(&mut self, lower: usize, meter: &mut Meter) {
        self.lower = self.lower.max(lower);
        if self.is_reported {
            meter.progress.lower = self.lower;
        }
    }
}

/// One attempt, with one set of colours tracked.
struct Pass<'a, 'b> {
    survey: &'a mut Survey,
    position: &'a Position,
    items: &'a Items,
    max_moves: usize,
    meter: &'a mut Meter<'b>,
}

impl Pass<'_, '_> {
    /// Returns the colours that must be tracked too, if any.
    fn run<const LANES: usize>(&mut self, tracked: Colours) -> Result<Colours, Limit> {
        let table =
            Table::new(self.items, Prices::<LANES>::new(self.position, tracked, self.max_moves), self.meter)?;
        let bound = table.between(0, self.items.list.len());
        self.survey.raise(
            if bound.fits(table.prices.hand) { bound.total() } else { self.max_moves + 1 },
            self.meter,
        );

        // Raise the bound until a plan meets it.
        let mut stride = 1;
        let mut target = self.survey.lower;
        loop {
            if self.survey.lower > self.max_moves {
                return Ok(0);
            }
            if target == self.survey.lower
                && let Some(plan) = planner::cheapest(&table, Plans::Playable, target, self.meter)?
            {
                return Ok(self.accept(&plan));
            }
            if let Some(plan) = planner::cheapest(&table, Plans::All, target, self.meter)? {
                self.survey.raise(plan.total(), self.meter);
                match self.overdrawn(&plan) {
                    0 => break,
                    colours => return Ok(colours),
                }
            }
            self.survey.raise(target + 1, self.meter);
            (target, stride) = (self.max_moves.min(target + stride), stride * 2);
        }

        // The cheapest plan is known. Find the cheapest that can be played.
        let (mut target, mut stride) = (self.survey.lower, 1);
        loop {
            if let Some(plan) = planner::cheapest(&table, Plans::Playable, target, self.meter)? {
                return Ok(self.accept(&plan));
            }
            if target == self.max_moves {
                return Ok(0);
            }
            (target, stride) = (self.max_moves.min(target + stride), stride * 2);
        }
    }

    fn overdrawn(&self, plan: &Plan) -> Colours {
        let mut spent = [0u16; MAX_COLOURS];
        plan.balls().fold(0, |overdrawn, colour| {
            let colour = usize::from(colour);
            spent[colour] += 1;
            overdrawn | Colours::from(spent[colour] > self.position.hand[colour]) << colour
        })
    }

    /// Takes the moves of a playable plan, unless it overdraws some colours, which it returns.
    fn accept(&mut self, plan: &Plan) -> Colours {
        let overdrawn = self.overdrawn(plan);
        if overdrawn == 0 {
            let moves = plan.moves(self.items);
            let clears = self.position.is_cleared_by(&moves);
            debug_assert!(clears, "a playable plan did not clear {:?}", self.position);
            self.survey.moves = clears.then_some(moves);
        }
        overdrawn
    }
}
