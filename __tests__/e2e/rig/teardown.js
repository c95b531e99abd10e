export default () => globalThis.endRig();
