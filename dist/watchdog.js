'use strict';
var import_chunk_RDMI64FD = require("./chunks/chunk-RDMI64FD.js");
var import_chunk_Q5FF5OPR = require("./chunks/chunk-Q5FF5OPR.js");
var import_chunk_ZI3TNJF4 = require("./chunks/chunk-ZI3TNJF4.js");
var import_chunk_FCCTZJLJ = require("./chunks/chunk-FCCTZJLJ.js");
var import_chunk_TLL6B22Z = require("./chunks/chunk-TLL6B22Z.js");
var import_chunk_MANQJM6U = require("./chunks/chunk-MANQJM6U.js");
var import_chunk_STPCGI3Q = require("./chunks/chunk-STPCGI3Q.js");
var import_chunk_IJXFHJOS = require("./chunks/chunk-IJXFHJOS.js");
var import_chunk_GWVAKTBZ = require("./chunks/chunk-GWVAKTBZ.js");
var import_chunk_SIFRZXN3 = require("./chunks/chunk-SIFRZXN3.js");
var import_chunk_UB6IN6H5 = require("./chunks/chunk-UB6IN6H5.js");
var import_chunk_ITLR66NP = require("./chunks/chunk-ITLR66NP.js");
var import_chunk_4DRPCB46 = require("./chunks/chunk-4DRPCB46.js");
var import_chunk_ZC7QNHMV = require("./chunks/chunk-ZC7QNHMV.js");
var import_chunk_IU64P565 = require("./chunks/chunk-IU64P565.js");
var import_chunk_IAGYXXMU = require("./chunks/chunk-IAGYXXMU.js");
var import_chunk_MQYKFKU2 = require("./chunks/chunk-MQYKFKU2.js");
var import_chunk_3GAZ5LUJ = require("./chunks/chunk-3GAZ5LUJ.js");
var import_chunk_W6XFSCTM = require("./chunks/chunk-W6XFSCTM.js");
var import_chunk_JV7XAKR7 = require("./chunks/chunk-JV7XAKR7.js");
var import_chunk_GDGYAUIS = require("./chunks/chunk-GDGYAUIS.js");
var import_chunk_4VIVRXLS = require("./chunks/chunk-4VIVRXLS.js");
var import_chunk_K22KJLMJ = require("./chunks/chunk-K22KJLMJ.js");
var import_chunk_JC6DX2EX = require("./chunks/chunk-JC6DX2EX.js");
var import_chunk_V5M66XOS = require("./chunks/chunk-V5M66XOS.js");
var import_chunk_ZRXA5CPP = require("./chunks/chunk-ZRXA5CPP.js");
var import_chunk_3QLMD3I6 = require("./chunks/chunk-3QLMD3I6.js");
var import_chunk_ITUZQG74 = require("./chunks/chunk-ITUZQG74.js");
var import_chunk_JGZ7KM2E = require("./chunks/chunk-JGZ7KM2E.js");
var import_chunk_KIZ6KU7F = require("./chunks/chunk-KIZ6KU7F.js");
var write = (text) => void process.stderr.write(`${text}
`);
var log = new import_chunk_JV7XAKR7.Log({ info: write, progress: write, warning: write, error: write });
(0, import_chunk_W6XFSCTM.runProcess)(async () => {
  try {
    await (0, import_chunk_RDMI64FD.watch)((0, import_chunk_IAGYXXMU.openPass)(process.argv[2]), { log });
  } catch (error) {
    log.error((0, import_chunk_V5M66XOS.explain)(error));
    process.exitCode = 1;
  }
});
