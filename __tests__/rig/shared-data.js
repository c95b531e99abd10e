import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Ajv from 'ajv/dist/2020.js';

/** OpenCheckpoint's own schema and fixtures, which are kept beside the project. */
export const sharedData = fileURLToPath(new URL('../../../shared/opencheckpoint', import.meta.url));

/** Jest runs the body of a skipped describe too, so read the data inside tests. */
export function describeWithSharedData(name, body) {
  if (existsSync(sharedData)) return describe(name, body);
  process.stderr.write(`Skipping "${name}": the OpenCheckpoint test data is not at ${sharedData}.\n`);
  return describe.skip(name, body);
}

let official;

export function officialSchemaErrors(document) {
  official ??= new Ajv({ allErrors: true, strict: false, validateFormats: false }).compile(
    JSON.parse(readFileSync(join(sharedData, 'checkpoint.schema.json'), 'utf8')),
  );
  return official(document) ? [] : official.errors.map(({ instancePath, message }) => `${instancePath} ${message}`);
}
