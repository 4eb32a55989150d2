import type { RunPost } from '../../../contract/runs.ts';
import { useApi } from '../../api/queries.ts';
import { SettingsWithGallery } from '../../shared/media/settings-with-gallery.tsx';
import { CheckField, toggled } from '../../ui/fields.tsx';
import type { Edit } from './use-edits.ts';

/** The accounts that a post could go to, and those that it will. */
export function useAccounts({ network, channelIds }: RunPost) {
  const channels = useApi('GET /api/platforms', undefined, { refetchOnMount: false }).data?.channels ?? [];
  const all = channels.filter((channel) => channel.network === network);
  const picked = all.filter(({ id }) => channelIds.includes(id));
  return { all, chosen: picked.length > 0 ? picked : all.slice(0, 1) };
}

export function CardSettings({ post, onChange }: { post: RunPost; onChange: (edit: Edit) => void }) {
  const { all, chosen } = useAccounts(post);
  const ids = chosen.map(({ id }) => id);
  return (
    <>
      {all.length > 1 && (
        <fieldset className="min-w-0">
          <legend className="text-sm font-semibold">Post to</legend>
          {all.map(({ id, name }) => (
            <CheckField
              key={id}
              checked={ids.includes(id)}
              disabled={ids.length === 1 && ids.includes(id)}
              onChange={() => onChange({ channelIds: toggled(ids, id) })}
            >
              {name}
            </CheckField>
          ))}
        </fieldset>
      )}
      <SettingsWithGallery
        network={post.network}
        channelId={ids[0] ?? null}
        media={post.attachments}
        options={post.options}
        onChange={(options) => onChange({ options })}
      />
    </>
  );
}
