import { fold } from '../words';

// Libraries name what they need loosely. A placeholder such as "@Plane@", or "…", stands for any text.

/** Libraries disagree about spaces and marks: "Scry Wall" is "Scrywall". */
export const lettersOf = (name: string): string => fold(name).replace(/[^\p{L}\p{N}]/gu, '');

/** "Plane Shift", for "Plane Shift (Limbo)". */
export const familyOf = (name: string): string => name.replace(/[(:].*/s, '');

/** Whether a name fits the pattern, as it stands or without its suffix. */
export function nameTest(pattern: string): (name: string) => boolean {
  const [first = '', ...rest] = pattern.split(/@[^@]*@|…|\.\.\./).map(lettersOf);
  const last = rest.pop();
  const fits = (letters: string): boolean => {
    if (last === undefined) return letters === first;
    let at = first.length;
    for (const part of rest) {
      const found = letters.indexOf(part, at);
      if (found < 0) return false;
      at = found + part.length;
    }
    return letters.startsWith(first) && letters.slice(at).endsWith(last);
  };
  return (name) => fits(lettersOf(name)) || fits(lettersOf(familyOf(name)));
}
