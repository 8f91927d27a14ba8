import { type ReactNode, useId, useState } from 'react'
import type { Say } from '../language.ts'
import { Chevron } from '../shared.tsx'
import { type Field, numberIn } from './fields.ts'

interface Props {
  readonly field: Field
  readonly value: unknown
  readonly isOverridden: boolean
  readonly disabled: boolean
  readonly say: Say
  /** Resolves to why the value was not saved, if it was not. */
  readonly save: (value: unknown) => Promise<string | undefined>
}

/** A choice is saved as it is made, and a number on Enter or when its box is left. */
export function FieldRow({ field, value, isOverridden, disabled, say, save }: Props): ReactNode {
  const id = useId(), [draft, setDraft] = useState<string>(), [outcome, setOutcome] = useState<{ problem: string | undefined }>()
  const problem = outcome?.problem, shared = { id, disabled, 'aria-describedby': `${id}-note`, 'aria-invalid': problem !== undefined }

  async function commit(next: unknown): Promise<void> {
    const refusal = await save(next)
    setOutcome({ problem: refusal })
    if (!refusal) setDraft(now => now === draft ? undefined : now)
  }
  const commitDraft = (): void => void (draft !== undefined && commit(numberIn(draft)))

  function control(): ReactNode {
    switch (field.type) {
      case 'switch':
        return <input {...shared} className='winnow-switch' type='checkbox' role='switch' checked={!!value} onChange={() => commit(!value)} />
      case 'choice':
        return (
          <select {...shared} className='winnow-input' value={String(value)} onChange={event => commit(event.target.value)}>
            {field.choices.map(choice => <option key={choice} value={choice}>{say(choice)}</option>)}
          </select>
        )
      default:
        return (
          <input
            {...shared} className='winnow-input' inputMode='decimal' autoComplete='off' value={draft ?? String(value ?? '')}
            onChange={event => {
              setDraft(event.target.value)
              setOutcome(undefined)
            }}
            onBlur={commitDraft} onKeyDown={event => void (event.key === 'Enter' && commitDraft())}
          />
        )
    }
  }

  return (
    <div className='winnow-field'>
      <label htmlFor={id} title={field.key}>{say(field.key)}</label>
      <span className='winnow-note' role='status'>{outcome && !problem && say('saved')}</span>
      {isOverridden && (
        // It does not take the focus on a click, since leaving the box would save its draft over the reset.
        <button
          type='button' className='winnow-link' disabled={disabled}
          onMouseDown={event => event.preventDefault()} onClick={() => commit(undefined)}
        >
          {say('reset')}
        </button>
      )}
      {control()}
      {field.type === 'choice' && <Chevron />}
      <p id={`${id}-note`} className={problem ? 'winnow-error' : 'winnow-note'} role={problem && 'alert'}>{problem ?? say(`${field.key}Hint`)}</p>
    </div>
  )
}
