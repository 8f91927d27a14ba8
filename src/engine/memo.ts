/** Computes an answer once for each object, and keeps it only as long as the object lives. */
export function memoized<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>()
  return key => known.has(key) ? known.get(key)! : known.set(key, compute(key)).get(key)!
}
