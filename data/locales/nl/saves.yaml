not_json: "dit opgeslagen spel is beschadigd, of het is helemaal geen opgeslagen spel"
not_a_save: "in dit bestand staat geen opgeslagen spel"
damaged_at: "dit opgeslagen spel is beschadigd bij '{place}'"
newer: "dit spel is opgeslagen met een nieuwere versie van het programma; werk het programma bij om het te openen"
in_use: "dit spel is open in een ander venster; sluit het daar eerst"
unknown: "er is geen opgeslagen spel '{text}'"
none_unfinished: "er is geen spel om mee verder te gaan; begin er een met 'wingspan-asia play'"
not_deleted: "dit opgeslagen spel kan niet worden verwijderd ({reason})"
exists: "er is al een bestand met deze naam; kies een andere"
not_written: "het spel kan hier niet worden opgeslagen ({reason})"

from_backup: "Het opgeslagen spel was beschadigd, dus je gaat verder met de laatste goede kopie. Misschien moet je de laatste zet opnieuw doen."
only_backup: "Het opgeslagen spel ontbreekt, dus je gaat verder met de laatste kopie. Misschien moet je de laatste zet opnieuw doen."
resumed_earlier: "De opgeslagen zet '{move}' werkt niet meer zoals toen, dus het spel gaat vlak daarvoor verder."
log_gaps: "Een deel van het opgeslagen verloop was onleesbaar en is weggelaten. Het spel zelf is compleet."
passed_over: "Het recentere spel {name} is overgeslagen: {problem}."
report_move: "Dit is een foutverslag. De fout trad op bij de zet '{move}'."

api:
  illegal: "'{move}' mag niet. {reason}"
  over: het spel is afgelopen, dus er valt geen zet te kiezen
  limit: "het argument 'limit' moet 1 of meer zijn"
  wanted:
    game: "het argument '{name}' moet een Game zijn, geen {found}"
    move: "het argument '{name}' moet een Move of een string zijn, geen {found}"
    text: "het argument '{name}' moet een string zijn, geen {found}"
    texts: "het argument '{name}' moet een lijst met strings zijn, geen {found}"
    only_texts: "het argument '{name}' moet een lijst met strings zijn, geen lijst met {found}"
    whole_number: "het argument '{name}' moet een int zijn, geen {found}"
    truth: "het argument '{name}' moet True of False zijn, geen {found}"
    path: "het argument '{name}' moet een string of een Path zijn, geen {found}"

start:
  no_game: "{reason}"
  only_in_solo: "een moeilijkheidsgraad en de kaarten Automubon en RAOUtoma horen bij de Automa, en dus bij de modus solo"
  own_scoring: "de blauwe telling is voor het standaardspel en solo; duet en de zwermmodus tellen de doelen op hun eigen manier"
  one_name: "geef voor een solospel één naam op; de Automa schuift vanzelf aan"
  long_seed: "een seed heeft hoogstens {most} cijfers"
  bot_name: Computer
  name:
    1: Wit
    2: Zwart
    3: Rood
    4: Groen
    5: Blauw
    6: Geel
