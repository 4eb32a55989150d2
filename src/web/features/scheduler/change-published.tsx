import { useMutation } from '@tanstack/react-query';
import { ExternalLink, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { DeliveryView, PostView } from '../../../contract/posts.ts';
import { livePostRules } from '../../../domain/networks/live-post.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { api } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { NetworkIcon } from '../../networks/network-icon.tsx';
import { CountedText } from '../../networks/settings/counted-text.tsx';
import { Alert, ErrorAlert } from '../../ui/alert.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { DialogActions } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { toast } from '../../ui/toast.ts';

interface Props {
  post: PostView;
  delivery: DeliveryView;
  onClose: () => void;
}

/** Edits or deletes a post on one account, as far as its network allows. */
export default function ChangePublished({ post, delivery, onClose }: Props) {
  const { id, network, channelName, url, options } = delivery;
  const name = NETWORK_NAMES[network].short;
  const { edits, deletes, note } = livePostRules(delivery);
  const [opened] = useState({
    version: post.version,
    text: delivery.text ?? post.postText,
    title: options.title ?? '',
  });
  const [text, setText] = useState(opened.text);
  const [title, setTitle] = useState(opened.title);
  const edited = { ...(text !== opened.text && { text }), ...(title !== opened.title && { title }) };
  const change = useMutation({
    mutationFn: (call: () => Promise<{ message: string }>) => call(),
    onSuccess({ message }) {
      toast('good', message);
      onClose();
    },
    onSettled: () => refresh('GET /api/posts/scheduled'),
  });
  // A try that fails also makes a new version.
  const body = { ...edited, version: change.isError ? post.version : opened.version };
  const others = post.deliveries.length > 1 ? ' Its other accounts stay as they are.' : '';

  return (
    <div className="space-y-4 text-sm">
      <div className="flex items-center gap-2">
        <NetworkIcon network={network} size="small" />
        <p className="min-w-0 flex-1 truncate font-semibold">{channelName}</p>
        {url && (
          <a
            href={url}
            target="_blank"
            rel="noreferrer"
            className="link inline-flex min-h-11 items-center gap-1.5"
          >
            Open on {name}
            <ExternalLink size={14} />
          </a>
        )}
      </div>
      <p className="text-muted">{note}</p>
      {edits.includes('title') && (
        <TextField label="Title" value={title} onChange={({ target }) => setTitle(target.value)} />
      )}
      {edits.includes('text') && (
        <CountedText
          label="Text"
          rows={6}
          note={delivery.orderLine ? 'Its order link stays under the text.' : undefined}
          network={network}
          limit={RULES[network].maxLength}
          value={text}
          onEdit={setText}
        />
      )}
      {edits.length > 0 && post.approval !== null && (
        <Alert tone="warn">This post needed approval, but a change here goes live without it.</Alert>
      )}
      <ErrorAlert error={change.error} />
      {deletes && (
        <ConfirmButton
          variant="danger"
          className="w-full"
          disabled={change.isPending}
          question={`Delete it from ${name}?`}
          says={`${delivery.partCount > 1 ? 'The whole thread goes' : 'It goes'} for good, with its likes and comments, and is not repeated there.${others}`}
          verb="Delete"
          onConfirm={() =>
            change.mutate(() => api('DELETE /api/deliveries/:id/published', { params: { id } }))
          }
        >
          <Trash2 />
          Delete from {name}
        </ConfirmButton>
      )}
      {change.isPending && <output className="block text-muted">Asking {name}...</output>}
      <DialogActions onClose={onClose} closeLabel="Close">
        {edits.length > 0 && (
          <ConfirmButton
            variant="primary"
            disabled={change.isPending || Object.keys(edited).length === 0}
            question={`Change it on ${name}?`}
            says={`Everyone sees the new words at once.${others}`}
            verb="Change it"
            tone="primary"
            onConfirm={() =>
              change.mutate(() => api('PUT /api/deliveries/:id/published', { params: { id }, body }))
            }
          >
            Save changes
          </ConfirmButton>
        )}
      </DialogActions>
    </div>
  );
}
