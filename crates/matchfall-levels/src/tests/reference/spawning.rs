//! New pieces.

use crate::level::flow::Flow;
use crate::model::colour::Colour;
use crate::model::goal::Goal;
use crate::model::place::Place;
use crate::rng::ColourWeights;
use crate::rules::spawn::SpawnEntry;
use crate::rules::thing::Item;
use crate::tests::reference::game::{NO_COLOUR, Piece, ReferenceGame};

impl ReferenceGame {
    /// The entries of the table with a sign, each with the key of its counters.
    pub fn entries(&self, sign: u8) -> Vec<((u8, usize), SpawnEntry)> {
        let tables = self.rules.tables();
        let mut entries = tables.spawners.get(&sign).unwrap_or(&tables.spawn).clone();
        if entries.iter().all(|entry| entry.item.thing.is_some()) {
            let total = self.level.weights().map(|(_, weight)| weight).sum();
            entries.insert(0, SpawnEntry::new(Item { thing: None, colour: None, hits: 1 }, total));
        }
        entries.into_iter().enumerate().map(|(index, entry)| ((sign, index), entry)).collect()
    }

    pub fn table_signs(flow: &Flow) -> std::collections::BTreeSet<u8> {
        flow.spawners.iter().map(|&(_, sign)| sign).collect()
    }

    pub fn on_board(&self, entry: &SpawnEntry) -> u32 {
        entry.item.thing.map_or(0, |id| self.cells_of(id).len() as u32)
    }

    fn counters(&self, key: (u8, usize)) -> [u32; 2] {
        self.entered.get(&key).copied().unwrap_or_default()
    }

    pub fn may_enter(&self, key: (u8, usize), entry: &SpawnEntry) -> bool {
        let needs_more = |(goal, left): (Goal, u64)| {
            matches!(goal, Goal::Remove(_) | Goal::Ingredients)
                && self.counted_by(goal).contains(entry.item.thing.unwrap())
                && left > self.on_board(entry).into()
        };
        entry.max.is_none_or(|max| self.on_board(entry) < max)
            && entry.total.is_none_or(|total| self.counters(key)[0] < total)
            && (!entry.is_for_goal || self.goals().into_iter().any(needs_more))
    }

    fn needs_colour(&self, item: Item) -> bool {
        item.thing.is_none_or(|id| self.thing(id).matches)
    }

    pub fn add_piece(&mut self, item: Item, place: Place) {
        let weights = ColourWeights::new(self.level.settings.weights);
        let colour = self
            .needs_colour(item)
            .then(|| item.colour.unwrap_or_else(|| self.rng.next_stream().pick_colour(&weights)));
        *self.piece_mut(place) = Piece { colour, thing: item.thing.map(|id| (id, item.hits)), primed: None };
    }

    pub fn enter(&mut self, key: (u8, usize), entry: &SpawnEntry, item: Item, place: Place) {
        if entry.total.is_some() {
            self.entered.entry(key).or_default()[0] += 1;
        }
        self.add_piece(item, place);
    }

    /// Returns whether a new piece is on its exit.
    pub fn refill(&mut self, flow: &Flow) -> bool {
        // For each spawner, its empty cells from the nearest on.
        let mut vacancies: Vec<Vec<Place>> = Vec::new();
        for &(spawner, _) in &flow.spawners {
            let is_own =
                |&place: &Place| place == spawner || flow.spawners.iter().all(|&(other, _)| other != place);
            let path = flow.path_from(spawner).take_while(is_own).filter(|&place| !self.is_passable(place));
            let is_free = |place: &Place| {
                self.is_empty(*place) && !vacancies.iter().flatten().any(|taken| taken == place)
            };
            vacancies.push(path.take_while(is_free).collect());
        }
        if self.turn.is_dealing {
            vacancies.into_iter().flatten().for_each(|place| self.piece_mut(place).colour = Some(NO_COLOUR));
            return false;
        }
        for sign in Self::table_signs(flow).into_iter().filter(|_| self.turn.counts).collect::<Vec<_>>() {
            let own = flow.spawners.iter().zip(&vacancies).filter(|&(&(_, other), _)| other == sign);
            let nearest = Vec::from_iter(own.filter_map(|(_, cells)| cells.first().copied()));
            for (key, entry) in self.entries(sign) {
                self.force(key, &entry, &nearest);
            }
        }
        for (&(spawner, sign), cells) in flow.spawners.iter().zip(&vacancies) {
            for &place in cells.iter().rev() {
                if self.is_empty(place) {
                    self.draw(spawner, sign, place);
                }
            }
        }
        vacancies.into_iter().flatten().any(|place| self.is_leaving(flow, place))
    }

    fn force(&mut self, key: (u8, usize), entry: &SpawnEntry, nearest: &[Place]) {
        loop {
            let is_due = entry.every.is_some_and(|every| self.moves_made >= self.counters(key)[1] + every);
            let cells = self.select(|place| nearest.contains(&place) && self.is_empty(place));
            if cells.is_empty()
                || !(is_due || self.on_board(entry) < entry.min)
                || !self.may_enter(key, entry)
            {
                return;
            }
            let place = self.pick(&cells).unwrap();
            self.enter(key, entry, entry.item, place);
            if is_due {
                self.entered.entry(key).or_default()[1] = self.moves_made;
            }
        }
    }

    fn draw(&mut self, spawner: Place, sign: u8, place: Place) {
        let mut stream = self.rng.next_in_column(spawner.column.into());
        let mut entries = self.entries(sign);
        if self.turn.counts && entries.iter().any(|(_, entry)| entry.cycle.is_some()) {
            *self.drawn_at.entry(spawner).or_default() += 1;
        }
        entries.retain(|(key, entry)| self.may_enter(*key, entry));
        let number = self.drawn_at.get(&spawner).copied().filter(|_| self.turn.counts).unwrap_or(0);
        let is_due =
            |[first, period]: [u32; 2]| (first..=number).step_by(period as usize).any(|due| due == number);
        if let Some((key, entry)) = entries.iter().find(|(_, entry)| entry.cycle.is_some_and(is_due)) {
            return self.enter(*key, entry, entry.item, place);
        }
        // One ticket for each unit of weight.
        let colours =
            Vec::from_iter(self.level.weights().flat_map(|(colour, weight)| vec![colour; weight as usize]));
        let tickets: usize = entries.iter().map(|(_, entry)| entry.weight as usize * colours.len()).sum();
        if tickets == 0 {
            return self.piece_mut(place).colour = Some(colours[stream.below(colours.len())]);
        }
        let mut ticket = stream.below(tickets);
        for (key, entry) in entries {
            let weight = entry.weight as usize;
            if ticket < weight * colours.len() {
                let colour: Option<Colour> = entry.item.colour.or(Some(colours[ticket / weight]));
                return self.enter(key, &entry, Item { colour, ..entry.item }, place);
            }
            ticket -= weight * colours.len();
        }
    }
}
