import random
from itertools import islice

import pytest

from game.engine.codes import ALPHABET, BadCode, format_code, make_code, parse_code, random_code
from game.engine.deal import deck_for
from tests.engine.browser_engine import in_browser_engine

CODE = "3K0Q1M2J"
LONG_CODE = make_code(1, "0123456789ABCDEFGH")

SPELLINGS = [
    "3K0Q-1M2J",
    "3k0q1m2j",
    " 3 K 0 Q\u00a01 M 2 J\n",
    "3K0Q–1M2J",
    "3K0Q—1M2J",
    "3K0Q−1M2J",
    "３Ｋ０Ｑ－１Ｍ２Ｊ",
    "\ufeff3K\u200b0Q\u00ad1M\u20602J\u200e",
    "3KOQ-IM2J",
    "code: 3K0Q 1M2J",
    "Try 3k0q 1m2j when you can",
    "code 3K 0Q 1M 2J!",
    "The code is 3K0 Q1M 2J, and I took 131 moves",
    "code: 3 K 0 Q 1 M 2 J",
    "code: 3K0Q – 1M2J",
    "3koq-lm2j",
    "“3K0Q-1M2J”.",
    "https://cards.example/c/3K0Q1M2J/",
    "http://192.168.1.10:8000/c/3k0q-1m2j/?ghost=1a2b3c4d-0000-4000-8000-123456789abc#AC-F,draw",
    "https://cards.example/play/#3K0Q1M2J",
    "I won Klondike 3K0Q-1M2J in 3:07 with 131 moves on 2030-01-03. Can you?",
    "Klondike ♠ 3:07 · 131 moves\nhttps://cards.example/c/3K0Q1M2J/\nInterest you?",
]


def outcome(text):
    try:
        return parse_code(text)
    except BadCode as error:
        return f"refused: {error}"


def test_the_published_example_still_names_its_deal():
    assert make_code(3, "K0Q1M2") == CODE
    assert format_code(CODE) == "3K0Q-1M2J"
    assert deck_for(CODE)[:4] == ("7C", "AS", "TH", "7H")


@pytest.mark.parametrize("text", SPELLINGS)
def test_a_code_is_read_however_it_was_typed_or_pasted(text):
    assert parse_code(text) == CODE


@pytest.mark.parametrize("text", ["{}", "Race me: {}!", "https://cards.example/c/{}/"])
def test_the_long_code_of_a_published_deal_is_read_too(text):
    for spelling in (LONG_CODE, format_code(LONG_CODE).lower()):
        assert parse_code(text.format(spelling)) == LONG_CODE


def spaced(code, sizes):
    characters = iter(code)
    return " ".join("".join(islice(characters, size)) for size in sizes)


def seeded_codes(seed_length):
    chance = random.Random(seed_length)
    return [
        make_code(chance.choice((1, 3)), "".join(chance.choices(ALPHABET, k=seed_length))) for _ in range(500)
    ]


@pytest.mark.parametrize("sizes", [(8, 5, 7), (5, 5, 5, 5), (10, 10), (4, 4, 4, 4, 4), (2,) * 10, (3, 17)])
@pytest.mark.parametrize("text", ["{}", "code: {}"])
def test_a_long_code_is_read_however_it_is_spaced(text, sizes):
    for code in seeded_codes(18):
        assert outcome(text.format(spaced(code, sizes))) == code


@pytest.mark.parametrize("words", ["is my best deal", "won in 131 moves", "1st place", "at 3 pm today then"])
def test_the_words_after_a_code_are_never_taken_for_more_of_it(words):
    for code in seeded_codes(6):
        assert outcome(f"Klondike {format_code(code)} {words}") == code


def test_a_spaced_long_code_with_a_typo_is_not_read_as_a_short_one():
    for code in seeded_codes(18):
        typo = code[:-1] + ("1" if code[-1] == "0" else "0")
        assert "typo" in outcome(f"code: {spaced(typo, (4,) * 5)}"), code


@pytest.mark.parametrize("code", [CODE, LONG_CODE])
def test_any_wrong_missing_or_swapped_character_is_called_a_typo(code):
    places = range(len(code))
    wrong = {code[:at] + other + code[at + 1 :] for at in places for other in ALPHABET + "U"}
    swapped = {code[:at] + code[at : at + 2][::-1] + code[at + 2 :] for at in places}
    missing = {code[:at] + code[at + 1 :] for at in places}
    for typo in (wrong | swapped | missing) - {code}:
        for text in (typo, format_code(typo), f"https://cards.example/c/{typo}/"):
            assert "typo" in outcome(text), text


@pytest.mark.parametrize("text", ["", " \u200b", "see you at the table tomorrow, I hope"])
def test_text_without_a_code_says_so(text):
    assert "no code" in outcome(text)


def test_two_codes_are_not_guessed_between():
    assert "more than one" in outcome(f"{CODE} or {make_code(1, 'ABCDEF')}")


def test_random_codes_are_valid_and_differ():
    codes = {random_code(3, 18) for _ in range(50)}
    assert len(codes) == 50
    assert all(parse_code(code) == code for code in codes)


def test_the_browser_reads_every_text_as_the_server_does():
    chance = random.Random(7)
    pieces = [*SPELLINGS, LONG_CODE, *ALPHABET, *"oil -/c#\u200b\u0301ßﬁ１٣\0", "/c/", "😀"]
    texts = [*SPELLINGS, *("".join(chance.choices(pieces, k=chance.randint(1, 9))) for _ in range(3000))]
    for code in (*seeded_codes(6), *seeded_codes(18)):
        cut = "".join(
            each + chance.choice(["", "", "", " ", " ", "-"]) for each in code[chance.random() < 0.2 :]
        )
        texts.append(chance.choice(["{}", "code: {}", "I won {} in 131 moves", "{} 1st"]).format(cut))
    assert in_browser_engine("readCodes", texts) == [outcome(text) for text in texts]
