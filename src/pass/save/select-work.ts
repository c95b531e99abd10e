import { holdsMoreThan, selectWork } from '../../rules/save/work-selection.ts';
import type { Work } from '../../rules/work.ts';
import type { PassContext } from '../context.ts';
import { buildWork } from '../workspace/build-work.ts';
import type { Workspace } from '../workspace/read.ts';
import { readSetAside } from '../workspace/set-aside.ts';

/** What a save stores, out of the workspace and the places where work was put aside. */
export async function workToSave(context: PassContext, workspace: Workspace, endedWell = false): Promise<Work> {
  const { base, refs, busy } = workspace;
  const head = refs.HEAD;
  const setAside = await readSetAside(context, workspace);
  const committed = setAside.length > 0 && head ? await context.store.diff(base, head) : [];
  const { files, chosen, others } = selectWork({ workspace, head, committed, setAside }, endedWell);
  const elsewhere = [
    ...workspace.elsewhere.filter((place) => place.kind === 'submodule' || holdsMoreThan(place, files)),
    ...others,
  ];
  return {
    ...(await buildWork(context, { ...files, elsewhere }, chosen?.head ?? head, busy)),
    takenFrom: chosen?.origin,
  };
}
