import { badInput } from '../../infra/errors.ts';

/** The standard name of a zone. A bare offset is refused: it knows no summer time, and SQL reads its sign backwards. */
export function readTimeZone(name: string): string {
  const standard = standardName(name);
  if (standard && /^[A-Z]/.test(standard)) return standard;
  throw badInput('bad_time_zone', `"${name}" is not a time zone. Use a name such as Africa/Nairobi.`);
}

function standardName(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}
