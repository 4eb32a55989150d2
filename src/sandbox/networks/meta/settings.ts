import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { isThroughBusiness, pageOf } from './accounts.ts';

export const TASKS = ['ADVERTISE', 'ANALYZE', 'CREATE_CONTENT', 'MESSAGING', 'MODERATE', 'MANAGE'] as const;

export type Task = (typeof TASKS)[number];

type PageSettings = { withoutTasks: Task[]; allowsInstagramMessages: boolean };

/** The features that Meta reviews apart from the permissions. */
type AppFeatures = { humanAgent: boolean; pageSearch: boolean };

const pages = (world: World) => world.journal.table<Partial<PageSettings>>('meta.pages');
const apps = (world: World) => world.journal.table<Partial<AppFeatures>>('meta.features');

export function pageSettingsOf(world: World, account: Account): PageSettings {
  return { withoutTasks: [], allowsInstagramMessages: true, ...pages(world).get(pageOf(account).id) };
}

export function changePageSettings(world: World, account: Account, change: Partial<PageSettings>): void {
  pages(world).put(pageOf(account).id, { ...pageSettingsOf(world, account), ...change });
}

export function featuresOf(world: World): AppFeatures {
  return { humanAgent: false, pageSearch: true, ...apps(world).get('current') };
}

export function changeFeatures(world: World, change: Partial<AppFeatures>): void {
  apps(world).put('current', { ...featuresOf(world), ...change });
}

export function tasksOn(world: World, page: Account): string[] {
  const tasks = TASKS.filter((task) => !pageSettingsOf(world, page).withoutTasks.includes(task));
  if (!isThroughBusiness(page)) return tasks;
  return tasks
    .filter((task) => task !== 'ADVERTISE' && task !== 'MANAGE')
    .map((task) => `PROFILE_PLUS_${task}`);
}
