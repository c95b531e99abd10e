// Fails if files in src import each other in a ring. ESLint's rule for this passes over imports of types.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

process.chdir(join(import.meta.dirname, '..'));

const importsOf = (file) =>
  ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.flatMap(({ fileName }) => (/^\..*\.ts$/.test(fileName) ? join(dirname(file), fileName) : []));

const cleared = new Set();
function visit(file, trail) {
  if (trail.includes(file)) {
    console.error(`Import cycle: ${[...trail.slice(trail.indexOf(file)), file].join(' → ')}`);
    process.exitCode = 1;
  } else if (!cleared.has(file)) {
    for (const next of importsOf(file)) visit(next, [...trail, file]);
    cleared.add(file);
  }
}

for (const name of readdirSync('src', { recursive: true })) if (name.endsWith('.ts')) visit(join('src', name), []);
