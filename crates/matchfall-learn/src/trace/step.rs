//! One step of a trace, and how an algorithm puts one together.

use serde::{Serialize, Serializer};

use super::{Panel, Value};
use crate::listing::Line;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Setup,
    Fill,
    Compare,
    Expand,
    Prune,
    Result,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Setup => "setup",
            Self::Fill => "fill",
            Self::Compare => "compare",
            Self::Expand => "expand",
            Self::Prune => "prune",
            Self::Result => "result",
        }
    }
}

#[derive(Serialize)]
pub struct Step {
    pub kind: Kind,
    pub title: String,
    pub explanation: String,
    pub insight: Option<&'static str>,
    /// The lines that run between the step before and this one, each once, in the order of their first run.
    pub lines: Vec<Line>,
    /// The one of them that runs last.
    pub last_line: Line,
    /// What holds after they have run.
    pub state: State,
}

#[derive(Default, Serialize)]
pub struct State {
    /// The calls that are open below the entry function.
    pub depth: usize,
    #[serde(serialize_with = "as_object")]
    pub variables: Vec<(&'static str, Value)>,
    pub panels: Vec<Panel>,
}

fn as_object<S: Serializer>(variables: &[(&'static str, Value)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(variables.iter().map(|(name, value)| (name, value)))
}

/// A step before the recorder has given it its lines.
pub struct Draft {
    pub(super) kind: Kind,
    pub(super) title: String,
    pub(super) explanation: String,
    pub(super) insights: Vec<&'static str>,
    pub(super) state: State,
}

impl Draft {
    pub fn new(kind: Kind, title: impl Into<String>, explanation: impl Into<String>) -> Self {
        let (title, explanation) = (title.into(), explanation.into());
        Self { kind, title, explanation, insights: Vec::new(), state: State::default() }
    }

    /// Offers an insight. The step shows the first offered that no earlier step has shown.
    pub fn insight(self, insight: &'static str) -> Self {
        self.insight_if(true, insight)
    }

    pub fn insight_if(mut self, applies: bool, insight: &'static str) -> Self {
        self.insights.extend(applies.then_some(insight));
        self
    }

    pub fn depth(mut self, depth: usize) -> Self {
        self.state.depth = depth;
        self
    }

    pub fn variable(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.state.variables.push((name, value.into()));
        self
    }

    pub fn panels(mut self, panels: impl IntoIterator<Item = Panel>) -> Self {
        self.state.panels.extend(panels);
        self
    }
}
