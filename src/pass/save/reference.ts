import { type Change, pathsOf } from '../../core/changes.ts';
import { sha256 } from '../../core/digest.ts';
import { LIMITS } from '../../core/limits.ts';
import { missingWork, type Omission } from '../../core/omissions.ts';
import { Problem } from '../../core/problem.ts';
import { code, codeList, shorten, shortId } from '../../core/quote.ts';
import type { Piece } from '../../format/manifest.ts';
import type { ObjectStore } from '../../git/objects.ts';
import type { Elsewhere, Reference, Snapshot, Work } from '../../rules/work.ts';
import { filesWithSecrets } from '../../secrets/files.ts';
import type { PassContext } from '../context.ts';
import type { SaverState } from '../state/saver-state.ts';
import { wasDecrypted } from './redact.ts';

// Work that is kept as a patch: the next agent may read it, and does not get it in its workspace.

const PATHS_NAMED = 5;

type Source = Pick<Piece, 'name' | 'kind' | 'origin' | 'pass'> & { changes: readonly Change[] };

/** `from` holds the changes' objects, and the patch goes into `store`. It has no `blob` if it would be too large. */
export async function storePiece(
  store: ObjectStore,
  { changes, ...source }: Source,
  from = store,
  folder = '',
): Promise<Reference> {
  const patch = await from.patch(changes, LIMITS.referenceBytes, folder);
  return {
    ...source,
    files: changes.length,
    paths: changes.slice(0, PATHS_NAMED).map(({ path }) => shorten(folder + path, 200)),
    bytes: patch?.length ?? 0,
    blob: patch && (await store.write(patch)),
  };
}

/** A patch shows the old side and the lines around it too, so it is checked once more as a whole. */
async function scannedPiece(
  context: PassContext,
  place: Elsewhere,
  name: string,
): Promise<{ piece: Reference; whole: boolean }> {
  const { pass, store, secrets } = context;
  const { kind, base } = place;
  const from = (place.checkout === undefined ? undefined : context.checkoutAt(place.checkout)?.store) ?? store;
  const secret = await filesWithSecrets(from, { base, changes: place.changes, cleared: [] }, secrets.values);
  const changes = place.changes.filter(
    (change) => !secret.has(change.path) && !change.suspected && !wasDecrypted(pass, change),
  );
  const source = { name, kind, origin: secrets.redact(place.origin), pass: pass.number, changes };
  const piece = await storePiece(store, source, from, kind === 'submodule' ? `${place.origin}/` : '');
  const leaks =
    piece.blob !== undefined && secrets.values.foundIn((await store.read(piece.blob)).toString()).length > 0;
  const blob = leaks ? undefined : piece.blob;
  // What vanished is named even if it cannot be shown.
  const named = kind === 'vanished' && {
    files: place.changes.length,
    paths: pathsOf(place.changes.slice(0, PATHS_NAMED)).map((path) => shorten(secrets.redact(path), 200)),
  };
  const held =
    kind === 'vanished' || kind === 'verify' ? undefined : kind === 'submodule' ? [{ path: place.origin }] : changes;
  return {
    piece: { ...piece, ...named, blob: changes.length > 0 ? blob : undefined, held },
    whole: blob !== undefined && changes.length === place.changes.length,
  };
}

export interface Referenced {
  reference: Reference[];
  /** Set-aside work of which part could not be kept. */
  omissions: Omission[];
}

/** Work that was set aside, and is now nowhere: a dropped stash, a removed worktree, a submodule that was reset. */
function goneSince({ reference, commit, base }: Snapshot, work: Work): Reference[] {
  const present = [
    ...work.changes,
    ...work.elsewhere.flatMap(({ changes, kind, origin }) => (kind === 'submodule' ? { path: origin } : changes)),
    ...work.omissions,
  ];
  const [paths, contents] = [new Set(pathsOf(present)), new Set(work.changes.map(({ after }) => after?.id))];
  const isGone = ({ path, after }: Change): boolean => !paths.has(path) && !(after && contents.has(after.id));
  return reference.flatMap((piece): Reference | [] => {
    if (!piece.blob || !piece.held?.some(isGone)) return [];
    if (piece.kind === 'vanished') return piece;
    // On a new base it may have been published.
    return base === work.base
      ? {
          ...piece,
          kind: 'vanished',
          name: `vanished-${piece.pass}-${shortId(piece.blob)}`,
          origin: commit,
          digest: undefined,
        }
      : [];
  });
}

/** The pieces for a snapshot: this pass's first, then as many of the earlier passes' as there is room for. */
export async function referenceFor(
  context: PassContext,
  work: Work,
  { confirmed, vanished }: Readonly<SaverState>,
): Promise<Referenced> {
  const { pass, secrets, log } = context;
  const places: Elsewhere[] = [...work.elsewhere];
  if (vanished)
    places.unshift({
      kind: 'vanished',
      origin: vanished.snapshot,
      base: work.base,
      changes: vanished.changes,
      omissions: [],
    });

  const found: Referenced = { reference: [], omissions: [] };
  let room = LIMITS.referenceBytes;
  const keep = (piece: Reference): boolean => {
    const fits = found.reference.length < LIMITS.referencePieces && piece.bytes <= room;
    if (found.reference.length < LIMITS.referencePieces)
      found.reference.push(fits ? piece : { ...piece, blob: undefined });
    if (fits) room -= piece.bytes;
    return fits;
  };
  for (const [index, place] of places.entries()) {
    const alike = places.slice(0, index).filter(({ kind }) => kind === place.kind).length;
    const name = `${place.kind}-${pass.number}${alike > 0 ? `-${alike + 1}` : ''}`;
    const digest = sha256(JSON.stringify([name, place.origin, place.changes, secrets.values.forms.length]));
    const cached = confirmed?.reference.find((piece) => piece.digest === digest);
    const made = cached
      ? { piece: cached, whole: true }
      : await log.attempt(`keep ${code(place.origin)}`, () => scannedPiece(context, place, name));
    const kept = made !== undefined && keep({ ...made.piece, digest: made.whole ? digest : undefined });
    const lacking = !kept || !made.whole || missingWork(place.omissions).some(({ optional }) => !optional);
    // Vanished work is whole in the snapshot that it came from.
    if (lacking && place.kind !== 'vanished') found.omissions.push({ path: place.origin, reason: 'set-aside' });
  }
  [...(confirmed ? goneSince(confirmed, work) : []), ...pass.carried.reference].forEach(keep);
  return found;
}

export function patchOf(store: ObjectStore, reference: readonly Reference[], name: string): Promise<Buffer> {
  const piece = reference.find((candidate) => candidate.name === name);
  if (piece?.blob) return store.read(piece.blob);
  if (piece)
    throw new Problem(
      `${code(name)} was too large to keep as a patch, or could not be pushed. It came from ${code(piece.origin)}.`,
    );
  const names =
    reference.length > 0
      ? `The names are ${codeList(
          reference.map((other) => other.name),
          30,
        )}.`
      : 'There is none.';
  throw new Problem(`No earlier work is kept under the name ${code(name)}. ${names}`, 'unknownId');
}
