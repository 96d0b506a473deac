"""Takes out of Pyodide what only other packages would call.

Pyodide exports nearly ten thousand names, and registers each of them at every start.
"""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from ..programs import run

# The output may use only what the oldest supported browsers have.
_FEATURES = [
    f"--enable-{name}"
    for name in (
        *("bulk-memory", "exception-handling", "multivalue", "mutable-globals"),
        *("nontrapping-float-to-int", "reference-types", "sign-ext"),
    )
]
_EXPORT = re.compile(r'var (\w+)=Module\["\1"\]=(?:wasmExports\["\w+"\]|\d+);')
# This is Pyodide's bridge to JavaScript, with its installer of packages.
_BRIDGE = re.compile(r"(?s)(?<=function pyodide_js_init\(\)\{).*(?=\}var StackSwitching=)")
_WORD = re.compile(r"\w+")
_LIST_NAMES = """
const module = new WebAssembly.Module(fs.readFileSync(process.argv[1]));
console.log(JSON.stringify(WebAssembly.Module[process.argv[2]](module).map((each) => each.name)));
"""


def trim(sources: Path, loader: str, environment: Mapping[str, str]) -> dict[str, bytes]:
    """The script and the two modules, by name."""
    python = sources / "pyodide" / "pyodide.asm.wasm"
    pygame = sources / "pygame.wasm"

    def names(module: Path, kind: str) -> list[str]:
        listed: list[str] = json.loads(
            run("node", "-e", _LIST_NAMES, module, kind, env=environment)
        )
        return listed

    script = _BRIDGE.sub("", (sources / "pyodide" / "pyodide.asm.js").read_text("utf-8"))
    # SDL's pieces of JavaScript are strings in its module, and may name what the script exports.
    users = _EXPORT.sub("", script), loader, pygame.read_bytes().decode("latin-1")
    used = {word for text in users for word in _WORD.findall(text)}
    used |= {*names(pygame, "imports"), *names(python, "imports")}
    kept = [name for name in names(python, "exports") if used & {name, f"_{name}"}]

    graph = [{"name": f"export {name}", "export": name, "root": True} for name in kept]
    (sources / "kept.json").write_text(json.dumps(graph), "utf-8")
    trimmed = sources / "python.wasm"
    roots = f"--graph-file={sources / 'kept.json'}"
    run("wasm-metadce", *_FEATURES, python, roots, "-o", trimmed, env=environment)
    run("wasm-opt", *_FEATURES, "-O2", pygame, "-o", pygame, env=environment)
    script = _EXPORT.sub(lambda found: found[0] if found[1] in used else "", script)
    return {
        "script": script.encode(),
        "python": trimmed.read_bytes(),
        "pygame": pygame.read_bytes(),
    }
