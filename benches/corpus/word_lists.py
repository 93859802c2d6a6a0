"""Writes wordfreq's most frequent words in 31 languages into a folder, a list for each."""

import sys
import unicodedata
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import wordfreq

WORDS_PER_LANGUAGE = 30_000
SHORTEST_WORD = 3

# Each script, as the names of its characters start. The lists also hold foreign words.
LANGUAGES_BY_SCRIPT = {
    "LATIN": "ca cs da de en es fi fr hr hu id it lt lv nb nl pl pt-BR ro sk sv tr",
    "CYRILLIC": "bg ru uk",
    "GREEK": "el",
    "ARABIC": "ar fa",
    "HEBREW": "he",
    "DEVANAGARI": "hi",
    "KATAKANA": "ja",
}
WORDFREQ_NAMES = {"hr": "sh", "pt-BR": "pt"}

# Japanese crosswords are written in katakana, which Unicode has in the order of hiragana.
TO_KATAKANA = {code: code + ord("ァ") - ord("ぁ") for code in range(ord("ぁ"), ord("ゖ") + 1)}


def is_word_of(script: str, word: str) -> bool:
    return (
        len(word) >= SHORTEST_WORD
        and word[0].isalpha()
        and all(
            unicodedata.category(character)[0] in "LM"
            and unicodedata.name(character, "").startswith(script)
            for character in word
        )
    )


def words_of(tag: str, script: str) -> Iterator[str]:
    for entry in wordfreq.iter_wordlist(WORDFREQ_NAMES.get(tag, tag)):
        word = entry.translate(TO_KATAKANA)
        if is_word_of(script, word):
            yield word


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for script, tags in LANGUAGES_BY_SCRIPT.items():
        for tag in tags.split():
            words = islice(words_of(tag, script), WORDS_PER_LANGUAGE)
            (folder / f"{tag}.txt").write_bytes("".join(f"{word}\n" for word in words).encode())
            # Otherwise every language's list stays in memory.
            wordfreq.get_frequency_list.cache_clear()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
