import {
  CalendarDays,
  ChartLine,
  House,
  Images,
  Inbox,
  Plug,
  ShieldCheck,
  Sparkles,
  Store,
  Tag,
  UserRound,
  type LucideIcon,
} from 'lucide-react';
import type { PagePath } from '../../../domain/site/pages.ts';

export interface Tab {
  to: PagePath;
  label: string;
  /** Hidden from someone who works alone. */
  forTeams?: true;
}

/** An entry of the menu. Each of its tabs is a page with an address of its own. */
export interface Place {
  to: PagePath;
  label: string;
  /** Its name in a phone's bottom bar, if it stands there. */
  shortLabel?: string;
  Icon: LucideIcon;
  tabs?: Tab[];
  /** Pages that belong here without being a tab. */
  alsoHolds?: PagePath[];
}

export const WORK: Place[] = [
  { to: '/dashboard', label: 'Dashboard', shortLabel: 'Home', Icon: House },
  {
    to: '/post-scheduler',
    label: 'Scheduler',
    shortLabel: 'Posts',
    Icon: CalendarDays,
    tabs: [
      { to: '/post-scheduler', label: 'List' },
      { to: '/calendar', label: 'Calendar' },
      { to: '/approvals', label: 'Approvals', forTeams: true },
    ],
    alsoHolds: ['/share/:id'],
  },
  {
    to: '/ai-post-creation',
    label: 'AI Post Creation',
    shortLabel: 'Create',
    Icon: Sparkles,
    tabs: [
      { to: '/ai-post-creation', label: 'With AI' },
      { to: '/compose', label: 'By hand' },
      { to: '/campaigns', label: 'Campaigns' },
      { to: '/import', label: 'Import' },
    ],
    alsoHolds: ['/campaigns/:id'],
  },
  { to: '/inbox', label: 'Inbox', shortLabel: 'Inbox', Icon: Inbox },
  { to: '/analytics', label: 'Analytics', Icon: ChartLine },
];

export const BUSINESS: Place[] = [
  { to: '/media-gallery', label: 'Gallery', Icon: Images },
  { to: '/brand', label: 'Brand', Icon: Store },
  { to: '/manageplatforms', label: 'My Platforms', Icon: Plug },
];

export const ACCOUNT: Place[] = [
  {
    to: '/pricing',
    label: 'Pricing',
    Icon: Tag,
    tabs: [
      { to: '/pricing', label: 'Plans' },
      { to: '/billing', label: 'Billing' },
    ],
    alsoHolds: ['/subscribe', '/receipts/:id'],
  },
  {
    to: '/profile',
    label: 'Profile',
    Icon: UserRound,
    tabs: [
      { to: '/profile', label: 'Account' },
      { to: '/team', label: 'Team', forTeams: true },
      { to: '/keys', label: 'AI and keys' },
      { to: '/support', label: 'Support' },
    ],
  },
  { to: '/admin', label: 'Console', Icon: ShieldCheck },
];

export function holds({ to, tabs = [], alsoHolds = [] }: Place, page: string | undefined): boolean {
  return [to, ...tabs.map((tab) => tab.to), ...alsoHolds].some((path) => path === page);
}
