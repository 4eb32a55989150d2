import { Menu, type LucideIcon } from 'lucide-react';
import { Count } from '../../ui/count.tsx';
import { Link } from '../../ui/link.tsx';
import type { ShownPlace } from './use-places.ts';

const ENTRY =
  'group relative flex h-13.75 w-full flex-col items-center justify-center gap-0.5 text-xs font-semibold text-muted -outline-offset-4 aria-[current]:text-accent';

export function BottomBar({ places, onMore }: { places: ShownPlace[]; onMore: () => void }) {
  const others = places.filter(({ shortLabel }) => !shortLabel);
  return (
    <nav
      aria-label="Main"
      className="fixed inset-x-0 bottom-0 z-30 hidden h-(--bottom-bar) border-t border-line bg-surface tall:max-xl:not-print:block"
    >
      <ul className="mx-auto grid max-w-lg auto-cols-fr grid-flow-col">
        {places.map(
          ({ to, shortLabel, Icon, isCurrent, count }) =>
            shortLabel && (
              <li key={to}>
                <Link to={to} aria-current={isCurrent ? 'page' : undefined} className={ENTRY}>
                  <Face Icon={Icon} label={shortLabel} count={count} isMain={to === '/ai-post-creation'} />
                </Link>
              </li>
            ),
        )}
        <li>
          <button
            type="button"
            aria-haspopup="dialog"
            aria-current={others.some(({ isCurrent }) => isCurrent) || undefined}
            onClick={onMore}
            className={ENTRY}
          >
            <Face Icon={Menu} label="More" count={others.reduce((sum, { count }) => sum + count, 0)} />
          </button>
        </li>
      </ul>
    </nav>
  );
}

interface FaceProps {
  Icon: LucideIcon;
  label: string;
  count: number;
  isMain?: boolean;
}

function Face({ Icon, label, count, isMain = false }: FaceProps) {
  const look = isMain
    ? 'bg-accent text-on-accent'
    : 'group-active:bg-sunken group-aria-[current]:bg-accent-soft';
  return (
    <>
      <span className={`grid h-7 w-13 place-items-center rounded-full ${look}`}>
        <Icon size={20} />
      </span>
      <span>{label}</span>
      <Count of={count} className="absolute top-0.5 left-1/2 ml-1.5 ring-2 ring-surface" />
    </>
  );
}
