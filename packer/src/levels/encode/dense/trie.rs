//! Builds the dictionary.

use super::{
    Ranks,
    corpus::{Corpus, Word},
};
use crate::levels::encode::bits::Bits;
use levelpack_runtime::pack_format::dense::{
    Dictionary, Edge, MAX_EDGES, Settings, longest_in_dictionary,
};

/// The section, with the words that at least `least_uses` levels have, or fewer if
/// those are too many.
pub(super) fn write(
    corpus: &Corpus<'_>,
    settings: &Settings,
    least_uses: u32,
    ranks: &Ranks,
) -> Vec<u8> {
    let longest = longest_in_dictionary(settings.reuses_tiles) as usize;
    let ranked = corpus.words.iter().zip(&ranks.of_word);
    let chosen = ranked.filter(|((word, uses), _)| *uses >= least_uses && word[longest] == 0);
    let mut words: Vec<(&Word, u16)> = chosen.map(|((word, _), &rank)| (word, rank)).collect();
    let mut edges = Vec::new();
    for depth in 0..longest {
        words.retain(|(word, _)| word[depth] != 0);
        for node in words.chunk_by(|a, b| a.0[..depth] == b.0[..depth]) {
            let mut branches = node.chunk_by(|a, b| a.0[depth] == b.0[depth]).peekable();
            while let Some(branch) = branches.next() {
                let ((shortest, rank), (last, _)) = (branch[0], branch[branch.len() - 1]);
                edges.push(Edge {
                    tile: shortest[depth] - 1,
                    is_last: branches.peek().is_none(),
                    has_children: last[depth + 1] != 0,
                    rank: (shortest[depth + 1] == 0).then_some(rank),
                });
            }
        }
    }
    if edges.len() > MAX_EDGES {
        return write(corpus, settings, least_uses.saturating_mul(2), ranks);
    }
    Bits::capture(|bits| Dictionary::write(bits, &edges, ranks.width))
}
