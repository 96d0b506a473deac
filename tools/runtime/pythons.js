// Starts the runtime, in a page or in Node. It stands where pygbag's page expects its loader.

// From 64 MB to 1 GB, in pages of 64 kB. A phone may refuse to reserve Pyodide's usual 4 GB.
const MEMORY = { initial: 1024, maximum: 16384 };
const BLOCK = 512; // A tar archive comes in blocks of this size.
const decoder = new TextDecoder();

function unpack(FS, tar, folder) {
  const field = (at, length) => decoder.decode(tar.subarray(at, at + length)).split("\0", 1)[0];
  FS.mkdirTree(folder);
  for (let at = 0; tar[at]; at += BLOCK) {
    const [path, size] = [`${folder}/${field(at, 100)}`, parseInt(field(at + 124, 12), 8)];
    if (path.endsWith("/")) FS.mkdir(path);
    else Object.assign(FS.create(path), { contents: tar.subarray(at + BLOCK, at + BLOCK + size), usedBytes: size });
    at += Math.ceil(size / BLOCK) * BLOCK;
  }
}

// The stack lies between the two, and holds nothing while Python is not running.
function partsWorthKeeping(module, end) {
  const { HEAPU8 } = module;
  return [HEAPU8.subarray(0, module._emscripten_stack_get_end()), HEAPU8.subarray(module._emscripten_stack_get_base(), end)];
}

function takeSnapshot(module) {
  const [below, above] = partsWorthKeeping(module, module._sbrk(0));
  const snapshot = new Uint8Array(below.length + above.length);
  snapshot.set(below);
  snapshot.set(above, below.length);
  return snapshot;
}

function restore(module, snapshot) {
  const [below, above] = partsWorthKeeping(module);
  below.set(snapshot.subarray(0, below.length));
  above.set(snapshot.subarray(below.length));
  // Python calls C in a way that depends on the browser, which may have been updated since.
  const way = module.__PyRuntime + module.HEAP32[module.__PyEM_EMSCRIPTEN_COUNT_ARGS_OFFSET / 4];
  module.HEAP32[way / 4] = module._PyEM_CountArgsPtr;
  module.runtimeKeepalivePush(); // Python's own start does this, or the runtime would shut down.
}

function instantiate(create, { python, pygame, library, canvas, noInitialRun }) {
  return new Promise((resolve, reject) => {
    const absent = Symbol();
    const sentinel = { create_sentinel: () => absent, is_sentinel: (value) => value === absent };
    // Linked before Python starts, pygame always gets the same addresses, as a snapshot needs.
    const prepare = () => {
      module.ENV.NO_COLOR = "1";
      unpack(module.FS, library, "/lib/python3.13");
      module.loadWebAssemblyModule(pygame, {}, "pygame", {});
    };
    const module = {
      API: {},
      arguments: ["-S", "-X", "utf8", "-X", "no_debug_ranges"],
      canvas,
      noInitialRun,
      preRun: [prepare],
      wasmMemory: new WebAssembly.Memory(MEMORY),
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(python, { ...imports, sentinel }).then((made) => done(made, python)).catch(reject);
      },
    };
    create(module).then(resolve, reject);
  });
}

// Each of `parts` may be a promise: the compiled modules `python` and `pygame`, the bytes of `script`
// and `library`, and perhaps a `snapshot`, from which Python goes on instead of starting anew.
export async function startPython(parts, { canvas, require }) {
  const script = `${decoder.decode(await parts.script)};return _createPyodideModule`;
  const create = Function("require", "__dirname", script)(require, "");
  const [python, pygame, library, snapshot] = await Promise.all([parts.python, parts.pygame, parts.library, parts.snapshot]);
  const module = await instantiate(create, { python, pygame, library, canvas, noInitialRun: Boolean(snapshot) });
  if (snapshot) restore(module, snapshot);
  return {
    module,
    unpack: (tar, folder) => unpack(module.FS, tar, folder),
    takeSnapshot: () => takeSnapshot(module),
    run(source) {
      const address = module.stringToNewUTF8(source);
      const failed = module._PyRun_SimpleString(address);
      module._free(address);
      if (failed) throw new Error("Python has raised an exception.");
    },
  };
}

globalThis.custom_onload?.(startPython);
