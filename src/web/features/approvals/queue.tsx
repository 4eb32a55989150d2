import { Check, CheckCheck, Send } from 'lucide-react';
import { useState } from 'react';
import type { QueuedPost } from '../../../contract/approvals.ts';
import type { Approval } from '../../../domain/posts/approval.ts';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { CheckField, toggled } from '../../ui/fields.tsx';
import { Empty } from '../../ui/states.tsx';
import { useNow } from '../../ui/use-now.ts';
import { QueueCard } from './queue-card.tsx';
import { ShareDialog } from './share-dialog.tsx';
import { approve, useVerdict } from './use-verdict.ts';

const NOTHING: Record<Approval, [title: string, advice: string]> = {
  pending: [
    'Nothing waits for approval',
    'Tick "Ask for approval" in the composer, or select posts in the Scheduler and send them to a client.',
  ],
  changes: [
    'No changes are asked for',
    'A post that an editor or a client sends back shows here, with their note.',
  ],
  approved: ['No approved post is still to go out', 'Approved posts stay here until they are sent.'],
};

interface Props {
  show: Approval;
  posts: QueuedPost[];
  onOpen: (id: string) => void;
}

export function Queue({ show, posts, onOpen }: Props) {
  const now = useNow().getTime();
  const mayApprove = useMay('editor');
  const deciding = useVerdict();
  // By version, so that a post which is edited meanwhile drops out of the selection.
  const [picked, setPicked] = useState<string[]>([]);
  const [sharing, setSharing] = useState<string[]>();
  const chosen = posts.filter((post) => picked.includes(keyOf(post)));
  const [title, advice] = NOTHING[show];

  return (
    <>
      {posts.length === 0 && (
        <Empty Icon={CheckCheck} title={title} advice={advice}>
          <ButtonLink to="/post-scheduler">Open the Scheduler</ButtonLink>
        </Empty>
      )}
      <ul className="grid grid-cols-1 gap-3 empty:hidden lg:grid-cols-2">
        {posts.map((post) => (
          <QueueCard
            key={post.id}
            {...{ post, now }}
            isPicked={chosen.includes(post)}
            onPick={() => setPicked(toggled(picked, keyOf(post)))}
            onOpen={() => onOpen(post.id)}
          />
        ))}
      </ul>
      {mayApprove && posts.length > 0 && (
        <section
          aria-label="Selected posts"
          className={`mt-3 flex flex-wrap items-center justify-between gap-x-4 rounded-2xl border border-line bg-surface px-4 py-2 ${chosen.length > 0 ? 'stays-in-reach z-10 shadow-float' : ''}`}
        >
          <CheckField
            checked={chosen.length === posts.length}
            onChange={({ target }) => setPicked(target.checked ? posts.map(keyOf) : [])}
          >
            Select all{' '}
            <span className="text-muted">
              {chosen.length > 0 ? `(${chosen.length} selected)` : 'to approve or send'}
            </span>
          </CheckField>
          {chosen.length > 0 && (
            <div className="flex gap-2 max-sm:w-full max-sm:pb-2 max-sm:*:grow">
              {show !== 'approved' && (
                <Button
                  size="compact"
                  busy={deciding.isPending}
                  onClick={() => deciding.mutate(approve(chosen))}
                >
                  <Check />
                  Approve {chosen.length}
                </Button>
              )}
              <Button variant="primary" size="compact" onClick={() => setSharing(chosen.map(({ id }) => id))}>
                <Send />
                Send to client
              </Button>
            </div>
          )}
        </section>
      )}
      {sharing && <ShareDialog postIds={sharing} onClose={() => setSharing(undefined)} />}
    </>
  );
}

const keyOf = ({ id, version }: QueuedPost) => `${id}:${version}`;
