const randomByte = (): number => crypto.getRandomValues(new Uint8Array(1))[0] ?? 0;

/** 252 is the largest multiple of six in a byte; keeping higher bytes would favour the low faces. */
export function rollDie(nextByte: () => number = randomByte): number {
  const byte = nextByte();
  return byte < 252 ? (byte % 6) + 1 : rollDie(nextByte);
}

export const rollDice = (count: number): number[] => Array.from({ length: count }, () => rollDie());

/** 96 random bits. `crypto.randomUUID` is missing on a plain-http address. */
export const randomId = (): string =>
  btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(12))))
    .replaceAll('+', '-')
    .replaceAll('/', '_');
