import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: process.env.BROWSER_RESULTS ?? 'test-results',
  globalSetup: './tests/browser/global-setup.ts',
  // Limits for a hang, not targets for speed.
  timeout: 150_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    // Drawing animations without a GPU slows every test. The main journey runs with them.
    contextOptions: { reducedMotion: 'reduce' },
    // A worker would answer before a test's routes do. The tests of it allow it.
    serviceWorkers: 'block',
    viewport: { width: 360, height: 740 },
    launchOptions: {
      executablePath: findChromium(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        // A name that is not "localhost" makes the page an insecure context, as on a phone over the LAN.
        '--host-resolver-rules=MAP phone.test 127.0.0.1',
        '--no-proxy-server',
      ],
    },
  },
});
