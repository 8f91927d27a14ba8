// src/engine/memo.ts
/** Computes an answer once for each object, and keeps it only as long as the object lives. */
function memoized(compute) {
	const known = /* @__PURE__ */ new WeakMap();
	return (key) => known.has(key) ? known.get(key) : known.set(key, compute(key)).get(key);
}
export { memoized as t };
