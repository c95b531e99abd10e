import { createHash } from 'node:crypto';
import { transformSync, version } from 'esbuild';

/** Jest's transform for TypeScript: the compiler that builds dist. `npm run typecheck` checks the types. */
export default {
  getCacheKey: (source, path) => createHash('sha256').update([version, path, source].join('\0')).digest('hex'),
  process: (source, sourcefile) =>
    transformSync(source, { loader: 'ts', target: 'node20', sourcemap: true, sourcefile }),
};
