//! Generates the TypeScript types of the page and of the JavaScript package, and tests that the files are up to date.
//! `scripts/generate` rewrites them.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use expect_test::expect_file;
use matchfall_levels::{Bot, Event, Finding, Game, Move, Report};
use matchfall_view::player_data::PlayerData;
use ts_rs::{Config, TS, TypeVisitor};

use crate::answers::{Answer, Example, Hint, Insertion, Round};
use crate::requests::{Replies, Request};

const HEADER: &str =
    "// Generated from the Rust types by crates/matchfall-api. Run `scripts/generate` to update it.\n";

/// Collects the declaration of each type that it visits, and of every type that those types use.
#[derive(Default)]
struct Declarations {
    visited: HashSet<TypeId>,
    /// The doc comment and the declaration of each type, by its name.
    by_name: BTreeMap<String, (String, String)>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.visited.insert(TypeId::of::<T>()) {
            return;
        }
        // Built-in types, such as lists, have no output path and need no declaration.
        if T::output_path().is_some() {
            // `JSON.parse` gives a number for every integer, never a bigint.
            let config = Config::new().with_large_int("number");
            let declaration = (without_examples(&T::docs().unwrap_or_default()), T::decl(&config));
            let name = T::ident(&config);
            let earlier = self.by_name.insert(name.clone(), declaration.clone());
            assert!(earlier.is_none_or(|earlier| earlier == declaration), "two types are named {name}");
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

impl Declarations {
    fn to_file(&self, is_exported: impl Fn(&str) -> bool) -> String {
        let mut text = HEADER.to_owned();
        for (name, (docs, declaration)) in &self.by_name {
            text += &format!("\n{docs}{}{declaration}\n", if is_exported(name) { "export " } else { "" });
        }
        // Without this line, TypeScript would export every declaration in the file.
        text += "\nexport {};\n";
        text.lines().map(|line| format!("{}\n", line.trim_end())).collect()
    }
}

/// A doc comment without its example, which is in Rust.
fn without_examples(docs: &str) -> String {
    docs.split_once(" *\n * ```").map_or(docs.to_owned(), |(text, _)| format!("{text} */\n"))
}

#[test]
fn the_pages_type_file_is_up_to_date() {
    let mut types = Declarations::default();
    types.visit::<Request>();
    types.visit::<Replies>();
    types.visit::<PlayerData>();
    expect_file!["../../../web/src/generated/types.d.ts"].assert_eq(&types.to_file(|_| true));
}

#[test]
fn the_packages_type_file_is_up_to_date() {
    /// An exported name is kept for good, so the package exports only these.
    const EXPORTED: [&str; 13] = [
        "Answer",
        "Bot",
        "Example",
        "Finding",
        "GameEvent",
        "Hint",
        "Insertion",
        "Move",
        "Place",
        "Quantiles",
        "Report",
        "Round",
        "State",
    ];
    let mut types = Declarations::default();
    types.visit::<(Answer<Insertion>, Bot, Event, Example, Finding, Game, Hint, Move, Report, Round)>();
    for name in EXPORTED {
        assert!(types.by_name.contains_key(name), "{name} is missing");
    }
    let file = types.to_file(|name| EXPORTED.contains(&name));
    expect_file!["../../../bindings/js/package/generated/results.d.ts"].assert_eq(&file);
}
