import { whyStopped } from '../../src/rules/finish/causes.ts';

const RESET = '2030-05-01T12:30:00.000Z';
const stop = (cause, byJob) => ({ cause, why: `stopped as ${cause}`, byJob });
const closed = (reason, output) => ({ reason, detail: 'its detail', output });
const [CRASH, STEP_FAILED, CANCEL] = [stop('failed'), stop('failed', true), stop('cancelled', true)];
const USAGE = { cause: 'usage-limit' };

describe('the cause', () => {
  it.each([
    ['deadline', 'the time ran out', { stopped: stop('deadline') }, 'stopped as deadline'],
    [
      'never-ran',
      'the gate only repeats that',
      { stopped: stop('never-ran'), gate: closed('agent-failed') },
      'stopped as',
    ],
    ['agent-failed', 'only the gate saw the failure', { gate: closed('agent-failed') }, 'its detail'],
    [
      'no-claim',
      'the closed gate failed the job',
      { stopped: STEP_FAILED, gate: closed('no-claim') },
      '(`no-claim`): its detail',
    ],
    [
      'publish-failed',
      'a step failed after an open gate',
      { stopped: STEP_FAILED, gate: 'open' },
      /passed the gate.*publishing/,
    ],
    [
      'publish-failed',
      'the run was cancelled after an open gate',
      { stopped: CANCEL, gate: 'open' },
      /passed the gate.*cancelled/,
    ],
    [
      'publish-failed',
      'a limit did not keep the gate closed',
      { stopped: STEP_FAILED, gate: 'open', limit: USAGE },
      'passed the gate',
    ],
    [
      'failed',
      'the agent ran the gate itself, and then crashed',
      { stopped: CRASH, gate: 'open' },
      'stopped as failed',
    ],
    ['usage-limit', 'that is why the agent exited', { stopped: CRASH, limit: USAGE }, /usage limit$/],
    [
      'auth-failed',
      'that is why it made no claim',
      { limit: { cause: 'auth-failed' }, gate: closed('no-claim') },
      'its key',
    ],
    ['turn-limit', 'the agent exited 0 at its last turn', { limit: { cause: 'turn-limit' } }, 'turns'],
    ['cancelled', 'someone ended the wait for a limit', { stopped: CANCEL, limit: USAGE }, 'stopped as cancelled'],
    ['no-gate', 'nothing stopped the pass', {}, 'added nothing and ran no gate'],
  ])('of an unfinished pass is %s when %s', (cause, _, facts, says) => {
    const stopped = whyStopped('unfinished', { gate: 'none', ...facts });
    expect(stopped.cause).toBe(cause);
    expect(stopped.why).toMatch(says);
  });

  it.each([
    ['open', 'not-published'],
    ['none', 'no-gate'],
  ])('of kept work, with the gate %s, is %s', (gate, cause) => {
    expect(whyStopped('kept', { gate })).toEqual({ cause, why: expect.stringContaining('not seen published') });
  });

  it.each(['complete', 'published', 'nothing-to-do'])('is absent for the ending %s', (ending) => {
    expect(whyStopped(ending, { gate: 'open', limit: USAGE })).toBeUndefined();
  });

  it('comes with the time at which a usage limit resets', () => {
    const stopped = whyStopped('unfinished', { gate: 'none', limit: { ...USAGE, resetsAt: Date.parse(RESET) } });
    expect(stopped).toEqual({ ...USAGE, resetsAt: RESET, why: expect.stringContaining('2030-05-01 12:30 UTC') });
  });

  it('comes with what `verify` printed', () => {
    const stopped = whyStopped('unfinished', { gate: closed('verify-failed', '1 failing'), stopped: STEP_FAILED });
    expect(stopped).toMatchObject({ cause: 'verify-failed', verifyOutput: '1 failing' });
  });
});
