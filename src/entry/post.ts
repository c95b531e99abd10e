import { finish } from '../pass/finish/finish.ts';
import * as core from '@actions/core';
import { parseInput } from '../core/inputs.ts';
import { explain, Problem } from '../core/problem.ts';
import { joinPass } from '../pass/context.ts';
import { openPass } from '../pass/state/files.ts';
import { paragraphs } from '../report/markdown.ts';
import { plainNotice } from '../report/notice.ts';
import { runStep, services, summarise } from './action/runner.ts';

runStep(async () => {
  const folder = core.getState('pass');
  if (!folder) return;
  const { log } = services;
  let context;
  try {
    context = joinPass(openPass(folder), services, 'hurried', core.getInput('token'));
  } catch (error) {
    const cause =
      error instanceof Problem && error.exit === 'noPass' ? 'A step removed it from RUNNER_TEMP.' : explain(error);
    throw new Problem(`The pass's state is unreadable, so work since the last snapshot could not be saved. ${cause}`);
  }
  // An outcome that cannot be read is not known to be success.
  const outcome = await log.attempt(
    'read `outcome`',
    () => parseInput('outcome', core.getInput('outcome')) ?? 'success',
  );
  const { notice, remark, failure } = await finish(context, outcome ?? 'failure');
  log.info(plainNotice(paragraphs(notice, remark)));
  await summarise(paragraphs(notice, remark));
  if (failure) throw failure;
});
