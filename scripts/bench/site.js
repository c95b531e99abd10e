import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { git } from '../../__tests__/rig/local-git.js';
import { World } from '../../__tests__/rig/world.js';
import { number } from './report.js';
import { now } from './trace.js';

const FOLDER_SIZE = 100;
const BASELINE = 'git add -A && git commit -qm Save && git push -q origin HEAD:refs/heads/baseline';
const pathOf = (index) => `src/part-${Math.floor(index / FOLDER_SIZE)}/file-${index}.js`;
const source = (index, version) =>
  Array.from({ length: 20 }, (_, line) => `export const value${line} = compute(${index}, ${version});\n`).join('');

/** Adds to each result how long the process took, and the requests that it made. */
function timed(job, tracer) {
  tracer?.follow(job);
  const exec = job.exec.bind(job);
  job.exec = async (...args) => {
    const [began, before] = [now(), job.hub.requests.length];
    const result = await exec(...args);
    return { ...result, began, ms: now() - began, requests: job.hub.requests.slice(before) };
  };
  return job;
}

/** A remote with `files` files, a depth-1 checkout that all our passes use, and another for the baseline. */
export class Site {
  #jobs = [];
  #version = 0;
  #ours;
  #theirs;

  /** `latency` is how many milliseconds each request waits for its answer. */
  static async using({ files, changed = 20, latency = 0, tracer }, use) {
    const all = Array.from({ length: files }, (_, index) => [pathOf(index), source(index, 0)]);
    const world = await World.create({ files: Object.fromEntries(all) });
    try {
      const { repository, hub } = world;
      hub.latency = latency;
      const site = Object.assign(new Site(), {
        world,
        repository,
        hub,
        files,
        changed,
        tracer,
        size: `${number(files)} files${latency > 0 ? `, ${latency} ms a request` : ''}`,
      });
      return await use(site);
    } finally {
      await world.close();
    }
  }

  /** Both sides get a warm page cache and an index written a second after the files, so that none is racily clean. */
  async #checkout() {
    const job = timed(this.world.dispatch());
    await sleep(1100);
    job.git('status', '--short');
    execFileSync('sync', ['--file-system', job.workspace]);
    return job;
  }

  /** A new job on our checkout. A clone of the largest size for each would outlast all the measurements. */
  async job() {
    const { workspace } = (this.#ours ??= await this.#checkout());
    const job = Object.assign(this.world.dispatch({ ref: null, env: { GITHUB_WORKSPACE: workspace } }), { workspace });
    job.git('reset', '--quiet', '--hard');
    this.#jobs.push(job);
    return timed(job, this.tracer);
  }

  trace(title, job, step) {
    this.tracer?.record(`${title}, ${this.size}`, job, step);
  }

  /** After the target has moved. */
  forgetCheckout() {
    this.#ours = undefined;
  }

  /** Rewrites the same files, spread evenly over the folders, with content that the remote has never seen. */
  edit(job) {
    const version = ++this.#version;
    const indexes = Array.from({ length: this.changed }, (_, nth) => Math.floor((nth * this.files) / this.changed));
    const edits = indexes.map((index) => [pathOf(index), source(index, version)]);
    for (const [path, content] of edits) writeFileSync(join(job.workspace, path), content);
    return edits;
  }

  holds(revision, edits) {
    const input = edits.map(([path]) => `${revision}:${path}\n`).join('');
    const wanted = edits.map(([, content]) => `#\n${content}\n`).join('');
    return git(this.repository.dir, ['cat-file', '--batch=#'], { input }) === wanted.trimEnd();
  }

  assertHolds(branch, edits) {
    assert.ok(this.holds(branch, edits), `${branch} lacks the edits`);
  }

  branchOf(job) {
    return this.world.checkpoints().find((branch) => branch.endsWith(`-${job.run}`)) ?? assert.fail(job.transcript);
  }

  async baseline() {
    const job = (this.#theirs ??= await this.#checkout());
    const edits = this.edit(job);
    const { code, log, ms } = await job.sh(BASELINE);
    assert.equal(code, 0, log);
    this.assertHolds('baseline', edits);
    return ms;
  }

  /** The checkpoints and comments as they stand. */
  mark() {
    const heads = this.repository.heads();
    const tips = this.world.checkpoints().map((branch) => [branch, heads[branch]]);
    return { tips, comments: [...this.world.issue.comments] };
  }

  /** Ends our jobs and goes back to a mark, or to the beginning, so that each round finds the same. */
  async rewind({ tips = [], comments = [] } = {}) {
    for (const job of this.#jobs.splice(0)) await job.kill();
    for (const branch of this.world.checkpoints()) this.repository.git('update-ref', '-d', `refs/heads/${branch}`);
    for (const [branch, tip] of tips) this.repository.git('update-ref', `refs/heads/${branch}`, tip);
    this.world.issue.comments = [...comments];
  }
}
