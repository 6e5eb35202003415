from __future__ import annotations
from . import process


def read(ending: process.Ending, expected: list[str]) -> list[str]:
    return []
