/** "1:05", or "1:02:05" from an hour up. */
export function formatDuration(milliseconds: number): string {
  const clock = new Date(Math.max(1, Math.round(milliseconds / 1000)) * 1000).toISOString().slice(11, 19);
  return clock.replace(/^(00:)?0?/, '');
}

export function formatBytes(bytes: number): string {
  const megabytes = bytes / 1024 / 1024;
  return megabytes < 1 ? `${Math.ceil(bytes / 1024)} kB` : `${megabytes.toFixed(megabytes < 10 ? 1 : 0)} MB`;
}
