//! A level and its rules, compiled into what a move needs.
//!
//! Each thing that the level can have gets one plane for each hit point: plane `n` holds the cells where it has more
//! than `n`. The planes of a game are laid out in this order, so that each step works on one range:
//!
//! ```text
//! | pieces that can move | primed specials | other pieces | floors and covers | scratch |
//!                                          ^ moving       ^ piece_planes      ^ lasting
//! ```

use crate::engine::cell_set::CellSet;
use crate::engine::custom::spawn_plan::SpawnPlan;
use crate::level::definition::Level;
use crate::level::flow::{Flow, PlaceMap};
use crate::level::footprints::footprints;
use crate::level::usage::Usage;
use crate::model::colour::Colour;
use crate::model::goal::Goal;
use crate::model::layer::{BOARD, HOLE};
use crate::model::place::{Direction, Place};
use crate::model::settings::Swaps;
use crate::rules::blast::{Blast, Combination};
use crate::rules::rule_set::RuleSet;
use crate::rules::tables::{MatchRule, Shape, Tables};
use crate::rules::thing::{Damage, Points, Slot, Thing, ThingId, ThingSet};
use crate::rules::trigger::{Action, When};

/// Where a thing is stored, and which goals count it.
#[derive(Clone, Default)]
pub struct Plan {
    /// The plane of the cells that have it. A thing that the level cannot have shares a plane that stays empty.
    pub plane: usize,
    /// Its number of planes.
    pub hits: usize,
    /// The first of its scratch planes, which [`Scratch`] indexes.
    pub scratch: usize,
    /// The plane that marks it between its two blasts.
    pub primed: Option<usize>,
    /// The cells of each one on the drawn board, if it has several cells.
    pub footprints: Vec<CellSet>,
    pub removal_goals: Vec<usize>,
    pub making_goals: Vec<usize>,
}

/// The scratch planes of a thing. They mean something only during a move, and only a thing with triggers has more than
/// the first.
#[derive(Clone, Copy)]
pub enum Scratch {
    /// The cells that the next step works on.
    Pending,
    Hit,
    Removed,
    Matched,
}

pub struct GoalPlan {
    pub goal: Goal,
    pub amount: u64,
    /// The things that the goal counts.
    pub things: ThingSet,
}

/// Lists of planes, whose unions are the cells that have some property.
#[derive(Default)]
pub struct PlaneLists {
    /// The pieces that are not on a tile.
    pub colourless: Vec<usize>,
    pub specials: Vec<usize>,
    /// The pieces that do not fall.
    pub anchored: Vec<usize>,
    /// The pieces that others fall through.
    pub passable: Vec<usize>,
    pub unswappable: Vec<usize>,
    pub tappable: Vec<usize>,
    pub exiting: Vec<usize>,
    pub covers: Vec<usize>,
    /// The covers under which a tile cannot match.
    pub opaque: Vec<usize>,
    /// The pieces with a colour, where they survive one hit.
    pub armoured: Vec<usize>,
    pub primed: Vec<usize>,
}

pub struct Program {
    pub level: Level,
    pub rule_set: RuleSet,
    pub usage: Usage,
    pub swaps: Swaps,
    /// The matches that are cleared without a tap.
    pub matching: MatchRule,
    pub refills: bool,
    pub shuffles: bool,
    pub has_chance: bool,
    /// Whether the number of a move can change what the move does.
    pub has_clock: bool,
    /// Every tile has one of the first `colours` colours.
    pub colours: u8,
    pub playable: CellSet,
    /// The holes on which falling pieces stop.
    pub solid_holes: CellSet,
    pub spawner_cells: CellSet,
    pub exits: CellSet,
    pub flow: Flow,
    /// For each cell, roughly how many moves a piece needs to get from there to an exit.
    pub exit_distance: PlaceMap<u8>,

    /// One plan for each thing of the rules.
    pub plans: Vec<Plan>,
    pub lists: PlaneLists,
    pub moving: usize,
    pub piece_planes: usize,
    pub lasting: usize,
    pub plane_count: usize,

    /// The things of the level, as lists for each step of a move.
    pub specials: Vec<ThingId>,
    /// The pieces that are cleared as tiles are, and that have hit points, points, goals or triggers.
    pub watched: Vec<ThingId>,
    /// The other things that matches and blasts damage: the floors, the covers and the pieces.
    pub damageable: [Vec<ThingId>; 3],
    pub revealed: Vec<ThingId>,
    pub exiting: Vec<ThingId>,
    /// The things with triggers that fire during a move.
    pub reactive: Vec<ThingId>,
    /// The things with a countdown, or with triggers that fire at the end of a move.
    pub timed: Vec<ThingId>,
    /// Each plane of primed specials, with their second blast.
    pub primed: Vec<(usize, Blast)>,
    /// The combinations that can occur, each with its plane of primed specials.
    pub combinations: Vec<(Combination, Option<usize>)>,
    /// Whether only a match with a run of four or with crossing runs can make a piece.
    pub has_only_large_shapes: bool,

    /// A game has one counter for each goal, and then those of `spawning`.
    pub goals: Vec<GoalPlan>,
    pub colour_goals: Vec<(usize, Colour)>,
    pub spawning: SpawnPlan,
}

impl Program {
    pub fn new(level: &Level, rule_set: &RuleSet) -> Self {
        let (rules, settings, board) = (rule_set.tables(), &level.settings, &level.board);
        let usage = Usage::new(level, rules);
        let used = usage.all();
        let ids =
            |test: &dyn Fn(&Thing) -> bool| Vec::from_iter(used.iter().filter(|&id| test(&rules.things[id])));
        let goals = Vec::from_iter(settings.goals.iter().map(|&(goal, amount)| GoalPlan {
            goal,
            amount,
            things: goal.counted_name().map(|name| rules.called(name)).unwrap_or_default(),
        }));
        let layout = Layout::new(level, rules, used, &goals);
        let is_watched = |&id: &ThingId| {
            let thing = &rules.things[id];
            thing.max_hits() > 1
                || Points { made: 0, ..thing.points } != Points::default()
                || !(thing.triggers.is_empty() && layout.plans[id].removal_goals.is_empty())
        };
        let is_damageable = |thing: &Thing| Damage { reveal: false, ..thing.damage } != Damage::default();
        let playable = CellSet::where_sign(board, BOARD, |sign| sign != HOLE);
        let flow = Flow::new(board, rules.gravity, &level.portals);
        let matching = rules.matching.automatic(settings.swaps);
        let shuffles = rules.shuffles.unwrap_or(settings.refills());
        let triggers = || used.iter().flat_map(|id| &rules.things[id].triggers);
        let is_large = |shape, size| shape == Shape::Cross || size >= 4;
        Self {
            level: level.clone(),
            rule_set: rule_set.clone(),
            swaps: settings.swaps,
            matching,
            refills: settings.refills(),
            shuffles,
            has_chance: settings.refills() || shuffles || usage.is_random(rules),
            has_clock: triggers().any(|trigger| trigger.every > 1)
                || level.spawn_entries(rules).any(|entry| entry.every.is_some()),
            colours: colour_count(level, rules),
            playable,
            solid_holes: CellSet::where_sign(board, BOARD, |sign| sign == HOLE && rules.gravity.holes_block),
            spawner_cells: flow.spawners.iter().map(|&(place, _)| place).collect(),
            exits: flow.exits.iter().copied().collect(),
            exit_distance: exit_distances(level, rules, &flow),
            lists: PlaneLists::new(rules, used, &layout),
            specials: ids(&Thing::is_special),
            watched: ids(&Thing::is_tile_like).into_iter().filter(is_watched).collect(),
            damageable: [Slot::Floor, Slot::Cover, Slot::Piece]
                .map(|slot| ids(&|thing| thing.slot == slot && is_damageable(thing))),
            revealed: ids(&|thing| thing.damage.reveal),
            exiting: ids(&|thing| thing.exits),
            reactive: ids(&|thing| thing.triggers.iter().any(|trigger| trigger.when != When::Move)),
            timed: ids(&|thing| {
                thing.is_countdown || thing.triggers.iter().any(|trigger| trigger.when == When::Move)
            }),
            has_only_large_shapes: matching == MatchRule::CLASSIC
                && rules.shapes.iter().all(|rule| is_large(rule.shape, rule.size)),
            colour_goals: Vec::from_iter(goals.iter().enumerate().filter_map(
                |(index, plan)| match plan.goal {
                    Goal::Collect(colour) => Some((index, colour)),
                    _ => None,
                },
            )),
            spawning: SpawnPlan::new(level, rules, &flow, goals.len()),
            plans: layout.plans,
            moving: layout.moving,
            piece_planes: layout.piece_planes,
            lasting: layout.lasting,
            plane_count: layout.next_plane,
            primed: layout.primed,
            combinations: layout.combinations,
            usage,
            flow,
            goals,
        }
    }

    #[inline(always)]
    pub fn rules(&self) -> &Tables {
        self.rule_set.tables()
    }

    #[inline(always)]
    pub fn thing(&self, id: ThingId) -> &Thing {
        &self.rules().things[id]
    }

    /// The number of things of one kind that fill these cells.
    #[inline(always)]
    pub fn count_things(&self, id: ThingId, cells: CellSet) -> usize {
        let thing = self.thing(id);
        if thing.is_large() { cells.count() / thing.size().iter().product::<usize>() } else { cells.count() }
    }

    /// All the cells of the things of one kind that have one of these cells.
    #[inline(always)]
    pub fn whole_things(&self, id: ThingId, cells: CellSet) -> CellSet {
        let mut whole = cells;
        for &footprint in &self.plans[id].footprints {
            if (footprint & cells).any() {
                whole |= footprint;
            }
        }
        whole
    }
}

/// The planes of a level, while they are handed out.
#[derive(Default)]
struct Layout {
    plans: Vec<Plan>,
    primed: Vec<(usize, Blast)>,
    combinations: Vec<(Combination, Option<usize>)>,
    moving: usize,
    piece_planes: usize,
    lasting: usize,
    next_plane: usize,
}

impl Layout {
    fn new(level: &Level, rules: &Tables, used: ThingSet, goals: &[GoalPlan]) -> Self {
        let mut layout = Self { plans: vec![Plan::default(); rules.things.len()], ..Self::default() };
        let can_move = |thing: &Thing| {
            let has_move = thing.triggers.iter().any(|trigger| matches!(trigger.action, Action::Move(_)));
            thing.falls || thing.swaps || thing.is_tile_like() || has_move
        };
        layout.add_things(rules, used, |thing| thing.slot == Slot::Piece && can_move(thing));
        for id in used.iter() {
            layout.plans[id].primed =
                rules.things[id].blast.as_ref().and_then(|blast| layout.add_primed(blast));
        }
        let has = |set: ThingSet| set.iter().any(|id| used.contains(id));
        for combination in &rules.combinations {
            if has(combination.first) && (combination.takes_tile || has(combination.second)) {
                let primed = layout.add_primed(&combination.blast);
                layout.combinations.push((combination.clone(), primed));
            }
        }
        layout.moving = layout.next_plane;
        layout.add_things(rules, used, |thing| thing.slot == Slot::Piece && !can_move(thing));
        layout.piece_planes = layout.next_plane;
        layout.add_things(rules, used, |thing| thing.slot != Slot::Piece);
        layout.lasting = layout.next_plane;

        let empty_plane = layout.take(1);
        for (id, thing) in rules.things.iter().enumerate() {
            if !used.contains(id) {
                layout.plans[id].plane = empty_plane;
                continue;
            }
            let needs_scratch =
                !thing.is_tile_like() && thing.damage != Damage::default() || thing.is_countdown;
            let scratch = layout.take(if thing.triggers.is_empty() { needs_scratch.into() } else { 4 });
            let goals_that = |test: fn(Goal) -> bool| {
                (0..goals.len())
                    .filter(|&index| test(goals[index].goal) && goals[index].things.contains(id))
                    .collect()
            };
            let plan = &mut layout.plans[id];
            plan.scratch = scratch;
            plan.removal_goals = goals_that(|goal| matches!(goal, Goal::Remove(_) | Goal::Ingredients));
            plan.making_goals = goals_that(|goal| matches!(goal, Goal::Make(_)));
            if thing.is_large() {
                let found = footprints(&level.board, thing).unwrap_or_default();
                plan.footprints = found.into_iter().map(CellSet::from_iter).collect();
            }
        }
        layout
    }

    fn take(&mut self, planes: usize) -> usize {
        self.next_plane += planes;
        self.next_plane - planes
    }

    fn add_things(&mut self, rules: &Tables, used: ThingSet, test: impl Fn(&Thing) -> bool) {
        for id in used.iter().filter(|&id| test(&rules.things[id])) {
            let hits = rules.things[id].max_hits().into();
            self.plans[id] = Plan { plane: self.take(hits), hits, ..Plan::default() };
        }
    }

    fn add_primed(&mut self, blast: &Blast) -> Option<usize> {
        let plane = blast.is_repeated.then(|| self.take(1))?;
        self.primed.push((plane, blast.clone()));
        Some(plane)
    }
}

impl PlaneLists {
    fn new(rules: &Tables, used: ThingSet, layout: &Layout) -> Self {
        let planes = |slot, test: fn(&Thing) -> bool| {
            let ids = used.iter().filter(|&id| rules.things[id].slot == slot && test(&rules.things[id]));
            Vec::from_iter(ids.map(|id| layout.plans[id].plane))
        };
        let armoured =
            planes(Slot::Piece, |piece| piece.matches && piece.max_hits() > 1 && !piece.is_countdown);
        Self {
            colourless: planes(Slot::Piece, |piece| !piece.matches),
            specials: planes(Slot::Piece, Thing::is_special),
            anchored: planes(Slot::Piece, |piece| !piece.falls),
            passable: planes(Slot::Piece, |piece| !piece.blocks),
            unswappable: planes(Slot::Piece, |piece| !piece.swaps),
            tappable: planes(Slot::Piece, |piece| piece.taps),
            exiting: planes(Slot::Piece, |piece| piece.exits),
            covers: planes(Slot::Cover, |_| true),
            opaque: planes(Slot::Cover, |cover| !cover.matches),
            armoured: armoured.into_iter().map(|plane| plane + 1).collect(),
            primed: layout.primed.iter().map(|&(plane, _)| plane).collect(),
        }
    }
}

fn colour_count(level: &Level, rules: &Tables) -> u8 {
    let drawn = level.board.places().filter_map(|place| {
        let sign = level.board.sign(BOARD, place);
        Colour::from_extended_letter(sign).filter(|colour| colour.letter() == sign)
    });
    let made =
        rules.things.iter().flat_map(|thing| &thing.triggers).filter_map(|trigger| trigger.action.item());
    let named = level.spawn_entries(rules).map(|entry| entry.item).chain(made).filter_map(|item| item.colour);
    drawn.chain(named).map(|colour| colour.0 + 1).fold(level.settings.colours, u8::max)
}

/// A fall of one cell costs 1, and a swap to any other neighbour costs more. Only the bots use these distances.
fn exit_distances(level: &Level, rules: &Tables, flow: &Flow) -> PlaceMap<u8> {
    const SWAP_COST: u8 = 3;
    const UNREACHABLE: u8 = 60;
    let board = &level.board;
    let mut distances = PlaceMap::new(UNREACHABLE);
    let is_open = |&place: &Place| {
        let piece = rules.find(BOARD, board.byte(BOARD, place)).map(|(id, _)| &rules.things[id]);
        !board.is_hole(place)
            && piece.is_none_or(|piece| piece.is_removable() || piece.falls || !piece.blocks)
    };
    let cells = Vec::from_iter(board.places().filter(is_open));
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for &place in &cells {
            let neighbours = Direction::ALL.into_iter().filter_map(|towards| place.offset(towards.offset()));
            let by_swap = neighbours.map(|to| distances[to] + SWAP_COST);
            let by_fall = flow.next[place].map(|to| distances[to] + 1);
            let best = by_swap.chain(by_fall).chain(flow.exits.contains(&place).then_some(0)).min();
            if let Some(best) = best.filter(|&best| best < distances[place]) {
                distances[place] = best;
                has_changed = true;
            }
        }
    }
    distances
}
