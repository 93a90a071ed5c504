"""Three ways to lay words on a board: spread out, packed tight, and around a message.

`scatter` suits a roomy grid. `tighten` and `fit_message` improve a layout by ruin and repair: lift a few
neighbouring words, put them back with any still unplaced, and keep the result as annealing would, always
if it is better and now and then if it is a little worse.
"""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random

from letterloom.search.board import EMPTY, Board, Spot, bits_of, random_bit
from letterloom.search.grid import STEPS

_CROSSING_CHANCE = 0.4
_TRIES = 6  # spots tried from one set of starts before it is given up
_UNPLACED_COST = 1.6  # for each letter; a placed letter costs 1 if it takes a cell, and 0 if it shares one
_WARMTH = 0.25  # the chance of keeping a layout that is worse by 1; by n, this to the power n


@dataclass
class Budget:
    """How much more searching is allowed: work, which is the same on every machine, or else time."""

    work: float
    deadline: float | None = None

    def allows(self, board: Board) -> bool:
        """Charge for the board's work so far, and say whether more may be done."""
        self.work -= board.work
        board.work = 0
        return self.work > 0 if self.deadline is None else time.monotonic() < self.deadline


def unplaced(board: Board) -> list[int]:
    """The words that are not on the board."""
    return [number for number in range(len(board.words)) if number not in board.spots]


def scatter(board: Board, rng: Random) -> None:
    """Lay words, longest first, each in the least used direction: some crossing, the rest kept apart."""
    tape = board.tape
    uses = dict.fromkeys(tape.directions, 0)
    for number in sorted(unplaced(board), key=lambda n: (-len(board.words[n]), rng.random())):
        starts = board.starts(board.words[number])
        apart, crossing = sum(starts[:1]), sum(starts[1:])
        kinds = (crossing, apart) if rng.random() < _CROSSING_CHANCE else (apart, crossing)
        directions = sorted(uses, key=lambda direction: (uses[direction], rng.random()))
        choices = (kind & tape.lanes[direction] for direction in directions for kind in kinds)
        if any(_place_roomily(board, number, choice, rng) for choice in choices):
            uses[board.spots[number].direction] += 1


def _place_roomily(board: Board, number: int, starts: int, rng: Random) -> bool:
    """Place a word at the least crowded of a few starts, and never end to end on another's letters."""
    pitch, length = board.tape.size.width + 1, len(board.words[number])

    def crowding(spot: Spot) -> int:
        """How many letters lie in the rows and columns beside the spot."""
        near = (cell + step for cell in spot.cells for step in (-pitch, -1, 1, pitch))
        return sum(1 for cell in near if 0 <= cell < len(board.owners) and board.owners[cell])

    def runs_along_another(spot: Spot) -> bool:
        """Whether the spot shares a cell with a word on the same line, which would blur the answer key."""
        down, across = STEPS[spot.direction]
        others = (board.spots[other] for cell in spot.cells for other in bits_of(board.owners[cell]))
        return any(STEPS[other.direction] in ((down, across), (-down, -across)) for other in others)

    for _ in range(_TRIES if starts else 0):
        spot = min((board.tape.spot(random_bit(starts, rng), length) for _ in range(2)), key=crowding)
        if not runs_along_another(spot) and board.place(number, spot):
            return True
    return False


def _place_first(board: Board, number: int, choices: Iterable[int], rng: Random) -> None:
    """Place a word at a random start from the first of these sets that has a good one."""
    for starts in choices:
        for _ in range(min(_TRIES, starts.bit_count())):
            start = random_bit(starts, rng)
            if board.place(number, board.tape.spot(start, len(board.words[number]))):
                return
            starts ^= 1 << start


def _place_sharing(board: Board, number: int, rng: Random, most: bool = True) -> None:
    """Place a word where it shares the most letters, or else the fewest."""
    _place_first(board, number, board.starts(board.words[number])[:: -1 if most else 1], rng)


def _neighbours(board: Board, rng: Random) -> list[int]:
    """A few words that lie near one cell."""
    pitch, size = board.tape.size.width + 1, len(board.owners)
    centre, owners = rng.randrange(size), 0
    for down in (-pitch, 0, pitch):
        for across in (-1, 0, 1):
            owners |= board.owners[(centre + down + across) % size]
    near = bits_of(owners)
    return rng.sample(near, min(len(near), rng.randint(2, 5)))


def _try_move(board: Board, rng: Random, cost: Callable[[], float], most: bool = True) -> None:
    """Lift a few words and lay them again with some unplaced ones; undo it unless it is worth keeping."""
    before, waiting = cost(), unplaced(board)
    lifted = {number: board.lift(number) for number in _neighbours(board, rng)}
    moving = [*lifted, *rng.sample(waiting, min(len(waiting), 4))]
    for number in sorted(moving, key=lambda n: -len(board.words[n]) * (0.5 + rng.random())):
        _place_sharing(board, number, rng, most)
    board.work += 10
    if cost() > before and rng.random() > _WARMTH ** round(cost() - before):
        for number in moving:
            if number in board.spots:
                board.lift(number)
        for number, spot in lifted.items():
            board.put(number, spot)


def _is_complete(board: Board) -> bool:
    """Whether every word is placed and no stray is left.

    Lifting a word can expose a copy that lay inside it, if crossing words still hold those letters.
    """
    if len(board.spots) < len(board.words):
        return False
    for number, spot in board.spots.items():
        if board.has_stray(spot.cells):
            board.lift(number)
            return False
    return True


def _unplaced_letters(board: Board) -> int:
    """How many letters the words off the board have."""
    return sum(len(board.words[number]) for number in unplaced(board))


def tighten(board: Board, rng: Random, budget: Budget, spare: int = 0) -> bool:
    """Get every word on the board with this many cells to spare, if the budget allows."""
    for number in sorted(unplaced(board), key=lambda n: (-len(board.words[n]), rng.random())):
        _place_sharing(board, number, rng)
    while board.spare < spare or not _is_complete(board):
        if not budget.allows(board):
            return False
        _try_move(board, rng, lambda: _UNPLACED_COST * _unplaced_letters(board) - board.spare)
    return True


def fit_message(board: Board, message: str, order: Sequence[int], rng: Random, budget: Budget) -> bool:
    """Move words until the message fills the spare cells, or as nearly as can be, and write it there."""
    area = board.tape.blank.count(EMPTY)
    fewest_spare = max(len(message), area - sum(map(len, board.words)))
    best: dict[int, Spot] = {}
    best_spare = area + 1
    while True:
        if len(message) <= board.spare < best_spare and _is_complete(board) and _write(board, message, order):
            best, best_spare = dict(board.spots), board.spare
            _erase(board)
        # A grid with room for filler whatever is done keeps its natural crossings.
        if (best and (best_spare == len(message) or fewest_spare > len(message))) or not budget.allows(board):
            break
        _try_move(
            board,
            rng,
            lambda: 3 * _unplaced_letters(board) + abs(board.spare - fewest_spare),
            most=board.spare < fewest_spare,
        )
    for number in list(board.spots):
        board.lift(number)
    for number, spot in best.items():
        board.put(number, spot)
    return bool(best) and _write(board, message, order)


def _write(board: Board, message: str, order: Sequence[int]) -> bool:
    """Write the message in the first spare cells, unless that would spell a stray."""
    cells = [cell for cell in order if board.letters[cell] == EMPTY][: len(message)]
    # Each unbroken run of the message owns its cells as a word does, which excuses blocked words inside it.
    owner, previous = len(board.words), -2
    for cell, letter in zip(cells, message, strict=True):
        owner += abs(cell - previous) != 1
        board.letters[cell], board.owners[cell], previous = letter, 1 << owner, cell
    if board.has_stray(cells):
        _erase(board)
        return False
    return True


def _erase(board: Board) -> None:
    """Take the message off the board."""
    for cell, owners in enumerate(board.owners):
        if owners >> len(board.words):
            board.letters[cell], board.owners[cell] = EMPTY, 0
