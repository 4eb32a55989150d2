import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { DeliveryView, PostView } from '../../../contract/posts.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { api, causeOf } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { CountedText } from '../../networks/settings/counted-text.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { DialogActions } from '../../ui/dialog.tsx';
import { toast } from '../../ui/toast.ts';

interface Props {
  post: PostView;
  delivery: DeliveryView;
  onClose: () => void;
}

/** The words that did not go out with a post that is live: the rest of its thread, or its first comment. */
export default function MendRest({ onClose, ...current }: Props) {
  // A thread's texts fit only the parts that were live when this opened, so its version must be that one too.
  const [opened] = useState(current);
  const isThread = opened.delivery.mendable === 'thread';
  const {
    post: { version },
    delivery,
  } = isThread ? opened : current;
  const { id, network, options, partsPublished, problem, warning } = delivery;
  const { thread = [], firstComment = '' } = options;
  const [texts, setTexts] = useState(isThread ? thread.slice(partsPublished - 1) : [firstComment]);
  const { maxLength, maxCommentLength = maxLength } = RULES[network];
  const written = texts.filter((text) => text.trim() !== '');
  const params = { id };
  const send = useMutation({
    mutationFn: () =>
      isThread
        ? api('POST /api/deliveries/:id/thread', {
            params,
            body: { version, thread: [...thread.slice(0, partsPublished - 1), ...written] },
          })
        : api('POST /api/deliveries/:id/comment', { params, body: { version, text: written.join('') } }),
    onSuccess({ message }) {
      toast('good', message);
      onClose();
    },
    onSettled: () => refresh('GET /api/posts/scheduled'),
  });
  const reason = send.isError ? causeOf(send.error) : (problem ?? warning);

  return (
    <div className="space-y-4">
      {reason && <Alert tone={send.isError ? 'bad' : 'warn'}>{reason}</Alert>}
      {texts.map((text, index) => (
        <CountedText
          key={index}
          label={isThread ? `Part ${partsPublished + index + 1}` : 'First comment'}
          network={network}
          limit={isThread ? maxLength : maxCommentLength}
          value={text}
          onEdit={(edited) => setTexts(texts.with(index, edited))}
        />
      ))}
      <p className="text-sm text-muted">
        {isThread
          ? 'What is live stays. A part that you empty is left out.'
          : 'Look under the post first: if the comment is there already, this adds a second.'}
      </p>
      <DialogActions onClose={onClose} closeLabel="Close">
        <Button variant="primary" busy={send.isPending} onClick={() => send.mutate()}>
          {isThread && written.length === 0 ? 'End the thread' : 'Send now'}
        </Button>
      </DialogActions>
    </div>
  );
}
