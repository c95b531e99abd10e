'use strict';
var import_chunk_BWNNMGJJ = require("./chunks/chunk-BWNNMGJJ.js");
var import_chunk_KN3CCO4E = require("./chunks/chunk-KN3CCO4E.js");
var import_chunk_C5FPK4NP = require("./chunks/chunk-C5FPK4NP.js");
var import_chunk_EJPIWV7X = require("./chunks/chunk-EJPIWV7X.js");
var import_chunk_TLMDU7CY = require("./chunks/chunk-TLMDU7CY.js");
var import_chunk_XU5WZ3TD = require("./chunks/chunk-XU5WZ3TD.js");
var import_chunk_VVYIC37H = require("./chunks/chunk-VVYIC37H.js");
var import_chunk_ESOWSFZ6 = require("./chunks/chunk-ESOWSFZ6.js");
var import_chunk_553AZVBP = require("./chunks/chunk-553AZVBP.js");
var import_chunk_3HJGO2LB = require("./chunks/chunk-3HJGO2LB.js");
var import_chunk_2ULVJBOL = require("./chunks/chunk-2ULVJBOL.js");
var import_chunk_5WWA73XM = require("./chunks/chunk-5WWA73XM.js");
var import_chunk_ZPMINQUC = require("./chunks/chunk-ZPMINQUC.js");
var import_chunk_YTXHQCZY = require("./chunks/chunk-YTXHQCZY.js");
var import_chunk_W4SR5HFJ = require("./chunks/chunk-W4SR5HFJ.js");
var import_chunk_PSFZKUVC = require("./chunks/chunk-PSFZKUVC.js");
var import_chunk_GFT7FALJ = require("./chunks/chunk-GFT7FALJ.js");
var import_chunk_3DHL7XJN = require("./chunks/chunk-3DHL7XJN.js");
var import_chunk_6D2EUVJ2 = require("./chunks/chunk-6D2EUVJ2.js");
var import_chunk_W6XFSCTM = require("./chunks/chunk-W6XFSCTM.js");
var import_chunk_RWA73LXN = require("./chunks/chunk-RWA73LXN.js");
var import_chunk_H6WFXXJG = require("./chunks/chunk-H6WFXXJG.js");
var import_chunk_BGZX34H2 = require("./chunks/chunk-BGZX34H2.js");
var import_chunk_K22KJLMJ = require("./chunks/chunk-K22KJLMJ.js");
var import_chunk_JB3LARD4 = require("./chunks/chunk-JB3LARD4.js");
var import_chunk_7MFLUHOZ = require("./chunks/chunk-7MFLUHOZ.js");
var import_chunk_ZRXA5CPP = require("./chunks/chunk-ZRXA5CPP.js");
var import_chunk_U6WIE4PR = require("./chunks/chunk-U6WIE4PR.js");
var import_chunk_22ZTVYGA = require("./chunks/chunk-22ZTVYGA.js");
var import_chunk_VZLCVOUE = require("./chunks/chunk-VZLCVOUE.js");
var import_chunk_KIZ6KU7F = require("./chunks/chunk-KIZ6KU7F.js");
var write = (text) => void process.stderr.write(`${text}
`);
var log = new import_chunk_RWA73LXN.Log({ info: write, progress: write, warning: write, error: write });
(0, import_chunk_W6XFSCTM.runProcess)(async () => {
  try {
    await (0, import_chunk_BWNNMGJJ.watch)((0, import_chunk_GFT7FALJ.openPass)(process.argv[2]), { log });
  } catch (error) {
    log.error((0, import_chunk_7MFLUHOZ.explain)(error));
    process.exitCode = 1;
  }
});
