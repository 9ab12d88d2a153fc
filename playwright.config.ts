import { execFileSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

const onPath = (program: string) => execFileSync('which', [program], { encoding: 'utf8' }).trim();

// The site is tested under a base path, the harder case. TEST_URL points the tests at a server already running.
const port = Number(process.env.TEST_PORT ?? 4400);
const baseURL = process.env.TEST_URL ?? `http://localhost:${port}/course/`;

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  workers: process.env.TEST_URL ? 1 : 2,
  forbidOnly: true,
  reporter: 'dot',
  use: { baseURL, serviceWorkers: 'block' },
  projects: [
    {
      name: 'chromium',
      use: { browserName: 'chromium', launchOptions: { executablePath: process.env.CHROMIUM ?? onPath('chromium') } },
    },
    {
      name: 'firefox',
      use: {
        browserName: 'firefox',
        channel: 'moz-firefox',
        launchOptions: { executablePath: process.env.FIREFOX ?? onPath('firefox-esr') },
      },
    },
  ],
  webServer: process.env.TEST_URL
    ? undefined
    : {
        command: `astro build --silent && astro preview --ignore-lock --port ${port}`,
        env: { BASE_PATH: '/course/', OUT_DIR: '.cache/site' },
        url: baseURL,
        timeout: 600_000,
      },
});
