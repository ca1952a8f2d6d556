import type { XmlElement } from '@rgrove/parse-xml';
import { childOf, elementsOf, textAt } from '../../documents';

// The old XML holds what JSON version 1 holds, so it is turned into that and read the same way.

type Json = Record<string, unknown>;

const snake = (text = ''): string => text.trim().replaceAll(' ', '_');

const testOf = (element: XmlElement | undefined): Json | undefined =>
  element && { compare: snake(element.attributes.compare), qualifier: element.text };

const leaves = (element: XmlElement): Json =>
  Object.fromEntries(
    elementsOf(element)
      .filter((child) => !elementsOf(child).length)
      .map((child) => [child.name, child.text]),
  );

function prereqOf(element: XmlElement): Json {
  const { name: type, attributes } = element;
  const shared = { type, has: attributes.has !== 'no' };
  if (type === 'prereq_list')
    return {
      type,
      all: attributes.all !== 'no',
      prereqs: elementsOf(element)
        .filter(({ name }) => name.includes('prereq'))
        .map(prereqOf),
    };
  if (type === 'attribute_prereq') return { ...attributes, ...shared, qualifier: testOf(element) };
  if (type !== 'spell_prereq')
    return { ...shared, name: testOf(childOf(element, 'name')), level: testOf(childOf(element, 'level')) };
  const kind = elementsOf(element).find(({ name }) => name !== 'quantity');
  const counted = kind?.name === 'college_count' ? kind : childOf(element, 'quantity');
  return { ...shared, sub_type: kind?.name, qualifier: testOf(kind), quantity: testOf(counted) };
}

function featureOf(element: XmlElement): Json {
  const matched = elementsOf(element).find(({ name }) =>
    ['college_name', 'power_source_name', 'spell_name', 'name'].includes(name),
  );
  return {
    type: element.name,
    attribute: textAt(element, 'attribute'),
    limitation: childOf(element, 'attribute')?.attributes.limitation,
    amount: textAt(element, 'amount'),
    per_level: childOf(element, 'amount')?.attributes.per_level === 'yes',
    match: element.attributes.all_colleges === 'yes' ? 'all_colleges' : matched?.name,
    selection_type: snake(textAt(element, 'selection_type')),
    name: testOf(matched),
    specialization: testOf(childOf(element, 'specialization')),
  };
}

function weaponOf(element: XmlElement): Json {
  const damage = childOf(element, 'damage');
  // The oldest files give the dice and the type as one text.
  const [, st = '', base = '', type = ''] =
    /^(thr|sw)?(\d+d(?:[+-]\d+)?|[+-]?\d+\b)?(.*)$/s.exec(damage?.text.trim() ?? '') ?? [];
  return {
    damage: { st, base, type: type.replace(/^(\/\d* ?\w+) (.+)$/, '$2$1'), ...damage?.attributes },
    usage: textAt(element, 'usage'),
    accuracy: textAt(element, 'accuracy'),
    range: textAt(element, 'range'),
    reach: textAt(element, 'reach'),
    defaults: elementsOf(element, 'default').map(leaves),
  };
}

const ROW = /^(advantage|skill|technique|spell|ritual_magic_spell|equipment)(_container)?$/;

function rowsOf(parent: XmlElement | undefined, tag = ROW): Json[] {
  return elementsOf(parent)
    .filter(({ name }) => tag.test(name))
    .map((element) => {
      const [prereqs, defaulted] = [childOf(element, 'prereq_list'), childOf(element, 'defaulted_from')];
      return {
        ...leaves(element),
        type: element.name,
        container_type: element.attributes.type,
        cost_type: childOf(element, 'cost')?.attributes.type,
        disabled: element.attributes.enabled === 'no',
        equipped: element.attributes.equipped === 'yes' || element.attributes.state === 'equipped',
        very_hard: element.attributes.very_hard === 'yes',
        defaulted_from: defaulted && leaves(defaulted),
        prereqs: prereqs && prereqOf(prereqs),
        features: elementsOf(element)
          .filter(({ name }) => name.endsWith('_bonus'))
          .map(featureOf),
        categories: elementsOf(childOf(element, 'categories')).map(({ text }) => text),
        weapons: elementsOf(element)
          .filter(({ name }) => name.endsWith('_weapon'))
          .map(weaponOf),
        modifiers: tag === ROW ? rowsOf(element, /^modifier(_container)?$/) : undefined,
        children: element.name.endsWith('_container') ? rowsOf(element, tag) : undefined,
      };
    });
}

export const xmlLibraryAsJson = (root: XmlElement): Json => ({ version: 1, rows: rowsOf(root) });

export const xmlSheetAsJson = (root: XmlElement): Json => ({
  ...leaves(root),
  version: 0,
  profile: { name: textAt(root, 'profile', 'name') || textAt(root, 'name') },
  settings: { base_will_and_per_on_10: /^(yes|true)$/.test(textAt(root, 'settings', 'base_will_and_per_on_10')) },
  will_adj: textAt(root, 'will'),
  HP_adj: textAt(root, 'HP'),
  FP_adj: textAt(root, 'FP'),
  advantages: rowsOf(childOf(root, 'advantage_list')),
  skills: rowsOf(childOf(root, 'skill_list')),
  spells: rowsOf(childOf(root, 'spell_list')),
  equipment: rowsOf(childOf(root, 'equipment_list')),
  other_equipment: rowsOf(childOf(root, 'other_equipment_list')),
});
