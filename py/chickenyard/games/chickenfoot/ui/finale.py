"""The story of a match that is over: the totals round by round, and where it turned."""

from collections.abc import Sequence
from itertools import accumulate

from ....core.messages import Text
from ....core.words import together
from ....presentation.scene import Finale
from ..rules.view import ChickenFootView
from ..words import words


def finale(view: ChickenFootView, names: Sequence[Text]) -> Finale:
    totals = [list(accumulate(scores, initial=0)) for scores in zip(*view.scores, strict=True)]
    winner = view.totals.index(min(view.totals))
    rivals = zip(*totals[:winner], *totals[winner + 1 :], strict=True)
    leads = [min(others) - own for own, others in zip(totals[winner], rivals, strict=True)]
    if not leads[-1]:
        return {"totals": totals, "turning_round": 0, "story": words("finale.tie")}
    won = words("finale.won", name=names[winner], count=leads[-1])
    if len(view.scores) == 1:
        return {"totals": totals, "turning_round": 0, "story": won}

    gains = {number: leads[number] - leads[number - 1] for number in range(1, len(leads))}
    turning = 1 + max(number for number, lead in enumerate(leads) if lead <= 0)
    how = "late"
    if turning == 1:
        turning, how = max(gains, key=gains.__getitem__), "none"
    turned = words(f"finale.turn.{how}", name=names[winner], round=turning, count=gains[turning])
    return {"totals": totals, "turning_round": turning, "story": together(won, turned)}
