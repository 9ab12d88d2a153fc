import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: { engine: 'src/engine/index.ts', serve: 'src/cli/serve.ts' },
  outDir: 'lib',
  target: 'node20',
  fixedExtension: false,
  dts: true,
  logLevel: 'warn',
});
