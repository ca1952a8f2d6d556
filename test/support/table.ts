import { faultIn } from '../../src/exchange/schemas/records';
import { withTasks } from '../../src/play/forecasts/tasks';
import { answersTaskOf, correct } from '../../src/play/history/correction';
import * as history from '../../src/play/history/history';
import { newGame } from '../../src/play/history/new-game';
import { actorOf } from '../../src/play/model/actors';
import { asSubject, openTasks } from '../../src/play/model/caster';
import { SOMEONE } from '../../src/play/model/subject';
import { NO_OVERRIDES } from '../../src/play/model/task';
import { pointsLeft } from '../../src/play/points/points';
import { planFor, withChoices } from '../../src/play/tasks/remembered';
import { planState, taskState } from '../../src/play/tasks/state';
import { campaignAt } from '../../src/play/time/clock';
import { liveClock } from '../../src/play/time/live';
import { namesIn } from '../../src/play/wording/names';
import { describeObjection } from '../../src/play/wording/objections';
import { partsOfSpell, withEffects } from '../../src/rules/books/effects';
import { blankBookSpell } from '../../src/rules/books/spell';
import { symbolSkill } from '../../src/rules/sheet';

/** Any action that changed a record in place, instead of a copy, would throw. */
function frozen(value) {
  if (typeof value === 'object' && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const answerOf = (said) =>
  typeof said === 'number'
    ? { by: 'player', total: said }
    : said === 'tap'
      ? { by: 'tap' }
      : { by: 'gm', outcome: said };

/** A game in memory, with the sample caster at the table. */
export class Table {
  game = frozen(newGame('campaign', 'Test', 0));
  steps = new Map();
  journal = new Map();
  now = 1_000_000;
  ids = 0;
  taskId = '';

  constructor(settings = {}) {
    this.act({ type: 'addSample', casterId: 'sample' });
    this.set(settings);
  }

  get campaign() {
    const { campaign, ledger } = this.game;
    return campaignAt(campaign, liveClock(campaign.clock, ledger.live, this.now));
  }
  get caster() {
    return actorOf(this.campaign, this.game.ledger.casterId);
  }
  get scene() {
    const { campaign, caster } = this;
    return { ...withTasks({ campaign, caster }), caster };
  }

  /** The sentences for some objections, as the player would read them here. */
  words(objections) {
    return objections.map((objection) => describeObjection(objection, namesIn(this.campaign)));
  }
  get last() {
    return this.game.ledger.last;
  }
  get task() {
    return openTasks(this.caster).find(({ id }) => id === this.taskId);
  }
  /** The latest spell, while it can still catch others. */
  get landed() {
    return this.caster.tasks.find(({ landed }) => landed);
  }
  get libram() {
    return this.campaign.librams[this.caster.books.atHand.at(-1)];
  }

  keep(commit) {
    if ('refused' in commit) throw new Error(this.words([commit.refused])[0]);
    if (faultIn(commit)) throw new Error(`Unreadable once saved: ${faultIn(commit)}`);
    this.game = frozen(commit.game);
    for (const step of commit.earlierSteps ?? []) this.steps.set(step.number, step);
    if (commit.step) this.steps.set(commit.step.number, commit.step);
    for (const entry of commit.entries) this.journal.set(entry.number, entry);
    return commit;
  }

  stamp() {
    return { id: `id${this.ids++}`, now: this.now };
  }
  attempt(action) {
    const made = history.perform(this.game, { casterId: this.game.ledger.casterId, ...action }, this.stamp());
    return made.refused ? { ...made, reason: this.words([made.refused])[0] } : made;
  }
  act(action) {
    return this.keep(this.attempt(action));
  }
  undo() {
    const { done } = this.game.ledger;
    const since = [...this.journal.values()].filter(({ number }) => number > this.steps.get(done).entry.number);
    this.keep(history.undo(this.game, this.steps.get(done), this.steps.get(done - 1), this.now, since));
  }
  redo() {
    this.keep(history.redo(this.game, this.steps.get(this.game.ledger.done + 1), this.now));
  }
  correct(said, back = 0) {
    this.amend({ back, answer: answerOf(said) });
  }
  amend(correction) {
    const { done } = this.game.ledger;
    const steps = [];
    for (let at = done; this.steps.has(at) && answersTaskOf(this.steps.get(done), this.steps.get(at)); at--)
      steps.unshift(this.steps.get(at));
    this.keep(correct(this.game, steps, correction, this.stamp()));
  }
  runTimer() {
    this.keep(history.runTimer(this.game, { casterId: this.caster.id, until: 0 }, this.now));
  }
  switchTo(casterId) {
    this.keep(history.noteInLedger(this.game, { casterId }));
  }

  set(settings) {
    const { name, failureLines, settings: old } = this.campaign.header;
    this.act({ type: 'saveSettings', rules: { name, failureLines, settings: { ...old, ...settings } } });
  }
  edit(sheet, stones = this.caster.stones) {
    this.act({ type: 'saveCaster', sheet: { ...this.caster.sheet, ...sheet }, stones });
  }
  award(points) {
    this.act({ type: 'awardPoints', points, reason: '' });
  }

  get pointsLeft() {
    return pointsLeft(this.caster);
  }

  editLibram({ spell = {}, path = {}, ...rest }) {
    const old = this.libram;
    this.act({
      type: 'saveLibram',
      libram: { ...old, ...rest, spell: bookSpell({ ...old.spell, ...spell }), path: { ...old.path, ...path } },
    });
  }

  /** Studies the latest libram. */
  learn(hours, taught) {
    this.act({ type: 'setTeacher', id: this.libram.id, taught });
    this.act({ type: 'learn', id: this.libram.id, hours });
  }

  /** Takes days of downtime, studying the latest libram. */
  studyFor(days, taught) {
    this.act({ type: 'setTeacher', id: this.libram.id, taught });
    this.act({ type: 'pursue', id: this.libram.id });
    return this.act({ type: 'downtime', days });
  }

  plan(kind, targetId = '', choices = {}) {
    return planFor(this.scene, kind, targetId, choices);
  }
  draw(spellId, choices = {}) {
    return this.plan('draw', spellId, choices);
  }
  activate(parchment = this.caster.symbols.ready[0], subjects = [SOMEONE]) {
    return this.plan('activate', parchment.id, { subjects });
  }
  study(parchment = this.caster.symbols.carried[0]) {
    return this.plan('study', parchment.id);
  }
  trigger(rune = this.caster.symbols.runes[0]) {
    return this.plan('trigger', rune.id);
  }
  ritual(choices = {}) {
    return this.plan('ritual', this.libram.id, choices);
  }
  /** Activates a parchment on the caster, and passes whatever follows. */
  castOnMe(parchment) {
    this.play(this.activate(parchment, [this.me]), 10);
    while (this.task) this.answer('tap');
  }

  get me() {
    return asSubject(this.caster);
  }

  /** Puts a spell on the sheet, and gives the plan for casting it. */
  know(name, level, spell = {}) {
    const known = {
      id: name.replace(/\W/g, '-'),
      level,
      spell: bookSpell({ name, cost: '4', time: '1 sec', ...spell }),
      path: null,
    };
    this.act({ type: 'saveMemorised', known });
    return this.plan('memory', known.id);
  }

  /** Of a plan not yet begun, or of a task under way, with its objections in words. */
  state(plan) {
    const state = plan.terms ? taskState(this.scene, plan) : planState(this.scene, plan);
    const worded = ['objections', 'questions', 'warnings'].map((list) => [list, this.words(state?.[list] ?? [])]);
    return state && { ...state, ...Object.fromEntries(worded) };
  }
  targets(plan) {
    return this.state(plan).remaining.map((stage) => stage.target?.value);
  }

  begin(plan, seconds = 0) {
    this.taskId = `task${this.ids++}`;
    this.act({ type: 'begin', taskId: this.taskId, plan, seconds });
  }

  /** Starts a plan and answers its stages: a total, an outcome from the GM, or 'tap'. */
  play(plan, ...answers) {
    this.taskId = `task${this.ids++}`;
    for (const said of answers) this.answer(said, {}, this.task ?? plan);
  }

  answer(said, choices = {}, plan = this.task) {
    this.act({ type: 'answer', taskId: this.taskId, plan: withChoices(plan, choices), answers: [answerOf(said)] });
  }

  /** Adds subjects to the spell that has just landed. */
  catchToo(subjects, answers = {}) {
    const { id, choices } = this.landed;
    const plan = withChoices(this.landed, {
      subjects: [...choices.subjects, ...subjects],
      answers: { ...choices.answers, ...answers },
    });
    this.act({ type: 'answer', taskId: id, plan, answers: [] });
  }

  /** Changes the running task's choices, as its wizard does. */
  choose(choices) {
    const on = { casterId: this.caster.id, taskId: this.taskId, plan: withChoices(this.task, choices) };
    this.keep(history.rechoose(this.game, on, this.stamp()));
  }
}

/** A book spell as a form would save it, from its printed lines and any of `damage`, `attack` and `own`. */
export function bookSpell({ damage, attack, own, ...printed }) {
  const parts = Object.entries({ damage, attack, own }).filter(([, part]) => part !== undefined);
  return withEffects({ ...blankBookSpell(), ...printed }, Object.fromEntries(parts));
}

/** A book spell with its weapon entry beside its printed lines, as its form shows it. */
export const withParts = (spell) => ({ ...spell, ...partsOfSpell(spell) });

/** What the GM says of a rune of this spell. */
export const runeDesign = (spell, more = {}) => ({
  spell: { level: 1, ...spell },
  lowestSkill: 14,
  place: '',
  exempt: '',
  destination: '',
  permanent: false,
  prepaid: 0,
  note: '',
  ...more,
});

export const named = (name) => ({ casterId: null, name });

export const ALLOWED = { gm: { ...NO_OVERRIDES, allows: true } };
export const names = (pieces) => pieces.map(({ spell }) => spell.name);

/** The sample caster with Qualithar as well: Symbol Drawing 14; Create 13, Shape 12, Energy 15, Space 11. */
export function runeMaster(settings = {}) {
  const table = new Table(settings);
  const levels = { Create: 13, Shape: 12, Energy: 15, Space: 11 };
  const { id, name, symbols } = table.campaign.lexicons.qualithar;
  table.award(1);
  table.edit({
    lexicons: [
      ...table.caster.sheet.lexicons,
      {
        id,
        name,
        drawing: 14,
        symbols: symbols.map((symbol) => symbolSkill(symbol, levels[symbol.name])),
      },
    ],
    symbolSpells: [...table.caster.sheet.symbolSpells, { id: 'teleportation-rune', level: 1 }],
  });
  return table;
}

/** Objections in words, where no table is set. */
export const worded = (objections) =>
  objections.map((objection) => describeObjection(objection, namesIn(newGame('', '', 0).campaign)));
