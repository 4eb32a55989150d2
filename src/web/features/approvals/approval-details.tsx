import { Check, Hourglass, SquarePen } from 'lucide-react';
import type { PostView } from '../../../contract/posts.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { isReviewable, isUnapproved, MAX_NOTE_LENGTH } from '../../../domain/posts/approval.ts';
import { api } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { NetworkPreview } from '../../networks/preview/network-preview.tsx';
import { APPROVAL_LOOKS } from '../../shared/posts/approval-labels.ts';
import { actorName, History } from '../../shared/posts/history.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { useMayChange } from '../../shared/workspace/use-may-change.ts';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Alert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { TextArea } from '../../ui/fields.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { useStoredState } from '../../ui/stored-state.ts';
import { AltTexts } from './alt-texts.tsx';
import { approve, useVerdict } from './use-verdict.ts';

/** One post as each account will show it, with its history and all that can be decided about it. */
export default function ApprovalDetails({ id }: { id: string }) {
  // Not refetched by itself, so that nobody approves a version that they have not read.
  const query = useApi('GET /api/posts/:id', { params: { id } }, { refetchOnWindowFocus: false, gcTime: 0 });
  return (
    <Loaded query={query} what="the post">
      {(post) => (
        <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-2">
          {post.approval === 'changes' && <AskedChange postId={id} />}
          <Previews post={post} />
          <Decisions post={post} />
        </div>
      )}
    </Loaded>
  );
}

/** Comes first, because on a phone the history is a screen further down. */
function AskedChange({ postId }: { postId: string }) {
  const history = useApi('GET /api/posts/:id/history', { params: { id: postId } }).data;
  const asked = history?.findLast(({ kind }) => kind === 'changes');
  if (!asked) return null;
  return (
    <Alert tone="warn" title={`${actorName(asked)} asked for this change`} className="md:col-span-2">
      <p dir="auto" className="wrap-anywhere whitespace-pre-wrap">
        {asked.note}
      </p>
    </Alert>
  );
}

function Previews({ post }: { post: PostView }) {
  const channels = useApi('GET /api/platforms').data?.channels;
  return (
    <div className="space-y-3">
      {post.deliveries.map(({ id, network, channelId, channelName, text, media, options }) => (
        <NetworkPreview
          key={id}
          {...{ network, options }}
          name={channelName ?? NETWORK_NAMES[network].card}
          handle={channels?.find((channel) => channel.id === channelId)?.handle}
          text={text ?? post.postText}
          media={media ?? post.media}
        />
      ))}
      <AltTexts files={post.deliveries.flatMap(({ media }) => media ?? post.media)} />
    </div>
  );
}

function Decisions({ post }: { post: PostView }) {
  const { id, approval, deliveries, scheduledTime } = post;
  const params = { id };
  const [mayApprove, mayNote, mayChange] = [useMay('editor'), useMay('contributor'), useMayChange(post)];
  const [{ note }, setTyped] = useStoredState(`note:${id}`, { note: '' }, sessionStorage);
  const deciding = useVerdict();
  const timeZone = useTimeZone();
  const isOpen = deliveries.some(isReviewable);
  const [label, tone] = approval ? APPROVAL_LOOKS[approval] : [];
  const sendNote = (call: () => Promise<{ message: string }>) => () =>
    deciding.mutate(call, { onSuccess: () => setTyped({ note: '' }) });

  return (
    <fieldset disabled={deciding.isPending} className="min-w-0 space-y-4">
      <p className="flex flex-wrap items-center justify-between gap-2 text-sm font-bold">
        {deliveries.every(({ state }) => state === 'draft')
          ? 'Needs a time'
          : formatTime(scheduledTime, timeZone)}
        {label && isOpen && <Badge tone={tone}>{label}</Badge>}
      </p>
      {isOpen && mayChange && (
        <div className="flex flex-wrap gap-2 *:grow">
          {mayApprove && isUnapproved(approval) && (
            <Button
              variant={approval === 'changes' ? undefined : 'primary'}
              onClick={() => deciding.mutate(approve([post]))}
            >
              <Check />
              Approve
            </Button>
          )}
          {(approval === null || approval === 'changes') && (
            <Button
              onClick={() => deciding.mutate(() => api('POST /api/posts/:id/ask-approval', { params }))}
            >
              <Hourglass />
              {approval ? 'Ask again' : 'Ask for approval'}
            </Button>
          )}
          <ButtonLink to={`/compose?post=${id}`} variant={approval === 'changes' ? 'primary' : undefined}>
            <SquarePen />
            Edit
          </ButtonLink>
        </div>
      )}
      <History postId={id} />
      {mayNote && (
        <div className="space-y-2">
          <TextArea
            label="Team note"
            hint="Everyone in this workspace can read it. A client's review link never shows it."
            rows={2}
            maxLength={MAX_NOTE_LENGTH}
            value={note}
            onChange={({ target }) => setTyped({ note: target.value })}
          />
          <fieldset disabled={note.trim() === ''} className="flex flex-wrap gap-2 *:grow">
            <Button
              onClick={sendNote(() => api('POST /api/posts/:id/comments', { params, body: { text: note } }))}
            >
              Add note
            </Button>
            {mayApprove && isOpen && (
              <Button
                onClick={sendNote(() =>
                  api('POST /api/posts/:id/request-changes', { params, body: { note } }),
                )}
              >
                Ask for a change
              </Button>
            )}
          </fieldset>
        </div>
      )}
    </fieldset>
  );
}
