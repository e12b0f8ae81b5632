//! Rebuilds the crate when a file is added to the page. Cargo sees only changes to files that are embedded already.

fn main() {
    println!("cargo::rerun-if-changed=src");
}
