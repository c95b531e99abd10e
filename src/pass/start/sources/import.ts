import { dirname, join } from 'node:path';
import { blockersOf, type Findings, journalOf, sourcesOf, unknownRequiredExtension } from '../../../format/imported.ts';
import type { JournalRecord } from '../../../format/journal-record.ts';
import { recordBytes } from '../../../format/journal.ts';
import type { OpenCheckpoint, Resource } from '../../../opencheckpoint/schema.ts';
import { validate } from '../../../opencheckpoint/validate.ts';
import type { Heads } from '../../../git/remote.ts';
import { derive, known, tryFact, NOT_APPLICABLE, valueOf } from '../../../core/fact.ts';
import { sha256 } from '../../../core/digest.ts';
import { LIMITS } from '../../../core/limits.ts';
import { explain, Problem } from '../../../core/problem.ts';
import { code } from '../../../core/quote.ts';
import { looksSecret } from '../../../secrets/scan.ts';
import { decodeText, readUserFile } from '../../../system/text-file.ts';
import type { Repo } from '../../context.ts';
import { type Examination, examineWork, type Baseline } from '../checkpoint-facts.ts';
import { readWork, withoutForeignContent } from './verify-tree.ts';
import type { Unpacked } from './snapshot.ts';

/** Something wrong with the file or with what came beside it. */
class Flaw extends Problem {}

const isCommitId = (revision: string): boolean => /^[0-9a-f]{7,64}$/.test(revision);

/** A patch is looked for by its name beside the document. The path in its URI is another machine's. */
function readPatch(file: string, { uri = '', digest }: Resource): Buffer {
  const name = uri.split(/[/\\]/).at(-1)?.replaceAll('%20', ' ') ?? '';
  if (digest?.algorithm !== 'sha-256') throw new Flaw(`the patch ${code(name)} has no SHA-256 digest to check it by`);
  let patch: Buffer;
  try {
    patch = readUserFile(join(dirname(file), name), LIMITS.fileBytes);
  } catch (error) {
    throw new Flaw(`its patch did not arrive. ${explain(error).replace(/\.$/, '')}`);
  }
  if (sha256(patch) !== digest.value) throw new Flaw(`the patch ${code(name)} does not match its digest`);
  return patch;
}

async function withoutSecrets({ log }: Repo, records: JournalRecord[]): Promise<JournalRecord[]> {
  const secret = await Promise.all(records.map((record) => looksSecret(JSON.stringify(record), log.secrets)));
  if (secret.includes(true)) log.warn('Parts of the imported file look like secrets, and were left out.');
  return records.filter((_, index) => !secret[index]);
}

async function unpackDocument(
  repo: Repo,
  file: string,
  document: OpenCheckpoint,
  setting: Baseline,
  heads: Heads,
): Promise<Unpacked> {
  const { history, store } = repo;
  const extension = unknownRequiredExtension(document);
  if (extension) throw new Flaw(`it requires the extension ${code(extension)}, which this action does not know`);

  const { base: named, others, patches } = sourcesOf(document, setting.target);
  const isPushed = ({ branch, revision }: (typeof others)[number]): boolean =>
    isCommitId(revision) && (heads.get(branch)?.startsWith(revision) ?? false);
  const found: Findings = {
    arrived: patches.map(({ id }) => id),
    pushed: new Map(others.map((other) => [other.id, isPushed(other)])),
    remarks: others.map(
      (other) =>
        `Checked on the remote: ${other.branch} is ${isPushed(other) ? '' : 'not '}there at ${other.revision}.`,
    ),
  };
  if (others[0] && !patches[0] && !others.some(isPushed)) {
    throw new Flaw(
      `its work is on ${code(others[0].branch)}, which the remote does not have at that revision, and no patch came`,
    );
  }
  if (patches[0] && !(named && isCommitId(named.revision))) {
    throw new Flaw(`it does not say which commit of ${code(setting.target)} its patch was made on`);
  }

  const branchTip = patches[0] ? undefined : heads.get(others.find(isPushed)?.branch ?? '');
  let base: string | undefined = setting.preexisting.base;
  if (branchTip) base = await history.mergeBase(setting.targetTip, branchTip);
  else if (named && isCommitId(named.revision)) base = await history.resolve(setting.targetTip, named.revision);
  if (!base) return { is: 'diverged' };
  await store.fetch(branchTip ? [base, branchTip] : [base]);
  let tree = branchTip ?? base;
  for (const resource of patches) {
    const applied = await store.applyPatch(tree, readPatch(file, resource));
    if ('refused' in applied)
      throw new Flaw(`its patch does not apply to the commit that it names (${applied.refused})`);
    tree = applied.tree;
    found.remarks.push(`Verified by its digest and applied: ${resource.uri?.split('/').at(-1) ?? resource.id}`);
  }

  const read = await readWork(repo, base, tree);
  if (read.is !== 'sound') return read;
  const journal = await withoutSecrets(repo, journalOf(document, found, Date.now()));
  if (journal.reduce((bytes, record) => bytes + recordBytes(record), 0) > LIMITS.journalBytes / 2) {
    throw new Flaw(`it holds more than the ${LIMITS.journalBytes / 2000} kB of statements that can be carried over`);
  }
  return { is: 'sound', saved: { ...(await withoutForeignContent(repo, read.saved)), journal } };
}

/**
 * Examines another tool's OpenCheckpoint file as if it were a checkpoint. It was named by the maintainer for this
 * dispatch and knows nothing of the issue, so its age and the issue's text are not held against it.
 */
export async function examineImport(repo: Repo, file: string, setting: Baseline, heads: Heads): Promise<Examination> {
  const validation = await tryFact('read the file to import', () =>
    Promise.resolve(validate(decodeText(readUserFile(file, 2 * LIMITS.manifestBytes), file))),
  );
  const checked = valueOf(validation);
  const document = checked?.result === 'valid' ? checked.document : undefined;
  const unpacking = async (): Promise<Unpacked> => {
    try {
      if (document) return await unpackDocument(repo, file, document, setting, heads);
      const [first] = checked?.errors ?? [];
      throw new Flaw(
        `it is no valid OpenCheckpoint document (${code(`${first?.path ?? ''} ${first?.message ?? ''}`.trim())})`,
      );
    } catch (error) {
      if (error instanceof Flaw) return { is: 'flawed', flaw: error.message };
      throw error;
    }
  };
  const work = await examineWork(
    repo,
    validation.is === 'known' ? await tryFact('import the file', unpacking) : validation,
    setting,
  );
  return {
    ...work,
    imported: { file, savedAt: document && Date.parse(document.created_at) },
    facts: {
      ...work.facts,
      running: known(false),
      editedByHand: known(false),
      blockers: derive(validation, () => (document ? known(blockersOf(document)) : NOT_APPLICABLE)),
      unfinishedPasses: known(0),
      age: known(0),
      issue: known('same'),
    },
  };
}
