"""The tutorial's code and commands, as a reader would copy them."""

import re
import shlex

from chickenyard_site.tools import ROOT

PAGE = (ROOT / "docs/tutorial.md").read_text("utf-8")
_ALL_BLOCKS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
# A block that begins with a file's name is that whole file. The others make up `mybots.py`.
FILES = {block.split()[1]: block for block in _ALL_BLOCKS if block.startswith("# ")}
BLOCKS = [block for block in _ALL_BLOCKS if block not in FILES.values()]
COMMANDS = [shlex.split(line)[1:] for line in re.findall(r"^chickenyard .*", PAGE, re.MULTILINE)]


def write_bots(folder):
    for name, block in FILES.items():
        (folder / name).write_text(block)
    (folder / "class").mkdir(exist_ok=True)
    (folder / "class/ann.py").write_text(BLOCKS[0])
    (folder / "class/bob.py").write_text(f"import chickenyard\n{BLOCKS[1]}")
    (folder / "mybots.py").write_text("\n\n".join(BLOCKS))
    return folder / "mybots.py"
