import { type ReactNode, useCallback, useState, useSyncExternalStore } from 'react'
import type { CardProps } from '../mount.ts'
import { Chevron, useSay } from '../shared.tsx'
import { FieldRow } from './field-row.tsx'
import { FIELDS, save } from './fields.ts'

export function SettingsCard({ form, ask, language, view }: CardProps): ReactNode {
  const say = useSay(language), [isOpen, setOpen] = useState(false)
  const subscribe = useCallback((listener: () => void) => form.subscribe(listener), [form])
  const { status, value, user, writable } = useSyncExternalStore(subscribe, () => form.getSnapshot())
  if (status !== 'ready') return null

  const fields = (
    <div className='winnow-fields'>
      {!writable && <p className='winnow-note' role='status'>{say('readOnly')}</p>}
      {FIELDS.map(field => (
        <FieldRow
          key={field.key} field={field} value={value?.[field.key]} isOverridden={user?.[field.key] !== undefined} disabled={!writable}
          say={say} save={next => save(field, next, { form, ask, say })}
        />
      ))}
    </div>
  )
  if (view) return fields
  return (
    <li className='winnow-card' data-open={isOpen}>
      <button type='button' className='winnow-card-head' aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <span><b>{say('cardTitle')}</b><span>{say('cardDescription')}</span></span>
        <Chevron />
      </button>
      {isOpen && fields}
    </li>
  )
}
