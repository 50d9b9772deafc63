# The words that fill out dense pictures. Each list is one text, with commas. A number is a usual price in dollars.
people: >-
  Abdul, Ada, Aisha, Akira, Alba, Amir, Anders, Anika, Arjun, Asif, Bea, Bilal, Boris, Bruno, Callum, Carmen, Cedric, Chidi,
  Chloe, Cyrus, Daisy, Dara, Dev, Diego, Dmitri, Duncan, Ebony, Edith, Elif, Emeka, Enzo, Esther, Farah, Fatima, Felix, Fiona,
  Freya, Gabe, Gloria, Goran, Greta, Gwen, Hamid, Haruto, Hazel, Henrik, Hugo, Ian, Idris, Imran, Ines, Ingrid, Ivy, Jamal,
  Jiho, Jonas, Joyce, Julia, Kenji, Kiran, Kofi, Kwame, Lars, Leila, Linh, Lola, Lucas, Mabel, Magnus, Marek, Mei, Miguel,
  Moses, Nadia, Naomi, Niall, Nikos, Noor, Olga, Omar, Oscar, Owen, Pablo, Paolo, Petra, Priya, Quinn, Rafa, Rhys, Rosa, Ruth,
  Sana, Simone, Sofia, Stefan, Tariq, Tess, Thabo, Tomasz, Uma, Ursula, Vera, Victor, Wanjiru, Wendy, Xavier, Yara, Yusuf,
  Zainab, Zoe
streets: >-
  Mill Lane, Station Road, Harbour Street, Park Avenue, Market Square, Elm Street, Canal Walk, Bridge Street, Orchard Way,
  Foundry Road, Chapel Row, Linden Avenue
stops: >-
  Abbey, Airport, Allotments, Aquarium, Arcade, Archives, Arena, Bakery, Bandstand, Bank, Barracks, Boatyard, Botanic, Brewery,
  Brickyard, Bridge, Canal, Casino, Castle, Cathedral, Cemetery, Cinema, Circus, City Hall, Clay Pit, Clinic, College,
  Courthouse, Crescent, Crossroads, Customs, Dairy, Dam, Depot, East Gate, Elm Grove, Embassy, Exchange, Fairground, Farm,
  Ferry, Forest, Foundry, Fountain, Gallery, Gardens, Gasworks, Glassworks, Golf Club, Granary, Harbour, Heath, High Street,
  Hilltop, Hospital, Hotel, Ice Rink, Island, Junction, Kiln Lane, Lakeside, Laundry, Library, Lido, Lighthouse, Marina, Market,
  Meadows, Mint, Monument, Mosque, Museum, North End, Nursery, Oak Avenue, Old Town, Opera, Orchard, Palace, Parliament,
  Pavilion, Plaza, Post Office, Pottery, Prison, Quarry, Racecourse, Reservoir, Riverside, Ropewalk, Sawmill, School,
  South Park, Springs, Stadium, Station, Studios, Tannery, Temple, Theatre, Tower, Tunnel, University, Valley, Viaduct,
  Vineyard, Warehouse, West Gate, Windmill, Zoo

bought in numbers: >-
  oat milk, bananas, chickpeas, penne, lemons, greek yoghurt, dark chocolate, avocados, tofu, orange juice, frozen peas,
  masking tape, sandpaper, hinges, LED bulb, shelf brackets, dust sheet, picture hooks, wall plugs, tissues, bandage, lip balm,
  plasters, toothpaste, hand gel, compost, seed trays, lavender, terracotta pot, bark mulch, gravel, basil seeds, rosemary,
  wet food, waste bags, dental sticks, training treats, chew toy, flat white, espresso, croissant, brownie, scone, lemonade,
  mint tea, sparkling water, energy gels, protein bar, inner tube, running socks, blister pads, merino yarn, felt, ribbon, zip,
  washi tape, fine liner, canvas, wipes, fruit puree, rice cakes, baby socks, bibs, nappies, plasterboard, double sockets,
  downlights, floor tiles, tile adhesive, grout, skirting, radiator valves, bath sealant, engine oil, spark plugs, wiper blades,
  coolant, headlamp bulb, worming tablets, flea treatment, dressing, special diet, large boxes, wardrobe boxes, bubble wrap,
  parcel tape, mattress covers, blankets, crates, table linen, centrepieces, corkage, candles, coffee urn, x-rays,
  fissure sealant, mouth rinse, interdental brushes, apples, carrots, cucumber, red peppers, baked beans, tinned tuna,
  sweetcorn, crisps, crackers, red lentils, tortillas, pesto, hex bolts, fuses, batteries, padlock, hacksaw blade, sponge,
  face mask, hose clip, drawer knob, castors, dowels, light switch, junction box, soap, deodorant, razors, shower gel,
  iron tablets, hair ties, pansies, marigolds, geranium, fern, heather, ivy, thyme, primrose, sweet peas, onion sets,
  seed potatoes, strawberry plant, saucer, hanging basket, trellis, ground pegs, sharp sand, lawn edging, fat balls,
  rubble sacks, solar light, cloche, tennis balls, pig ears, bone broth, puppy pads, americano, cappuccino, cortado,
  iced coffee, smoothie, cola, blueberry muffin, shortbread, almond slice, doughnut, sausage roll, crumpet, shuttlecocks,
  grip tape, golf tees, ice pack, carabiner, marker cones, cotton thread, elastic, lace trim, sequins, glitter, pipe cleaners,
  pom-poms, tissue paper, stickers, stencil, ink pad, envelopes, jewellery wire, clasps, toy stuffing, raffia, candle wicks,
  balsa wood, cork sheet, fabric dye, vests, leggings, flannels, cotton wool, teats, breast pads, snack pots, porridge, rusks,
  corn puffs, apple juice, corner guards, cupboard locks, finger puppet, timber battens, insulation, cement, primer, filler,
  light switches, junction boxes, architrave, coving, underlay, threshold strips, smoke alarm, air vents, wheel nuts,
  tyre valves, exhaust clamp, ignition coil, drop links, ball joint, number plate, trim clips, syringes, saline flush,
  probiotic paste, joint supplement, packing paper, small boxes, book cartons, sofa covers, stretch film, labels, marker pens,
  straps, balloons, bunting, napkins, soft drinks, water jugs, fruit platter, cheese board, favours, patio heater, confetti,
  lanterns, floss, disclosing tablets, brace wax

receipt groceries: >-
  oat milk 2.4, sourdough loaf 3.8, cheddar 4.2, bananas 1.4, spinach 1.9, basmati rice 3.1, olive oil 7.5, chickpeas 0.9,
  ground coffee 5.6, greek yoghurt 2.3, eggs 3.2, cherry tomatoes 2.1, peanut butter 3, dark chocolate 2.2, penne 1.3,
  orange juice 2.8, lemons 1.2, washing-up liquid 1.8, frozen peas 1.6, granola 3.6, honey 4.4, avocados 2.5, hummus 1.7,
  kitchen roll 2.9, green tea 2.6, tofu 2.4, blueberries 3.3, red onions 1.1, apples 2.1, carrots 0.8, potatoes 1.9,
  broccoli 1.1, cucumber 0.9, mushrooms 1.5, garlic 0.6, red peppers 1.4, plain flour 1.2, caster sugar 1.5, sea salt 1.3,
  baked beans 0.9, tinned tuna 1.4, sweetcorn 0.8, crisps 1.2, crackers 1.4, strawberry jam 2, mustard 1.5, soy sauce 1.9,
  stock cubes 1.4, red lentils 1.7, raisins 1.8, tortillas 1.6, chicken thighs 4.8, bin bags 2.2, pesto 2.3
receipt hardware: >-
  masking tape 3.5, wood screws 4.8, sandpaper 3.2, wall filler 5.5, paint roller 7.9, dust sheet 4.4, wall plugs 2.6,
  silicone sealant 6.8, spirit level 12, tape measure 8.5, cable ties 2.9, primer 16, hinges 5.2, drill bits 11, work gloves 6,
  utility knife 7, wood glue 4.6, picture hooks 2.4, LED bulb 4.1, extension lead 13, white spirit 4.9, door stop 2.8,
  shelf brackets 6.4, tile spacers 2.2, panel pins 1.9, washers 1.5, hex bolts 2.8, wing nuts 1.8, fuses 1.6, batteries 4.2,
  padlock 6.5, hacksaw blade 2.3, screwdriver 4.9, pliers 6.8, claw hammer 8.9, chisel 7.4, pencil 0.9, scraper 3.1,
  wire wool 2.5, sugar soap 2.9, bucket 2.7, sponge 1.2, face mask 1.8, safety glasses 4.3, hose clip 1.1, drawer knob 2.4,
  castors 3.6, dowels 1.7, light switch 3.3, junction box 2.1, penetrating oil 4.5, draught strip 4.7, staples 2.2, plunger 3.9
receipt pharmacy: >-
  plasters 3.2, ibuprofen 2.8, sun cream 9.5, throat lozenges 3.6, vitamin D 6.4, eye drops 5.8, toothpaste 3.1,
  dental floss 2.4, hand gel 2.2, thermometer 11, antihistamines 4.9, lip balm 2.1, cotton pads 1.8, nasal spray 5.2,
  heat patches 6.6, bandage 3.4, shampoo 4.5, tissues 1.5, mouthwash 4.2, cough syrup 6.1, tweezers 3.9, insect repellent 6.9,
  ear plugs 3.3, antiseptic cream 3.1, antacids 2.7, soap 1.2, deodorant 2.6, nail file 1.3, comb 1.4, razors 3.5,
  shaving foam 2.3, shower gel 2.1, pill box 2.9, iron tablets 3.8, vapour rub 3.7, safety pins 1.2, bath salts 2.8,
  hair ties 1.6
receipt garden: >-
  compost 7.5, tomato feed 5.2, bamboo canes 4.4, twine 2.6, trowel 8.5, seed trays 3.4, basil seeds 2.2, lavender 6.5,
  watering can 11, plant labels 1.9, netting 6.8, bark mulch 7.9, secateurs 15, tulip bulbs 5.5, terracotta pot 6.2,
  perlite 4.8, kneeling pad 5.9, hose nozzle 7.2, copper tape 4.6, rosemary 3.8, bird feeder 9.5, fleece 5.1, gravel 5.4,
  pansies 2.9, marigolds 2.5, geranium 3.4, fern 4.9, heather 3.2, ivy 2.8, mint 2.4, thyme 2.4, primrose 1.8, sweet peas 2.3,
  onion sets 2.6, seed potatoes 4.2, strawberry plant 2.7, gloves 3.9, dibber 3.1, hand fork 5.8, saucer 1.4,
  hanging basket 5.6, trellis 8.4, ground pegs 2.5, slug pellets 4.3, bone meal 4.5, rooting powder 3.6, sharp sand 3.8,
  lawn edging 5.3, spray bottle 2.2, fat balls 2.9, rubble sacks 3.3, solar light 3.7, sieve 4.7, cloche 5.7
receipt pets: >-
  dry food 18, training treats 3.8, chew toy 6.5, lead 12, collar 9.5, waste bags 3.2, brush 7.8, pet shampoo 6.9,
  steel bowl 5.5, flea drops 14, blanket 11, name tag 6.2, dental sticks 4.4, nail clippers 7.1, rope ball 4.9, wet food 1.6,
  stain remover 6.4, travel bottle 8.2, harness 19, clicker 2.9, puzzle feeder 13, paw balm 5.8, tennis balls 2.8, pig ears 2.6,
  bone broth 2.9, puppy pads 5.2, ear wipes 3.4, tick remover 3.1, toothpaste 4.2, lint roller 2.3, feeding mat 3.9, scoop 1.9,
  tin cover 1.2, whistle 3.3, bandana 3.6, frisbee 3.7, salmon oil 5.9, drying towel 5.4
receipt cafe: >-
  flat white 3.6, espresso 2.5, chai latte 3.9, croissant 2.9, banana bread 3.4, carrot cake 4.2, lentil soup 6.5,
  cheese toastie 6.9, orange juice 3.5, sparkling water 2.2, brownie 3.3, porridge 5.2, mint tea 2.8, falafel wrap 7.4,
  cinnamon bun 3.7, mocha 4, fruit salad 4.6, scone 3.1, lemonade 3.2, bagel 4.8, hot chocolate 3.8, flapjack 2.7, americano 3,
  cappuccino 3.5, cortado 3.1, iced coffee 3.8, smoothie 4.5, cola 2.3, blueberry muffin 2.9, shortbread 2.1, almond slice 3.2,
  doughnut 2.2, sausage roll 3.6, quiche 5.4, crisps 1.4, yoghurt pot 2.8, crumpet 1.9, extra shot 0.7
receipt sports: >-
  running socks 8.5, energy gels 2.2, water bottle 8.9, head torch 22, blister pads 5.5, foam roller 19, resistance band 7.5,
  swim cap 6.2, goggles 14, chalk bag 13, laces 3.4, sun visor 12, protein bar 2.4, knee support 16, yoga mat 24,
  skipping rope 8, inner tube 5.8, bike light 15, wrist bands 4.6, towel 9.8, electrolytes 6.9, insoles 14, tennis balls 5.4,
  shuttlecocks 4.8, grip tape 3.2, golf tees 2.3, whistle 2.6, mouthguard 4.9, nose clip 2.8, ball pump 5.6, puncture kit 3.5,
  tyre levers 2.9, chain oil 4.7, muscle rub 4.4, ice pack 2.7, carabiner 4.2, marker cones 3.8, padlock 4.5
receipt crafts: >-
  merino yarn 6.5, crochet hook 3.4, sketchbook 7.8, gouache set 15, glue stick 1.9, washi tape 2.6, embroidery hoop 3.9,
  felt 1.6, fabric scissors 12, buttons 2.2, ribbon 2.4, canvas 8.5, charcoal 3.6, modelling clay 6.9, varnish 5.8, zip 1.8,
  pins 2.1, cutting mat 11, fine liner 2.8, card stock 4.4, beads 3.1, palette knife 4.7, cotton thread 1.7, needles 1.9,
  thimble 1.4, elastic 1.3, lace trim 2.3, sequins 1.5, glitter 1.8, pipe cleaners 1.4, pom-poms 1.6, googly eyes 1.2,
  tissue paper 1.5, stickers 1.7, stencil 2.5, ink pad 2.9, rubber stamp 3.3, paintbrush 2.4, oil pastels 4.6, eraser 0.8,
  sharpener 1.1, ruler 1.5, envelopes 2.1, lolly sticks 1.3, jewellery wire 2.7, clasps 1.8, toy stuffing 3.9, seam ripper 2,
  tape measure 1.7, raffia 2.2, candle wicks 1.9, balsa wood 2.8, cork sheet 2.3, fabric dye 4.3
receipt baby: >-
  nappies 9.5, wipes 2.2, muslins 8.4, teething ring 4.6, bibs 5.8, sleepsuit 11, formula 13, bottle brush 3.9, nappy cream 4.4,
  rattle 5.2, board book 6.1, bath toy 4.8, baby socks 3.6, hooded towel 12, dummies 4.9, spoons 3.2, fruit puree 1.3,
  sun hat 6.8, night light 14, changing mat 12, rice cakes 1.5, sippy cup 5.4, vests 5.5, mittens 2.6, leggings 4.4,
  cardigan 7.5, cot sheet 6.9, blanket 8.5, flannels 2.8, sponge 1.5, shampoo 2.4, bubble wash 2.3, massage oil 3.1,
  cotton wool 1.4, nail scissors 3.3, comb 1.9, toothbrush 1.8, thermometer 6.5, saline drops 3.4, teats 3.7, breast pads 3.2,
  suction bowl 4.2, snack pots 2.7, porridge 2.6, rusks 1.9, corn puffs 1.1, yoghurt 1.4, apple juice 1.2, corner guards 2.9,
  cupboard locks 3.5, stacking rings 4.9, teddy 6.4, finger puppet 2.1, laundry liquid 4.6

invoice building: >-
  strip-out 320, skip hire 240, plasterboard 14, skim coat 380, pipework 290, double sockets 38, downlights 26, floor tiles 34,
  tile adhesive 19, grout 12, skirting 16, worktop fitting 260, extractor fan 140, radiator valves 22, painting 420,
  bath sealant 8, door hanging 85, final clean 90, timber battens 6, screws 7, insulation 28, cement 9, sharp sand 6, primer 18,
  filler 7, dust sheets 9, light switches 12, cable 24, junction boxes 5, hinges 6, architrave 14, coving 11, underlay 26,
  threshold strips 10, smoke alarm 24, air vents 9, sink trap 12, mixer tap 65, delivery 35, parking 15
invoice garage: >-
  engine oil 12, oil filter 14, air filter 19, spark plugs 11, brake pads 68, brake discs 120, wiper blades 13, coolant 9,
  wheel alignment 55, diagnostics 60, tyres 180, battery 125, headlamp bulb 12, drive belt 74, labour 190, screenwash 4,
  air-con regas 70, waste disposal 6, cabin filter 17, fuel hose 16, brake fluid 12, wheel nuts 4, tyre valves 3,
  puncture repair 24, balancing 28, fuses 2, sump washer 2, exhaust clamp 8, gasket 15, thermostat 32, radiator cap 11,
  ignition coil 42, drop links 28, ball joint 34, mirror glass 22, number plate 18, horn 21, trim clips 2, grease 5, valet 25
invoice vet: >-
  consultation 52, booster jab 48, blood test 85, x-ray 140, worming tablets 7, flea treatment 13, nail trim 14, ear drops 18,
  antibiotics 24, pain relief 16, sedation 75, dressing 11, microchip 25, dental check 42, recovery cone 9, urine test 32,
  special diet 22, eye ointment 15, bandage 6, syringes 2, stitches 38, saline flush 7, skin swab 26, tick removal 12,
  probiotic paste 14, joint supplement 21, medicated shampoo 13, prescription fee 15, clinical waste 5, nurse visit 22
invoice moving: >-
  van hire 220, crew 340, large boxes 4, wardrobe boxes 11, bubble wrap 14, packing service 190, mattress covers 8,
  parcel tape 3, bed dismantling 45, parking permit 48, insurance 65, stair charge 42, fuel 55, storage 95, blankets 6,
  rubbish removal 70, piano handling 130, crates 12, packing paper 9, small boxes 2, book cartons 3, sofa covers 9,
  stretch film 8, labels 3, marker pens 2, straps 5, corner guards 2, floor protection 18, trolley hire 15, ramp 14, tolls 12,
  mileage 38, waiting time 30, weekend rate 50, unpacking 60, reassembly 45, washer disconnection 28, key collection 15,
  padlock 9, rubble sacks 2
invoice event: >-
  room hire 650, canapes 280, buffet 720, cake 190, table linen 14, centrepieces 34, sound system 160, lighting 140,
  bar staff 210, welcome drinks 240, chair covers 90, photo booth 260, cloakroom 60, cleaning 110, corkage 12, place cards 45,
  candles 6, coffee urn 28, balloons 3, bunting 8, napkins 2, glassware 35, cutlery 30, crockery 40, ice 5, soft drinks 3,
  water jugs 4, fruit platter 26, cheese board 38, favours 3, printed menus 24, seating plan 20, guest book 18, easel 12,
  microphone 25, projector 45, patio heater 35, confetti 4, lanterns 7, delivery 30
invoice dental: >-
  check-up 55, x-rays 18, scale and polish 70, white filling 140, fluoride varnish 28, night guard 190, crown 620,
  anaesthetic 24, impression 60, fissure sealant 32, root treatment 480, mouth rinse 8, interdental brushes 5,
  gum treatment 110, whitening gel 36, review visit 42, scan 95, floss 3, toothpaste 7, tongue scraper 4, disclosing tablets 4,
  retainer case 6, brace wax 3, antibiotics 16, prescription fee 10, photographs 20, stain removal 35, stitches 30,
  bite adjustment 38, sensitivity test 18

menu bistro: Starters, Mains, Desserts, Drinks
menu bistro 0: >-
  onion soup 7, goat's cheese tart 8.5, smoked trout 9.5, beetroot salad 7.5, duck terrine 9, garlic prawns 10, burrata 9.5,
  leek croquettes 7, mussels 9, oysters 12, scallops 12.5, snails 9.5, asparagus 8.5, crab on toast 10.5, baked camembert 10,
  artichoke 8, whitebait 7.5
menu bistro 1: >-
  steak frites 23, sea bass 21, mushroom risotto 16, roast chicken 19, lamb shank 24, fish pie 18, ratatouille 15,
  pork belly 20, gnocchi 16, coq au vin 20, cassoulet 19, beef bourguignon 22, venison stew 23, lemon sole 24,
  rabbit in mustard 21, calf's liver 19, stuffed peppers 15
menu bistro 2: >-
  lemon tart 7, chocolate mousse 7.5, apple crumble 7, sorbet 5.5, panna cotta 7, cheese board 10, rice pudding 6,
  poached pear 7, profiteroles 7.5, creme brulee 7.5, crepes 7, ice cream 5, cherry clafoutis 7.5, rum baba 8, eclair 5.5,
  meringue 6.5, baked figs 7
menu bistro 3: >-
  house red 6.5, house white 6.5, cider 5, pale ale 5.5, elderflower fizz 4, espresso 2.6, mint tea 3, tonic water 2.8,
  kir royale 8, champagne 11, port 6, cognac 8.5, pastis 5.5, lager 5, orange juice 3.5, hot chocolate 3.8, lemonade 3.2
menu cafe: Breakfast, Lunch, Cakes, Drinks
menu cafe 0: >-
  porridge 5, granola bowl 6, eggs Benedict 9.5, pancakes 8, shakshuka 9, avocado toast 8.5, bacon roll 5.5, omelette 8,
  waffles 7.5, croissant 3, crumpets 3.8, full English 11, kippers 8.5, fruit and yoghurt 5.5, hash browns 3.5,
  salmon bagel 8.5, baked beans 3
menu cafe 1: >-
  lentil soup 6.5, tuna melt 8, falafel wrap 8, quiche 7.5, club sandwich 9.5, Greek salad 8.5, baked potato 7,
  halloumi burger 11, fish cakes 10, ham panini 7.5, macaroni cheese 9, chicken pie 9.5, lasagne 10, veggie chilli 9,
  Welsh rarebit 7.5, hummus plate 7, Cornish pasty 6
menu cafe 2: >-
  carrot cake 4.2, brownie 3.4, lemon drizzle 3.8, scone 3.2, cinnamon bun 3.6, flapjack 2.8, cheesecake 4.6, almond slice 3.5,
  muffin 3, banana bread 3.4, Victoria sponge 4, shortbread 2.4, eclair 3.6, doughnut 2.6, treacle tart 3.9, rocky road 3.2,
  macaroon 2.5
menu cafe 3: >-
  flat white 3.5, americano 3, chai latte 3.8, mocha 3.9, green tea 2.7, smoothie 4.8, lemonade 3.2, iced coffee 4,
  apple juice 3, espresso 2.5, cappuccino 3.5, hot chocolate 3.8, Earl Grey 2.7, milkshake 4.6, cola 2.6, ginger beer 3.2,
  sparkling water 2.2
menu asian: Small plates, Mains, Sides, Drinks
menu asian 0: >-
  pork gyoza 7, spring rolls 6, edamame 4.5, chicken satay 7.5, miso soup 4, bao buns 8, crispy squid 8.5, prawn toast 6.5,
  wontons 7, tempura 8, fish cakes 7.5, spare ribs 8.5, tom yum 6.5, samosas 5.5, sashimi 10, octopus balls 7.5, onion bhaji 5
menu asian 1: >-
  pad thai 14, green curry 15, beef rendang 17, ramen 14.5, bibimbap 15, laksa 15.5, mapo tofu 13, katsu curry 15,
  roast duck 19, beef pho 14, nasi goreng 14, teriyaki salmon 18, kung pao chicken 15, chilli crab 22, lamb biryani 16,
  char siu pork 16, grilled eel 20
menu asian 2: >-
  jasmine rice 3.2, egg noodles 4.2, pak choi 5, kimchi 3.8, roti 3.5, cucumber salad 4.4, prawn crackers 3, sticky rice 3.8,
  green beans 5, seaweed 4, pickled radish 3, bean sprouts 3.8, lotus root 4.8, aubergine 5.2, garlic broccoli 4.8,
  shiitake 5.5, dal 4.5
menu asian 3: >-
  oolong tea 3.2, lager 5, plum wine 6.5, lychee juice 3.8, sake 7.5, ginger beer 3.6, coconut water 3.9, lime soda 3.3,
  mango lassi 4.2, matcha latte 4.2, bubble tea 4.8, iced coffee 4, soju 7, whisky highball 8.5, cola 2.8, guava nectar 3.6,
  riesling 7
menu pizzeria: Antipasti, Pizze, Dolci, Drinks
menu pizzeria 0: >-
  bruschetta 6, arancini 7, olives 4, garlic bread 5, caprese 8, calamari 9, focaccia 5, meatballs 8, minestrone 6.5, burrata 9,
  carpaccio 10, grilled artichokes 7.5, polenta chips 5.5, mussels 9.5, sardines 8, rocket salad 5.5, stuffed peppers 7
menu pizzeria 1: >-
  margherita 10.5, diavola 13, marinara 9, funghi 12, capricciosa 14, calzone 14, napoletana 12.5, ortolana 12.5, prosciutto 14,
  quattro formaggi 13.5, salsiccia 13.5, tonno 13, frutti di mare 16, tartufo 16, parmigiana 13, pesto 12.5, carbonara 13.5
menu pizzeria 2: >-
  tiramisu 7, cannoli 6, gelato 5, affogato 5.5, panna cotta 6.5, semifreddo 6.5, biscotti 4, torta 6.5, granita 4.5,
  zabaglione 6.5, panettone 5.5, cassata 6.5, bomboloni 5, sfogliatella 4.5, lemon sorbet 4.5, profiteroles 6.5, baked peaches 6
menu pizzeria 3: >-
  chianti 6.5, prosecco 7, spritz 8, birra 5, limonata 3.4, espresso 2.4, limoncello 4.5, aranciata 3.4, negroni 9,
  pinot grigio 6.5, bellini 8, grappa 5.5, amaretto 5, cappuccino 3.2, mineral water 2.5, cola 3, iced tea 3.2

calendar home: >-
  Dentist, Haircut, Plumber, Tailor, Cobbler, Library, Optician, Bake sale, Podiatry, Park walk, Ironing, Market, Boiler, Alarm test,
  Tax form, Parcel, Museum, Delivery, Key cut, Council, Bank, Cleaner, Doctor, Blood test, Carpets, Book club, Pottery,
  Lecture, Massage, Locksmith, Roofer, Decorator, Meter read, Recycling, Laundry, Groceries, Pharmacy, Solicitor, Chess, Tennis,
  Ice rink, Aquarium, Auction, Volunteer, Physio, Coffee, Art class, Gutters, Florist, Framer
calendar home habits: Gym, Choir, Swim, Yoga, Bins
calendar work: >-
  Audit, Payroll, Workshop, Budget, Interview, Site visit, Demo, Appraisal, Training, Launch, Stocktake, Webinar, Fire drill,
  Expenses, Visitors, Pitch, Board, Handover, Survey, Briefing, Trade fair, Report, Induction, Forecast, Invoices, Sales call,
  Safety, Mentoring, Strategy, Backup, Filing, Timesheets, First aid, Supplier, Contract, Tender, Photos, Newsletter,
  Networking, Union rep, IT upgrade, Delivery, Brainstorm, Rota, Legal, Town hall, Planning, Shadowing, Proofs, Banking
calendar work habits: Remote, On call, Stand-up, Travel
calendar training: >-
  Hills, Tempo, Physio, Time trial, Massage, Track, Trail, Sprints, Weigh-in, Relay, Pilates, Stairs, Rowing, Circuits,
  New shoes, Club race, Sauna, Hike, Drills, Fartlek, Spin, Boxing, Yoga, Weights, Core, Stretching, Skipping, Climbing, Tennis,
  Squash, Badminton, Football, Netball, Judo, Fencing, Kayaking, Skating, Dance, Tai chi, Ice bath, Coach call, Dietitian,
  Gait check, Bleep test, Hurdles, High jump, Kit order, Meal prep, Foam roll, Archery
calendar training habits: Rest, Easy run, Swim, Gym, Long run
calendar care: >-
  Doctor, Blood test, Optician, Pharmacy, Podiatry, Hearing, Dentist, Haircut, Scan, Bingo, Craft club, Key cut, Dietitian,
  Bank, Library, Cleaner, Gardener, Chair yoga, Solicitor, Clinic, Visitors, Market, Choir, Knitting, Bridge, Tai chi, Art class,
  Bedding, Museum, Parcel, Book group, Quiz, Coffee, Manicure, Massage, Plumber, Boiler, Laundry, Pension, Alarm test,
  Meal drop, Phone call, Short walk, Swim, Baking, Dominoes, Tailor, Care plan, Handyman, Florist
calendar care habits: Nurse, Physio, Day centre, Shopping

chat party: >-
  balloons 7, cake 32, candles 3, napkins 4, lemonade 9, crisps 8, ice 5, bunting 8, paper cups 5, flowers 22, card 4,
  pizzas 46, fairy lights 13, dips 7, prosecco 34, confetti 4, tablecloth 9, fruit 12, straws 3, plates 5, cutlery 4, cheese 14,
  olives 6, popcorn 4, sweets 7, beer 24, juice 6, sausage rolls 11, sandwiches 26, salad 8, baguettes 5, peanuts 4, hats 6,
  sparklers 5, pinata 16, gift 28, wrapping paper 4, invitations 9, speaker hire 25, bin bags 3, face paint 8, prizes 12
chat trip: >-
  tickets 96, petrol 58, snacks 14, map 9, sun cream 11, firewood 12, parking 16, tolls 13, groceries 64, gas canister 8,
  ferry 48, charcoal 15, ice 10, breakfast 31, bike hire 54, bug spray 14, coffees 13, taxi 27, campsite 44, dinner 62,
  lunch 34, water 5, postcards 6, souvenirs 18, museum 28, kayak hire 46, bus passes 22, lockers 6, plasters 4, batteries 7,
  torch 12, matches 2, tent pegs 5, ponchos 10, towels 16, cool box 21, laundry 8, SIM card 15, adaptor 9, playing cards 4,
  cable car 36, insurance 32
chat chores: >-
  bin bags 4, light bulbs 9, milk 3, toilet roll 8, sponges 3, batteries 7, detergent 10, doormat 14, kettle 26, olive oil 8,
  mop 13, foil 3, tea bags 4, spare key 7, shower curtain 12, bleach 2, pegs 3, dish rack 15, bread 3, eggs 4, butter 4, rice 3,
  coffee 7, sugar 2, salt 1, hand soap 3, rubber gloves 3, dusters 4, broom 11, bucket 5, plunger 6, descaler 4, polish 4,
  oven cleaner 5, air freshener 3, hangers 6, frying pan 19, tin opener 5, smoke alarm 16, fuses 2, ironing board 24, matches 2

rooms flat: kitchen, bathroom, bedroom, living room
rooms flat more: study, dining room, utility, nursery, storage, guest room
rooms house: kitchen, bathroom, bedroom, living room
rooms house more: study, dining room, laundry, nursery, pantry, guest room, playroom, workshop
rooms office: reception, kitchen, boardroom, toilets
rooms office more: studio, server room, print room, library, lounge, accounts, sales, storage

shelf kitchen: mug, teapot, bowl, bottle, jar, jug, plant
shelf living: vase, candle, book, plant, clock, lamp, box
shelf workshop: bucket, bottle, jar, box, mug, lamp, clock
shelf pottery: mug, teapot, bowl, vase, jug, bottle
fridge food: >-
  milk, cheese, egg, apple, lemon, butter, ketchup, juice, yoghurt, can, jam, cake, tomato, aubergine, grapes, broccoli, pear,
  watermelon
garden_bed vegetables: >-
  carrot, tomato, aubergine, corn, strawberry, pumpkin, broccoli, onion, chilli, radish, cucumber, sunflower, lettuce,
  leek, mushroom, watermelon

tasks work: >-
  Fix login, Draft budget, Hire intern, Update slides, Book venue, Client call, Renew licence, Test backup, Write report,
  Order laptops, Price list, Staff survey, New logo, Check contract, Plan demo, Send invoices, Risk review, Team lunch,
  Archive files, Press note, Approve leave, Submit expenses, Run payroll, Edit video, Chase supplier, Clear inbox, Share agenda,
  Type minutes, Book flights, Reset passwords, Count stock, Print badges, Sales forecast, Tax return, Fire drill,
  Refresh website, Set targets, Sign timesheet, Tidy desk, Ship samples, Answer complaint, Post advert, Train mentors,
  Proof brochure, Scan receipts, Replace toner, Swap shifts, Audit prep
tasks moving: >-
  Book van, Pack books, Redirect post, Read meters, Cancel gym, Sell sofa, Buy boxes, Defrost freezer, Return keys, Clean oven,
  Tell bank, New curtains, Measure hall, Broadband, Donate clothes, Label cables, Find dentist, Parking permit, Empty loft,
  Insurance, Sign lease, Pay deposit, Change locks, Wrap mirrors, Dismantle bed, Roll rugs, Drain washer, Take photos,
  Fill holes, Mow lawn, Water plants, Recycle paint, Shred papers, Tip run, Meet landlord, Greet neighbour, Register vote,
  Update licence, Rent storage, Wash windows, Sweep shed, Hoover stairs, Borrow trolley, Plan route, Order fridge, Test alarms,
  Overnight bag, Check inventory
tasks renovation: >-
  Order tiles, Strip paper, Sand floor, Pick paint, Fit sink, Move socket, Hire skip, Seal bath, Hang door, Get quotes,
  New taps, Patch ceiling, Buy handles, Fix gutter, Lay carpet, Put up blinds, Bleed radiator, Clear shed, Oil worktop,
  Test alarm, Plaster wall, Grout shower, Prime skirting, Insulate loft, Service boiler, Replace fuses, Mount shelves,
  Varnish stairs, Measure windows, Call roofer, Pay plumber, Get permit, Draw plans, Treat damp, Sweep chimney, Mend fence,
  Level patio, Unblock drain, Wire lights, Lag pipes, Change locks, Build wardrobe, Cover sofa, Return drill, Wash brushes,
  Repoint bricks, Choose mirror, Install oven
tasks event: >-
  Send invites, Order cake, Book band, Hire chairs, Pick wine, Write speech, Print menus, Buy candles, Call florist, Playlist,
  Taxi list, Name cards, Pay deposit, Rain plan, Borrow lights, Guest book, Try outfit, Thank hosts, Ice run, Photo list,
  Visit venue, Set budget, Chase replies, Seating chart, Check allergies, Confirm caterer, Inflate balloons, Hang bunting,
  Test mic, Wrap favours, Iron linen, Polish glasses, Fold napkins, Make signs, Get licence, Arrange parking, Reserve hotel,
  Brief helpers, Charge camera, Choose games, Mix punch, Pitch marquee, Sweep hall, Empty bins, Return keys, Draft schedule,
  Find prizes, Pack plasters
tasks study: >-
  Past papers, Flash cards, Essay plan, Lab report, Email tutor, Read notes, Mock exam, Group call, Fix citations, Mind map,
  Problem set, Watch lecture, Renew books, Proofread, Poster draft, Data entry, Oral practice, Glossary, Print thesis,
  Book room, Daily quiz, Revise basics, Hear podcast, Finish chapter, Buy textbook, Pay fees, Enrol online, Set goals,
  Sort folders, Check answers, Log mistakes, Ask questions, Find partner, Join forum, Record talk, Make slides, Write summary,
  Submit homework, Get feedback, Weekly timetable, Update diary, Skim article, Copy examples, Back up, Attend workshop,
  Teach friend, Download app, Track progress

rota shifts: day off, early, late, night, on call
rota chores: dishes, cooking, laundry, bins, hoovering
rota care: visit, phone call, shopping, driving, cooking
rota volunteering: front desk, kitchen, deliveries, sorting, day off
