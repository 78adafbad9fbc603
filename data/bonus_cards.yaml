# The bonus cards. A card counts birds unless `counts` says otherwise. It pays `each` for every one,
# or the highest of its `tiers` (count: points) that is reached.

- name: Anatomist
  sets: [asia, base]
  among: {counts_for: Anatomist}
  tiers: {2: 3, 4: 7}

- name: Avian Theriogenologist
  sets: [asia]
  among: {full: true}
  tiers: {5: 4, 7: 7}

- name: Cartographer
  sets: [asia, base]
  among: {counts_for: Cartographer}
  tiers: {2: 3, 4: 7}

- name: Endangered Species Protector
  sets: [asia]
  among: {bonus_power: true}
  each: 3

- name: Forest Population Monitor
  sets: [asia]
  counts: nest_types
  among: {row: forest}
  tiers: {2: 3, 4: 5, 5: 8}

- name: Forest Ranger
  sets: [asia]
  counts: run
  among: {row: forest}
  tiers: {3: 3, 4: 5, 5: 8}

- name: Grassland Population Monitor
  sets: [asia]
  counts: nest_types
  among: {row: grassland}
  tiers: {2: 3, 4: 5, 5: 8}

- name: Grassland Ranger
  sets: [asia]
  counts: run
  among: {row: grassland}
  tiers: {3: 3, 4: 5, 5: 8}

- name: Pellet Dissector
  sets: [asia]
  counts: cached
  food: [fish, rodent]
  tiers: {2: 3, 4: 6}

- name: Photographer
  sets: [asia, base]
  among: {counts_for: Photographer}
  tiers: {4: 3, 6: 6}

- name: Small Clutch Specialist
  sets: [asia]
  among: {egg_limit_under: 3}
  tiers: {5: 3, 8: 7}

- name: Wetland Population Monitor
  sets: [asia]
  counts: nest_types
  among: {row: wetland}
  tiers: {2: 3, 4: 5, 5: 8}

- name: Wetland Ranger
  sets: [asia]
  counts: run
  among: {row: wetland}
  tiers: {3: 3, 4: 5, 5: 8}

- name: Winter Feeder
  sets: [asia]
  counts: food
  tiers: {4: 4, 7: 7}

- name: Backyard Birder
  sets: [base]
  among: {points_under: 4}
  tiers: {5: 3, 7: 6}

- name: Bird Counter
  sets: [base]
  among: {flocking: true}
  each: 2

- name: Bird Feeder
  sets: [base]
  among: {eats: [seed]}
  tiers: {5: 3, 8: 7}

- name: Breeding Manager
  sets: [base]
  among: {min_eggs: 4}
  each: 1

- name: Ecologist
  sets: [base]
  counts: shortest_row
  each: 2

- name: Enclosure Builder
  sets: [base]
  among: {nest: ground}
  tiers: {4: 4, 6: 7}

- name: Falconer
  sets: [base]
  among: {predator: true}
  each: 2

- name: Fishery Manager
  sets: [base]
  among: {eats: [fish]}
  tiers: {2: 3, 4: 8}

- name: Food Web Expert
  sets: [base]
  among: {eats_only: invertebrate}
  each: 2

- name: Forester
  sets: [base]
  among: {only_in: forest}
  tiers: {3: 4, 5: 8}

- name: Historian
  sets: [base]
  mixes: false
  among: {counts_for: Historian}
  each: 2

- name: Large Bird Specialist
  sets: [base]
  among: {wingspan_over: 65}
  tiers: {4: 3, 6: 6}

- name: Nest Box Builder
  sets: [base]
  among: {nest: cavity}
  tiers: {4: 4, 6: 7}

- name: Omnivore Specialist
  sets: [base]
  among: {eats: [wild]}
  each: 2

- name: Oologist
  sets: [base]
  among: {min_eggs: 1}
  tiers: {7: 3, 9: 6}

- name: Passerine Specialist
  sets: [base]
  among: {wingspan_under: 31}
  tiers: {4: 3, 6: 6}

- name: Platform Builder
  sets: [base]
  among: {nest: platform}
  tiers: {4: 4, 6: 7}

- name: Prairie Manager
  sets: [base]
  among: {only_in: grassland}
  tiers: {2: 3, 4: 8}

- name: Rodentologist
  sets: [base]
  among: {eats: [rodent]}
  each: 2

- name: Visionary Leader
  sets: [base]
  counts: hand
  tiers: {5: 4, 8: 7}

- name: Viticulturalist
  sets: [base]
  among: {eats: [fruit]}
  tiers: {2: 3, 4: 7}

- name: Wetland Scientist
  sets: [base]
  among: {only_in: wetland}
  tiers: {3: 3, 5: 7}

- name: Wildlife Gardener
  sets: [base]
  among: {nest: bowl}
  tiers: {4: 4, 6: 7}
