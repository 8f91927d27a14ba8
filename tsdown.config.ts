import { type UserConfig, defineConfig } from 'tsdown'

const node = { platform: 'node', target: 'node22.19', fixedExtension: false, hash: false } satisfies UserConfig

export default defineConfig([
  {
    ...node,
    entry: { index: 'src/host/index.ts', tool: 'src/host/tool.ts', command: 'src/host/command.ts', engine: 'src/engine/index.ts' },
    dts: false,
  },
  { ...node, entry: { engine: 'src/engine/index.ts' }, dts: { dtsOnly: true } },
])
