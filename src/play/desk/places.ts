import { tidyTrigger } from '../../rules/symbols/triggers';
import { GM } from '../model/actors';
import { placedRune } from '../model/campaign';
import { gone } from '../model/objections';
import { type Play, refuse } from '../model/play';
import { detailsOf, type PlacedRune } from '../model/symbols';
import { changePlaced } from '../symbols/trigger';

/** All that the GM says of a rune. */
export type RuneDesign = Omit<PlacedRune, 'id' | 'activation' | 'armedAt'>;

// These are journalled in the GM's name, which keeps them out of a shared recap.
export const placeActions = {
  savePlace(play: Play, { id, name }: { id: string; name: string }): void {
    const known = play.asActor(GM).campaign.places[id];
    const place = play.put('places', {
      id,
      runes: [],
      ...known,
      name: name.trim() || refuse({ is: 'unnamed', what: 'place' }),
    });
    play.title = { is: 'save-place', name: place.name, was: known?.name ?? null };
  },

  deletePlace(play: Play, { id }: { id: string }): void {
    play.asActor(GM);
    play.title = { is: 'delete-listed', name: play.get('places', id).name };
    play.remove('places', id);
  },

  /** A null id makes a new rune. An old one keeps its activation roll, unless its spell or its maker's skill changes. */
  savePlacedRune(play: Play, args: { placeId: string; id: string | null; design: RuneDesign }): void {
    const { campaign } = play.asActor(GM);
    const { spell, lowestSkill, permanent, prepaid, note } = args.design;
    const place = play.edit('places', args.placeId);
    const old = args.id === null ? null : (place.runes.find(({ id }) => id === args.id) ?? refuse(gone('rune')));
    const rune: PlacedRune = {
      ...detailsOf(args.design),
      id: old?.id ?? play.newId(),
      spell: { ...spell, trigger: tidyTrigger(spell.trigger) },
      lowestSkill,
      permanent,
      prepaid,
      note: note.trim(),
      activation: old?.spell.id === spell.id && old.lowestSkill === lowestSkill ? old.activation : null,
      armedAt: old && permanent ? old.armedAt : campaign.clock,
    };
    place.runes = old ? place.runes.map((each) => (each === old ? rune : each)) : [...place.runes, rune];
    play.title = old ? { is: 'change-rune', rune } : { is: 'add-piece', spell, place: place.name };
  },

  erasePlacedRune(play: Play, { id }: { id: string }): void {
    const rune = placedRune(play.asActor(GM).campaign, id) ?? refuse(gone('rune'));
    changePlaced(play, id, null);
    play.title = { is: 'erase-rune', rune };
  },
};
