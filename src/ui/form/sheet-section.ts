import type { Component } from 'solid-js';
import type { SheetForm } from '../../exchange/import/newer-sheet';
import type { Caster } from '../../play/model/caster';
import type { Sheet } from '../../rules/sheet';

export interface SectionProps {
  form: SheetForm;
  caster?: Caster;
}

/** One part of the character sheet, which is read with the rest and edited on its own. */
export interface SheetSection {
  /** Its place in an address. */
  key: string;
  title: string;
  /** What it edits. */
  holds: (keyof Sheet | 'stones')[];
  /** Few casters need it, so a form of the whole sheet keeps it folded. */
  folded?: boolean;
  Read: Component<{ caster: Caster }>;
  Fields: Component<SectionProps>;
}
