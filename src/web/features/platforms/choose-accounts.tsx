import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { PlanErrorAlert } from '../../shared/plan/explain.tsx';
import { useWorkspaces } from '../../shared/workspace/use-workspaces.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { CheckField } from '../../ui/fields.tsx';
import { Loading } from '../../ui/states.tsx';
import { AccountLabel } from './account-label.tsx';
import type { Report } from './connection-log.tsx';
import { reportConnected } from './report-connected.ts';

export function ChooseAccounts({ id, report, onClose }: { id: string; report: Report; onClose: () => void }) {
  const offer = useApi('GET /api/platforms/choices/:id', { params: { id } }, { staleTime: Infinity });
  const workspace = useWorkspaces().current?.name;
  const accounts = offer.data?.accounts ?? [];
  const [accountIds, setAccountIds] = useState<string[]>([]);

  // A Page takes its Instagram account with it, which can then be unticked by itself.
  function toggle(one: string) {
    const family = accounts
      .filter((account) => account.id === one || account.linkedTo === one)
      .map((account) => account.id);
    const others = accountIds.filter((other) => !family.includes(other));
    setAccountIds(accountIds.includes(one) ? others : [...others, ...family]);
  }

  const connect = useMutation({
    mutationFn: () => api('POST /api/platforms/choices/:id', { params: { id }, body: { accountIds } }),
    async onSuccess({ connected, leftOut }) {
      await refresh('GET /api/platforms', 'GET /api/dashboard/first-steps');
      reportConnected(report, connected, leftOut);
      onClose();
    },
  });

  return (
    <Dialog title="Choose what to connect" onClose={onClose}>
      {offer.isPending && <Loading label="Loading accounts..." />}
      {offer.isError && <Alert tone="bad">This list has expired. Please connect again.</Alert>}
      {offer.data && (
        <p className="mb-2 text-sm text-muted">Tick only the accounts of {workspace ?? 'this workspace'}.</p>
      )}
      {accounts.map((account) => (
        <CheckField
          key={account.id}
          checked={accountIds.includes(account.id)}
          onChange={() => toggle(account.id)}
        >
          <AccountLabel {...account} />
        </CheckField>
      ))}
      <PlanErrorAlert error={connect.error} />
      <DialogActions onClose={onClose}>
        <Button
          variant="primary"
          disabled={accountIds.length === 0}
          busy={connect.isPending}
          onClick={() => connect.mutate()}
        >
          Connect
        </Button>
      </DialogActions>
    </Dialog>
  );
}
