import type { ReactNode } from 'react';
import type { MemberRole } from '../../../domain/team/roles.ts';
import { useMay } from './use-workspaces.ts';

/** Offers nothing that the server would refuse to this user's role. */
export function IfMay({ least, children }: { least: MemberRole; children: ReactNode }) {
  return useMay(least) && children;
}
