'use strict';
var import_chunk_GTSMKGYR = require("./chunks/chunk-GTSMKGYR.js");
var import_chunk_TGFOTYJL = require("./chunks/chunk-TGFOTYJL.js");
var import_chunk_FDVRGPZZ = require("./chunks/chunk-FDVRGPZZ.js");
var import_chunk_SYJEAO6F = require("./chunks/chunk-SYJEAO6F.js");
var import_chunk_F7GVS53P = require("./chunks/chunk-F7GVS53P.js");
var import_chunk_FUGPQEZ7 = require("./chunks/chunk-FUGPQEZ7.js");
var import_chunk_BIX6L7GP = require("./chunks/chunk-BIX6L7GP.js");
var import_chunk_STPCGI3Q = require("./chunks/chunk-STPCGI3Q.js");
var import_chunk_ZOYWD5SH = require("./chunks/chunk-ZOYWD5SH.js");
var import_chunk_ZHVP3G3L = require("./chunks/chunk-ZHVP3G3L.js");
var import_chunk_DNTL4JEI = require("./chunks/chunk-DNTL4JEI.js");
var import_chunk_J6RWSX4Y = require("./chunks/chunk-J6RWSX4Y.js");
var import_chunk_HTCRBXBY = require("./chunks/chunk-HTCRBXBY.js");
var import_chunk_HS3COY7H = require("./chunks/chunk-HS3COY7H.js");
var import_chunk_W62C55AJ = require("./chunks/chunk-W62C55AJ.js");
var import_chunk_5N2WHEHC = require("./chunks/chunk-5N2WHEHC.js");
var import_chunk_MWSIULRZ = require("./chunks/chunk-MWSIULRZ.js");
var import_chunk_JJCWHPES = require("./chunks/chunk-JJCWHPES.js");
var import_chunk_6D2EUVJ2 = require("./chunks/chunk-6D2EUVJ2.js");
var import_chunk_W6XFSCTM = require("./chunks/chunk-W6XFSCTM.js");
var import_chunk_OZZOB67Y = require("./chunks/chunk-OZZOB67Y.js");
var import_chunk_KXZH6EJT = require("./chunks/chunk-KXZH6EJT.js");
var import_chunk_4VIVRXLS = require("./chunks/chunk-4VIVRXLS.js");
var import_chunk_K22KJLMJ = require("./chunks/chunk-K22KJLMJ.js");
var import_chunk_LUXE3XYK = require("./chunks/chunk-LUXE3XYK.js");
var import_chunk_KDZJPWEZ = require("./chunks/chunk-KDZJPWEZ.js");
var import_chunk_ZRXA5CPP = require("./chunks/chunk-ZRXA5CPP.js");
var import_chunk_U6WIE4PR = require("./chunks/chunk-U6WIE4PR.js");
var import_chunk_22ZTVYGA = require("./chunks/chunk-22ZTVYGA.js");
var import_chunk_VZLCVOUE = require("./chunks/chunk-VZLCVOUE.js");
var import_chunk_KIZ6KU7F = require("./chunks/chunk-KIZ6KU7F.js");
var write = (text) => void process.stderr.write(`${text}
`);
var log = new import_chunk_OZZOB67Y.Log({ info: write, progress: write, warning: write, error: write });
(0, import_chunk_W6XFSCTM.runProcess)(async () => {
  try {
    await (0, import_chunk_GTSMKGYR.watch)((0, import_chunk_MWSIULRZ.openPass)(process.argv[2]), { log });
  } catch (error) {
    log.error((0, import_chunk_KDZJPWEZ.explain)(error));
    process.exitCode = 1;
  }
});
