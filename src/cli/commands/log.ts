import { type LogOptions, MAX_LOG_LENGTH, condenseLog } from '../../engine/results/log/index.ts'
import { STDIN, type TextOptions, decoderFor, readText, useInput } from '../input.ts'
import { checkOptions, print } from '../output.ts'

export async function printLog(path = STDIN, { json, encoding, ...options }: LogOptions & TextOptions): Promise<void> {
  // Programs write stray bytes into their logs, and one of those must not cost the whole log.
  const decoder = decoderFor(encoding, false)
  await checkOptions(() => condenseLog('', options))
  await useInput(path, async () => {
    const value = condenseLog(await readText(path, MAX_LOG_LENGTH, decoder), options)
    print(json ? JSON.stringify(value) : value.compressed)
  })
}
