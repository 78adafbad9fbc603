not_json: "this save is damaged, or it is not a save at all"
not_a_save: "this file holds no saved game"
damaged_at: "this save is damaged at '{place}'"
newer: "this save is from a newer version of the program; update the program to open it"
in_use: "this game is open in another window; close it there first"
unknown: "there is no save '{text}'"
none_unfinished: "there is no unfinished game to resume; start one with 'wingspan-asia play'"
not_deleted: "this save can't be deleted ({reason})"
exists: "there is a file by this name already; choose another"
not_written: "the game can't be saved here ({reason})"

from_backup: "The save was damaged, so the game goes on from its last good copy. You may have to make the last move again."
only_backup: "The save is missing, so the game goes on from its last copy. You may have to make the last move again."
resumed_earlier: "The saved move '{move}' no longer works as it did, so the game goes on from just before it."
log_gaps: "Part of the saved log couldn't be read and is left out. The game itself is whole."
passed_over: "The later save {name} was passed over: {problem}."
report_move: "This is an error report. The error came with the move '{move}'."

api:
  illegal: "'{move}' isn't allowed. {reason}"
  over: the game is over, so there is no move to choose
  limit: "the argument 'limit' must be 1 or more"
  wanted:
    game: "the argument '{name}' must be a Game, not {found}"
    move: "the argument '{name}' must be a Move or a string, not {found}"
    text: "the argument '{name}' must be a string, not {found}"
    texts: "the argument '{name}' must be a list of strings, not {found}"
    only_texts: "the argument '{name}' must be a list of strings, not a list with {found}"
    whole_number: "the argument '{name}' must be an int, not {found}"
    truth: "the argument '{name}' must be True or False, not {found}"
    path: "the argument '{name}' must be a string or a Path, not {found}"

start:
  no_game: "{reason}"
  only_in_solo: "a difficulty and the Automubon and RAOUtoma cards are the Automa's, and need the mode solo"
  own_scoring: "blue scoring is for standard and solo games; duet and flock score their goals in their own way"
  one_name: "a solo game takes one name; the Automa joins by itself"
  long_seed: "a seed has {most} digits at most"
  bot_name: Computer
  name:
    1: White
    2: Black
    3: Red
    4: Green
    5: Blue
    6: Yellow
