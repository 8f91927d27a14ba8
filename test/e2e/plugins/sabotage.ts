// Injects the failure that `fault` names, from outside the plugin under test.
import { promises, writeFileSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'

const die = () => process.kill(process.pid, 'SIGKILL')

function calledByPlugin() {
  const { stackTraceLimit } = Error
  Error.stackTraceLimit = 4
  const { stack } = new Error()
  Error.stackTraceLimit = stackTraceLimit
  return stack.includes('/node_modules/dsh-winnow/')
}

/** Each write to the archive stops half way, and `then` says how. */
function tearArchiveWrites(then) {
  const { writeFile } = promises
  promises.writeFile = async (path, bytes, options) => {
    if (!String(path).includes('dsh-compressor')) return writeFile(path, bytes, options)
    writeFileSync(path, bytes.subarray(0, bytes.length / 2), options)
    then()
  }
  syncBuiltinESMExports()
}

const FAULTS = {
  'full disk': () => tearArchiveWrites(() => {
    throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' })
  }),
  'kill in an archive write': () => tearArchiveWrites(die),

  /** Every text that the plugin shows the model passes through `toWellFormed`. The error quotes that text, as a parser's would. */
  'exception'() {
    const { toWellFormed } = String.prototype
    // oxlint-disable-next-line no-extend-native
    String.prototype.toWellFormed = function () {
      if (calledByPlugin()) throw new TypeError(`cannot handle ${this}`)
      return toWellFormed.call(this)
    }
  },

  'kill at an event': (ctx, { event, nth = 1 }) => ctx.on('session/event', (_, { type }) => type === event && --nth === 0 && die()),
}

export function apply(ctx, config) {
  FAULTS[config.fault](ctx, config)
}
