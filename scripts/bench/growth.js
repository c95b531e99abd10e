// Each case builds two sites, the second with ten times as much of one thing, and measures them in turn.
import { git } from '../../__tests__/rig/local-git.js';
import { ISSUE } from '../../__tests__/rig/world.js';
import { end, leaveCheckpoint, resumer } from './passes.js';
import { inTurn, number, ratio } from './report.js';
import { Site } from './site.js';
import { pluck } from './steps.js';

const FACTOR = 10;

/** `prepare` gives a function that measures one round, as times by the step's name. */
function tenfold({ noun, amount, limit, layout = () => ({ files: 1000 }), prepare }, { rounds }) {
  const more = amount * FACTOR;
  return Site.using(layout(amount), (small) =>
    Site.using(layout(more), async (large) => {
      const [few, many] = await inTurn(rounds, await prepare(small, amount), await prepare(large, more));
      return Object.keys(few[0]).map((step) =>
        ratio(
          `${step}, ${number(more)} ${noun}`,
          pluck(many, step),
          [`with ${number(amount)}`, pluck(few, step)],
          limit,
        ),
      );
    }),
  );
}

function starts(site, expected) {
  const resume = resumer(site, expected);
  return async () => ({ 'start with a resume': (await resume()).ms });
}

function wholePasses(site, expected) {
  const resume = resumer(site, expected);
  return async () => {
    const { job, ms } = await resume();
    return { 'start with a resume': ms, 'post step': (await end(site, job)).ms };
  };
}

export function history(options) {
  const prepare = async (site, commits) => {
    site.repository.grow('main', commits);
    const expected = await leaveCheckpoint(site);
    // Only a target that has moved makes the start read any history.
    site.repository.commit('main', { 'NEWS.md': 'Moved on.\n' });
    site.forgetCheckout();
    return starts(site, expected);
  };
  return tenfold({ noun: 'commits of history', amount: 1000, limit: 1.3, prepare }, options);
}

export function branches(options) {
  const prepare = async (site, count) => {
    const { repository } = site;
    repository.addBranches(['side'], repository.tip('main'));
    repository.grow('side', count);
    // Each has a tip of its own that the checkout lacks, as real branches do.
    const tips = repository.git('rev-list', 'main..side').split('\n');
    const input = tips.map((tip, index) => `create refs/heads/topic/${index} ${tip}\n`).join('');
    git(repository.dir, ['update-ref', '--stdin'], { input });
    repository.git('pack-refs', '--all');
    return starts(site, await leaveCheckpoint(site));
  };
  return tenfold({ noun: 'branches', amount: 500, limit: 1.3, prepare }, options);
}

export function comments(options) {
  const prepare = async (site, count) => {
    const expected = await leaveCheckpoint(site);
    for (let index = 0; index < count; index++) site.hub.comment(ISSUE, 'maintainer', `Remark ${index}. `.repeat(20));
    return starts(site, expected);
  };
  return tenfold({ noun: 'comments', amount: 50, limit: 1.3, prepare }, options);
}

export function changes(options) {
  const layout = (changed) => ({ files: 10_000, changed });
  const prepare = async (site) => wholePasses(site, await leaveCheckpoint(site));
  return tenfold({ noun: 'changed files', amount: 200, limit: FACTOR, layout, prepare }, options);
}

export function passes(options) {
  const prepare = async (site, count) => wholePasses(site, await leaveCheckpoint(site, count - 1));
  return tenfold({ noun: 'passes', amount: 3, limit: FACTOR, prepare }, options);
}
