// Recent messages, word for word, for a checkpoint that must carry its own tail.
import { pointedAt } from '../results/repeats.ts'
import type { Entry } from '../transcript.ts'
import { attachmentMarks } from './excerpt.ts'

function entryLines(entry: Entry): string[] {
  switch (entry.kind) {
    case 'reply':
      return [`[assistant, seq ${entry.seq}]`, ...entry.text ? [entry.text] : [], ...entry.calls.map(call => `[call ${call.name}] ${call.rawArgs}`)]
    case 'result':
      // What a pointer led to is about to leave the view.
      return [`[result ${entry.seq}]${attachmentMarks(entry)}`, pointedAt(entry).length ? entry.text : entry.shown]
    case 'note':
      return entry.role === 'restored' ? [] : [`[${entry.label}, seq ${entry.seq}]`, entry.text]
    default:
      return [`[user, seq ${entry.seq}]${attachmentMarks(entry)}`, entry.text]
  }
}

export const verbatimTail = (entries: readonly Entry[]): string =>
  entries.length ? ['\n## Latest messages, whole', ...entries.flatMap(entryLines), ''].join('\n') : ''
