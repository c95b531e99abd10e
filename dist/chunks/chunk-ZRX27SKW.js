'use strict';
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  entryScripts: () => entryScripts,
  processStart: () => processStart,
  start: () => start
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_EG4FTMEE = require("./chunk-EG4FTMEE.js");
var import_chunk_HYSW3P5S = require("./chunk-HYSW3P5S.js");
var import_chunk_TZ34IV6B = require("./chunk-TZ34IV6B.js");
var import_chunk_HUHIJWH4 = require("./chunk-HUHIJWH4.js");
var import_chunk_DQ2YPELT = require("./chunk-DQ2YPELT.js");
var import_chunk_D3EY52JN = require("./chunk-D3EY52JN.js");
var import_chunk_DVGEU4KQ = require("./chunk-DVGEU4KQ.js");
var import_chunk_PWB5IVCE = require("./chunk-PWB5IVCE.js");
var import_chunk_PLE553WU = require("./chunk-PLE553WU.js");
var import_chunk_QSBMPSML = require("./chunk-QSBMPSML.js");
var import_chunk_UDQPZSMS = require("./chunk-UDQPZSMS.js");
var import_chunk_3DYYIPKJ = require("./chunk-3DYYIPKJ.js");
var import_node_path = require("node:path");
var import_node_util = require("node:util");
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");
var HOLDS_SECRET = /(TOKEN|SECRET|PASSWORD|PASS|PWD|(API|ACCESS|SECRET|PRIVATE)_?KEY)$/i;
async function secretsInDotenv(worktree, store, base) {
  const { root } = worktree.layout;
  const names = (0, import_chunk_PLE553WU.entriesOf)(root).flatMap((entry) => entry.isFile() && /^\.env\b/.test(entry.name) ? entry.name : []);
  const tracked = await store.entries(base, names.filter(import_chunk_PWB5IVCE.hasSecretName));
  const secret = names.filter((name) => (0, import_chunk_PWB5IVCE.hasSecretName)(name) && !tracked.has(name));
  const read = (name) => (0, import_chunk_UDQPZSMS.readIfPresent)((0, import_node_path.join)(root, name)) ?? "";
  const harmless = secret[0] ? names.filter((name) => !secret.includes(name)).map(read) : [];
  const variables = secret.flatMap((name) => Object.entries((0, import_node_util.parseEnv)(read(name))));
  return variables.flatMap(
    ([name, value = ""]) => HOLDS_SECRET.test(name) ? (0, import_chunk_3DYYIPKJ.secretsInEnvironment)({ [name]: value }) : (0, import_chunk_3DYYIPKJ.passwordIn)(value)
  ).filter((value) => !harmless.some((text) => text.includes(value)));
}
async function checkThatSavingWorks({
  pass,
  remote,
  forge,
  log
}) {
  const { name } = pass.settings;
  const branch = (0, import_chunk_PLE553WU.branchName)(name, pass.subject, pass.host.run);
  const push = async () => {
    try {
      await remote.rehearsePush(pass.start.base, branch);
    } catch (error) {
      const refusal = error instanceof import_chunk_PLE553WU.GitError ? (0, import_chunk_PLE553WU.classifyRefusal)(error.output, (0, import_chunk_PLE553WU.branchPattern)(name)) : void 0;
      if (refusal?.kind === "barred") log.warn(`Work cannot be saved: ${refusal.advice}.`);
      else if (refusal?.kind !== "moved") throw error;
    }
  };
  const [rules] = await Promise.all([
    log.attempt("read the repository's rulesets", () => forge?.barringRules(branch)),
    log.attempt("try the push that saving needs", push)
  ]);
  if (rules && rules.length > 0) {
    const remedy = `Exclude ${(0, import_chunk_3DYYIPKJ.code)((0, import_chunk_PLE553WU.branchPattern)(name))} from that ruleset, or let the token bypass it.`;
    log.warn(`Work may not be saved: a ruleset applies ${(0, import_chunk_3DYYIPKJ.codeList)(rules)} to checkpoint branches. ${remedy}`);
  }
}
async function clearEarlierPass(root) {
  const folder = (0, import_chunk_UDQPZSMS.passOfCheckout)(root);
  const files = (0, import_chunk_UDQPZSMS.passFiles)(folder ?? "");
  const pass = folder ? files.pass.read() : void 0;
  if (!pass) return;
  if (pass.owner ? (0, import_chunk_QSBMPSML.liveness)(pass.owner) !== "gone" : (0, import_chunk_D3EY52JN.isWatched)({ pass, files })) {
    throw new import_chunk_3DYYIPKJ.Problem("A pass is already under way in this checkout. End it with `checkpoint finish` first.", "usage");
  }
  await (0, import_chunk_D3EY52JN.stopWatchdog)({ pass, files });
  (0, import_chunk_UDQPZSMS.remove)(files.folder);
}
function warnOfLeftovers({ pass, log }, { verdict, saved }) {
  const refused = (0, import_chunk_PLE553WU.byPath)(verdict.verdict === "clean" ? saved?.changes ?? [] : []);
  const leftovers = (0, import_chunk_PLE553WU.pathsOf)(pass.start.preexisting.changes).filter((path) => refused.has(path));
  if (leftovers.length === 0) return;
  log.warn(`This pass saves ${(0, import_chunk_3DYYIPKJ.codeList)(leftovers)} only if it edits them: they were changed before it began.`);
}
async function removeSpentLabels({ pass, forge, log }, labels) {
  const { name } = pass.settings;
  const spent = [...Object.values((0, import_chunk_DQ2YPELT.overrideLabels)(name)), ...pass.host.automatic ? [] : [(0, import_chunk_DQ2YPELT.needsHumanLabel)(name)]];
  for (const label of labels.filter((candidate) => spent.includes(candidate.toLowerCase()))) {
    await log.attempt(`remove the label ${(0, import_chunk_3DYYIPKJ.code)(label)}`, () => forge?.issue(pass.subject).removeLabel(label));
  }
}
async function saveRestored(context) {
  let tree;
  await import_chunk_DVGEU4KQ.Saver.withLock(context, async (saver) => {
    const workspace = await (0, import_chunk_DVGEU4KQ.readWorkspace)(context, true);
    const work = await (0, import_chunk_PWB5IVCE.buildWork)(context, workspace, workspace.refs.HEAD, workspace.busy);
    tree = work.tree;
    await saver.save(work, "resume");
  }).catch((error) => {
    context.log.warn((0, import_chunk_DVGEU4KQ.notSaved)(context, error).message);
  });
  return tree;
}
async function stop(context, report) {
  const { pass, forge, log } = context;
  if (pass.began.reason === "pass-limit") {
    await log.attempt("add the label", () => forge?.issue(pass.subject).addLabel((0, import_chunk_DQ2YPELT.needsHumanLabel)(pass.settings.name)));
  }
  const notice = (0, import_chunk_HUHIJWH4.renderNotice)(report, [...log.warnings]);
  await (0, import_chunk_TZ34IV6B.notify)(context, notice, true);
  return { report, deadline: pass.deadline, notice };
}
async function completeRecord(context, evaluation) {
  const { pass, forge, log } = context;
  const reviewed = pass.pull && forge?.hasGraphql ? forge.threads(pass.subject) : void 0;
  const resumed = pass.began.verdict === "resume";
  const [threads, tree = pass.start.tree] = await Promise.all([
    log.attempt("read the review threads, so none can be resolved", async () => (await reviewed?.list())?.threads),
    resumed ? saveRestored(context) : void 0,
    !resumed && !pass.pull?.fork && checkThatSavingWorks(context),
    removeSpentLabels(context, evaluation.task.labels)
  ]);
  return { ...pass, threads, start: { ...pass.start, tree } };
}
async function begin(request, folder, services) {
  const { log } = services;
  const opened = await (0, import_chunk_PLE553WU.openRepo)(request, folder, services);
  const { repo, found } = opened;
  await clearEarlierPass(found.layout.root);
  if (request.inputs.secrets?.some((line) => line.length < import_chunk_3DYYIPKJ.SHORTEST_SECRET)) {
    log.progress(
      `Lines of \`secrets\` under ${import_chunk_3DYYIPKJ.SHORTEST_SECRET} characters are not looked for: they would match anywhere.`
    );
  }
  const evaluation = await (0, import_chunk_EG4FTMEE.restore)(repo, await (0, import_chunk_EG4FTMEE.evaluate)(opened, request), folder);
  const files = (0, import_chunk_UDQPZSMS.passFiles)(folder);
  const beginning = { ...repo, files, pass: await (0, import_chunk_EG4FTMEE.newPass)(opened, request, evaluation) };
  const report = (0, import_chunk_EG4FTMEE.startReportOf)(repo, request.inputs, evaluation, beginning.pass.id);
  if (evaluation.verdict.verdict === "stop") return stop(beginning, report);
  const journal = (0, import_chunk_EG4FTMEE.carriedJournal)(evaluation);
  for (const record of journal.records) files.journal.add(record);
  files.access.write(opened.access);
  const inDotenv = await log.attempt(
    "read the `.env` files",
    () => secretsInDotenv(repo.worktree, repo.store, evaluation.preexisting.base)
  );
  files.secrets.slot("start").write({ values: [...opened.secrets, ...inDotenv ?? []] });
  warnOfLeftovers(beginning, evaluation);
  const pass = await completeRecord(beginning, evaluation);
  const context = { ...beginning, pass };
  files.startReport.write(report);
  files.pass.write(pass);
  (0, import_chunk_UDQPZSMS.pointTo)(found.layout.root, folder);
  const { restored: dependenciesRestored, remark } = await (0, import_chunk_HYSW3P5S.restoreDependencies)(repo.worktree, pass.keeping);
  const briefing = services.secrets.redact((0, import_chunk_EG4FTMEE.briefingOf)(pass, report, evaluation));
  (0, import_chunk_UDQPZSMS.replaceFile)(files.briefing, briefing);
  const binFolder = (0, import_chunk_UDQPZSMS.writeShims)(folder, request.cliScript);
  await log.attempt("start the background saver", () => (0, import_chunk_D3EY52JN.startWatchdog)(context));
  const notice = (0, import_chunk_HUHIJWH4.renderNotice)(report, [...log.warnings]);
  await (0, import_chunk_TZ34IV6B.notify)(context, notice, pass.began.reason !== "no-checkpoint" || log.warnings.size > 0);
  const running = { folder, briefing, briefingFile: files.briefing, binFolder, dependenciesRestored };
  return { report, deadline: pass.deadline, notice, remark, running };
}
async function start(request, services) {
  const folder = (0, import_chunk_UDQPZSMS.createStateFolder)();
  let started;
  try {
    return started = await begin(request, folder, services);
  } finally {
    if (!started?.running) (0, import_chunk_UDQPZSMS.remove)(folder);
  }
}
function entryScripts() {
  const folder = (0, import_node_path2.dirname)((0, import_node_fs.realpathSync)(process.argv[1] ?? "."));
  return { cliScript: (0, import_node_path2.join)(folder, "cli.js"), watchdogScript: (0, import_node_path2.join)(folder, "watchdog.js") };
}
var processStart = () => Math.round(performance.timeOrigin);
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  entryScripts,
  processStart,
  start
});
