import type { InboxAccount } from '../../../contract/inbox.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { IfMay } from '../../shared/workspace/if-may.tsx';
import { Alert } from '../../ui/alert.tsx';

const isQuiet = ({ status }: InboxAccount) => status === 'off' || status === 'unavailable';

export const accountName = ({ name, network }: InboxAccount) => `${name} on ${NETWORK_NAMES[network].short}`;

interface ProblemsProps {
  accounts: InboxAccount[];
  onReconnect: (account: InboxAccount) => void;
}

/** The accounts whose customers would be missed. */
export function AccountProblems({ accounts, onReconnect }: ProblemsProps) {
  return accounts
    .filter((account) => account.problem && !isQuiet(account))
    .map((account) => (
      <Alert key={account.channelId} tone="warn" title={accountName(account)} className="mb-3">
        {account.problem}{' '}
        {account.status === 'reconnect' && (
          <IfMay least="editor">
            <button type="button" className="link" onClick={() => onReconnect(account)}>
              Reconnect
            </button>
          </IfMay>
        )}
      </Alert>
    ));
}

/** The accounts that are not read, by choice or because their network does not allow it. */
export function UnreadAccounts({
  accounts,
  onSettings,
}: {
  accounts: InboxAccount[];
  onSettings: () => void;
}) {
  return (
    <ul className="mt-5 space-y-2.5 text-sm text-muted empty:hidden">
      {accounts.filter(isQuiet).map(({ channelId, network, problem, status, url }) => (
        <li key={channelId} className="flex gap-2.5">
          <NetworkIcon network={network} size="small" />
          <p>
            {problem}{' '}
            {status === 'off' && (
              <IfMay least="editor">
                <button type="button" className="link" onClick={onSettings}>
                  Turn it on
                </button>
              </IfMay>
            )}
            {status === 'unavailable' && url && (
              <a href={url} target="_blank" rel="noreferrer" className="link whitespace-nowrap">
                Open {NETWORK_NAMES[network].short}
              </a>
            )}
          </p>
        </li>
      ))}
    </ul>
  );
}
