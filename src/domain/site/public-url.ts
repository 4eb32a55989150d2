/** What to say to someone who has the site open at an address other than its PUBLIC_URL. */
export function wrongAddress(publicUrl: string | null | undefined, used: string): string | null {
  if (!publicUrl || new URL(publicUrl).host === new URL(used).host) return null;
  return `This site is open at ${used}, but its PUBLIC_URL setting is ${publicUrl}. Open it there, or correct PUBLIC_URL: connecting accounts does not work until they agree.`;
}
