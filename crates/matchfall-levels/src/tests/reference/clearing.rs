//! One round of runs and blasts in the reference engine.

use std::collections::BTreeMap;

use crate::model::cell::{Content, Power};
use crate::model::colour::Colour;
use crate::model::place::Place;
use crate::tests::reference::game::{Phase, PlaceSet, ReferenceGame, are_neighbours, distance, is_fixed};

/// The swap that started a move.
#[derive(Clone, Copy)]
pub struct ReferenceSwap {
    pub places: [Place; 2],
    /// Whether the two swapped pieces go off together.
    pub is_combination: bool,
}

/// What blasts have done so far in a round.
#[derive(Default)]
struct ReferenceBlasts {
    area: PlaceSet,
    spent: PlaceSet,
    primed: BTreeMap<Place, u8>,
    is_whole_board: bool,
}

impl ReferenceGame {
    /// Every run at its full length, listed from its left or lower end.
    pub(super) fn runs(&self) -> Vec<Vec<Place>> {
        let [rows, columns] = self.cells.size();
        let across =
            (0..rows).map(|row| (0..columns).map(|column| Place::new(row, column)).collect::<Vec<_>>());
        let up = (0..columns).map(|column| (0..rows).rev().map(|row| Place::new(row, column)).collect());
        let runs_in = |line: Vec<Place>| {
            let runs = line.chunk_by(|&a, &b| self.colour(a).is_some() && self.colour(a) == self.colour(b));
            runs.filter(|run| run.len() >= 3).map(Vec::from).collect::<Vec<_>>()
        };
        across.chain(up).flat_map(runs_in).collect()
    }

    /// Plays the round with this number. `swap` is given only in the first round of a move.
    pub(super) fn clear(&mut self, round: u64, swap: Option<ReferenceSwap>) {
        let runs = self.runs();
        let matched: PlaceSet = runs.iter().flatten().copied().collect();
        let mut blasts = swap
            .filter(|swap| swap.is_combination)
            .map_or_else(ReferenceBlasts::default, |swap| self.combine(swap.places));
        self.set_off(&mut blasts, &matched);

        let before = self.cells.clone();
        let mut points = 0;
        let stays = |place: Place| before.at(place).is_locked || blasts.primed.contains_key(&place);
        for place in self.find(|_, _| true) {
            let cell = before.at(place);
            let is_hit = matched.contains(&place) || blasts.area.contains(&place);
            let is_adjacent_hit =
                blasts.area.contains(&place) || matched.iter().any(|&other| are_neighbours(place, other));
            let is_reached = is_hit && cell.is_tile() || blasts.is_whole_board;
            if is_reached && !is_fixed(cell) && cell.jelly > 0 && self.phase == Phase::Playing {
                self.cells.at_mut(place).jelly -= 1;
                points += 1_000;
            }
            match cell.content {
                _ if cell.is_locked => self.cells.at_mut(place).is_locked = !is_hit,
                Content::Frosting(layers) if is_adjacent_hit && layers > 1 => {
                    self.cells.at_mut(place).content = Content::Frosting(layers - 1)
                }
                Content::Frosting(_) | Content::Chocolate if is_adjacent_hit => {
                    self.removed_chocolate |= cell.content == Content::Chocolate;
                    self.make_empty(place);
                }
                _ if is_hit && cell.is_tile() && !stays(place) => {
                    points += 20 * round;
                    if let Some(colour) = cell.colour().filter(|_| self.phase == Phase::Playing) {
                        self.collected[colour.index()] += 1;
                    }
                    self.make_empty(place);
                }
                _ => {}
            }
        }
        for runs in matches(runs).into_iter().filter(|_| self.rules.specials) {
            let Some((place, power)) = special_for_match(&runs, swap.map(|swap| swap.places), stays) else {
                continue;
            };
            let cell = self.cells.at_mut(place);
            cell.content = if power == Power::Bomb { Content::Bomb } else { before.at(place).content };
            cell.power = Some(power);
            points += if matches!(power, Power::Row | Power::Column) { 120 } else { 200 };
        }
        self.primed = blasts.primed;
        self.score += if self.phase == Phase::Playing { points } else { 0 };
    }

    /// The places whose distance from `centre`, in rows and columns, satisfies `is_reached`.
    fn places_around(&self, centre: Place, is_reached: impl Fn([u8; 2]) -> bool) -> PlaceSet {
        self.find(|place, _| is_reached(distance(place, centre))).into_iter().collect()
    }

    fn combine(&mut self, places @ [other, centre]: [Place; 2]) -> ReferenceBlasts {
        let mut blasts = ReferenceBlasts { spent: places.into(), ..ReferenceBlasts::default() };
        let count = |power| places.iter().filter(|&&place| self.cells.at(place).power == Some(power)).count();
        blasts.area = match (count(Power::Bomb), count(Power::Wrapped)) {
            (2, _) => {
                blasts.is_whole_board = true;
                self.places_around(centre, |_| true)
            }
            (1, _) => {
                let [bomb, tile] =
                    if self.colour(centre).is_some() { [other, centre] } else { [centre, other] };
                let tiles = self.find(|place, _| self.colour(place) == self.colour(tile));
                let power = self.cells.at(tile).power;
                for &place in &tiles {
                    let cell = self.cells.at_mut(place);
                    cell.power = power.filter(|_| !cell.is_locked).or(cell.power);
                }
                blasts.spent.remove(&tile);
                tiles.into_iter().chain([bomb]).collect()
            }
            (_, 2) => {
                blasts.primed.insert(centre, 2);
                self.places_around(centre, |[rows, columns]| rows.max(columns) <= 2)
            }
            (_, wrapped) => {
                self.places_around(centre, |[rows, columns]| usize::from(rows.min(columns)) <= wrapped)
            }
        };
        blasts
    }

    fn set_off(&self, blasts: &mut ReferenceBlasts, matched: &PlaceSet) {
        loop {
            let is_hit = |place| {
                matched.contains(&place) || blasts.area.contains(&place) || self.primed.contains_key(&place)
            };
            let hit = self.find(|place, cell| {
                cell.power.is_some() && !cell.is_locked && is_hit(place) && !blasts.spent.contains(&place)
            });
            if hit.is_empty() {
                return;
            }
            for at in hit {
                blasts.spent.insert(at);
                blasts.area.insert(at);
                blasts.area.extend(match self.cells.at(at).power.unwrap() {
                    Power::Row => self.places_around(at, |[rows, _]| rows == 0),
                    Power::Column => self.places_around(at, |[_, columns]| columns == 0),
                    Power::Wrapped => {
                        let radius = self.primed.get(&at).copied();
                        if radius.is_none() {
                            blasts.primed.insert(at, 1);
                        }
                        self.places_around(at, |[rows, columns]| rows.max(columns) <= radius.unwrap_or(1))
                    }
                    Power::Bomb => {
                        let tiles = Colour::all()
                            .map(|colour| self.find(|place, _| self.colour(place) == Some(colour)));
                        tiles
                            .reduce(
                                |largest, tiles| if tiles.len() > largest.len() { tiles } else { largest },
                            )
                            .unwrap()
                            .into_iter()
                            .collect()
                    }
                });
            }
        }
    }
}

/// Groups the runs into matches: runs that share a tile belong to the same match.
fn matches(runs: Vec<Vec<Place>>) -> Vec<Vec<Vec<Place>>> {
    runs.into_iter().fold(Vec::new(), |matches, run| {
        let shares = |runs: &Vec<Vec<Place>>| runs.iter().flatten().any(|place| run.contains(place));
        let (joined, mut separate): (Vec<_>, Vec<_>) = matches.into_iter().partition(shares);
        separate.push(joined.into_iter().flatten().chain([run]).collect());
        separate
    })
}

/// The place and the power of the special that a match makes, if it makes one. No special appears where a tile
/// `stays`.
fn special_for_match(
    runs: &[Vec<Place>],
    swapped: Option<[Place; 2]>,
    stays: impl Fn(Place) -> bool,
) -> Option<(Place, Power)> {
    let power = match runs.iter().map(Vec::len).max()? {
        5.. => Power::Bomb,
        _ if runs.len() > 1 => Power::Wrapped,
        4 if runs[0][0].row == runs[0][1].row => Power::Column,
        4 => Power::Row,
        _ => return None,
    };
    let mut free: Vec<Place> = runs.iter().flatten().copied().filter(|&place| !stays(place)).collect();
    free.sort_by_key(|place| (place.column, std::cmp::Reverse(place.row)));
    let was_swapped = |place: &&Place| swapped.is_some_and(|swapped| swapped.contains(place));
    let is_crossing = |place: &&Place| runs.iter().filter(|run| run.contains(place)).count() > 1;
    let is_middle = |place: &&Place| runs.len() == 1 && **place == runs[0][(runs[0].len() - 1) / 2];
    let place = free
        .iter()
        .find(was_swapped)
        .or(free.iter().find(is_crossing))
        .or(free.iter().find(is_middle))
        .or(free.first());
    Some((*place?, power))
}
