# The notes of notes/europe.yaml, by their ids. {card} is the card that the note is read on.

sideways-one-bird:
  question: "Telt {card} voor twee vogels als hij dwars ligt?"
  answer: "Nee, voor doelen en bonuskaarten is het één vogel, ook al vult hij twee vakken."
sideways-two-columns:
  question: "Kan een dwars liggende {card} twee kolommen vol maken voor het doel?"
  answer: "Ja, allebei zijn vakken zijn bezet."
sideways-last-column:
  question: "Mag ik {card} in de vijfde kolom spelen?"
  answer: "Ja, maar daar staat hij rechtop, net als elke andere vogel."
sideways-next-bird:
  question: "Waar komt de volgende vogel na een dwars liggende {card}, en voor hoeveel eieren?"
  answer: "Rechts van beide vakken, voor de eieren van die kolom."
sideways-covered:
  question: "Vult een vogel die boven op een dwars liggende {card} komt beide vakken?"
  answer: "Ja, hij komt dwars op dezelfde plek te liggen."
sideways-beak:
  question: "Welke kant wijst de snavel van {card} op voor een doel als hij dwars ligt?"
  answer: "Dezelfde kant als wanneer de kaart rechtop staat."
sideways-star:
  question: "Mag het jokernest van een dwars liggende {card} twee verschillende soorten zijn voor Locatieonderzoeksexpert?"
  answer: "Ja, je kiest voor elk van zijn twee kolommen een nestsoort."
on-top-free:
  question: "Betaal ik eieren of voedsel als ik {card} boven op een andere vogel speel?"
  answer: "Nee, geen van beide, in welke kolom die vogel ook ligt."
on-top-keeps-cards:
  question: "Wat gebeurt er met de eieren, het bewaarde voedsel en de weggestopte kaarten van de vogel die {card} bedekt?"
  answer: "De eieren en het voedsel ben je kwijt, en zijn weggestopte kaarten blijven samen met hemzelf onder de nieuwe vogel."
on-top-pink:
  question: "Reageren roze eigenschappen van anderen als ik met {card} een vogel bedek?"
  answer: "Ja, als ze wachten op een vogel in die leefomgeving, op een weggestopte kaart of op een geslaagde jacht."
on-top-of-sideways:
  question: "Ligt {card} dwars als hij een dwars liggende vogel bedekt?"
  answer: "Ja, hij neemt beide vakken over."
on-top-own-habitat:
  question: "Mag {card} een vogel in het bos of het moeras bedekken?"
  answer: "Nee, ook boven op een andere vogel kan hij alleen in de weide leven."
rodent-cards-pink:
  question: "Reageren roze eigenschappen van anderen als ik {card} met een kaart betaal?"
  answer: "Ja, ook één kaart telt al als wegstoppen en als een geslaagde jacht."
rodent-cards-extra-bird:
  question: "Mag ik {card} met kaarten betalen als een eigenschap hem als extra vogel speelt?"
  answer: "Ja, ook zo betaal je zijn normale kosten."
white-predator:
  question: "Telt {card} voor Valkenier, ook al is zijn eigenschap wit?"
  answer: "Ja, hij heeft het roofvogelsymbool en de kleur doet er niet toe."
flocks-any-colour:
  question: "Telt {card} voor Vogelteller, ook al is zijn eigenschap niet bruin?"
  answer: "Ja, hij heeft het zwermsymbool en de kleur doet er niet toe."
falcon-is-predator:
  question: "Is {card} een roofvogel, ook als het symbool op mijn gedrukte kaart ontbreekt?"
  answer: "Ja, op vroege drukken is het per ongeluk weggelaten."
swan-flocks:
  question: "Is {card} een zwermvogel, ook als het symbool op mijn gedrukte kaart ontbreekt?"
  answer: "Ja, op vroege drukken is het per ongeluk weggelaten."
honey-is-no-colour:
  question: "Telt {card} voor Fotograaf?"
  answer: "Nee, de spelregels van Europa noemen ‘honey’ als kleur, maar dat is later ingetrokken."
double-only-birds:
  question: "Tellen de eieren of de voedselkosten van {card} ook dubbel voor een doel?"
  answer: "Nee, alleen de vogel zelf, en alleen als het doel vogels telt."
double-not-at-the-end:
  question: "Telt {card} dubbel voor een bonuskaart of voor zijn punten?"
  answer: "Nee, alleen voor een rondedoel."
double-not-in-hand:
  question: "Telt {card} voor twee kaarten in mijn hand?"
  answer: "Nee, een eigenschap werkt alleen op je tableau."
double-beak:
  question: "Telt {card} dubbel voor een doel over snavels?"
  answer: "Ja, als zijn snavel die kant op wijst, want zo'n doel telt vogels."
spend-seed-anywhere:
  question: "Mag ik met zaad op {card} ook een eigenschap of de ruil van een rij betalen, en niet alleen een vogel?"
  answer: "Ja, alles wat je met zaad uit je voorraad zou kunnen betalen."
spend-seed-not-supply:
  question: "Telt het zaad op {card} als voedsel in mijn voorraad, voor een doel of bij een gelijke stand?"
  answer: "Nee, tot je het uitgeeft is het bewaard voedsel, en 1 punt per stuk waard."
spend-seed-copied:
  question: "Wanneer mag een vogel die {card} kopieert het bewaarde zaad uitgeven?"
  answer: "Alleen in diezelfde beurt; daarna is het gewoon bewaard voedsel."
theft-any-die:
  question: "Moet de speler die {card} besteelt hetzelfde voedsel uit het vogelhuisje terugpakken?"
  answer: "Nee, die kiest zelf een dobbelsteen, en mag eerst opnieuw gooien als ze allemaal dezelfde zijde tonen."
all-dice-once:
  question: "Pakt {card} nog meer ongewervelden nadat het vogelhuisje opnieuw is gevuld?"
  answer: "Nee, opnieuw gooien mag alleen voor de eerste dobbelsteen, en je pakt alleen wat er dan ligt."
reset-misses:
  question: "Krijgt {card} iets als zijn voedsel na het verversen niet in het vogelhuisje ligt?"
  answer: "Nee, en de nieuwe dobbelstenen blijven liggen zoals ze zijn gevallen."
reset-five-alike:
  question: "Mag ik opnieuw gooien als na het verversen door {card} alle vijf de dobbelstenen dezelfde zijde tonen?"
  answer: "Ja, dat mag altijd als je voedsel uit het vogelhuisje mag pakken."
crossbill-any-die:
  question: "Moet er zaad staan op de dobbelsteen die {card} weghaalt?"
  answer: "Nee, welke dobbelsteen het ook is, je krijgt zaad en niet het voedsel dat erop staat."
robin-from-a-power:
  question: "Mag {card} voedsel pakken dat ik deze beurt van de eigenschap van een andere vogel kreeg?"
  answer: "Ja, van een vogel rechts van hem net zo goed als van de dobbelstenen van de rij."
bonus-card-first:
  question: "Mag ik de bonuskaart van {card} bekijken voor ik de rest van zijn eigenschap doe?"
  answer: "Ja, je hebt de kaart al voor je iets anders kiest."
tuck-under-any-bird:
  question: "Mag {card} een kaart wegstoppen onder een vogel die zelf niets wegstopt?"
  answer: "Ja, de eigenschap van de vogel die de kaart krijgt, doet er niet toe."
swan-one-card:
  question: "Trekt {card} een kaart voor elke kaart die hij wegstopt?"
  answer: "Nee, één in totaal, of je er nu één, twee of drie wegstopt."
tray-has-none:
  question: "Trekt {card} van de gedekte stapel als er geen passende vogel in de vogelhouder ligt?"
  answer: "Nee, dan krijgt hij niets."
others-from-the-deck:
  question: "Mogen de andere spelers hun kaart van {card} uit de vogelhouder pakken?"
  answer: "Nee, alleen van de gedekte stapel, terwijl jij voor je eigen twee mag kiezen."
aside-not-spent:
  question: "Mag ik de kaarten die {card} trekt in dezelfde beurt wegstoppen, spelen of ermee betalen?"
  answer: "Nee, ze liggen apart van je hand tot je er aan het einde van de beurt één houdt."
aside-after-discard:
  question: "Mag ik aan het einde van de beurt eerst afleggen wat moet, en pas daarna een kaart van {card} houden?"
  answer: "Ja, jij kiest de volgorde, dus met een lege hand kost dat afleggen je niets."
fewer-than-cubes:
  question: "Mag {card} minder kaarten wegstoppen dan er actiestenen liggen?"
  answer: "Ja, en je trekt er dan alleen zoveel als je hebt weggestopt."
flamingo-is-brown:
  question: "Gebruik ik de eigenschap van {card} aan het einde van de ronde, zoals de appendix zegt?"
  answer: "Nee, de kaart klopt: hij is bruin en telt de actiestenen die er liggen als je hem activeert."
flamingo-automa:
  question: "Vindt {card} actiestenen bij de Automa?"
  answer: "Nee, voor een bruine eigenschap heeft de Automa er nooit een in zijn moeras."
goldeneye-stars:
  question: "Levert een jokernest {card} een ei op?"
  answer: "Ja, het telt als een holtenest."
nectar-before-it-spoils:
  question: "Mag {card} de nectar gebruiken die ik aan het einde van de ronde over heb?"
  answer: "Ja, blauwgroene eigenschappen komen voor het bederven van nectar, en die telt dan als uitgegeven."
nectar-is-not-its-food:
  question: "Mag ik voor de eigenschap van {card} nectar inleveren in plaats van het genoemde voedsel?"
  answer: "Nee, nectar vervangt ander voedsel alleen in de kosten van een vogel."
bought-bird-white:
  question: "Gebruikt de extra vogel van {card} zijn witte eigenschap?"
  answer: "Ja, zodra hij is gespeeld."
bought-bird-pink:
  question: "Reageert een roze eigenschap die op een vogel in die leefomgeving wacht op de extra vogel van {card}?"
  answer: "Ja, hij hoeft niet met de actie te zijn gespeeld, wat de appendix ook zegt."
late-bird-white:
  question: "Gebruikt een vogel die {card} aan het einde van de ronde speelt zijn witte eigenschap?"
  answer: "Ja, zodra hij is gespeeld."
late-bird-teal:
  question: "Gebruikt een blauwgroene vogel die {card} speelt zijn eigenschap nog in deze ronde?"
  answer: "Ja, voor, tussen of na je andere blauwgroene eigenschappen die nog moeten komen."
bunting-before-refill:
  question: "Wordt de vogelhouder aangevuld voordat mijn {card} zijn kaart trekt?"
  answer: "Nee, je kiest uit wat de andere speler heeft laten liggen, of van de gedekte stapel."
tuck-in-own-turn:
  question: "Reageert mijn {card} als een andere speler tijdens mijn eigen beurt een kaart wegstopt?"
  answer: "Nee, een roze eigenschap werkt nooit in je eigen beurt."
no-power-is-white:
  question: "Welke kleur heeft een vogel zonder eigenschap voor {card}?"
  answer: "Wit, dus dezelfde kleur als een vogel met een witte eigenschap."
any-tucked-card:
  question: "Telt een vogel die zelf niets wegstopt voor {card}, als er een kaart onder ligt?"
  answer: "Ja, het maakt niet uit hoe de kaart daar kwam."
