import { runnerImport } from 'vite';

const load = async (path) => (await runnerImport(`./src/${path}.ts`)).module;

/** A backup with 50 places of 10 runes each, and 20 shops of every size in turn, all made by the app's own actions. */
export async function fullDesk() {
  const [{ apply }, { newGame }, { GRIMOIRE }, { anyTrade }, { REPERTOIRE }, { repertoireIn }, { COMMON_WORDS }] =
    await Promise.all(
      [
        'play/actions',
        'play/history/new-game',
        'content/books/grimoire/all',
        'play/desk/stock',
        'content/symbols/repertoire/all',
        'content/symbols/repertoire/entry',
        'rules/symbols/lexicon',
      ].map(load),
    );
  const runes = repertoireIn(COMMON_WORDS, REPERTOIRE).filter(({ kind }) => kind === 'rune');
  let [{ campaign }, seeds] = [newGame('desk', 'Desk', 0), 0];
  const act = (action) => ({ campaign } = apply(campaign, action, `seed${seeds++}`));
  const details = { place: 'The door', exempt: '', destination: '', permanent: true, lowestSkill: 15, prepaid: 0 };
  for (let index = 0; index < 500; index++) {
    const placeId = `place${Math.floor(index / 10)}`;
    const design = { ...details, spell: { ...runes[index % runes.length], level: 1 }, note: 'Soot on the hinge.' };
    if (index % 10 === 0) act({ type: 'savePlace', id: placeId, name: `Room ${index / 10}` });
    act({ type: 'savePlacedRune', placeId, id: null, design });
  }
  for (let index = 0; index < 20; index++) {
    const trade = anyTrade(['village', 'town', 'city'][index % 3]);
    act({ type: 'stockShop', id: `shop${index}`, trade, libraries: [GRIMOIRE], seed: `dice${index}` });
  }
  return (light) => {
    for (const kind of ['places', 'shops', 'secrets']) light.campaigns[0][kind] = Object.values(campaign[kind]);
    return JSON.stringify(light);
  };
}
