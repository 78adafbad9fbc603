rule: play-eggs
topics: [paying, eggs]
players:
  White:
    hand: [Common Iora]
    food: {invertebrate: 1}
    forest: [Azure Tit, Brambling, Willow Tit]
    wetland: [{bird: Smew, eggs: 2}]
  Black: {}
steps:
  - play Common Iora in forest
must: {White.forest: 4, Smew.eggs: 0}
