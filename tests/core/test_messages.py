import ast
import importlib
import pickle
import re
from string import Formatter

import pytest

import chickenyard
from chickenyard.core.messages import Catalogue, Unbroken
from chickenyard.presentation.text import MarkedText
from chickenyard_site.tools import PACKAGE

SOURCES = list(PACKAGE.rglob("*.py"))


def module_of(path):
    name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
    return importlib.import_module(name.removesuffix(".__init__"))


def patterns(node):
    """What the ids that an expression can give look like."""
    if isinstance(node, ast.IfExp):
        return patterns(node.body) + patterns(node.orelse)
    if isinstance(node, ast.JoinedStr):
        parts = (
            re.escape(n.value) if isinstance(n, ast.Constant) else "[^.]+" for n in node.values
        )
        return ["".join(parts)]
    return [re.escape(node.value)]


def uses():
    """Each catalogue that is called, with an id's pattern and the names of the values given."""
    for path in SOURCES:
        names = vars(module_of(path))
        for call in ast.walk(ast.parse(path.read_text())):
            if isinstance(call, ast.Call) and isinstance(call.func, ast.Name):
                catalogue = names.get(call.func.id)
                if isinstance(catalogue, Catalogue):
                    for pattern in patterns(call.args[0]):
                        yield catalogue, pattern, {each.arg for each in call.keywords}


def wanted(entry):
    forms = [entry] if isinstance(entry, str) else entry
    names = {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}
    return names if isinstance(entry, str) else names | {"count"}


def test_every_message_exists_gets_its_values_and_is_used():
    catalogues = [module_of(path).words for path in SOURCES if path.name == "words.py"]
    unused = {(catalogue, name) for catalogue in catalogues for name in catalogue.english}
    assert len(unused) > 300
    for catalogue, pattern, given in uses():
        names = [name for name in catalogue.english if re.fullmatch(pattern, name)]
        assert names, pattern
        for name in names:
            assert wanted(catalogue.english[name]) == given, name
            unused.discard((catalogue, name))
    assert sorted(name for _, name in unused) == []


def test_no_sentence_stands_outside_a_catalogue():
    sentence = re.compile(r"\b[A-Z][a-z]+ [a-z]+\b|\b[a-z]+ [a-z]+[.!?]( |$)")
    found = []
    for path in SOURCES:
        if path.name != "words.py" and "weights" not in path.name:
            tree = ast.parse(path.read_text())
            docs = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
            texts = (
                n.value for n in ast.walk(tree) if isinstance(n, ast.Constant) and n not in docs
            )
            found += [text for text in texts if isinstance(text, str) and sentence.search(text)]
    assert found == []


def test_a_message_keeps_its_values_until_the_edge():
    words = Catalogue({"laid": ("{name} laid {count} {tile}.", "{name} laid {count:,} {tile}s.")})
    message = words("laid", name="{Nana} 1-2", count=1, tile=Unbroken("6-4"))
    assert str(message) == "{Nana} 1-2 laid 1 6-4."
    assert MarkedText(message).runs() == [
        "{Nana} 1-2",
        " laid ",
        "1",
        " ",
        {"verbatim": "6-4", "kind": "whole"},
        ".",
    ]
    assert str(words("laid", name="A", count=2000, tile=message)).startswith("A laid 2,000 {Nana}")


def test_an_error_is_still_plain_english_to_a_program():
    with pytest.raises(chickenyard.errors.InvalidSetup) as caught:
        chickenyard.new("chacha", players=7)
    assert caught.value.args == ("players must be from 2 to 6, not 7.",)
    assert pickle.loads(pickle.dumps(caught.value)).args == caught.value.args
    assert str(chickenyard.IllegalMove("Not now.")) == "Not now."
