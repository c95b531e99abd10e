import { type RepoRequest, withRepo } from '../pass/context.ts';
import { evaluate, type EvaluateOptions } from '../pass/start/evaluate.ts';
import { startReportOf } from '../pass/start/start-report.ts';
import type { Services } from '../pass/state/host.ts';
import type { StartReport } from '../report/notice/start-notice.ts';

/** What a dispatch would decide now. */
export function inspectCheckpoint(request: RepoRequest & EvaluateOptions, services: Services): Promise<StartReport> {
  return withRepo(request, services, async (opened) =>
    startReportOf(opened, request.inputs, await evaluate(opened, request), ''),
  );
}
