"""Sets of tiles for Numba, so that it can compile the bots' own fast round.

Python holds a set in one integer of up to 136 bits. Numba's integers stop at 64, but those of
LLVM, beneath it, have any width. So this declares a wider one, with the operators that are used.
"""

import operator
from collections.abc import Callable, Sequence

import numpy as np
from llvmlite import ir
from numba import types
from numba.core.typing.templates import ConcreteTemplate, infer_global, signature
from numba.extending import lower_builtin, models, overload_method, register_model, typeof_impl

BITS = 256
WIDE, WORD = ir.IntType(BITS), ir.IntType(64)


class TileSetType(types.Type):
    pass


TILE_SET = TileSetType("TileSet")
register_model(TileSetType)(lambda manager, kind: models.PrimitiveModel(manager, kind, WIDE))


class TileSetArray(np.ndarray):
    """Compiled code sees its items as sets of tiles."""


typeof_impl.register(TileSetArray)(lambda _array, _context: types.Array(TILE_SET, 1, "C"))


def tile_set_array(sets: Sequence[int]) -> TileSetArray:
    size = BITS // 8
    data = b"".join(tiles.to_bytes(size, "little") for tiles in sets)
    return np.frombuffer(data, f"V{size}").copy().view(TileSetArray)


def _define(
    function: Callable[..., object],
    operands: Sequence[types.Type],
    result: types.Type,
    emit: Callable[..., ir.Value],
) -> None:
    """`emit` is given LLVM's builder and the operands."""
    cases = [signature(result, *operands)]
    template = type("Typing", (ConcreteTemplate,), {"key": function, "cases": cases})
    infer_global(function, types.Function(template))
    lower_builtin(function, *operands)(
        lambda _context, builder, _signature, values: emit(builder, *values)
    )


def _is_empty(builder: ir.IRBuilder, tiles: ir.Value) -> ir.Value:
    return builder.icmp_unsigned("==", tiles, WIDE(0))


def _has_any(builder: ir.IRBuilder, tiles: ir.Value) -> ir.Value:
    return builder.icmp_unsigned("!=", tiles, WIDE(0))


def _differ(builder: ir.IRBuilder, one: ir.Value, other: ir.Value) -> ir.Value:
    return builder.icmp_unsigned("!=", one, other)


def _minus(builder: ir.IRBuilder, tiles: ir.Value, amount: ir.Value) -> ir.Value:
    return builder.sub(tiles, builder.zext(amount, WIDE))


def _shifted(builder: ir.IRBuilder, tiles: ir.Value, places: ir.Value) -> ir.Value:
    """An ordinary integer: a shift serves only to turn the doubles into a set of numbers."""
    return builder.trunc(builder.lshr(tiles, builder.zext(places, WIDE)), WORD)


def _bit_length(builder: ir.IRBuilder, tiles: ir.Value) -> ir.Value:
    zeros = builder.ctlz(tiles, ir.IntType(1)(0))
    return builder.sub(WORD(BITS), builder.trunc(zeros, WORD))


def _bit_count(builder: ir.IRBuilder, tiles: ir.Value) -> ir.Value:
    return builder.trunc(builder.ctpop(tiles), WORD)


def _define_method(name: str, emit: Callable[..., ir.Value]) -> None:
    def function(_tiles: int) -> None:
        """Only a name for compiled code to call."""

    _define(function, [TILE_SET], types.int64, emit)
    overload_method(TileSetType, name)(lambda tiles: lambda tiles: function(tiles))


_PAIR = (TILE_SET, TILE_SET)
_define(operator.and_, _PAIR, TILE_SET, ir.IRBuilder.and_)
_define(operator.or_, _PAIR, TILE_SET, ir.IRBuilder.or_)
_define(operator.ior, _PAIR, TILE_SET, ir.IRBuilder.or_)
_define(operator.xor, _PAIR, TILE_SET, ir.IRBuilder.xor)
_define(operator.ixor, _PAIR, TILE_SET, ir.IRBuilder.xor)
_define(operator.ne, _PAIR, types.boolean, _differ)
_define(operator.invert, [TILE_SET], TILE_SET, ir.IRBuilder.not_)
_define(operator.not_, [TILE_SET], types.boolean, _is_empty)
_define(bool, [TILE_SET], types.boolean, _has_any)
_define(operator.sub, [TILE_SET, types.int64], TILE_SET, _minus)
_define(operator.rshift, [TILE_SET, types.int64], types.int64, _shifted)
_define_method("bit_length", _bit_length)
_define_method("bit_count", _bit_count)
