import { MAX_VOICE_LENGTH, type VoiceOptions, compressVoiceText } from '../../engine/voice/index.ts'
import { STDIN, type TextOptions, decoderFor, readText, useInput } from '../input.ts'
import { checkOptions, print } from '../output.ts'

export async function printVoice(path = STDIN, { json, encoding, ...options }: VoiceOptions & TextOptions): Promise<void> {
  const decoder = decoderFor(encoding, true)
  await checkOptions(() => compressVoiceText('', options))
  await useInput(path, async () => {
    const value = compressVoiceText(await readText(path, MAX_VOICE_LENGTH, decoder), options)
    print(json ? JSON.stringify(value) : value.compressed)
  })
}
