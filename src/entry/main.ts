import { resolve } from 'node:path';
import * as core from '@actions/core';
import { type Inputs, parseInputs } from '../core/inputs.ts';
import { variable } from './forge-address.ts';
import { runStep, setOutputs } from './action/runner.ts';

/** Each mode is loaded only when it runs. */
const MODES: Record<Inputs['mode'], () => Promise<(inputs: Inputs) => Promise<void>>> = {
  start: async () => (await import('./action/steps/start.ts')).startStep,
  gate: async () => (await import('./action/steps/gate.ts')).gateStep,
  guard: async () => (await import('./action/steps/guard.ts')).guardStep,
  report: async () => (await import('./action/steps/report.ts')).reportStep,
  sweep: async () => (await import('./action/steps/sweep.ts')).sweepStep,
};

runStep(async () => {
  setOutputs({ complete: false, 'can-resolve-threads': false, threads: '[]' });
  for (const key of core.getInput('encryption-key').match(/AGE-SECRET-KEY-\w+/gi) ?? []) core.setSecret(key);
  const inputs = parseInputs((name) => core.getInput(name));
  const path = resolve(variable('GITHUB_WORKSPACE') ?? '.', inputs.path);
  await (
    await MODES[inputs.mode]()
  )({ ...inputs, path });
});
