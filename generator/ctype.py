"""The few shapes of C type that the spec can name."""

import enum
import keyword
import re
from dataclasses import dataclass, replace

# Sizes on the LP64 targets that the ABI covers; each type is aligned to its size.
SCALAR_SIZES = {
    **dict.fromkeys(("bool", "char", "unsigned char", "int8_t", "uint8_t"), 1),
    **dict.fromkeys(("int16_t", "uint16_t"), 2),
    **dict.fromkeys(("int", "int32_t", "uint32_t", "float"), 4),
    **dict.fromkeys(("int64_t", "uint64_t", "size_t", "uintptr_t", "double"), 8),
}

_KEYWORDS = """
    alignas alignof and asm auto bool break case catch char class concept const consteval constexpr constinit
    continue decltype default delete do double else enum explicit export extern false float for friend goto if
    inline int long mutable namespace new noexcept not nullptr operator or private protected public register
    requires restrict return short signed sizeof static struct switch template this throw true try typedef
    typeid typename union unsigned using virtual void volatile while xor
"""
# Rules are written in Python's syntax, so its keywords cannot name a parameter either.
RESERVED_WORDS = frozenset([*_KEYWORDS.split(), *keyword.kwlist])

SPELLING = re.compile(
    r"(?P<const>const +)?(?P<base>(?:unsigned )?\w+) *(?P<stars>\*{0,2}) *"
    r"(?:\[(?P<extent>(?:[1-9]\d{0,3})?)\])?",
    re.ASCII,
)


class Kind(enum.Enum):
    VOID = enum.auto()
    SCALAR = enum.auto()
    ALIAS = enum.auto()
    HANDLE = enum.auto()
    ENUM = enum.auto()
    FLAGS = enum.auto()
    RECORD = enum.auto()
    CALLBACK = enum.auto()
    # Stands for a type that was reported as a mistake, so that checking can go on.
    BROKEN = enum.auto()


@dataclass(frozen=True)
class CType:
    base: str
    kind: Kind
    const: bool = False
    pointers: int = 0
    # None for no array, and 0 for one of any length.
    extent: int | None = None

    def __str__(self) -> str:
        return self.declare("")

    def declare(self, name: str) -> str:
        base = f"const {self.base}" if self.const else self.base
        bounds = "" if self.extent is None else f"[{self.extent or ''}]"
        return f"{base} {'*' * self.pointers}{name}".rstrip() + bounds

    @property
    def element(self) -> "CType":
        """What an array holds, or what a pointer points to."""
        if self.extent is not None:
            return replace(self, extent=None)
        return replace(self, pointers=max(self.pointers - 1, 0))

    def is_value_of(self, *kinds: Kind) -> bool:
        return self.kind in kinds and self.pointers == 0 and self.extent is None

    @property
    def is_handle(self) -> bool:
        return self.is_value_of(Kind.HANDLE)

    @property
    def is_pointer(self) -> bool:
        return self.extent is None and (self.pointers > 0 or self.kind is Kind.CALLBACK)

    @property
    def is_string(self) -> bool:
        return self.base == "char" and (self.pointers, self.extent) in ((1, None), (0, 0))
