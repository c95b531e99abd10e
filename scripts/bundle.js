// Builds dist, with the licences of everything that is in it.
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

process.chdir(join(import.meta.dirname, '..'));
const { version, description } = JSON.parse(readFileSync('package.json', 'utf8'));

const standIns = {
  // secretlint's profiler keeps the process alive for five seconds.
  '@secretlint/profiler': 'export const secretLintProfiler = { mark() {} };',
  // Otherwise every change of a script or a dependency would change dist.
  '../../package.json': `export default ${JSON.stringify({ version, description })};`,
};

const replacements = {
  name: 'replacements',
  setup(bundler) {
    bundler.onResolve(
      { filter: /profiler$|package\.json$/ },
      ({ path }) => standIns[path] && { path, namespace: 'stand-in' },
    );
    bundler.onLoad({ filter: /./, namespace: 'stand-in' }, ({ path }) => ({ contents: standIns[path] }));
  },
};

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ['main', 'post', 'watchdog', 'cli'].map((name) => `src/entry/${name}.ts`),
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  metafile: true,
  legalComments: 'none',
  plugins: [replacements],
  banner: {
    js: "import { createRequire as __requireFrom } from 'node:module';\nconst require = __requireFrom(import.meta.url);",
  },
});
chmodSync('dist/cli.js', 0o755);

const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
const packages = new Set(bundled.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
const notices = [...packages].sort().map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), 'utf8') : 'The package ships no licence file.';
  return `${name} ${version} (${license})\n\n${text.replaceAll('\r\n', '\n').trim()}\n`;
});
writeFileSync('dist/licenses.txt', notices.join(`\n${'-'.repeat(79)}\n\n`));
