import { createRequire as __requireFrom } from 'node:module';
const require = __requireFrom(import.meta.url);
import {
  GitHub,
  context,
  defaults,
  getOctokitOptions,
  getUserAgentWithOrchestrationId
} from "./chunk-KP7MVZC4.js";
import "./chunk-H5B7DKLU.js";
import "./chunk-KLIOCJSN.js";
import "./chunk-YP3ETCYE.js";
export {
  GitHub,
  context,
  defaults,
  getOctokitOptions,
  getUserAgentWithOrchestrationId
};
