'use strict';
var import_chunk_D3EY52JN = require("./chunks/chunk-D3EY52JN.js");
var import_chunk_DVGEU4KQ = require("./chunks/chunk-DVGEU4KQ.js");
var import_chunk_ZY73KWGH = require("./chunks/chunk-ZY73KWGH.js");
var import_chunk_PWB5IVCE = require("./chunks/chunk-PWB5IVCE.js");
var import_chunk_NSWVDCNT = require("./chunks/chunk-NSWVDCNT.js");
var import_chunk_PLE553WU = require("./chunks/chunk-PLE553WU.js");
var import_chunk_VQIZ3B72 = require("./chunks/chunk-VQIZ3B72.js");
var import_chunk_CG4AP27G = require("./chunks/chunk-CG4AP27G.js");
var import_chunk_QSBMPSML = require("./chunks/chunk-QSBMPSML.js");
var import_chunk_UDQPZSMS = require("./chunks/chunk-UDQPZSMS.js");
var import_chunk_YLHIQNQL = require("./chunks/chunk-YLHIQNQL.js");
var import_chunk_UKMTDGQU = require("./chunks/chunk-UKMTDGQU.js");
var import_chunk_IWNJNM7M = require("./chunks/chunk-IWNJNM7M.js");
var import_chunk_3DYYIPKJ = require("./chunks/chunk-3DYYIPKJ.js");
var import_chunk_KIZ6KU7F = require("./chunks/chunk-KIZ6KU7F.js");
var write = (text) => void process.stderr.write(`${text}
`);
var secrets = new import_chunk_3DYYIPKJ.KnownSecrets();
var log = new import_chunk_3DYYIPKJ.Log({ info: write, progress: write, warning: write, error: write }, secrets.redact);
(0, import_chunk_YLHIQNQL.runProcess)(async () => {
  try {
    await (0, import_chunk_D3EY52JN.watch)((0, import_chunk_UDQPZSMS.openPass)(process.argv[2]), { log, secrets });
  } catch (error) {
    log.error((0, import_chunk_3DYYIPKJ.describeFailure)(error));
    process.exitCode = 1;
  }
});
