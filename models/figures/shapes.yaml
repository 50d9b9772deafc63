# Each figure is a list of parts, painted in order in a square of 100 by 100: a colour, a form, and the form's numbers.
# `*` is the figure's own colour, `*-` a darker and `*+` a lighter one.
#   oval X Y RX RY | block LEFT TOP RIGHT BOTTOM CORNER | blob X Y X Y ... (smooth) | facet X Y X Y ... (flat)
#   stroke WIDTH X Y X Y ... | turned Y RADIUS Y RADIUS ... (as on a potter's wheel)
mug: ["* stroke 8 66 52 84 52 88 68 80 81 64 83", "* block 16 40 70 97 9", "*- oval 43 42 26 5"]
teapot:
  - "* stroke 7 72 54 90 52 93 70 76 84"
  - "* stroke 9 28 80 15 70 11 56 5 50"
  - "* turned 43 14 50 24 68 31 86 26 97 17"
  - "*- oval 50 43 15 5"
  - "* oval 50 35 5 5"
bowl: ["*- block 36 90 64 98 2", "* turned 60 44 72 40 84 30 93 15", "*- oval 50 60 44 8"]
bottle: ["#b08a5a block 45 2 55 14 2", "* turned 10 7 20 6 33 7 44 15 54 17 75 17 92 17 98 16", "#efe8d4 block 33 62 67 78 0"]
jar: ["* turned 36 21 42 23 48 27 70 28 90 28 98 25", "#b9bcc0 block 25 26 75 39 3", "#efe8d4 block 36 60 64 76 3"]
jug:
  - "* stroke 7 63 32 82 32 87 50 72 70"
  - "* facet 20 17 42 21 38 36"
  - "* turned 21 17 36 15 56 23 78 27 92 23 98 19"
  - "*- oval 50 22 16 4"
vase:
  - "#4a7a3c stroke 2 50 42 44 24 36 12"
  - "#4a7a3c stroke 2 50 42 53 22 63 10"
  - "#e9c9cf oval 35 11 7 7"
  - "#e9c9cf oval 64 10 7 7"
  - "* turned 34 13 42 8 52 12 68 23 84 21 98 11"
candle: ["#a99a78 oval 50 95 27 4", "* block 34 38 66 95 4", "*+ oval 50 39 15 3", "#33302c stroke 2 50 39 50 30", "#ffc94d blob 50 10 55 24 50 32 45 24"]
book:
  - "#ece5d2 block 26 19 78 96 1"
  - "* block 21 16 74 98 2"
  - "*- facet 21 17 28 17 28 97 21 97"
  - "#d9c98f facet 37 32 66 32 66 36 37 36"
  - "#d9c98f facet 42 41 61 41 61 44 42 44"
plant:
  - "#4f8a45 blob 50 62 26 50 14 28 38 36"
  - "#4f8a45 blob 50 62 74 50 86 28 62 36"
  - "#3f7a3c blob 50 62 33 34 32 10 48 30"
  - "#3f7a3c blob 50 62 67 34 69 10 52 30"
  - "#5c9a4e blob 50 62 43 30 50 4 57 30"
  - "* turned 62 24 80 21 98 17"
  - "* block 23 57 77 68 2"
clock:
  - "#77797d stroke 4 34 84 27 97"
  - "#77797d stroke 4 66 84 73 97"
  - "* oval 29 32 12 10"
  - "* oval 71 32 12 10"
  - "* oval 50 62 33 33"
  - "#f6f3ea oval 50 62 21 21"
  - "#222222 stroke 2.5 50 62 50 46"
  - "#222222 stroke 2.5 50 62 61 67"
lamp: ["#8d8577 stroke 5 50 48 50 94", "* oval 50 93 20 6", "* turned 8 17 30 25 54 34"]
box: ["* block 17 52 83 98 2", "* block 12 42 88 56 2", "#e8e2d0 block 40 68 60 78 1"]
bucket: ["#8a8d92 stroke 2.5 19 48 26 24 50 14 74 24 81 48", "* turned 46 32 72 28 98 23", "*- oval 50 46 32 6"]

milk:
  - "#f4f6f8 block 29 30 71 98 1"
  - "#3b7fd0 facet 29 30 37 13 63 13 71 30"
  - "#dfe5ec facet 37 6 63 6 63 13 37 13"
  - "#3b7fd0 blob 29 80 40 73 56 81 71 74 71 88 70 98 30 98 29 90"
  - "#3b7fd0 blob 50 42 58 58 50 66 42 58"
cheese:
  - "#f0b932 facet 7 64 93 58 93 96 7 96"
  - "#fbd968 facet 7 64 68 36 84 44 93 58"
  - "#c98f1c oval 28 80 7 6"
  - "#c98f1c oval 56 74 5 5"
  - "#c98f1c oval 76 85 7 6"
  - "#dcae38 oval 62 51 7 3"
egg: ["#e2b68a blob 50 28 66 42 72 66 50 84 28 66 34 42", "#7f9fb8 turned 66 24 78 20 86 8 92 8 98 17"]
apple:
  - "#7dbb3c blob 50 40 68 33 84 54 76 86 60 97 50 94 40 97 24 86 16 54 32 33"
  - "#5a3c22 stroke 3 50 42 51 30 55 21"
  - "#3d7a30 blob 54 30 63 19 76 18 68 29"
lemon: ["#f4d628 blob 6 72 16 63 32 48 56 46 80 58 94 69 83 78 64 96 38 97 17 81"]
banana: ["#5d4a22 stroke 6 84 44 88 26", "#f3d23c blob 5 72 30 74 58 66 80 40 90 46 82 76 54 97 22 93", "#d4ab22 stroke 1.5 12 78 48 85 74 70 84 48"]
carrot:
  - "#3f8f36 stroke 4 66 36 70 20 68 6"
  - "#4fa040 stroke 4 66 36 78 22 88 10"
  - "#3f8f36 stroke 4 66 36 82 32 95 30"
  - "#ee7d1c blob 10 96 26 66 50 34 64 30 74 42 68 55 38 80"
  - "#c05c10 stroke 1.5 44 48 52 54"
  - "#c05c10 stroke 1.5 44 68 38 62"
tomato: ["#dc2f22 oval 50 67 37 31", "#35802e facet 50 44 32 47 42 39 32 33 46 35 50 24 54 35 68 33 58 39 68 48 55 45 50 53"]
aubergine:
  - "#55286e blob 72 24 80 40 66 70 44 96 18 93 12 70 38 54 56 32"
  - "#4a8a38 facet 53 34 62 20 76 18 84 30 81 46 73 35 66 42 64 32"
  - "#4a8a38 stroke 5 74 22 82 9"
grapes:
  - "#6a4a2a stroke 3 50 32 52 18 60 12"
  - "#4a8a38 blob 52 24 36 12 22 20 38 30"
  - "#7a3d98 oval 28 42 11 11"
  - "#7a3d98 oval 72 42 11 11"
  - "#864aa6 oval 50 39 11 11"
  - "#70368e oval 33 62 11 11"
  - "#70368e oval 67 62 11 11"
  - "#864aa6 oval 50 56 11 11"
  - "#7a3d98 oval 41 76 10 10"
  - "#7a3d98 oval 59 76 10 10"
  - "#864aa6 oval 50 89 9 9"
broccoli:
  - "#9cc56a facet 30 52 70 52 58 76 60 97 40 97 42 76"
  - "#2f7434 oval 25 48 17 15"
  - "#2f7434 oval 75 48 17 15"
  - "#37823a oval 37 30 17 16"
  - "#37823a oval 63 30 17 16"
  - "#3c8c40 oval 50 47 17 14"
pear: ["#5a3c22 stroke 3 50 26 54 9", "#c2c440 turned 22 4 28 11 44 15 60 26 76 30 90 24 98 9"]
watermelon:
  - "#2f7d36 blob 3 52 50 52 97 52 84 82 50 97 16 82"
  - "#e5f0cf blob 8 51 50 51 92 51 80 78 50 91 20 78"
  - "#e8444e blob 12 50 50 50 88 50 77 74 50 86 23 74"
  - "#222222 oval 30 62 2 3"
  - "#222222 oval 43 73 2 3"
  - "#222222 oval 51 60 2 3"
  - "#222222 oval 59 73 2 3"
  - "#222222 oval 70 62 2 3"
corn:
  - "#f4cb32 oval 50 46 17 42"
  - "#cf9c14 stroke 1 44 8 42 44 44 80"
  - "#cf9c14 stroke 1 56 8 58 44 56 80"
  - "#cf9c14 stroke 1 38 20 62 20"
  - "#cf9c14 stroke 1 35 31 65 31"
  - "#cf9c14 stroke 1 34 42 66 42"
  - "#cf9c14 stroke 1 34 53 66 53"
  - "#62a03e blob 52 97 30 84 16 44 40 62"
  - "#559436 blob 48 97 70 84 84 44 60 62"
strawberry:
  - "#e02a3c blob 50 36 74 36 79 56 62 86 50 98 38 86 21 56 26 36"
  - "#3c8c36 facet 50 40 26 42 36 31 28 22 45 27 50 14 55 27 72 22 64 31 74 42 58 39 50 48"
  - "#f8e08a oval 34 54 1.6 2.4"
  - "#f8e08a oval 50 57 1.6 2.4"
  - "#f8e08a oval 66 54 1.6 2.4"
  - "#f8e08a oval 41 69 1.6 2.4"
  - "#f8e08a oval 59 69 1.6 2.4"
  - "#f8e08a oval 50 83 1.6 2.4"
mushroom: ["#eadfc8 turned 56 11 80 12 97 15", "#a9774a blob 12 62 22 36 50 24 78 36 88 62 50 66"]
pumpkin:
  - "#55702c stroke 7 50 38 52 26 58 19"
  - "#dd7414 oval 27 65 21 29"
  - "#dd7414 oval 73 65 21 29"
  - "#ea821a oval 39 66 17 31"
  - "#ea821a oval 61 66 17 31"
  - "#f28e22 oval 50 67 12 31"
onion:
  - "#e8dcc0 stroke 2 50 90 42 98"
  - "#e8dcc0 stroke 2 50 90 58 98"
  - "#d9a352 turned 12 3 26 5 38 18 54 32 72 32 86 20 92 5"
  - "#a8742c stroke 1.2 47 28 33 56 42 88"
  - "#a8742c stroke 1.2 53 28 67 56 58 88"
chilli: ["#d8201c blob 66 24 80 32 74 60 46 86 8 92 36 74 54 50", "#3c8c36 oval 72 26 11 6", "#3c8c36 stroke 4 73 24 74 12 84 7"]
radish:
  - "#4c9a3e blob 50 46 30 30 28 6 46 18"
  - "#3f8a36 blob 50 46 70 30 72 6 54 18"
  - "#f3e9e6 facet 42 80 58 80 50 99"
  - "#d02c68 oval 50 64 22 21"
cucumber: ["#2f7a34 stroke 23 18 82 50 58 82 20", "#6cb060 stroke 1.5 16 78 47 54 78 18", "#6cb060 stroke 1.5 22 86 54 62 86 24"]
sunflower:
  - "#3f8a36 stroke 4 50 60 50 98"
  - "#4c9a3e blob 50 90 62 76 78 76 68 89"
  - "#f6c51c facet 50 2 57 17 69 7 69 22 84 20 76 33 89 40 75 46 83 59 68 57 68 73 56 63 50 77 44 63 32 73 32 57 17 59 25 46 11 40 24 33 16 20 31 22 31 7 43 17"
  - "#4d2f16 oval 50 40 16 16"
lettuce:
  - "#6cb545 blob 50 14 68 20 84 28 86 48 92 64 76 80 62 94 40 92 22 84 10 64 14 44 20 26 36 20"
  - "#86c956 blob 24 44 42 30 48 60 44 86 26 72"
  - "#86c956 blob 76 44 58 30 52 60 56 86 74 72"
  - "#abdd74 oval 50 54 16 21"
  - "#dff2b8 stroke 1.5 50 72 49 56 52 40"
leek:
  - "#2f7a44 facet 42 48 22 8 32 5 52 42"
  - "#2f7a44 facet 58 48 78 8 68 5 48 42"
  - "#3d8f4e facet 43 48 45 2 56 2 57 48"
  - "#b9dc94 block 41 42 59 64 1"
  - "#f1f2e2 block 41 60 59 94 6"
  - "#d8cba4 facet 44 93 56 93 61 99 39 99"
butter: ["#7f9fb8 block 4 88 96 98 4", "#f5dd7a block 16 62 84 90 2", "#fbeca8 facet 16 63 24 54 78 54 84 63", "#c9ccd2 block 48 60 86 91 1"]
ketchup: ["#f2f0ea block 42 3 58 16 2", "#b81f1a turned 14 8 26 9 44 17 60 20 90 20 98 18", "#f6f1df block 35 56 65 84 5", "#d8342a oval 50 71 8 8", "#35802e oval 50 63 4 2"]
juice: ["#2f8f46 block 41 3 59 14 2", "#f59a1e turned 13 8 22 10 34 21 48 23 90 23 98 21", "#fbf6e6 block 28 52 72 82 0", "#ef7d14 oval 50 68 10 10", "#35802e oval 55 57 5 2.5"]
yoghurt: ["#f6f4f0 turned 46 27 72 24 98 20", "#e77fa4 turned 60 25.5 72 24 84 22", "#c4c8ce block 19 41 81 48 2", "#fbf6f2 oval 50 72 12 7"]
can: ["#b9bdc4 block 31 24 69 98 4", "#c4232b block 28 31 72 92 3", "#f3f3f3 stroke 4 30 72 42 60 58 66 70 52", "#8d9198 oval 50 26 15 2"]
jam: ["#6a1838 turned 40 22 46 25 52 28 72 28 90 28 98 26", "#d9b44a block 24 31 76 43 3", "#f6f1df block 33 58 67 84 6", "#a52048 oval 50 72 6 7"]
cake:
  - "#e9ebee block 4 92 96 98 3"
  - "#5a3220 block 16 52 84 93 3"
  - "#f3e6c8 block 16 68 84 75 0"
  - "#f6d9e0 block 14 46 86 57 5"
  - "#cf2030 oval 30 42 5 5"
  - "#cf2030 oval 50 41 5 5"
  - "#cf2030 oval 70 42 5 5"
