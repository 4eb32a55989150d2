import { Pencil } from 'lucide-react';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { accountLabel } from './accounts.ts';
import type { Outgoing } from './outgoing.ts';

const TAB =
  'relative flex min-h-11 min-w-11 shrink-0 items-center justify-center gap-1.5 border-b-2 border-transparent px-2.5 text-sm font-bold text-muted -outline-offset-2 hover:text-ink aria-pressed:border-accent aria-pressed:text-accent';

interface Props {
  /** Starts the name of each button, such as "Edit for". */
  verb: string;
  outgoing: Outgoing[];
  current: Outgoing | undefined;
  /** For an editor: adds "All", and marks the accounts that differ or have a problem. */
  editing?: { showsProblems: boolean };
  onOpen: (key: string | null) => void;
}

export function AccountTabs({ verb, outgoing, current, editing, onOpen }: Props) {
  return (
    <div className="flex min-w-0 overflow-x-auto">
      {editing && (
        <button
          type="button"
          aria-label={`${verb} all accounts`}
          aria-pressed={!current}
          className={TAB}
          onClick={() => onOpen(null)}
        >
          All
        </button>
      )}
      {outgoing.map((one) => {
        const { account, own, problems, missing } = one;
        const sharesNetwork = outgoing.some(
          (other) => other !== one && other.account.network === account.network,
        );
        return (
          <button
            key={account.key}
            type="button"
            aria-label={`${verb} ${accountLabel(account)}`}
            title={accountLabel(account)}
            aria-pressed={one === current}
            className={TAB}
            onClick={() => onOpen(account.key)}
          >
            <NetworkIcon network={account.network} size="small" />
            {sharesNetwork && <span className="max-w-24 truncate text-xs">{account.name}</span>}
            {editing && (own.text ?? own.media) !== null && (
              <Pencil className="absolute right-0.5 bottom-0.5 size-4 rounded-full bg-surface p-0.5 text-ink" />
            )}
            {editing?.showsProblems && problems.length + missing.length > 0 && (
              <span className="absolute top-1 right-1 size-2.5 rounded-full bg-bad ring-2 ring-surface" />
            )}
          </button>
        );
      })}
    </div>
  );
}
