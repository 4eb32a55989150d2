import type { Outlet } from '../../domain/networks/network.ts';
import { byFolder } from './by-folder.ts';

// Drawn inline, so there is no request that could fail and leave a card without its icon.
const ICONS = byFolder(
  import.meta.glob<{ path: string; ground: string }>('./*/icon.ts', {
    eager: true,
    import: 'icon',
  }),
);
const SIZES = { small: 'size-6 rounded-md', regular: 'size-9 rounded-lg', large: 'size-12 rounded-xl' };

export function NetworkIcon({ network, size = 'regular' }: { network: Outlet; size?: keyof typeof SIZES }) {
  const { path, ground = '' } = ICONS[network] ?? {};
  return (
    <span aria-hidden className={`inline-grid shrink-0 place-items-center ${SIZES[size]} ${ground}`}>
      <svg viewBox="0 0 24 24" className="size-[56%] fill-white">
        <path d={path} />
      </svg>
    </span>
  );
}
