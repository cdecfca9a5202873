"""Vectors of LANES numbers for numba kernels, which LLVM maps onto whatever registers the processor has.

A loop over an array leaves its running result in memory; these stay in registers.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

LANES = 32

_INDEX = ir.IntType(32)


class Lanes(types.Type):  # type: ignore[misc]
    def __init__(self, number: Any) -> None:
        self.number = number
        super().__init__(f"Lanes({number})")


@register_model(Lanes)
class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: Lanes) -> None:
        super().__init__(manager, lanes, ir.VectorType(manager.lookup(lanes.number).get_value_type(), LANES))


def _address(context: Any, builder: Any, array_type: Any, array: Any, index: Any) -> Any:
    first = builder.gep(context.make_array(array_type)(context, builder, array).data, [index])
    return builder.bitcast(first, context.get_value_type(Lanes(array_type.dtype)).as_pointer())


def _call(builder: Any, name: str, *operands: Any) -> Any:
    vector = operands[0].type
    signature, name = (
        ir.FunctionType(vector, [vector] * len(operands)),
        f"llvm.{name}.v{LANES}{vector.element}",
    )
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), operands)


@intrinsic
def repeated(_: Any, number: Any) -> Any:
    """The number in every lane."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        first = builder.insert_element(context.get_value_type(Lanes(number))(None), values[0], _INDEX(0))
        return builder.shuffle_vector(first, first, ir.VectorType(_INDEX, LANES)(None))

    return Lanes(number)(number), build


@intrinsic
def load(_: Any, array: Any, index: Any) -> Any:
    """The lanes from `index` on, in a contiguous array taken as flat. Bounds are not checked."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        address = _address(context, builder, array, *values)
        return builder.load(address, align=1, typ=context.get_value_type(Lanes(array.dtype)))

    return Lanes(array.dtype)(array, types.intp), build


@intrinsic
def store(_: Any, array: Any, index: Any, lanes: Any) -> Any:
    def build(context: Any, builder: Any, _: Any, values: Any) -> None:
        builder.store(values[2], _address(context, builder, array, *values[:2]), align=1)

    return types.void(array, types.intp, Lanes(array.dtype)), build


@intrinsic
def both(_: Any, left: Any, right: Any) -> Any:
    """Two parts of one site: integer penalties add, stopping at their largest value, and odds multiply."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        is_odds = isinstance(left.number, types.Float)
        return builder.fmul(*values) if is_odds else _call(builder, "uadd.sat", *values)

    return left(left, left), build


@intrinsic
def either(_: Any, left: Any, right: Any) -> Any:
    """Two sites: the smaller integer penalty counts, and odds add."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        is_odds = isinstance(left.number, types.Float)
        return builder.fadd(*values) if is_odds else _call(builder, "umin", *values)

    return left(left, left), build


@intrinsic
def bits_and(_: Any, left: Any, right: Any) -> Any:
    return left(left, left), lambda context, builder, _, values: builder.and_(*values)


@intrinsic
def bits_or(_: Any, left: Any, right: Any) -> Any:
    return left(left, left), lambda context, builder, _, values: builder.or_(*values)


@intrinsic
def shifted_down(_: Any, high: Any, low: Any, bits: Any) -> Any:
    """`low` without its lowest `bits`, and filled up from `high`."""
    return low(low, low, low), lambda context, builder, _, values: _call(builder, "fshr", *values)


@intrinsic
def below(_: Any, left: Any, right: Any) -> Any:
    """A bit for each lane in which `left` is the smaller."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        bits = builder.bitcast(builder.icmp_unsigned("<", *values), ir.IntType(LANES))
        return builder.zext(bits, ir.IntType(64))

    return types.int64(left, left), build


@intrinsic
def lowest_bit(_: Any, bits: Any) -> Any:
    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.cttz(values[0], cgutils.true_bit)

    return types.int64(types.int64), build
