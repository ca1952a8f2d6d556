/** What spells are for. `words` are what else a player may search for, the mages who would want them among those. */
export const THEMES = {
  battle: { label: 'Battle', words: 'attack combat damage fight war mage' },
  protection: { label: 'Protection', words: 'ward warder shield armour armor defence defense guard' },
  healing: { label: 'Healing', words: 'healer cure medicine doctor cleric priest' },
  trap: { label: 'Traps', words: 'trap-layer trapper alarm ambush' },
  undead: { label: 'Undead', words: 'necromancer necromancy zombies skeletons ghosts corpses death' },
  summoning: { label: 'Summoning', words: 'summoner summons servant minion familiar ally pet' },
  fear: { label: 'Fear', words: 'terror fright scare panic dread horror courage' },
  curse: { label: 'Curses', words: 'witch warlock hexes jinx debuff' },
  mind: { label: 'Mind', words: 'enchanter charm telepathy hypnosis psychic' },
  illusion: { label: 'Illusion', words: 'illusionist illusions trickster decoy' },
  stealth: { label: 'Stealth', words: 'thief burglar rogue scout sneak hide' },
  intrigue: { label: 'Intrigue', words: 'spy courtier diplomat social bard' },
  divination: { label: 'Divination', words: 'diviner seer detective detect find scrying' },
  messages: { label: 'Messages', words: 'messenger signal talk speak' },
  travel: { label: 'Travel', words: 'traveller traveler movement journey escape' },
  survival: { label: 'Survival', words: 'ranger wilderness camp provisions' },
  nature: { label: 'Nature', words: 'druid beasts animals plants' },
  shapes: { label: 'Shapeshifting', words: 'shapeshifter shapechange polymorph disguise' },
  spellcraft: { label: 'Spellcraft', words: 'metamagic countermagic arcane' },
  fire: { label: 'Fire', words: 'pyromancer elementalist flames heat' },
  water: { label: 'Water and ice', words: 'elementalist sailor sea frost' },
  air: { label: 'Air and storm', words: 'elementalist weather wind' },
  earth: { label: 'Earth', words: 'elementalist geomancer stone rock' },
  light: { label: 'Light and dark', words: 'darkness shadow' },
};

export type Theme = keyof typeof THEMES;
export const THEME_NAMES = Object.keys(THEMES) as Theme[];
