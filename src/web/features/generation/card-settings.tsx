import { PostSettings } from '../post-settings/post-settings.tsx';
import { MediaField } from '../scheduler/editor/media-field.tsx';
import type { Card } from './use-batch.ts';

export interface CardSettingsProps {
  card: Card;
  /** The first account that the post goes to. */
  channelId: string | null;
  onChange: (fields: Partial<Card>) => void;
}

export function CardSettings({ card, channelId, onChange }: CardSettingsProps) {
  return (
    <div className="space-y-4">
      <MediaField media={card.attachments} onChange={(attachments) => onChange({ attachments })} />
      <PostSettings
        network={card.network}
        channelId={channelId}
        media={card.attachments}
        options={card.options ?? {}}
        onChange={(options) => onChange({ options })}
      />
    </div>
  );
}
