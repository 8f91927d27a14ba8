import { spawn } from 'node:child_process'
import { delimiter, dirname, join } from 'node:path'

export const PROJECT = join(import.meta.dirname, '../../..')

/** The running Node and the project's own programs come first, whatever the machine has. */
export const PATH = [dirname(process.execPath), join(PROJECT, 'node_modules/.bin'), process.env.PATH].join(delimiter)

export interface Outcome {
  /** The exit code, the signal's name, or `timeout`. Undefined while the process runs. */
  code?: number | string
  stdout: string
  stderr: string
}

export interface Place {
  readonly cwd: string
  readonly env: NodeJS.ProcessEnv
}

export interface Running {
  readonly out: Outcome
  readonly done: Promise<Outcome>
  stop(signal?: NodeJS.Signals): Promise<Outcome>
}

export function start(program: string, args: readonly string[], place: Place): Running {
  const child = spawn(program, args, { ...place, stdio: ['ignore', 'pipe', 'pipe'] })
  const out: Outcome = { stdout: '', stderr: '' }
  child.stdout.setEncoding('utf8').on('data', text => { out.stdout += text })
  child.stderr.setEncoding('utf8').on('data', text => { out.stderr += text })
  const done = new Promise<Outcome>(settle => {
    child.on('error', error => settle(Object.assign(out, { code: 127, stderr: String(error) })))
    child.on('close', (code, signal) => settle(Object.assign(out, { code: code ?? signal })))
  })
  return { out, done, stop: signal => (child.kill(signal), done) }
}

/** dsh exits 0 on SIGTERM, so a run that had to be stopped is reported as `timeout`. */
export async function finish(running: Running, timeoutMs: number): Promise<Outcome> {
  let timedOut = false
  const timer = setTimeout(() => {
    timedOut = true
    void running.stop()
  }, timeoutMs)
  const out = await running.done.finally(() => clearTimeout(timer))
  return timedOut ? { ...out, code: 'timeout' } : out
}

export function succeeded(what: string, outcome: Outcome): Outcome {
  if (outcome.code !== 0) throw new Error(`${what} failed (${outcome.code})\n${outcome.stdout}${outcome.stderr}`)
  return outcome
}

/** Runs a build tool with the caller's own settings, such as its registry. Throws if it fails. */
export async function runTool(program: string, args: readonly string[], cwd: string, env: NodeJS.ProcessEnv = {}): Promise<Outcome> {
  return succeeded([program, ...args].join(' '), await start(program, args, { cwd, env: { ...process.env, PATH, ...env } }).done)
}
