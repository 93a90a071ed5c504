"""Deal clue ladders from a dictionary: the best that it allows for a game, and only fair ones for a puzzle."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from letterloom.errors import NoAnswerError, counted
from letterloom.ladder.graph import Graph, Ladder, Links, among, components, distances
from letterloom.ladder.long import long_ladder
from letterloom.ladder.puzzle import Rule
from letterloom.ladder.walk import Clues, Walker
from letterloom.words.clues import blanked, holds, says_something
from letterloom.words.dictionary import Dictionary
from letterloom.words.word import Word

_BRIEF = 100  # characters; a longer definition is used only for want of a shorter
_DETOUR = 8  # how many rungs more than the shortest a ladder between two given words may take


class Request(NamedTuple):
    """The ladder wanted. `rungs` may be None, for the shortest, only if both ends are given."""

    letters: int
    rungs: int | None
    start: str | None = None
    end: str | None = None

    def __str__(self) -> str:
        """As a refusal names it."""
        size = f" of {counted(self.rungs, 'word')}" if self.rungs else ""
        ends = (f" from {self.start}" if self.start else "") + (f" to {self.end}" if self.end else "")
        return f"ladder{size}{ends or ' with ' + counted(self.letters, 'letter')}"


class _Pool(NamedTuple):
    """Some words of one length: their links, and their groups in a shuffled order."""

    links: Links
    group_sizes: dict[str, int]


class Dealer:
    """Deals ladders that differ from one another, reusing words as little as it can."""

    def __init__(self, dictionary: Dictionary, preferred: Sequence[Collection[str]], rng: Random) -> None:
        """Each of the `preferred` sets of words is tried in turn, before the whole dictionary."""
        self._dictionary, self._rng = dictionary, rng
        self._choices = [*preferred, dictionary]
        self._graph = Graph(list(dictionary))
        self._uses: Counter[str] = Counter()
        self._dealt: set[Ladder] = set()
        self._gave_up = False
        self._pool = cache(self._build_pool)
        self._good_clues = cache(self._find_good_clues)

    def lengths(self) -> list[int]:
        """The word lengths that the dictionary has."""
        return self._graph.lengths()

    def most_rungs(self, letters: int) -> int:
        """A bound on the size of any ladder of this word length: the size of the largest group."""
        return len(next(iter(components(self._graph.changes(letters))), []))

    def game(self, rungs: int, letters: int) -> tuple[Word, ...]:
        """A fair ladder if one is found, and otherwise any ladder of this size."""
        request, whole = Request(letters, rungs), len(self._choices) - 1
        ladder = (
            self._preferably(request, list(Rule))
            or self._preferably(request, [])
            or self._search(request, whole, self._dictionary.__getitem__, [])
        )
        if ladder:
            return self._words(ladder)
        longest = self._longest(self._graph.changes(letters))
        if len(longest) >= rungs:
            first = self._rng.randint(0, len(longest) - rungs)
            return self._words(longest[first : first + rungs])
        offer = f"The longest it can offer has {counted(len(longest), 'word')}."
        raise NoAnswerError(f"{self._none_found(request)} {offer if longest else self._offer_lengths()}")

    def fair(self, request: Request) -> tuple[Word, ...]:
        """A ladder that keeps every rule, or a refusal that names the rules in the way."""
        whole, any_clue = len(self._choices) - 1, self._dictionary.__getitem__
        ladder = self._preferably(request, list(Rule)) or self._search(request, whole, any_clue, list(Rule))
        if ladder:
            return self._words(ladder)
        if self._dealt:
            found = counted(len(self._dealt), "different fair ladder")
            raise NoAnswerError(f"Found only {found}.", option="count", suggestion=str(len(self._dealt)))
        gave_up = self._gave_up
        for broken in (rules for size in (1, 2, 3) for rules in combinations(Rule, size)):
            if self._search(request, whole, any_clue, [rule for rule in Rule if rule not in broken]):
                verdict = "was found that keeps" if gave_up else "in the dictionary keeps"
                raise NoAnswerError(f"No {request} {verdict} to this: {'; '.join(rule.value for rule in broken)}.")
        raise NoAnswerError(self._none_found(request))

    def _none_found(self, request: Request) -> str:
        """Whether the last search showed that there is no ladder, or only failed to find one."""
        if self._gave_up:
            return f"The search ran out before it found a {request} in the dictionary."
        return f"The dictionary holds no {request}."

    def _offer_lengths(self) -> str:
        """What to say when no word has the length asked for."""
        lengths = self.lengths()
        return f"It has no word of that length; its words run from {lengths[0]} to {lengths[-1]} letters."

    def _preferably(self, request: Request, rules: list[Rule]) -> Ladder | None:
        """A ladder with good clues, from the most preferred words that give one."""
        found = (self._search(request, choice, self._good_clues, rules) for choice in range(len(self._choices)))
        return next(filter(None, found), None)

    def _search(self, request: Request, choice: int, clues: Clues, rules: list[Rule]) -> Ladder | None:
        """A ladder not dealt before, from one choice of words."""
        self._gave_up = False
        pool = self._pool(choice, request.letters, request.start, request.end)
        walker = Walker(pool.links, clues, rules, self._rng, self._uses)
        for ladder in self._walks(walker, pool, request):
            if ladder not in self._dealt and ladder[::-1] not in self._dealt:
                return ladder
        return None

    def _walks(self, walker: Walker, pool: _Pool, request: Request) -> Iterator[Ladder]:
        """The ladders that a walker finds for a request, noting whether it gave up."""
        _, rungs, start, end = request
        to_go = distances(pool.links, end) if start and end else None
        if start and to_go is not None and start not in to_go:
            return
        fewest = to_go[start] + 1 if start and to_go else 0
        for size in [rungs] if rungs else range(fewest, fewest + _DETOUR + 1):
            anchors = [word for word in (start or end,) if word] or sorted(pool.group_sizes, key=self._uses.__getitem__)
            starts = [word for word in anchors if pool.group_sizes[word] >= size]
            for ladder in walker.ladders(starts, size, to_go):
                yield ladder[::-1] if end and not start else ladder
            self._gave_up = walker.gave_up or (not rungs and len(to_go or ()) > size)
            if walker.gave_up:
                return

    def _build_pool(self, choice: int, letters: int, *ends: str | None) -> _Pool:
        """The words of one length in one choice, with any given end words."""
        links = self._graph.changes(letters)
        links = among(links, {word for word in links if word in self._choices[choice] or word in ends})
        sizes = [(word, len(group)) for group in components(links) for word in group]
        self._rng.shuffle(sizes)
        return _Pool(links, dict(sizes))

    def _find_good_clues(self, word: str) -> list[str]:
        """The definitions of a word that say something without holding the answer."""
        return [clue for clue in self._dictionary[word] if says_something(clue) and not holds(clue, word)]

    def _longest(self, links: Links) -> Ladder:
        """The longest ladder found. It owes nothing to the seed, so what is offered can always be dealt."""
        rng = Random(0)
        walker = Walker(links, self._dictionary.__getitem__, [], rng, Counter())
        for group in components(links):
            if len(group) > len(walker.longest):
                next(walker.ladders(group, len(group)), None)
                if walker.gave_up:
                    longer = long_ladder(links, walker.longest[0], walker.longest[-1], rng, effort=0.3)
                    walker.longest = max(walker.longest, longer.ladder, key=len)
        return walker.longest

    def _words(self, ladder: Ladder) -> tuple[Word, ...]:
        """Count a ladder as dealt, and make its `Word`s, each with its most fitting definitions."""
        self._dealt.add(ladder)
        self._uses.update(ladder)
        words = tuple(Word(word, rng=self._rng) for word in ladder)
        for word in words:
            clues = self._dictionary[word.get_word()]
            flaws = [_flaws(clue, word.get_word(), ladder) for clue in clues] if len(clues) > 1 else [()]
            for clue, its_flaws in zip(clues, flaws, strict=True):
                if its_flaws == min(flaws):
                    word.add_definition(blanked(clue, word.get_word()))
        return words


def _flaws(clue: str, word: str, ladder: Ladder) -> tuple[bool, ...]:
    """What is wrong with a clue, the worst first, so that the least tuple is the best clue."""
    return (
        holds(clue, word),
        any(holds(clue, rung) for rung in ladder),
        not says_something(clue),
        len(clue) > _BRIEF,
    )
