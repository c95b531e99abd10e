// Runs actionlint and zizmor, both from PATH, over the recipes, this repository's workflows and the README's example.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const linters = {
  actionlint: [],
  // Without --strict-collection, zizmor skips a file that it cannot parse.
  zizmor: ['--offline', '--strict-collection', '--quiet', '--config', '.github/zizmor.yml'],
};

function workflowsIn(folder) {
  return readdirSync(folder)
    .filter((name) => /\.ya?ml$/.test(name))
    .map((name) => join(folder, name));
}

function extractReadmeWorkflow(folder) {
  const readme = existsSync('README.md') ? readFileSync('README.md', 'utf8') : '';
  const block = /^```yaml\r?\n(.*?)^```/ms.exec(readme);
  if (!block) return [];
  const file = join(folder, 'README.yml');
  // Padded, so that findings carry the README's own line numbers.
  const linesBefore = readme.slice(0, block.index).split('\n').length;
  writeFileSync(file, '\n'.repeat(linesBefore) + block[1]);
  return [file];
}

function passes(linter, files) {
  const { error, status } = spawnSync(linter, [...linters[linter], ...files], { stdio: 'inherit' });
  if (error) console.error(error.code === 'ENOENT' ? `${linter} is not on PATH.` : `${linter}: ${error.message}`);
  return status === 0;
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const scratch = mkdtempSync(join(tmpdir(), 'lint-workflows-'));
try {
  const files = [
    ...workflowsIn('docs/recipes'),
    ...workflowsIn('.github/workflows'),
    ...extractReadmeWorkflow(scratch),
  ];
  const failed = Object.keys(linters).filter((linter) => !passes(linter, files));
  if (failed.length > 0) {
    console.error(`Failed: ${failed.join(', ')}.`);
    process.exitCode = 1;
  } else {
    console.log(`${files.length} workflows pass.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
