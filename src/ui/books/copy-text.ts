import type { Libram, Quality } from '../../rules/books/libram';

export const QUALITY_NAMES: Record<Quality, string> = {
  sound: 'Sound',
  masterwork: 'Masterwork',
  unusable: 'Unusable',
  flawed: 'Flawed',
  unknown: 'Unknown',
};

/** What tells two copies of one spell apart. */
export const copyText = ({ title, maker, writerSkill, language, quality }: Libram): string =>
  [
    title && `“${title}”`,
    maker && `By ${maker.name}`,
    writerSkill === null ? 'Writer’s skill secret' : `Writer’s skill ${writerSkill}`,
    language,
    quality !== 'sound' && QUALITY_NAMES[quality],
  ]
    .filter(Boolean)
    .join(' · ');
