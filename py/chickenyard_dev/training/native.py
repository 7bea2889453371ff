"""What Numba needs in order to compile the bot's own `outlook.py`, and to run it fast."""

from inspect import isfunction

from numba import njit, types
from numba.extending import intrinsic, overload, register_jitable

from chickenyard.games.chickenfoot.ai import outlook

FAST = {"fastmath": True, "error_model": "numpy"}
# Numba's cache is not used, since it would miss a change to a function in another file.
compiled = njit(**FAST)

for function in vars(outlook).values():
    if isfunction(function) and function.__module__ == outlook.__name__:
        register_jitable(**FAST)(function)


@overload(float)
def _float_of_a_truth(value):
    return (lambda value: 1.0 * value) if isinstance(value, types.Boolean) else None


@intrinsic
def top_bit(_context, mask):
    """As `mask.bit_length() - 1`."""

    def emit(context, builder, _signature, arguments):
        zeros = builder.ctlz(arguments[0], context.get_constant(types.boolean, False))
        return builder.sub(context.get_constant(types.int64, 63), zeros)

    return types.int64(mask), emit


@intrinsic
def store(_context, array, row, figures):
    """Write a tuple as a row of a contiguous array. A loop over a tuple is far slower."""

    def emit(context, builder, _signature, arguments):
        data = context.make_array(array)(context, builder, arguments[0]).data
        start = builder.gep(data, [builder.mul(arguments[1], arguments[1].type(len(figures)))])
        for place in range(len(figures)):
            figure = builder.extract_value(arguments[2], place)
            value = context.cast(builder, figure, figures[place], array.dtype)
            builder.store(value, builder.gep(start, [arguments[1].type(place)]))

    return types.void(array, types.int64, figures), emit
