help:
  games: "How many games to play. Default: 100."
  players: "Who plays: random, easy, normal, hard, or in solo automa. Default: as few random players as the mode allows."
  seed: "The first game's seed; each next game has the next number. Default: 0."
  jobs: "How many processes share the games. The results stay the same. Default: 1."
  verify: "Check the invariants after every move. A breach prints its seed and exits with 1."

players:
  automa_needs_solo: "the Automa only plays solo; add --mode solo"
  solo_needs_automa: "solo is one player against the Automa, as in --players normal,automa"

worker_stopped:
  signal: "one of the processes of --jobs stopped early (signal {number}), so there are no results; if memory ran out, use fewer"
  code: "one of the processes of --jobs stopped early (exit code {number}), so there are no results; if memory ran out, use fewer"

results:
  player: player
  wins: wins
  share: share
  mean: mean score
  margin: ± (95%)
  games:
    one: "1 game with {decisions} decisions, in {seconds} s."
    other: "{n} games with {decisions} decisions, in {seconds} s."
  cards: "Birds played: {played} of {birds}."
  powers: "Powers used: {used} of {powers}."
  verified: "Every invariant held after every move."

breach:
  line:
    one: "Breach in the game with seed {seed}, after 1 decision: {what}. Repeat it with --seed {seed} --games 1."
    other: "Breach in the game with seed {seed}, after {n} decisions: {what}. Repeat it with --seed {seed} --games 1."
  lost: "the card {card} is lost"
  doubled: "the card {card} is there once too often"
  table: "the feeder's dice number {dice} and the tray's slots {slots}"
  negative: "{player} has a negative count"
  misplaced: "{card} sits where it can't"
  slots: "{card} fills slots that it can't"
  aside: "{player} still has cards set aside after the turn's end"
  no_bird: "the eggs, caches or tucked cards of {player} don't match the birds on the mat"
  eggs: "the eggs on {card} number {eggs}, and its limit is {limit}"
  nectar: "{player} has {have} spent nectar on the mat, but paid {due}"
  unspoiled: "{player} kept nectar into a new round"
  faces: "the feeder's dice can't show {faces}"
  shared_space: "two tokens share space {space}"
  tokens: "the tokens of {player} number {have} instead of {due}"
  turns: "the turns of {player} in round {round} number {have} instead of {due}"
  no_answer: "there must be a legal move until the game is over, and none after"
  refused: "the legal move '{move}' has a reason against it ({reason})"
  crash: "the program failed with {error}"
