# The notes on the cards, by their ids. {card} is the card that the note is read on.

# notes/asia.yaml
over-limit:
  question: "Mag mijn {card} een ei leggen op een vogel met een vol nest, of al boven zijn limiet?"
  answer: "Ja, tot die vogel zo ver boven zijn limiet zit als de kaart toestaat."
over-limit-only-here:
  question: "Mag ik dankzij mijn {card} ook met andere eieren over de limiet van een vogel gaan?"
  answer: "Nee, de hogere limiet geldt alleen voor de eieren van deze eigenschap."
over-limit-no-nest:
  question: "Mag mijn {card} een ei leggen op een vogel zonder nest?"
  answer: "Nee, op een vogel zonder nest ligt nooit een ei, ook niet boven de limiet."
drongo-more-habitats:
  question: "Levert een afgelegde vogel mijn {card} een ei op als hij ook buiten de weide kan leven?"
  answer: "Ja, de weide hoeft maar een van zijn leefomgevingen te zijn."
all-four-actions:
  question: "Moet ik voor {card} ook een vogel hebben gespeeld, naast de acties van de drie rijen?"
  answer: "Ja, je moet in deze ronde elk van de vier acties hebben gedaan."
oriole-order:
  question: "Geeft {card} alle drie de dingen, en in welke volgorde?"
  answer: "Je krijgt ze alle drie: eerst het voedsel, dan het ei en als laatste de kaart."
given-bird-place:
  question: "Waar komt {card} op het tableau van de andere speler?"
  answer: "In de meest linkse vrije kolom van de rij die jij kiest, dus een volle rij valt af."
given-bird-emptied:
  question: "Gaan de eieren, het bewaarde voedsel en de weggestopte kaarten mee als ik {card} weggeef?"
  answer: "Nee, dat wordt allemaal afgelegd en niemand krijgt er punten voor."
given-bird-refused:
  question: "Mag de andere speler mijn {card} weigeren?"
  answer: "Nee, de vogel komt hoe dan ook op diens tableau."
luck-miss:
  question: "Wat raak ik kwijt als {card} een worp mist?"
  answer: "Alles wat hij in deze activering ving, en die is dan voorbij; voedsel van eerdere beurten blijft liggen."
luck-stop:
  question: "Mag ik met {card} stoppen met gooien na een vangst, en die houden?"
  answer: "Ja, na elke vangst beslis je of je nog een worp waagt."
one-catch-a-roll:
  question: "Bewaart {card} meer als meerdere dobbelstenen van één worp zijn voedsel tonen?"
  answer: "Nee, een worp levert hooguit één voedsel op, uit de algemene voorraad."
brambling-tucks-fewer:
  question: "Mag {card} zijn twee kaarten trekken en er maar één wegstoppen, of geen?"
  answer: "Ja, wegstoppen is niet verplicht."
tuck-older-cards:
  question: "Mag {card} kaarten wegstoppen die ik al had, in plaats van de nieuwe?"
  answer: "Ja, elke kaart uit je hand is goed."
cache-on-any-bird:
  question: "Mag {card} voedsel bewaren op een vogel die zelf niets kan bewaren?"
  answer: "Ja, de eigenschap van de vogel die het voedsel krijgt, doet er niet toe."
cache-on-fewer:
  question: "Moet {card} op elk van die vogels voedsel bewaren?"
  answer: "Nee, je mag vogels overslaan en de rest van je voedsel houden."
reroll-for-power:
  question: "Mag ik de dobbelstenen opnieuw gooien voordat {card} zijn voedsel pakt?"
  answer: "Ja, als alle dobbelstenen erin hetzelfde tonen, of als er nog maar één ligt."
food-not-in-feeder:
  question: "Krijgt {card} zijn voedsel uit de voorraad als het niet in het vogelhuisje ligt?"
  answer: "Nee, zonder zo'n dobbelsteen krijgt hij geen voedsel."
cache-not-spent:
  question: "Mag ik betalen met voedsel dat op {card} is bewaard?"
  answer: "Nee, eenmaal bewaard blijft het liggen, en aan het einde is het 1 punt waard."
myna-brown-only:
  question: "Mag {card} een witte, roze, blauwgroene of gele eigenschap kopiëren?"
  answer: "Nee, alleen een bruine."
myna-as-its-own:
  question: "Als {card} een eigenschap kopieert, welke vogel is dan “deze vogel”?"
  answer: "Je eigen {card}, dus die krijgt de eieren, het bewaarde voedsel of de weggestopte kaarten."
myna-moves:
  question: "Mag {card} de weide verlaten door een vogel te kopiëren die verhuist?"
  answer: "Ja, zijn leefomgeving bepaalt alleen waar je hem speelt."
copied-hunt:
  question: "Telt een gekopieerde roofvogeleigenschap die slaagt als een geslaagde jacht?"
  answer: "Ja, dus roze eigenschappen mogen erop reageren."
tailorbird-diagonal:
  question: "Vormen vogels die elkaar alleen schuin raken een groep voor {card}?"
  answer: "Nee, een groep sluit aan naar opzij, boven en onder, maar mag wel de hoek om."
two-resources:
  question: "Mag een andere speler de bonuskaarten van mijn {card} met twee verschillende dingen betalen?"
  answer: "Ja, met twee naar keuze uit eigen eieren, handkaarten en voedsel uit de eigen voorraad, gelijk of niet."
two-resources-not-cached:
  question: "Mag een andere speler de bonuskaarten van mijn {card} betalen met bewaard voedsel of weggestopte kaarten?"
  answer: "Nee, voedsel moet uit de eigen voorraad komen en kaarten uit de hand."
bonus-deck-empty:
  question: "Wat als de bonusstapel opraakt terwijl {card} ervan trekt?"
  answer: "De afgelegde bonuskaarten worden geschud tot een nieuwe stapel, en je trekt verder."
cost-not-from-cache:
  question: "Mag ik bewaard voedsel inleveren voor de eigenschap van {card}?"
  answer: "Nee, het voedsel moet uit je eigen voorraad komen."
many-dice-one-food:
  question: "Krijgt {card} een voedsel voor elke dobbelsteen die het toont?"
  answer: "Nee, meer dobbelstenen geven alleen meer kans: je krijgt hooguit één voedsel."
exactly-110:
  question: "Houdt {card} zijn vangst als de vleugelwijdtes samen precies 110 cm zijn?"
  answer: "Nee, bij 110 cm of meer is de jacht meteen voorbij en leg je alle getrokken kaarten af."
hunt-stop:
  question: "Mag {card} stoppen na een of twee kaarten?"
  answer: "Ja, je ziet elke kaart voordat je de volgende waagt, en stop je op tijd, dan gaan ze er allemaal onder."
hoopoe-two-players:
  question: "Steelt {card} met twee spelers twee keer van mijn tegenstander?"
  answer: "Nee, je hebt maar één buur, dus je steelt één ongewervelde."
hoopoe-one-victim:
  question: "Mag ik {card} gebruiken als maar een van mijn buren een ongewervelde heeft?"
  answer: "Ja, je steelt van die ene, en alleen die krijgt er voedsel voor terug."
three-eggs-round-down:
  question: "Hoeveel voedsel krijgt {card} voor vijf eieren in de leefomgeving die hij noemt?"
  answer: "Eén, want alleen een vol drietal eieren telt."
mixed-foods:
  question: "Mag {card} zowel ongewervelden als zaden pakken?"
  answer: "Ja, je kiest voor elk voedsel opnieuw."
eggs-together-or-apart:
  question: "Mogen de eieren van {card} allemaal op één vogel?"
  answer: "Ja, je legt ze bij elkaar of verdeelt ze zoals je wilt, binnen de eilimieten."
egg-on-any-bird:
  question: "Moet het ei van {card} op die vogel zelf?"
  answer: "Nee, het mag op elk van je vogels die nog plek heeft."
prinia-any-egg:
  question: "Mag het ei dat {card} aflegt van een andere vogel komen?"
  answer: "Ja, van elk van je vogels, ook van hemzelf."
grandala-egg-first:
  question: "Stopt {card} een kaart weg als hij zijn ei pas later in de beurt krijgt?"
  answer: "Nee, het ei moet erop liggen voordat je zijn eigenschap gebruikt."
grandala-copied:
  question: "Als ik {card} kopieer, op welke vogel moet dan deze beurt een ei zijn gelegd?"
  answer: "Op de vogel die kopieert, en die krijgt ook de weggestopte kaart."
scored-food-is-cached:
  question: "Is het voedsel dat {card} voor een bonuskaart krijgt gewoon bewaard voedsel?"
  answer: "Ja, het telt overal mee waar bewaard voedsel van die soort telt, ook voor andere bonuskaarten."
copy-hidden-bonus:
  question: "Mag ik de bonuskaarten van mijn buur zien voordat {card} er een kopieert?"
  answer: "Ja, je krijgt ze te zien en kiest de kaart die je wilt."
copy-same-bonus:
  question: "Mogen met twee spelers de Indische gier en de Indische maraboe dezelfde bonuskaart kopiëren?"
  answer: "Ja, en dan scoor je die twee keer."
peafowl-tray:
  question: "Mag ik de extra kaart van {card} uit de vogelhouder pakken?"
  answer: "Ja, alleen de twee kaarten die iedereen trekt, moeten van de gedekte stapel komen."
five-cards-all-parts:
  question: "Mag ik de vijf kaarten van {card} trekken en een deel van de eigenschap overslaan?"
  answer: "Nee, je mag de hele eigenschap overslaan, maar als je trekt, doe je alles."
sunbird-own-roll:
  question: "Mag ik bij {card} het voedsel pakken dat een andere speler gooide?"
  answer: "Nee, iedereen gooit zelf een dobbelsteen en krijgt alleen wat die toont."
sunbird-split:
  question: "Geeft de gedeelde zijde bij {card} allebei de voedselsoorten?"
  answer: "Nee, je kiest de ongewervelde of het zaad."
bay-owl-order:
  question: "Moet {card} mijn roofvogels van rechts naar links activeren?"
  answer: "Nee, je kiest zelf de volgorde."
bay-owl-icon:
  question: "Activeert {card} een vogel die roofvogels alleen in zijn tekst noemt?"
  answer: "Nee, alleen bruine eigenschappen die zelf het roofvogelsymbool hebben."
eagle-rerolls:
  question: "Mag {card} bij de laatste worp een dobbelsteen overgooien die ik eerst liet liggen?"
  answer: "Ja, beide keren kies je uit alle vijf, en alleen de eindstand telt."
eagle-resets-feeder:
  question: "Wordt het vogelhuisje opnieuw gevuld als {card} niets vangt?"
  answer: "Ja, alle vijf de dobbelstenen gaan er opnieuw in, wat de uitkomst ook was."
redstart-wild:
  question: "Mag een andere speler bij {card} een vogel houden die een joker kost?"
  answer: "Nee, in zijn kosten moet een ongewervelde of een zaad staan."
bulbul-keeps-fruit:
  question: "Kost {card} me mijn fruit?"
  answer: "Nee, je hoeft het alleen te hebben."
trade-after-miss:
  question: "Mogen we nog een kaart voor voedsel ruilen als de worp van {card} mist?"
  answer: "Ja, de ruil staat los van de worp, en geldt voor jou net als voor de anderen."
frogmouth-split:
  question: "Is de gedeelde zijde een vangst voor {card}?"
  answer: "Ja, die telt als ongewervelde."
parakeet-white-only:
  question: "Mag {card} een bruine, roze, blauwgroene of gele eigenschap kopiëren?"
  answer: "Nee, alleen een witte."
parakeet-extra-bird:
  question: "Mag {card} een eigenschap kopiëren die een extra vogel speelt in een andere leefomgeving dan de zijne?"
  answer: "Ja, en de extra vogel komt in de leefomgeving die de gekopieerde eigenschap noemt."
ignore-wild:
  question: "Mag het voedsel dat ik van {card} mag weglaten een joker in de kosten van de extra vogel zijn?"
  answer: "Ja, je mag een joker weglaten in plaats van het voedsel dat de kaart noemt."
must-tuck:
  question: "Mag ik alle kaarten houden die {card} trekt, en niets wegstoppen?"
  answer: "Nee, als je de eigenschap gebruikt, moet je twee kaarten wegstoppen."
verditer-later:
  question: "Geeft {card} zijn fruit als ik de ongewervelde pas later in de beurt pak?"
  answer: "Ja, een ongewervelde uit het vogelhuisje telt zowel voor als na zijn activering."
verditer-once:
  question: "Geeft {card} een fruit voor elke ongewervelde?"
  answer: "Nee, één fruit per beurt, hoeveel ongewervelden je ook pakt."
bittern-empty-slot:
  question: "Krijgt {card} een andere kaart als de middelste plek van de vogelhouder leeg is?"
  answer: "Nee, de kaarten in de vogelhouder schuiven nooit op, dus hij krijgt niets."

# notes/base.yaml
cache-or-keep:
  question: "Moet {card} het zaad dat hij pakt bewaren?"
  answer: "Nee, je mag het ook in je voorraad leggen, maar je kiest meteen en voorgoed."
pink-egg-once:
  question: "Mag mijn {card} nog eens leggen als een tweede speler eieren legt voor mijn volgende beurt?"
  answer: "Nee, hij werkt één keer tussen twee van je beurten."
pink-egg-star:
  question: "Mag mijn {card} in een jokernest leggen?"
  answer: "Ja, een jokernest telt als elke nestsoort."
pink-egg-own-mat:
  question: "Mag mijn {card} zijn ei op een vogel van een andere speler leggen?"
  answer: "Nee, alleen op een van je eigen vogels."
pink-egg-action-only:
  question: "Reageert mijn {card} als een andere speler een ei legt door een eigenschap?"
  answer: "Nee, hij reageert alleen op de actie eieren leggen van de weide."
pink-egg-from-supply:
  question: "Komt het ei dat {card} legt van een andere vogel af?"
  answer: "Nee, het is een nieuw ei uit de voorraad."
cowbird-no-nest:
  question: "Kan er een ei op {card} liggen, of telt hij als jokernest?"
  answer: "Nee, hij heeft geen nestsoort en zijn eilimiet is 0."
pink-before-brown:
  question: "Wanneer in de beurt van de ander reageert mijn {card}?"
  answer: "Nadat die heeft gepakt wat de rij geeft, en voor diens bruine eigenschappen."
shrike-action-only:
  question: "Reageert mijn {card} op een knaagdier dat een ander door een eigenschap krijgt?"
  answer: "Nee, alleen op een knaagdier uit de actie voedsel pakken zelf, ook al valt de eigenschap in die beurt."
fewest-tied:
  question: "Wie profiteert van {card} als spelers gelijk staan met de minste vogels?"
  answer: "Alle spelers die gelijk staan."
fewest-none:
  question: "Heeft een speler zonder vogels in die rij de minste voor {card}?"
  answer: "Ja, minder dan geen kan niet."
bittern-order:
  question: "Wie trekt bij {card} als eerste, en waarvandaan?"
  answer: "Bij een gelijke stand jij eerst en dan met de klok mee, ieder uit de vogelhouder of van de stapel."
thrush-order:
  question: "Wie pakt de eerste dobbelsteen bij een gelijke stand voor {card}?"
  answer: "Degene die jij kiest, en de rest volgt met de klok mee."
shared-power-optional:
  question: "Moet ik {card} gebruiken als de andere spelers er iets aan hebben?"
  answer: "Nee, je mag hem overslaan en dan krijgt niemand iets; gebruik je hem, dan krijgen zij hun deel."
tuck-first:
  question: "Geeft {card} zijn beloning als ik geen kaart wegstop?"
  answer: "Nee, er moet eerst een kaart uit je hand onder."
tuck-with-full-nest:
  question: "Mag {card} een kaart wegstoppen als zijn nest vol is?"
  answer: "Ja, je legt dan alleen geen ei."
egg-from-another-bird:
  question: "Mag {card} een van zijn eigen eieren afleggen?"
  answer: "Nee, zonder ei op een van je andere vogels kun je hem niet gebruiken."
raven-two-foods:
  question: "Moet het voedsel van {card} twee keer hetzelfde zijn?"
  answer: "Nee, het mag gelijk of verschillend zijn."
rolled-dice-stay-out:
  question: "Gaan de dobbelstenen die {card} gooit terug in het vogelhuisje?"
  answer: "Nee, ze blijven erbuiten en het vogelhuisje blijft zoals het was."
oystercatcher-tray:
  question: "Mag {card} zijn kaarten uit de vogelhouder pakken?"
  answer: "Ja, elke kaart uit de vogelhouder of van de stapel; de appendix noemt ten onrechte alleen de stapel."
oystercatcher-all-cards:
  question: "Mag {card} minder kaarten trekken, zodat anderen niets krijgen?"
  answer: "Nee, je trekt het volle aantal, en iedereen ziet de resterende kaarten voor het kiezen."
oystercatcher-solo:
  question: "Hoe werkt {card} tegen de Automa?"
  answer: "Je trekt drie kaarten, houdt er twee en legt de derde af."
no-two-for-one:
  question: "Mag ik twee andere voedselfiches inleveren voor het voedsel dat {card} vraagt?"
  answer: "Nee, twee voor één geldt alleen als je een vogel betaalt."
hummingbird-first:
  question: "Mag ik de eerste dobbelsteen van {card} zelf pakken?"
  answer: "Ja, je mag bij elke speler beginnen, en de rest volgt met de klok mee."
hummingbird-reroll:
  question: "Mag een andere speler het vogelhuisje opnieuw gooien voor de dobbelsteen van {card}?"
  answer: "Ja, dat mag elke speler, als alle dobbelstenen erin dan hetzelfde tonen."
hummingbird-decline:
  question: "Mag een speler de dobbelsteen van {card} weigeren?"
  answer: "Ja, maar die kan er niet op terugkomen nadat de anderen hebben gekozen."
each-nest-itself:
  question: "Legt {card} ook een ei op zichzelf, en in jokernesten?"
  answer: "Ja, allebei."
exact-wingspan:
  question: "Vangt {card} een vogel met een vleugelwijdte van precies zijn grens?"
  answer: "Nee, de vleugelwijdte moet kleiner zijn, dus die kaart leg je af."
hunt-in-deck:
  question: "Mag {card} op een vogel in de vogelhouder jagen?"
  answer: "Nee, hij pakt altijd de bovenste kaart van de gedekte stapel."
played-by-power:
  question: "Reageert mijn {card} op een vogel die door een eigenschap in die leefomgeving wordt gespeeld?"
  answer: "Ja, hij hoeft niet met de actie te zijn gespeeld."
moved-is-not-played:
  question: "Reageert mijn {card} op een vogel die naar die leefomgeving verhuist?"
  answer: "Nee, verhuizen telt niet als spelen."
lark-after-white:
  question: "Reageert mijn {card} voor de witte eigenschap van de nieuwe vogel?"
  answer: "Nee, die eigenschap wordt eerst afgemaakt."
mover-cube-stays:
  question: "Gaat mijn actie met {card} mee naar zijn nieuwe rij?"
  answer: "Nee, de actiesteen maakt de gekozen rij af en de nieuwe rij levert niets op."
mover-any-column:
  question: "Mag {card} vanuit de eerste kolom verhuizen?"
  answer: "Ja, vanuit elke kolom, zolang er rechts van hem geen vogel ligt."
mover-again:
  question: "Mag {card} in een latere beurt weer verhuizen?"
  answer: "Ja, telkens als hij als laatste vogel van zijn rij wordt geactiveerd."
mover-no-eggs:
  question: "Betaal ik de eieren van de kolom waar {card} naartoe verhuist?"
  answer: "Nee, verhuizen is gratis."
discard-empty-hand:
  question: "Moet ik een kaart overhouden voor het afleggen dat {card} aan het einde van de beurt vraagt?"
  answer: "Nee, de kaarten gaan meteen in je hand, en is die dan leeg, dan leg je niets af."
vulture-success:
  question: "Wanneer telt de jacht van een ander als geslaagd voor mijn {card}?"
  answer: "Als zijn eigenschap iets vangt, dus niet als hij wordt gespeeld of mist."
vulture-at-once:
  question: "Wacht mijn {card} tot het einde van de beurt van de jager?"
  answer: "Nee, hij pakt zijn dobbelsteen meteen na die roofvogel, voor de volgende vogel in de rij."
vulture-order:
  question: "Wie gaat eerst als één jacht mijn {card} en de vogel van een ander laat reageren?"
  answer: "Het gaat met de klok mee, vanaf de speler links van de jager."
vulture-no-predator:
  question: "Is {card} zelf een roofvogel, bijvoorbeeld voor Valkenier?"
  answer: "Nee, zijn eigenschap noemt roofvogels alleen."
draw-from-tray:
  question: "Mag {card} uit de vogelhouder trekken?"
  answer: "Ja, of van de stapel, maar de vogelhouder wordt pas na je beurt aangevuld."
extra-bird-cost:
  question: "Betaal ik eieren voor de extra vogel van {card}?"
  answer: "Ja, de eieren van zijn eigen kolom en zijn voedsel, ook als je deze beurt al eieren betaalde."
extra-bird-chain:
  question: "Mag de extra vogel van {card} nog een vogel spelen?"
  answer: "Ja, als hij zo'n eigenschap heeft en je opnieuw kunt betalen."
extra-bird-two-for-one:
  question: "Mag ik voor de extra vogel van {card} twee fiches voor één voedsel betalen?"
  answer: "Ja, net als bij elke vogel die je speelt."
extra-bird-no-cache:
  question: "Mag ik de extra vogel van {card} met bewaard voedsel betalen?"
  answer: "Nee, je betaalt hem uit je voorraad, zoals elke vogel."
wren-same-habitat:
  question: "Mag de extra vogel van {card} in de andere leefomgeving op zijn kaart?"
  answer: "Nee, hij komt in dezelfde rij als de vogel die je net speelde, en moet daar kunnen leven."
no-egg-no-cards:
  question: "Mag {card} zijn kaarten trekken als ik geen ei heb?"
  answer: "Nee, je moet eerst het ei afleggen."
repeat-either-side:
  question: "Mag {card} een vogel links én rechts van hem herhalen?"
  answer: "Ja, overal in zijn eigen rij, en die vogel wordt ook nog gewoon zelf geactiveerd."
repeat-on-that-bird:
  question: "Welke vogel krijgt de eieren, het voedsel of de weggestopte kaarten als {card} een eigenschap herhaalt?"
  answer: "De vogel van wie de eigenschap is, alsof die nog eens wordt geactiveerd."
repeat-costs:
  question: "Gelden de kosten en voorwaarden van een eigenschap als {card} die herhaalt?"
  answer: "Ja, je betaalt opnieuw, en voldoet de vogel zelf niet aan de voorwaarde, dan gebeurt er niets."
repeat-left-the-row:
  question: "Mag {card} een vogel herhalen die net naar een andere rij is verhuisd?"
  answer: "Nee, de vogel moet op dat moment in zijn rij liggen."
repeat-a-copier:
  question: "Als {card} een vogel herhaalt die kopieert, moet dat dan dezelfde eigenschap zijn als eerst?"
  answer: "Nee, het kopiëren zelf wordt herhaald, dus je kiest opnieuw."
copy-a-repeater:
  question: "Als ik de {card} van een ander kopieer, wiens vogel wordt dan herhaald?"
  answer: "Een van jezelf, in de rij van de vogel die kopieert."
merganser-predators:
  question: "Mag {card} een roofvogel in een andere rij herhalen, of een vogel die een jacht alleen kopieerde?"
  answer: "Nee, alleen een bruine roofvogeleigenschap die op een vogel in zijn eigen rij staat."
two-different-nests:
  question: "Mag ik beide eieren van {card} op één vogel leggen?"
  answer: "Nee, het tweede gaat op een andere vogel met die nestsoort of een jokernest, of je legt het niet."
others-need-not-lay:
  question: "Mag ik {card} gebruiken als een andere speler niet kan of wil leggen?"
  answer: "Ja, die speler legt dan niets en jij legt gewoon."
all-draw-order:
  question: "Wie trekt er als eerste bij {card}?"
  answer: "Jij, en de rest volgt met de klok mee."
heron-other-food:
  question: "Mag {card} voedsel ruilen voor dezelfde soort?"
  answer: "Nee, je pakt een andere soort, en het oude voedsel gaat naar de voorraad en niet naar het vogelhuisje."
redstart-feeder:
  question: "Mag {card} voedsel naar keuze uit de voorraad pakken?"
  answer: "Nee, hij pakt een dobbelsteen uit het vogelhuisje, al staat er op oude kaarten een joker."
sandpiper-points:
  question: "Is {card} 4 of 5 punten waard?"
  answer: "Hij is 5 punten waard; de 4 op oude kaarten is een drukfout."
not-for-anatomist:
  question: "Telt {card} voor Ontleedkundige?"
  answer: "Nee, in zijn Engelse naam staat geen van de erkende woorden als lichaamsdeel."
for-anatomist:
  question: "Telt {card} voor Ontleedkundige?"
  answer: "Ja, “back”, “beak” en “head” tellen ook binnen een langer Engels woord."
not-for-photographer:
  question: "Telt {card} voor Fotograaf?"
  answer: "Nee, het “red” in “Barred Owl” is geen kleur."
for-photographer:
  question: "Telt {card} voor Fotograaf?"
  answer: "Ja, volgens de uitgever staat er een kleur in zijn Engelse naam."
not-for-cartographer:
  question: "Telt {card} voor Kaartenmaker?"
  answer: "Nee, “wood” en “turkey” in de Engelse naam gelden voor die kaart niet als plek."
for-cartographer:
  question: "Telt {card} voor Kaartenmaker?"
  answer: "Ja, “prairie” telt, al ontbreekt het op oude drukken van die kaart."
lark-flocks:
  question: "Telt {card} voor Vogelteller, al is zijn eigenschap roze?"
  answer: "Ja, hij heeft het zwermsymbool."
owl-beak:
  question: "Wijst de snavel van {card} naar links of naar rechts?"
  answer: "Geen van beide: hij wijst naar voren."

# notes/bonus_cards.yaml
full-nest-over-limit:
  question: "Telt een vogel met meer eieren dan zijn limiet voor {card}?"
  answer: "Ja, zijn nest is vol."
full-nest-no-nest:
  question: "Telt een vogel die geen eieren kan hebben voor {card}?"
  answer: "Nee, hij heeft geen nest dat vol kan raken."
small-clutch-no-nest:
  question: "Telt een vogel zonder nest voor {card}?"
  answer: "Ja, zijn eilimiet is 0."
small-clutch-eggs:
  question: "Doen de eieren op een vogel ertoe voor {card}?"
  answer: "Nee, alleen de limiet die op zijn kaart staat."
protector-birds:
  question: "Tellen vogels die een bonuskaart kopiëren of scoren voor {card}?"
  answer: "Ja, net als de vogels die er een trekken."
monitor-stars:
  question: "Tellen meerdere jokernesten als verschillende soorten voor {card}?"
  answer: "Ja, elk staat voor een soort die nog in de rij ontbreekt, en één mag een vijfde soort zijn."
monitor-no-nest:
  question: "Is ‘geen nest’ ook een nestsoort voor {card}?"
  answer: "Nee, zo'n vogel voegt niets toe."
ranger-gaps:
  question: "Moeten de punten voor {card} met precies 1 stijgen of dalen?"
  answer: "Nee, elke stap is goed, dus 1, 4, 9 is een reeks en 9, 4, 1 ook."
ranger-part-of-row:
  question: "Mag de reeks voor {card} midden in de rij liggen?"
  answer: "Ja, de reeks mag overal beginnen en eindigen."
ranger-unbroken:
  question: "Mag de reeks voor {card} een vogel overslaan, of twee vogels met evenveel punten bevatten?"
  answer: "Nee, de vogels liggen naast elkaar en zijn steeds meer waard, of steeds minder."
pellets-together:
  question: "Tel ik vissen en knaagdieren bij elkaar op voor {card}?"
  answer: "Ja, over al je vogels, maar voedsel in je voorraad telt niet mee."
winter-feeder-cached:
  question: "Telt bewaard voedsel voor {card}?"
  answer: "Nee, alleen het voedsel dat nog in je eigen voorraad ligt."
anatomist-words:
  question: "Telt elk lichaamsdeel dat ik in een naam kan vinden voor {card}?"
  answer: "Nee, alleen de woorden van de uitgever in de Engelse naam, en geen letters die er toevallig een vormen."
cartographer-words:
  question: "Telt elke plek in een naam voor {card}?"
  answer: "Nee, alleen de woorden van de uitgever in de Engelse naam, en “prairie” hoort daarbij."
photographer-words:
  question: "Telt elke kleur die ik in een naam kan vinden voor {card}?"
  answer: "Nee, alleen de woorden van de uitgever in de Engelse naam, ook “violet”, en geen toevallige letterreeksen."
scientific-name:
  question: "Telt de wetenschappelijke naam van een vogel voor {card}?"
  answer: "Nee, alleen zijn gewone Engelse naam."
photographer-misprint:
  question: "Mijn gedrukte {card} geeft punten voor 2 tot 3 vogels: klopt dat?"
  answer: "Nee, dat is een oude drukfout: voor de 3 punten heb je 4 of 5 vogels nodig."
rodent-among-others:
  question: "Telt een vogel die ook ander voedsel eet voor {card}?"
  answer: "Ja, één knaagdier in zijn kosten is genoeg; het “alleen” op oude kaarten is een drukfout."
wild-is-no-food:
  question: "Telt een joker in de kosten van een vogel voor {card}?"
  answer: "Nee, dat voedsel moet zelf in de kosten staan, waarmee je ook betaald hebt."
omnivore-symbol:
  question: "Telt een vogel met een keuze uit voedselsoorten voor {card}?"
  answer: "Nee, het jokersymbool zelf moet in zijn kosten staan."
any-power-colour:
  question: "Moet de eigenschap van een vogel bruin zijn om te tellen voor {card}?"
  answer: "Nee, het symbool voor de eigenschap is genoeg, welke kleur die ook heeft."
tucked-is-not-flocking:
  question: "Telt elke vogel met weggestopte kaarten voor {card}?"
  answer: "Nee, alleen een vogel met het zwermsymbool bij zijn eigen eigenschap."
backyard-zero:
  question: "Telt een vogel van 0 punten voor {card}?"
  answer: "Ja, elke vogel met 0 tot 3 gedrukte punten telt, wat er ook op ligt."
eggs-at-the-end:
  question: "Tellen eieren die ik legde en weer uitgaf voor {card}?"
  answer: "Nee, alleen de eieren die aan het einde van het spel op een vogel liggen."
ecologist-tie:
  question: "Scoort {card} als twee leefomgevingen allebei de minste vogels hebben?"
  answer: "Ja, je telt de vogels van een van de twee."
star-for-nest-cards:
  question: "Telt een jokernest voor {card}, ook als het al voor een andere nestkaart telt?"
  answer: "Ja, het telt als alle nestsoorten tegelijk."
only-one-habitat:
  question: "Telt een vogel die ook elders kan leven voor {card}, als ik hem in die leefomgeving speelde?"
  answer: "Nee, op zijn kaart mag alleen die ene leefomgeving staan."
historian-names:
  question: "Welke vogels zijn voor {card} naar een persoon genoemd?"
  answer: "De vogels met 's in hun Engelse naam."
exactly-65:
  question: "Telt een vleugelwijdte van precies 65 cm voor {card}?"
  answer: "Nee, het moet 66 cm of meer zijn."
exactly-30:
  question: "Telt een vleugelwijdte van precies 30 cm voor {card}?"
  answer: "Ja, 30 cm is de grootste die meetelt."
