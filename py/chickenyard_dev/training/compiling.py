"""What Numba needs in order to compile the bots' own features and fast round, and run them fast."""

from collections.abc import Callable, Sequence
from functools import cache
from inspect import isfunction
from typing import Any, TypeVar, cast

import numpy as np
from llvmlite import ir
from numba import njit, types
from numba.extending import intrinsic, overload, register_jitable
from numpy.typing import NDArray

from chickenyard.games.chickenfoot.ai import fast_round, features
from chickenyard.games.chickenfoot.ai.masks import Lookups, Masks
from chickenyard.games.chickenfoot.rules.options import HouseRules

from .tile_sets import tile_set_array

Floats = NDArray[np.float32]
Function = TypeVar("Function", bound=Callable[..., object])


def compiled(function: Function) -> Function:
    """For a function that Python calls."""
    # Numba's cache is not used, since it would miss a change to a function in another file.
    return cast(Function, njit(fastmath=True, error_model="numpy")(function))


def jitable(function: Function) -> Function:
    """For one that compiled code calls. Only such a function can return sets of tiles."""
    register_jitable(fastmath=True, error_model="numpy")(function)
    return function


for module in (features, fast_round):
    for function in vars(module).values():
        if isfunction(function) and function.__module__ == module.__name__:
            jitable(function)

_masks_by_set: dict[int, tuple[Masks, Lookups]] = {}


@cache
def array_lookups(rules: HouseRules) -> Lookups:
    """`Masks.lookups` in arrays, which compiled code can share. Only points vary within a set."""
    if rules.domino_set not in _masks_by_set:
        masks = Masks(rules)
        _masks_by_set[rules.domino_set] = masks, _in_arrays(masks.lookups)
    masks, lookups = _masks_by_set[rules.domino_set]
    return lookups._replace(points=_numbers([rules.points(tile) for tile in masks.tiles]))


def _in_arrays(lookups: Lookups) -> Lookups:
    return lookups._replace(
        bits=_sets(lookups.bits),
        highs=_numbers(lookups.highs),
        lows=_numbers(lookups.lows),
        suits=_sets(lookups.suits),
        matching=_sets(lookups.matching),
        heavier_than=_sets(lookups.heavier_than),
    )


def _numbers(values: Sequence[int]) -> Sequence[int]:
    return cast(Sequence[int], np.array(values))


def _sets(values: Sequence[int]) -> Sequence[int]:
    return cast(Sequence[int], tile_set_array(values))


@overload(float, strict=False)  # strictly, the lambda would need the same annotations
def _float_of_a_bool(value: types.Type) -> Callable[[bool], float] | None:
    return (lambda value: 1.0 * value) if isinstance(value, types.Boolean) else None


def _store(_context: object, array: Any, row: object, values: Any) -> tuple[object, object]:
    """Write a tuple as a row of a contiguous array. A loop over a tuple is far slower."""

    def emit(context: Any, builder: ir.IRBuilder, _signature: object, arguments: Any) -> None:
        data = context.make_array(array)(context, builder, arguments[0]).data
        start = builder.gep(data, [builder.mul(arguments[1], arguments[1].type(len(values)))])
        for place in range(len(values)):
            item = builder.extract_value(arguments[2], place)
            value = context.cast(builder, item, values[place], array.dtype)
            builder.store(value, builder.gep(start, [arguments[1].type(place)]))

    return types.void(array, types.int64, values), emit


store = cast(Callable[[Floats, int, features.Features], None], intrinsic(_store))
