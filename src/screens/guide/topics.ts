import type { Topic } from '../../rules/working';

export const CHAPTERS = ['At the table', 'Symbol magic', 'Librams'] as const;

interface Passage {
  chapter: (typeof CHAPTERS)[number];
  title: string;
  paragraphs: string[];
}

const chapter =
  (name: Passage['chapter']) =>
  (title: string, ...paragraphs: string[]): Passage => ({ chapter: name, title, paragraphs });
const [table, symbols, librams] = [chapter('At the table'), chapter('Symbol magic'), chapter('Librams')];

/** In reading order, with the default settings' figures. The type makes sure that every line of working has its page. */
export const GUIDE: Record<Topic | 'time' | 'slots' | 'librams' | 'learning', Passage> = {
  dice: table(
    'Rolling',
    'Roll three dice at or under the target, and tap the total; or let the app roll. On the pad, solid keys succeed and dashed ones fail. A double border marks a critical success, and red a critical failure.',
    '3 and 4 always succeed, and 17 and 18 always fail. There is no roll below a target of 3. On a strict roll 16 fails too, and 17 is always a critical failure.',
    'A wrong total is mended with Change, and anything at all with Undo. The journal keeps both.',
  ),
  gm: table(
    'The GM’s word',
    'The GM’s modifier lasts for one roll. Pin it, and it stays on every roll until you unpin it on the Table tab.',
    '“GM says” settles a roll without dice. Where a rule is in the way, the app names it and offers “GM allows it”. A cost or a time can be set on the spot. The journal notes each of these.',
    'The GM’s desk, under More, keeps the party, trapped places, loot and shops. To update your card on it, open More, tap “Show the GM”, and let the GM scan the code.',
  ),
  time: table(
    'Game time',
    'The game clock stands still until you move it: by a turn of one second, by a skip, or live with the timer. Rolling early skips the time that is left.',
    'A caster does one timed thing at once, and resting is one. A skip stops where anyone’s task ends, or a spell asks to be maintained.',
  ),
  energy: table(
    'Energy',
    'Under a third of your FP you are tired. At 0 or less, acting takes a Will roll and each FP also costs an HP. At minus your full FP you are unconscious.',
    'Rest brings back a point every 10 minutes: every 5 with Recover Energy 15, every 2 at 20. A powerstone regains a point a day in normal mana.',
    'HP can be burned as energy, at −1 to the roll for each. An Energy Reserve is spent before FP.',
    'A wound brings shock: −1 for each HP lost, to at most −4, on your next turn. With 20 HP or more it takes bigger wounds.',
    'Under a third of your HP you are reeling. Roll HT after losing over half at once, each turn at 0 or less, and to stay alive at each full multiple below 0. A day of downtime heals on an HT roll.',
  ),
  mana: table(
    'Mana',
    'Set the scene’s mana under “Rest, time”. With none, nothing works. Low mana is −5. In high mana, anyone can cast.',
    'In very high mana a mage’s FP come straight back, but every failed casting is a critical failure.',
  ),
  range: table(
    'Aiming and range',
    'An aimed spell takes an Innate Attack roll, or DX − 4 without the skill. The penalty grows with range: none up to 2 yards, −4 at 10, −10 at 100. A large subject is easier. On yourself there is no roll.',
    'A Regular or Area spell, from a libram or from memory, is at −1 for every yard instead. A teleport has a gentler table of its own.',
  ),
  resisting: table(
    'Resistance',
    'The margin is how far under its target a roll fell. The caster must succeed, and by more than the subject does: a tie goes to the subject. For this, the caster’s skill counts as no more than 16, or the subject’s resistance if that is higher.',
    'Tell the GM your margin and tap the answer. If you know the subject’s number, the app runs the contest.',
  ),
  slots: symbols(
    'Parchments, runes and slots',
    'A spell is two or more symbols of one lexicon, drawn beforehand and let loose later. A parchment is carried; a rune waits where it was placed.',
    'You keep one parchment ready, and one more for every two levels by which Symbol Drawing beats your IQ. Runes have as many slots again. When the slots are full, the oldest makes way: a parchment goes to the satchel, and a rune ends.',
  ),
  drawing: symbols(
    'Drawing',
    'Drawing takes 10 minutes, and a roll for each symbol against the lower of Symbol Drawing and that symbol. One failure spoils the piece, at no cost but the time.',
    'Twice the time is +1, and half is −2. Materials foreign to the lexicon are −1 or worse. Sorcery Talent adds to drawing, activating and improvising.',
  ),
  activating: symbols(
    'Activating',
    'It takes a second for each symbol, 2 FP, and one roll against the lowest of Symbol Drawing and the symbols. You must know every one of them. Anyone but the maker is at −4.',
    'Success or failure uses the parchment up. An interruption costs nothing.',
  ),
  studying: symbols(
    'Studying',
    'A parchment in the satchel must be studied before it is ready, even your own. That takes 10 minutes a symbol and a Symbol Drawing roll, at −1 for each symbol after the first.',
  ),
  runes: symbols(
    'Runes',
    'A rune is drawn and activated in place, and its roll is kept for when it goes off. Its trigger is chosen when it is learned, and with another it is another spell. Its place, its word and whom it spares are chosen each time. For a character point it is permanent, and arms itself again an hour after each triggering.',
    'A follow-up roll, such as a teleport, is against the lowest skill that went into the drawing. Each extra FP adds 1 to a teleport.',
  ),
  forms: symbols(
    'Forms and points',
    'A spell is a form, such as a Bolt or a Boon, and a few choices. Its full cost follows from those. Knowing it costs a fifth of that, and the full cost may not be more than you paid for Empowerment.',
    'A Bolt, Blast or Snare is +3 after a turn of aiming, and can be defended against. A Mend is an IQ roll, at −3 for each earlier success on that subject that day. A Seek is a Per roll, with range.',
    'A spell that changes a caster’s IQ, Will, Per or DX changes their rolls while it lasts. It never changes their slots.',
  ),
  improvising: symbols(
    'Improvising',
    'A very cheap spell can be drawn without knowing it. A dearer one, up to what your Empowerment cost, first takes a hardcore roll: 3 FP, and a strict roll against Will or Will-based Symbol Drawing.',
    'The penalty runs from −4 to −10 with the spell’s full cost, and extra FP buy it back to −4. These numbers are unconfirmed: check your book, and change them in the settings.',
  ),
  librams: librams(
    'Casting from a book',
    'A libram lets you cast a spell that you have not learned. You must be able to read it, be a mage or stand in high mana, and know the spells on the prerequisite path that its writer took. A masterwork waives the prerequisites.',
    'The ritual takes 60 times the spell’s usual time, and spends its energy whatever the dice say. A missile takes a minute a point.',
  ),
  'libram-skill': librams(
    'Your skill with a libram',
    'Two limits apply, and the lower counts: the writer’s skill − 4, and your own IQ − 7 + Magery. If the GM keeps the writer’s skill secret, you know only the most that your target can be.',
    'A distraction asks for a roll against Will − 3. A broken ritual costs the share of its energy that its time had used.',
  ),
  'energy-for-skill': librams(
    'Energy for skill',
    'Paying more than the cost raises the roll: +1 for a fifth more, +2 for two fifths, +3 for three, +4 for double, and +1 for each further multiple. It can come from your FP, your HP and one powerstone.',
  ),
  languages: librams(
    'Foreign languages',
    'A book in a language not your own first takes a roll against that language; failing costs nothing. Your language skill is also a ceiling on the casting roll. Accented reading counts as IQ − 1, and Broken as IQ − 3.',
  ),
  writing: librams(
    'Writing and price',
    'A libram takes 200 days, and 40 more for each prerequisite, at $25 a day. A Very Hard spell doubles that, Magery 3 triples it, and both together make it five times.',
    'The writer knows the spell, and has Writing or Teaching; a copyist has Calligraphy. One final roll, against the lower of that skill and the spell, decides the book’s quality, and that number is its writer’s skill.',
  ),
  learning: librams(
    'Learning',
    'With its prerequisites, a libram teaches its spell: 200 hours with a teacher, 400 alone, and twice that in a foreign language.',
  ),
  memory: librams(
    'From memory',
    'A known spell is rolled at its own level. Skill 15 takes 1 off its cost and maintenance, and so does each further 5.',
    'Each of your spells that is still on when you roll is −1, from a book or from memory.',
  ),
};
