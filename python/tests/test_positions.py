"""Games, decks, deals, positions and views."""

import collections
import copy
import json
import multiprocessing
import pickle
import random
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import pytest

import patience

REPOSITORY = Path(__file__).parents[2]
FORMATS = REPOSITORY / "tests/data/formats"
BOARD = "0: 9C\n1: X 4D\n2: X X KS\n3: X X X 2H\n4: X X X X JD\n5: X X X X X 7C\n6: X X X X X X 5S\n"


def test_a_deal_has_the_cards_of_the_command(command):
    (expected,) = command("deal", "klondike-3", "--deal", "solvitaire:17", "--json")
    position = patience.deal("Klondike-3", "solvitaire:17")
    assert json.loads(position.to_text("json")) == expected
    assert position.stock == expected["stock"]
    piles = [down + up for down, up in zip(position.face_down, position.face_up, strict=True)]
    assert piles == [[card.upper() for card in pile] for pile in expected["tableau"]]
    assert repr(position) == "<Position of klondike-3, deal solvitaire:17, 0 home>"


def test_a_random_deal_tells_its_number_and_follows_random_seed():
    random.seed(3)
    position = patience.deal("spider-2")
    assert patience.deal("spider-2", position.deal) == position != patience.deal("spider-2")
    random.seed(3)
    assert patience.deal("spider-2") == position


def test_a_game_has_its_options_and_its_deck():
    game = patience.Game("klondike-3", passes=2, take_back=False)
    assert (game.family, game.piles, game.draw, game.passes) == ("klondike", 7, 3, 2)
    assert repr(game) == "Game('klondike-3', take_back=False, passes=2)"
    assert (game.take_back, game.relaxed, patience.Game("klondike-3").take_back) == (False, False, True)
    assert game != patience.Game("klondike-3")
    deck = patience.Deck.read(REPOSITORY / "decks/five-suits.toml")
    assert len(deck.suits) == 5
    assert len(patience.Game("klondike-1", deck=deck).cards()) == len(deck)
    assert (game.deck.rank_of("QH"), game.deck.suit_of("QH"), game.deck.colour_of("QH")) == (11, "H", "red")


@pytest.mark.parametrize("name", ["text", "json", "solvitaire", "digits", "sigoden", "pysol"])
def test_a_position_goes_through_every_format(name):
    position = patience.deal("klondike-3", 5)
    text = position.to_text(name)
    assert patience.Position.parse("klondike-3", text) == position
    assert patience.Position.parse("klondike-3", text.encode("utf-16")) == position


def test_files_are_read(tmp_path):
    position = patience.read_position("klondike-3", FORMATS / "solvitaire-17.json")
    assert position == patience.deal("klondike-3", "solvitaire:17")
    many = [patience.deal("spider-1", number) for number in range(3)]
    path = tmp_path / "deals.jsonl"
    path.write_text("".join(position.to_text("json") for position in many), "utf-8-sig", newline="\r\n")
    assert patience.read_positions("spider-1", path) == many
    with pytest.raises(patience.PatienceError, match=r"deals\.jsonl: the deal at line 1"):
        patience.read_positions("klondike-1", path)
    with pytest.raises(FileNotFoundError, match=r"absent\.txt"):
        patience.read_position("spider-1", tmp_path / "absent.txt")


def test_a_doubtful_position_gets_a_warning():
    with pytest.warns(patience.PositionWarning, match="draw"):
        patience.Position.parse("klondike-1", patience.deal("klondike-3", 1).to_text("json"))


def test_playing_leaves_the_position_as_it_was():
    start = patience.deal("klondike-3", 1)
    assert start.play("d, d") == start.play(["d", "d"]) == start.play("d").play("D")
    assert start.play("d").waste == start.stock[:3]
    assert start == patience.deal("klondike-3", 1)


def test_a_refused_move_says_which_and_why():
    start = patience.deal("spider-basic", 1)
    with pytest.raises(patience.IllegalMoveError, match=r"^H_J cannot go on S_8: it needs a Q$"):
        start.play("3 5")
    with pytest.raises(patience.IllegalMoveError, match=r"^H_J cannot go on S_8"):
        start.details("3 5")
    with pytest.raises(patience.IllegalMoveError, match=r"^move 3 \(d\): "):
        start.play("d, d, d")
    assert not start.is_legal("3 5")


def test_details_tell_what_a_move_does():
    view = patience.Position.parse("klondike-3", BOARD).view()
    details = view.details("1 6")
    assert (details.kind, details.source, details.target) == ("carry", 1, 6)
    assert (details.cards, details.onto, details.turns_up) == (["4D"], "5S", True)
    assert view.details("d") == patience.MoveDetails("draw", "stock", "waste", [], None, turns_up=False)


def test_unknown_cards_are_named_as_they_show():
    position = patience.Position.parse("klondike-3", BOARD)
    assert len(position.unknown_cards) == 45
    with pytest.raises(patience.IllegalMoveError):
        position.play("1 6")
    assert position.play("1 6 = 7H").face_up[1] == ["7H"]
    assert position.view().play("d = 2C 9D 8H").waste == ["2C", "9D", "8H"]


def test_a_view_is_the_same_however_the_unseen_cards_lie(game, wander):
    for seed, position in enumerate(wander(patience.deal(game, 7))):
        view = position.view()
        other = view.sample(seed).view()
        assert (other, hash(other), str(other)) == (view, hash(view), str(view))
        assert pickle.dumps(other) == pickle.dumps(view)
        assert other._repr_svg_() == position._repr_svg_()
        assert other.legal_moves() == position.legal_moves()
        assert not any(card for pile in view.face_down for card in pile)
        assert not view.sample(seed).unknown_cards
        assert view != position


def test_a_view_knows_the_stock_once_it_has_been_through_it():
    start = patience.deal("klondike-3", 1)
    assert start.view().stock == [None] * 24
    assert start.play(["d"] * 9).view().stock == start.stock


def test_samples_are_even():
    view = patience.deal("klondike-3", 1).view()
    counts = collections.Counter(view.sample(seed).face_down[6][0] for seed in range(4500))
    assert sorted(counts) == sorted(view.unknown_cards)
    assert 60 < min(counts.values()) <= max(counts.values()) < 140


def test_everything_is_pickled_and_hashed(game, wander):
    for position in wander(patience.deal(game, 3)):
        for value in (position, position.view(), game, game.deck):
            copied = pickle.loads(pickle.dumps(value))
            assert {value: 1}[copied] == 1
        assert copy.deepcopy(position).deal == "patience:3"


def test_odd_positions_are_pickled_too():
    start = patience.deal("klondike-1", 1)
    won = start.play(patience.solve(start).moves)
    assert won.legal_moves() == []
    typed = patience.Position.parse("klondike-3", BOARD)
    views = [patience.deal("spider-2", f"pysol:{number}").view() for number in range(1, 1000)]
    in_one_suit = [view for view in views if len({pile[0][-1] for pile in view.face_up}) == 1]
    assert in_one_suit
    for value in (won, won.view(), typed, typed.view(), *in_one_suit):
        assert pickle.loads(pickle.dumps(value)) == value


def test_other_processes_take_positions_and_give_solutions():
    positions = [patience.deal("klondike-1", number) for number in range(4)]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert list(pool.map(patience.solve, positions)) == list(map(patience.solve, positions))


def test_a_picture_shows_each_face_up_card():
    position = patience.deal("spider-4", 1).play("d")
    texts = list(ElementTree.fromstring(position._repr_svg_()).itertext())
    signs = str.maketrans("CDHS", "♣♦♥♠")
    expected = [card.translate(signs) for pile in position.face_up for card in pile]
    assert [text for text in texts if len(text) > 1 and text[-1] in "♣♦♥♠"] == expected
