'use strict';
var import_chunk_JDGGSLSN = require("./chunks/chunk-JDGGSLSN.js");
var import_chunk_KFWBTAPE = require("./chunks/chunk-KFWBTAPE.js");
var import_chunk_VGYTJXRR = require("./chunks/chunk-VGYTJXRR.js");
var import_chunk_AAOKQ6V2 = require("./chunks/chunk-AAOKQ6V2.js");
var import_chunk_VUOMX5ZH = require("./chunks/chunk-VUOMX5ZH.js");
var import_chunk_ZZU5D4IG = require("./chunks/chunk-ZZU5D4IG.js");
var import_chunk_3GMD3CYL = require("./chunks/chunk-3GMD3CYL.js");
var import_chunk_ESOWSFZ6 = require("./chunks/chunk-ESOWSFZ6.js");
var import_chunk_VFMQOIVZ = require("./chunks/chunk-VFMQOIVZ.js");
var import_chunk_MF3QWUYI = require("./chunks/chunk-MF3QWUYI.js");
var import_chunk_SYHBILST = require("./chunks/chunk-SYHBILST.js");
var import_chunk_7P2EXONI = require("./chunks/chunk-7P2EXONI.js");
var import_chunk_ZPMINQUC = require("./chunks/chunk-ZPMINQUC.js");
var import_chunk_YTXHQCZY = require("./chunks/chunk-YTXHQCZY.js");
var import_chunk_W4SR5HFJ = require("./chunks/chunk-W4SR5HFJ.js");
var import_chunk_3DECZLDY = require("./chunks/chunk-3DECZLDY.js");
var import_chunk_5O7TOOCZ = require("./chunks/chunk-5O7TOOCZ.js");
var import_chunk_XGBIQIFD = require("./chunks/chunk-XGBIQIFD.js");
var import_chunk_VZJ5FQNX = require("./chunks/chunk-VZJ5FQNX.js");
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
    await (0, import_chunk_JDGGSLSN.watch)((0, import_chunk_5O7TOOCZ.openPass)(process.argv[2]), { log });
  } catch (error) {
    log.error((0, import_chunk_7MFLUHOZ.explain)(error));
    process.exitCode = 1;
  }
});
