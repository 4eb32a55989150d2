import type { ComponentType } from 'react';
import type { MediaItem } from '../../../contract/media.ts';
import type { Network, Outlet } from '../../../domain/networks/network.ts';
import type { PostOptions } from '../../../domain/networks/post-content.ts';

/** `Of` lets a network's own form read its own switches in `options`. */
export interface SettingsProps<Of extends Network = Network> {
  network: Outlet;
  /** Null while no account is connected. */
  channelId: string | null;
  media: MediaItem[];
  options: PostOptions<Of>;
  onChange: (options: PostOptions<Of>) => void;
  PickPicture: ComponentType<{ title: string; onPick: (picked: MediaItem) => void; onClose: () => void }>;
}
