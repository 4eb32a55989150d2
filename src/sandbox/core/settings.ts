import type { World } from './world.ts';

type Settings = {
  autoConsent: boolean;
  consentAccount?: string;
  /** Permissions that consent leaves out, though the app asks for them. */
  withheldScopes?: string[];
  visitorsOff?: boolean;
  latencyMs: number;
  quotasLifted: boolean;
  retiredMetrics: string[];
};

const DEFAULTS: Settings = { autoConsent: false, latencyMs: 0, quotasLifted: false, retiredMetrics: [] };

const table = (world: World) => world.journal.table<Settings>('settings');

export function settingsOf(world: World): Settings {
  return table(world).get('current') ?? DEFAULTS;
}

export function changeSettings(world: World, change: Partial<Settings>): void {
  table(world).put('current', { ...settingsOf(world), ...change });
}

export function isRetired(world: World, metric: string): boolean {
  return settingsOf(world).retiredMetrics.includes(metric);
}
