import type { CredentialsPage } from '../../../../contract/connect-page.ts';
import { NETWORK_NAMES } from '../../../../domain/networks/network.ts';
import { GUIDES } from '../../../networks/guides.ts';
import { NetworkIcon } from '../../../networks/network-icon.tsx';
import { Alert } from '../../../ui/alert.tsx';
import { buttonClass } from '../../../ui/button.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { Logo } from '../../../ui/logo.tsx';

export function CredentialsForm({
  page: { network, state, back, typed, problem },
}: {
  page: CredentialsPage;
}) {
  const name = NETWORK_NAMES[network].card;
  return (
    <main className="mx-auto max-w-md space-y-5 px-4 py-6">
      <header className="space-y-3">
        <Logo />
        <h1 className="flex items-center gap-3 pt-2 text-2xl font-extrabold tracking-tight">
          <NetworkIcon network={network} /> Connect {name}
        </h1>
        <p className="text-muted">
          This is your <b className="text-ink">real</b> {name}. Nothing goes out until a post is scheduled.
        </p>
      </header>
      {problem && (
        <Alert tone="bad" title="Nothing was connected.">
          {problem}
        </Alert>
      )}
      <form method="post" action={`/add-account/${network}`} className="space-y-4">
        <input type="hidden" name="state" value={state} />
        <ol className="card divide-y divide-line">
          {GUIDES[network]?.map(({ title, says, fields = [] }, index) => (
            <li key={title} className="space-y-3 p-4">
              <h2 className="flex items-center gap-2.5 font-bold">
                <span className="grid size-7 shrink-0 place-items-center rounded-full bg-accent-soft text-sm text-accent">
                  {index + 1}
                </span>
                {title}
              </h2>
              <p className="text-sm [&_a]:font-semibold [&_a]:text-accent [&_a]:underline">{says}</p>
              {fields.map(({ isSecret, ...field }) => (
                <TextField
                  key={field.name}
                  {...field}
                  {...(problem && isSecret && { hint: 'Paste it again. For safety, it was not kept.' })}
                  type={isSecret ? 'password' : 'text'}
                  required={!field.optional}
                  defaultValue={isSecret ? undefined : typed[field.name]}
                  maxLength={2000}
                  // Keeps a browser from filling in the login that it holds for this site.
                  autoComplete={isSecret ? 'new-password' : 'off'}
                  autoCapitalize="none"
                  spellCheck={false}
                />
              ))}
            </li>
          ))}
        </ol>
        <div className="grid grid-cols-2 gap-2">
          <a href={back} className={buttonClass({})}>
            Cancel
          </a>
          <button className={buttonClass({ variant: 'primary' })}>Connect</button>
        </div>
      </form>
    </main>
  );
}
