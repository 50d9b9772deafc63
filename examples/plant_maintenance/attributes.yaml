# Each section replaces the built-in one. Frames and pools are replaced one by one.
attributes:
  inspector:
    values: surnames
    topics: [planning inspection rounds, keeping inspection records]
    sentences: ["{value} signed off the inspection of {entity}.", "The inspection of {entity} was signed by {value}."]
    questions: ["Who signed off the inspection of {entity}?"]
  spares bin:
    values: "@##"
    topics: [controlling spare parts, laying out a stores room]
    sentences: ["We keep the spares for {entity} in bin {value}.", "Bin {value} holds our spares for {entity}."]
    questions: ["Which bin holds the spares for {entity}?"]
  work order:
    values: "@@###"
    topics: [clearing a maintenance backlog, writing clear work orders]
    sentences: ["I raised work order {value} for {entity}."]
    questions: ["Which work order did I raise for {entity}?"]
  depot:
    values: cities
    topics: [managing outside repairers, cutting repair lead times]
    sentences: ["Our depot in {value} handles repairs to {entity}."]
    questions: ["Where is the depot that repairs {entity}?"]
events:
  inspection: {did: "inspected {entity}", do: "inspect {entity}", topics: [spotting early wear]}
  cleaning: {did: "cleaned {entity}", do: "clean {entity}", topics: [keeping a plant room clean]}
  talk: {did: "gave a toolbox talk on {entity}", do: "give a toolbox talk on {entity}", topics: [training apprentices]}
  test: {did: "bench-tested {entity}", do: "bench-test {entity}", topics: [testing before refitting]}
spans:
  overhaul: {started: "began overhauling {entity}", ended: "finished overhauling {entity}", label: "my overhaul of {entity}", topics: [planning a shutdown]}
  trial: {started: "started a field trial of {entity}", ended: "ended the field trial of {entity}", label: "my field trial of {entity}", topics: [trialling new equipment]}
  study: {started: "opened a failure study on {entity}", ended: "closed the failure study on {entity}", label: "my failure study on {entity}", topics: [finding root causes]}
choices:
  priority: {role: my top repair priority, topics: [ranking repairs by risk]}
  training: {role: our apprentices' training piece, topics: [teaching on the job]}
  audit: {role: my audit sample, topics: [preparing for an audit]}
errands:
  lubricants: {merchants: [Castell Oils, Northline Lubricants, Drum & Keg Supply], items: [Gear oil, Grease], lowest: 40, highest: 400, topics: [tracking consumables]}
  seals: {merchants: [Flange Works, Tightline Seals, Gasket Direct], items: [Gaskets, O-rings], lowest: 15, highest: 220, topics: [preventing leaks]}
keepsakes:
  kits: {one: "a repair kit for {entity}", many: "repair kits for {entity}", printed: "Repair kit: {entity}", merchants: [Millwright Supply, Apex Spares, Keel Industrial], lowest: 60, highest: 700, topics: [budgeting for spares]}
  manuals: {one: "a service manual for {entity}", many: "service manuals for {entity}", printed: "Manual: {entity}", merchants: [Datum Press, Shopfloor Books, Keel Industrial], lowest: 20, highest: 120, topics: [keeping manuals current]}
outings:
  permits:
    titles: [Boiler House, Tank Farm, Inlet Works, Compressor Hall]
    topics: [working safely under permit]
    sentences: [This is the permit I worked under today.]
    questions: ["How many of the permits I showed you were for {title}?"]
screens:
  alarms:
    titles: [Line North, Line South, Effluent Plant, Chiller Loop, Steam Header, Bottling Hall]
    label: Alarm code
    values: "@###"
    others: {State: [Acknowledged, Cleared]}
    topics: [cutting nuisance alarms]
    sentences: [This came up on the control system today.]
    questions: ["Which alarm code did {title} show?"]
  readings:
    titles: [Borehole Station, Dosing Room, Filter Gallery, Sludge Press, Intake Screen, Booster Set]
    label: Hours run
    values: "####"
    topics: [scheduling work by running hours]
    sentences: [Here is the counter I logged on my round.]
    questions: ["How many hours had {title} run when I logged it?"]
routines:
  handover: {did: finished the shift handover, do: finish the shift handover, hours: [6, 22], topics: [better handovers]}
  rounds: {did: started my plant round, do: start my plant round, hours: [6, 18], topics: [making rounds count]}
frames:
  receipt: [Here is the note for today's delivery., Stores gave me this paperwork today.]
  bought: ["I paid {price} for {goods} today.", "Today I signed off {price} for {goods}."]
