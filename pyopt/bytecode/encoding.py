"""The constants of the bytecode format."""

from typing import Final

PRODUCER_NAME: Final = "py-opt"

# The version that introduced each feature.
DIALECT_VERSIONS_VERSION: Final = 1
ISOLATED_SECTIONS_VERSION: Final = 2
USE_LIST_ORDER_VERSION: Final = 3
OPTIONAL_ARGUMENT_LOCATION_VERSION: Final = 4
OP_NAME_COUNT_VERSION: Final = 4
PROPERTIES_VERSION: Final = 5
NATIVE_SEGMENT_SIZES_VERSION: Final = 6
LATEST_VERSION: Final = 6

STRING_SECTION: Final = 0
DIALECT_SECTION: Final = 1
ENTRY_SECTION: Final = 2  # an entry is an encoded attribute or type
ENTRY_OFFSET_SECTION: Final = 3
IR_SECTION: Final = 4
RESOURCE_SECTION: Final = 5
RESOURCE_OFFSET_SECTION: Final = 6
DIALECT_VERSION_SECTION: Final = 7
PROPERTIES_SECTION: Final = 8
SECTION_NAMES: Final = (
    "string",
    "dialect",
    "attribute and type",
    "attribute and type offset",
    "IR",
    "resource",
    "resource offset",
    "dialect version",
    "properties",
)
SECTION_IS_ALIGNED: Final = 0x80  # a bit beside the section ID
PADDING_BYTE: Final = 0xCB

# The bits of the mask that lists the components of an op.
HAS_ATTRIBUTES: Final = 1
HAS_RESULTS: Final = 2
HAS_OPERANDS: Final = 4
HAS_SUCCESSORS: Final = 8
HAS_REGIONS: Final = 16
HAS_USE_LIST_ORDERS: Final = 32
HAS_PROPERTIES: Final = 64
