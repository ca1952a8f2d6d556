/** Each with the level that one point buys, against the skill's attribute. */
export const DIFFICULTIES = { easy: 0, average: -1, hard: -2, 'very hard': -3 };
export type Difficulty = keyof typeof DIFFICULTIES;
export const DIFFICULTY_NAMES = Object.keys(DIFFICULTIES) as Difficulty[];

/** 1, 2 and 4 points buy the first three levels, and each further level costs 4. */
export function skillPoints(level: number, attribute: number, difficulty: Difficulty): number {
  const steps = Math.max(0, level - attribute - DIFFICULTIES[difficulty]);
  return steps < 2 ? steps + 1 : 4 * (steps - 1);
}

/** What takes a skill that has these points to its next level. */
export const pointsForNext = (points: number): number => (points < 2 ? 2 - points : 4 - (points % 4));

/** A skill's next level and its price. One that is unknown, or below what a point gives, starts from that point. */
export function nextSkillLevel(
  level: number | null,
  attribute: number,
  difficulty: Difficulty,
): { level: number; points: number } {
  const first = attribute + DIFFICULTIES[difficulty];
  return level === null || level < first
    ? { level: first, points: 1 }
    : { level: level + 1, points: pointsForNext(skillPoints(level, attribute, difficulty)) };
}
