// The words of books' titles. A # stands for what is put in. None of them says whether a book is any good.

/** Each takes any spell's name, be it a noun, an order or a whole phrase. */
export const SPELL_FRAMES = [
  '#: A Reply to My Critics',
  '#, as Told to the Magistrate',
  '#, with a List of the Survivors',
  '#: What the Abbess Knew',
  '#; or, The Apprentice’s Revenge',
  '#, for Persons in a Hurry',
  '#: The Widow’s Method',
  '#, and Other Ways to Lose a Lodger',
  '#, Done into Plain Speech by a Prisoner',
  '#: Nine Lectures, Two of Them Finished',
  '#, as Practised Before the Ban',
  '#: A Wedding Present',
  '#, with the Bishop’s Objections in Red',
  '#: Letters to an Ungrateful Nephew',
  '#, Dictated from a Safe Distance',
  '#; or, How I Came to Live Abroad',
  '#, with Apologies to the Parish',
  '#, as My Mother Did It',
  '#, Written to Settle a Wager',
  '#: A Confession, with Diagrams',
  '#, for the Use of Younger Sons',
  '#: What They Do Not Teach at the College',
  '#, to Which Is Added a Recipe for Eels',
  '#, by the Only Witness Still Speaking',
  '#: The Tuesday Manuscript',
  '#; or, The Night the Bells Rang Backwards',
  '#, Set Down During the Siege',
  '#, as Performed Before Two Kings and a Bear',
  '#: A Hermit Breaks His Silence',
  '#, in Words a Duke Could Follow',
];

/** Each takes a theme's subject, singular or plural. */
export const SUBJECT_FRAMES = [
  'Forty Years Wasted on #',
  'A Short Way with #',
  'On #, and Who Is to Blame',
  'What Every Bride Should Know of #',
  'The Poor Scholar’s Guide to #',
  'An Apology for #, Since Withdrawn',
  'My Quarrel with #',
  'Some Errors of the Ancients Concerning #',
  'What the Almanacs Will Not Say About #',
  'Twelve Sermons on #, All Shouted',
  'The Wicked Child’s Primer of #',
  'A Magistrate’s Warning Against #',
  'Further Last Words on #',
  'How to Profit by #',
  'An Aunt’s Advice on #',
  'The Queen’s Own Inquiry into #',
  'Of #, and Why I No Longer Sleep',
  'A Calendar of #, with Feast Days',
  'How I Lost the Farm to #',
  'The Place of # in Polite Society',
];

interface Theme {
  /** In a college's name, or else in a spell's. */
  words: RegExp;
  subjects: string[];
  titles: string[];
}

const theme = (words: string, subjects: string, titles: string): Theme => ({
  words: new RegExp(`\\b(${words.replaceAll(' ', '|')})`),
  subjects: subjects.split(', '),
  titles: titles.split(' | '),
});

export const THEMES = [
  theme(
    'hearth fire flame burn heat',
    'Embers, Chimneys, Salamanders, Small Fires',
    'Eyebrows, and How to Do Without Them | The Cinder Psalter | It Was Alight When I Got There | A Warm Welcome, in Eleven Degrees | What the Kettle Told the Coals',
  ),
  theme(
    'tide water seas?\\b ice rain',
    'Undertows, Herring, Deep Water, Ferrymen',
    'Tide Tables for the Already Drowned | Wet Feet: A Life | What the Ebb Left Behind | Seven Fathoms and Still Counting | The Sea, and What It Owes Me',
  ),
  theme(
    'highway movement travel road flight',
    'Milestones, Short Cuts, Toll-Keepers, Sudden Departures',
    'Gone Before the Reckoning | The Blister Gospels | It Is Only Over the Next Hill | Elsewhere, and How to Get There | Leagues, and How to Cheat Them',
  ),
  theme(
    'sickroom heal cure medic',
    'Leeches, Fevers, Bad Patients, Stitches',
    'This Will Not Hurt, and Other Incantations | The Gravedigger Disappointed | Bite on This, Your Grace | Patients I Have Outlived | A Cure for Everything but the Bill',
  ),
  theme(
    'lychgate necro death dead spirit zombie skull',
    'the Recently Deceased, Sextons, Restless Tenants, Epitaphs',
    'Opinions of the Late Alderman, Continued | They Are Only Resting | The Sexton’s Visiting Book | Conversations with My Predecessor | Grandmother Had More to Say',
  ),
  theme(
    'rampart protect ward shield armor wall',
    'Gatehouses, Uninvited Guests, Mortar, Night Watches',
    'No Hawkers, No Battering Rams | Let Them Knock | Both Sides of the Wall | A Coward’s Long and Happy Life | Who Goes There, and Why They Should Not',
  ),
  theme(
    'masque illusion disguise glamo',
    'False Noses, Impostors, Looking-Glasses, First Impressions',
    'Memoirs of Several People, by One of Them | Some Other Book Entirely | The Duchess Was Never There | A Face for Every Creditor | Seeming, and Its Advantages over Being',
  ),
  theme(
    'chancery meta\\b law dispel',
    'Loopholes, Sealing Wax, Footnotes, Other People’s Spells',
    'Notwithstanding the Foregoing Curse | The Clerk Has the Last Word | For the Antidote, See Overleaf | Hereinafter Called the Victim | The Exception, and How to Be One',
  ),
  theme(
    'air\\b winds?\\b windstorm breath',
    'Draughts, the Four Winds, Lost Hats, Thin Air',
    'Much Ado Aloft | The Weathercock’s Confessions | Where the Washing Went | A Treatise on Nothing You Can See',
  ),
  theme(
    'weather storm lightning cloud',
    'Thunder, Ruined Picnics, Low Cloud, Wet Harvests',
    'Why My Boots Still Smoke | Scattered Frogs, Clearing Later | The Shepherd Was Warned | It Never Used to Hail Indoors',
  ),
  theme(
    'earth stone sand metal',
    'Boulders, Moles, Subsidence, Good Clay',
    'A Landslide of One’s Very Own | Six Feet Further Down | The Patience of Gravel | There Used to Be a Hill Here',
  ),
  theme(
    'animal beast',
    'Geese, Wolves, Difficult Mules, Vermin',
    'The Goat’s Side of the Story | A Bestiary of Things That Have Bitten Me | He Is Only Being Friendly | Minutes of the Parliament of Rooks',
  ),
  theme(
    'plant wood tree forest',
    'Brambles, Turnips, Old Oaks, Hedges',
    'The Orchard Has Moved Again | Nettles I Have Known | What the Ivy Wants | A Gardener’s Terms of Surrender',
  ),
  theme(
    'body flesh limb',
    'Elbows, Other People’s Knees, the Humours, Borrowed Limbs',
    'Complaints from the Neck Down | It Should Not Bend That Way | Flesh, and What May Be Done About It | The Wrestler’s Unfair Advantage',
  ),
  theme(
    'mind dream sleep charm',
    'Second Thoughts, Weak Wills, Whims, Sleepwalkers',
    'You Have Always Wanted This Book | It Was Your Own Idea | A Key to Other People | The Lodger Behind the Eyes',
  ),
  theme(
    'communicat empath tongue',
    'Eavesdroppers, Awkward Silences, Gossip, Distant Cousins',
    'What She Meant by That | The Listener at Every Door | I Heard You Think That | A Grammar of Things Unsaid',
  ),
  theme(
    'knowledge seek divin detect',
    'Omens, Lost Property, Keyholes, Unwelcome Answers',
    'I Wish I Had Not Asked | It Was Behind the Dresser All Along | A Busybody’s Companion | The Oracle Cross-Examined',
  ),
  theme(
    'light\\b dark shadow',
    'Moths, Shadows, Candle Ends, Dusk',
    'To Be Read with the Lamp Out | Noon, on Demand | The Owl’s Grievance | Where the Dark Goes in the Morning',
  ),
  theme(
    'making breaking repair shatter',
    'Hinges, Crockery, Knots, Spare Parts',
    'It Came Apart in My Hands | The Tinker’s Apocalypse | As Good as New, from a Distance | Mend It Before Father Comes Home',
  ),
  theme(
    'enchant',
    'Heirlooms, Wilful Swords, Rings, Long Afternoons',
    'The Spoon That Would Be King | Do Not Put It On | A Thousand Days at One Bench | Things, and How to Give Them Ideas',
  ),
  theme(
    'gate teleport plan(e|ar)',
    'Thresholds, Wrong Turnings, Back Doors, the Day Before Yesterday',
    'Mind the Step, It Is Nine Miles | The Cupboard Went Further Than We Thought | Back by Yesterday | Please Shut This Book Behind You',
  ),
  theme(
    'sound voice noise silence',
    'Echoes, Bell-Ringers, Whispers, the Neighbours',
    'Speak Up, Said the Thunder | The Bellman’s Ruin | A Quiet Word, Heard in Three Counties | Hush, in Four Movements',
  ),
  theme(
    'food cook',
    'Dumplings, Doubtful Stews, Larders, Second Helpings',
    'Do Not Ask What Is in It | The Siege Cook’s Treasury | Boots, Forty Ways | A Banquet from a Standing Start',
  ),
  theme(
    'techno machine',
    'Cogs, Sulking Engines, Levers, Loose Screws',
    'It Worked This Morning | The Mill That Answered Back | Where to Kick It | Prayers for the Use of Engineers',
  ),
];
