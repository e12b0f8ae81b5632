//! One round of runs and blasts.

use std::collections::BTreeMap;

use super::{Phase, Places, Plain, distance, is_fixed, touch};
use crate::{Colour, Content, Place, Power};

/// What blasts have done so far in a round.
#[derive(Default)]
struct Blasts {
    area: Places,
    spent: Places,
    primed: BTreeMap<Place, u8>,
    is_whole_board: bool,
}

impl Plain {
    /// Each whole run, from its left or lower end.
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

    pub(super) fn is_combination(&self, places: [Place; 2]) -> bool {
        let cells = places.map(|place| self.cells.at(place));
        cells.iter().all(|cell| cell.power.is_some())
            || cells.iter().all(|cell| cell.is_tile())
                && cells.iter().any(|cell| cell.content == Content::Bomb)
    }

    pub(super) fn clear(&mut self, round: u64, swap: Option<([Place; 2], bool)>) {
        let runs = self.runs();
        let matched: Places = runs.iter().flatten().copied().collect();
        let mut blasts = swap
            .filter(|&(_, is_pair)| is_pair)
            .map_or_else(Blasts::default, |(places, _)| self.combine(places));
        self.set_off(&mut blasts, &matched);

        let (before, mut points) = (self.cells.clone(), 0);
        let stays = |place: Place| before.at(place).is_locked || blasts.primed.contains_key(&place);
        for place in self.find(|_, _| true) {
            let (cell, is_hit) = (before.at(place), matched.contains(&place) || blasts.area.contains(&place));
            let is_shaken = blasts.area.contains(&place) || matched.iter().any(|&other| touch(place, other));
            let is_reached = is_hit && cell.is_tile() || blasts.is_whole_board;
            if is_reached && !is_fixed(cell) && cell.jelly > 0 && self.phase == Phase::Playing {
                self.cells.at_mut(place).jelly -= 1;
                points += 1_000;
            }
            match cell.content {
                _ if cell.is_locked => self.cells.at_mut(place).is_locked = !is_hit,
                Content::Frosting(layers) if is_shaken && layers > 1 => {
                    self.cells.at_mut(place).content = Content::Frosting(layers - 1)
                }
                Content::Frosting(_) | Content::Chocolate if is_shaken => {
                    self.took_chocolate |= cell.content == Content::Chocolate;
                    self.empty(place);
                }
                _ if is_hit && cell.is_tile() && !stays(place) => {
                    points += 20 * round;
                    if let Some(colour) = cell.colour().filter(|_| self.phase == Phase::Playing) {
                        self.collected[colour.index()] += 1;
                    }
                    self.empty(place);
                }
                _ => {}
            }
        }
        for runs in matches(runs).into_iter().filter(|_| self.rules.specials) {
            let Some((place, power)) = special(&runs, swap.map(|(places, _)| places), stays) else {
                continue;
            };
            let cell = self.cells.at_mut(place);
            (cell.content, cell.power) =
                (if power == Power::Bomb { Content::Bomb } else { before.at(place).content }, Some(power));
            points += if matches!(power, Power::Row | Power::Column) { 120 } else { 200 };
        }
        self.primed = blasts.primed;
        self.score += if self.phase == Phase::Playing { points } else { 0 };
    }

    fn near(&self, centre: Place, is_reached: impl Fn([u8; 2]) -> bool) -> Places {
        self.find(|place, _| is_reached(distance(place, centre))).into_iter().collect()
    }

    fn combine(&mut self, places @ [other, centre]: [Place; 2]) -> Blasts {
        let mut blasts = Blasts { spent: places.into(), ..Blasts::default() };
        let count = |power| places.iter().filter(|&&place| self.cells.at(place).power == Some(power)).count();
        blasts.area = match (count(Power::Bomb), count(Power::Wrapped)) {
            (2, _) => {
                blasts.is_whole_board = true;
                self.near(centre, |_| true)
            }
            (1, _) => {
                let [bomb, tile] =
                    if self.colour(centre).is_some() { [other, centre] } else { [centre, other] };
                let (tiles, power) = (
                    self.find(|place, _| self.colour(place) == self.colour(tile)),
                    self.cells.at(tile).power,
                );
                for &place in &tiles {
                    let cell = self.cells.at_mut(place);
                    cell.power = power.filter(|_| !cell.is_locked).or(cell.power);
                }
                blasts.spent.remove(&tile);
                tiles.into_iter().chain([bomb]).collect()
            }
            (_, 2) => {
                blasts.primed.insert(centre, 2);
                self.near(centre, |[rows, columns]| rows.max(columns) <= 2)
            }
            (_, wrapped) => self.near(centre, |[rows, columns]| usize::from(rows.min(columns)) <= wrapped),
        };
        blasts
    }

    fn set_off(&self, blasts: &mut Blasts, matched: &Places) {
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
                    Power::Row => self.near(at, |[rows, _]| rows == 0),
                    Power::Column => self.near(at, |[_, columns]| columns == 0),
                    Power::Wrapped => {
                        let reach = self.primed.get(&at).copied();
                        blasts.primed.extend(reach.is_none().then_some((at, 1)));
                        self.near(at, |[rows, columns]| rows.max(columns) <= reach.unwrap_or(1))
                    }
                    Power::Bomb => {
                        let tiles = Colour::all()
                            .map(|colour| self.find(|place, _| self.colour(place) == Some(colour)));
                        tiles
                            .reduce(|most, tiles| if tiles.len() > most.len() { tiles } else { most })
                            .unwrap()
                            .into_iter()
                            .collect()
                    }
                });
            }
        }
    }
}

/// Joins the runs that share a tile.
fn matches(runs: Vec<Vec<Place>>) -> Vec<Vec<Vec<Place>>> {
    runs.into_iter().fold(Vec::new(), |matches, run| {
        let shares = |runs: &Vec<Vec<Place>>| runs.iter().flatten().any(|place| run.contains(place));
        let (joined, mut apart): (Vec<_>, Vec<_>) = matches.into_iter().partition(shares);
        apart.push(joined.into_iter().flatten().chain([run]).collect());
        apart
    })
}

fn special(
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
