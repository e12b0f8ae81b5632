//! A whole trace as plain text.

use std::io::{self, Write};

use matchfall_learn::trace::{Panel, PanelContent, Replay, Step, StepKind, Trace};

use super::panels;
use super::wrap::{PAGE_WIDTH, paragraph};

/// The lines that a step's panels may take, and those of the last step, which has the whole story.
const BALLS_HEIGHT: usize = 9;
const GRID_HEIGHT: usize = 20;
const LAST_STEP_HEIGHT: usize = 120;

pub fn write(out: &mut dyn Write, trace: &Trace) -> io::Result<()> {
    writeln!(out, "{}\n", trace.title)?;
    if let Some(caveat) = trace.caveat {
        paragraph(out, "", &format!("{caveat}\n"))?;
    }
    for (number, line) in (1..).zip(trace.listing.lines()) {
        writeln!(out, "{}", format!("{number:>3}  {line}").trim_end())?;
    }
    let (mut replay, mut explained) = (Replay::new(trace), std::collections::BTreeSet::new());
    for (index, step) in trace.steps.iter().enumerate() {
        writeln!(
            out,
            "\n{}: {} ({}; {})",
            trace.step_label(index),
            step.title,
            step.kind.name(),
            lines(step)
        )?;
        paragraph(out, "  ", &step.explanation)?;
        step.insight.map_or(Ok(()), |insight| paragraph(out, "  Insight: ", insight))?;
        writeln!(out)?;

        // A tree, a memo or a queue would be repeated on every step, so they wait for the last.
        let is_last = step.kind == StepKind::Result || index + 1 == trace.steps.len();
        let shown = replay.panels(index).iter().filter(|panel| match &panel.content {
            PanelContent::Positions(list) => {
                !list.entries.items().is_empty() && (is_last || panel.id == "stack")
            }
            _ => true,
        });
        let shown: Vec<_> = shown.collect();
        let arcs_height =
            |panel: &&Panel| if let PanelContent::Balls(row) = &panel.content { row.height() } else { 0 };
        let height = match shown[0].content {
            _ if is_last => LAST_STEP_HEIGHT,
            PanelContent::Balls(_) => BALLS_HEIGHT + shown.iter().map(arcs_height).sum::<usize>(),
            _ => GRID_HEIGHT,
        };
        for line in panels::draw(&shown, trace, PAGE_WIDTH - 4, height) {
            writeln!(out, "{}", format!("    {line}").trim_end())?;
        }
        let mut key = panels::key(&shown);
        key.retain(|entry| explained.insert(entry.clone()));
        for line in [panels::variables(step), key.join("   ")].iter().filter(|line| !line.is_empty()) {
            paragraph(out, "    ", line)?;
        }
    }
    writeln!(out)?;
    write_summary(out, trace)
}

fn write_summary(out: &mut dyn Write, trace: &Trace) -> io::Result<()> {
    writeln!(out, "Key takeaways")?;
    trace.takeaways.iter().try_for_each(|takeaway| paragraph(out, "  - ", takeaway))?;
    writeln!(out, "\nCost")?;
    paragraph(out, "  Time:  ", trace.cost.time)?;
    paragraph(out, "  Space: ", trace.cost.space)?;
    writeln!(out)?;
    paragraph(out, "", &trace.verdict)
}

/// `line 3`, `lines 3-5, 9`.
fn lines(step: &Step) -> String {
    let mut lines = step.lines.clone();
    lines.sort_unstable();
    let stretches = lines.chunk_by(|line, next| line + 1 == *next).map(|stretch| match stretch {
        [first, .., last] => format!("{first}-{last}"),
        _ => stretch[0].to_string(),
    });
    format!(
        "line{} {}",
        if step.lines.len() > 1 { "s" } else { "" },
        stretches.collect::<Vec<_>>().join(", ")
    )
}
