"""Selecting the vectorizer for an op."""

from pyopt.dialects.linalg import pack
from pyopt.dialects.linalg.structured import LinalgOp
from pyopt.dialects.linalg.views import Named
from pyopt.dialects.tensor import ops as tensor
from pyopt.ir.operation import Operation
from pyopt.ir.values import Value
from pyopt.rewrite.match_failure import MatchFailure
from pyopt.rewrite.rewriter import Rewriter
from pyopt.transforms.linalg.vectorize.contraction import ContractionVectorizer, is_named_contraction
from pyopt.transforms.linalg.vectorize.generic import GenericVectorizer
from pyopt.transforms.linalg.vectorize.iteration_space import IterationSpace
from pyopt.transforms.linalg.vectorize.options import VectorizationOptions, check_operand_types
lazy from pyopt.analysis.linalg_match import match_convolution
lazy from pyopt.transforms.linalg.vectorize.convolution import ConvolutionVectorizer
lazy from pyopt.transforms.linalg.vectorize.insert_slice import vectorize_insert_slice
lazy from pyopt.transforms.linalg.vectorize.packing import vectorize_pack, vectorize_unpack
lazy from pyopt.transforms.linalg.vectorize.padding import vectorize_pad


def is_vectorizable_kind(op: Operation) -> bool:
    """Return whether a vectorizer exists for the kind of `op`."""
    return LinalgOp.match(op) is not None or op.kind in (
        pack.PACK,
        pack.UNPACK,
        tensor.PAD,
        tensor.INSERT_SLICE,
    )


def vectorize_op(rw: Rewriter, op: Operation, options: VectorizationOptions) -> None:
    """Replace `op` with vector ops. Raise MatchFailure, with the IR unchanged, if that is not possible."""
    check_operand_types(op.operands + op.result_values)
    rw.move_to(op)
    structured = LinalgOp.match(op)
    if structured is not None:
        rw.replace(op, _vectorize_structured_op(rw, structured, options))
    else:
        rw.replace(op, _vectorize_data_movement(rw, op, options))


def _vectorize_structured_op(rw: Rewriter, op: LinalgOp, options: VectorizationOptions) -> list[Value]:
    space = IterationSpace(rw, op, options)
    vectorizer: ConvolutionVectorizer | ContractionVectorizer | GenericVectorizer
    if isinstance(op, Named) and op.spec.window_rank and (match := match_convolution(op.op)) is not None:
        vectorizer = ConvolutionVectorizer(space, match)
    elif options.create_named_contraction and is_named_contraction(op):
        vectorizer = ContractionVectorizer(space)
    else:
        vectorizer = GenericVectorizer(space)
    space.create_loop_sizes()
    return vectorizer.run()


def _vectorize_data_movement(rw: Rewriter, op: Operation, options: VectorizationOptions) -> list[Value]:
    if (unpack := pack.UNPACK.match(op)) is not None:
        return vectorize_unpack(rw, unpack, options)
    if any(options.scalable):
        raise MatchFailure(f"'{op.name}' does not support scalable vector sizes")
    if (packing := pack.PACK.match(op)) is not None:
        return vectorize_pack(rw, packing, options)
    if (pad := tensor.PAD.match(op)) is not None:
        return vectorize_pad(rw, pad, options)
    if (insertion := tensor.INSERT_SLICE.match(op)) is not None:
        return vectorize_insert_slice(rw, insertion, options)
    raise MatchFailure(f"'{op.name}' has no vectorizer")
