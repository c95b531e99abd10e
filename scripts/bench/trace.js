// For --trace: when each request of a step arrived and was answered, and when each program that it started ran.
import { subscribe } from 'node:diagnostics_channel';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { number } from './report.js';

export const now = () => performance.timeOrigin + performance.now();

const programLog = (file) => `
const processes = require('node:child_process');
const now = () => performance.timeOrigin + performance.now();
const log = (began, args) =>
  require('node:fs').appendFileSync(${JSON.stringify(file)}, JSON.stringify({ began, ended: now(), args }) + '\\n');
const { spawn } = processes.ChildProcess.prototype;
processes.ChildProcess.prototype.spawn = function (options) {
  const began = now();
  this.once('exit', () => log(began, options.args));
  return spawn.call(this, options);
};`;

function describeRequest({ name, writes, body, headers }) {
  if (name === 'git hello') return `${name}, to ${writes ? 'push' : 'fetch'}`;
  if (name === 'git push') return `${name}, ${number(body.length)} bytes`;
  if (name !== 'git fetch') return name;
  const text = (headers['content-encoding'] === 'gzip' ? gunzipSync(body) : body).toString();
  return `git ${/command=([a-z]+(?:-[a-z]+)*)/.exec(text)?.[1] ?? 'fetch'}`;
}

function describeProgram([program, ...args]) {
  const words = args.filter((word, index) => word !== '-c' && args[index - 1] !== '-c');
  return [program.split('/').at(-1), ...words].join(' ').replace(/\s+/g, ' ').slice(0, 100);
}

export class Tracer {
  /** By the request's headers, which are the one object that the stand-in keeps of it. */
  #times = new WeakMap();
  #steps = new Map();

  constructor() {
    subscribe('http.server.request.start', ({ request }) => this.#times.set(request.headers, { began: now() }));
    subscribe('http.server.response.finish', ({ request }) => (this.#times.get(request.headers).ended = now()));
  }

  follow(job) {
    writeFileSync(join(job.folder, 'programs'), '');
    job.preload(programLog(join(job.folder, 'programs')));
  }

  /** Keeps the latest step of each title. */
  record(title, job, { began, ms, requests }) {
    const programs = readFileSync(join(job.folder, 'programs'), 'utf8').split('\n').filter(Boolean).map(JSON.parse);
    const events = [
      ...requests.map((request, index) => ({
        ...this.#times.get(request.headers),
        what: `request ${index + 1}: ${describeRequest(request)}`,
      })),
      ...programs.map(({ args, ...times }) => ({ ...times, what: `    ${describeProgram(args)}` })),
    ];
    const at = (time) => (time ? number(time - began) : '').padStart(7);
    const lines = events
      .filter((event) => event.began >= began)
      .sort((a, b) => a.began - b.began)
      .map((event) => `${at(event.began)}${at(event.ended)}  ${event.what}`);
    this.#steps.set(title, [`\n${title}, in ms:`, '   from     to', ...lines, `${at(began + ms).padStart(14)}  exit`]);
  }

  print() {
    for (const lines of this.#steps.values()) console.log(lines.join('\n'));
  }
}
