"""Dictionaries: a word, perhaps its part of speech, and a definition on each line."""

from letterloom.files.source import Source
from letterloom.files.wordlists import accounted, require_word_length
from letterloom.letters import fold, is_word
from letterloom.words.dictionary import Dictionary


def read_dictionary(source: Source) -> Dictionary:
    """Each single word with its definitions."""
    account, skipped = accounted(source, "dictionary"), []
    dictionary: dict[str, list[str]] = {}
    for line, (text, definition) in zip(account.lines, account.entries, strict=True):
        word = fold(text)
        if not definition or not (word.isalnum() or is_word(word)):
            skipped.append((line, f"{text} {definition}" if definition else text))
        elif word in dictionary:
            dictionary[word].append(definition)
        else:
            require_word_length(source, word, line)
            dictionary[word] = [definition]
    if not dictionary:
        raise source.error("it has no line with a word and its definition, separated by a tab or a comma.")
    source.report_skipped(skipped, "without both a single word and a definition")
    return dictionary
