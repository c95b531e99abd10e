import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  MINUTE
} from "./chunk-OYHIEOIO.js";

// src/rules/budget.ts
var MINUTES_WITHOUT_BUDGET = 360;
function deadlineOf(startedAt, budget, reserve) {
  return budget === void 0 ? void 0 : startedAt + budget - Math.min(reserve, budget / 2);
}
function minutesLeft(deadline, now) {
  return deadline === void 0 ? MINUTES_WITHOUT_BUDGET : Math.max(1, Math.floor((deadline - now) / MINUTE));
}
function nearMiss(used, budget) {
  return budget !== void 0 && used > 0.8 * budget ? Math.ceil(100 * used / budget) : void 0;
}

export {
  deadlineOf,
  minutesLeft,
  nearMiss
};
