"""Serves the table of old names through the import system, each name when it is first asked for."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from operator import attrgetter
from types import ModuleType
from typing import Any

from .old_names import OLD_NAMES

_MODULES = {f"game.{old.partition(':')[0]}" for old in OLD_NAMES}


def serve_old_names() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _MODULES:
            return None
        # An updated checkout may still have a moved package's folder, so the table decides.
        moved = name.removeprefix("game.") in OLD_NAMES
        spec = (
            ModuleSpec(name, None, is_package=True) if moved else PathFinder.find_spec(name, path)
        )
        if spec:
            spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
        return spec


class _Loader:
    """Loads a module as usual, or leaves a moved one empty, and then gives it its old names."""

    def __init__(self, real: Any) -> None:
        self._real = real

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind of module will do."""

    def exec_module(self, module: ModuleType) -> None:
        if self._real:
            self._real.exec_module(module)
        path = module.__name__.removeprefix("game.")
        vars(module)["__getattr__"] = partial(_look_up, path)
        for old, new in _listed_under(path).items():
            owner, _, member = old.rpartition(".")
            if owner:
                setattr(getattr(module, owner), member, _passed_on_to(new))


def _listed_under(path: str) -> dict[str, str]:
    prefix = f"{path}:"
    return {old[len(prefix) :]: new for old, new in OLD_NAMES.items() if old.startswith(prefix)}


def _look_up(path: str, name: str) -> object:
    if new := OLD_NAMES.get(f"{path}:{name}"):
        new_path, _, new_name = new.partition(":")
        return attrgetter(new_name)(import_module(f"game.{new_path}"))
    if path in OLD_NAMES and not name.startswith("__"):
        return getattr(import_module(f"game.{OLD_NAMES[path]}"), name)
    if name == "__all__":  # `import *` asks for it.
        module = import_module(f"game.{OLD_NAMES.get(path, path)}")
        names = (*vars(module), *_listed_under(path))
        return [each for each in names if each.isidentifier() and not each.startswith("_")]
    raise AttributeError(f"module 'game.{path}' has no attribute {name!r}")


def _passed_on_to(new: str) -> property:
    return property(lambda self: getattr(self, new), lambda self, value: setattr(self, new, value))
