"""The queries that urinfo shows."""

from collections.abc import Iterator

from generator import names
from generator.model import Spec
from generator.render import Output

_LISTED = {
    "loader": "ur_loader_config_info_t",
    "adapter": "ur_adapter_info_t",
    "platform": "ur_platform_info_t",
    "device": "ur_device_info_t",
}


def outputs(spec: Spec) -> Iterator[Output]:
    lists = {
        subject: {
            query.name.removeprefix(f"UR_{names.stem(enum).upper()}_").removeprefix("UR_"): query
            for query in spec.enums[enum].queries
            if not query.same_as
        }
        for subject, enum in _LISTED.items()
    }
    yield Output("tools/queries.hpp", "tools/queries.hpp.mako", {"lists": lists, "enums": _LISTED})
