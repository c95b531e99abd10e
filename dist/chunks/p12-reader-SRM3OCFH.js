'use strict';
throw new Error("The .p12 reader is not bundled.");
