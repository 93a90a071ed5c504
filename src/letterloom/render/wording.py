"""What every format says about a puzzle, so that all say the same."""

from collections.abc import Sequence

from letterloom.document import Puzzle
from letterloom.errors import counted
from letterloom.ladder.puzzle import ClueLadder, Doublet
from letterloom.letters import cells, fold, upper, without_accents
from letterloom.search.levels import as_read, lowest_level
from letterloom.search.puzzle import Placement, WordSearch


def instructions(puzzle: Puzzle) -> str:
    """One line that tells a solver what to do."""
    match puzzle:
        case ClueLadder():
            return "Solve the clues. Each word differs from the one above by just one letter."
        case Doublet():
            ends = f"{upper(puzzle.start)} into {upper(puzzle.end)}"
            return f"Turn {ends} in {counted(puzzle.par, 'step')}, changing one letter at a time to make a new word."
        case WordSearch():
            task = "Solve the clues and find the answers" if has_clues(puzzle) else "Find the words"
            length = counted(len(cells(puzzle.message or "")), "leftover letter")
            return f"{task}. They run {_ways(puzzle)}." + f" The first {length} spell a message." * bool(puzzle.message)


def _ways(puzzle: WordSearch) -> str:
    """The allowed directions in words."""
    allowed = set(as_read(puzzle.directions, (word.text for word in puzzle.words)))
    if len(allowed) == 8:
        return "in every direction, even backwards"
    names = {"across": {"E"}, "down": {"S"}, "up": {"N"}, "diagonally": {"NE", "SE", "SW", "NW"}}
    *ways, last = [name for name, its in {**names, "backwards": {"W", "SW", "NW"}}.items() if its & allowed]
    return f"{', '.join(ways)} and {last}" if ways else last


def level_of(puzzle: WordSearch) -> str:
    """The lowest level that allows the puzzle's directions."""
    return lowest_level(puzzle.directions, (word.text for word in puzzle.words))


def book_rules(puzzles: Sequence[Puzzle], mark_changes: bool) -> list[tuple[str, str, str]]:
    """For each kind of puzzle in a book: its tag, its name, and how to play it."""
    hint = " The shaded box is the letter that changes." * mark_changes
    rules = {
        WordSearch: (
            "word-search",
            "Word searches",
            "Every word is hidden in the grid, in a straight line. Circle each one as you find it. Words may cross and "
            "share letters, and spaces and punctuation are left out. A line above each grid says how they run.",
        ),
        ClueLadder: (
            "clue-ladder",
            "Word ladders",
            "Write the answer to each clue on its rung, a letter to a box. Each word differs from the one above by "
            "just one letter, so if you are stuck, skip a rung and work back." + hint,
        ),
        Doublet: (
            "doublet",
            "Doublets",
            "Turn the top word into the bottom one, changing one letter at a time. Every rung must be a real word. "
            "The solution shows one way, and any other that fits is just as good." + hint,
        ),
    }
    return [rule for kind, rule in rules.items() if any(isinstance(puzzle, kind) for puzzle in puzzles)]


def has_clues(puzzle: WordSearch) -> bool:
    """Whether any entry is given by a clue."""
    return any(word.clue for word in puzzle.words)


def listed(puzzle: WordSearch) -> list[Placement]:
    """The entries in the order to show them: words by the alphabet, but clues as given, which hides the answers."""
    if has_clues(puzzle):
        return list(puzzle.words)
    return sorted(puzzle.words, key=lambda word: (cells(without_accents(word.text.casefold())), fold(word.text)))


def label(word: Placement) -> str:
    """What the solver is given for an entry: itself, or its clue and the length of each of its words."""
    lengths = ", ".join(str(len(part)) for part in map(cells, word.text.split()) if part)
    return f"{word.clue} ({lengths})" if word.clue else word.text
