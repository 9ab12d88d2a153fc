import { defineConfig } from 'vitest/config';

// The package tests install from the network and take minutes, so they run on their own.
export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'package' ? ['test/package/*.test.ts'] : ['test/**/*.test.ts', '!test/package/**'],
    setupFiles: ['test/seed-properties.ts'],
    testTimeout: 120_000,
  },
}));
