import { GRIMOIRE } from '../../src/content/books/grimoire/all';
import { READY_WIZARDS, wizardOf } from '../../src/content/books/ready-wizards';
import { HASTE, TURN_SPIRIT } from '../../src/content/symbols/article-spells';
import { encode } from '../../src/exchange/codes/code';
import { perilsOf, rollsDue } from '../../src/play/body/perils';
import { anyTrade } from '../../src/play/desk/stock';
import { allLoot } from '../../src/play/hand-over/loot';
import { lexiconOffers, lootKey } from '../../src/play/hand-over/pack';
import { standingOf } from '../../src/play/hand-over/standing-of';
import { correct } from '../../src/play/history/correction';
import { canCorrect, canRedo, canUndo } from '../../src/play/history/game';
import * as history from '../../src/play/history/history';
import { actorsOf, GM } from '../../src/play/model/actors';
import { libramOf } from '../../src/play/model/books';
import { shelfOf, writingsOf } from '../../src/play/model/campaign';
import { asSubject, identityOf, UPKEEPS } from '../../src/play/model/caster';
import { casterParcel, lexiconItems } from '../../src/play/model/parcel';
import { NO_OVERRIDES } from '../../src/play/model/task';
import { withChoices } from '../../src/play/tasks/remembered';
import { ABILITIES } from '../../src/rules/advances';
import { effectChoices } from '../../src/rules/books/custom-effects';
import { withEffects } from '../../src/rules/books/effects';
import { blankLibram, QUALITIES } from '../../src/rules/books/libram';
import { blankBookSpell } from '../../src/rules/books/spell';
import { newAttack, newDamage } from '../../src/rules/books/weapon';
import { EFFECT_NAMES, newEffect } from '../../src/rules/effects/table';
import { MANA_LEVELS } from '../../src/rules/mana';
import { SETTING_KEYS, SETTINGS } from '../../src/rules/settings';
import { blankSheet } from '../../src/rules/sheet';
import { FORM_NAMES, newForm } from '../../src/rules/symbols/forms/table';
import { DAY, HOUR, MINUTE } from '../../src/rules/time';
import { decode, veiled } from './codes';
import { ALLOWED, named, runeDesign, runeMaster } from './table';

// What a player might do next. Each move looks at the table, and draws its choices from `luck`.

class NotNow extends Error {}

/** A stream of choices from one number, so that a shorter evening keeps each of its moves as it was. */
export function luckOf(seed) {
  let state = seed;
  const below = (limit) => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return ((Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 8) & 0xffffff) % limit;
  };
  const pick = (list) => {
    if (!list.length) throw new NotNow();
    return list[below(list.length)];
  };
  return { below, pick, oneIn: (odds) => below(odds) === 0, total: () => 3 + below(below(5) ? 8 : 16) };
}

const BOOK_SPELLS = [
  { name: 'Glow', duration: '1 min', maintenance: '1' },
  { name: 'Hum', duration: '10 min', maintenance: '0' },
  { name: 'Dart', classes: ['Missile'] },
  { name: 'Mist', classes: ['Area'], duration: '1 min', maintenance: '2' },
].map((spell) => ({ ...blankBookSpell(), cost: '1', time: '1 sec', imported: 1, ...spell }));

const CASTERS = ['sample', 'second', 'third'];
const newId = (table) => `made${table.ids++}`;
const casters = (table) => Object.values(table.campaign.casters);
const spells = (table) => Object.values(table.campaign.spells);
const lexicons = (table) => Object.values(table.campaign.lexicons);
const librams = (table) => Object.values(table.campaign.librams);
const writings = (table) => Object.values(table.campaign.writings);
const shops = (table) => Object.values(table.campaign.shops);
const rolling = ({ below }) => ({ libraries: [GRIMOIRE], seed: `dice${below(1e6)}` });
function inShop(table, { pick }) {
  const { id, books } = pick(shops(table));
  return { shopId: id, bookId: pick(books).id };
}
const places = (table) => Object.values(table.campaign.places);
const placedRunes = (table) => places(table).flatMap(({ runes }) => runes);
const parchments = ({ caster }) => [...caster.symbols.ready, ...caster.symbols.carried];
const anyone = (table, { pick }) => pick([null, ...casters(table).map(({ id }) => id)]);
const seconds = ({ pick }) => pick([2, 59, MINUTE, 200, 10 * MINUTE, HOUR, DAY, 3 * DAY + 7]);

/** Turns to a caster who has one of these things, and picks one. */
function held(table, { pick }, things) {
  const [casterId, thing] = pick(
    actorsOf(table.campaign).flatMap((caster) => things(caster).map((each) => [caster.id, each])),
  );
  table.switchTo(casterId);
  return thing;
}
const someTask = (table, luck) => held(table, luck, ({ tasks }) => tasks);
const someEffect = (table, luck) => held(table, luck, ({ effects }) => effects);
const someMissile = (table, luck) => held(table, luck, ({ books }) => (books?.missile ? [books.missile] : []));

/** What each kind of task that a player can start might be done to. The other kinds follow from these. */
const TARGETS = {
  draw: (table, { pick }) => pick(table.caster.sheet.symbolSpells).id,
  activate: (table, { pick }) => pick(parchments(table)).id,
  study: (table, luck) => held(table, luck, ({ symbols }) => symbols?.carried ?? []).id,
  trigger: (table, luck) => held(table, luck, ({ symbols }) => symbols?.runes ?? placedRunes(table)).id,
  ritual: (table, { pick }) => pick(shelfOf(table.scene)).id,
  memory: (table, { pick }) => pick(table.caster.sheet.spells).id,
  grow: (table, luck) => someMissile(table, luck) && '',
  'finish-writing': (table, luck) => held(table, luck, (caster) => writingsOf({ ...table.scene, caster })).id,
  release: (table, luck) => held(table, luck, ({ effects }) => effects.filter(({ offer }) => offer)).id,
  wound: (table, luck) => held(table, luck, (caster) => (caster.sheet ? rollsDue({ ...table.scene, caster }) : [])),
  check: () => '',
  damage: () => '',
};

/** The plan, with some of the choices that it has made otherwise. */
function varied(table, luck, plan) {
  const { pick, below, oneIn } = luck;
  const others = {
    subjects: [named('Merlin'), ...casters(table).map(asSubject)].filter(() => oneIn(2)),
    level: 1 + below(2),
    permanent: oneIn(2),
    extraEnergy: below(5),
    hpBurned: below(2),
    radius: 1 + below(2),
    stoneId: pick([null, ...(table.caster.stones ?? []).map(({ id }) => id)]),
  };
  return withChoices(plan, {
    ...Object.fromEntries(Object.entries(others).filter(([key]) => key in plan.choices && oneIn(2))),
    ...(plan.choices.amount === null && { amount: 1 + below(2) }),
    gm: { ...NO_OVERRIDES, allows: !oneIn(4), modifier: below(3), seconds: oneIn(8) ? 30 : null },
  });
}

function newPlan(table, luck, kind) {
  const plan = table.plan(kind, TARGETS[kind](table, luck));
  return varied(table, luck, luck.pick(plan ? [plan] : []));
}

function answerTo(stage, { total, oneIn, pick }) {
  if (stage.key === 'mend' && oneIn(2)) return { by: 'gm', outcome: 'failure' };
  if (stage.type === 'tap') return { by: 'tap' };
  if (stage.type === 'roll' && oneIn(6)) return { by: 'gm', outcome: pick(['success', 'failure', 'critical-failure']) };
  if (stage.orElse && oneIn(4)) return { by: 'gm', outcome: 'failure' };
  return { by: 'player', total: stage.type === 'damage' ? 2 * stage.damage.dice : total() };
}

function answer(table, luck, plan, task) {
  const stages = table.state(task ?? plan).remaining.slice(0, luck.oneIn(4) ? 1 : undefined);
  return {
    type: 'answer',
    taskId: task?.id ?? newId(table),
    plan,
    answers: stages.map((each) => answerTo(each, luck)),
  };
}

function onTask(table, luck) {
  const task = someTask(table, luck);
  return { casterId: table.caster.id, taskId: task.id, plan: varied(table, luck, task) };
}

function otherSettings(table, { pick }) {
  const { settings } = table.campaign.header;
  const toggle = pick(SETTING_KEYS.filter((key) => typeof settings[key] === 'boolean'));
  const choice = pick(SETTING_KEYS.filter((key) => SETTINGS[key].options));
  return {
    ...settings,
    permanentTakesSlot: pick([true, false]),
    [toggle]: !settings[toggle],
    [choice]: pick(Object.keys(SETTINGS[choice].options)),
  };
}

const PARCELS = [
  (table) => casterParcel(table.scene),
  (table) => casterParcel(table.scene),
  (table, { pick }) => ({ kind: 'parchment', parchment: pick(parchments(table)) }),
  (table, { pick }) => ({ kind: 'libram', libram: libramOf(pick(librams(table))) }),
  (table) => standingOf(table.scene, table.now),
  (table, { pick }) => ({ ...standingOf(table.scene, table.now), id: pick(['afar', table.caster.id]) }),
  (table, { pick }) => ({ kind: 'spell', spell: pick(spells(table)) }),
  (table, { pick }) => ({ kind: 'shop', shop: { ...pick(shops(table)), id: pick(['far', 'near']), trade: null } }),
  (table, { pick }) => ({ kind: 'lexicon', lexicon: pick(lexicons(table)) }),
  (table, luck) => ({ kind: 'settings', rules: { settings: otherSettings(table, luck), failureLines: {} } }),
  (table, { pick }) =>
    veiled({ kind: 'parchment', parchment: { ...pick(parchments(table)), id: `loot${table.ids++}` } }),
  (table, { pick, below }) => ({
    kind: 'pack',
    name: 'A pack',
    items: [
      { kind: 'mana', mana: pick(['low', 'normal', 'high']) },
      { kind: 'clock', clock: Math.max(0, table.campaign.clock + below(7200) - 3600) },
      { kind: 'house-rules', text: pick(['', 'No runes indoors.']) },
      ...lexiconItems(table.campaign, pick(lexicons(table))),
    ],
  }),
];

/** For each type of action, its arguments. */
const ARGUMENTS = {
  turn: () => ({}),
  savePlace: (_, { pick }) => ({ id: pick(['crypt', 'vault']), name: pick(['The crypt', 'The vault']) }),
  deletePlace: (table, { pick }) => ({ id: pick(places(table)).id }),
  savePlacedRune(table, { pick, oneIn, below }) {
    const { id: placeId, runes } = pick(places(table));
    const spell = { ...pick(spells(table).filter(({ kind }) => kind === 'rune')), level: 1 + below(2) };
    const design = runeDesign(spell, { permanent: oneIn(2), lowestSkill: 12 + below(5) });
    return { placeId, id: pick([null, ...runes.map(({ id }) => id)]), design };
  },
  erasePlacedRune: (table, { pick }) => ({ id: pick(placedRunes(table)).id }),
  skip: (_, luck) => ({ seconds: seconds(luck) }),
  skipToEnd: (table, luck) => held(table, luck, ({ tasks, rest }) => (rest ? [rest] : tasks)) && {},
  goOn: (_, { oneIn }) => ({ stay: oneIn(4) }),
  rest: (table, luck) =>
    held(table, luck, ({ fp, sheet }) => (fp < sheet?.fp ? [sheet] : [])) && {
      seconds: luck.pick([null, 0, 25 * MINUTE]),
    },
  sleep: () => ({}),
  stopResting: () => ({}),
  hurt: (_, { below, oneIn, pick }) =>
    oneIn(2)
      ? { hp: 1 + below(8) }
      : { blow: { damage: below(9), type: pick(['cutting', 'fatigue']), armorDivisor: 1 }, dr: below(3) },
  heal: (_, { below, pick }) => ({ pool: pick(['hp', 'fp']), points: 1 + below(5) }),
  spendFp: () => ({ fp: 1 }),
  skipPeril: (table, luck) => ({
    peril: held(table, luck, (caster) => (caster.sheet ? perilsOf({ ...table.scene, caster }) : [])),
  }),
  spareReserve: (_, { oneIn }) => ({ spares: oneIn(2) }),
  setClock: (table, { below }) => ({ clock: Math.max(0, table.campaign.clock + below(7200) - 3600) }),
  setMana: (_, { pick }) => ({ mana: pick([...MANA_LEVELS, 'normal', 'normal']) }),
  pin: (_, { below }) => ({ modifier: below(4) - 1 }),

  begin: (table, luck) => ({
    taskId: newId(table),
    plan: newPlan(table, luck, luck.pick(['draw', 'ritual', 'memory'])),
    seconds: luck.pick([0, 20, null]),
  }),
  answer(table, luck) {
    const task = someTask(table, luck);
    return answer(table, luck, varied(table, luck, task), task);
  },
  distract: (table, luck) => ({ taskId: someTask(table, luck).id }),
  abandon: (table, luck) => ({ taskId: someTask(table, luck).id }),

  addSample: (table, { pick }) => ({ casterId: pick(casters(table).length < 4 ? [newId(table)] : []) }),
  addWizard: (table, { pick, oneIn }) => ({
    ...(oneIn(2) && { rival: true }),
    casterId: pick(casters(table).length < 4 ? [newId(table)] : []),
    wizard: wizardOf(pick(READY_WIZARDS)),
  }),
  deleteCaster: (table, { pick }) => ({ casterId: pick(casters(table).length > 2 ? casters(table) : []).id }),
  saveCaster: ({ caster }, { below }) => ({
    sheet: { ...caster.sheet, iq: 9 + below(7), fp: 6 + below(10), hp: 8 + below(5), er: 3 * below(3) },
    stones: caster.stones.map((stone) => ({ ...stone, capacity: 2 + below(4) })),
  }),
  adjustPool: (_, { pick }) => ({ pool: pick(['fp', 'fp', 'hp']), by: pick([-30, -6, -3, -1, 1, 30]) }),
  adjustStone: ({ caster }, { pick }) => ({ stoneId: pick(caster.stones).id, by: pick([-9, -1, 1]) }),
  endEffect: (table, luck) => ({ effectId: someEffect(table, luck).id, cancelled: luck.oneIn(2) }),

  maintain: (table, luck) => ({ effectId: someEffect(table, luck).id, gmAllows: luck.oneIn(2) }),
  setUpkeep: (table, luck) => ({ effectId: someEffect(table, luck).id, upkeep: luck.pick([...UPKEEPS, 'keep']) }),
  saveSettings: (table, luck) => ({ rules: { settings: otherSettings(table, luck) } }),
  /** Any code made this evening, however stale. */
  receive(table, luck) {
    if (luck.oneIn(3)) table.codes.push(encode(luck.pick(PARCELS)(table, luck)));
    return { parcel: decode(luck.pick(table.codes)), gmAllows: luck.oneIn(2), asCards: luck.oneIn(4) };
  },
  saveCardSheet: (table) => ({ sheet: table.caster.sheet }),
  removeCard: (table, { pick }) => ({ id: pick(Object.keys(table.campaign.cards)) }),

  makeLibramLoot: (table, { pick, oneIn }) => ({
    libram: { ...blankLibram(newId(table)), spell: pick(BOOK_SPELLS), quality: pick(QUALITIES) },
    secret: oneIn(2),
  }),
  makeParchmentLoot: (table, { pick, oneIn }) => ({
    spell: pick(spells(table)),
    level: pick([1, 3]),
    maker: '',
    secret: oneIn(2),
  }),
  rollParchmentLoot: (table) => ({ spells: spells(table) }),
  rollLibramLoot: (_, luck) => rolling(luck),
  markLoot: (table, { pick }) => ({
    id: pick(Object.keys(table.campaign.loot)),
    mark: pick(['meantFor', 'takenBy']),
    who: pick([
      null,
      { casterId: null, name: 'Brand' },
      ...casters(table).map(({ id }) => ({ casterId: id, name: '' })),
    ]),
  }),
  deleteLoot: (table, { pick }) => ({ id: pick(Object.keys(table.campaign.loot)) }),
  keepSecret: (table, { pick, oneIn }) => ({ id: pick([...allLoot(table.campaign).keys()]), secret: !oneIn(3) }),
  tick: (table, { pick, oneIn }) => ({
    list: pick(['pack', 'cards']),
    keys: [
      pick([
        'settings',
        'clock',
        ...lexiconOffers(table.campaign).map(({ key }) => key),
        ...[...allLoot(table.campaign).values()].map(lootKey),
      ]),
    ],
    on: !oneIn(3),
  }),
  keepCode: (table, luck) => ({ text: encode(luck.pick(PARCELS)(table, luck)) }),
  dropCodes: (table, { pick }) => ({ ids: [pick(Object.keys(table.campaign.waiting))] }),
  addParchment: (table, { pick, oneIn }) => ({
    spell: { ...HASTE, level: 1, form: newForm(pick(['mend', 'boon', pick(FORM_NAMES)])) },
    maker: pick([null, ...casters(table).map(identityOf)]),
    ready: !oneIn(4),
  }),
  saveLoadout: (table, { pick, below }) => ({
    loadout: {
      id: pick(['fight', 'road']),
      name: pick(['Fight', 'Road']),
      spells: Array.from({ length: 1 + below(3) }, () => ({ ...HASTE, level: 1 + below(2) })),
    },
  }),
  deleteLoadout: (table, luck) => ({ id: held(table, luck, ({ symbols }) => symbols?.loadouts ?? []).id }),
  refill: (table, { pick, below, oneIn }) => ({
    loadoutId: pick(['', ...table.caster.symbols.loadouts.map(({ id }) => id)]),
    gmAllows: oneIn(2),
    throws: Array.from({ length: 30 }, () => [1 + below(6), 1 + below(6), 1 + below(6)]),
  }),
  addRune: (_, { oneIn, total }) => ({
    spell: { ...TURN_SPIRIT, level: 1 },
    placing: { place: 'The door', exempt: '', destination: '', permanent: oneIn(4) },
    total: oneIn(2) ? null : total(),
  }),
  giveParchment: (table, luck) => ({ id: luck.pick(parchments(table)).id, toId: anyone(table, luck) }),
  revealParchment: (table, luck) => ({
    id: held(table, luck, ({ symbols }) => (symbols?.carried ?? []).filter(({ unread }) => unread)).id,
  }),
  discardParchment: (table, { pick }) => ({ id: pick(parchments(table)).id }),
  changeRune: (table, luck) => ({
    id: TARGETS.trigger(table, luck),
    details: { place: luck.pick(['', 'The well']), word: luck.pick(['', 'ash']), exempt: '', destination: '' },
  }),
  eraseRune: (table, luck) => ({ id: TARGETS.trigger(table, luck) }),
  saveSpells(table, { pick }) {
    const spell = pick(spells(table));
    const free = {
      form: 'other',
      typed: { first: 9, perLevel: 1 },
      traits: [],
      effects: [0, 1].map(() => newEffect(pick(EFFECT_NAMES))),
    };
    return { spells: [{ ...spell, name: newId(table), form: pick([free, newForm(pick(FORM_NAMES))]) }] };
  },
  awardPoints: (_, { pick }) => ({ points: pick([1, 5, 15, 40, -3]), reason: '' }),
  raiseAbility: (_, { pick, oneIn }) => ({ ability: pick(ABILITIES), gmAllows: !oneIn(3) }),
  spendElsewhere: (_, { below, oneIn }) => ({ points: 1 + below(4), reason: 'Broadsword', gmAllows: !oneIn(3) }),
  raiseMagery: (_, { oneIn }) => ({ gmAllows: !oneIn(3) }),
  raiseKnownSpell: ({ caster }, { pick, oneIn }) => ({ id: pick(caster.sheet.spells).id, gmAllows: !oneIn(3) }),
  raiseSymbolAbility(table, { pick, oneIn }) {
    const lexicon = pick(lexicons(table));
    const kind = pick(['empowerment', 'talent', 'drawing', 'symbol', 'symbol']);
    const ability = { kind, ...(['drawing', 'symbol'].includes(kind) && { lexicon, symbol: pick(lexicon.symbols) }) };
    return { ability, gmAllows: !oneIn(3) };
  },
  setPurse: (_, { pick }) => ({ amount: pick([null, 0, 500, 20_000]) }),
  adjustPurse(table, { pick, oneIn }) {
    const { id } = pick(casters(table).filter(({ purse }) => purse !== null));
    return { casterId: id, by: pick([-700, -20, 300]), reason: '', gmAllows: !oneIn(3) };
  },
  buyLibram: (table, { pick, oneIn }) => ({
    libram: { ...blankLibram(newId(table)), spell: pick(BOOK_SPELLS), price: pick([null, 400, 9000]) },
    gmAllows: !oneIn(3),
  }),
  learnSpell: (table, { pick, below }) => ({ spell: pick(spells(table)), level: 1 + below(3), gmAllows: true }),
  deleteSpell: (table, { pick }) => ({ id: pick(spells(table)).id }),
  saveLexicon: (table, { pick }) => ({ lexicon: { ...pick(lexicons(table)), name: newId(table) } }),
  deleteLexicon: (table, { pick }) => ({ id: pick(lexicons(table)).id }),

  saveLibram: (table, { pick }) => ({
    libram: { ...pick([blankLibram(newId(table)), ...librams(table).map(libramOf)]), spell: pick(BOOK_SPELLS) },
  }),
  giveLibram: (table, luck) => ({ id: luck.pick(librams(table)).id, toId: anyone(table, luck) }),
  learn: (table, { pick, oneIn }) => ({
    id: pick(librams(table)).id,
    hours: pick([1, 8, 1000]),

    gmAllows: !oneIn(4),
  }),
  learnWithPoints: (table, { pick, oneIn }) => ({ id: pick(librams(table)).id, gmAllows: !oneIn(4) }),
  downtime: (_, { pick }) => ({ days: pick([1, 3, 60]) }),
  pursue(table, { pick, oneIn }) {
    const { ownerId, id } = pick([...librams(table), ...writings(table)]);
    return { casterId: ownerId, id: oneIn(4) ? '' : id };
  },
  setTeacher: (table, { pick, oneIn }) => ({ id: pick(librams(table)).id, taught: oneIn(2) }),
  saveMemorised: (table, { pick, below }) => ({
    known: {
      id: pick([newId(table), ...table.caster.sheet.spells.map(({ id }) => id)]),
      level: 10 + below(12),
      path: null,
      spell: pick(BOOK_SPELLS),
    },
  }),
  forget: ({ caster }, { pick }) => ({ id: pick(caster.sheet.spells).id }),
  addKnownSpells: (table, { pick }) => ({
    spells: [pick(BOOK_SPELLS), pick(BOOK_SPELLS)].map((spell) => ({ spell, level: 13, path: null })),
  }),
  pickPower: (table, { pick }) => ({ spell: pick(BOOK_SPELLS), power: pick(['', 'Magery']) }),
  pinSpell: ({ caster }, { pick, oneIn }) => ({ id: pick(caster.sheet.spells).id, pinned: !oneIn(3) }),
  setCustomEffect: (table, { pick, oneIn }) => {
    const { effect, amounts, which } = pick(effectChoices({ hp: 'HP', fp: 'FP' }));
    const effects = oneIn(5) ? [] : [effect(pick([...amounts, 1]), pick(Object.keys(which?.options ?? { none: '' })))];
    const { name } = pick([...librams(table), ...table.caster.sheet.spells]).spell;
    return { spell: { name }, own: { effects, per: pick([1, null]) } };
  },
  completeWeapons: (_, { pick }) => ({
    library: BOOK_SPELLS.map((spell) =>
      withEffects(spell, { damage: newDamage({ per: 1 }), attack: pick([null, newAttack({ range: '25/50' })]) }),
    ),
  }),
  letGo: (table, luck) => someMissile(table, luck) && { taskId: newId(table), thrown: !luck.oneIn(3) },
  startWriting: (table, { pick, oneIn }) => ({
    id: newId(table),
    commission: { libram: libramOf(pick(librams(table))), copy: oneIn(2), scribe: null },
    unfitLanguage: false,
    gmAllows: true,
  }),
  logDays: (table, { pick, oneIn }) => ({
    id: pick(writings(table)).id,
    days: pick([1, 3, 1000]),
    interrupted: oneIn(4),
  }),
  stockShop: (table, luck) => ({
    id: newId(table),
    trade: { ...anyTrade(luck.pick(['village', 'village', 'town'])), topPrice: luck.pick([null, null, 1, 20_000]) },
    ...rolling(luck),
  }),
  rollShopBook: (table, luck) => ({ ...inShop(table, luck), ...(luck.oneIn(2) && { bookId: null }), ...rolling(luck) }),
  saveShopBook(table, luck) {
    const { id: shopId, books } = luck.pick(shops(table));
    const changes = { quality: luck.pick(QUALITIES), price: luck.pick([null, 50]) };
    return { shopId, book: { ...luck.pick(books), ...changes, ...(luck.oneIn(3) && { id: newId(table) }) } };
  },
  removeShopBook: inShop,
  renameShop: (table, { pick }) => ({ shopId: pick(shops(table)).id, name: pick([' ', 'The Blot']) }),
  deleteShop: (table, { pick }) => ({ shopId: pick(shops(table)).id }),
  buyFromShop: (table, luck) => ({ ...inShop(table, luck), gmAllows: !luck.oneIn(3) }),
  addCaster: (table) => ({
    casterId: newId(table),
    sheet: { ...blankSheet(), name: 'Entered' },
    stones: [],
    librams: [],
  }),
  startFight: () => ({}),
  endFight: () => ({}),
  abandonWriting: (table, { pick }) => ({ id: pick(writings(table)).id }),
};

const acting = (make) => (table, luck) => {
  const made = make(table, luck);
  const action = { casterId: table.game.ledger.casterId, ...made };
  return { action, commit: table.attempt(action) };
};

/** Each is one step of the undo history. */
export const ACTIONS = Object.fromEntries([
  ...Object.entries(ARGUMENTS).map(([type, make]) => [type, acting((table, luck) => ({ type, ...make(table, luck) }))]),
  ...Object.keys(TARGETS).map((kind) => [
    `start ${kind}`,
    acting((table, luck) => answer(table, luck, newPlan(table, luck, kind))),
  ]),
]);

/** A move through the history, given the step that is `offset` from the latest. */
const inHistory = (can, offset, make) => (table, luck) => {
  const { ledger } = table.game;
  return can(ledger) ? { commit: make(table, table.steps.get(ledger.done + offset), luck) } : {};
};

export const MOVES = {
  ...ACTIONS,
  /** A failed Mend is several unlikely steps deep, so this takes the next of them. */
  mend(table, luck) {
    const task = table.caster.tasks.find(
      ({ kind, target }) => kind === 'strain' || target?.effects?.[0]?.kind === 'mend',
    );
    const parchment = parchments(table).find(({ spell }) => spell.form.form === 'mend');
    const plan = task ?? (parchment && table.activate(parchment));
    const action = plan
      ? answer(table, luck, withChoices(plan, ALLOWED), task)
      : { type: 'addParchment', spell: { ...HASTE, level: 1, form: newForm('mend') }, maker: null, ready: true };
    return { action: { casterId: table.caster.id, ...action }, commit: table.attempt(action) };
  },
  choose(table, luck) {
    const on = onTask(table, luck);
    return { commit: history.rechoose(table.game, on, table.stamp()) };
  },
  undo: inHistory(canUndo, 0, ({ game, steps, now }, step) =>
    history.undo(game, step, steps.get(step.number - 1), now),
  ),
  redo: inHistory(canRedo, 1, ({ game, now }, step) => history.redo(game, step, now)),
  correct: inHistory(canCorrect, 0, (table, step, { total }) =>
    correct(table.game, [step], { back: 0, answer: { by: 'player', total: total() } }, table.stamp()),
  ),
  runTimer(table, luck) {
    const aim = { casterId: anyone(table, luck), until: table.campaign.clock + seconds(luck) };
    return { commit: history.runTimer(table.game, aim, table.now) };
  },
  pauseTimer: ({ game, now }) => ({ commit: history.pauseTimer(game, now) }),
  holdClock: ({ game, campaign, now }) => ({ commit: history.holdClock(game, campaign.clock, now) }),
};

/** Three casters, each with both magics. */
export function threeCasters() {
  const table = runeMaster();
  for (const casterId of CASTERS) {
    if (!table.campaign.casters[casterId]) table.act({ type: 'addSample', casterId });
    for (const spell of BOOK_SPELLS) table.know(spell.name, 13, spell);
  }
  const spell = { ...HASTE, level: 8, form: newForm('snare') };
  table.act({ type: 'addParchment', spell, maker: null, ready: true });
  table.play(table.activate(table.caster.symbols.ready.at(-1)), 10, 10, 'tap');
  table.act({ type: 'setPurse', amount: 1000 });
  table.act({ type: 'keepCode', text: encode({ kind: 'mana', mana: 'low' }) });
  table.act({ type: 'savePlace', id: 'crypt', name: 'The crypt' });
  table.act({
    type: 'savePlacedRune',
    placeId: 'crypt',
    id: null,
    design: runeDesign(TURN_SPIRIT, { permanent: true }),
  });
  return Object.assign(table, { codes: [] });
}

/**
 * Lets some real time go by, turns to a caster, perhaps shows a code, and works out the move without keeping it.
 * `commit` is missing where the move does not apply or is refused.
 */
export function tryMove(table, name, luck) {
  try {
    table.now += 1000 * luck.pick([0, 1, 20, 3 * MINUTE]);
    if (luck.oneIn(3) || table.caster.id === GM) table.switchTo(luck.pick(casters(table)).id);
    if (luck.oneIn(8)) table.codes.push(encode(luck.pick(PARCELS)(table, luck)));
    const { action, commit } = MOVES[name](table, luck);
    return commit && !('refused' in commit) ? { action, commit } : {};
  } catch (error) {
    if (error instanceof NotNow) return {};
    throw error;
  }
}
