import type { z } from 'zod';

export interface Route {
  summary: string;
  /** `user` routes answer 401 without a session. */
  access: 'public' | 'user';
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
