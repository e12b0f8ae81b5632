//! Draws the plots of a playtest as SVG. Their colours are in `report.css`. A user's text appears only in `title`
//! elements, which are the tooltips.

use matchfall_balance::{FittedLevel, Tuned};
use matchfall_levels::{Content, Rate, Report, Spread};
use maud::{Markup, html};

use crate::level_report::{LevelReport, LevelResult};
use crate::words::with_commas;

const HEIGHT: f64 = 230.0;
const LEFT_MARGIN: f64 = 42.0;
const RIGHT_MARGIN: f64 = 20.0;
const TOP_MARGIN: f64 = 20.0;
const BOTTOM_MARGIN: f64 = 40.0;

/// A plot shows at most this many move limits, evenly spaced.
const MAX_LIMITS: u32 = 200;
const TARGET_BAR_COUNT: u64 = 24;

/// A plot that is being built. The y axis is a share (a fraction) from 0 to `max_share`, labelled in percent.
struct Plot {
    width: f64,
    x_range: [f64; 2],
    max_share: f64,
    elements: Vec<Markup>,
}

impl Plot {
    /// Starts a plot with its grid lines, its tick labels and the label of the x axis.
    fn new(width: f64, x_range: [f64; 2], max_share: f64, label: &str) -> Self {
        let mut plot = Self { width, x_range, max_share, elements: Vec::new() };
        for share in ticks([0.0, 100.0 * max_share], 5.0) {
            let y = plot.y(share as f64 / 100.0);
            let end = width - RIGHT_MARGIN;
            plot.elements.push(html! { path.grid d=(format!("M{LEFT_MARGIN} {y:.1}H{end}")) {} });
            plot.text([LEFT_MARGIN - 6.0, y + 4.0], "end", &format!("{share}%"));
        }
        for value in ticks(x_range, width / 70.0) {
            let name = match value {
                10_000_000.. if value % 100_000 == 0 => format!("{}M", value as f64 / 1e6),
                10_000.. if value % 100 == 0 => format!("{}k", value as f64 / 1e3),
                _ => with_commas(value),
            };
            plot.text([plot.x(value as f64), HEIGHT - BOTTOM_MARGIN + 16.0], "middle", &name);
        }
        plot.text([(LEFT_MARGIN + width - RIGHT_MARGIN) / 2.0, HEIGHT - 5.0], "middle", label);
        plot
    }

    /// Converts a value on the x axis to an SVG coordinate.
    fn x(&self, value: f64) -> f64 {
        LEFT_MARGIN
            + (value - self.x_range[0]) / (self.x_range[1] - self.x_range[0])
                * (self.width - LEFT_MARGIN - RIGHT_MARGIN)
    }

    /// Converts a share to an SVG coordinate.
    fn y(&self, share: f64) -> f64 {
        TOP_MARGIN + (1.0 - share / self.max_share) * (HEIGHT - TOP_MARGIN - BOTTOM_MARGIN)
    }

    fn text(&mut self, [x, y]: [f64; 2], anchor: &str, text: &str) {
        self.elements.push(
            html! { text x=(format_coordinate(x)) y=(format_coordinate(y)) text-anchor=(anchor) { (text) } },
        );
    }

    fn line(&mut self, class: &str, points: impl IntoIterator<Item = (f64, f64)>) {
        let points = Vec::from_iter(
            points.into_iter().map(|(value, share)| format!("{:.1},{:.1}", self.x(value), self.y(share))),
        );
        self.elements.push(html! { polyline class=(class) points=(points.join(" ")) {} });
    }

    fn dot(&mut self, class: &str, value: f64, share: f64) {
        let [x, y] = [self.x(value), self.y(share)].map(format_coordinate);
        self.elements.push(html! { circle class=(class) cx=(x) cy=(y) r="3.5" {} });
    }

    /// Adds a rectangle with a tooltip. `values` are its left and right edges, and `shares` are its bottom and top.
    fn bar(&mut self, class: &str, values: [f64; 2], shares: [f64; 2], tooltip: &str) {
        let [left, right] = values.map(|value| self.x(value));
        let [bottom, top] = shares.map(|share| self.y(share));
        let [x, y, width, height] = [left, top, right - left, bottom - top].map(format_coordinate);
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
fn format_coordinate(value: f64) -> String {
    format!("{value:.1}")
}

/// The smallest step in the series 1, 2, 5, 10, 20, 50, ... that divides `length` into at most `max_intervals` parts.
fn round_step(length: f64, max_intervals: f64) -> u64 {
    let mut steps = (0..19).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10_u64.pow(zeros)));
    steps.find(|&step| step as f64 * max_intervals >= length).unwrap_or(u64::MAX)
}

/// The round numbers within a range at which an axis has labels.
fn ticks([start, end]: [f64; 2], max_intervals: f64) -> impl Iterator<Item = u64> {
    let step = round_step(end - start, max_intervals);
    ((start / step as f64).ceil() as u64..=(end / step as f64 + 1e-9) as u64)
        .map(move |index| index.saturating_mul(step))
}

/// Plots the win rate that each move limit would give, with its confidence interval.
pub fn win_rate_by_limit(level: &LevelReport) -> Markup {
    let report = &level.report;
    let max_moves = report.max_moves().max(1);
    let right_edge = f64::from(max_moves);
    let mut plot = Plot::new(380.0, [0.0, right_edge], 1.0, "moves allowed, with the 95% interval");
    let step = max_moves.div_ceil(MAX_LIMITS);
    let sample_rates = |report: &Report| {
        let limits = (0..=report.max_moves().min(max_moves)).step_by(step as usize);
        Vec::from_iter(limits.map(|moves| (f64::from(moves), report.win_rate_within(moves))))
    };
    let rates = sample_rates(report);
    let limit = f64::from(report.limit());
    let curve = |field: fn(&Rate) -> f64| rates.iter().map(move |(moves, rate)| (*moves, field(rate)));
    plot.line("band", curve(|rate| rate.high).chain(curve(|rate| rate.low).rev()));
    if let Some(against) = &level.against {
        let old_rates = sample_rates(&against.comparison.old);
        plot.line("old", old_rates.into_iter().map(|(moves, rate)| (moves, rate.value)));
        plot.text([plot.x(right_edge) - 2.0, plot.y(0.0) - 5.0], "end", "dashed: old version");
    }
    plot.line("curve", curve(|rate| rate.value));
    if let Some(players) = &level.players {
        let rates = (0..=max_moves).map(f64::from).zip(players.win_rate_by_limit.iter().copied());
        plot.line("players", rates.step_by(step as usize));
        plot.text([plot.x(right_edge) - 2.0, plot.y(0.0) - 19.0], "end", "thin line: players");
    }
    plot.line("rule", [(limit, 0.0), (limit, 1.0)]);
    let anchor = if limit > 0.9 * right_edge { "end" } else { "middle" };
    plot.text([plot.x(limit), TOP_MARGIN - 6.0], anchor, &format!("limit {limit}"));
    plot.dot("point", limit, report.win_rate().value);
    if let Some(target) = level.target {
        plot.line("target", [(0.0, target.wanted), (right_edge, target.wanted)]);
        if let Some(moves) = target.moves {
            plot.dot("target", moves.into(), target.win_rate);
        }
    }
    let half_step = f64::from(step) / 2.0;
    for (moves, rate) in &rates {
        plot.bar(
            "tip",
            [moves - half_step, moves + half_step],
            [0.0, 1.0],
            &format!("{moves} moves: {rate}"),
        );
    }
    plot.finish("The win rate at each limit on moves")
}

/// Plots the share of games in each range of scores. Returns `None` if the report has no scores.
pub fn score_histogram(report: &Report) -> Option<Markup> {
    let scores = report.scores()?;
    let min_score = scores.quantile(0.0);
    // The few highest scores are counted in the last bar. Otherwise they would make all the bars narrow.
    let max_score = scores.quantile(0.995);
    let step = round_step((max_score - min_score).max(200) as f64, TARGET_BAR_COUNT as f64);
    let first_bar = min_score / step;
    let bars = (max_score / step - first_bar + 1) as usize;
    let bar_heights = |spread: Option<Spread>| {
        let mut heights = vec![0.0; bars];
        for (score, games) in spread.iter().flat_map(|spread| spread.counts()) {
            let bar = ((score / step).saturating_sub(first_bar) as usize).min(bars - 1);
            heights[bar] += games as f64 / report.games() as f64;
        }
        heights
    };
    let all_shares = bar_heights(Some(scores));
    let won_shares = bar_heights(report.winning_scores());
    let edge = |index: usize| (first_bar + index as u64).saturating_mul(step);
    let max_share = (all_shares.iter().copied().fold(0.0, f64::max) * 20.0).ceil() / 20.0;
    let mut plot = Plot::new(380.0, [edge(0) as f64, edge(bars) as f64], max_share, "points");
    for (index, (all, won)) in all_shares.into_iter().zip(won_shares).enumerate() {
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

/// Draws the board. Each cell shows the share of lost games in which a leftover of this kind was still there at the
/// end. `rows` has the number of such games for each cell.
pub fn heat_map(report: &Report, kind: &str, rows: &[Vec<u64>]) -> Markup {
    const CELL_SIZE: usize = 26;
    let board = report.level().board();
    let losses = (report.games() - report.wins()).max(1) as f64;
    let [width, height] = [board.columns() * CELL_SIZE, board.rows() * CELL_SIZE];
    let label = format!("Where lost games left {kind}");
    html! {
        svg.heat-map viewBox=(format!("0 0 {width} {height}")) width=(width) role="img" aria-label=(label) {
            @for (place, _) in board.cells().filter(|(_, cell)| cell.content != Content::Hole) {
                @let [row, column] = [place.row, place.column].map(usize::from);
                @let [x, y] = [column * CELL_SIZE, row * CELL_SIZE];
                @let share = rows[row][column] as f64 / losses;
                g {
                    title { (format!("{place}: {:.1}%", 100.0 * share)) }
                    rect.cell x=(x) y=(y) width=(CELL_SIZE) height=(CELL_SIZE) rx="4" {}
                    @if share > 0.0 {
                        @let opacity = format!("{:.2}", 0.08 + 0.92 * share);
                        rect.heat x=(x) y=(y) width=(CELL_SIZE) height=(CELL_SIZE) rx="4"
                            fill-opacity=(opacity) {}
                        text x=(x + CELL_SIZE / 2) y=(y + CELL_SIZE / 2 + 4) {
                            @if share < 0.005 { "<1" } @else { (format!("{:.0}", 100.0 * share)) }
                        }
                    }
                }
            }
        }
    }
}

/// Plots the win rate of each level, in order. The levels with the numbers in `hardest` are highlighted.
pub fn difficulty_curve(results: &[LevelResult], hardest: &[usize], width: f64, label: &str) -> Markup {
    let end = results.len() as f64 + 0.5;
    let mut plot = Plot::new(width, [0.5, end], 1.0, "level");
    let numbered_levels =
        || (1..).zip(results).filter_map(|(number, result)| Some((f64::from(number), result.as_ref().ok()?)));
    if let Some(target) = numbered_levels().find_map(|(_, level)| level.target) {
        plot.line("target", [(0.5, target.wanted), (end, target.wanted)]);
    }
    plot.line(
        "old",
        numbered_levels().filter_map(|(number, level)| {
            Some((number, level.against.as_ref()?.comparison.old.win_rate().value))
        }),
    );
    plot.line("curve", numbered_levels().map(|(number, level)| (number, level.report.win_rate().value)));
    for (number, level) in numbered_levels() {
        let rate = level.report.win_rate();
        let is_hardest = hardest.binary_search(&(number as usize)).is_ok();
        plot.dot(if is_hardest { "point hardest" } else { "point" }, number, rate.value);
        plot.line("rule", [(number, rate.low), (number, rate.high)]);
        plot.bar(
            "tip",
            [number - 0.5, number + 0.5],
            [0.0, 1.0],
            &format!("{number}. {}: {rate}", level.title()),
        );
    }
    plot.finish(label)
}

/// Plots each level's win rate before and after tuning, with its target.
pub fn tuning(levels: &[&Tuned], width: f64, label: &str) -> Markup {
    let mut plot = Plot::new(width, [0.5, levels.len() as f64 + 0.5], 1.0, "level");
    let points =
        |rate: fn(&Tuned) -> f64| (1..).map(f64::from).zip(levels.iter().map(move |level| rate(level)));
    plot.line("old", points(|level| level.before.rate.win_rate));
    plot.line("curve", points(|level| level.after.rate.win_rate));
    plot.line("target", points(|level| level.target));
    for ((number, rate), level) in points(|level| level.after.rate.win_rate).zip(levels) {
        if !level.reached {
            plot.dot("point hardest", number, rate);
        }
        plot.bar(
            "tip",
            [number - 0.5, number + 0.5],
            [0.0, 1.0],
            &format!("{number}. {}: {}", level.file, level.after.rate),
        );
    }
    plot.finish(label)
}

/// Plots the players' rate on each level against its prediction. A perfect model puts every level on the diagonal.
pub fn fit(levels: &[FittedLevel]) -> Markup {
    let mut plot = Plot::new(380.0, [0.0, 100.0], 1.0, "predicted win rate, %");
    plot.line("old", [(0.0, 0.0), (100.0, 1.0)]);
    levels.iter().for_each(|level| plot.dot("lost", 100.0 * level.greedy, level.win_rate));
    levels.iter().for_each(|level| plot.dot("point", 100.0 * level.predicted, level.win_rate));
    plot.finish("The players' win rate on each level, against the predicted rate")
}
