import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { inboxRulesOf } from '../../../domain/networks/inbox.ts';
import { listNames, NETWORK_NAMES, NETWORKS } from '../../../domain/networks/network.ts';
import { api, type Input } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { PlanErrorAlert } from '../../shared/plan/explain.tsx';
import { DialogActions } from '../../ui/dialog.tsx';
import { CheckField } from '../../ui/fields.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { accountName } from './account-notes.tsx';

export default function Settings({ onClose, children }: { onClose: () => void; children: ReactNode }) {
  const settings = useApi('GET /api/inbox/settings');
  const change = useMutation({
    mutationFn: (body: Input<'PUT /api/inbox/settings'>['body']) => api('PUT /api/inbox/settings', { body }),
    onSettled: () => refresh('GET /api/inbox/settings'),
  });
  const wanted = change.isPending ? change.variables : undefined;
  return (
    <>
      <Loaded query={settings} what="the settings">
        {({ autoAnswer, accounts }) => (
          <div className="space-y-4">
            <CheckField
              checked={wanted?.autoAnswer ?? autoAnswer}
              onChange={({ target }) => change.mutate({ autoAnswer: target.checked })}
            >
              <b className="block">Answer price questions automatically</b>
              <span className="text-muted">
                A plain “bei?” or “how much” gets today's price at once, in fixed words and never from AI.
                Each person gets it once for a post. Anything else waits for you, as does everything on{' '}
                {listNames(NETWORKS.filter((network) => inboxRulesOf(network)?.forbidsAutomaticReplies))}.
              </span>
            </CheckField>
            {accounts
              .filter(({ billed }) => billed)
              .map((account) => (
                <CheckField
                  key={account.channelId}
                  checked={
                    wanted?.read?.channelId === account.channelId ? wanted.read.on : account.status !== 'off'
                  }
                  onChange={({ target }) =>
                    change.mutate({ read: { channelId: account.channelId, on: target.checked } })
                  }
                >
                  <b className="block">Read {accountName(account)}</b>
                  <span className="text-muted">
                    {NETWORK_NAMES[account.network].short} charges for each mention and reply. They count
                    towards the same monthly limit as your posts there.
                  </span>
                </CheckField>
              ))}
          </div>
        )}
      </Loaded>
      <PlanErrorAlert error={change.error} className="mt-3" />
      {children}
      <DialogActions onClose={onClose} closeLabel="Close" />
    </>
  );
}
