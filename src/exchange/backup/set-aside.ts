import * as v from 'valibot';
import { checksum } from '../../rules/words';

/** A record that could not be read, kept as text: whatever its shape or depth, a backup can carry it. */
export interface SetAside {
  kind: string;
  json: string;
}

export const asSetAside = (kind: string, value: unknown): SetAside => ({ kind, json: JSON.stringify(value) ?? 'null' });

/** Named by its content, so that no backup or restore makes a second copy. */
export const setAsideKey = ({ kind, json }: SetAside): string =>
  `${kind}/${json.length}/${checksum(new TextEncoder().encode(json))}`;

export const distinct = (records: SetAside[]): SetAside[] => [
  ...new Map(records.map((each) => [setAsideKey(each), each])).values(),
];

/** Sorts stored values into those that can be read, and those to set aside. */
export class RecordReader {
  readonly damaged: SetAside[] = [];

  readable<T>(kind: string, schema: v.GenericSchema<unknown, T>, values: unknown[]): T[] {
    return values.flatMap((value) => {
      const read = v.safeParse(schema, value, { abortEarly: true });
      if (!read.success) this.damaged.push(asSetAside(kind, value));
      return read.success ? [read.output] : [];
    });
  }
}

export const setAsideSchema: v.GenericSchema<unknown, SetAside> = v.union([
  v.object({ kind: v.string(), json: v.string() }),

  v.pipe(
    v.unknown(),
    v.transform((value) => asSetAside('unknown', value)),
  ),
]);
