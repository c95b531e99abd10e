// Preloaded into the processes of a scenario, which start thousands of times. It spares them two costs that have no
// bearing on behaviour. The soak, the benchmark and the packaging tests run without it.
const { existsSync, readFileSync, renameSync, statSync, writeFileSync } = require('node:fs');
const Module = require('node:module');
const { basename, dirname, join } = require('node:path');
const { setFlagsFromString } = require('node:v8');
const { Script } = require('node:vm');

const { RIG_CACHE, RIG_DIST, INPUT_MODE } = process.env;
// Each command runs other functions, so each has a cache of its own.
const command = [basename(process.argv[1] ?? ''), process.argv[2] ?? INPUT_MODE]
  .join()
  .replace(/\W/g, '-')
  .slice(0, 40);

function keep([file, script]) {
  try {
    writeFileSync(`${file}.${process.pid}`, script.createCachedData());
    renameSync(`${file}.${process.pid}`, file);
  } catch (error) {
    // Some scenarios fill the disk or confine the process.
    if (!error.syscall) throw error;
  }
}

// The first cost is compiling dist, so V8's code is kept from one process to the next.
const uncached = new Map();
process.on('exit', () => [...uncached].forEach(keep));
const compile = Module.prototype._compile;
Module.prototype._compile = function (source, filename, ...rest) {
  // A script that is compiled here cannot use `import()`, as tree-sitter does.
  const isCached = RIG_DIST && filename.startsWith(RIG_DIST) && !source.includes('import(');
  if (!isCached) return compile.call(this, source, filename, ...rest);
  const file = join(RIG_CACHE, `${command}-${basename(filename)}-${statSync(filename).mtimeMs}`);
  const cachedData = existsSync(file) ? readFileSync(file) : undefined;
  const script = new Script(Module.wrap(source.replace(/^#!/, '//')), { filename, cachedData });
  if (!cachedData) uncached.set(file, script);
  const load = Module.createRequire(filename);
  return script.runInThisContext().call(this.exports, this.exports, load, this, filename, dirname(filename));
};

// The second is Node 20 optimising the HTTP parser of `fetch`. V8 refuses cached code while any flag is changed.
if (process.version.startsWith('v20.')) {
  const compileLazily = WebAssembly.compile;
  WebAssembly.compile = async (bytes) => {
    if (bytes.byteLength > 100_000) return compileLazily(bytes);
    setFlagsFromString('--liftoff-only --no-wasm-lazy-compilation');
    try {
      return new WebAssembly.Module(bytes);
    } finally {
      setFlagsFromString('--no-liftoff-only --wasm-lazy-compilation --wasm-tier-up --wasm-dynamic-tiering');
    }
  };
}
