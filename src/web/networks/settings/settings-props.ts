import type { MediaItem } from '../../../contract/media.ts';
import type { Outlet } from '../../../domain/networks/network.ts';
import type { PostOptions } from '../../../domain/networks/post-content.ts';

export interface SettingsProps {
  network: Outlet;
  /** Null while no account is connected. */
  channelId: string | null;
  media: MediaItem[];
  options: PostOptions;
  onChange: (options: PostOptions) => void;
}
