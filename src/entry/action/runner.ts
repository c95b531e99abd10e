import { appendFileSync } from 'node:fs';
import * as core from '@actions/core';
import { Log } from '../../system/log.ts';
import type { Services } from '../../pass/state/host.ts';
import { explain } from '../../core/problem.ts';
import { withoutCommands } from '../../core/quote.ts';
import { loadFetch } from '../fetch.ts';
import { runProcess } from '../process.ts';

const say = (text: string): void => {
  core.info(withoutCommands(text));
};

const log = new Log({ info: say, progress: say, warning: core.warning, error: core.setFailed });
export const services: Services = { log, loadFetch };

export function setOutputs(outputs: Record<string, string | number | boolean>): void {
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

/** Some runners have no summary. The log has the same text. */
export async function summarise(markdown: string): Promise<void> {
  const file = process.env.GITHUB_STEP_SUMMARY;
  await log.attempt('write the job summary', () => {
    if (file) appendFileSync(file, `${log.secrets.redact(markdown)}\n\n`);
  });
}

export function runStep(step: () => Promise<void>): void {
  runProcess(async () => {
    try {
      await step();
    } catch (error) {
      log.error(explain(error));
      if (error instanceof Error && core.isDebug()) core.debug(log.secrets.redact(error.stack ?? ''));
    }
  });
}
