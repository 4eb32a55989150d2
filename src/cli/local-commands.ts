import type { Services } from '../server/features/services.ts';
import { manageOperators } from '../server/features/support/manage-operators.ts';
import type { LocalCommand } from '../server/infra/local-socket.ts';

/** What a running server does for the command line, which cannot open its embedded database. */
export const localCommands = (services: Services): Record<string, LocalCommand> => ({
  admin: (words) => manageOperators(services, words),
});
