import { Count } from '../../ui/count.tsx';
import { Link } from '../../ui/link.tsx';
import type { ShownPlace } from './use-places.ts';

export function Tabs({ place: { label, tabs } }: { place: ShownPlace }) {
  if (!tabs.some(({ isCurrent }) => isCurrent)) return null;
  return (
    <nav aria-label={label} className="border-b border-line print:hidden">
      <ul className="mx-auto flex max-w-6xl px-1 sm:px-2">
        {tabs.map((tab) => (
          <li key={tab.to} className="max-sm:grow">
            <Link
              to={tab.to}
              aria-current={tab.isCurrent ? 'page' : undefined}
              className="-mb-px flex h-11 items-center justify-center gap-1.5 border-b-2 border-transparent px-2 text-sm font-semibold whitespace-nowrap text-muted -outline-offset-4 hover:text-ink active:bg-sunken aria-[current]:border-accent aria-[current]:text-accent sm:px-4"
            >
              <span>{tab.label}</span>
              <Count of={tab.count} />
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
