//! Lists the SIMD instruction sets that this processor supports, so that tests can run on each.

use fearless_simd::Level;

pub fn supported_simd_levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback(), Level::baseline(), best];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(best.as_sse4_2().map(fearless_simd::Simd::level));
        levels.extend(best.as_avx2().map(fearless_simd::Simd::level));
    }
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}
