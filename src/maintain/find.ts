import type { Inputs } from '../core/inputs.ts';
import { Problem } from '../core/problem.ts';
import { code } from '../core/quote.ts';
import { whyForeign } from '../format/manifest.ts';
import { parseBranch } from '../format/marker.ts';
import type { OpenedRepo } from '../pass/context.ts';
import { unpack } from '../pass/start/sources/snapshot.ts';
import type { Unpacked } from '../pass/start/sources/verify-tree.ts';
import { holdsWork, isCalled } from '../rules/start/lineage.ts';
import type { Checkpoint } from '../storage/find.ts';

/** An issue's number, for its newest checkpoint, or a checkpoint's name. */
export type Which = number | string;

export interface Found {
  checkpoint: Checkpoint;
  /** All of the issue's, newest first. */
  all: Checkpoint[];
  targetTip: string;
  unpacked: Unpacked;
}

/** A checkpoint as a person names it. Its age and the issue's text are that person's to judge, so they are not checked. */
export async function findCheckpoint(
  { repo, found }: OpenedRepo,
  { name, target }: Inputs,
  which: Which,
): Promise<Found> {
  const { store, remote, storage } = repo;
  store.adopt(found.head);
  const heads = await remote.heads();
  const number = typeof which === 'number' ? which : parseBranch(which)?.subject.number;
  const all = await storage.list(heads, ({ subject }) => subject.number === number);
  const withWork = all.filter(holdsWork);
  const checkpoint = withWork.find((candidate) =>
    typeof which === 'number' ? candidate.name === name : isCalled(candidate, which),
  );
  if (!checkpoint) {
    const other = withWork.find((candidate) => candidate.name !== name);
    const hint = other
      ? `There is one under ${code(`--name ${other.name}`)}.`
      : '`checkpoint list` shows what there is.';
    throw new Problem(`No checkpoint was found for ${code(String(which))}. ${hint}`);
  }
  const targetTip =
    heads.get(target ?? checkpoint.manifest?.target ?? (await remote.defaultBranch()) ?? '') ?? found.head;
  const identity = { repository: repo.host.repository, subject: checkpoint.subject };
  const unpacked = await unpack(repo, checkpoint, {
    targetTip,
    anyBase: true,
    whyForeign: (manifest) => whyForeign(manifest, identity),
  });
  return { checkpoint, all, targetTip, unpacked };
}
