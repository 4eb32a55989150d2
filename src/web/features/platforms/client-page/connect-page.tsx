import { Check, ChevronRight, X } from 'lucide-react';
import { ACCOUNT_FIELD, type ConnectPage } from '../../../../contract/connect-page.ts';
import { CLIENT_FAILURES } from '../../../../domain/networks/connect-links.ts';
import { linkedNetworkOf, NETWORK_NAMES, type Network } from '../../../../domain/networks/network.ts';
import { NetworkIcon } from '../../../networks/network-icon.tsx';
import { Alert } from '../../../ui/alert.tsx';
import { buttonClass } from '../../../ui/button.tsx';
import { CheckField } from '../../../ui/fields.tsx';
import { formatTime } from '../../../ui/format-time.ts';
import { Logo } from '../../../ui/logo.tsx';
import { AccountLabel } from '../account-label.tsx';

const GRANTS = [
  [true, 'They can publish posts and comments as the accounts that you choose.'],
  [true, 'They can read those accounts’ posts, comments, followers and results.'],
  [true, 'They can read and answer the private messages of a Facebook Page or an Instagram account.'],
  [false, 'They never see your password.'],
] as const;

export function ClientConnectPage({ page }: { page: ConnectPage }) {
  const { asker, workspace, choice, failure, isSandbox, expiresAt, timeZone } = page;
  return (
    <main className="mx-auto max-w-md space-y-5 px-4 py-6">
      <header className="space-y-2">
        <Logo />
        <h1 className="pt-2 text-2xl font-extrabold tracking-tight wrap-anywhere">
          {choice ? `Which accounts are for ${workspace}?` : `Connect the accounts of ${workspace}`}
        </h1>
        <p className="wrap-anywhere text-muted">
          <b className="text-ink">{asker}</b> asks to post for {workspace} through Chapisha. Go on only if you
          know them.
        </p>
      </header>
      {failure && <Alert tone="bad">{CLIENT_FAILURES[failure]}</Alert>}
      {!choice && <Connected page={page} />}
      <section aria-label="What you allow" className="space-y-2 text-sm">
        {GRANTS.map(([isGranted, words]) => (
          <p key={words} className="flex gap-2">
            {isGranted ? (
              <Check size={18} className="shrink-0 text-good" />
            ) : (
              <X size={18} className="shrink-0 text-muted" />
            )}
            {words}
          </p>
        ))}
      </section>
      {isSandbox && (
        <Alert tone="warn">
          <b>Sandbox.</b> This site connects sample accounts on simulated networks, unless you choose “My real
          account”.
        </Alert>
      )}
      {choice ? <Choice path={page.path} choice={choice} /> : <Networks page={page} />}
      <footer className="space-y-2 text-sm text-muted">
        <p>
          To take your consent back, ask them to disconnect the account, or remove the app in that network's
          own settings.
        </p>
        <p>
          This link works until {formatTime(expiresAt, timeZone)}.{' '}
          <a href="/privacy" className="underline">
            Privacy policy
          </a>
        </p>
      </footer>
    </main>
  );
}

function Connected({ page: { connected, isDone, leftOut, asker } }: { page: ConnectPage }) {
  if (connected.length === 0) return null;
  return (
    <section aria-label="Connected" className="space-y-3">
      {isDone && (
        <Alert tone="good" title="Connected. Thank you.">
          We are telling {asker}. You can close this page, or connect another account.
        </Alert>
      )}
      {leftOut && (
        <Alert tone="warn" title={`${NETWORK_NAMES[leftOut].short} was not connected.`}>
          {CLIENT_FAILURES.plan}
        </Alert>
      )}
      <ul className="card divide-y divide-line">
        {connected.map((account, index) => (
          <li key={index} className="flex items-center justify-between gap-3 px-4 py-1.5">
            <AccountLabel {...account} />
            <Check aria-label="Connected" className="shrink-0 text-good" />
          </li>
        ))}
      </ul>
    </section>
  );
}

// Links, because the page's policy lets no form lead to another site.
function Networks({ page: { path, networks } }: { page: ConnectPage }) {
  if (networks.length === 0)
    return (
      <Alert tone="warn">
        No network is set up on this site yet. Please tell whoever sent you this link.
      </Alert>
    );
  const ways = networks.flatMap(({ network, kinds }) =>
    (kinds.length > 0 ? kinds : [{ kind: '', label: withLinked(network) }]).map((way) => ({
      network,
      ...way,
    })),
  );
  return (
    <ul aria-label="Networks" className="card divide-y divide-line overflow-hidden">
      {ways.map(({ network, kind, label }) => (
        <li key={network + kind}>
          <a
            href={`${path}/${network}${kind && `?kind=${kind}`}`}
            rel="nofollow"
            className="flex min-h-15 items-center gap-3 px-4 py-2 -outline-offset-2 hover:bg-sunken"
          >
            <NetworkIcon network={network} />
            <span className="flex-1">
              <b className="block">Connect {NETWORK_NAMES[network].card}</b>{' '}
              {label && <span className="text-sm text-muted">{label}</span>}
            </span>
            <ChevronRight className="text-muted" />
          </a>
        </li>
      ))}
    </ul>
  );
}

function withLinked(network: Network): string {
  const linked = linkedNetworkOf(network);
  return linked ? `With its ${NETWORK_NAMES[linked].short}` : '';
}

function Choice({
  path,
  choice: { id, accounts },
}: {
  path: string;
  choice: NonNullable<ConnectPage['choice']>;
}) {
  // Among several Pages nothing is ticked, because the others may belong to another business.
  const isOne = accounts.filter(({ linkedTo }) => linkedTo === null).length === 1;
  return (
    <form method="post" action={path} className="space-y-3">
      <input type="hidden" name="choice" value={id} />
      <fieldset className="min-w-0">
        <legend className="mb-2 text-sm font-bold">Only what you tick is connected.</legend>
        <div className="card divide-y divide-line *:px-4 *:py-1">
          {accounts.map((account) => (
            <CheckField key={account.id} name={ACCOUNT_FIELD + account.id} defaultChecked={isOne}>
              <AccountLabel {...account} />
            </CheckField>
          ))}
        </div>
      </fieldset>
      <div className="grid grid-cols-2 gap-2">
        <a href={path} className={buttonClass({})}>
          Cancel
        </a>
        <button className={buttonClass({ variant: 'primary' })}>Connect</button>
      </div>
    </form>
  );
}
