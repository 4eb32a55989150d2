import type { Network } from '../networks/profiles.ts';
import { newToken } from './credentials.ts';
import { ended, grantFor, isLive, type Grant } from './grants.ts';
import type { World } from './world.ts';

type Kind = 'code' | 'access' | 'refresh';

/** Codes and tokens of one network. `Extra` is what its codes carry besides the grant. */
export function ledgerOf<Extra extends object = object>(world: World, network: Network, kind: Kind) {
  const table = world.journal.table<Grant & Extra>(`${network}.${kind}`);
  return {
    issue(from: Pick<Grant, 'clientId' | 'account' | 'scopes'>, life: number, extra: Extra): string {
      const text = newToken(`${network}-${kind}`);
      table.put(text, { ...extra, ...grantFor(world, from, life) });
      return text;
    },
    live(text = '') {
      const grant = table.get(text);
      return isLive(world, grant) ? grant : undefined;
    },
    end(text = ''): void {
      const grant = table.get(text);
      if (grant) table.put(text, ended(grant));
    },
  };
}
