const formats = new Map<string, Intl.DateTimeFormat>();

/** "Tue, 5 Jan 2027, 14:55 EAT": always in the workspace's zone, and naming it, wherever the browser is. */
export function formatTime(time: string | Date, timeZone: string): string {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en-KE', {
      timeZone,
      timeZoneName: 'short',
      weekday: 'short',
      day: 'numeric',
      month: 'short',
      year: 'numeric',
      hour: '2-digit',
      minute: '2-digit',
      hourCycle: 'h23',
    });
  formats.set(timeZone, format);
  return format.format(new Date(time));
}

/** "Nairobi time" for Africa/Nairobi. */
export function zoneLabel(timeZone: string): string {
  return `${timeZone.split('/').at(-1)?.replaceAll('_', ' ')} time`;
}
