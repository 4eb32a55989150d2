import { useMutation } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import type { PostView } from '../../../contract/posts.ts';
import { api } from '../../api/client.ts';
import { Button } from '../../ui/button.tsx';
import { lazyDialog } from '../../ui/lazy-dialog.tsx';
import { useMay } from '../workspace/use-workspaces.ts';
import { refreshPlans } from './refresh.ts';

const Outcome = lazyDialog('Post again', () => import('./again-outcome.tsx'));

export const hasGoneOut = ({ deliveries }: PostView) =>
  deliveries.some(({ state }) => state === 'published' || state === 'shared');

interface Props {
  postId: string;
  /** Tells it from the buttons of other posts. */
  name?: string;
  /** Leaves only its icon on a wide screen, for a row of a table. */
  isTerse?: boolean;
  className?: string;
}

/** One tap schedules it. The dialog only says what was done, and offers to undo it. */
export function PostAgain({ postId, name, isTerse = false, className }: Props) {
  const again = useMutation({
    mutationFn: () => api('POST /api/posts/:id/again', { params: { id: postId } }),
  });
  if (!useMay('contributor')) return null;
  return (
    <>
      <Button
        size="compact"
        className={className}
        title={isTerse ? 'Post again' : undefined}
        aria-label={name && `Post again: ${name}`}
        onClick={() => again.mutate()}
      >
        <RotateCw />
        <span className={isTerse ? 'lg:sr-only' : undefined}>Post again</span>
      </Button>
      {!again.isIdle && (
        <Outcome
          postId={postId}
          outcome={again.data}
          error={again.error}
          // Refreshed only on closing, because the new list may no longer contain this button and its dialog.
          onClose={() => {
            again.reset();
            void refreshPlans();
          }}
        />
      )}
    </>
  );
}
