import { Repeat } from 'lucide-react';
import { useState } from 'react';
import type { PostView } from '../../../contract/posts.ts';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Button } from '../../ui/button.tsx';
import { lazyDialog } from '../../ui/lazy-dialog.tsx';

const RepeatForm = lazyDialog('Repeat this post', () => import('./repeat-form.tsx'));

const NOT_GOING = ['draft', 'cancelled', 'failed', 'unconfirmed', 'deleted'];

export function RepeatButton({ post, onChanged }: { post: PostView; onChanged: () => void }) {
  const [isOpen, setIsOpen] = useState(false);
  if (!useMay('editor') || post.deliveries.every(({ state }) => NOT_GOING.includes(state))) return null;
  return (
    <>
      <Button size="compact" onClick={() => setIsOpen(true)}>
        <Repeat />
        Repeat
      </Button>
      {isOpen && (
        <RepeatForm
          postId={post.id}
          scheduledTime={post.scheduledTime}
          onChanged={onChanged}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  );
}
