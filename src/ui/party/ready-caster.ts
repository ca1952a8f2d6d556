import type { Action } from '../../play/actions';

/** A caster who can be played as they are. */
export interface ReadyCaster {
  name: string;
  /** What they can cast. */
  spells: string[];
  joinAsRival: (casterId: string, name: string) => Action;
}
