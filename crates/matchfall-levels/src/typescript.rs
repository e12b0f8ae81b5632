//! Support for generating TypeScript types. Only the project's own tests turn this on.

/// Gives a public type the TypeScript type of the private struct that it serialises as.
macro_rules! same_type {
    ($public:ty, $json:ty) => {
        impl ts_rs::TS for $public {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(config: &ts_rs::Config) -> String {
                <$json>::name(config)
            }

            fn inline(config: &ts_rs::Config) -> String {
                <$json>::inline(config)
            }

            fn inline_flattened(config: &ts_rs::Config) -> String {
                <$json>::inline_flattened(config)
            }

            fn visit_dependencies(visitor: &mut impl ts_rs::TypeVisitor) {
                visitor.visit::<$json>();
            }
        }
    };
}

pub(crate) use same_type;
