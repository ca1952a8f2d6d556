import { outcomeOf } from '../../rules/dice';
import { activation, lowestSkill, skillsFor } from '../../rules/symbols/skills';
import type { Inscription } from '../../rules/symbols/spell';
import type { Named } from '../../rules/words';
import { type Caster, identityOf } from '../model/caster';
import { handedOn } from '../model/loot';
import { gone } from '../model/objections';
import { type Play, refuse } from '../model/play';
import { detailsOf, type Parchment, type Placing, type RuneDetails } from '../model/symbols';
import { prepayQuestion } from './draw';
import { dropParchment, heldParchment, makeReady, placeRune } from './slots';

interface OnPiece {
  casterId: string;
  id: string;
}

function takeParchment(caster: Caster, id: string): Parchment {
  const parchment = heldParchment(caster, id) ?? refuse(gone('parchment'));
  dropParchment(caster, id);

  return parchment;
}

export const pieceActions = {
  /** A parchment that the character has already, or has found: no rolls and no time. A null maker is the caster. */
  addParchment(play: Play, args: { casterId: string; spell: Inscription; maker: Named | null; ready: boolean }): void {
    const scene = play.as(args.casterId);
    const parchment = {
      id: play.newId(),
      spell: args.spell,
      maker: args.maker ?? identityOf(scene.caster),
      revision: 0,
      unread: false,
    };
    play.title = { is: 'add-piece', spell: args.spell };
    if (args.ready) return makeReady(play, scene, parchment);
    scene.caster.symbols.carried.push(parchment);
    play.record({ is: 'in-satchel' });
  },

  /** A rune that is already in place. `total` is its activation roll, if anyone remembers it. */
  addRune(play: Play, args: { casterId: string; spell: Inscription; placing: Placing; total: number | null }): void {
    const { spell, placing, total } = args;
    const scene = play.as(args.casterId);
    const { caster, campaign } = scene;
    const { settings } = campaign.header;
    const skills = skillsFor(caster.sheet, spell);
    const target = activation(skills, true, 'normal', settings).target.value;
    const kept = { target, total, outcome: total === null ? 'success' : outcomeOf(target, total) } as const;
    play.title = { is: 'add-piece', spell, place: placing.place };
    placeRune(play, scene, {
      ...placing,
      id: play.newId(),
      spell,
      maker: identityOf(caster),
      lowestSkill: lowestSkill(skills),
      armedAt: campaign.clock,
      prepaid: prepayQuestion(spell)?.initial ?? 0,
      activation: settings.runeActivation === 'drawn' ? kept : null,
    });
  },

  /** Gives a parchment to another caster on this phone, or to someone else. */
  giveParchment(play: Play, { casterId, id, toId }: OnPiece & { toId: string | null }): void {
    const parchment = handedOn(takeParchment(play.as(casterId).caster, id));
    const receiver = toId === null ? null : play.edit('casters', toId);
    receiver?.symbols.carried.push(parchment);
    play.title = { is: 'give-parchment', parchment, toId };
  },

  discardParchment(play: Play, { casterId, id }: OnPiece): void {
    play.title = { is: 'discard-parchment', parchment: takeParchment(play.as(casterId).caster, id) };
  },

  /** The GM tells what an unread parchment is. It still needs study. */
  revealParchment(play: Play, { casterId, id }: OnPiece): void {
    const parchment = heldParchment(play.as(casterId).caster, id) ?? refuse(gone('parchment'));
    if (!parchment.unread) refuse({ is: 'read-already' });
    parchment.unread = false;
    play.title = { is: 'reveal-parchment', spell: parchment.spell };
    play.record({ is: 'spell-does', spell: parchment.spell });
  },

  /** No roll is made again: the rune keeps its spell, its trigger and its activation. */
  changeRune(play: Play, { casterId, id, details }: OnPiece & { details: RuneDetails }): void {
    const rune = play.as(casterId).caster.symbols.runes.find((each) => each.id === id) ?? refuse(gone('rune'));
    play.title = { is: 'change-rune', rune: { ...rune } };
    delete rune.word;
    Object.assign(rune, detailsOf(details));
    play.record({ is: 'rune-placed', rune }, { is: 'rune-waits', rune });
  },

  eraseRune(play: Play, { casterId, id }: OnPiece): void {
    const { caster } = play.as(casterId);
    const rune = caster.symbols.runes.find((each) => each.id === id) ?? refuse(gone('rune'));
    caster.symbols.runes = caster.symbols.runes.filter((each) => each !== rune);
    play.title = { is: 'erase-rune', rune };
  },
};
