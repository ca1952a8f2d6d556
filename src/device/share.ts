const fileOf = (name: string, text: string, type: string): File =>
  new File([text], name.replace(/[^\p{L}\p{N}. -]+/gu, '').slice(-80), { type });

export function download(name: string, text: string): void {
  const file = fileOf(name, text, name.endsWith('.json') ? 'application/json' : 'text/plain');
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  // The browser reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Opens the share sheet, or downloads where there is none. False if the player backs out. Chromium shares only .txt. */
export async function shareFile(name: string, text: string): Promise<boolean> {
  const files = [fileOf(`${name}.txt`, text, 'text/plain')];
  try {
    await navigator.share({ files });
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return false;
    download(`${name}.txt`, text);
  }
  return true;
}

/** False where there is no clipboard, as on a plain-http address. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
