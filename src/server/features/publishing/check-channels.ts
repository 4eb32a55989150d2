import { checkTokens, claimTokenChecks } from '../channels/token-checks.ts';
import { DeadConnection } from '../channels/with-channel.ts';
import type { Services } from '../services.ts';
import { askForReconnect } from './ask-for-reconnect.ts';
import { loadWaits } from './waits.ts';

const CHECKS_AT_ONCE = 20;

/** Checks the next few channels whose daily turn has come, so that a dead token is found before a post needs it. */
export async function checkChannels(services: Services): Promise<void> {
  const due = await claimTokenChecks(services, CHECKS_AT_ONCE);
  if (due.length === 0) return;
  const waitOf = await loadWaits(services, due);
  await Promise.all(
    due
      .filter((channel) => !waitOf(channel))
      .map((channel) =>
        checkTokens(services, channel).catch((error: unknown) =>
          error instanceof DeadConnection
            ? askForReconnect(services, error)
            : services.log.warn({ err: error, channel: channel.id }, 'A token could not be checked'),
        ),
      ),
  );
}
