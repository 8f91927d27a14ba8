import { type UserConfig, defineConfig } from 'tsdown'

const node = { platform: 'node', target: 'node22.19', fixedExtension: false, hash: false } satisfies UserConfig

export default defineConfig([
  {
    ...node,
    entry: {
      index: 'src/host/index.ts',
      tool: 'src/host/tool.ts',
      command: 'src/host/command.ts',
      engine: 'src/engine/index.ts',
      cli: 'src/cli/index.ts',
    },
    dts: false,
  },
  { ...node, entry: { engine: 'src/engine/index.ts' }, dts: { dtsOnly: true } },
  // A plain script for the module loader of DSH's page, which supplies React through `require`.
  {
    entry: { client: 'src/client/index.ts' },
    inputOptions: { platform: 'browser' },
    target: 'es2023',
    format: 'cjs',
    dts: false,
    deps: { neverBundle: [/^react($|\/)/] },
    outExtensions: () => ({ js: '.js' }),
    banner: "window.__ModuleLoader__.load({ id: 'dsh-winnow', factory(require) {\nconst exports = {};",
    footer: 'return exports;\n} });',
  },
])
