import { guard } from '../../../maintain/guard.ts';
import { renderGuard } from '../../../report/summaries.ts';
import type { Inputs } from '../../../core/inputs.ts';
import { Problem } from '../../../core/problem.ts';
import { readRun } from '../event.ts';
import { services, setOutputs, summarise } from '../runner.ts';

export async function guardStep(inputs: Inputs): Promise<void> {
  setOutputs({ reason: 'evaluation-failed' });
  const { place, guarded } = readRun(inputs);
  const named = inputs.issue?.number ?? guarded.pullRequest;
  const findings = await guard(place, named === guarded.pullRequest ? guarded : { pullRequest: named }, services);
  setOutputs({ reason: findings[0]?.reason ?? 'passed' });
  const report = renderGuard(findings);
  await summarise(report);
  if (findings.length > 0) throw new Problem(report);
  services.log.info(report);
}
