import * as core from '@actions/core';
import { start } from '../../../pass/start/start.ts';
import { paragraphs } from '../../../report/markdown.ts';
import { plainNotice } from '../../../report/notice.ts';
import type { Inputs } from '../../../core/inputs.ts';
import { Problem } from '../../../core/problem.ts';
import { readRun } from '../event.ts';
import { startOutputs } from '../../outputs.ts';
import { entryScripts, processStart } from '../../scripts.ts';
import { services, setOutputs, summarise } from '../runner.ts';

export async function startStep(given: Inputs): Promise<void> {
  const { place, dispatchedIssue } = readRun(given.token);
  const inputs = { ...given, issue: given.issue ?? dispatchedIssue() };
  const started = await start({ inputs, locate: () => place, startedAt: processStart(), ...entryScripts() }, services);
  const { running } = started;
  const { reason, detail } = started.report.verdict;
  if (running) {
    core.saveState('pass', running.folder);
    core.exportVariable('CHECKPOINT_PASS', running.folder);
    core.exportVariable('CHECKPOINT_BRIEFING', running.briefingFile);
    core.addPath(running.binFolder);
  }
  setOutputs(startOutputs(started));
  const report = paragraphs(started.notice, started.remark);
  services.log.info(plainNotice(report));
  await summarise(report);
  if (!running) throw new Problem(`Not started (\`${reason}\`): ${detail}.`);
}
