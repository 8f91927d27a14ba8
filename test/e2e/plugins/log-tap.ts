// The host has no console for its log. This writes it to host.log in the home.
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { format } from 'node:util'

const WARNINGS_AND_ABOVE = 2

export function apply(ctx) {
  const write = ({ type, args }) => {
    if (type !== 'info') appendFileSync(join(process.env.DSH_HOME, 'host.log'), `${format(...args)}\n`)
  }
  ctx.logger.exporter({ levels: { default: WARNINGS_AND_ABOVE }, export: write })
}
