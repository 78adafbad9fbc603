# The notes in notes/oceania.yaml, by their ids. {card} is the card that the note is read on.

booby-old-cards:
  question: "Mag ik voor {card} een bonuskaart afleggen die ik al had?"
  answer: "Ja, de drie nieuwe kaarten komen bij je oude, en van het geheel leg je er twee af."
ibis-discards-apart:
  question: "Gaat de aflegstapel terug in de gedekte stapel als {card} eruit trekt?"
  answer: "Nee, het blijft een aparte stapel, en de kaart die je niet kiest gaat daarop terug."
tray-reset-or-refill:
  question: "Wat is bij {card} het verschil tussen de vogelhouder verversen en aanvullen?"
  answer: "Bij verversen komen er drie nieuwe kaarten, bij aanvullen vul je alleen de lege plekken; je doet een van beide, of niets."
tray-nest-star:
  question: "Mag {card} een vogel met een jokernest uit de vogelhouder nemen?"
  answer: "Ja, een jokernest telt als elke nestsoort."
reset-takes-the-die:
  question: "Gaat een dobbelsteen uit het vogelhuisje als {card} er na het verversen voedsel voor krijgt?"
  answer: "Ja, net als elke andere dobbelsteen die je pakt."
reset-one-food-in-all:
  question: "Krijgt {card} er één van elke soort voedsel die hij noemt?"
  answer: "Nee, hij krijgt in totaal één voedsel, en jij kiest welk."
catch-split-up:
  question: "Mag {card} een deel van zijn vangst bewaren, en de rest in mijn voorraad leggen?"
  answer: "Ja, je beslist per fiche."
egg-on-flightless:
  question: "Legt {card} een ei op een loopvogel?"
  answer: "Ja, die past bij elke vleugelwijdte, ook als een andere eigenschap net het omgekeerde van hem vroeg."
eggs-after-last-goal:
  question: "Tellen de eieren die {card} legt mee voor het doel van ronde 4?"
  answer: "Nee, dat doel is dan al geteld, maar elk ei is nog wel een punt waard."
star-nests-only:
  question: "Een jokernest telt als elke soort, dus legt {card} op al mijn nesten?"
  answer: "Nee, alleen op vogels waarvan de kaart het jokernest toont."
black-duck-rounds-down:
  question: "Hoeveel eieren legt {card} voor drie eieren in mijn moeras?"
  answer: "Eén, want een ei dat overblijft telt niet mee."
black-duck-limit:
  question: "Mag {card} over zijn eilimiet gaan?"
  answer: "Nee, de eieren die er niet bij passen vervallen."
brolga-no-room:
  question: "Mag ik de kaarten van {card} trekken als de andere speler geen plek heeft voor een ei?"
  answer: "Ja, jouw kaarten hangen niet af van dat ei."
smallest-tied:
  question: "Welke kaart stopt {card} weg als er twee even klein zijn in de vogelhouder?"
  answer: "Jij kiest een van die twee, en alleen de vleugelwijdte bepaalt welke het kleinst zijn."
cockatiel-not-to-hand:
  question: "Mag ik de kaart die {card} uit de vogelhouder kiest in mijn hand houden?"
  answer: "Nee, die gaat meteen onder de vogel."
emu-takes-all:
  question: "Mag {card} een deel van het zaad in het vogelhuisje laten liggen?"
  answer: "Nee, als je hem gebruikt pak je elke dobbelsteen met zaad, want de anderen hebben recht op een deel."
emu-hands-out:
  question: "Mag ik het zaad afleggen dat ik van {card} niet mag houden?"
  answer: "Nee, dat gaat naar andere spelers, verdeeld zoals jij wilt."
last-bird-yellow:
  question: "Gebruikt de vogel die {card} speelt nog een witte of een gele eigenschap?"
  answer: "Ja, die mogen allebei nog."
last-bird-no-teal:
  question: "Gebruikt de vogel die {card} speelt nog een blauwgroene of een bruine eigenschap?"
  answer: "Nee, de laatste ronde is voorbij en er wordt geen rij geactiveerd."
last-bird-eggs:
  question: "Betaal ik eieren voor de vogel die {card} speelt?"
  answer: "Ja, die van de kolom waarin hij komt, naast zijn voedsel."
last-bird-no-nectar:
  question: "Mag ik de vogel die {card} speelt betalen met nectar die over is uit ronde 4?"
  answer: "Nee, die is dan al bedorven, dus voor een nectar in de kosten betaal je twee andere voedselfiches."
kea-decides-once:
  question: "Mag ik met {card} nog eens voedsel betalen nadat ik de extra bonuskaarten heb getrokken?"
  answer: "Nee, je bekijkt de eerste kaart en betaalt daarna in één keer voor alle andere."
discarded-nectar-is-spent:
  question: "Telt nectar die ik voor {card} betaal als uitgegeven?"
  answer: "Ja, die komt bij de rij waarin de vogel zit."
nectar-not-the-named-food:
  question: "Mag ik nectar betalen in plaats van het voedsel dat {card} vraagt?"
  answer: "Nee, nectar vervangt ander voedsel wel in de kosten van een vogel, maar niet bij een eigenschap."
maned-duck-one-seed:
  question: "Geeft {card} een zaad voor elke kaart die ik wegstop?"
  answer: "Nee, één zaad, of je nu één kaart wegstopt of drie."
lapwing-both-foods:
  question: "Mag {card} beide soorten voedsel van een gedeelde zijde pakken?"
  answer: "Ja, maar geen enkele soort vaker dan één keer, hoeveel dobbelstenen die ook tonen."
lapwing-no-reroll:
  question: "Mag {card} opnieuw gooien als de overgebleven dobbelstenen allemaal dezelfde zijde tonen?"
  answer: "Nee, hij gooit maar één keer, aan het begin."
pukeko-no-corner:
  question: "Mag {card} een ei leggen op een vogel die hem alleen met een hoek raakt?"
  answer: "Nee, alleen op een vogel er direct naast, boven of onder."
given-nectar-not-spent:
  question: "Telt de nectar die {card} weggeeft als uitgegeven?"
  answer: "Nee, die gaat naar de voorraad van de andere speler en komt bij geen enkele rij."
cassowary-food-only:
  question: "Wat betaal ik als {card} de plaats van een vogel inneemt?"
  answer: "Wel zijn voedsel, maar niet de eieren van de kolom."
cassowary-empty-slot:
  question: "Mag ik {card} op een leeg vak spelen?"
  answer: "Ja, maar dan betaal je de eieren van de kolom en levert zijn eigenschap niets op."
cassowary-keeps-nothing:
  question: "Houdt {card} de eieren, het bewaarde voedsel of de weggestopte kaarten van de vogel die hij vervangt?"
  answer: "Nee, dat wordt allemaal met die vogel afgelegd."
copier-leaves-forest:
  question: "Mag {card} het bos verlaten door een vogel te kopiëren die verhuist?"
  answer: "Ja, naar elke andere leefomgeving met plek, als hij de laatste vogel van zijn rij is."
copier-for-forester:
  question: "Telt {card} voor Boswachter, ook al kan hij in een andere leefomgeving belanden?"
  answer: "Ja, het bos is de enige leefomgeving op zijn kaart."
copier-repeated:
  question: "Als een andere vogel {card} herhaalt, moet hij dan weer dezelfde eigenschap kopiëren?"
  answer: "Nee, het kopiëren zelf wordt herhaald, dus je kiest opnieuw."
copier-no-predator:
  question: "Mag de Kokardezaagbek {card} herhalen nadat die een roofvogel heeft gekopieerd?"
  answer: "Nee, de eigenschap op zijn eigen kaart is niet die van een roofvogel."
copier-owes-discard:
  question: "Als {card} een eigenschap kopieert waarvoor je aan het einde van de beurt een kaart aflegt, moet ik dat dan ook?"
  answer: "Ja, een gekopieerde eigenschap geldt helemaal, tot je beurt voorbij is."
copier-seed-this-turn:
  question: "Als {card} een vogel kopieert waarvan je het bewaarde zaad mag uitgeven, mag dat dan ook in een latere beurt?"
  answer: "Nee, dat mag alleen in de beurt waarin je kopieert, en daarna is het gewoon bewaard voedsel."
eagle-large-prey:
  question: "Vangt {card} kleine vogels, zoals de meeste roofvogels?"
  answer: "Nee, zijn prooi moet een vleugelwijdte van meer dan 65 cm hebben."
wrybill-discards-apart:
  question: "Gaan de afgelegde bonuskaarten terug in de stapel nadat {card} heeft gekozen?"
  answer: "Nee, de rest blijft een aparte stapel."
wrybill-beak:
  question: "Naar welke kant wijst de snavel van {card}?"
  answer: "Naar links: de vogel kijkt je aan, maar zijn snavel is krom."
flightless-any-size:
  question: "Welke vleugelwijdte heeft {card} voor eigenschappen en bonuskaarten?"
  answer: "Die waar om gevraagd wordt, dus hij kan in één spel als klein en als groot tellen."
honey-no-colour:
  question: "Telt {card} voor Fotograaf?"
  answer: "Nee, sinds Oceanië hoort ‘honey’ niet meer bij de kleuren."
rufous-is-a-colour:
  question: "Telt {card} voor Fotograaf?"
  answer: "Ja, door ‘rufous’ in zijn Engelse naam, al telt ‘honey’ niet meer."
drongo-traded-nectar:
  question: "Reageert mijn {card} als een andere speler nectar krijgt door er ander voedsel voor te ruilen?"
  answer: "Ja, de nectar hoeft niet uit het vogelhuisje te komen."
kingfisher-is-a-catch:
  question: "Is de dobbelsteen die mijn {card} pakt een geslaagde jacht voor roze eigenschappen?"
  answer: "Ja, maar niet voor die van de speler die aan de beurt is."
analyst-equal-wingspans:
  question: "Mogen twee vogels in de reeks voor {card} dezelfde vleugelwijdte hebben?"
  answer: "Ja, gelijke buren breken de reeks niet."
analyst-flightless:
  question: "Mag een loopvogel deel zijn van de reeks voor {card}?"
  answer: "Ja, je geeft hem de ene vleugelwijdte die jou het best uitkomt."
analyst-part-of-row:
  question: "Moet de reeks voor {card} de hele rij beslaan?"
  answer: "Nee, ze mag overal beginnen en eindigen, zolang de vogels naast elkaar liggen."
analyst-one-run:
  question: "Levert {card} twee keer punten op voor een rij die eerst oploopt en dan afloopt?"
  answer: "Nee, er telt maar één reeks."
engineer-anywhere:
  question: "Moeten de vier nesten van een set voor {card} bij elkaar liggen?"
  answer: "Nee, ze mogen overal op je tableau liggen, in elke volgorde."
engineer-star-once:
  question: "Mag één jokernest twee sets voor {card} compleet maken?"
  answer: "Nee, het staat voor één nest in één set, maar een set mag wel meer jokernesten bevatten."
site-type-per-column:
  question: "Moeten al mijn kolommen voor {card} dezelfde nestsoort hebben?"
  answer: "Nee, elke kolom telt apart: 1 punt voor twee gelijke nesten en 3 voor drie."
site-star-once:
  question: "Mag een jokernest voor {card} een paar vormen met twee verschillende nesten in zijn kolom?"
  answer: "Nee, het is daar van één soort, dus die kolom levert 1 punt op."
site-sideways:
  question: "Telt een vogel die dwars ligt in allebei zijn kolommen voor {card}?"
  answer: "Ja, en zijn jokernest mag in elke kolom van een andere soort zijn."
site-no-nest:
  question: "Vormen twee vogels zonder nest een paar voor {card}?"
  answer: "Nee, en ook een jokernest past er niet bij."
