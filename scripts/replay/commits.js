import { dirname } from 'node:path/posix';

/** What a snapshot would leave out, by the rules that need only names and content. */
async function omissionsOf(product, store, base, changes, env) {
  const omissions = [];
  let kept = changes;
  const omit = (reason, isOmitted) => {
    omissions.push(...kept.filter(isOmitted).map(({ path }) => ({ path, reason })));
    kept = kept.filter((change) => !isOmitted(change));
  };

  const added = changes.filter(({ before }) => !before);
  const environments = new Set(
    added.filter(({ path }) => path.endsWith('/pyvenv.cfg')).map(({ path }) => dirname(path)),
  );
  const folderOf = new Map(added.map(({ path }) => [path, product.dependencyFolder(path, environments)]));
  const vendored = await store.entries(base, [...new Set(folderOf.values())].filter(Boolean));
  omit('dependencies', ({ path }) => folderOf.get(path) && !vendored.has(folderOf.get(path)));

  const named = kept.filter(({ path, before }) => !before && product.hasSecretName(path));
  const credentials = await product.credentialsFiles(store, named, base);
  omit('secret-name', ({ path }) => credentials.has(path));

  const infos = await store.info(kept.flatMap(({ after }) => after?.id ?? []));
  const sizes = new Map(infos.map((info) => [info?.id, info?.bytes]));
  const bytesOf = ({ after }) => sizes.get(after?.id) ?? 0;
  omit('too-large', (change) => bytesOf(change) > product.LIMITS.fileBytes);
  const trimmed = product.trimBulk(kept.map((it) => ({ path: it.path, bytes: bytesOf(it), isNew: !it.before })));
  const withinBulk = new Set(trimmed.kept.map(({ path }) => path));
  omit('bulk', ({ path }) => !withinBulk.has(path));

  const values = new product.SecretValues(product.secretsInEnvironment(env));
  const secrets = await product.filesWithSecrets(store, { base, changes: kept, cleared: [] }, values);
  omit('secret', ({ path }) => secrets.has(path));
  return omissions;
}

async function markedFiles(product, store, { parent, id }) {
  const marked = [];
  for await (const { change, before = '', after = '' } of store.contents(await store.diffWithMarkers(parent, id))) {
    if (product.addsConflictMarkers(before.toString(), after.toString())) marked.push(change.path);
  }
  return marked;
}

async function closing(product, store, commit, changes, { weakened }) {
  const marked = await markedFiles(product, store, commit);
  if (marked.length > 0) return { reason: 'unsettled', details: marked.map((path) => `conflict markers in ${path}`) };
  if (!(await product.isSubstantial(store, changes)))
    return { reason: 'empty-diff', details: changes.map(({ path }) => path) };
  const details = weakened.map(({ path, test, how }) => `${test} (${how}, ${path})`);
  return details.length > 0 ? { reason: 'tests-weakened', details } : undefined;
}

/** One commit, taken as the whole work of a pass whose agent says that it is done. */
export async function judgeCommit(product, store, commit, env) {
  const changes = await store.diff(commit.parent, commit.id);
  const present = await store.info(
    changes.flatMap(({ before, after }) =>
      [before, after].flatMap((entry) => (entry && entry.mode !== '160000' ? entry.id : [])),
    ),
  );
  if (present.includes(undefined)) return { ...commit, incomplete: true, changes: [] };
  const review = await product.reviewTests(store, changes);
  return {
    ...commit,
    changes,
    review,
    omissions: await omissionsOf(product, store, commit.parent, changes, env),
    closed: await closing(product, store, commit, changes, review),
  };
}
