//! A measure of how hard a level is.

use super::LevelData;

impl LevelData {
    /// The bits that it takes to guess all answers blindly: for each, the logarithm of the number of
    /// ways to draw that many tiles from the wheel. It knows nothing of how familiar a word is.
    pub fn difficulty(&self) -> f64 {
        let draws = self.answers().flat_map(|word| 0..word.tiles.len());
        draws.map(|drawn| libm::log2(self.wheel.len().saturating_sub(drawn).max(1) as f64)).sum()
    }
}
