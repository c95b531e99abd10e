// Builds dist, with the licences of everything that is in it.
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

process.chdir(join(import.meta.dirname, '..'));
const { version, description } = JSON.parse(readFileSync('package.json', 'utf8'));

const standIns = {
  // secretlint's profiler keeps the process alive for five seconds.
  '@secretlint/profiler': 'export const secretLintProfiler = { mark() {} };',
  // The toolkit needs undici only behind a proxy, and loading it would cost every step a tenth of a second.
  undici: `
    const load = () => require('./undici.cjs');
    export const fetch = (...args) => load().fetch(...args);
    export function ProxyAgent(options) { return new (load().ProxyAgent)(options); }`,
  // Otherwise every change of a script or a dependency would change dist.
  '../../package.json': `export default ${JSON.stringify({ version, description })};`,
};

const replacements = {
  name: 'replacements',
  setup(bundler) {
    bundler.onResolve(
      { filter: /profiler$|^undici$|package\.json$/ },
      ({ path }) => standIns[path] && { path, namespace: 'stand-in' },
    );
    bundler.onLoad({ filter: /./, namespace: 'stand-in' }, ({ path }) => ({ contents: standIns[path] }));
  },
};

rmSync('dist', { recursive: true, force: true });
const common = { bundle: true, platform: 'node', target: 'node20', metafile: true, legalComments: 'none' };
const undici = await build({ ...common, entryPoints: ['undici'], outfile: 'dist/chunks/undici.cjs' });
const entries = await build({
  ...common,
  entryPoints: ['main', 'post', 'watchdog', 'cli'].map((name) => `src/entry/${name}.ts`),
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  external: ['./undici.cjs'],
  splitting: true,
  format: 'esm',
  plugins: [replacements],
  banner: {
    js: "import { createRequire as __requireFrom } from 'node:module';\nconst require = __requireFrom(import.meta.url);",
  },
});
chmodSync('dist/cli.js', 0o755);

const outputs = [undici, entries].flatMap(({ metafile }) => Object.values(metafile.outputs));
const bundled = outputs.flatMap(({ inputs }) => Object.keys(inputs));
const packages = new Set(bundled.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
const notices = [...packages].sort().map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file && license !== 'Apache-2.0') throw new Error(`${name} ships no licence file.`);
  // The Apache licence is the same text for every package, and TypeScript ships it.
  const text = readFileSync(file ? join(folder, file) : 'node_modules/typescript/LICENSE.txt', 'utf8');
  return `${name} ${version} (${license})\n\n${text.replaceAll('\r\n', '\n').trim()}\n`;
});
writeFileSync('dist/licenses.txt', notices.join(`\n${'-'.repeat(79)}\n\n`));
