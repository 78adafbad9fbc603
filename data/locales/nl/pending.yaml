row:
  one: "Bruine eigenschap van {player}: {birds}"
  other: "Bruine eigenschappen van {player}, in deze volgorde: {birds}"
powers:
  one: "Eigenschap van {player}: {birds}"
  other: "Eigenschappen van {player}, in een volgorde naar keuze: {birds}"
power: "Eigenschap van {player}: {bird}"
pink: "Roze eigenschap van {player} mag reageren: {bird}"
share: Het deel van {player} bij {bird}
steps:
  action: De rest van de actie van {player}
  trade: De ruil van {player}
  map: De bonus van het bonusveld voor {player}
  power: De rest van de eigenschap van {power} ({player})
  share: Het deel van {player} bij {power}
waiting: "{bird} van {player} wacht tot zijn voedsel uit het vogelhuisje wordt gepakt"
turn_end: "{bird} van {player} werkt aan het einde van de beurt"
discard:
  one: "{player} legt aan het einde van de beurt 1 kaart af"
  other: "{player} legt aan het einde van de beurt {n} kaarten af"
owed:
  one: "{player} krijgt na de eigen beurt nog 1 uitgestelde beloning"
  other: "{player} krijgt na de eigen beurt nog {n} uitgestelde beloningen"
end_powers:
  teal: Blauwgroene eigenschappen van {player}
  yellow: Gele eigenschappen van {player}
goal: "Doel {round} wordt geteld: {goal}"
