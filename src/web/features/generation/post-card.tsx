import { useMutation } from '@tanstack/react-query';
import { CalendarCheck, SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import type { ChannelView } from '../../../contract/platforms.ts';
import { hashtagsOf } from '../../../domain/hashtags.ts';
import { checkPost } from '../../../domain/networks/check-post.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { capitalise } from '../../../domain/text.ts';
import { useApi } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { CheckField } from '../../ui/fields.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { NetworkIcon } from '../../ui/network-icon.tsx';
import { useTimeZone } from '../account/session.ts';

import { Thumbnail } from '../gallery/thumbnail.tsx';
import TimeField from '../scheduler/time-field.tsx';
import { contentOf, missingOn } from './card-content.ts';
import { CardSettings } from './card-settings.tsx';
import type { Card } from './use-batch.ts';

interface Props {
  card: Card;
  /** The connected accounts of the card's network. */
  channels: ChannelView[];
  onChange: (fields: Partial<Card>) => void;
  onSave: () => Promise<unknown>;
}

export function PostCard({ card, channels, onChange, onSave }: Props) {
  const { network, text, attachments, saved } = card;
  const name = NETWORK_NAMES[network].card;
  const { measure, maxLength } = RULES[network];
  const site = useApi('GET /api/site', undefined, { staleTime: Infinity }).data;
  const problems = checkPost(network, contentOf(card), site);
  const missing = missingOn(card);
  const [showsSettings, setShowsSettings] = useState(false);
  const save = useMutation({ mutationFn: onSave });

  return (
    <article aria-label={`${name} post`} className="card flex min-w-0 flex-col gap-3 p-4">
      <header className="flex items-center gap-2.5">
        <NetworkIcon network={network} />
        <div className="min-w-0 flex-1 leading-tight">
          <h3 className="font-bold">{name}</h3>
          <p className="truncate text-sm text-muted">
            {channels.length > 1 ? 'Choose accounts below' : (channels[0]?.name ?? 'Not connected yet')}
          </p>
        </div>
        <Badge>{card.repeat ? 'Repeat' : capitalise(card.type)}</Badge>
      </header>
      {attachments.map((item) => (
        <Thumbnail key={item.id} item={item} className="aspect-[4/3] w-full rounded-xl object-contain" />
      ))}
      <div className="flex flex-1 flex-col">
        <textarea
          aria-label={`${name} text`}
          aria-invalid={problems.length > 0}
          readOnly={saved !== undefined}
          rows={8}
          value={text}
          onChange={({ target }) => onChange({ text: target.value, problem: undefined })}
          className="control field-sizing-content flex-1 resize-none"
        />
        <p className="mt-1 text-right text-xs text-muted tabular-nums">
          {measure(text).toLocaleString('en')} / {maxLength.toLocaleString('en')}
        </p>
      </div>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-1 text-sm [&>dt]:text-muted">
        <dt>Hashtags</dt>
        <dd>{hashtagsOf(text).join(' ') || 'None'}</dd>
        <dt>CTA</dt>
        <dd>{card.cta}</dd>
      </dl>
      {saved ? (
        <Saved card={card} isConnected={channels.length > 0} />
      ) : (
        <>
          {channels.length > 1 && (
            <AccountChoice
              channels={channels}
              chosen={card.channelIds}
              onChange={(channelIds) => onChange({ channelIds })}
            />
          )}
          <Button aria-expanded={showsSettings} onClick={() => setShowsSettings(!showsSettings)}>
            <SlidersHorizontal />
            Media and settings
          </Button>
          {showsSettings && (
            <CardSettings
              card={card}
              channelId={card.channelIds?.[0] ?? channels[0]?.id ?? null}
              onChange={onChange}
            />
          )}
          {missing.length > 0 && (
            <Alert tone="warn">{missing.join(' ')} Until then it is saved as a draft.</Alert>
          )}
          <TimeField
            label="Goes out"
            value={card.scheduledTime}
            onPick={(scheduledTime) => onChange({ scheduledTime, problem: undefined })}
          />
          {(problems.length > 0 || card.problem) && (
            <Alert tone="bad">{problems.join(' ') || card.problem}</Alert>
          )}
          <Button
            variant="primary"
            busy={save.isPending}
            disabled={problems.length > 0}
            onClick={() => save.mutate()}
          >
            <CalendarCheck />
            Save & Schedule
          </Button>
        </>
      )}
    </article>
  );
}

function AccountChoice({
  channels,
  chosen,
  onChange,
}: {
  channels: ChannelView[];
  chosen: string[] | undefined;
  onChange: (ids: string[]) => void;
}) {
  const ids = chosen ?? channels.slice(0, 1).map(({ id }) => id);
  return (
    <fieldset className="min-w-0">
      <legend className="text-sm font-semibold">Post to</legend>
      {channels.map(({ id, name }) => (
        <CheckField
          key={id}
          checked={ids.includes(id)}
          disabled={ids.length === 1 && ids.includes(id)}
          onChange={({ target }) =>
            onChange(target.checked ? [...ids, id] : ids.filter((other) => other !== id))
          }
        >
          {name}
        </CheckField>
      ))}
    </fieldset>
  );
}

function Saved({ card, isConnected }: { card: Card; isConnected: boolean }) {
  const { saved, network, scheduledTime } = card;
  const timeZone = useTimeZone();
  if (saved === 'draft') {
    return (
      <>
        <Alert tone="warn" title="Kept as a draft">
          {isConnected
            ? missingOn(card).join(' ')
            : 'Connect an account, then schedule it from the Scheduler.'}
        </Alert>
        {isConnected ? (
          <ButtonLink to="/post-scheduler">Finish it in the Scheduler</ButtonLink>
        ) : (
          <ButtonLink to="/manageplatforms">Connect {NETWORK_NAMES[network].card}</ButtonLink>
        )}
      </>
    );
  }
  return (
    <Alert tone="good" title="Scheduled">
      {formatTime(scheduledTime, timeZone)}.{' '}
      <Link to="/post-scheduler" className="font-semibold underline">
        See all posts
      </Link>
    </Alert>
  );
}
