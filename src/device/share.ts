const fileOf = (name: string, text: string, type: string): File =>
  new File([text], name.replace(/[^\p{L}\p{N}. -]+/gu, '').slice(-80), { type });

export function download(name: string, text: string): void {
  const file = fileOf(name, text, name.endsWith('.json') ? 'application/json' : 'text/plain');
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  // The browser reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export type Shared = 'shared' | 'declined' | 'needs-tap' | 'failed';

/** Opens the share sheet, which needs a fresh tap. Chromium shares only .txt. */
export async function share(name: string, text: string): Promise<Shared> {
  try {
    await navigator.share({ files: [fileOf(`${name}.txt`, text, 'text/plain')] });
    return 'shared';
  } catch (error) {
    const cause = error instanceof DOMException && error.name;
    return cause === 'AbortError' ? 'declined' : cause === 'NotAllowedError' ? 'needs-tap' : 'failed';
  }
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

/** Empty where the clipboard cannot be read, or the player does not allow it. */
export async function paste(): Promise<string> {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return '';
  }
}
