projects:
  - {name: the kitchen renovation, aim: renovating my kitchen, subject: kitchen renovations,
     parts: [flooring, lighting, worktops, plumbing, tiling, cabinets, ventilation, paintwork, pantry shelving, appliances]}
  - {name: the anniversary party, aim: organising a big anniversary party, subject: party planning,
     parts: [catering, flowers, music, invitations, seating, photography, decorations, drinks, guest transport, cake]}
  - {name: the community garden, aim: turning an empty lot into a community garden, subject: community gardens,
     parts: [raised beds, fencing, irrigation, compost bays, tool shed, paths, greenhouse, signs, pond, fruit trees]}
  - {name: the fun run, aim: organising a charity fun run, subject: charity runs,
     parts: [route marking, medals, first aid, water stations, publicity, timing system, parking, T-shirts, sound system, bag drop]}
  - {name: the food stall, aim: opening a weekend food stall, subject: food stalls,
     parts: [menu, packaging, canopy, refrigeration, branding, card payments, cooking equipment, power supply, uniforms, storage]}
  - {name: the short film, aim: making a short film, subject: short films,
     parts: [costumes, locations, sound recording, editing, props, casting, soundtrack, subtitles, poster, make-up]}
  - {name: the van conversion, aim: converting a van into a camper, subject: camper van conversions,
     parts: [insulation, solar panels, bed frame, water tank, windows, wiring, heating, upholstery, roof rack, awning]}
  - {name: the podcast, aim: launching a local history podcast, subject: podcasts,
     parts: [microphones, theme tune, cover art, website, soundproofing, transcripts, trailer, launch event, newsletter, archive research]}
  - {name: the art exhibition, aim: putting on a neighbourhood art exhibition, subject: art exhibitions,
     parts: [framing, catalogue, wall labels, opening night, plinths, spotlights, ticketing, flyers, audio guide, workshops]}
  - {name: the attic studio, aim: turning my attic into a studio, subject: attic conversions,
     parts: [staircase, skylights, plastering, radiators, desk, carpet, blinds, sockets, bookcases, fire door]}
measures:
  budget: {noun: budget, unit: money, low: 150, high: 2400, step: 50}
  quote: {noun: lowest quote, trend: down, unit: money, low: 120, high: 1900, step: 10}
  deposit: {noun: deposit, unit: money, low: 25, high: 115, step: 5}
  checklist: {noun: checklist, unit: items, low: 6, high: 40, asks: "How many items are on my checklist for {part}?"}
  lead_time: {noun: lead time, unit: days, low: 5, high: 60, asks: "How many days is the lead time for {part}?"}
effort: {unit: hours, low: 3, high: 19, asks: the research for}
unsaid: [cancellation penalty, invoice reference, insurance excess, complaints hotline]
activities:
  - {did: signed a contract, never: signed a contract}
  - {did: wrote a backup plan, never: written a backup plan}
  - {did: phoned a supplier, never: phoned a supplier}
  - {did: asked a professional for advice, never: asked a professional for advice}
milestones:
  - [wrote the brief for, approved the final plan for]
  - [sent the first enquiry about, settled the arrangements for]
setbacks: [a mislaid folder of notes, a week of flu, a double booking, a flooded storeroom, a late permit, a broken laptop,
           a volunteer dropping out, a frozen bank card, a power cut, a parcel sent to the wrong address, a rail strike,
           a sprained wrist, a noise complaint, a lost set of keys, a snowstorm, a stolen bicycle]
arcs:
  - [wanted to do everything without outside help, found that I lacked the skills, took an evening class, finished the job with a classmate]
  - [planned to buy everything new, found the prices far too steep, searched second-hand listings, came in under budget]
  - [picked a bold and unusual option, heard that my family disliked my choice, put three alternatives to a vote, settled on the plainest option]
  - [hired a large firm, waited weeks without a reply, switched to a local sole trader, got the work done early]
  - [copied a plan from a magazine, found the magazine plan far too elaborate, listed what really mattered, ended up with a simpler version]
instructions:
  - {says: Whenever I ask about costs always lay the figures out in a table., asks: "What costs should I expect for {part}?", nugget: lays the costs out in a table}
  - {says: Whenever I ask for a schedule always end with a fallback plan., asks: "Could you draft a schedule for {part}?", nugget: ends with a fallback plan}
  - {says: Whenever I ask you to draft an email always offer two subject lines., asks: "Could you draft an email asking about {part}?", nugget: offers two subject lines}
  - {says: Whenever I ask about risks always rank them from most to least likely., asks: "What are the risks with {part}?", nugget: ranks the risks from most to least likely}
  - {says: Whenever I ask for a to-do list always put a time estimate beside each task., asks: "Could you give me a to-do list for {part}?", nugget: puts a time estimate beside each task}
preferences:
  - {asks: "Where should I look for supplies for {part}?", about: buying supplies, sides: [small local shops, big online retailers]}
  - {asks: "How should I keep track of progress on {part}?", about: tracking progress, sides: [a paper notebook, a phone app]}
  - {asks: "How should I get in touch with people about {part}?", about: contacting people, sides: [phone calls, written messages]}
  - {asks: "When in the week should I work on {part}?", about: finding time to work, sides: [short weekday sessions, long weekend sessions]}
  - {asks: "How should I learn more about {part}?", about: learning something new, sides: [videos, printed books]}
# How each measure is put, and what is asked about it. See talk.yaml.
talk:
  budget:
    says: ["My budget for {part} is {value}.", "I have {value} budgeted for {part}.", "For {part}, the budget stands at {value}.", "The budget for {part} comes to {value}."]
    asks: ["Which corners of {part} can be cut?", "What in {part} deserves priority?", "How do I stop {part} overrunning?", "Where in {part} does quality pay?"]
  quote:
    says: ["My lowest quote for {part} is {value}.", "For {part}, {value} is the lowest quote.", "The cheapest quote on {part} stands at {value}.", "No quote for {part} is below {value}."]
    asks: ["What should {name} quotes include?", "What might a cheap {name} quote omit?", "Can {name} quotes be negotiated?", "How do I compare {name} quotes?"]
  deposit:
    says: ["The deposit for {part} is {value}.", "For {part}, they want {value} as a deposit.", "I am asked for {value} as deposit on {part}.", "The deposit on {part} stands at {value}."]
    asks: ["How do I protect my {name} deposit?", "What should my {name} deposit secure?", "Are {name} deposits usually refundable?", "Which {name} terms belong in writing?"]
  checklist:
    says: ["My checklist for {part} has {value}.", "There are {value} on my checklist for {part}.", "For {part}, my checklist runs to {value}.", "I count {value} on the checklist for {part}."]
    asks: ["What do {name} checklists often miss?", "How would you group {name} tasks?", "Which {name} jobs block the others?", "Which {name} jobs can be dropped?"]
  lead_time:
    says: ["The lead time for {part} is {value}.", "For {part}, I face {value} of lead time.", "They give {value} as lead time for {part}.", "Lead time on {part} stands at {value}."]
    asks: ["What can I do while awaiting {part}?", "Can {name} lead times be shortened?", "What depends on {part} arriving?", "How much slack should {part} get?"]
  effort:
    says: ["The research on {part} took me {value} altogether.", "Researching {part} took {value} in all.", "In total I spent {value} researching {part}.", "My research into {part} came to {value}."]
    asks: ["Is that too long for {name} research?", "When is {name} research enough?", "Could {name} research go faster?", "Do those hours on {name} sound normal?"]
