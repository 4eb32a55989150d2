import { useMutation } from '@tanstack/react-query';
import { Inbox as InboxIcon, RefreshCw, Settings2 } from 'lucide-react';
import { useState } from 'react';
import type { InboxAccount } from '../../contract/inbox.ts';
import { PROFILES } from '../../domain/networks/network.ts';
import { MINUTE } from '../../domain/time/durations.ts';
import { api, causeOf } from '../api/client.ts';
import { refresh, useApi } from '../api/queries.ts';
import { AccountProblems, UnreadAccounts } from '../features/inbox/account-notes.tsx';
import { ItemList } from '../features/inbox/item-list.tsx';
import { refreshInbox } from '../features/inbox/use-item-change.ts';
import { goConnect } from '../features/platforms/connect.ts';
import { PushSwitch } from '../features/reminders/push-switch.tsx';
import { explain } from '../shared/plan/explain.tsx';
import { UpgradeOffer } from '../shared/plan/upgrade-offer.tsx';
import { IfMay } from '../shared/workspace/if-may.tsx';
import { Button } from '../ui/button.tsx';
import { lazyDialog } from '../ui/lazy-dialog.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { PageHeader } from '../ui/page.tsx';
import { toast } from '../ui/toast.ts';

const Settings = lazyDialog('Inbox settings', () => import('../features/inbox/settings.tsx'));

const HEADER = {
  title: 'Inbox',
  lead: "Comments and messages from all your accounts, with buyers' questions on top.",
};

export default function Inbox() {
  const usage = useApi('GET /api/usage');
  if (usage.data?.features.inbox) return <OpenInbox />;
  return (
    <>
      <PageHeader {...HEADER} />
      <Loaded query={usage} what="your inbox">
        {() => (
          <UpgradeOffer
            feature="inbox"
            Icon={InboxIcon}
            title="Answer “bei?” with one tap"
            advice="Every paid plan brings your comments and messages into one list, with today's price ready to send."
          />
        )}
      </Loaded>
    </>
  );
}

function OpenInbox() {
  const accounts = useApi('GET /api/inbox/settings', undefined, { refetchInterval: MINUTE }).data?.accounts;
  const [showsSettings, setShowsSettings] = useState(false);
  const reading = useMutation({
    mutationFn: () => api('POST /api/inbox/refresh'),
    onSuccess: ({ message }) => toast('info', message),
    onError: (error) => toast('bad', 'The networks were not read.', explain(error)),
    onSettled: () => Promise.all([refreshInbox(), refresh('GET /api/inbox/settings')]),
  });

  return (
    <>
      <PageHeader {...HEADER}>
        <Button
          size="compact"
          aria-label="Check now"
          busy={reading.isPending}
          onClick={() => reading.mutate()}
        >
          <RefreshCw />
          <span className="max-sm:hidden">Check now</span>
        </Button>
        <IfMay least="editor">
          <Button size="compact" aria-label="Settings" onClick={() => setShowsSettings(true)}>
            <Settings2 />
            <span className="max-sm:hidden">Settings</span>
          </Button>
        </IfMay>
      </PageHeader>
      <AccountProblems accounts={accounts ?? []} onReconnect={reconnect} />
      <ItemList accounts={accounts} checkedAt={reading.submittedAt}>
        <UnreadAccounts accounts={accounts ?? []} onSettings={() => setShowsSettings(true)} />
      </ItemList>
      {showsSettings && (
        <Settings onClose={() => setShowsSettings(false)}>
          <PushSwitch className="mt-4 border-t border-line pt-4" />
        </Settings>
      )}
    </>
  );
}

function reconnect({ network }: InboxAccount): void {
  const { app, accountKinds } = PROFILES[network];
  // My Platforms knows which kind of account it is.
  if (!app || accountKinds) return location.assign('/manageplatforms');
  goConnect(network, false).catch((error: unknown) =>
    toast('bad', 'Connecting did not start.', causeOf(error)),
  );
}
