//! C++ solutions. The harness and the solution are compiled as one file.

use std::fmt::Write;

use matchfall_learn::Signature;
use matchfall_learn::check::{Advice, Halt};

use super::language::{Build, CaseFormat, Language, Tool};
use super::sanitizers::{self, Parts};
use super::spelling::{TO_DO, TypeNames, camel_case, parameter_list};
use super::syntax::{regex, without_comments};
use crate::command_line::CommandLine;

pub const CPP: Language = Language {
    title: "C++",
    names: &["cpp"],
    extensions: &["cpp", "cc", "cxx"],
    tools: &[Tool { variable: "CXX", programs: &["g++", "clang++", "c++"], package: "GCC or Clang" }],
    entry: camel_case,
    starter,
    build,
    prelude: "",
    case_format: CaseFormat::Numbers,
    clean_errors: sanitizers::clean_errors,
    advice: &[
        Advice::second_solution(
            r"redefinition of \W*(class |struct |\S+ )?NAME\b|::NAME\(.* cannot be overloaded",
        ),
        sanitizers::SIGNED_OVERFLOW,
        sanitizers::OUTSIDE_ARRAY,
    ],
};

const TYPES: TypeNames = TypeNames {
    integer: "int",
    long: "long long",
    boolean: "bool",
    character: "char",
    string: "string",
    array: "vector<T>",
    list: "vector<T>",
};

/// `c++2b` is the name for C++23 that most compilers know.
const DIALECTS: [&str; 2] = ["-std=gnu++2b -w", "-std=gnu++17 -w"];

fn starter(signature: &Signature) -> String {
    let parameters = parameter_list(signature, |name, kind| {
        format!("{}{} {name}", TYPES.of(kind), if kind.depth > 0 { "&" } else { "" })
    });
    format!(
        "class Solution {{\npublic:\n    {} {}({parameters}) {{\n        throw logic_error(\"{TO_DO}\");\n    }}\n}};\n",
        TYPES.of(signature.returns),
        signature.entry
    )
}

fn build(build: &mut Build) -> Result<CommandLine, Halt> {
    let mut call = "std::string matchfall::answer_case() {\n".to_owned();
    for (index, parameter) in build.signature.parameters.iter().enumerate() {
        let _ = writeln!(
            call,
            "    {} value{index};\n    matchfall::read(value{index});",
            TYPES.of(parameter.kind)
        );
    }
    let arguments =
        Vec::from_iter((0..build.signature.parameters.len()).map(|index| format!("value{index}")));
    // The class may be declared in a header, and then only its methods are in the file.
    let has_class =
        regex(r"\b(class|struct)\s+Solution\b|\bSolution::").is_match(&without_comments(build.code));
    let receiver = if has_class { "Solution()." } else { "::" };
    let _ = writeln!(
        call,
        "    return matchfall::to_json({receiver}{}({}));\n}}",
        build.entry,
        arguments.join(", ")
    );
    build.folder.write(format!("{}/bits/stdc++.h", sanitizers::SPARE_HEADERS), include_str!("stdc++.h"))?;
    let parts = Parts {
        harness: build.folder.write("matchfall_harness.hpp", include_str!("harness.hpp"))?,
        solution: build.write_solution(build.code)?,
        call: build.folder.write("matchfall_harness.cpp", &call)?,
    };
    sanitizers::build(build, &parts, &DIALECTS)
}
