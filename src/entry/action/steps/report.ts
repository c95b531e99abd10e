import type { Inputs } from '../../../core/inputs.ts';
import { readReport } from '../../../maintain/report.ts';
import { openForge } from '../../../pass/context.ts';
import { renderReportSummary, renderReportText } from '../../../report/budget-report.ts';
import { readRun } from '../event.ts';
import { services, summarise } from '../runner.ts';

export async function reportStep(inputs: Inputs): Promise<void> {
  const report = await readReport(openForge(readRun(inputs).place, services), inputs.since);
  services.log.info(renderReportText(report));
  await summarise(renderReportSummary(report));
}
