// Small GCS libraries, written in place.

const is = (qualifier, compare = 'is') => ({ compare, qualifier });
const atLeast = (qualifier) => qualifier && is(qualifier, 'at_least');

export const all = (...prereqs) => ({ type: 'prereq_list', all: true, prereqs });
export const any = (...prereqs) => ({ type: 'prereq_list', all: false, prereqs });
export const spell = (name, sub_type = 'name', amount = 1) => ({
  type: 'spell_prereq',
  has: true,
  sub_type,
  qualifier: is(name),
  quantity: atLeast(amount),
});
export const trait = (name, level, { compare, notes, type = 'trait_prereq' } = {}) => ({
  type,
  has: true,
  name: is(name, compare),
  level: atLeast(level),
  notes: notes && is(notes, 'contains'),
});
export const attributes = (level, which, combined_with) => ({
  type: 'attribute_prereq',
  has: true,
  which,
  combined_with,
  qualifier: atLeast(level),
});

/** From each spell's name to its prerequisites. `more` holds other fields, by name. */
export const libraryFile = (needs, more = {}) =>
  Buffer.from(
    JSON.stringify({
      version: 5,
      rows: Object.entries(needs).map(([name, prereqs]) => ({
        id: 'p1',
        name,
        spell_class: 'Regular',
        casting_cost: '2',
        casting_time: '1 sec',
        prereqs,
        ...more[name],
      })),
    }),
  );
