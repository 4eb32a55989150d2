import { LogOut } from 'lucide-react';
import { Count } from '../../ui/count.tsx';
import { Link } from '../../ui/link.tsx';
import type { ShownPlace } from './use-places.ts';

interface Props {
  groups: ShownPlace[][];
  /** The layout of each group's list. */
  className: string;
  onFollow?: () => void;
  onLogout: () => void;
}

/** Every place: at the side of a wide screen, and under More on a phone. */
export function Menu({ groups, className, onFollow, onLogout }: Props) {
  return groups.map((places, index) => (
    <ul key={index} className={`grid gap-0.5 border-line py-2 not-first:border-t ${className}`}>
      {places.map(({ to, label, Icon, isCurrent, count }) => (
        <li key={to}>
          <Link
            to={to}
            aria-current={isCurrent ? 'page' : undefined}
            onClick={onFollow}
            className="menu-entry"
          >
            <Icon size={18} className="shrink-0" />
            <span>{label}</span>
            <Count of={count} className="ml-auto" />
          </Link>
        </li>
      ))}
      {index === groups.length - 1 && (
        <li>
          <button type="button" onClick={onLogout} className="menu-entry">
            <LogOut size={18} />
            Logout
          </button>
        </li>
      )}
    </ul>
  ));
}
