"""The conventions that derive one name from another."""

import functools
import re


def words(camel: str) -> list[str]:
    """urEnqueueUSMFill2D gives Enqueue, USM, Fill and 2D."""
    return re.findall(
        r"[A-Z]\d[A-Z]|\d[A-Z](?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", camel.removeprefix("ur")
    )


@functools.cache
def snake(camel: str) -> str:
    return "_".join(words(camel)).lower()


def pascal(snake_name: str) -> str:
    """MEMORY_CLOCK_RATE gives MemoryClockRate."""
    return "".join(word.capitalize() for word in snake_name.split("_"))


def lower_first(camel: str) -> str:
    """urUSMHostAlloc gives usmHostAlloc."""
    first, *rest = words(camel)
    return first.lower() + "".join(rest)


@functools.cache
def plain(member: str) -> str:
    """A member's name without its Hungarian prefix: phEventWaitList gives eventWaitList."""
    stripped = re.sub(r"^(pfn|p+h?|h)(?=[A-Z])", "", member)
    return lower_first(stripped) if stripped[0].isupper() else stripped


def stem(type_name: str) -> str:
    """ur_device_info_t gives device_info."""
    return type_name.removeprefix("ur_").removesuffix("_t")
