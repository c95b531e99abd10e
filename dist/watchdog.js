'use strict';
var import_chunk_VKVTN42K = require("./chunks/chunk-VKVTN42K.js");
var import_chunk_BIDYMY2N = require("./chunks/chunk-BIDYMY2N.js");
var import_chunk_TX4O6S27 = require("./chunks/chunk-TX4O6S27.js");
var import_chunk_JI5TLW4E = require("./chunks/chunk-JI5TLW4E.js");
var import_chunk_ALHOB73G = require("./chunks/chunk-ALHOB73G.js");
var import_chunk_DAUDYQXB = require("./chunks/chunk-DAUDYQXB.js");
var import_chunk_M4S3UJXQ = require("./chunks/chunk-M4S3UJXQ.js");
var import_chunk_3NWPRLQC = require("./chunks/chunk-3NWPRLQC.js");
var import_chunk_NW47WEYY = require("./chunks/chunk-NW47WEYY.js");
var import_chunk_MYRB42Q6 = require("./chunks/chunk-MYRB42Q6.js");
var import_chunk_WTZCLCI2 = require("./chunks/chunk-WTZCLCI2.js");
var import_chunk_AWSSKYKB = require("./chunks/chunk-AWSSKYKB.js");
var import_chunk_Y5B7E4O5 = require("./chunks/chunk-Y5B7E4O5.js");
var import_chunk_TLYWLRHR = require("./chunks/chunk-TLYWLRHR.js");
var import_chunk_RMVYMTRI = require("./chunks/chunk-RMVYMTRI.js");
var import_chunk_VBUYOXLR = require("./chunks/chunk-VBUYOXLR.js");
var import_chunk_CQY4NJ4T = require("./chunks/chunk-CQY4NJ4T.js");
var import_chunk_24EZD4UY = require("./chunks/chunk-24EZD4UY.js");
var import_chunk_OG2W722G = require("./chunks/chunk-OG2W722G.js");
var import_chunk_U347GYDH = require("./chunks/chunk-U347GYDH.js");
var import_chunk_VI634REA = require("./chunks/chunk-VI634REA.js");
var import_chunk_5PP7YP2D = require("./chunks/chunk-5PP7YP2D.js");
var import_chunk_YLHIQNQL = require("./chunks/chunk-YLHIQNQL.js");
var import_chunk_UBGE4JEU = require("./chunks/chunk-UBGE4JEU.js");
var import_chunk_YGMBGPPY = require("./chunks/chunk-YGMBGPPY.js");
var import_chunk_JVTSDTPX = require("./chunks/chunk-JVTSDTPX.js");
var import_chunk_XQQVUU2G = require("./chunks/chunk-XQQVUU2G.js");
var import_chunk_CYGGNZMF = require("./chunks/chunk-CYGGNZMF.js");
var import_chunk_IMFA67FB = require("./chunks/chunk-IMFA67FB.js");
var import_chunk_OWYEN6GX = require("./chunks/chunk-OWYEN6GX.js");
var import_chunk_FZVOAD6O = require("./chunks/chunk-FZVOAD6O.js");
var import_chunk_RTC4DEY3 = require("./chunks/chunk-RTC4DEY3.js");
var import_chunk_KIZ6KU7F = require("./chunks/chunk-KIZ6KU7F.js");
var import_node_fs = require("node:fs");
var write = (text) => void (0, import_chunk_FZVOAD6O.ifRoom)(() => (0, import_node_fs.writeSync)(2, `${text}
`));
var secrets = new import_chunk_UBGE4JEU.KnownSecrets();
var log = new import_chunk_UBGE4JEU.Log({ info: write, progress: write, warning: write, error: write }, secrets.redact);
(0, import_chunk_YLHIQNQL.runProcess)(async () => {
  try {
    await (0, import_chunk_VKVTN42K.watch)((0, import_chunk_VI634REA.openPass)(process.argv[2]), { log, secrets });
  } catch (error) {
    log.error((0, import_chunk_RTC4DEY3.describeFailure)(error));
    process.exitCode = 1;
  }
});
