import pytest

from game.errors import nearest, printable


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("a\x1b[2Jb", r"a\x1b[2Jb"),
        ("a\nb\x85c\u2028", r"a\nb\x85c\u2028"),
        ("\u202egnp.exe", r"\u202egnp.exe"),
        ("half\ud800", r"half\ud800"),
    ],
)
def test_a_name_cannot_steer_the_terminal(name, shown):
    assert printable(name) == shown


@pytest.mark.parametrize(
    "name", ["Höhle", "森\u3000一", "a\xa0b", "C:\\maps", "\u0645\u200c\u0646"]
)
def test_a_name_in_any_script_is_shown_as_it_is(name):
    assert printable(name) == name


@pytest.mark.parametrize(
    ("word", "meant"),
    [
        *[("Saw", None), ("king", None), ("goat", None), ("bone", None)],
        *[("gaol", "goal"), ("rign", "ring"), ("zome", "zone"), ("sprng", "spring")],
    ],
)
def test_a_slip_gets_a_suggestion_and_another_word_gets_none(word, meant):
    assert nearest(word, ["spawn", "ring", "goal", "zone", "spring"]) == meant
