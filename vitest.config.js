import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Limits for a hang, not targets for speed.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/{unit,sandbox,repo}/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'api',
          include: ['tests/api/**/*.test.ts'],
          globalSetup: 'tests/support/blank-database.ts',
        },
      },
    ],
  },
});
