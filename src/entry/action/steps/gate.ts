import { gate } from '../../../pass/gate/gate.ts';
import type { Inputs } from '../../../core/inputs.ts';
import { Problem } from '../../../core/problem.ts';
import { variable } from '../../forge-address.ts';
import { describeGate, gateOutputs } from '../../outputs.ts';
import { services, setOutputs, summarise } from '../runner.ts';

export async function gateStep(inputs: Inputs): Promise<void> {
  const { verify, outcome = 'success', token } = inputs;
  const policy = { verify, 'require-claim': inputs['require-claim'], 'require-new-work': inputs['require-new-work'] };
  const result = await gate({ folder: variable('CHECKPOINT_PASS'), policy, outcome, token }, services);
  const outputs = gateOutputs(result);
  setOutputs({ ...outputs, threads: JSON.stringify(outputs.threads) });
  await summarise(describeGate(result));
  if (!outputs.complete) throw new Problem(describeGate(result));
  services.log.info(describeGate(result));
}
