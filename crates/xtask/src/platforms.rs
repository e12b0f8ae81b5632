//! Checks the code for the platforms that the tests cannot run on directly.

use anyhow::Result;

use crate::run;
use crate::toolchain::cargo_for;

const ARM: &str = "aarch64-unknown-linux-gnu";
const CHECKED: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];

/// QEMU is about ten times slower. These are the frozen games, the rules, and settling a grid, which uses SIMD.
const QUICK_TESTS: &str = "--test crush --test frozen --test rules -- --skip the_classic_rules_file";

/// Type-checks every crate for Windows and macOS. That needs neither their linkers nor their SDKs.
pub fn check() -> Result<()> {
    for target in CHECKED {
        let check = ["check", "--locked", "--workspace", "--target-dir", "target/cross"];
        run(cargo_for(target)?.args(check).args(["--target", target]).env("PYO3_NO_PYTHON", "1"))?;
    }
    Ok(())
}

/// Runs the tests of both engines on 64-bit Arm Linux, under QEMU. The program and folder names are Debian's.
pub fn test_arm(is_quick: bool) -> Result<()> {
    run(cargo_for(ARM)?
        .args(["test", "--locked", "--target", ARM, "--target-dir", "target/cross"])
        .args(["--package", "matchfall", "--package", "matchfall-levels"])
        .args(if is_quick { QUICK_TESTS } else { "--tests" }.split(' '))
        .env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc")
        .env(
            "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER",
            "qemu-aarch64 -cpu cortex-a72 -L /usr/aarch64-linux-gnu",
        ))
}
