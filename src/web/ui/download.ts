export function downloadText(name: string, text: string): void {
  downloadBlob(name, new Blob([text], { type: 'text/plain;charset=utf-8' }));
}

export function downloadBlob(name: string, file: Blob): void {
  const url = URL.createObjectURL(file);
  downloadUrl(name, url);
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export function downloadUrl(name: string, url: string): void {
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
}
