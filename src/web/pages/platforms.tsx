import { ArrowRight } from 'lucide-react';
import { listNames, MAIN_NETWORKS, type Network } from '../../domain/networks/network.ts';
import { useApi } from '../api/queries.ts';
import { PlatformAllowance } from '../features/limits/platform-allowance.tsx';
import { ChooseAccounts } from '../features/platforms/choose-accounts.tsx';
import { ConnectLinks } from '../features/platforms/connect-links.tsx';
import { ConnectionLog, useConnectionLog } from '../features/platforms/connection-log.tsx';
import { MoreNetworks } from '../features/platforms/more-networks.tsx';
import { PlatformCard } from '../features/platforms/platform-card.tsx';
import { useReturn } from '../features/platforms/use-return.ts';
import { StatusCard } from '../features/reminders/status-card.tsx';
import { Steps, useFirstRun } from '../shared/workspace/first-run.tsx';
import { IfMay } from '../shared/workspace/if-may.tsx';
import { useMay, useWorksAlone, useWorkspaces } from '../shared/workspace/use-workspaces.ts';
import { Alert } from '../ui/alert.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { LoadFailure } from '../ui/loaded.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Loading } from '../ui/states.tsx';
import { dismissAll } from '../ui/toast.ts';

export default function Platforms() {
  const platforms = useApi('GET /api/platforms');
  const firstRun = useFirstRun();
  const mayConnect = useMay('editor');
  const worksAlone = useWorksAlone();
  const { entries, report } = useConnectionLog();
  const { choiceId, endChoice } = useReturn(report);
  const { services = [], channels = [] } = platforms.data ?? {};
  const isConnected = (one: { network: Network }) => channels.some(({ network }) => network === one.network);
  const cards = services
    .filter((one) => isConnected(one) || MAIN_NETWORKS.includes(one.network))
    .toSorted((a, b) => Number(isConnected(b)) - Number(isConnected(a)));
  const realToday = services.flatMap(({ network, kinds }) =>
    kinds.some(({ kind }) => kind === 'real') ? network : [],
  );
  const howToBeReal =
    realToday.length > 0 ? ` To post for real, add your real ${listNames(realToday, 'disjunction')}.` : '';
  const links = mayConnect && !worksAlone && platforms.isSuccess && (
    <div className="my-4">
      <ConnectLinks />
    </div>
  );
  // A new client's accounts are most often the client's to connect.
  const areLinksFirst = useWorkspaces().all.length > 1 && channels.length === 0;

  return (
    <>
      {firstRun && <Steps taken={firstRun} at={channels.length > 0 ? 'Write' : 'Connect'} />}
      <PageHeader
        leadOnPhones
        title="Manage Connected Platforms"
        lead={
          mayConnect
            ? 'Connect the accounts that Chapisha posts to. Nothing goes out until you schedule it.'
            : 'The accounts that Chapisha posts to. An editor or the owner connects them.'
        }
      >
        {channels.length > 0 && (
          <IfMay least="contributor">
            <WriteLink className={firstRun ? 'max-sm:tall:hidden' : ''} />
          </IfMay>
        )}
      </PageHeader>
      {platforms.isPending && <Loading label="Loading your platforms..." />}
      <LoadFailure query={platforms} title="Failed to fetch connected platforms." />
      {services.some(({ mode }) => mode === 'sandbox') && (
        <Alert tone="warn" className="mb-4">
          <b>Sandbox.</b>{' '}
          {channels.some(({ sandbox }) => !sandbox)
            ? 'Accounts that are marked Sandbox are simulated. The others reach your real audience.'
            : `Accounts here are simulated, and reach no real audience.${howToBeReal}`}
        </Alert>
      )}
      {platforms.isSuccess && <PlatformAllowance channels={channels} />}
      {areLinksFirst && links}
      <div className="grid grid-cols-1 items-start gap-4 sm:grid-cols-2 lg:grid-cols-3">
        {cards.map((service) => (
          <PlatformCard
            key={service.network}
            service={service}
            channels={channels.filter(({ network }) => network === service.network)}
            report={report}
          />
        ))}
        {platforms.data && <StatusCard channel={platforms.data.reminderChannels[0]} report={report} />}
      </div>
      <MoreNetworks services={services.filter((one) => !cards.includes(one))} report={report} />
      {!areLinksFirst && links}
      <ConnectionLog entries={entries} />
      {channels.length > 0 && firstRun && (
        <div className="stays-in-reach z-10 mt-4 hidden max-sm:tall:block">
          <WriteLink className="min-h-12 w-full shadow-float" />
        </div>
      )}
      {choiceId && <ChooseAccounts id={choiceId} report={report} onClose={endChoice} />}
    </>
  );
}

/** The messages about connecting would otherwise cover the next page's first fields. */
function WriteLink({ className }: { className: string }) {
  return (
    <ButtonLink to="/ai-post-creation" variant="primary" className={className} onClick={dismissAll}>
      Write your posts <ArrowRight />
    </ButtonLink>
  );
}
