import * as core from '@actions/core';
import type { Inputs } from '../../../core/inputs.ts';
import { Problem } from '../../../core/problem.ts';
import { memoOf } from '../../../pass/finish/lost-state.ts';
import { start } from '../../../pass/start/start.ts';
import { paragraphs } from '../../../report/markdown.ts';
import { plainNotice } from '../../../report/notice/notice.ts';
import { startOutputs } from '../../outputs.ts';
import { entryScripts, processStart } from '../../scripts.ts';
import { readRun } from '../event.ts';
import { services, setOutputs, summarise } from '../runner.ts';

export async function startStep(given: Inputs): Promise<void> {
  const { place, dispatchedIssue } = readRun(given);
  const inputs = { ...given, issue: given.issue ?? dispatchedIssue() };
  const started = await start({ inputs, locate: () => place, startedAt: processStart(), ...entryScripts() }, services);
  const { running } = started;
  const { reason, detail } = started.report.verdict;
  if (running) {
    core.saveState('pass', running.folder);
    core.exportVariable('CHECKPOINT_PASS', running.folder);
    core.exportVariable('CHECKPOINT_BRIEFING', running.briefingFile);
    core.saveState('memo', services.secrets.redact(memoOf(started.report, inputs)));
    for (const [name, value] of Object.entries(running.agent.env)) core.exportVariable(name, value);
    core.addPath(running.binFolder);
  }
  setOutputs(startOutputs(started));
  const report = paragraphs(started.notice, started.remark);
  services.log.info(plainNotice(report));
  await summarise(report);
  if (!running) throw new Problem(`Not started (\`${reason}\`): ${detail}.`);
}
