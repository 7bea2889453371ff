"""Writes `site/seam.d.ts` from Python's own types, or checks that it is up to date.

The types are ambient, so the shim names them without importing them.
"""

import argparse
import json
import sys
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from chickenyard.core.messages import Translatable
from chickenyard.presentation import actions, commands, elements, scene, templates, text
from chickenyard.screens.startup import page
from chickenyard.session import protocol
from chickenyard_site.page import Build, Packed
from chickenyard_site.tools import SITE

TARGET = SITE / "seam.d.ts"
HEADING = "// Generated from Python's types by `python3 build.py types`. Do not edit."

ROOTS = (protocol.Reply, page.Page, Build, Packed)
# Python forgets an alias's name. Some get a prefix, because the browser has types of their names.
ALIASES: dict[str, object] = {
    "SeamRequest": protocol.Request,
    "ScreenElement": elements.Element,
    "ScreenNode": elements.Node,
    "Action": actions.Action,
    "Run": text.Run,
    "Command": commands.Command,
    "Opening": commands.Opening,
    "Topic": commands.Topic,
    "Values": templates.Values,
    "Box": scene.Box,
    "Sound": scene.Sound,
}
PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
    Translatable: "string",
    text.MarkedText: "Run[]",
}


class Declarations:
    def __init__(self) -> None:
        self.by_name: dict[str, str] = {}

    def name_of(self, hint: object) -> str:
        if hint in PLAIN:
            return PLAIN[hint]
        if alias := next((name for name, each in ALIASES.items() if each == hint), None):
            return alias
        if not isinstance(hint, type):
            return self.spelled_out(hint)
        if hint.__name__ not in self.by_name:
            self.by_name[hint.__name__] = ""  # it may refer to itself
            self.by_name[hint.__name__] = self._fields(hint)
        return hint.__name__

    def spelled_out(self, hint: object) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if isinstance(hint, type):
            return PLAIN.get(hint) or self._fields(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        names = [self.name_of(each) for each in arguments if each is not ...]
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(names))
        if origin is dict:
            return f"Record<{names[0]}, {names[1]}>"
        if origin is list or ... in arguments:
            return f"Array<{names[0]}>"
        if origin is tuple:
            return f"[{', '.join(names)}]"
        raise TypeError(f"{hint} cannot cross the seam.")

    def _fields(self, shape: type) -> str:
        fields = {name: self.name_of(hint) for name, hint in get_type_hints(shape).items()}
        if not is_typeddict(shape):  # a named tuple, which JSON makes a list
            return f"[{', '.join(f'{name}: {each}' for name, each in fields.items())}]"
        optional = vars(shape)["__optional_keys__"]
        lines = (f"  {name}{'?' * (name in optional)}: {each};\n" for name, each in fields.items())
        return f"{{\n{''.join(lines)}}}"


def generate() -> str:
    declarations = Declarations()
    for root in ROOTS:
        declarations.name_of(root)
    for name, hint in ALIASES.items():
        declarations.by_name[name] = declarations.spelled_out(hint)
    types = (f"type {name} = {body};" for name, body in sorted(declarations.by_name.items()))
    return "\n\n".join([HEADING, *types]) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py types", description=__doc__)
    parser.add_argument("--check", action="store_true")
    if not parser.parse_args().check:
        TARGET.write_text(generate())
    elif TARGET.read_text() != generate():
        sys.exit(f"{TARGET.name} is out of date. Run: python3 build.py types")


if __name__ == "__main__":
    main()
