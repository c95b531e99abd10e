'use strict';
var import_chunk_5XWAGH7F = require("./chunks/chunk-5XWAGH7F.js");
var import_chunk_MGSHANL3 = require("./chunks/chunk-MGSHANL3.js");
var import_chunk_TX4O6S27 = require("./chunks/chunk-TX4O6S27.js");
var import_chunk_LSHJKGBA = require("./chunks/chunk-LSHJKGBA.js");
var import_chunk_GBDUVRD3 = require("./chunks/chunk-GBDUVRD3.js");
var import_chunk_DAUDYQXB = require("./chunks/chunk-DAUDYQXB.js");
var import_chunk_TRWXFPKM = require("./chunks/chunk-TRWXFPKM.js");
var import_chunk_QTUXJ26Y = require("./chunks/chunk-QTUXJ26Y.js");
var import_chunk_52A7IIK2 = require("./chunks/chunk-52A7IIK2.js");
var import_chunk_SW2YD5L2 = require("./chunks/chunk-SW2YD5L2.js");
var import_chunk_X3TMABVG = require("./chunks/chunk-X3TMABVG.js");
var import_chunk_AWSSKYKB = require("./chunks/chunk-AWSSKYKB.js");
var import_chunk_KW6FLSDN = require("./chunks/chunk-KW6FLSDN.js");
var import_chunk_S634LO6K = require("./chunks/chunk-S634LO6K.js");
var import_chunk_FU2HNDE6 = require("./chunks/chunk-FU2HNDE6.js");
var import_chunk_VBUYOXLR = require("./chunks/chunk-VBUYOXLR.js");
var import_chunk_DQPSW452 = require("./chunks/chunk-DQPSW452.js");
var import_chunk_ONRNTMSZ = require("./chunks/chunk-ONRNTMSZ.js");
var import_chunk_YXD2WRTH = require("./chunks/chunk-YXD2WRTH.js");
var import_chunk_5HIRD3H2 = require("./chunks/chunk-5HIRD3H2.js");
var import_chunk_YXMJ57VZ = require("./chunks/chunk-YXMJ57VZ.js");
var import_chunk_5PP7YP2D = require("./chunks/chunk-5PP7YP2D.js");
var import_chunk_YLHIQNQL = require("./chunks/chunk-YLHIQNQL.js");
var import_chunk_WZVDMYXA = require("./chunks/chunk-WZVDMYXA.js");
var import_chunk_YGMBGPPY = require("./chunks/chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunks/chunk-JVTSDTPX.js");
var import_chunk_SKTLXMD4 = require("./chunks/chunk-SKTLXMD4.js");
var import_chunk_G3U6SKUB = require("./chunks/chunk-G3U6SKUB.js");
var import_chunk_JC3JMRCN = require("./chunks/chunk-JC3JMRCN.js");
var import_chunk_OWYEN6GX = require("./chunks/chunk-OWYEN6GX.js");
var import_chunk_U2FKE4U5 = require("./chunks/chunk-U2FKE4U5.js");
var import_chunk_YKLBOFKQ = require("./chunks/chunk-YKLBOFKQ.js");
var import_chunk_KIZ6KU7F = require("./chunks/chunk-KIZ6KU7F.js");
var import_node_fs = require("node:fs");
var write = (text) => void (0, import_chunk_U2FKE4U5.ifRoom)(() => (0, import_node_fs.writeSync)(2, `${text}
`));
var secrets = new import_chunk_WZVDMYXA.KnownSecrets();
var log = new import_chunk_WZVDMYXA.Log({ info: write, progress: write, warning: write, error: write }, secrets.redact);
(0, import_chunk_YLHIQNQL.runProcess)(async () => {
  try {
    await (0, import_chunk_5XWAGH7F.watch)((0, import_chunk_YXMJ57VZ.openPass)(process.argv[2]), { log, secrets });
  } catch (error) {
    log.error((0, import_chunk_YKLBOFKQ.describeFailure)(error));
    process.exitCode = 1;
  }
});
