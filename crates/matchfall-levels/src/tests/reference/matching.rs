//! Matches and their shapes.

use std::collections::BTreeSet;

use crate::model::colour::Colour;
use crate::model::place::Place;
use crate::rules::tables::{MatchRule, Shape, ShapeRule};
use crate::rules::thing::Slot;
use crate::tests::reference::game::{Places, ReferenceGame};

/// The pairs of neighbours that are in one line, square or group, each with the upper or left cell first.
pub type Links = BTreeSet<[Place; 2]>;

const RIGHT: [i8; 2] = [0, 1];
const DOWN: [i8; 2] = [1, 0];

/// The cells of a straight line from a place, if they are all on the largest board.
fn line(start: Place, step: [i8; 2], length: u8) -> Option<Vec<Place>> {
    (0..length).map(|index| start.offset(step.map(|part| part * index.min(20) as i8))).collect()
}

fn square(corner: Place) -> Option<Vec<Place>> {
    [[0, 0], RIGHT, DOWN, [1, 1]].into_iter().map(|offset| corner.offset(offset)).collect()
}

fn links_among(cells: &[Place]) -> impl Iterator<Item = [Place; 2]> {
    let pairs = cells
        .iter()
        .flat_map(|&one| [RIGHT, DOWN].into_iter().filter_map(move |step| Some([one, one.offset(step)?])));
    pairs.filter(|[_, other]| cells.contains(other))
}

pub fn cells_of(links: &Links) -> Places {
    links.iter().flatten().copied().collect()
}

/// The links of the match that has a cell.
pub fn match_at(links: &Links, place: Place) -> Links {
    let mut cells = Places::from([place]);
    loop {
        let own: Links =
            links.iter().filter(|link| link.iter().any(|cell| cells.contains(cell))).copied().collect();
        if cells_of(&own).is_subset(&cells) {
            return own;
        }
        cells = cells_of(&own);
    }
}

/// The cells that are in a line of linked tiles.
fn in_lines(links: &Links, step: [i8; 2], length: u8) -> Places {
    let lines = cells_of(links).into_iter().filter_map(|start| line(start, step, length));
    lines.filter(|cells| links_among(cells).all(|link| links.contains(&link))).flatten().collect()
}

pub fn crossings(links: &Links) -> Places {
    &in_lines(links, RIGHT, 3) & &in_lines(links, DOWN, 3)
}

pub fn has_shape(links: &Links, rule: &ShapeRule) -> bool {
    let has_line = |step| !in_lines(links, step, rule.size).is_empty();
    let is_large = cells_of(links).len() >= rule.size.into();
    let is_square = |cells: Vec<Place>| links_among(&cells).filter(|link| links.contains(link)).count() == 4;
    match rule.shape {
        Shape::Line => has_line(RIGHT) || has_line(DOWN),
        Shape::Row => has_line(RIGHT),
        Shape::Column => has_line(DOWN),
        Shape::Cross => is_large && !crossings(links).is_empty(),
        Shape::Square => is_large && cells_of(links).into_iter().filter_map(square).any(is_square),
        Shape::Group => is_large,
    }
}

impl ReferenceGame {
    /// The links of the lines, squares and groups that contain one of some places.
    pub fn find_links(
        &self,
        rule: MatchRule,
        places: &[Place],
        colour: impl Fn(Place) -> Option<Colour>,
    ) -> Links {
        let colour = |place| self.squares.contains_key(&place).then(|| colour(place)).flatten();
        let mut links = Links::new();
        for &place in places.iter().filter(|&&place| colour(place).is_some()) {
            let mut shapes = Vec::new();
            for back in 0..rule.line as i8 {
                shapes.extend(
                    [RIGHT, DOWN]
                        .map(|step| line(place.offset(step.map(|part| -part * back))?, step, rule.line)),
                );
            }
            if rule.square {
                shapes
                    .extend([[0, 0], [0, -1], [-1, 0], [-1, -1]].map(|offset| square(place.offset(offset)?)));
            }
            if rule.group > 0 {
                let mut group = vec![place];
                let mut visited = 0;
                while let Some(&next) = group.get(visited) {
                    let new = self
                        .neighbours(next)
                        .into_iter()
                        .filter(|&other| colour(other) == colour(place) && !group.contains(&other));
                    group.extend(Vec::from_iter(new));
                    visited += 1;
                }
                shapes.push((group.len() >= rule.group.into()).then_some(group));
            }
            for cells in shapes.into_iter().flatten() {
                if cells.iter().all(|&cell| colour(cell) == colour(place)) {
                    links.extend(links_among(&cells));
                }
            }
        }
        links
    }

    pub fn automatic_rule(&self) -> MatchRule {
        self.rules.tables().matching.automatic(self.level.swaps())
    }

    /// The colour with which a cell can match.
    pub fn matching_colour(&self, place: Place) -> Option<Colour> {
        let is_opaque = |&id: &usize| self.thing(id).slot == Slot::Cover && !self.thing(id).matches;
        let is_hidden = self.squares[&place].layers.keys().any(is_opaque);
        self.piece(place).colour.filter(|_| !is_hidden && self.piece(place).primed.is_none())
    }

    /// The group that a tap on a tile would clear, which is empty if it is too small.
    pub fn tapped_group(&self, place: Place) -> Links {
        let rule = MatchRule { group: self.rules.tables().matching.tapped_group(), ..MatchRule::NOTHING };
        self.find_links(rule, &[place], |cell| {
            self.matching_colour(cell).filter(|_| self.special(cell).is_none())
        })
    }
}
