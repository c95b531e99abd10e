'use strict';
var import_chunk_I6VVEAVS = require("./chunks/chunk-I6VVEAVS.js");
var import_chunk_NYCD3LFQ = require("./chunks/chunk-NYCD3LFQ.js");
var import_chunk_UNRE6NEQ = require("./chunks/chunk-UNRE6NEQ.js");
var import_chunk_7DLSSFG6 = require("./chunks/chunk-7DLSSFG6.js");
var import_chunk_NRYUCDZS = require("./chunks/chunk-NRYUCDZS.js");
var import_chunk_77HVVATK = require("./chunks/chunk-77HVVATK.js");
var import_chunk_KNSIJH26 = require("./chunks/chunk-KNSIJH26.js");
var import_chunk_S3EYSMCN = require("./chunks/chunk-S3EYSMCN.js");
var import_chunk_36UQZGAM = require("./chunks/chunk-36UQZGAM.js");
var import_chunk_ZPMINQUC = require("./chunks/chunk-ZPMINQUC.js");
var import_chunk_YTXHQCZY = require("./chunks/chunk-YTXHQCZY.js");
var import_chunk_JIRSWSYK = require("./chunks/chunk-JIRSWSYK.js");
var import_chunk_SRGQQANT = require("./chunks/chunk-SRGQQANT.js");
var import_chunk_CUWND43F = require("./chunks/chunk-CUWND43F.js");
var import_chunk_VZJ5FQNX = require("./chunks/chunk-VZJ5FQNX.js");
var import_chunk_W6XFSCTM = require("./chunks/chunk-W6XFSCTM.js");
var import_chunk_IYZK3GLY = require("./chunks/chunk-IYZK3GLY.js");
var import_chunk_H6WFXXJG = require("./chunks/chunk-H6WFXXJG.js");
var import_chunk_IFAUKK4Q = require("./chunks/chunk-IFAUKK4Q.js");
var import_chunk_JB3LARD4 = require("./chunks/chunk-JB3LARD4.js");
var import_chunk_7MFLUHOZ = require("./chunks/chunk-7MFLUHOZ.js");
var import_chunk_ZRXA5CPP = require("./chunks/chunk-ZRXA5CPP.js");
var import_chunk_U6WIE4PR = require("./chunks/chunk-U6WIE4PR.js");
var import_chunk_22ZTVYGA = require("./chunks/chunk-22ZTVYGA.js");
var import_chunk_VZLCVOUE = require("./chunks/chunk-VZLCVOUE.js");
var import_chunk_KIZ6KU7F = require("./chunks/chunk-KIZ6KU7F.js");
var write = (text) => void process.stderr.write(`${text}
`);
var log = new import_chunk_IYZK3GLY.Log({ info: write, progress: write, warning: write, error: write });
(0, import_chunk_W6XFSCTM.runProcess)(async () => {
  try {
    await (0, import_chunk_I6VVEAVS.watch)((0, import_chunk_CUWND43F.openPass)(process.argv[2]), { log });
  } catch (error) {
    log.error((0, import_chunk_7MFLUHOZ.explain)(error));
    process.exitCode = 1;
  }
});
