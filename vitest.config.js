import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const DATABASE_THREAD = join(import.meta.dirname, 'tests/support/database-thread.ts');
const compiledDatabaseThread = {
  name: 'compiled-database-thread',
  enforce: 'pre',
  resolveId: (source, importer) =>
    source.endsWith('/spawn-thread.ts') && importer.endsWith('/start-embedded.ts') ? DATABASE_THREAD : null,
};

export default defineConfig({
  test: {
    // Limits for a hang, not targets for speed.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    // Each file starts its own server and database, so files can share what they import.
    isolate: false,
    // Optimising the embedded database's code costs more than a short test gains from it.
    execArgv: ['--liftoff-only'],
    tags: [
      { name: 'postgres', description: 'CI runs it again on PostgreSQL and S3, where calls can overlap.' },
    ],
    experimental: { fsModuleCache: true },
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/{unit,sandbox,repo}/**/*.test.ts'] } },
      {
        extends: true,
        plugins: [compiledDatabaseThread],
        test: {
          name: 'api',
          include: ['tests/api/**/*.test.ts'],
          globalSetup: [DATABASE_THREAD, 'tests/support/blank-database.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'web',
          include: ['tests/web/*.test.tsx'],
          environment: './tests/web/support/environment.ts',
          globalSetup: 'tests/web/support/server.ts',
        },
      },
    ],
  },
});
