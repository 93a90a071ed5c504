"""A run of text on a straightened page, and its place there."""

from typing import NamedTuple, Self


class Box(NamedTuple):
    """A level rectangle, in pixels."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        """Its size across."""
        return self.right - self.left

    @property
    def height(self) -> int:
        """Its size down."""
        return self.bottom - self.top

    @property
    def x(self) -> float:
        """Its middle, across."""
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        """Its middle, down."""
        return (self.top + self.bottom) / 2

    def holds(self, other: Self) -> bool:
        """Whether another is wholly inside it."""
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom

    def distance(self, other: Self) -> int:
        """The gap to another, across or down, whichever is wider. It is negative if they overlap."""
        return max(self.left - other.right, other.left - self.right, self.top - other.bottom, other.top - self.bottom)


class Phrase(NamedTuple):
    """Text as it was read."""

    text: str
    box: Box
    chance: float = 1  # that its least certain letter is right
    is_cut: bool = False  # by the edge of the picture
