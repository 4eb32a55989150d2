import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { PostView } from '../../../../contract/posts.ts';
import { NETWORK_NAMES } from '../../../../domain/networks/network.ts';
import { api, causeOf } from '../../../api/client.ts';
import { refresh, useApi } from '../../../api/queries.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Button } from '../../../ui/button.tsx';
import { DialogActions } from '../../../ui/dialog.tsx';
import { CheckField, TextArea } from '../../../ui/fields.tsx';
import { useStoredState } from '../../../ui/stored-state.ts';
import { toast } from '../../../ui/toast.ts';
import { DestinationFields } from './destination-fields.tsx';
import { beginEdit, toRequest, withAccount, type Destination, type Edit } from './edit-state.ts';
import { MediaField } from './media-field.tsx';

export default function PostEditor({ post, onClose }: { post: PostView; onClose: () => void }) {
  // The edit keeps the version that it began from, however often the list is read again.
  const [original] = useState(() => beginEdit(post));
  const [edit, setEdit] = useStoredState(`edit:${post.id}:${original.version}`, original, sessionStorage);
  const change = (part: Partial<Edit>) => setEdit((before) => ({ ...before, ...part }));
  const changeAt = (index: number, part: Partial<Destination>) =>
    setEdit((before) => ({
      ...before,
      destinations: before.destinations.map((one, at) => (at === index ? { ...one, ...part } : one)),
    }));
  const save = useMutation({
    mutationFn: () => api('PUT /api/posts/:id', { params: { id: post.id }, body: toRequest(edit) }),
    onSuccess({ message }) {
      toast('good', message);
      onClose();
    },
    onSettled: () => refresh('GET /api/posts/scheduled'),
  });

  return (
    <div className="space-y-4">
      {post.deliveries.some(({ editable }) => !editable) && (
        <Alert tone="info">Only the accounts that this post has not gone to will get the changes.</Alert>
      )}
      <TextArea
        label="Text"
        rows={5}
        value={edit.text}
        onChange={({ target }) => change({ text: target.value })}
      />
      <MediaField media={edit.media} onChange={(media) => change({ media })} />
      <Accounts
        post={post}
        original={original}
        edit={edit}
        onChange={(destinations) => change({ destinations })}
      />
      {edit.destinations.map((destination, index) => (
        <DestinationFields
          key={destination.channelId}
          edit={edit}
          destination={destination}
          onChange={(part) => changeAt(index, part)}
        />
      ))}
      <div className="sticky -bottom-6 -mx-6 -mb-6 border-t border-line bg-surface px-6 pb-4 *:mt-4!">
        {save.isError && (
          <Alert tone="bad" title="Your changes were not saved.">
            {causeOf(save.error)}
          </Alert>
        )}
        <DialogActions onClose={onClose} closeLabel="Close">
          {JSON.stringify(edit) !== JSON.stringify(original) && (
            <Button onClick={() => setEdit(original)}>Undo</Button>
          )}
          <Button variant="primary" busy={save.isPending} onClick={() => save.mutate()}>
            Save
          </Button>
        </DialogActions>
      </div>
    </div>
  );
}

interface AccountsProps {
  post: PostView;
  original: Edit;
  edit: Edit;
  onChange: (destinations: Destination[]) => void;
}

function Accounts({ post, original, edit: { destinations }, onChange }: AccountsProps) {
  const { data } = useApi('GET /api/platforms');
  const channels = data ? [...data.channels, ...data.reminderChannels] : [];
  // The post's own accounts come first, even disconnected ones, so that it can be moved off them.
  const accounts = [
    ...original.destinations.filter(({ channelId }) => channelId !== null),
    ...channels
      .filter(({ id }) => !post.deliveries.some(({ channelId }) => channelId === id))
      .map(({ id, network, name }) => ({ channelId: id, network, name })),
  ];
  return (
    accounts.length > 0 && (
      <fieldset className="min-w-0">
        <legend className="text-sm font-semibold">Accounts</legend>
        {accounts.map((account) => {
          const others = destinations.filter(({ channelId }) => channelId !== account.channelId);
          const isChosen = others.length < destinations.length;
          return (
            <CheckField
              key={account.channelId}
              checked={isChosen}
              onChange={() => onChange(isChosen ? others : withAccount(others, account))}
            >
              <b>{NETWORK_NAMES[account.network].card}</b> {account.name}
            </CheckField>
          );
        })}
      </fieldset>
    )
  );
}
