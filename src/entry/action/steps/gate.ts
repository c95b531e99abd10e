import * as core from '@actions/core';
import type { Inputs } from '../../../core/inputs.ts';
import { Problem } from '../../../core/problem.ts';
import { gate } from '../../../pass/gate/gate.ts';
import { forgetKey } from '../../../system/encryption.ts';
import { findGatedPass, gatePolicy } from '../../find-pass.ts';
import { describeGate, gateOutputs } from '../../outputs.ts';
import { services, setOutputs, summarise } from '../runner.ts';

export async function gateStep(inputs: Inputs): Promise<void> {
  const { outcome = 'success', token, path } = inputs;
  forgetKey(inputs['encryption-key']);
  const result = await gate(
    { folder: findGatedPass(path), policy: gatePolicy(core.getInput), outcome, token },
    services,
  );
  const outputs = gateOutputs(result);
  setOutputs({ ...outputs, threads: JSON.stringify(outputs.threads) });
  await summarise(describeGate(result));
  if (!outputs.complete) throw new Problem(describeGate(result));
  services.log.info(describeGate(result));
}
