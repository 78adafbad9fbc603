# This language's name for itself, as the settings list it.
language: English

key:
  open: open
  change: change
  start: start
  tick: tick
  next_set: other set
  next_name: next name
  list: list
  next_field: next field
  resume: resume
  result: final score
  replay: replay
  delete: delete

# A player with one of these words for a name gets that colour.
color:
  white: white
  purple: purple
  orange: orange
  blue: blue
  green: green
  red: red
  pink: pink
  black: black
  yellow: yellow

palette:
  key: more
  about: search this screen's commands
  search: Type to search this screen's commands
  none: No command fits. Escape goes back.
  quit: quit the program

menu:
  tagline: A game of birds, for two at one keyboard
  credit: >-
    An unofficial fan project, version {version}. Wingspan Asia is designed by Elizabeth Hargrave and
    published by Stonemaier Games.
  no_game: no unfinished game
  nothing_yet: There is no game to go on with. Start a new one, or try the tutorial.
  unusable:
    one: One saved game can't be opened. The list of saved games says why.
    other: "{n} saved games can't be opened. The list of saved games says why."
  continue: {name: Continue, about: Go on with your latest game where you left it.}
  new: {name: New game, about: "A duet for two, or another way to play. First time? Take the tutorial."}
  tutorial: {name: Tutorial, about: "Learn the game by playing it, in a quarter of an hour."}
  check: {name: Rule check, about: "May I do this, and what happens then? Set it up and find out."}
  cards: {name: Cards, about: Look up any bird or bonus card.}
  rules: {name: Rules, about: Read or search the rules.}
  saves: {name: Saved games, about: "Resume, replay or delete a game."}
  record: {name: Record, about: "Wins, scores and birds of two players, over all their games."}
  settings: {name: Settings, about: "Language, colours, icons, animation, and how much the game asks you."}
  score: {name: Score a cardboard game, about: "Type in the finished table, and get the score sheet and the winner."}
  quit: {name: Quit, about: Every game is saved after each move.}

# The explanations get two lines of 60 cells.
new:
  seat: Player {seat}
  type_a_name: Type a name, or keep this one. Tab goes to the colour.
  no_name: This player needs a name.
  start: Start
  remembered: The next new game opens with these choices.
  help: >-
    The form opens with your last game's choices, and Enter starts the game. Type over a name, or leave it as it is.
    The up and down arrows go to another line, and left and right change what is chosen. Tab goes to the next field,
    such as a player's colour, or whether the computer takes that seat. There, Enter opens the list.
  color:
    about: The colour of this player's name, cubes and tokens.
  first:
    label: Goes first
    about: Who takes the first turn. After each round the next player starts.
    random: {name: at random}
  hands:
    label: Hands
    hidden: {name: hidden, about: "Only you see your cards: you pass the keyboard between turns."}
    open: {name: open, about: "Everybody sees all cards. Quicker, and good for learning."}
  mode:
    label: Mode
    duet: {name: duet, about: Two players. Each bird claims a space on the duet map.}
    standard: {name: standard, about: "Two to five players, without the map."}
    flock: {name: flock, about: Six or seven players in two groups. It needs Asia and the base game.}
    solo: {name: solo, about: "You against the Automa, which follows its own deck of cards."}
  seats:
    label: Players
    standard: They sit clockwise, in the order below.
    flock: Players 1 to 3 are one group, and the rest the other.
  sets:
    label: Cards
    asia: {name: Asia, about: The birds and bonus cards of Wingspan Asia.}
    base: {name: base game, about: The North American birds and bonus cards of the base game.}
    europe: {name: Europe, about: "The European Expansion: more birds, bonus cards and goals, and new ways to play a bird."}
    oceania: {name: Oceania, about: "The Oceania Expansion: more birds, bonus cards and goals, and its own food, dice and player mat."}
    needed: A flock needs both Asia and the base game.
    none: Tick at least one set.
  scoring:
    label: Scoring
    green: {name: green, about: "Goals pay by place: whoever has the most gets the most."}
    blue: {name: blue, about: "Goals pay a point for each item, up to five. The gentler game."}
  difficulty:
    label: Automa
    eaglet: {name: eaglet, about: The easiest Automa.}
    eagle: {name: eagle, about: The Automa at its usual strength.}
    eagle_eyed: {name: eagle-eyed, about: "The hardest Automa: its birds and tokens are worth the most."}
  goals:
    label: Goals
    map: {name: duet map, about: You and the Automa place tokens on the map.}
    standard: {name: standard goals, about: "No map: the goals count birds and eggs."}
  automubon:
    label: Automubon
    without: {name: without, about: The Automa plays with its usual deck.}
    with: {name: with, about: "The Automubon Society card joins its deck, for a harder game."}
    raoutoma: {name: RAOUtoma, about: "Oceania's RAOUtoma card joins its deck, in the Automubon card's place."}
  player:
    person: {name: person, about: "A person plays this seat. The computer can take it too."}
    easy: {name: "computer, easy", about: "The computer plays this seat, as a fair first opponent."}
    normal: {name: "computer, normal", about: "The computer plays this seat, with an eye on goals and bonuses."}
    hard: {name: "computer, hard", about: "The computer plays this seat, and thinks ahead."}

saves:
  count: {one: 1 game, other: "{n} games"}
  none: There are no saved games yet. A game is saved by itself, after every move.
  column: {players: Players, mode: Mode, standing: Round or result, date: Last played}
  when: "{year}-{month:02}-{day:02} {time}"
  in_round: round {round}
  over: finished
  unusable: unreadable
  tutorial: tutorial
  copy: "copy, {mode}"
  not_opened: This game can't be opened
  not_deleted: This game wasn't deleted
  delete: Delete this game?
  for_good: It can't be brought back.
  help: >-
    Every game is saved after each move, and the latest stands on top. Enter goes on with a game, or shows its
    final score. A replay steps through it from the start and changes nothing. Deleting asks first.

settings:
  language: {label: Language}
  light_theme: {label: Colours, dark: dark, light: light}
  emoji: {label: Icons, automatic: automatic, emoji: emoji, letters: letters}
  animation: {label: Animation, "on": "on", "off": "off"}
  ask_everything: {label: Ask about, choices: real choices, everything: everything}
  about:
    automatic: "{icons}  Emoji, if this terminal can show them."
    emoji: "{icons}  If these look wrong, choose letters."
    letters: "{icons}  Letters and words work in any terminal."
    "on": You see each turn being played. Any key skips that.
    "off": The table shows the result of a move at once.
    choices: Forced steps and free gains run by themselves.
    everything: You confirm every step, also the obvious ones.
  not_kept: The settings can't be written to disk, so they last until you quit.
  help: >-
    The up and down arrows go to another setting, and left and right change it. A change takes effect at once
    and is remembered.
