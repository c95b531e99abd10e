import type { Inputs } from '../../../core/inputs.ts';
import { sweep } from '../../../maintain/sweep.ts';
import { withRemote } from '../../../pass/context.ts';
import { renderSweep, sweepFailure } from '../../../report/summaries.ts';
import { readRun } from '../event.ts';
import { services, summarise } from '../runner.ts';

export async function sweepStep(inputs: Inputs): Promise<void> {
  const rows = await withRemote(readRun(inputs).place, services, (repo, heads) => sweep(repo, heads, inputs));
  const report = renderSweep(rows, inputs['dry-run']);
  services.log.info(report);
  await summarise(report);
  const failure = sweepFailure(rows);
  if (failure) throw failure;
}
