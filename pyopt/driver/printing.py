"""Convert the printing flags to `PrintOptions`."""

from pyopt.driver import flags
from pyopt.ir.base import PrintOptions
from pyopt.passes.options import Options


def create_print_options(settings: Options) -> PrintOptions:
    return PrintOptions(
        generic=settings[flags.GENERIC],
        debug_info=settings[flags.DEBUG_INFO],
        local_scope=settings[flags.LOCAL_SCOPE],
        elide_elements=settings[flags.ELIDE_ELEMENTS],
        elide_resources=settings[flags.ELIDE_RESOURCES],
        keep_names=settings[flags.KEEP_NAMES],
        hex_threshold=settings[flags.HEX_THRESHOLD],
        name_loc_prefix=settings[flags.NAME_LOC_PREFIX],
        pretty_debug_info=settings[flags.PRETTY_DEBUG_INFO],
        skip_regions=settings[flags.SKIP_REGIONS],
        unique_ssa_ids=settings[flags.UNIQUE_SSA_IDS],
        value_users=settings[flags.VALUE_USERS],
    )
