import type { ReactNode } from 'react';
import { cautionsOn } from '../../../domain/networks/check-post.ts';
import { changesShape, frameFor } from '../../../domain/networks/fit-image.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { maxLengthOf, RULES } from '../../../domain/networks/rules.ts';
import { shorten } from '../../../domain/networks/shorten.ts';
import { mediaFacts } from '../../networks/media-facts.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { TONES, type Tone } from '../../ui/tones.ts';
import { accountLabel, type Account } from './accounts.ts';
import type { Draft } from './draft.ts';
import { countedOf, withOwn, type Outgoing } from './outgoing.ts';
import type { Change } from './use-draft.ts';

interface Props {
  draft: Draft;
  outgoing: Outgoing;
  isOpen: boolean;
  change: Change;
  onOpen: () => void;
}

/** What the user must mend, or should know, for one account. */
export default function Checks({ draft, outgoing, isOpen, change, onOpen }: Props) {
  const { account, own, problems, missing } = outgoing;
  const { network, hold } = account;
  const { measure } = RULES[network];
  const maxLength = maxLengthOf(network, outgoing.media.length > 0);
  const name = NETWORK_NAMES[network].short;
  const faults = [...problems, ...missing];
  const cautions = cautionsOn(network, { ...outgoing, media: outgoing.media.map(mediaFacts) });
  const open = (label: string) =>
    !isOpen && (
      <Button size="compact" onClick={onOpen}>
        {label}
      </Button>
    );

  function cutToFit() {
    const typed = own.text ?? draft.text;
    const addedLength = measure(countedOf(outgoing)) - measure(typed);
    const room = maxLength - Math.max(0, addedLength);
    // Only this account's copy is cut, so the whole text stays as the shared one.
    change((now) => withOwn(now, account, { text: shorten(network, typed, room) }));
    onOpen();
  }

  return (
    <>
      {faults.length > 0 && (
        <Check account={account} tone={problems.length > 0 ? 'bad' : 'warn'} lines={faults}>
          {measure(countedOf(outgoing)) > maxLength && (
            <Button size="compact" onClick={cutToFit}>
              Cut to fit {name}
            </Button>
          )}
          {open(`Edit for ${name}`)}
        </Check>
      )}
      {cautions.length > 0 && <Check account={account} tone="warn" lines={cautions} />}
      {!isOpen && isReshaped(outgoing) && (
        <Check
          account={account}
          tone="info"
          lines={[
            `${name} needs another shape, so a picture ${own.options.fit === 'crop' ? 'is cropped' : 'gets white borders'}.`,
          ]}
        >
          {open('Borders or crop')}
        </Check>
      )}
      {hold && (
        <Check
          account={account}
          tone="warn"
          lines={[`${accountLabel(account)} ${hold}, so its post will wait.`]}
        >
          <ButtonLink size="compact" to="/manageplatforms">
            My Platforms
          </ButtonLink>
        </Check>
      )}
    </>
  );
}

interface CheckProps {
  account: Pick<Account, 'network'>;
  tone: Tone;
  lines: string[];
  children?: ReactNode;
}

function Check({ account, tone, lines, children }: CheckProps) {
  return (
    <div className={`flex gap-2.5 rounded-xl p-3 text-sm ${TONES[tone]}`}>
      <NetworkIcon network={account.network} size="small" />
      <div className="min-w-0 flex-1 space-y-1 pt-0.5">
        {lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
        <div className="flex flex-wrap gap-2 pt-1 empty:hidden">{children}</div>
      </div>
    </div>
  );
}

function isReshaped({ account, media, options }: Outgoing): boolean {
  const post = { media: media.map(mediaFacts), options };
  return media.some(
    (item) => item.type === 'image' && changesShape(item, frameFor(item, RULES[account.network], post)),
  );
}
