//! The named colours, in the light and the dark theme. The page has each as a CSS variable: `ON_ACCENT` is
//! `--on-accent`. A name that starts with `ON_` is for text on the colour of the same name.

/// A colour in each theme, as `#rrggbb`. SVG slides and Python's pictures use the light theme.
#[derive(Clone, Copy)]
pub struct Shade {
    /// The name of its constant.
    pub name: &'static str,
    pub light: &'static str,
    pub dark: &'static str,
}

macro_rules! palette {
    ($($name:ident: $light:literal, $dark:literal;)+) => {
        $(pub const $name: Shade = Shade { name: stringify!($name), light: $light, dark: $dark };)+

        pub const ALL: &[Shade] = &[$($name),+];
    };
}

palette! {
    // The page and its text.
    PAGE: "#f1f2f7", "#10121a";
    CARD: "#ffffff", "#1b1e2b";
    WASH: "#f1f2f7", "#252939";
    FILLED: "#e4e6fb", "#323760";
    FILLED_DISTANT: "#b4b9f0", "#4a5196";
    RULE: "#d5d8e2", "#3a3f54";
    INK: "#1a1d29", "#eceef6";
    FAINT: "#555b6e", "#b0b6ca";
    ACCENT: "#4338ca", "#aeb0ff";
    ON_ACCENT: "#ffffff", "#14142b";
    ACCENT_WASH: "#ecebfd", "#2b2c55";
    DANGER: "#b5142f", "#ff9aa8";
    GOOD: "#116b33", "#7ee2a0";
    CAUTION: "#8a4a05", "#ffc978";
    HEAT: "#f2643c", "#c2380f";

    // Code: the lines that a step ran, its last line, and the syntax.
    CODE_RAN: "#fdf5d8", "#2f2d26";
    CODE_CURRENT: "#ffe9a8", "#4a3f1a";
    KEYWORD: "#7d17a8", "#e5b3ff";
    LITERAL: "#0a6338", "#8be6ae";
    FUNCTION: "#1249b3", "#a5c8ff";

    // The outlines and fills of the marks on a trace's panels.
    OLD_LINE: "#8d93a6", "#737a94";
    OLD_FILL: "#d6d9e3", "#3a3f54";
    BLOCKED_FILL: "#3b4052", "#aab0c4";
    ON_BLOCKED: "#ffffff", "#10121a";
    NEXT_LINE: "#555b6e", "#b0b6ca";
    SPENT_LINE: "#555b6e", "#b0b6ca";
    GOING_LINE: "#c01a35", "#ff8798";
    GOING_FILL: "#fde3e6", "#55212c";
    PATH_LINE: "#15803d", "#5fd98a";
    PATH_FILL: "#d3f5dd", "#17472a";
    READ_LINE: "#0b6fb8", "#6cbcff";
    READ_FILL: "#d5ecff", "#173c5c";
    FOCUS_LINE: "#1a1d29", "#ffffff";
    NEW_LINE: "#b45309", "#ffc24d";
    NEW_FILL: "#ffe9a8", "#59450f";
    ANSWER_LINE: "#1a1d29", "#ffffff";
    ANSWER_FILL: "#a7ecbc", "#1c6337";

    // The specials and blockers of a level, which look the same in both themes.
    METAL: "#2a2d3a", "#2a2d3a";
    LOCK_EDGE: "#6b7186", "#6b7186";
    STRIPE: "#ffffff", "#ffffff";
    FLASH: "#fff3a8", "#fff3a8";
    BLAST: "#ffb020", "#ffb020";
    JELLY: "#ec4899", "#ec4899";
    JELLY_THIN: "#fbcfe8", "#fbcfe8";
    JELLY_EDGE: "#be185d", "#be185d";
    FROSTING: "#cfe7f8", "#cfe7f8";
    FROSTING_EDGE: "#7ba7c7", "#7ba7c7";
    ON_FROSTING: "#17456b", "#17456b";
    CHOCOLATE: "#6f4422", "#6f4422";
    CHOCOLATE_EDGE: "#3b2211", "#3b2211";
    CHERRY: "#b3122b", "#b3122b";
    STALK: "#2f9e44", "#2f9e44";
}
