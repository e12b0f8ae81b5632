//! The listing's `clear`, `grow` and `pieces`. A stretch gets a step when it is first cleared, or more cheaply.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::nest::Nest;
use super::ways::{Counts, Insertion, Way, Ways, keep};
use super::{DOT, LISTING, row_panel};
use crate::listing::ran;
use crate::problems::tables::Sheet;
use crate::problems::zuma::chain::{Chain, named};
use crate::trace::{Area, Cut, Draft, Kind, Recorder, Role, Span, Value};
use crate::words::{count, series, shortened};

/// The longest row whose table can be drawn whole. Few that are longer would finish.
const MAX_ROW: usize = 90;

/// After this many steps, only a stretch that is longer than any before it gets one.
const DETAILED_STEPS: usize = 200;

/// About what a call and its entry in the cache take, as the recorder counts work.
const WORK_PER_CALL: usize = 150;

/// An index into the colours, or none for the board's edge.
type Wall = Option<u8>;

/// The arguments of a call. The size is 0 for `clear`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Call {
    i: u8,
    j: u8,
    left: Wall,
    right: Wall,
    size: u8,
}

/// What can join a group.
struct Piece {
    at: u8,
    to: u8,
    size: u8,
    own: Way,
}

pub struct Table<'a> {
    row: &'a [char],
    recorder: &'a mut Recorder,
    /// Those of the row and the hand, in order.
    colours: Vec<char>,
    hand: Counts,
    cache: HashMap<Call, Ways>,
    /// For each first and last item, the fewest balls of any way so far.
    fewest: Sheet,
    longest_shown: usize,
    depth: usize,
}

impl<'a> Table<'a> {
    pub fn new(chain: &Chain, row: &'a [char], recorder: &'a mut Recorder) -> Self {
        let colours: BTreeSet<char> =
            row.iter().chain(&chain.hand).copied().filter(|&ball| ball != DOT).collect();
        let mut hand = Counts::NONE;
        for (held, colour) in hand.0.iter_mut().zip(&colours) {
            *held = chain.hand.iter().filter(|&ball| ball == colour).count().try_into().unwrap_or(u8::MAX);
        }
        let (side, blanks) = (row.len().clamp(1, MAX_ROW), std::iter::repeat(Value::Blank));
        let fewest = Sheet::new("fewest", "Fewest balls, by first and last item", [side; 2], blanks);
        let (colours, cache) = (Vec::from_iter(colours), HashMap::new());
        Self { row, recorder, colours, hand, cache, fewest, longest_shown: 0, depth: 0 }
    }

    /// The first of the cheapest ways to clear the whole row.
    pub fn whole(mut self) -> Result<Option<Way>, Cut> {
        if self.row.len() > MAX_ROW {
            return Err(Cut);
        }
        let ways = self.clear(0, self.row.len() as u8, None, None)?;
        Ok(ways.iter().min_by_key(|way| way.len()).cloned())
    }

    fn cached(&mut self, call: Call, run: fn(&mut Self, Call) -> Result<Vec<Way>, Cut>) -> Result<Ways, Cut> {
        self.recorder.work(5)?;
        if let Some(ways) = self.cache.get(&call) {
            return Ok(ways.clone());
        }
        self.recorder.work(WORK_PER_CALL)?;
        self.depth += 1;
        let ways = Ways::from(run(self, call)?);
        self.depth -= 1;
        Ok(self.cache.entry(call).or_insert(ways).clone())
    }

    fn clear(&mut self, i: u8, j: u8, left: Wall, right: Wall) -> Result<Ways, Cut> {
        self.cached(Call { i, j, left, right, size: 0 }, |table, call @ Call { i, j, left, right, .. }| {
            ran!(table.recorder, "ways: Ways = {\"\"", "for ball in sorted");
            let mut ways = Vec::from_iter((i == j).then(Way::free));
            for ball in (0..table.colours.len() as u8).filter(|&ball| ![left, right].contains(&Some(ball))) {
                ran!(table.recorder, "for at, to, size, own");
                for Piece { at, to, size, own } in table.pieces(i..j, ball)? {
                    ran!(table.recorder, "if before :=");
                    let before = table.clear(i, at, left, Some(ball))?;
                    if !before.is_empty() {
                        ran!(table.recorder, "last = grow");
                        let last = table.grow(to, j, ball, right, size)?;
                        ran!(table.recorder, "keep(ways, hand, own, before");
                        keep(table.recorder, &mut ways, &table.hand, &own, [&before, &last])?;
                    }
                    ran!(table.recorder, "for at, to, size, own");
                }
                ran!(table.recorder, "for ball in sorted");
            }
            ran!(table.recorder, "return ways");
            table.show(call, &ways).map(|()| ways)
        })
    }

    fn grow(&mut self, i: u8, j: u8, ball: u8, right: Wall, size: u8) -> Result<Ways, Cut> {
        self.cached(
            Call { i, j, left: Some(ball), right, size },
            |table, Call { i, j, left, right, size }| {
                ran!(table.recorder, "grown: Ways = {}", "fill = {", "keep(grown, hand, {");
                let (ball, mut grown) = (left.unwrap_or_default(), Vec::new());
                let fill = table.balls(ball, 2 * u16::from(i) - 1, 3u8.saturating_sub(size));
                let beyond = table.clear(i, j, left, right)?;
                keep(table.recorder, &mut grown, &table.hand, &Way::free(), [&beyond, &[fill]])?;
                ran!(table.recorder, "for at, to, more, own");
                for Piece { at, to, size: more, own } in table.pieces(i..j, ball)? {
                    ran!(table.recorder, "if size + more");
                    let gap =
                        if size + more <= 4 { table.clear(i, at, left, left)? } else { Ways::default() };
                    if !gap.is_empty() {
                        ran!(table.recorder, "total = size", "rest = grow");
                        let total = if more == 1 { size + 1 } else { 4 };
                        let rest = table.grow(to, j, ball, right, total)?;
                        ran!(table.recorder, "order = (gap", "*order)");
                        let order: [&[Way]; 2] = if total == 2 { [&gap, &rest] } else { [&rest, &gap] };
                        keep(table.recorder, &mut grown, &table.hand, &own, order)?;
                    }
                    ran!(table.recorder, "for at, to, more, own");
                }
                ran!(table.recorder, "return grown");
                Ok(grown)
            },
        )
    }

    fn pieces(&mut self, stretch: Range<u8>, colour: u8) -> Result<Vec<Piece>, Cut> {
        ran!(self.recorder, "found: list", "for at in range");
        self.recorder.work(2 * stretch.len())?;
        let (ball, is_held, mut found) =
            (self.colours[usize::from(colour)], self.hand.0[usize::from(colour)] > 0, Vec::new());
        for at in stretch.clone() {
            let rest = &self.row[at.into()..stretch.end.into()];
            ran!(self.recorder, "if row[at] == ball");
            if rest[0] == ball {
                ran!(self.recorder, "at + 1, 1, {\"\"");
                found.push(Piece { at, to: at + 1, size: 1, own: Way::free() });
            }
            ran!(self.recorder, "if row.startswith");
            if rest.starts_with(&[ball, DOT, ball]) {
                ran!(self.recorder, "at + 3, 2");
                found.push(Piece { at, to: at + 3, size: 2, own: Way::free() });
            }
            ran!(self.recorder, "and ball in hand");
            if rest[0] == DOT && is_held && ball != self.row[usize::from(at) - 1] {
                ran!(self.recorder, "{ball: [at]}");
                found.push(Piece { at, to: at + 1, size: 1, own: self.balls(colour, 2 * u16::from(at), 1) });
            }
        }
        ran!(self.recorder, "return found");
        Ok(found)
    }

    fn balls(&self, colour: u8, place: u16, count: u8) -> Way {
        Way::of(colour.into(), Insertion { place, ball: self.colours[usize::from(colour)] }, count)
    }

    fn show(&mut self, Call { i, j, left, right, .. }: Call, ways: &[Way]) -> Result<(), Cut> {
        let (stretch, side) = (usize::from(i)..usize::from(j), self.row.len());
        let Some(best) = ways.iter().min_by_key(|way| way.len()).filter(|_| i < j) else { return Ok(()) };
        let cell = [stretch.start, stretch.end - 1];
        let known = self.fewest.get(cell).clone();
        if matches!(known, Value::Number(known) if known <= best.len() as i64) {
            return Ok(());
        }
        self.fewest.set(cell, best.len().into());
        if self.recorder.steps() >= DETAILED_STEPS
            && stretch.len() <= self.longest_shown
            && stretch.len() < side
        {
            return Ok(());
        }
        self.longest_shown = self.longest_shown.max(stretch.len());

        let nest = Nest::of_way(self.row, stretch.clone(), &best.moves());
        let [left, right] = [left, right].map(|wall| wall.map(|colour| self.colours[usize::from(colour)]));
        let walls = match (left, right) {
            (None, None) => "As the whole board".to_owned(),
            (None, Some(right)) => format!("Between the edge and {right}"),
            (Some(left), None) => format!("Between {left} and the edge"),
            (Some(left), Some(right)) => format!("Between {left} and {right}"),
        };
        let spelt = |way: &Way| way.moves().iter().map(|step| step.ball).collect::<String>();
        let others = match ways.iter().filter(|way| !std::ptr::eq(*way, best)).map(spelt).collect::<Vec<_>>()
        {
            others if others.is_empty() => String::new(),
            others => format!(" It could also spend {}.", shortened(&series(others, "or"), 60)),
        };
        let explanation = format!(
            "{walls}, it clears in {} with {} from the hand. The last to go is {}.{others}",
            count(nest.groups.len(), "group"),
            shortened(&spelt(best), 30),
            nest.last_group(),
        );
        let title = format!("{} takes {}", named(&self.row[stretch.clone()]), count(best.len(), "ball"));
        let wall = |wall: Option<char>| wall.unwrap_or('|');
        let draft = Draft::new(Kind::Fill, title, explanation)
            .insight("A stretch is solved once for each pair of walls: the colours that outlast it on either side.")
            .insight_if(nest.groups.len() > 1, "The last group to go cuts the stretch into shorter ones, with itself as a wall of each.")
            .insight_if(best.moves().iter().any(|step| step.place % 2 == 0), "A dot must be filled if its pair's balls are in different groups, or they would go together.")
            .insight_if(ways.len() > 1, "No way beats another in every colour, so all are kept: the rest of the board may need the cheap one's balls.")
            .insight_if(known != Value::Blank, "Other walls allow other groups, so this stretch has just become cheaper.");
        let draft = draft
            .variable("i", stretch.start)
            .variable("j", stretch.end)
            .variable("left", wall(left))
            .variable("right", wall(right));

        let table = self.fewest.panel(cell, [Area::cell(Role::New, cell[0], cell[1])]).drawing(None);
        let panels = [row_panel(self.row, Some(Span::over(Role::Focus, stretch))), nest.panel(None), table];
        self.recorder.step(draft.depth(self.depth).panels(panels))
    }
}
