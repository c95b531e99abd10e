import { types } from 'node:util';

// jest gives each test file an `Error` of its own, of which the errors of Node's modules are otherwise no instances.
Object.defineProperty(Error, Symbol.hasInstance, {
  value(value) {
    return this === Error ? types.isNativeError(value) : Function.prototype[Symbol.hasInstance].call(this, value);
  },
});
