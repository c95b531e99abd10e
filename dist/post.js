'use strict';
var import_chunk_VZDYLQET = require("./chunks/chunk-VZDYLQET.js");
var import_chunk_HYSW3P5S = require("./chunks/chunk-HYSW3P5S.js");
var import_chunk_EMGPJH7F = require("./chunks/chunk-EMGPJH7F.js");
var import_chunk_TZ34IV6B = require("./chunks/chunk-TZ34IV6B.js");
var import_chunk_AM4JKZ53 = require("./chunks/chunk-AM4JKZ53.js");
var import_chunk_HUHIJWH4 = require("./chunks/chunk-HUHIJWH4.js");
var import_chunk_FEMEMWFO = require("./chunks/chunk-FEMEMWFO.js");
var import_chunk_DQ2YPELT = require("./chunks/chunk-DQ2YPELT.js");
var import_chunk_BZHLMBD2 = require("./chunks/chunk-BZHLMBD2.js");
var import_chunk_WKCTBL2I = require("./chunks/chunk-WKCTBL2I.js");
var import_chunk_UJSQF5RI = require("./chunks/chunk-UJSQF5RI.js");
var import_chunk_D3EY52JN = require("./chunks/chunk-D3EY52JN.js");
var import_chunk_DVGEU4KQ = require("./chunks/chunk-DVGEU4KQ.js");
var import_chunk_ZY73KWGH = require("./chunks/chunk-ZY73KWGH.js");
var import_chunk_PWB5IVCE = require("./chunks/chunk-PWB5IVCE.js");
var import_chunk_NSWVDCNT = require("./chunks/chunk-NSWVDCNT.js");
var import_chunk_PLE553WU = require("./chunks/chunk-PLE553WU.js");
var import_chunk_VQIZ3B72 = require("./chunks/chunk-VQIZ3B72.js");
var import_chunk_CG4AP27G = require("./chunks/chunk-CG4AP27G.js");
var import_chunk_QSBMPSML = require("./chunks/chunk-QSBMPSML.js");
var import_chunk_FM4YWBYL = require("./chunks/chunk-FM4YWBYL.js");
var import_chunk_KRDD2MWG = require("./chunks/chunk-KRDD2MWG.js");
var import_chunk_UDQPZSMS = require("./chunks/chunk-UDQPZSMS.js");
var import_chunk_YLHIQNQL = require("./chunks/chunk-YLHIQNQL.js");
var import_chunk_UKMTDGQU = require("./chunks/chunk-UKMTDGQU.js");
var import_chunk_IWNJNM7M = require("./chunks/chunk-IWNJNM7M.js");
var import_chunk_3DYYIPKJ = require("./chunks/chunk-3DYYIPKJ.js");
var import_chunk_6BE4TUKZ = require("./chunks/chunk-6BE4TUKZ.js");
var import_chunk_KIZ6KU7F = require("./chunks/chunk-KIZ6KU7F.js");
(0, import_chunk_UJSQF5RI.runStep)(async () => {
  const folder = (0, import_chunk_UJSQF5RI.getState)("pass");
  if (!folder) return;
  const { log } = import_chunk_UJSQF5RI.services;
  let context;
  try {
    context = (0, import_chunk_PLE553WU.joinPass)((0, import_chunk_UDQPZSMS.openPass)(folder), import_chunk_UJSQF5RI.services, "hurried", (0, import_chunk_UJSQF5RI.getInput)("token"));
  } catch (error) {
    const cause = error instanceof import_chunk_3DYYIPKJ.Problem && error.exit === "noPass" ? "A step removed it from RUNNER_TEMP." : (0, import_chunk_3DYYIPKJ.explain)(error);
    throw new import_chunk_3DYYIPKJ.Problem(`The pass's state is unreadable, so work since the last snapshot could not be saved. ${cause}`);
  }
  const outcome = await log.attempt(
    "read `outcome`",
    () => (0, import_chunk_FM4YWBYL.parseInput)("outcome", (0, import_chunk_UJSQF5RI.getInput)("outcome")) ?? "success"
  );
  const { notice, remark, failure } = await (0, import_chunk_VZDYLQET.finish)(context, outcome ?? "failure");
  log.info((0, import_chunk_HUHIJWH4.plainNotice)((0, import_chunk_WKCTBL2I.paragraphs)(notice, remark)));
  await (0, import_chunk_UJSQF5RI.summarise)((0, import_chunk_WKCTBL2I.paragraphs)(notice, remark));
  if (failure) throw failure;
});
