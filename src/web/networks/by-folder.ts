import type { Outlet } from '../../domain/networks/network.ts';

/** What `import.meta.glob` found in the networks' folders, by network. So a new network needs no list here. */
export function byFolder<Found>(found: Record<string, Found>): Partial<Record<Outlet, Found>> {
  return Object.fromEntries(Object.entries(found).map(([path, one]) => [path.split('/')[1] ?? '', one]));
}
