// Moves the host's clock.
export function apply(_, { aheadMs }) {
  const { now } = Date
  Date.now = () => now() + aheadMs
}
