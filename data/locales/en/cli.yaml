no_terminal: "this needs a terminal for its screen; run it in a terminal window, with no pipe or redirection"
system_error: "the system refused to read or write ({reason})"
unexpected: "an unexpected error stopped the program; the report is in {file}"

about:
  program: "The board game Wingspan Asia at one keyboard. With no command, the start menu opens."
  play: "Start a new game at once."
  resume: "Go on with a saved game."
  replay: "Step through a saved game."
  tutorial: "Learn the game with the quick start and short lessons."
  ask: "Answer a rule question, asked in your own words."
  check: "Settle a rule question, on screen or from scenario files."
  score: "Add up a game that was played on cardboard."
  cards: "Look up birds and bonus cards."
  simulate: "Let the computer play games without a screen."

heading:
  usage: "Usage: {line} [OPTIONS]"
  commands: "Commands:"
  arguments: "Arguments:"
  options: "Options:"

metavar:
  COMMAND: COMMAND
  DIR: DIR
  FILE: FILE
  HANDS: hidden|open
  LEVEL: LEVEL
  MODE: MODE
  N: N
  NAMES: A,B,...
  PLAYERS: A,B,...
  QUESTION: QUESTION
  QUERY: QUERY
  SAVE: SAVE
  SCORING: green|blue
  SETS: asia,base

help:
  lang: "The language. Default: the remembered setting, or else the system's."
  data: "A folder whose YAML files replace the built-in ones of the same name."
  version: "Show the version."
  help: "Show this help."
  names: "The players, clockwise. In solo, only your own name."
  mode: "duet (two players, the default), standard (two to five), flock (six or seven) or solo (against the Automa)."
  sets: "The cards to play with: asia, base or both, and with them europe or oceania. Default: asia; in flock asia,base."
  scoring: "The side of the goal board, in standard play. In solo it chooses standard goals instead of the duet map."
  hands: "Whether the players see each other's cards. Default: as last time, at first hidden."
  bot: "The computer takes the last seat: easy, normal or hard."
  difficulty: "The Automa's level: eaglet, eagle (the default) or eagle-eyed."
  automubon: "A harder solo game: standard goals, with the Automubon Society card."
  raoutoma: "The same with Oceania's RAOUtoma card in its place."
  seed: "The same number gives the same cards and dice."
  resume: "A save's name or file. Default: the latest unfinished game."
  replay: "A save's name or file."
  question: "A question in English or Dutch, of at most 400 characters."
  query: "Part of a card's name, in any language. Without it, all cards are listed."
  card_sets: "The sets to look in: asia, base, europe, oceania. Default: asia, and base if a name isn't found there."
  json: "Print JSON."

usage:
  no_command: "there is no command '{text}'"
  no_option: "there is no option '{text}'"
  belongs_to: "{option} comes after its command, as in '{command} {option}'"
  needs_value: "{option} needs a value"
  takes_no_value: "{option} takes no value"
  missing: "{option} is missing; see '{command} --help'"
  extra: "'{text}' is one argument too many; see '{command} --help'"
  bad_value: "{option} has a value that can't be used; see '{command} --help'"
  other: "these arguments can't be used; see '{command} --help'"
  choice: "{option} can't be '{text}'; choose from {options}"
  number:
    none: "{option} needs a whole number"
    least: "{option} needs a whole number of {least} or more"
    both: "{option} needs a whole number from {least} to {most}"

play:
  bot_in_solo: "in solo your opponent is the Automa; leave out --bot, and choose its level with --difficulty"

cards:
  nothing: "No card matches '{text}'."
  near: "No card matches '{text}'. These come close:"
  elsewhere:
    one: "1 card of another set matches; add --sets {sets} to see it."
    other: "{n} cards of another set match; add --sets {sets} to see them."
  bonus_card: "bonus card"
  power: "({color}) {text}"
