"""Runs in Pyodide: play a game with each added bot, and say why one cannot go on the site."""

import ast
import importlib
import importlib.util
import sys
from pathlib import Path

import chickenyard
from chickenyard.games import added


def import_all_of(module: str) -> None:
    """Also what it imports inside a function, which one game might never reach."""
    spec = importlib.util.find_spec(f"{added.PACKAGE}.{module}")
    assert spec
    tree = ast.parse(Path(str(spec.origin)).read_bytes())
    optional = {each for node in ast.walk(tree) if isinstance(node, ast.Try) for each in node.body}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            try:
                exec(ast.unparse(node), {})
            except ImportError as error:
                if node not in optional:
                    reason = (
                        f"{error}. A bot is one file, and may import only the standard library."
                    )
                    raise ImportError(reason) from None
            names = [getattr(node, "module", None), *(alias.name for alias in node.names)]
            for name in names:
                if type(sys.modules.get(str(name))).__name__ == "StandIn":
                    raise ImportError(f"the module {name} does not work in a browser.")
    importlib.import_module(spec.name)


def main(folder: str) -> None:
    problems = []
    for game, level, module, _ in added.BOTS:
        Path(folder, "trying").write_text(level)
        try:
            import_all_of(module)
            short = {"rounds": 1} if game == "chickenfoot" else {"pictures": 6}
            chickenyard.arena(game, [level, "medium"], 1, 1, map, **short)
        except chickenyard.BotFailure as failure:
            problems.append(f"The bot {failure}")
        except Exception as error:
            problems.append(
                f"The bot {level} cannot run in Pyodide. {type(error).__name__}: {error}"
            )
    Path(folder, "problems").write_text("\n".join(problems), "utf-8")
