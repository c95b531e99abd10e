import { openRepo, type RepoRequest } from '../pass/context.ts';
import { evaluate, type EvaluateOptions } from '../pass/start/evaluate.ts';
import { startReportOf } from '../pass/start/start-report.ts';
import type { Services } from '../pass/state/host.ts';
import type { StartReport } from '../report/start-notice.ts';
import { withStateFolder } from '../system/state-folder.ts';

/** What a dispatch would decide now. */
export function inspectCheckpoint(request: RepoRequest & EvaluateOptions, services: Services): Promise<StartReport> {
  return withStateFolder(async (folder) => {
    const opened = await openRepo(request, folder, services);
    const evaluation = await evaluate(opened, request);
    return startReportOf(opened.repo, request.inputs, evaluation, '');
  });
}
