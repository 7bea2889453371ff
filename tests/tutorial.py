"""The tutorial's code and commands, as a reader would copy them."""

import re
import shlex

from chickenyard_site.tools import ROOT

PAGE = (ROOT / "docs/tutorial.md").read_text("utf-8")
BLOCKS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
COMMANDS = [shlex.split(line)[1:] for line in re.findall(r"^chickenyard .*", PAGE, re.MULTILINE)]


def write_bots(folder):
    (folder / "mybots.py").write_text("\n\n".join(BLOCKS))
    return folder / "mybots.py"
