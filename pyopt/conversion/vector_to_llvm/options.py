"""The keys in `LLVMTypeConverter.options` that the vector patterns read. Each defaults to false."""

from typing import Final

REASSOCIATE_FP_REDUCTIONS: Final = "reassociate-fp-reductions"
FORCE_32BIT_VECTOR_INDICES: Final = "force-32bit-vector-indices"
USE_VECTOR_ALIGNMENT: Final = "use-vector-alignment"
