import type { z } from 'zod';
import type { MemberRole } from '../domain/roles.ts';

export interface Route {
  summary: string;
  /** `user` routes answer 401 without a session; `admin` routes also answer 403 to all but operators. */
  access: 'public' | 'user' | 'admin';
  /**
   * The least role in the workspace that may call it: `viewer` for a GET and `editor` for the rest,
   * unless said. `self` is for what concerns the caller alone, whatever their role.
   */
  role?: MemberRole | 'self';
  params?: z.ZodType;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The body may also come as a URL-encoded form. Any site can send one, so the route must not trust cookies. */
  form?: true;
  /** The name of the multipart field that carries files. */
  upload?: string;
  /** Absent where the answer is a file or a redirect. */
  output?: z.ZodType;
}

/** Routes, keyed by method and path. */
export type Routes = Record<`${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`, Route>;

export function leastRole(method: string, { role }: Route): NonNullable<Route['role']> {
  return role ?? (['GET', 'HEAD'].includes(method) ? 'viewer' : 'editor');
}

/** The same routes, with this role wherever they name none. */
export function forRole<Group extends Routes>(role: NonNullable<Route['role']>, routes: Group): Group {
  return Object.fromEntries(
    Object.entries<Route>(routes).map(([key, route]) => [key, { role, ...route }]),
  ) as Group;
}
