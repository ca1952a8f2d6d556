import { dirname, relative, resolve } from 'node:path';

// Imports point down this list only.
const LAYERS = ['screens', 'ui', 'storage', 'device', 'exchange', 'migrations', 'play', 'content', 'rules'];
// The same holds among the rooms of play/. Those that share a line lie side by side.
const ROOMS = [
  'history',
  'wording',
  'forecasts',
  'actions',
  'desk',
  'symbols books',
  'hand-over',
  'points',
  'tasks',
  'time',
  'body',
  'model',
];
const MAGICS = ['symbols', 'books'];
const PURE = ['migrations', 'play', 'content', 'rules'];

/** The only shared files that may reach into a magic's folder. */
const TABLES = [
  'screens/parcel-views',
  'screens/routes',
  'screens/spell-page',
  'screens/task-views',
  'screens/home/magics',
  'screens/desk/magics',
  'screens/enter/magics',
  'ui/magics',
];

/** All that the kit may take from outside itself, the shell and device/. */
const KIT_HELPERS = ['rules/words', 'rules/working', 'exchange/progress'];

const roomOf = (path) => ROOMS.findIndex((names) => names.split(' ').includes(path.split('/')[1]));

function placeOf(path) {
  const [layer, ...rest] = path.split('/');
  const magic = MAGICS.find((each) => each === rest[0]);
  const inside = rest.slice(magic ? 1 : 0);
  return { layer, magic, screen: layer === 'screens' && inside.length > 1 ? `${magic ?? ''}/${inside[0]}` : undefined };
}

/** Why one file of src/ may not import another, if it may not. Paths have no extension. */
export function breachOf(from, to, typesOnly) {
  const [here, there] = [placeOf(from), placeOf(to)];
  if (LAYERS.indexOf(there.layer) < LAYERS.indexOf(here.layer)) return `${here.layer}/ lies below ${there.layer}/.`;
  if (here.layer === 'migrations' && there.layer !== 'migrations')
    return 'A migration keeps its own copy of what it needs.';
  if (here.layer === 'play' && roomOf(from) < 0) return 'Every file of play/ lies in one of its rooms.';
  if (here.layer === 'play' && there.layer === 'play' && roomOf(to) < roomOf(from))
    return `play/${from.split('/')[1]} lies below play/${to.split('/')[1]}.`;
  if (here.magic && there.magic && here.magic !== there.magic) return 'Neither magic imports the other.';
  if (here.screen && there.screen && here.screen !== there.screen && !(there.magic && TABLES.includes(from)))
    return 'A screen imports ui/, not another screen.';
  if (here.magic && there.screen && !here.screen) return 'What a magic’s screens share imports none of them.';
  if (from.startsWith('ui/kit/') && !/^(ui\/(kit|shell)|device)\//.test(to) && !KIT_HELPERS.includes(to))
    return 'The kit knows nothing of the game.';
  // A caster holds parchments and librams, so shared code names their types. Files and codes hold both magics.
  const aboveMagics = here.layer === 'play' && roomOf(from) < roomOf('play/books');
  const apart = !typesOnly && !aboveMagics && !['storage', 'exchange'].includes(here.layer);
  if (apart && there.magic && !here.magic && !TABLES.includes(from))
    return 'The shared part knows a magic only through its tables.';
}

export const boundaries = {
  create(context) {
    const inSource = (path) =>
      relative(resolve(context.cwd, 'src'), path)
        .replaceAll('\\', '/')
        .replace(/\.tsx?$/, '');
    const from = inSource(context.filename);
    const check = ({ source, importKind }) => {
      if (typeof source?.value !== 'string') return;
      const message = source.value.startsWith('.')
        ? breachOf(from, inSource(resolve(dirname(context.filename), source.value)), importKind === 'type')
        : PURE.includes(placeOf(from).layer) && 'This layer is plain functions on plain data.';
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
