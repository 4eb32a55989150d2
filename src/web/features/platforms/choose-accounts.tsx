import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { PlanErrorAlert } from '../../shared/plan/explain.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { CheckField, toggled } from '../../ui/fields.tsx';
import { Loading } from '../../ui/states.tsx';
import type { Report } from './connection-log.tsx';

export function ChooseAccounts({ id, report, onClose }: { id: string; report: Report; onClose: () => void }) {
  const offer = useApi('GET /api/platforms/choices/:id', { params: { id } }, { staleTime: Infinity });
  const [unticked, setUnticked] = useState<string[]>([]);
  const accountIds =
    offer.data?.accounts.map((account) => account.id).filter((one) => !unticked.includes(one)) ?? [];
  const connect = useMutation({
    mutationFn: () => api('POST /api/platforms/choices/:id', { params: { id }, body: { accountIds } }),
    async onSuccess({ message }) {
      await refresh('GET /api/platforms');
      report('good', message);
      onClose();
    },
  });

  return (
    <Dialog title="Choose what to connect" onClose={onClose}>
      {offer.isPending && <Loading label="Loading accounts..." />}
      {offer.isError && <Alert tone="bad">This list has expired. Please connect again.</Alert>}
      {offer.data?.accounts.map((account) => (
        <CheckField
          key={account.id}
          checked={!unticked.includes(account.id)}
          onChange={() => setUnticked(toggled(unticked, account.id))}
        >
          <span className="font-semibold">{account.name}</span>{' '}
          {account.handle && <span className="text-muted">@{account.handle}</span>}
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
