"""Lists what a release offers. In its checkout: `python -m tests.release.surface > COMMIT.json`.

The list maps each module to its public names. Where old calls must keep working, a function has
its parameters and a class its members; elsewhere a name has None, and only has to import.
"""

import ast
import inspect
import json
import os
import sys
from enum import Enum
from importlib import import_module
from pathlib import Path

CALLABLE_PARTS = ("engine", "formats", "player", "kiosk", "lessons")
CALLABLE_NAMES = ("app.App", "exhibit.Exhibit", "cli.main.main", "web.main")


def parameters(function):
    """Such as `puzzle, now, *, by_solver=False`. A default with no plain form is `...`."""
    written = []
    for each in inspect.signature(function).parameters.values():
        if each.kind is each.KEYWORD_ONLY and not any(w.startswith("*") for w in written):
            written.append("*")
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        written.append(f"{stars}{each.name}{_default(each.default)}")
    return ", ".join(written)


def _default(value):
    if value is inspect.Parameter.empty:
        return ""
    if isinstance(value, Enum):
        return f"={value.name}"
    return f"={value!r}" if isinstance(value, bool | int | float | str | None) else "=..."


def assigned_attributes(kind):
    """The attributes that a class's own code sets on `self` or declares in its body."""
    names = set()
    for base in kind.__mro__:
        if base.__module__.startswith("game."):
            names |= set(inspect.get_annotations(base))
            for node in ast.walk(ast.parse(inspect.getsource(base))):
                stored = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
                if stored and ast.unparse(node.value) == "self":
                    names.add(node.attr)
    return names


def _members(kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("game.")]
    names = assigned_attributes(kind).union(*map(vars, ours))
    members = {}
    for name in sorted(names):
        if not name.startswith("_") or name == "__call__":
            member = getattr(kind, name, None)
            members[name] = parameters(member) if inspect.isroutine(member) else None
    if not issubclass(kind, Enum) and any({"__init__", "__new__"} & {*vars(b)} for b in ours):
        members["()"] = parameters(kind)
    return members


def _defined_names(path):
    for node in ast.parse(path.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                yield from (each.id for each in ast.walk(target) if isinstance(each, ast.Name))
        elif isinstance(node, ast.ImportFrom) and path.name == "__init__.py":
            yield from (alias.asname or alias.name for alias in node.names)


def _describe(module, name):
    path = f"{module.__name__}.{name}".removeprefix("game.")
    value = getattr(module, name)
    if path.split(".")[0] not in CALLABLE_PARTS and path not in CALLABLE_NAMES:
        return None
    if inspect.isclass(value) and value.__module__.startswith("game."):
        return _members(value)
    return parameters(value) if inspect.isroutine(inspect.unwrap(value)) else None


def surface(package):
    modules = {}
    for path in sorted(package.rglob("*.py")):
        parts = path.relative_to(package.parent).with_suffix("").parts
        if parts[-1] != "__main__":
            module = import_module(".".join(parts).removesuffix(".__init__"))
            names = (name for name in _defined_names(path) if not name.startswith("_"))
            modules[module.__name__] = {name: _describe(module, name) for name in names}
    return modules


if __name__ == "__main__":
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    json.dump(surface(Path("game")), sys.stdout, indent=1)
    print()
