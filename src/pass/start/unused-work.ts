import { code } from '../../core/quote.ts';
import { type Unused, whyForeign } from '../../format/manifest.ts';
import { holdsWork, isReference, unusedCheckpoints } from '../../rules/start/lineage.ts';
import type { Reference } from '../../rules/work.ts';
import type { Checkpoint } from '../../storage/find.ts';
import type { Uses } from '../context.ts';
import { storePiece } from '../save/reference.ts';
import type { Evaluation } from './evaluate.ts';
import { changesAtTip } from './sources/as-it-is.ts';
import { readReference } from './sources/own-files.ts';

const MOST_SHOWN = 5;

/** The checkpoint that the verdict is about. */
export function checkpointInQuestion({ judged, verdict, checkpoints }: Evaluation): Checkpoint | undefined {
  return judged ?? (verdict.reason === 'other-name' ? checkpoints.find(holdsWork) : undefined);
}

export function unusedOf(evaluation: Evaluation): Unused[] {
  return unusedCheckpoints(evaluation.line, checkpointInQuestion(evaluation), evaluation.verdict);
}

/** Patches of the checkpoints that this pass does not go on from, for its agent to read. They stay on this machine. */
export async function readUnusedWork(
  repo: Uses<'history' | 'host' | 'log' | 'store'>,
  evaluation: Evaluation,
): Promise<Reference[]> {
  const { store, log } = repo;
  const { checkpoints, judged, saved, verdict, task, heads, target, preexisting } = evaluation;
  const names = unusedOf(evaluation)
    .filter(isReference)
    .map(({ branch }) => branch)
    .reverse();
  // A resume from an earlier snapshot passes over the rest of its own checkpoint.
  if (judged && verdict.verdict === 'resume' && saved?.passedOver) names.unshift(judged.branch);
  const identity = { repository: repo.host.repository, subject: task.subject };
  const shown = names.flatMap((name) =>
    checkpoints.filter(({ branch, manifest }) => branch === name && !(manifest && whyForeign(manifest, identity))),
  );

  const pieces: Reference[] = [];
  const add = (piece: Reference): void => {
    const alike = pieces.filter(({ name }) => name === piece.name || name.startsWith(`${piece.name}.`)).length;
    pieces.push(alike > 0 ? { ...piece, name: `${piece.name}.${alike + 1}` } : piece);
  };
  for (const checkpoint of shown.slice(0, MOST_SHOWN)) {
    const { branch, manifest, tip } = checkpoint;
    await log.attempt(`show the agent ${code(branch)}`, async () => {
      const verified = checkpoint === judged && verdict.verdict !== 'resume' ? saved?.changes : undefined;
      const changes = verified ?? (await changesAtTip(repo, checkpoint, heads.get(target) ?? preexisting.base));
      const pass = manifest?.pass.number ?? 0;
      if (changes.length > 0)
        add(await storePiece(store, { name: `checkpoint-${pass}`, kind: 'checkpoint', origin: branch, pass, changes }));
      const carried = verdict.verdict === 'resume' ? (saved?.reference ?? []) : [];
      for (const piece of manifest ? await readReference(store, tip.id, manifest) : []) {
        if (![...carried, ...pieces].some(({ name, blob }) => name === piece.name && blob === piece.blob)) add(piece);
      }
    });
  }
  return pieces;
}
