import { useMutation } from '@tanstack/react-query';
import { CalendarCheck, Undo2 } from 'lucide-react';
import type { RunPost } from '../../../contract/runs.ts';
import { hashtagsOf } from '../../../domain/hashtags.ts';
import { checkPost } from '../../../domain/networks/check-post.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { ANGLE_NAMES, PHASE_NAMES } from '../../../domain/writing/idea.ts';
import { api, causeOf } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { NetworkIcon } from '../../ui/network-icon.tsx';
import { toast } from '../../ui/toast.ts';
import { Thumbnail } from '../gallery/thumbnail.tsx';
import { explain } from '../limits/explain.tsx';
import TimeField from '../scheduler/time-field.tsx';
import { useSite } from '../site/facts.tsx';
import { contentOf, missingOn } from './card-content.ts';
import { useAccounts } from './card-settings.tsx';
import { CardTools } from './card-tools.tsx';
import { showPost } from './run-cache.ts';
import { Saved } from './saved.tsx';
import type { Edits } from './use-edits.ts';

export function PostCard({ post, edits }: { post: RunPost; edits: Edits }) {
  const { id, network, text, attachments, saved } = post;
  const name = NETWORK_NAMES[network].card;
  const { measure, maxLength } = RULES[network];
  const site = useSite();
  const { chosen } = useAccounts(post);
  const problems = checkPost(network, contentOf(post), site);
  const missing = missingOn(post);
  const flags = post.flags.filter((flag) => text.includes(flag.text));

  const mark = useMutation({
    mutationFn: (body: { dropped?: boolean; checked?: boolean }) =>
      edits.flush().then(() => api('PUT /api/generated-posts/:id', { params: { id }, body })),
    onSuccess: showPost,
    onError: (error) => toast('bad', 'Nothing was changed.', causeOf(error)),
  });
  const save = useMutation({ mutationFn: () => edits.flush().then(() => savePost(post)) });
  const problem = problems.join(' ') || (save.isError ? explain(save.error) : post.problem);

  if (post.dropped) {
    return (
      <div className="flex items-center gap-3 self-start rounded-2xl border border-dashed border-edge p-4">
        <NetworkIcon network={network} />
        <p className="line-clamp-2 min-w-0 flex-1 text-sm text-muted">
          <b className="text-ink">Dropped.</b> {text}
        </p>
        <Button busy={mark.isPending} onClick={() => mark.mutate({ dropped: false })}>
          <Undo2 />
          Restore
        </Button>
      </div>
    );
  }

  return (
    <article aria-label={`${name} post`} className="card flex min-w-0 flex-col gap-3 p-4">
      <header className="flex items-center gap-2.5">
        <NetworkIcon network={network} />
        <div className="min-w-0 flex-1 leading-tight">
          <h3 className="font-bold">{name}</h3>
          <p className="truncate text-sm text-muted">
            {chosen.map((account) => account.name).join(', ') || 'Not connected yet'}
          </p>
        </div>
        <Badge>{kindOf(post)}</Badge>
      </header>
      {attachments.map((item) => (
        <Thumbnail key={item.id} item={item} className="aspect-[4/3] w-full rounded-xl object-contain" />
      ))}
      <div className="flex flex-1 flex-col">
        <textarea
          aria-label={`${name} text`}
          aria-invalid={problems.length > 0}
          readOnly={saved !== null}
          rows={8}
          value={text}
          onChange={({ target }) => edits.change(id, { text: target.value })}
          className="control field-sizing-content flex-1 resize-none"
        />
        <p className="mt-1 flex justify-between gap-3 text-xs text-muted">
          <span className="truncate">
            {post.writer.kind === 'ai' ? `AI: ${post.writer.model}` : 'From a template'}
          </span>
          <span className="shrink-0 tabular-nums">
            {measure(text).toLocaleString('en')} / {maxLength.toLocaleString('en')}
          </span>
        </p>
      </div>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-1 text-sm [&>dt]:text-muted">
        <dt>Hashtags</dt>
        <dd>{hashtagsOf(text).join(' ') || 'None'}</dd>
        <dt>CTA</dt>
        <dd>{post.cta}</dd>
      </dl>
      {saved ? (
        <Saved post={post} isConnected={chosen.length > 0} />
      ) : (
        <>
          {flags.length > 0 && (
            <Alert tone="warn" title="Check this first">
              {flags.map((flag) => flag.message).join(' ')}
              <Button className="mt-2 flex" onClick={() => mark.mutate({ checked: true })}>
                It is right
              </Button>
            </Alert>
          )}
          <CardTools post={post} edits={edits} onDrop={() => mark.mutate({ dropped: true })} />
          {missing.length > 0 && (
            <Alert tone="warn">{missing.join(' ')} Until then it is saved as a draft.</Alert>
          )}
          <TimeField
            label="Goes out"
            value={post.scheduledTime}
            // A half-typed time leaves the last whole one in place.
            onPick={(scheduledTime) => scheduledTime && edits.change(id, { scheduledTime })}
          />
          {problem && <Alert tone="bad">{problem}</Alert>}
          <Button
            variant="primary"
            busy={save.isPending}
            disabled={problems.length > 0}
            onClick={({ currentTarget }) => isTimeWhole(currentTarget) && save.mutate()}
          >
            <CalendarCheck />
            Save & Schedule
          </Button>
        </>
      )}
    </article>
  );
}

function kindOf({ repeat, phase, angle }: RunPost): string {
  if (repeat) return 'Repeat';
  return phase && angle !== 'holiday' ? PHASE_NAMES[phase] : ANGLE_NAMES[angle];
}

/** If it is not, the browser points at the field. */
function isTimeWhole(within: HTMLElement): boolean {
  const field = within.closest('article')?.querySelector<HTMLInputElement>('[type=datetime-local]');
  return field?.reportValidity() ?? true;
}

async function savePost(draft: RunPost): Promise<void> {
  const { id, platform, text, type, attachments, scheduledTime, channelIds, options } = draft;
  const media = attachments.map((item) => item.id);
  const { post } = await api('POST /api/save-post', {
    body: { id, platform, text, type, media, scheduledTime, channelIds, options, idempotencyKey: id },
  });
  const saved = post.status === 'draft' ? 'draft' : post.approval === 'pending' ? 'unapproved' : 'scheduled';
  showPost({ ...draft, saved, text: post.postText, scheduledTime: post.scheduledTime, problem: null });
  void refresh('GET /api/usage');
}
