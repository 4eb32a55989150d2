import { manageOperators } from '../server/features/identity/operators/manage-operators.ts';
import type { LocalCommand } from '../server/infra/local-socket.ts';
import { examineDatabase } from '../server/workflows/doctor/database.ts';
import type { OpenServices } from './open-services.ts';

/** What a running server does for the command line, which cannot open its embedded database. */
export const localCommands = (services: OpenServices): Record<string, LocalCommand> => ({
  admin: (words) => manageOperators(services, words),
  backup: async () => (await import('../server/workflows/backup/write-backup.ts')).writeBackup(services),
  doctor: async () => JSON.stringify(await examineDatabase(services.pool, services.config, services.clock)),
  'test-post': async (words) =>
    (await import('../server/workflows/doctor/test-accounts.ts')).answerTestPost(services, words),
  resume: async () => (await import('./restore.ts')).resumeAndReport(services),
});
