export const P = (key: string, value: number): number => (globalThis as { TUNE?: Record<string, number> }).TUNE?.[key] ?? value
