// Times every feature through every interface, small and large, and prints one table. Usage: npm run bench
import { symlinkSync } from 'node:fs'
import { cpus } from 'node:os'
import { join } from 'node:path'
import { packPlugin } from '../../test/e2e/rig/install.ts'
import { PROJECT } from '../../test/e2e/rig/process.ts'
import { startHost } from '../../test/host/stand-in/host.ts'
import { timeFeatures } from './features.ts'
import { timeSessions } from './sessions.ts'
import { timeStart } from './start.ts'
import { row } from './table.ts'

const { folder } = await packPlugin()
symlinkSync(join(PROJECT, 'node_modules'), join(folder, 'node_modules'))

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}. Medians of wall time.\n`)
row('Feature', 'Interface', 'Small', 'Large', 'Ten times that')
row('---', '---', '--:', '--:', '--:')
await timeStart()
await timeSessions()
using host = await startHost()
await timeFeatures(host, join(folder, 'dist/cli.js'))
