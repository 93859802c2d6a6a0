//! Learns how readily levels take each word, when their wheel can spell it.

use super::{
    Ranks,
    corpus::{Corpus, word_of},
    padded, trie,
};
use foldhash::HashMap;
use levelpack_runtime::pack_format::{
    MAX_TILES,
    dense::{Dictionary, MAX_PART_WORDS, Settings, WheelLetters, shared_place},
};

const SAMPLED_LEVELS: usize = 50_000;
const ROUNDS: usize = 3;
/// Pulls a number that few offers speak for towards 0.
const DOUBT: f32 = 0.5;

/// A word that a level's wheel can spell, and a question about it.
struct Offer {
    /// Into the list of all numbers: the word's, the level's, and the word length's.
    terms: [u32; 3],
    was_taken: bool,
}

/// For each word that was offered: how readily it is taken, its number, and its offers.
pub(super) struct Popularity {
    most_popular_first: Vec<(f32, usize, u32)>,
    word_count: usize,
}

impl Popularity {
    /// Fits "taken as a main word" and "taken as a bonus word" as a sum of three terms, so that a
    /// word gets no credit for its length, or for being offered in levels that take everything.
    pub(super) fn learn(corpus: &Corpus<'_>, settings: &Settings) -> Self {
        let word_count = corpus.words.len();
        let (offers, term_count) = offers(corpus, settings);
        let mut values = vec![0.0f32; term_count];
        for term in (0..ROUNDS).flat_map(|_| [1, 2, 0]) {
            let mut slopes: Vec<_> = values.iter().map(|value| (-DOUBT * value, DOUBT)).collect();
            for offer in &offers {
                let sum: f32 = offer.terms.iter().map(|&term| values[term as usize]).sum();
                let chance = 1.0 / (1.0 + libm::expf(-sum));
                let (slope, curve) = &mut slopes[offer.terms[term] as usize];
                *slope += f32::from(offer.was_taken) - chance;
                *curve += chance * (1.0 - chance);
            }
            for (value, (slope, curve)) in
                values.iter_mut().zip(slopes).filter(|(_, (_, curve))| *curve > DOUBT)
            {
                *value += (slope / curve).clamp(-2.0, 2.0);
            }
        }
        let mut counts = vec![0; word_count];
        offers.iter().for_each(|offer| counts[offer.terms[0] as usize] += 1);
        let mut words: Vec<_> =
            (0..word_count).map(|word| (values[word], word, counts[word])).collect();
        words.sort_by(|a, b| b.0.total_cmp(&a.0));
        Self { most_popular_first: words, word_count }
    }

    /// Ranks of `width` bits, each of which stands for about as many offers.
    pub(super) fn ranks(&self, width: u8) -> Ranks {
        let total: u64 =
            self.most_popular_first.iter().map(|&(.., offers)| u64::from(offers)).sum();
        let (mut of_word, mut before) = (vec![0; self.word_count], 0);
        for &(_, word, offers) in &self.most_popular_first {
            of_word[word] = ((before << width) / (total + 1)) as u16;
            before += u64::from(offers);
        }
        Ranks { of_word, width }
    }
}

/// The offers, and the number of terms that they use.
fn offers(corpus: &Corpus<'_>, settings: &Settings) -> (Vec<Offer>, usize) {
    let unranked = Ranks { of_word: vec![0; corpus.words.len()], width: 0 };
    let bytes = padded(&trie::write(corpus, settings, 2, &unranked));
    let dictionary = Dictionary::from_bytes(&bytes).expect("it was just written");
    let first_length_term = corpus.words.len() as u32;
    let mut level_term = first_length_term + 2 * (MAX_TILES as u32 + 1);
    let (mut offers, mut entries) = (Vec::new(), HashMap::default());
    for index in corpus.sample(SAMPLED_LEVELS) {
        let (outline, words) = corpus.level(index);
        let letters = WheelLetters::of(outline.wheel());
        // A level of a few words may be offered thousands, which must not all take memory.
        let mut room = MAX_PART_WORDS.max(2 * words.len());
        entries.clear();
        entries.extend(words.iter().map(|entry| (entry.tiles, entry)));
        let has_bonus_words = words.iter().any(|word| word.is_unplaced_bonus());
        let shared = shared_place(words).filter(|_| settings.shares_letter);
        dictionary.search(&letters, settings.reuses_tiles, |word, _| {
            let indices = letters.on_wheel(word);
            if shared.is_some_and(|place| !indices.has(place)) {
                return Some(());
            }
            let entry = entries.get(&indices);
            let number = corpus.numbers[&word_of(outline, indices)];
            let mut ask = |question: u32, was_taken| {
                let length_term = first_length_term + 2 * word.len() as u32 + question;
                offers
                    .push(Offer { terms: [number, level_term + question, length_term], was_taken });
            };
            let is_main = entry.is_some_and(|entry| !entry.is_unplaced_bonus());
            ask(0, is_main);
            if has_bonus_words && !is_main {
                ask(1, entry.is_some());
            }
            room.checked_sub(1).map(|left| room = left)
        });
        level_term += 2;
    }
    (offers, level_term as usize)
}
