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

_LISTED = {f"game.{old.partition(':')[0]}" for old in OLD_NAMES}
# Their packages are served too, for uses such as `game.player.shelf.Shelf`.
_MODULES = _LISTED | {module.rpartition(".")[0] for module in _LISTED}
_REPLACED: dict[tuple[str, str], object] = {}


def serve_old_names() -> None:
    sys.meta_path.insert(0, _Finder())
    vars(sys.modules["game"])["__getattr__"] = partial(_look_up, "")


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


class _MovedModule(ModuleType):
    """Passes assignments on to its successor, so that setting a constant still has an effect."""

    def __setattr__(self, name: str, value: object) -> None:
        if name.startswith("__") or isinstance(value, ModuleType):
            super().__setattr__(name, value)
        else:
            if hasattr(self._successor(), name):
                _REPLACED.setdefault((self.__name__, name), getattr(self._successor(), name))
            setattr(self._successor(), name, value)

    def __delattr__(self, name: str) -> None:
        """A patch is undone by deleting it, as the name was never this module's own."""
        if (self.__name__, name) in _REPLACED:
            setattr(self._successor(), name, _REPLACED.pop((self.__name__, name)))
        else:
            delattr(self._successor(), name)

    def __dir__(self) -> list[str]:
        return list(self.__all__)

    def _successor(self) -> ModuleType:
        return import_module(f"game.{OLD_NAMES[self.__name__.removeprefix('game.')]}")


class _Loader:
    """Loads a module as usual, or leaves a moved one empty, and then gives it its old names."""

    def __init__(self, real: Any) -> None:
        self._real = real

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        return None if self._real else _MovedModule(spec.name)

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
    if (child := f"{path}.{name}".lstrip(".")) in OLD_NAMES:
        return import_module(f"game.{child}")
    if path in OLD_NAMES and not name.startswith("__"):
        return getattr(import_module(f"game.{OLD_NAMES[path]}"), name)
    if name == "__all__" and (path in OLD_NAMES or _listed_under(path)):  # `import *` asks for it.
        module = import_module(f"game.{OLD_NAMES.get(path, path)}")
        names = (*vars(module), *_listed_under(path))
        return [each for each in names if each.isidentifier() and not each.startswith("_")]
    raise AttributeError(f"module {f'game.{path}'.rstrip('.')!r} has no attribute {name!r}")


def _passed_on_to(new: str) -> property:
    return property(lambda self: getattr(self, new), lambda self, value: setattr(self, new, value))
