import type { PassContext } from '../context.ts';
import { Saver } from '../save/saver.ts';
import type { Pass } from '../state/pass.ts';
import { buildWork } from '../workspace/build-work.ts';
import { readWorkspace } from '../workspace/read.ts';
import type { Evaluation } from './evaluate.ts';
import { checkThatSavingWorks } from './preflight.ts';

/** A pass that may be killed before any edit must still be counted, followed up, and known to have acted on its orders. */
function needsPlaceholder({ host, settings, orders }: Pass, { resume }: Evaluation): boolean {
  return (
    host.automatic || settings.continue || resume !== settings.resume || (orders.start ?? orders.accept) !== undefined
  );
}

/** Pushes the restored work, or an empty snapshot, or only tries whether it could. It gives the tree from which new work counts. */
export async function saveFirst(context: PassContext, evaluation: Evaluation): Promise<string> {
  const { pass, log } = context;
  const resumed = pass.began.verdict === 'resume';
  let { tree } = pass.start;
  if (pass.pull?.fork) return tree;
  if (!resumed && !needsPlaceholder(pass, evaluation)) return checkThatSavingWorks(context).then(() => tree);
  await log.attempt('save at the start', () =>
    Saver.withLock(context, async (saver) => {
      const workspace = await readWorkspace(context, { asking: 'never' });
      const work = await buildWork(context, workspace, workspace.refs.HEAD, workspace.busy);
      if (resumed) tree = work.tree;
      await saver.save(work, resumed ? 'resume' : 'start');
    }),
  );
  return tree;
}
