pink: {one: "{birds} reageert niet: {why}.", other: "{birds} reageren niet: {why}."}
other: {one: "{birds} doet niets: {why}.", other: "{birds} doen niets: {why}."}
cited: "{sentence} ({rule})"
cause:
  spent:
    one: "de eigenschap is sinds de laatste beurt van {player} al gebruikt"
    other: "de eigenschappen zijn sinds de laatste beurt van {player} al gebruikt"
  own_action: "een roze eigenschap reageert alleen op andere spelers, en dit deed {player} zelf"
  partner: "{player} is de andere actieve speler"
  not_in_turn: een roze eigenschap reageert alleen op wat een speler in de eigen beurt doet
  own_turn: "een roze eigenschap werkt niet in de eigen beurt van {player}"
  round_end: op blauwgroene en gele eigenschappen reageert geen roze eigenschap
  food_not_action: voedsel van een eigenschap of een bonusveld telt niet als de actie ‘voedsel pakken’
  eggs_not_action: een ei van een eigenschap of een bonusveld telt niet als de actie ‘eieren leggen’
  rodent_not_action: dit knaagdier komt niet van de actie ‘voedsel pakken’ zelf
  played_into: een vogel spelen activeert de rij niet
  no_option: geen van de keuzes op de kaart is mogelijk
  not_taken: "{player} heeft het voedsel op de kaart deze beurt niet uit het vogelhuisje gepakt"
  not_on_mat: een eigenschap werkt pas als de vogel is gespeeld
  counts_double: die eigenschap gebruik je nooit; de vogel telt dubbel voor een doel dat vogels telt, en mag twee duetfiches plaatsen
  no_power: deze vogel heeft geen eigenschap
moment:
  brown: "een bruine eigenschap werkt alleen als {player} de actie van die rij kiest"
  white: een witte eigenschap werkt alleen direct nadat de vogel is gespeeld
  pink: "de eigenschap werkt alleen {trigger}"
  teal: een blauwgroene eigenschap werkt alleen aan het einde van een ronde
  yellow: een gele eigenschap werkt alleen aan het einde van het spel
