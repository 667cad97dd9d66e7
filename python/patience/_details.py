"""What a move does."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class MoveDetails:
    """What a legal move does, as far as a fair player can see.

    Attributes:
        kind: `carry`, or one of the three things that `d` does.
        source: Where the cards are picked up: a pile's number, `waste` or `foundation`. For `d` it is always
            `stock`.
        target: Where they are put down, in the same terms. A row is dealt on the `piles`.
        cards: The cards that are carried, bottom card first. `d` carries none.
        onto: The card that they are laid on, if the target is a pile that has cards.
        turns_up: Whether they leave a face-down card at the top of their pile, which then turns up.
    """

    kind: Literal["carry", "draw", "deal_row", "turn_waste_over"]
    source: int | Literal["waste", "foundation", "stock"]
    target: int | Literal["waste", "foundation", "stock", "piles"]
    cards: list[str]
    onto: str | None
    turns_up: bool
