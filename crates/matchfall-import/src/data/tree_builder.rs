//! Builds a tree from the events of a parser, within limits on its depth and size.

use std::rc::Rc;

use crate::data::{Data, Node};

const MAX_DEPTH: usize = 64;

/// An alias in YAML counts as all the values that it stands for.
const MAX_VALUES: usize = 4_000_000;

/// A finished node, with the number of values in it and the depth of the deepest one.
#[derive(Clone)]
pub struct Subtree {
    pub node: Node,
    values: usize,
    depth: usize,
}

impl Subtree {
    pub fn leaf(node: Node) -> Self {
        Self { node, values: 1, depth: 0 }
    }
}

/// A list or a table that has not ended yet. The children of a table are its keys and values in turn.
#[derive(Default)]
struct Open {
    children: Vec<Node>,
    values: usize,
    depth: usize,
}

#[derive(Default)]
pub struct TreeBuilder {
    /// The finished documents.
    top: Open,
    open: Vec<Open>,
}

impl TreeBuilder {
    pub fn open(&mut self) -> Result<(), String> {
        self.open.push(Open::default());
        self.check_depth(0)
    }

    pub fn add(&mut self, child: Subtree) -> Result<(), String> {
        self.check_depth(child.depth)?;
        let parent = self.open.last_mut().unwrap_or(&mut self.top);
        parent.children.push(child.node);
        parent.values += child.values;
        parent.depth = parent.depth.max(child.depth);
        if parent.values > MAX_VALUES {
            return Err(format!("the file is past the limit of {MAX_VALUES} values"));
        }
        Ok(())
    }

    pub fn add_text(&mut self, text: &str) -> Result<(), String> {
        self.add(Subtree::leaf(Data::text(text)))
    }

    /// Ends the innermost list or table. The caller adds the result to its parent.
    pub fn close(&mut self, is_table: bool) -> Subtree {
        let Open { children, values, depth } = self.open.pop().unwrap_or_default();
        let entry = |pair: &[Node]| (pair[0].as_text().unwrap_or_default().to_owned(), pair[1].clone());
        let data = if is_table {
            Data::Table(children.chunks_exact(2).map(entry).collect())
        } else {
            Data::List(children)
        };
        Subtree { node: Rc::new(data), values: values + 1, depth: depth + 1 }
    }

    /// The only document, or a list of the documents.
    pub fn finish(self) -> Node {
        match <[Node; 1]>::try_from(self.top.children) {
            Ok([document]) => document,
            Err(documents) => Rc::new(Data::List(documents)),
        }
    }

    fn check_depth(&self, below: usize) -> Result<(), String> {
        if self.open.len() + below > MAX_DEPTH {
            return Err(format!("the file is past the limit of {MAX_DEPTH} levels of nesting"));
        }
        Ok(())
    }
}
