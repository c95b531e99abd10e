import { sweep } from '../../../maintain/sweep.ts';
import { renderSweep } from '../../../report/summaries.ts';
import type { Inputs } from '../../../core/inputs.ts';
import { Problem } from '../../../core/problem.ts';
import { count } from '../../../core/quote.ts';
import { readRun } from '../event.ts';
import { services, summarise } from '../runner.ts';

export async function sweepStep(inputs: Inputs): Promise<void> {
  const rows = await sweep(readRun(inputs.token).place, inputs, services);
  const report = renderSweep(rows, inputs['dry-run']);
  services.log.info(report);
  await summarise(report);
  const failed = rows.filter(({ result }) => result === 'failed');
  const [first] = failed;
  if (first) throw new Problem(`${count(failed.length, 'checkpoint')} could not be swept: ${first.why}.`);
}
