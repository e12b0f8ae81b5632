//! A playtest's plots as SVG. Their colours are in `report.css`, and users' text is only ever in a `title`.

use matchfall_levels::{Content, Leftover, Rate, Report};

use maud::{Markup, html};

use crate::level_report::{LevelReport, LevelResult};
use crate::words::with_commas;

const HEIGHT: f64 = 230.0;
const LEFT: f64 = 42.0;
const RIGHT: f64 = 20.0;
const TOP: f64 = 20.0;
const BOTTOM: f64 = 40.0;

/// A plot shows at most this many limits, evenly spread.
const MAX_LIMITS: u32 = 200;
const BARS: u64 = 24;

/// Axes, with a share from 0 to `top` upward.
struct Plot {
    width: f64,
    range: [f64; 2],
    top: f64,
    elements: Vec<Markup>,
}

impl Plot {
    fn new(width: f64, range: [f64; 2], top: f64, label: &str) -> Self {
        let mut plot = Self { width, range, top, elements: Vec::new() };
        for share in ticks([0.0, 100.0 * top], 5.0) {
            let (y, end) = (plot.y(share as f64 / 100.0), width - RIGHT);
            plot.elements.push(html! { path.grid d=(format!("M{LEFT} {y:.1}H{end}")) {} });
            plot.text([LEFT - 6.0, y + 4.0], "end", &format!("{share}%"));
        }
        for value in ticks(range, width / 70.0) {
            let name = match value {
                10_000_000.. if value % 100_000 == 0 => format!("{}M", value as f64 / 1e6),
                10_000.. if value % 100 == 0 => format!("{}k", value as f64 / 1e3),
                _ => with_commas(value),
            };
            plot.text([plot.x(value as f64), HEIGHT - BOTTOM + 16.0], "middle", &name);
        }
        plot.text([(LEFT + width - RIGHT) / 2.0, HEIGHT - 5.0], "middle", label);
        plot
    }

    fn x(&self, value: f64) -> f64 {
        LEFT + (value - self.range[0]) / (self.range[1] - self.range[0]) * (self.width - LEFT - RIGHT)
    }

    fn y(&self, share: f64) -> f64 {
        TOP + (1.0 - share / self.top) * (HEIGHT - TOP - BOTTOM)
    }

    fn text(&mut self, [x, y]: [f64; 2], anchor: &str, text: &str) {
        self.elements.push(html! { text x=(rounded(x)) y=(rounded(y)) text-anchor=(anchor) { (text) } });
    }

    fn line(&mut self, class: &str, points: impl IntoIterator<Item = (f64, f64)>) {
        let points = Vec::from_iter(
            points.into_iter().map(|(value, share)| format!("{:.1},{:.1}", self.x(value), self.y(share))),
        );
        self.elements.push(html! { polyline class=(class) points=(points.join(" ")) {} });
    }

    fn dot(&mut self, class: &str, value: f64, share: f64) {
        let [x, y] = [self.x(value), self.y(share)].map(rounded);
        self.elements.push(html! { circle class=(class) cx=(x) cy=(y) r="3.5" {} });
    }

    /// A box between two values and two shares, with what a pointer on it shows.
    fn bar(&mut self, class: &str, values: [f64; 2], shares: [f64; 2], tooltip: &str) {
        let [left, right] = values.map(|value| self.x(value));
        let [bottom, top] = shares.map(|share| self.y(share));
        let [x, y, width, height] = [left, top, right - left, bottom - top].map(rounded);
        self.elements.push(
            html! { rect class=(class) x=(x) y=(y) width=(width) height=(height) { title { (tooltip) } } },
        );
    }

    fn finish(self, label: &str) -> Markup {
        html! {
            svg.plot viewBox=(format!("0 0 {} {HEIGHT}", self.width)) role="img" aria-label=(label) {
                @for element in self.elements { (element) }
            }
        }
    }
}

/// A coordinate with one decimal.
fn rounded(value: f64) -> String {
    format!("{value:.1}")
}

/// A whole step of 1, 2 or 5 and some zeros, that parts a length at most so many times.
fn round_step(length: f64, parts: f64) -> u64 {
    let mut steps = (0..19).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10_u64.pow(zeros)));
    steps.find(|&step| step as f64 * parts >= length).unwrap_or(u64::MAX)
}

fn ticks([start, end]: [f64; 2], parts: f64) -> impl Iterator<Item = u64> {
    let step = round_step(end - start, parts);
    ((start / step as f64).ceil() as u64..=(end / step as f64 + 1e-9) as u64)
        .map(move |index| index.saturating_mul(step))
}

pub fn by_limit(tested: &LevelReport) -> Markup {
    let (report, end) = (&tested.report, tested.report.max_moves().max(1));
    let mut plot = Plot::new(380.0, [0.0, end.into()], 1.0, "moves allowed, with the 95% interval");
    let step = end.div_ceil(MAX_LIMITS);
    let rates = |report: &Report| {
        let limits = (0..=report.max_moves().min(end)).step_by(step as usize);
        Vec::from_iter(limits.map(|moves| (f64::from(moves), report.win_rate_within(moves))))
    };
    let (own, limit) = (rates(report), f64::from(report.limit()));
    let edge = |end: fn(&Rate) -> f64| own.iter().map(move |(moves, rate)| (*moves, end(rate)));
    plot.line("band", edge(|rate| rate.high).chain(edge(|rate| rate.low).rev()));
    if let Some(against) = &tested.against {
        plot.line("old", rates(&against.comparison.old).into_iter().map(|(moves, rate)| (moves, rate.value)));
        plot.text([plot.x(end.into()) - 2.0, plot.y(0.0) - 5.0], "end", "dashed: old");
    }
    plot.line("curve", edge(|rate| rate.value));
    plot.line("rule", [(limit, 0.0), (limit, 1.0)]);
    plot.text(
        [plot.x(limit), TOP - 6.0],
        if limit > 0.9 * f64::from(end) { "end" } else { "middle" },
        &format!("limit {limit}"),
    );
    plot.dot("point", limit, report.win_rate().value);
    if let Some(target) = tested.target {
        plot.line("target", [(0.0, target.wanted), (end.into(), target.wanted)]);
        target.moves.inspect(|&moves| plot.dot("target", moves.into(), target.win_rate));
    }
    let half = f64::from(step) / 2.0;
    for (moves, rate) in &own {
        plot.bar("tip", [moves - half, moves + half], [0.0, 1.0], &format!("{moves} moves: {rate}"));
    }
    plot.finish("The win rate at each limit on moves")
}

pub fn scores(report: &Report) -> Option<Markup> {
    let all = report.scores()?;
    // The last bar takes the few far scores, which would squeeze the others.
    let (least, most) = (all.quantile(0.0), all.quantile(0.995));
    let step = round_step((most - least).max(200) as f64, BARS as f64);
    let (start, bars) = (least / step, (most / step - least / step + 1) as usize);
    let mut heights = vec![[0.0; 2]; bars];
    for (kind, spread) in [Some(all), report.winning_scores()].into_iter().enumerate() {
        for (score, games) in spread.iter().flat_map(|spread| spread.counts()) {
            heights[((score / step).saturating_sub(start) as usize).min(bars - 1)][kind] +=
                games as f64 / report.games() as f64;
        }
    }
    let edge = |index: usize| (start + index as u64).saturating_mul(step);
    let top = (heights.iter().map(|[all, _]| *all).fold(0.0, f64::max) * 20.0).ceil() / 20.0;
    let mut plot = Plot::new(380.0, [edge(0) as f64, edge(bars) as f64], top, "points");
    for (index, [all, won]) in heights.into_iter().enumerate() {
        let tip = format!(
            "from {}: {:.1}% of games won, {:.1}% lost",
            with_commas(edge(index)),
            100.0 * won,
            (100.0 * (all - won)).abs()
        );
        let values = [edge(index) as f64, edge(index + 1) as f64];
        plot.bar("lost", values, [0.0, all], &tip);
        plot.bar("won", values, [0.0, won], &tip);
    }
    Some(plot.finish("The share of games at each score"))
}

/// The board, with the share of lost games that left something uncleared in each cell. `rows` has the counts.
pub fn heat_map(report: &Report, kind: Leftover, rows: &[Vec<u64>]) -> Markup {
    const CELL: usize = 26;
    let board = report.level().board();
    let losses = (report.games() - report.wins()).max(1) as f64;
    let [width, height] = [board.columns() * CELL, board.rows() * CELL];
    let label = format!("Where lost games left {kind}");
    html! {
        svg.heat-map viewBox=(format!("0 0 {width} {height}")) width=(width) role="img" aria-label=(label) {
            @for (place, _) in board.cells().filter(|(_, cell)| cell.content != Content::Hole) {
                @let [row, column] = [place.row, place.column].map(usize::from);
                @let [x, y] = [column * CELL, row * CELL];
                @let share = rows[row][column] as f64 / losses;
                g {
                    title { (format!("{place}: {:.1}%", 100.0 * share)) }
                    rect.cell x=(x) y=(y) width=(CELL) height=(CELL) rx="4" {}
                    @if share > 0.0 {
                        @let opacity = format!("{:.2}", 0.08 + 0.92 * share);
                        rect.heat x=(x) y=(y) width=(CELL) height=(CELL) rx="4" fill-opacity=(opacity) {}
                        text x=(x + CELL / 2) y=(y + CELL / 2 + 4) {
                            @if share < 0.005 { "<1" } @else { (format!("{:.0}", 100.0 * share)) }
                        }
                    }
                }
            }
        }
    }
}

pub fn difficulty(results: &[LevelResult]) -> Markup {
    let end = results.len() as f64 + 0.5;
    let mut plot = Plot::new(
        1000.0,
        [0.5, end],
        1.0,
        "the bot's win rate in each level, with its 95% interval: lower is harder",
    );
    let tested =
        || (1..).zip(results).filter_map(|(number, result)| Some((f64::from(number), result.as_ref().ok()?)));
    if let Some(target) = tested().find_map(|(_, tested)| tested.target) {
        plot.line("target", [(0.5, target.wanted), (end, target.wanted)]);
    }
    plot.line(
        "old",
        tested().filter_map(|(number, each)| {
            Some((number, each.against.as_ref()?.comparison.old.win_rate().value))
        }),
    );
    plot.line("curve", tested().map(|(number, tested)| (number, tested.report.win_rate().value)));
    for (number, tested) in tested() {
        let rate = tested.report.win_rate();
        plot.dot("point", number, rate.value);
        plot.line("rule", [(number, rate.low), (number, rate.high)]);
        plot.bar(
            "tip",
            [number - 0.5, number + 0.5],
            [0.0, 1.0],
            &format!("{number}. {}: {rate}", tested.title()),
        );
    }
    html! {
        div.wide tabindex="0" role="region" aria-label="The difficulty curve" {
            (plot.finish("The win rate of each level, in order"))
        }
    }
}
