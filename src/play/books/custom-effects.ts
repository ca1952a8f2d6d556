import { withEffects } from '../../rules/books/effects';
import { type BookSpell, bookSpellId, type OwnEffects } from '../../rules/books/spell';
import { type CustomEffect, customEffectId } from '../model/books';
import { type Campaign, customEffectOf } from '../model/campaign';
import type { Play } from '../model/play';

// What players have said that their book spells do. The campaign holds it once, and no copy of a spell does.

/** The spell as it plays in this campaign. */
export function asPlayed(campaign: Campaign, spell: BookSpell): BookSpell {
  const own = customEffectOf(campaign, spell);
  return own?.effects.length ? withEffects(spell, { own }) : spell;
}

/** One that arrives joins the campaign, unless the campaign has as late a one. */
export function receiveCustomEffects(play: Play, arriving: CustomEffect[] = []): void {
  for (const custom of arriving)
    if (custom.revision > (play.campaign.customEffects[custom.id]?.revision ?? 0)) play.put('customEffects', custom);
}

export const customEffectActions = {
  /** With no effects, it takes back what was said. */
  setCustomEffect(play: Play, { spell, own }: { spell: { id?: string; name: string }; own: OwnEffects }): void {
    const of = bookSpellId(spell);
    const revision = (customEffectOf(play.campaign, spell)?.revision ?? 0) + 1;
    play.put('customEffects', { id: customEffectId(of), of, revision, effects: own.effects, per: own.per });
    play.title = { is: 'set-custom-effect', spell: spell.name, cleared: !own.effects.length };
    if (own.effects.length) play.record({ is: 'custom-effect', spell: spell.name, own });
  },
};
