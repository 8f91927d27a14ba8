// For `node --import`: writes the name of each module that is resolved to imports.log in the home.
import { appendFileSync } from 'node:fs'
import { registerHooks } from 'node:module'
import { join } from 'node:path'

registerHooks({
  resolve(specifier, context, next) {
    if (context.parentURL?.includes('/node_modules/dsh-winnow/')) appendFileSync(join(process.env.DSH_HOME, 'imports.log'), `${specifier}\n`)
    return next(specifier, context)
  },
})
