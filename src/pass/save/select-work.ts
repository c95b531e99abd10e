import { selectWork } from '../../rules/work-selection.ts';
import type { Work } from '../../rules/work.ts';
import type { PassContext } from '../context.ts';
import type { Workspace } from '../workspace/read.ts';
import { readSetAside } from '../workspace/stashes.ts';
import { buildWork } from '../workspace/unsettled.ts';

/** What a save stores, out of the workspace and the places where work was put aside. */
export async function workToSave(context: PassContext, workspace: Workspace, endedWell = false): Promise<Work> {
  const { base, refs, busy } = workspace;
  const head = refs.HEAD;
  const setAside = await readSetAside(context, workspace);
  const committed = setAside.length > 0 && head ? await context.store.diff(base, head) : [];
  const { files, chosen, others } = selectWork({ workspace, head, committed, setAside }, endedWell);
  const omissions = [...files.omissions, ...others.map(({ label }) => ({ path: label, reason: 'set-aside' as const }))];
  return {
    ...(await buildWork(context, { ...files, omissions }, chosen?.head ?? head, busy)),
    takenFrom: chosen?.label,
  };
}
