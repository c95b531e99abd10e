'use strict';
var import_chunk_SFJK5FF3 = require("./chunks/chunk-SFJK5FF3.js");
var import_chunk_47XHNWIV = require("./chunks/chunk-47XHNWIV.js");
var import_chunk_TX4O6S27 = require("./chunks/chunk-TX4O6S27.js");
var import_chunk_DNY7WZR5 = require("./chunks/chunk-DNY7WZR5.js");
var import_chunk_MICYAPSV = require("./chunks/chunk-MICYAPSV.js");
var import_chunk_DAUDYQXB = require("./chunks/chunk-DAUDYQXB.js");
var import_chunk_FMQHZZ36 = require("./chunks/chunk-FMQHZZ36.js");
var import_chunk_5KPP3E7K = require("./chunks/chunk-5KPP3E7K.js");
var import_chunk_R3RKZ3FG = require("./chunks/chunk-R3RKZ3FG.js");
var import_chunk_SM7QLDAM = require("./chunks/chunk-SM7QLDAM.js");
var import_chunk_WTZCLCI2 = require("./chunks/chunk-WTZCLCI2.js");
var import_chunk_AWSSKYKB = require("./chunks/chunk-AWSSKYKB.js");
var import_chunk_KB6HTVSY = require("./chunks/chunk-KB6HTVSY.js");
var import_chunk_4YLV6RES = require("./chunks/chunk-4YLV6RES.js");
var import_chunk_Y5SMBJFE = require("./chunks/chunk-Y5SMBJFE.js");
var import_chunk_VBUYOXLR = require("./chunks/chunk-VBUYOXLR.js");
var import_chunk_53M6FG46 = require("./chunks/chunk-53M6FG46.js");
var import_chunk_UDRQF457 = require("./chunks/chunk-UDRQF457.js");
var import_chunk_ODEZQP6P = require("./chunks/chunk-ODEZQP6P.js");
var import_chunk_U347GYDH = require("./chunks/chunk-U347GYDH.js");
var import_chunk_NMCUVWOK = require("./chunks/chunk-NMCUVWOK.js");
var import_chunk_5PP7YP2D = require("./chunks/chunk-5PP7YP2D.js");
var import_chunk_YLHIQNQL = require("./chunks/chunk-YLHIQNQL.js");
var import_chunk_UBGE4JEU = require("./chunks/chunk-UBGE4JEU.js");
var import_chunk_YGMBGPPY = require("./chunks/chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunks/chunk-JVTSDTPX.js");
var import_chunk_XQQVUU2G = require("./chunks/chunk-XQQVUU2G.js");
var import_chunk_PTDG7T6Y = require("./chunks/chunk-PTDG7T6Y.js");
var import_chunk_7XR56MUL = require("./chunks/chunk-7XR56MUL.js");
var import_chunk_OWYEN6GX = require("./chunks/chunk-OWYEN6GX.js");
var import_chunk_GTS7N6C2 = require("./chunks/chunk-GTS7N6C2.js");
var import_chunk_RTC4DEY3 = require("./chunks/chunk-RTC4DEY3.js");
var import_chunk_KIZ6KU7F = require("./chunks/chunk-KIZ6KU7F.js");
var import_node_fs = require("node:fs");
var write = (text) => void (0, import_chunk_GTS7N6C2.ifRoom)(() => (0, import_node_fs.writeSync)(2, `${text}
`));
var secrets = new import_chunk_UBGE4JEU.KnownSecrets();
var log = new import_chunk_UBGE4JEU.Log({ info: write, progress: write, warning: write, error: write }, secrets.redact);
(0, import_chunk_YLHIQNQL.runProcess)(async () => {
  try {
    await (0, import_chunk_SFJK5FF3.watch)((0, import_chunk_NMCUVWOK.openPass)(process.argv[2]), { log, secrets });
  } catch (error) {
    log.error((0, import_chunk_RTC4DEY3.describeFailure)(error));
    process.exitCode = 1;
  }
});
